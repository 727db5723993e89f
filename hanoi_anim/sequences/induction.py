"""The proof by induction that M(n) is one less than a power: of 2, or between neighbours, of 3."""

import numpy as np
from manim import LEFT, ORIGIN, UP, Mobject, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.dominoes import Dominoes, Topple
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, Area, Layer, line_height, point
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START, Formula, Label, Span
from hanoi_anim.sequences.falling_rows import FallingRows
from hanoi_anim.stage.chapter import Chapter

_PAIR, _NAMES, _WORK = SAFE.columns(1.15, 0.7, 2.45)
_RULE, _SUPPOSED, _PUT_IN, _GOAL = _WORK.inset(0, GAP).rows(1, 1, 1, 1, gap=0)
# The lines that have been used make room for these.
_REASON, _WORKED = _SUPPOSED, _PUT_IN
_REMINDER = _PAIR._replace(right=_NAMES.x).cut_top(2 * line_height(LARGE))[0]
_FIRST_LINES = _WORK._replace(left=_WORK.left - GAP).inset(0, 2 * GAP).rows(1.2, 1.3, 0.25)[:2]
_FIRST_SCALE = 1.25


class Induction:
    """A step of algebra a line, beside the two dominoes that it is about."""

    def __init__(self, scene: Chapter, base: int) -> None:
        self._scene, self._base, theme = scene, base, scene.theme
        self._pair = Dominoes(point(_PAIR.left + 0.85, _PAIR.y - 1.7), 3.4, theme)
        self._names = [
            VGroup(scene.palette.formula(text, size=TITLE).at(x, y - 0.7 * line_height(TITLE)))
            for text, (x, y, _) in zip(("n-1", "n"), self._pair.feet, strict=False)
        ]
        self._ties = VGroup()
        self._factor, self._below = Span(str(base), theme.accent), Span("M(n-1)", theme.accent)
        self._supposed = [Span(text, theme.accent) for text in (f"{base}^(n-1)", "-", "1")]
        self._singles, self._closed = (
            ("+", Span(str(base - 1), theme.warm)),
            (f"{base}^n", "-", "1"),
        )

    def prove(self, key: str, guess: Formula, table: CountTable) -> None:
        """`key` is the sentence that works the algebra out."""
        rows = FallingRows(self._scene, self._base)
        lines = self._substitute(self._suppose(rows, guess, table))
        rows.topple(self._work_out(key, *lines), self._pair)

    def _suppose(self, rows: FallingRows, guess: Formula, table: CountTable) -> VGroup:
        scene, names = self._scene, self._names
        given, (name, goal) = stated = self._statement(*_FIRST_LINES)
        for (title, formula), line in zip(stated, _FIRST_LINES, strict=True):
            formula.scale(_FIRST_SCALE).move_to(line.centre).align_to(point(line.left, 0), LEFT)
            title.scale(_FIRST_SCALE).next_to(formula, UP, 1.5 * GAP, aligned_edge=LEFT)
        # The supposition has the colour of the domino that falls.
        given[0].set_fill(scene.theme.good)
        with scene.beat("table.suppose"):
            claim = rows.line_up(guess, table)
            leaving = Vanish(scene.world_but(claim, rows.two), run_time=0.3)
            naming = after(0.7, Appear(VGroup(name, *names), run_time=0.3))
            scene.on("suppose", leaving, Morph(rows.two, self._pair), Morph(claim, goal), naming)
            falling = Topple(self._pair, 0.95, names, 0.7)
            self._ties.add(
                self._tie(0, given[0], scene.theme.good), self._tie(1, goal, scene.theme.muted)
            )
            scene.on("falls", falling, Appear(given), after(0.6, Appear(self._ties, shift=ORIGIN)))
        return stated

    def _tie(self, domino: int, text: Mobject, color: str) -> Shape:
        """From a domino to what it stands for: from the first one's top, or the next one's side."""
        tile, words = Area.of(self._pair.tiles[domino]), Area.of(text)
        end = words.left - GAP, words.y
        start = (tile.right + GAP / 2, words.y) if domino else (tile.x + GAP, tile.top + GAP / 2)
        curve = shapes.curves(start, (start[0], end[1]), (start[0], end[1]), end)
        arrow = np.vstack([shapes.dashed(curve), shapes.arrow_head(curve[-1], curve[-2])])
        return Shape(arrow, stroke=color, width=3.5, layer=Layer.LINE)

    def _substitute(self, stated: VGroup) -> tuple[VGroup, Formula, VGroup]:
        """Gives the two lines that it has used, the line that they make, and the goal."""
        scene, factor, singles = self._scene, self._factor, self._singles
        given, wanted = apart = self._statement(_SUPPOSED, _GOAL)
        rule = VGroup(
            self._name(_RULE, "our_rule"), self._line(_RULE, factor, self._below, *singles)
        )
        put_in = self._line(_PUT_IN, factor, "paren.l", *self._supposed, "paren.r", *singles)
        with scene.beat("table.substitute"):
            spreading = Vanish(self._ties, run_time=0.2), Morph(stated, apart, 0.5)
            scene.on("rule", *spreading, after(0.3, Appear(rule)))
            value = Morph(VGroup(*given[1][2:]).copy(), VGroup(*put_in[3:6]), 1.2)
            scene.on("put", Appear(VGroup(*put_in[:3], *put_in[6:])), value)
            scene.wait(1)
        return VGroup(given, rule), put_in, VGroup(*wanted)

    def _work_out(self, key: str, used: VGroup, put_in: Formula, wanted: VGroup) -> Parts:
        scene, base, theme, (to_show, goal) = self._scene, self._base, self._scene.theme, wanted
        sums = f"{base} times {base}^(n-1) =", f"{base}^n", f"wide {base} times (-1) =", "-", base
        note = scene.palette.formula(*(Span(str(text), theme.warm) for text in sums), size=TITLE)
        power, minus = (Span(text, theme.accent) for text in self._closed[:2])
        gathered = self._line(_WORKED, power, minus, self._factor, *self._singles)
        result, shown = self._line(_GOAL, *self._closed), self._name(_GOAL, "shown")
        proved, ((name, hypothesis), rule) = framed(result, theme), used
        with scene.beat(key):
            rising = Change(put_in, lambda: put_in.shift((_RULE.y - _PUT_IN.y) * UP))
            noting = after(0.7, Appear(note.inside(_REASON, START), run_time=0.4))
            parking = Morph(Parts(formula=hypothesis), self._reminder(), 0.6)
            clearing = Vanish(rule, name, run_time=0.2), parking
            scene.on("double", *clearing, after(0.15, rising), noting)
            products = Morph(VGroup(note[1], *note[3:]).copy(), VGroup(*gathered[1:4]))
            rest = after(0.7, Appear(VGroup(*gathered[4:]), shift=ORIGIN, run_time=0.3))
            scene.on("gives", Appear(gathered[0]), products, rest)
            dimming = Change(goal, lambda: goal[1:4].set_fill(opacity=0.25), 0.4)
            done = VGroup(put_in, note)
            muting = Change(done, lambda: done.set_fill(theme.muted))
            scene.on("add", Pulse(VGroup(*gathered[2:]), 1.2), dimming, muting)
            # The terms come down on the goal, the last three as one.
            pairs = (result[1], gathered[1]), (result[2:], gathered[2:])
            landing = (
                Arrive(term, Area.of(source).narrowed(term.width), 0.9, (0.2, 0.5))
                for term, source in pairs
            )
            scene.until("get")
            scene.remove(goal[0]).add(result[0])
            scene.on(
                "get", *landing, after(0.3, Vanish(goal[1:])), after(0.6, Replace(to_show, shown))
            )
            aside = Change(shown, lambda: shown.shift(GAP * LEFT))
            falling = Topple(self._pair, 1.6, self._names, 0.7)
            scene.on("holds", Appear(proved.named["frame"]), aside, falling)
        scene.carry(formula=result)
        return proved

    def _statement(self, upper: Area, lower: Area) -> VGroup:
        """What is supposed, and what is to be shown, each after its name."""
        scene = self._scene
        hypothesis = scene.formula(self._below, "=", *self._supposed).inside(upper, START)
        goal = self._line(lower, *self._closed, Span("quad ?", scene.theme.warm))
        given = VGroup(self._name(upper, "supposed"), hypothesis)
        return VGroup(given, VGroup(self._name(lower, "to_show"), goal))

    def _reminder(self) -> Parts:
        """The supposition stays in sight for as long as the proof rests on it."""
        scene, (upper, lower) = self._scene, _REMINDER.rows(1, 1, gap=0)
        name = scene.label(scene.words("table.supposed"), color=scene.theme.good, size=LARGE)
        hypothesis = scene.palette.formula(
            self._below, "=", *self._supposed, size=LARGE, max_width=lower.width
        )
        return Parts(name=name.inside(upper, START), formula=hypothesis.inside(lower, START))

    def _line(self, area: Area, *spans: str | Span) -> Formula:
        return self._scene.formula("M(n) =", *spans).inside(area, START)

    def _name(self, line: Area, name: str) -> Label:
        scene = self._scene
        text = scene.words(f"table.{name}")
        label = scene.label(text, color=scene.theme.muted, size=LARGE, max_width=_NAMES.width)
        return label.at(line.left - 1.5 * GAP, line.y, END)
