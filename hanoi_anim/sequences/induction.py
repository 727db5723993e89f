"""The proof by induction that M(n) is one less than a power: of 2, or between neighbours, of 3."""

from manim import DOWN, RIGHT, Animation, LaggedStart, VGroup, VMobject

from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, SAFE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.text import END, START, Formula, Label, Span
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter

_NUMBERS, _NAMES, _WORK = SAFE.columns(1.05, 0.8, 2.35)
_LINES = _WORK.inset(0, 0.15).rows(*[1] * 6)
_ON_THE_WORK = FRAME._replace(left=FRAME.left + 1.6, right=FRAME.right + 1.6)


class Induction:
    def __init__(self, scene: Chapter, base: int) -> None:
        self._scene, self._base = scene, base

    def take_one_step(self, key: str, pattern: VMobject, guess: Formula) -> None:
        """A step of algebra at a time. `key` is that of the sentence that works it out."""
        scene, base, theme, step = self._scene, self._base, self._scene.theme, self._step
        texts = str(base), "M(n-1)", f"{base}^(n-1)", f"{base}^n", "-", "1"
        factor, below, lower_power, power, minus, one = (Span(t, theme.accent) for t in texts)
        singles = "+", Span(str(base - 1), theme.warm)
        put_in = factor, "paren.l", lower_power, minus, one, "paren.r", *singles
        spread = factor, "times", lower_power, minus, factor, "times", one, *singles
        gathered, closed = (power, minus, factor, *singles), (power.text, "-", "1")

        goal, to_show = step(5, *closed, Span("quad ?", theme.warm)), self._name(5, "to_show")
        hypothesis = scene.formula(below, "=", lower_power, minus, one).inside(_LINES[0], START)
        with scene.beat("table.suppose"):
            centred = LookAt(scene.view, _ON_THE_WORK, run_time=1)
            scene.play(Vanish(pattern), Morph(guess, goal), centred)
            scene.play(Appear(to_show))
            scene.on("suppose", Appear(self._name(0, "supposed"), hypothesis))
        with scene.beat("table.substitute"):
            scene.on("rule", Appear(self._name(1, "our_rule"), step(1, factor, below, *singles)))
            line = step(2, *put_in)
            value = Morph(VGroup(*hypothesis[2:]).copy(), VGroup(*line[3:6]), 1.4)
            scene.on("put", Appear(VGroup(*line[:3], *line[6:])), value)
        why = Formula(
            f"{base} times {lower_power.text} = {power.text}", color=theme.warm, size=LARGE
        )
        why.at(_NAMES.right - GAP, _LINES[4].y, END)
        result = step(5, *closed)
        with scene.beat(key):
            scene.on("double", Morph(step(2, *put_in), step(3, *spread)))
            scene.on("gives", Morph(step(3, *spread), step(4, *gathered)), Appear(why))
            scene.on("get", Vanish(goal), Morph(step(4, *gathered), result, 1.2))
            frame = Panel(Area.of(result).inset(-GAP), theme).light(True)
            scene.on("holds", Appear(frame), Vanish(to_show, why))
        scene.carry(formula=result)

    def topple_the_rows(self) -> None:
        scene, last, good = self._scene, self._scene.disks, self._scene.theme.good
        table = CountTable(last, last + 1, _NUMBERS, scene.palette, scene.options.rules, bars=False)
        check = scene.palette.formula(Span(f"= {self._base}^0 - 1", good), size=44)
        onward = scene.palette.formula(Span("dots.v", good), size=table.size)
        onward.at(table.moves_x - GAP, table.y(last + 1))

        def prove(n: int) -> Animation:
            row = table.row(n)
            return Change(row, lambda: row.set_fill(good).shift(GAP / 2 * RIGHT), 0.4)

        with scene.beat("table.formula"):
            scene.play(LookAt(scene.view, FRAME, run_time=0.6), Appear(table))
            scene.on("zero", prove(0), Appear(check.at(table.moves_x + GAP, table.y(0), START)))
            scene.on("next", LaggedStart(*map(prove, range(1, last + 1)), lag_ratio=0.6))
            scene.play(Appear(onward, self._name(5, "proved").set_fill(good), shift=DOWN / 4))

    def _step(self, line: int, *spans: str | Span) -> Formula:
        return self._scene.formula("M(n) =", *spans).inside(_LINES[line], START)

    def _name(self, line: int, name: str) -> Label:
        scene = self._scene
        text = scene.words(f"table.{name}")
        label = scene.label(text, color=scene.theme.muted, size=44, max_width=_NAMES.width)
        return label.at(_NAMES.right - GAP, _LINES[line].y, END)
