"""The proof by induction that M(n) is one less than a power: of 2, or between neighbours, of 3."""

from manim import DOWN, LEFT, ORIGIN, RIGHT, LaggedStart, VGroup

from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.domino_table import DominoTable
from hanoi_anim.mobjects.dominoes import Dominoes, Topple
from hanoi_anim.mobjects.layout import (
    GAP,
    HUGE,
    LARGE,
    MEDIUM,
    SAFE,
    TITLE,
    Area,
    line_height,
    point,
)
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Formula, Label, Span
from hanoi_anim.stage.chapter import Chapter

_PAIR, _NAMES, _WORK = SAFE.columns(1.15, 0.7, 2.45)
_RULE, _SUPPOSED, _PUT_IN, _REASON, _WORKED, _GOAL = _WORK.rows(1, 1, 1, 0.8, 1, 1.25, gap=0)
_CLAIM, _CHECK = (
    Area(-3.4, SAFE.right - 2.2, 1.9, SAFE.top),
    Area(0.5, SAFE.right, SAFE.bottom, -2.3),
)
_CLAIM_SIZE, _SINGLED_OUT = 100, 3


class Induction:
    def __init__(self, scene: Chapter, base: int) -> None:
        self._scene, self._base = scene, base
        self._table = DominoTable(scene.palette, scene.options.rules)
        self._pair = Dominoes(point(_PAIR.left + 0.75, _PAIR.y - 1.2), 3, scene.theme)
        self._names = [
            VGroup(scene.palette.formula(text, size=TITLE).at(x, y - 0.7 * line_height(TITLE)))
            for text, (x, y, _) in zip(("n-1", "n"), self._pair.feet, strict=False)
        ]

    def take_one_step(self, key: str, guess: Formula, table: CountTable) -> None:
        """A step of algebra a line, down to the goal. `key` is the sentence that works it out."""
        scene, base, theme, step = self._scene, self._base, self._scene.theme, self._step
        texts = str(base), "M(n-1)", f"{base}^(n-1)", f"{base}^n", "-", "1"
        factor, below, lower_power, power, minus, one = (Span(t, theme.accent) for t in texts)
        singles, closed = ("+", Span(str(base - 1), theme.warm)), (power.text, "-", "1")
        put_in = step(_PUT_IN, factor, "paren.l", lower_power, minus, one, "paren.r", *singles)
        gathered = step(_WORKED, power, minus, factor, *singles)

        goal = step(_PUT_IN, *closed, Span("quad ?", theme.warm))
        hypothesis = scene.formula(below, "=", lower_power, minus, one).inside(_SUPPOSED, START)
        given = VGroup(self._name(_SUPPOSED, "supposed"), hypothesis)
        wanted = VGroup(self._name(_PUT_IN, "to_show"), goal)
        given.shift(drop := point(0, _PUT_IN.y - _SUPPOSED.y))
        wanted.shift(drop)
        pair, names = self._pair, self._names
        with scene.beat("table.suppose"):
            claim = self._line_up_the_rows(guess, table)
            two = self._table.dominoes.two_at(_SINGLED_OUT)
            leaving = Vanish(scene.world_but(claim, two), run_time=0.3)
            naming = after(0.7, Appear(VGroup(wanted[0], *names), run_time=0.3))
            scene.on("suppose", leaving, Morph(two, pair), Morph(claim, goal), naming)
            scene.on("falls", Topple(pair, 0.95, names, 0.7), Appear(given))
        rule = VGroup(self._name(_RULE, "our_rule"), step(_RULE, factor, below, *singles))
        with scene.beat("table.substitute"):
            up = Change(given, lambda: given.shift(-drop), 0.5)
            down = Change(wanted, lambda: wanted.shift(point(0, _GOAL.y - _PUT_IN.y) - drop), 0.5)
            scene.on("rule", up, down, after(0.3, Appear(rule)))
            value = Morph(VGroup(*hypothesis[2:]).copy(), VGroup(*put_in[3:6]), 1.2)
            scene.on("put", Appear(VGroup(*put_in[:3], *put_in[6:])), value)
        sums = f"{base} times {lower_power.text} =", power.text, f"wide {base} times 1 =", str(base)
        note = scene.palette.formula(*(Span(text, theme.warm) for text in sums), size=TITLE)
        with scene.beat(key):
            used = VGroup(given, rule)
            fading = Change(used, lambda: used.set_fill(theme.muted))
            scene.on("double", Appear(note.inside(_REASON, END)), fading)
            products = Morph(VGroup(*note[1::2]).copy(), VGroup(gathered[1], gathered[3]))
            scene.on("gives", Appear(VGroup(gathered[0], gathered[2], *gathered[4:])), products)
            result = step(_GOAL, *closed)
            naming = after(0.6, Replace(wanted[0], shown := self._name(_GOAL, "shown")))
            scene.on("add", Pulse(VGroup(*gathered[2:]), 1.2))
            arriving = after(0.3, Appear(result, shift=DOWN / 2))
            scene.on("get", Vanish(goal, run_time=0.3), arriving, naming)
            self._proved = framed(result, theme)
            scene.on(
                "holds",
                Appear(self._proved.named["frame"]),
                Change(shown, lambda: shown.shift(GAP * LEFT)),
                Topple(pair, 1.6, names, 0.7),
            )
        scene.carry(formula=result)

    def topple_the_rows(self) -> None:
        scene, table, good = self._scene, self._table, self._scene.theme.good
        row, result = table.dominoes, self._claim()
        shown, two = framed(result, scene.theme), row.two_at(_SINGLED_OUT)
        others = VGroup(tile for tile in row.tiles if tile not in two.named["tiles"])
        check = scene.palette.formula(Span(f"M(0) = 0 = {self._base}^0 - 1", good), size=HUGE)
        proved = scene.label(scene.words("table.proved"), color=good, size=LARGE, style="bold")
        method = scene.label(scene.words("table.method"), color=good, size=MEDIUM)
        for label, line in zip(
            (proved, method), _CLAIM.inset(0, 0.35).rows(1, 1, gap=0), strict=True
        ):
            label.at(Area.of(shown).right + GAP, line.y, START)
        with scene.beat("table.formula"):
            scene.play(
                Vanish(scene.world_but(self._proved, self._pair), run_time=0.25),
                Morph(self._proved, shown, 0.8),
                after(0.35, Morph(self._pair, two, 0.6)),
                after(0.8, Appear(VGroup(others, table), shift=ORIGIN, run_time=0.4)),
            )
            scene.on("zero", Appear(check.inside(_CHECK), shift=RIGHT), Pulse(table.rows[0], 1.3))
            scene.on(
                "next",
                Topple(row, len(row.tiles), table.rows, 2.5),
                after(1.9, Appear(proved, method)),
            )
            scene.wait(0.8)
        scene.carry(formula=result)

    def _line_up_the_rows(self, guess: Formula, upright: CountTable) -> Formula:
        """The table lies down under the guess, and a domino rises on each of its rows."""
        scene, table = self._scene, self._table
        claim = self._claim(Span("quad ?", scene.theme.warm))
        counts = Parts({n: part for n, part in upright.named.items() if n in table.counts.named})
        # The lowest go first, and farthest, so that none runs into another.
        lying_down = (
            Morph(counts.named[n], table.counts.named[n], 0.8) for n in reversed(counts.named)
        )
        names = VGroup(
            table.heads,
            *(c for n, c in table.counts.named.items() if n not in counts.named),
            *(row[0] for row in table.rows),
            table.dominoes.floor,
        )
        scene.on(
            "pattern",
            Vanish(scene.world_but(guess, counts), run_time=0.3),
            Morph(guess, claim),
            LaggedStart(*lying_down, lag_ratio=0.08, run_time=1.2),
            after(0.9, Appear(names, shift=ORIGIN, run_time=0.4)),
        )
        scene.on("dominoes", Appear(*table.dominoes.tiles, shift=DOWN / 3, run_time=1.6))
        return claim

    def _claim(self, *more: Span) -> Formula:
        spans = "M(n) =", f"{self._base}^n", "-", "1"
        return self._scene.palette.formula(*spans, *more, size=_CLAIM_SIZE).inside(_CLAIM)

    def _step(self, line: Area, *spans: str | Span) -> Formula:
        return self._scene.formula("M(n) =", *spans).inside(line, START)

    def _name(self, line: Area, name: str) -> Label:
        scene = self._scene
        text = scene.words(f"table.{name}")
        label = scene.label(text, color=scene.theme.muted, size=LARGE, max_width=_NAMES.width)
        return label.at(_NAMES.right - GAP / 2, line.y, END)
