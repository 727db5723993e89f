"""The proof by induction that M(n) is one less than a power: of 2, or between neighbours, of 3."""

import numpy as np
from manim import (
    LEFT,
    ORIGIN,
    RIGHT,
    UP,
    Animation,
    Create,
    LaggedStart,
    Mobject,
    VGroup,
    VMobject,
)

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.dominoes import Dominoes, Topple
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, Area, Layer, line_height, point
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START, Formula, Label, Span
from hanoi_anim.sequences.falling_rows import FallingRows
from hanoi_anim.stage.chapter import Chapter

_PAIR, _CARDS = SAFE.columns(1, 2.65)
_SUPPOSED, _PROOF = _CARDS.rows(1, 4.6)
_RULE, _PUT_IN, _OPENED, _WORKED, _GOAL = _PROOF.inset(0, GAP).rows(1, 1, 1, 1, 1.2, gap=0)
_NAMES = _CARDS.inset(GAP, 0).columns(1, 4.4)[0]
_EQUALS = 2.1
"""Where every sign of equality ends."""
_FIRST_LINES = _CARDS._replace(left=-1).inset(0, 2 * GAP).rows(1.2, 1.3, 0.25)[:2]
_FIRST_SCALE = 1.25


class Induction:
    """A step of algebra a line, beside the two dominoes that it is about."""

    def __init__(self, scene: Chapter, base: int) -> None:
        self._scene, self._base, theme = scene, base, scene.theme
        self._pair = Dominoes(point(_PAIR.left + 0.75, _PAIR.y - 1.3), 2.9, theme)
        self._names = [
            VGroup(scene.palette.formula(text, size=TITLE).at(x, y - 0.7 * line_height(TITLE)))
            for text, (x, y, _) in zip(("n-1", "n"), self._pair.feet, strict=False)
        ]
        self._ties = VGroup()
        self._below = Span("M(n-1)", theme.accent)
        self._supposed = [Span(text, theme.accent) for text in (f"{base}^(n-1)", "-", "1")]
        self._singles, self._closed = (
            ("+", Span(str(base - 1), theme.warm)),
            (f"{base}^n", "-", "1"),
        )

    def prove(self, key: str, guess: Formula, table: CountTable) -> None:
        """`key` is the sentence that works the algebra out."""
        rows = FallingRows(self._scene, self._base)
        lines = self._substitute(self._suppose(rows, guess, table))
        proved = self._work_out(key, *lines)
        self._scene.stop()
        rows.topple(proved, self._pair)

    def _suppose(self, rows: FallingRows, guess: Formula, table: CountTable) -> VGroup:
        scene, names = self._scene, self._names
        given, (name, goal) = stated = self._statement(*_FIRST_LINES)
        for (title, formula), line in zip(stated, _FIRST_LINES, strict=True):
            formula.scale(_FIRST_SCALE).move_to(line.centre).align_to(point(line.left, 0), LEFT)
            title.scale(_FIRST_SCALE).next_to(formula, UP, 1.5 * GAP, aligned_edge=LEFT)
        with scene.beat("table.suppose"):
            claim = rows.line_up(guess, table)
            leaving = Vanish(scene.world_but(claim, rows.two), run_time=0.3)
            naming = after(0.9, Appear(given, VGroup(name, *names), run_time=0.3))
            scene.on("suppose", leaving, Morph(rows.two, self._pair), Morph(claim, goal), naming)
            falling = Topple(self._pair, 0.95, names, 0.7)
            self._ties.add(
                self._tie(0, given[0], scene.theme.good), self._tie(1, goal, scene.theme.muted)
            )
            tying = after(0.3, Appear(self._ties, shift=ORIGIN, run_time=0.4))
            scene.on("falls", falling, tying)
        return stated

    def _tie(self, domino: int, text: Mobject, color: str) -> Shape:
        """From a domino to what it stands for: from the first one's top, or the next one's side."""
        tile, words = Area.of(self._pair.tiles[domino]), Area.of(text)
        end = words.left - GAP, words.y
        start = (tile.right + GAP / 2, words.y) if domino else (tile.x + GAP, tile.top + GAP / 2)
        curve = shapes.curves(start, (start[0], end[1]), (start[0], end[1]), end)
        arrow = np.vstack([shapes.dashed(curve), shapes.arrow_head(curve[-1], curve[-2])])
        return Shape(arrow, stroke=color, width=3.5, layer=Layer.LINE)

    def _substitute(self, stated: VGroup) -> tuple[Formula, Formula, VGroup]:
        """Gives the rule, the line that it makes with the supposition, and the goal."""
        scene, factor, singles = self._scene, str(self._base), self._singles
        given, wanted = apart = self._statement(_SUPPOSED, _GOAL)
        line = self._line(_RULE, "M(n) =", f"{factor} thin", self._below, *singles)
        card = Panel(_SUPPOSED, scene.theme).light(True, scene.theme.good)
        rule = VGroup(card, self._name(_RULE, "our_rule"), line)
        # The spaces are for the edges of the card that brings the value.
        bracketed: list[str | Span] = ["paren.l med", *self._supposed, "med paren.r"]
        put_in = self._line(_PUT_IN, "=", factor, *bracketed, *singles)
        with scene.beat("table.substitute"):
            # Each name gets clear of its formula before it comes level with it.
            spreading = Morph(stated, apart, 0.7).moving(across=(0, 0.55), up=(0.4, 1))
            scene.on(
                "rule",
                Vanish(self._ties, run_time=0.2),
                spreading,
                after(0.55, Appear(rule, shift=ORIGIN)),
            )
            scene.until("put")
            self._bring_down(VGroup(*given[1][2:]), line[2], put_in)
            scene.wait(0.3)
        return line, put_in, VGroup(*wanted)

    def _bring_down(self, value: VMobject, replaced: VMobject, put_in: Formula) -> None:
        """Its card covers the term that it replaces, on its way into the brackets."""
        scene, landed = self._scene, VGroup(*put_in[3:6])

        def card(place: VMobject) -> Parts:
            terms = value.copy().move_to(place).set_z_index(Layer.TAG_TEXT)
            return Parts(plate=self._plate(VGroup(terms, place)), terms=terms)

        first, over, last = map(card, (value, replaced, landed))
        scene.play(Appear(first, shift=ORIGIN, run_time=0.25))
        scene.play(Morph(first, over, 0.7), Appear(VGroup(*put_in[:3], *put_in[6:])))
        scene.play(Morph(over, last, 0.7))
        scene.add(landed).play(Vanish(last, run_time=0.25))

    def _work_out(self, key: str, rule: Formula, put_in: Formula, wanted: VGroup) -> Formula:
        """Each line comes down from the one above, and the last closes up to match the goal."""
        scene, theme, (to_show, goal) = self._scene, self._scene.theme, wanted
        again, proved = self._opened(_WORKED), self._line(_GOAL, "M(n) =", *self._closed)
        power, minus = Span(self._closed[0], theme.accent), self._supposed[1]
        raised = self._line(_WORKED, "=", power, minus, str(self._base), *self._singles)
        added = self._line(_WORKED, "=", power, *self._supposed[1:])
        with scene.beat(key):
            opened = self._open_the_brackets(rule, put_in)
            scene.until("factor")
            scene.play(_dropping(again, opened), self._mute(put_in))
            self._close_up(again, raised, slice(1, -4), "factor", "gives")
            self._close_up(raised, added, slice(2, None), "add", "get")
            scene.until("holds")
            scene.remove(*goal[:-1]).add(proved)
            scene.play(
                Vanish(goal[-1], run_time=0.3),
                self._mute(opened),
                Pulse(added, 1.1),
                Replace(to_show, self._name(_GOAL, "shown")),
                after(0.2, Appear(framed(proved, theme).named["frame"], shift=ORIGIN)),
                Topple(self._pair, 1.34, self._names, 0.7),
            )
        scene.carry(formula=proved)
        return proved

    def _open_the_brackets(self, rule: Formula, put_in: Formula) -> Formula:
        """An arrow takes the factor to each term, and the products come down."""
        scene, opened = self._scene, self._opened(_OPENED)
        arrows = [self._arrow(put_in[1], put_in[index]) for index in (3, 5)]
        scene.on(
            "double",
            self._mute(rule),
            LaggedStart(*map(Create, arrows), lag_ratio=0.4, run_time=0.9),
        )
        scene.until("factor", early=1.2)
        scene.play(Vanish(*arrows, run_time=0.25), _dropping(opened, put_in))
        return opened

    def _arrow(self, factor: Mobject, term: Mobject) -> Shape:
        """Under their line."""
        start, end, y = factor.get_x(), Area.of(term).left + 0.13, Area.of(factor).bottom - 0.12
        low = y - 0.35 - 0.15 * (end - start)
        curve = shapes.curves((start, y), (start, low), (end, low), (end, y))
        arrow = shapes.arrow(curve, 0.13)
        return Shape(arrow, stroke=self._scene.theme.warm, width=3.5, layer=Layer.LINE)

    def _close_up(self, old: Formula, new: Formula, terms: slice, named: str, merged: str) -> None:
        """Some terms are ringed as they are named, and then merge."""
        scene = self._scene
        wide, narrow = (
            self._plate(line[terms]).set_z_index(Layer.HIGHLIGHT) for line in (old, new)
        )
        scene.on(named, Appear(wide, shift=ORIGIN, run_time=0.25))
        closing = Morph(VGroup(old, wide), VGroup(new, narrow), 0.6)
        scene.on(merged, closing, then=Vanish(narrow, run_time=0.3))

    def _opened(self, area: Area) -> Formula:
        factor, (power, minus, _) = str(self._base), self._supposed
        return self._line(area, "=", factor, "times", power, minus, factor, *self._singles)

    def _plate(self, terms: Mobject) -> Shape:
        theme, area = self._scene.theme, Area.of(terms).inset(-0.06, -0.1)
        return Shape(shapes.box(area, 0.1), theme.card, theme.accent, 3, Layer.TAG)

    def _statement(self, upper: Area, lower: Area) -> VGroup:
        """What is supposed, and what is to be shown, each after its name."""
        scene = self._scene
        hypothesis = self._line(upper, self._below, "=", *self._supposed, sign=1)
        goal = self._line(lower, "M(n) =", *self._closed, Span("quad ?", scene.theme.warm))
        # The supposition has the colour of the domino that falls.
        given = VGroup(self._name(upper, "supposed").set_fill(scene.theme.good), hypothesis)
        return VGroup(given, VGroup(self._name(lower, "to_show"), goal))

    def _mute(self, line: Formula) -> Animation:
        return Change(line, lambda: line.set_fill(self._scene.theme.muted))

    def _line(self, area: Area, *spans: str | Span, sign: int = 0) -> Formula:
        """Span number `sign` ends with its sign of equality."""
        formula = self._scene.formula(*spans).inside(area)
        return formula.shift((_EQUALS - Area.of(formula[sign]).right) * RIGHT)

    def _name(self, line: Area, name: str) -> Label:
        scene = self._scene
        text = scene.words(f"table.{name}")
        label = scene.label(text, color=scene.theme.muted, size=LARGE, max_width=_NAMES.width)
        return label.at(_NAMES.left, line.y, START)


def _dropping(line: Formula, source: Formula) -> Animation:
    """From the line above. It shows once it is clear of that one."""
    above = Area.of(source)
    return Arrive(
        line, Area.of(line)._replace(bottom=above.bottom, top=above.top), 0.7, fading=(0.45, 0.7)
    )
