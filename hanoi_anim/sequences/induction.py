"""The proof by induction that M(n) is one less than a power: of 2, or between neighbours, of 3."""

from manim import DOWN, LEFT, VGroup

from hanoi_anim.mobjects.dominoes import Dominoes, Topple
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, Area, line_height, point
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Formula, Label, Span
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.stage.chapter import Chapter

_PAIR, _NAMES, _WORK = SAFE.columns(1.15, 0.7, 2.45)
_SUPPOSED, _RULE, _PUT_IN, _REASON, _WORKED, _GOAL = _WORK.rows(1, 1, 1, 0.5, 1, 1.2, gap=0)
_LAST_DOMINO = 10


class Induction:
    def __init__(self, scene: Chapter, base: int) -> None:
        self._scene, self._base = scene, base

    def take_one_step(self, key: str, guess: Formula) -> None:
        """A step of algebra a line, down to the goal. `key` is the sentence that works it out."""
        scene, base, theme, step = self._scene, self._base, self._scene.theme, self._step
        texts = str(base), "M(n-1)", f"{base}^(n-1)", f"{base}^n", "-", "1"
        factor, below, lower_power, power, minus, one = (Span(t, theme.accent) for t in texts)
        singles, closed = ("+", Span(str(base - 1), theme.warm)), (power.text, "-", "1")
        put_in = step(_PUT_IN, factor, "paren.l", lower_power, minus, one, "paren.r", *singles)
        gathered = step(_WORKED, power, minus, factor, *singles)

        goal = step(_RULE, *closed, Span("quad ?", theme.warm))
        hypothesis = scene.formula(below, "=", lower_power, minus, one).inside(_SUPPOSED, START)
        given = VGroup(self._name(_SUPPOSED, "supposed"), hypothesis)
        wanted = VGroup(self._name(_RULE, "to_show"), goal)
        given.shift(drop := point(0, _PUT_IN.y - _SUPPOSED.y))
        wanted.shift(drop)
        pair, names = self._two_dominoes()
        with scene.beat("table.suppose"):
            scene.play(after(0.6, Pulse(guess[-1], 1.7, 0.8)))
            arriving = Appear(VGroup(wanted[0], given), VGroup(pair, *names))
            leaving = Vanish(scene.world_but(guess), run_time=0.3)
            scene.on("suppose", leaving, Morph(guess, goal, 0.8), after(0.7, arriving))
            scene.on("falls", Topple(pair, 0.95, names, 0.7))
        rule = VGroup(self._name(_RULE, "our_rule"), step(_RULE, factor, below, *singles))
        with scene.beat("table.substitute"):
            up = Change(given, lambda: given.shift(-drop), 0.5)
            down = Change(wanted, lambda: wanted.shift(point(0, _GOAL.y - _RULE.y) - drop), 0.5)
            scene.on("rule", up, down, after(0.3, Appear(rule)))
            value = Morph(VGroup(*hypothesis[2:]).copy(), VGroup(*put_in[3:6]), 1.2)
            scene.on("put", Appear(VGroup(*put_in[:3], *put_in[6:])), value)
        reason = f"{base} times {lower_power.text} = {power.text} wide {base} times 1 = {base}"
        note = scene.palette.formula(Span(reason, theme.warm))
        with scene.beat(key):
            used, left = VGroup(given, rule), Area.of(put_in[1]).left
            fading = Change(used, lambda: used.set_fill(theme.muted))
            scene.on("double", Appear(note.at(left, _REASON.y, START)), fading)
            scene.on("gives", Morph(put_in.copy(), gathered, 1.2))
            result = step(_GOAL, *closed)
            naming = after(0.6, Replace(wanted[0], shown := self._name(_GOAL, "shown")))
            scene.on("get", Vanish(goal), Morph(gathered.copy(), result, 1.2), naming)
            self._proved = Parts(frame=Panel(Area.of(result).inset(-GAP), theme).light(True))
            scene.on(
                "holds",
                Appear(self._proved),
                Change(shown, lambda: shown.shift(GAP * LEFT)),
                Topple(pair, 1.6, names, 0.7),
            )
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
        # The last is faint, for the row goes on.
        row.tiles[-1].set_fill(opacity=0.35)
        rows = [self._row(n, cell, lines) for n, cell in enumerate(cells)]
        heads = VGroup(
            scene.palette.formula(Span(text, scene.theme.muted)).at(names.left, line.y, START)
            for text, line in zip(("n", "M(n)"), lines, strict=True)
        )
        result = scene.palette.formula("M(n) =", f"{self._base}^n", "-", "1", size=100).inside(head)
        frame = Panel(Area.of(result).inset(-1.4 * GAP), scene.theme).light(True)
        check = scene.palette.formula(Span(f"{self._base}^0 - 1 = 0", good), size=TITLE)
        onward = scene.palette.formula(Span("dots.h", good), size=TITLE).at(beyond.x, lines[0].y)
        proved = scene.palette.label(scene.words("table.proved"), color=good, style="bold")
        with scene.beat("table.formula"):
            scene.play(
                Vanish(scene.world_but(self._proved), run_time=0.25),
                Morph(self._proved, Parts(frame=frame, formula=result), 0.8),
                after(0.4, Appear(VGroup(row, heads, *rows), run_time=0.4)),
            )
            first = Appear(check.at(cells[0].x, foot.y), shift=DOWN / 4), Pulse(rows[0], 1.3)
            scene.on("zero", *first)
            scene.on("next", Topple(row, last + 1.9, rows, 2.6))
            scene.play(Appear(onward, proved.at(Area.of(frame).right + 2 * GAP, head.y, START)))
            scene.wait(0.6)
        scene.carry(formula=result)

    def _two_dominoes(self) -> tuple[Dominoes, list[VGroup]]:
        area = Area.around(_PAIR.x, _PAIR.y + GAP, _PAIR.width, 2.6)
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

    def _step(self, line: Area, *spans: str | Span) -> Formula:
        return self._scene.formula("M(n) =", *spans).inside(line, START)

    def _name(self, line: Area, name: str) -> Label:
        scene = self._scene
        text = scene.words(f"table.{name}")
        label = scene.label(text, color=scene.theme.muted, size=LARGE, max_width=_NAMES.width)
        return label.at(_NAMES.right - GAP / 2, line.y, END)
