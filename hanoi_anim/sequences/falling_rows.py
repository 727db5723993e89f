"""The rows of the table as dominoes: they line up before the proof, and fall after it."""

from manim import DOWN, LEFT, ORIGIN, RIGHT, LaggedStart, VGroup

from hanoi_anim.mobjects.count_table import CountTable, closed_form
from hanoi_anim.mobjects.domino_table import DominoTable
from hanoi_anim.mobjects.dominoes import Dominoes, Topple
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Formula, Span
from hanoi_anim.mobjects.tween import shapes_but
from hanoi_anim.stage.chapter import Chapter

_CLAIM = Area(-3.4, SAFE.right - 2.6, 1.9, SAFE.top)
# Over the first domino.
_CHECK = _CLAIM._replace(left=SAFE.left, right=_CLAIM.left - GAP).inset(0, GAP)
# Over the far dominoes.
_KEY = Area(0.6, SAFE.right, 0.4, 1.6)
_CLAIM_SIZE, _KEY_HEIGHT, _SINGLED_OUT = 100, 1.1, 3


class FallingRows:
    def __init__(self, scene: Chapter, base: int) -> None:
        self._scene, self._base = scene, base
        self._table = DominoTable(scene.palette, scene.options.rules)
        self.two = self._table.dominoes.two_at(_SINGLED_OUT)
        """Those that stand for n − 1 and n."""

    def line_up(self, guess: Formula, upright: CountTable) -> Formula:
        """The table lies down under the guess, and a domino rises on each of its rows."""
        scene, table = self._scene, self._table
        claim = self._claim(Span("quad ?", scene.theme.warm))
        shared = [name for name in table.counts.named if name in upright.named]
        olds, news = ([each.named[name] for name in shared] for each in (upright, table.counts))
        # The lowest go first, and farthest, so that none runs into another.
        lying_down = map(Morph, reversed(olds), reversed(news))
        near, far = table.dominoes.tiles[: len(shared)], table.dominoes.tiles[len(shared) :]
        scene.on(
            "pattern",
            Vanish(scene.world_but(guess, *olds), run_time=0.3),
            Morph(guess, claim),
            LaggedStart(*lying_down, lag_ratio=0.08, run_time=1.2),
            after(0.8, Appear(table.dominoes.floor, shift=ORIGIN, run_time=0.3)),
            # From the right, as the numbers clear their places.
            after(0.3, Appear(*near[::-1], shift=DOWN / 3, run_time=1)),
            after(0.9, Appear(shapes_but(table, *news), shift=ORIGIN, run_time=0.4)),
        )
        scene.on("dominoes", Appear(*far, shift=DOWN / 3, run_time=1.6))
        scene.on("right", Appear(self._key(), run_time=0.4))
        return claim

    def _key(self) -> VGroup:
        """A fallen domino, and what it stands for."""
        scene = self._scene
        fallen = Dominoes(ORIGIN, _KEY_HEIGHT, scene.theme)
        fallen.display(1.9)
        text = scene.words("table.fallen")
        meaning = scene.label(text, color=scene.theme.good, size=LARGE, max_width=4.4)
        return VGroup(fallen.tiles[0], meaning).arrange(buff=GAP).move_to(_KEY.centre)

    def topple(self, proved: Formula, pair: Dominoes) -> None:
        """The pair goes back to its place in the row, and the first domino is pushed."""
        scene, table, good = self._scene, self._table, self._scene.theme.good
        row, result = table.dominoes, self._claim()
        shown = framed(result, scene.theme)
        # Until row 0 is checked, it rests on a supposition.
        doubted = self._claim(Span("quad ?", scene.theme.warm))
        doubted.align_to(result, LEFT)
        others = VGroup(tile for tile in row.tiles if tile not in self.two.named["tiles"])
        lines = zip(("M(0) = 0", f"{self._base}^0 - 1 = 0"), _CHECK.rows(1, 1, gap=0), strict=True)
        check = VGroup(
            scene.palette.formula(Span(text, good), size=TITLE).inside(area, END)
            for text, area in lines
        )
        with scene.beat("table.formula"):
            scene.on("knocks", Topple(pair, 1.95, (), 0.8))
            scene.on(
                "first",
                Vanish(scene.world_but(proved, pair), run_time=0.25),
                after(0.1, Morph(proved, doubted, 0.7)),
                after(0.25, Morph(pair, self.two, 0.55)),
                after(0.65, Appear(VGroup(others, table), shift=ORIGIN, run_time=0.25)),
            )
            knocking = Appear(*(knocks := row.knocks()), shift=RIGHT / 4, run_time=0.7)
            scene.on("zero", knocking, Appear(*check, run_time=0.7), Pulse(table.rows[0], 1.3))
            # It leans just enough to turn green, and falls with the next words.
            scene.on("check", Topple(row, 0.34, table.rows, 0.6), Vanish(knocks))
            naming = after(1.5, Appear(*self._verdict(Area.of(shown).right + GAP)))
            settling = after(1.1, Morph(Parts(formula=doubted), shown, 0.5))
            scene.on("next", Topple(row, len(row.tiles), table.rows, 2.3), settling, naming)
            scene.wait(0.8)
        scene.carry(formula=result)

    def _claim(self, *more: Span) -> Formula:
        claim = closed_form(self._scene.palette, *more, base=self._base, size=_CLAIM_SIZE)
        return claim.inside(_CLAIM)

    def _verdict(self, left: float) -> VGroup:
        scene, good = self._scene, self._scene.theme.good
        upper, lower = _CLAIM.inset(0, 0.25).rows(1, 1, gap=0)
        proved = scene.label(scene.words("table.proved"), color=good, size=TITLE, style="bold")
        method = scene.label(scene.words("table.method"), color=good, size=LARGE)
        return VGroup(proved.at(left, upper.y, START), method.at(left, lower.y, START))
