"""The proof by induction that M(n) is one less than a power: of 2, or between neighbours, of 3."""

from manim import DOWN, UP, Animation, VGroup, VMobject

from hanoi_anim.mobjects.dominoes import Dominoes, Topple
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Formula, Label, Span
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.stage.chapter import Chapter

_PAIR, _NAMES, _WORK = SAFE.columns(1.15, 0.7, 2.45)
_MOST_LINES, _LAST_DOMINO = 6, 10
_PITCH = _WORK.height / _MOST_LINES


class Induction:
    def __init__(self, scene: Chapter, base: int) -> None:
        self._scene, self._base = scene, base
        self._written, self._goal = VGroup(), VGroup()
        self._lines = 2

    def take_one_step(self, key: str, pattern: VMobject, guess: Formula) -> None:
        """A step of algebra at a time. `key` is that of the sentence that works it out."""
        scene, base, theme, step = self._scene, self._base, self._scene.theme, self._step
        texts = str(base), "M(n-1)", f"{base}^(n-1)", f"{base}^n", "-", "1"
        factor, below, lower_power, power, minus, one = (Span(t, theme.accent) for t in texts)
        singles = "+", Span(str(base - 1), theme.warm)
        put_in = factor, "paren.l", lower_power, minus, one, "paren.r", *singles
        spread = factor, "times", lower_power, minus, factor, "times", one, *singles
        gathered, closed = (power, minus, factor, *singles), (power.text, "-", "1")

        goal = step(-1, *closed, Span("quad ?", theme.warm))
        hypothesis = scene.formula(below, "=", lower_power, minus, one).inside(self._at(0), START)
        self._goal.add(goal, to_show := self._name(-1, "to_show"))
        self._written.add(hypothesis, supposed := self._name(0, "supposed"))
        self._pair, names = self._two_dominoes()
        with scene.beat("table.suppose"):
            scene.play(Vanish(pattern), Morph(guess, goal))
            scene.play(Appear(to_show, VGroup(self._pair, names)))
            scene.on("suppose", Appear(supposed, hypothesis), Topple(self._pair, 0.95, names, 1))
        with scene.beat("table.substitute"):
            room = self._make_room()
            rule = self._name(-2, "our_rule"), step(-2, factor, below, *singles)
            scene.on("rule", room, after(0.3, Appear(*rule)))
            self._written.add(*rule)
            scene.on("put", self._make_room())
            self._written.add(line := step(-2, *put_in))
            value = Morph(VGroup(*hypothesis[2:]).copy(), VGroup(*line[3:6]), 1.2)
            scene.play(Appear(VGroup(*line[:3], *line[6:])), value)
        with scene.beat(key):
            scene.on("double", *self._derive(put_in, spread))
            deriving = self._derive(spread, gathered)
            reason = scene.palette.formula(
                Span(f"{base} times {lower_power.text} = {power.text}", theme.warm)
            )
            scene.on("gives", *deriving, Appear(reason.at(_NAMES.right - GAP, self._at(-2).y, END)))
            result = step(-1, *closed)
            scene.on("get", Vanish(goal), Morph(step(-2, *gathered), result, 1.2))
            self._proved = Parts(frame=Panel(Area.of(result).inset(-GAP), theme).light(True))
            toppling = Topple(self._pair, 1.6, names, 0.7)
            scene.on("holds", Appear(self._proved), Vanish(to_show), toppling)
        self._proved.put(formula=result)
        scene.carry(formula=result)

    def topple_the_rows(self) -> None:
        scene, good, last = (
            self._scene,
            self._scene.theme.good,
            min(self._scene.disks, _LAST_DOMINO),
        )
        head, floor, *lines, foot = SAFE.rows(2.3, 2.6, 0.75, 0.75, 0.8, gap=0.1)
        head = head.cut_bottom(2 * GAP)[0]
        # Any farther apart, a domino would not reach the next.
        floor = floor.narrowed((last + 3.6) * floor.height / 2)
        names, *cells, beyond, _ = floor.columns(1.3, *[1] * (last + 2), 0.3, gap=0)
        row = Dominoes([cell.x for cell in (*cells, beyond)], floor, scene.theme)
        rows = [self._row(n, cell, lines) for n, cell in enumerate(cells)]
        heads = VGroup(
            scene.palette.formula(Span(text, scene.theme.muted)).at(names.left, line.y, START)
            for text, line in zip(("n", "M(n)"), lines, strict=True)
        )
        result = scene.palette.formula("M(n) =", f"{self._base}^n", "-", "1", size=100).inside(head)
        frame = Panel(Area.of(result).inset(-1.4 * GAP), scene.theme).light(True)
        check = scene.palette.formula(Span(f"{self._base}^0 - 1 = 0", good))
        onward = scene.palette.formula(Span("dots.h", good), size=TITLE).at(beyond.x, lines[0].y)
        proved = scene.palette.label(scene.words("table.proved"), color=good, style="bold")
        with scene.beat("table.formula"):
            scene.play(
                Vanish(scene.world_but(self._proved), run_time=0.25),
                Morph(self._proved, Parts(frame=frame, formula=result), 0.8),
                after(0.4, Appear(VGroup(row, heads, *rows), run_time=0.4)),
            )
            first = Appear(check.at(names.left, foot.y, START), shift=DOWN / 4), Pulse(rows[0], 1.3)
            scene.on("zero", *first)
            scene.on("next", Topple(row, last + 1.9, rows, 2.6))
            scene.play(Appear(onward, proved.at(Area.of(frame).right + 2 * GAP, head.y, START)))
            scene.wait(0.6)
        scene.carry(formula=result)

    def _two_dominoes(self) -> tuple[Dominoes, list[VGroup]]:
        area = Area.around(_PAIR.x, _PAIR.y + 4 * GAP, _PAIR.width, 2.6)
        xs = area.left + 0.6, area.left + 2
        y = area.bottom - 0.7 * line_height(TITLE)
        names = (self._scene.palette.formula(text, size=TITLE) for text in ("n-1", "n"))
        placed = [VGroup(name.at(x, y)) for name, x in zip(names, xs, strict=True)]
        return Dominoes(xs, area, self._scene.theme), placed

    def _row(self, n: int, cell: Area, lines: list[Area]) -> VGroup:
        """A row of the table, stood under its domino."""
        palette = self._scene.palette
        count = palette.words.number(move_count(n, self._scene.options.rules))
        room = cell.width - GAP / 2
        return VGroup(
            palette.label(str(n), color=palette.theme.muted).at(cell.x, lines[0].y),
            palette.label(count, max_width=room).at(cell.x, lines[1].y),
        )

    def _make_room(self, dim: bool = False) -> Animation:
        """For a line between the working and the goal. Together they stay in the middle.

        With `dim`, all but the last line step back.
        """
        self._lines += 1
        written, goal = VGroup(*self._written), self._goal

        def part() -> None:
            if dim:
                written[:-1].set_fill(self._scene.theme.muted)
            written.shift(_PITCH / 2 * UP)
            goal.shift(_PITCH / 2 * DOWN)

        return Change(VGroup(written, goal), part, 0.4)

    def _derive(self, old: tuple[str | Span, ...], new: tuple[str | Span, ...]) -> list[Animation]:
        """The last line is copied, and turns into the next."""
        copy, room = self._step(-2, *old), self._make_room(dim=True)
        self._written.add(line := self._step(-2, *new))
        return [room, Morph(copy, line)]

    def _at(self, line: int) -> Area:
        block = Area.around(_WORK.x, _WORK.y, _WORK.width, self._lines * _PITCH)
        return block.rows(*[1] * self._lines, gap=0)[line]

    def _step(self, line: int, *spans: str | Span) -> Formula:
        return self._scene.formula("M(n) =", *spans).inside(self._at(line), START)

    def _name(self, line: int, name: str) -> Label:
        scene = self._scene
        text = scene.words(f"table.{name}")
        label = scene.label(text, color=scene.theme.muted, size=LARGE, max_width=_NAMES.width)
        return label.at(_NAMES.right - GAP / 2, self._at(line).y, END)
