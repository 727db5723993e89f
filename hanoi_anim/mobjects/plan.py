"""The plan: a task above, and its three steps below as small boards."""

from collections.abc import Sequence
from typing import Self

from manim import Animation, AnimationGroup, VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import (
    BODY,
    GAP,
    TITLE,
    Area,
    Layer,
    line_height,
)
from hanoi_anim.mobjects.motion import Arrive, Change, after
from hanoi_anim.mobjects.palette import ARROW, Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan_layout import CORNER_WIDTH, STEP_TEXT, WIDE, PlanLayout
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label, Span, Tag
from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.steps import STEP_KEYS, step_keys

_NARROW_STEP, _FALLING_SIZE = 3.5, 0.25


def goal_ghost(board: Board, task: Transfer, position: Position | None = None) -> Shape:
    """Where the task's disks will end, from the board's position or another."""
    stack = (position or board.position).stack(task.target)
    under = board.levels(disk for disk in stack if disk > task.disks[-1])
    return board.ghost(task.disks, task.target, under)


def plan_title(task: Transfer, palette: Palette, area: Area) -> Label:
    title = palette.label(*palette.task(task), size=TITLE, style="bold", max_width=area.width)
    return title.inside(area)


def step_heading(index: int, key: str, palette: Palette, size: float, room: float) -> Label:
    number = Span(f"{index + 1}  ", palette.theme.warm, "bold")
    return palette.label(number, palette.words(key), size=size, max_width=room)


def legs(task: Transfer, rules: Rules) -> list[Transfer]:
    """The way that its disks go: where the straight one is closed, by the third peg."""
    if rules.opens(task.source, task.target):
        return [task]
    spare = task.roles["spare"]
    return [task._replace(target=spare), task._replace(source=spare)]


def as_shown(task: Transfer, rules: Rules) -> list[Transfer]:
    """Between neighbours, a tower really stands whole half way. Going round, it never does."""
    return list(task.split(rules=rules)) if rules is Rules.CYCLIC else legs(task, rules)


class Sketch(Parts):
    """A task at a glance: a small board, the way that its disks go, and where they end."""

    anchor = "board"

    def __init__(
        self,
        task: Transfer,
        position: Position,
        area: Area,
        theme: Theme,
        rules: Rules = Rules.CLASSIC,
    ) -> None:
        self.board = board = Board(position, theme, area, None, lift=0).cast(task)
        arrow = VGroup(board.route(*leg[1:], theme.ink, 0.2) for leg in legs(task, rules))
        super().__init__(board=board, arrow=arrow, ghost=goal_ghost(board, task))


class Step(Parts):
    """One step as a panel: its name, its task, and the board as the step finds it."""

    def __init__(
        self,
        index: int,
        steps: Sequence[Transfer],
        position: Position,
        area: Area,
        palette: Palette,
        rules: Rules,
    ):
        theme, words = palette.theme, palette.words
        self.task, self.position, self._palette = steps[index], position, palette
        strip, self.area = area.cut_top(line_height(STEP_TEXT))
        self._is_move = index % 2 == 1
        # A narrow panel has no room beside its name, so the tick goes on its corner.
        narrow = area.width < _NARROW_STEP
        room = area.width - (0 if narrow else 0.6)
        self.heading = step_heading(index, step_keys(steps)[index], palette, STEP_TEXT, room)
        self.heading.inside(strip)
        beside = Area.of(self.heading).right + GAP, strip.y
        tick = shapes.tick(*((area.right - 0.1, self.area.top) if narrow else beside), 0.26)
        self.tick = Shape(tick, stroke=theme.good, width=5, layer=Layer.LINE)
        self.frame = Panel(self.area, theme)
        margin = min(GAP, 0.06 * area.width)
        top, rest = self.area.inset(margin, 0.6 * margin).cut_top(0.85 * line_height(STEP_TEXT))
        self._title_area = top
        if self.task.disks:
            title = palette.task(self.task, self._is_move)
            sketch = Sketch(self.task, position, rest.cut_top(0.14)[1], theme, rules)
            self.board = sketch.board
            self.picture: Parts = sketch.put(title=self._title(title))
        else:
            text = words("recursion.no_work")
            note = palette.label(text, color=theme.good, max_width=top.width)
            self.picture = Parts(
                title=self._title([Span(words.disks(0))]), note=note.inside(self.area)
            )
        super().__init__(
            heading=self.heading, tick=self.tick, frame=self.frame, picture=self.picture
        )
        self.mark(lit=False, done=False)

    def generalise(self, caller: Transfer) -> None:
        """It speaks of n disks, and names its pegs by their roles in `caller`."""
        *others, below, largest = range(2, self.position.disks + 1)
        for disk, name in (dict.fromkeys(others, "…") | {below: "n−1", largest: "n"}).items():
            self.board.disk(disk).rename(name)
        palette, (theme, words, _) = self._palette, self._palette
        roles = {peg: role for role, peg in caller.roles.items()}
        start, end = (
            Span(words(f"role.{roles[peg]}"), getattr(theme, roles[peg]))
            for peg in (self.task.source, self.task.target)
        )
        self.board.cast_the_pegs(caller)
        # With a tint, the spare's ghost would look like the grey disks of the next step.
        ghost = self.picture.named["ghost"].set_fill(opacity=0)
        ghost.set_stroke(getattr(theme, roles[self.task.target]))
        size = "n" if self._is_move else words("step.smaller")
        self.picture.put(title=self._title(palette.step(size, [start, ARROW, end], self._is_move)))

    def count(self, rules: Rules) -> None:
        """Its title gives its number of moves."""
        self.picture.put(title=self._title(self._palette.cost(self.task, rules)))

    def _title(self, spans: Sequence[Span]) -> Label:
        palette, area = self._palette, self._title_area
        return palette.label(*spans, size=STEP_TEXT, max_width=area.width).inside(area)

    def name_it(self, text: str) -> Tag:
        """A name for an empty step, at the foot of its panel."""
        palette, (_, foot) = self._palette, self.area.rows(1.6, 1, gap=0)
        room, theme = foot.width - 3 * GAP, palette.theme
        label = palette.label(text, color=theme.warm, size=STEP_TEXT, style="bold", max_width=room)
        name = Tag(label, theme.panel, theme.warm, height=0.52).move_to(foot.centre)
        self.picture.put(name=name)
        return name

    def drop(self, board: Board) -> Animation:
        """Its panel falls from under the peg that the disks reached, and so covers nothing."""
        name = Area.of(board.role(self.task.target))
        width = _FALLING_SIZE * self.area.width
        source = Area.around(name.x, name.bottom - _FALLING_SIZE * self.area.height / 2, width, 0)
        falling = Arrive(VGroup(self.frame.light(True), self.picture), source, fading=(0, 0.2))
        return AnimationGroup(
            falling, after(0.5, Change(self.frame, lambda: self.frame.light(False), 0.3))
        )

    def as_a_card(self) -> Parts:
        """Its parts, named so that they turn into a plan of the tree."""
        return Parts(self.picture.named, frame=self.frame)

    def mark(self, lit: bool, done: bool, dim: bool = False) -> None:
        theme = self._palette.theme
        self.frame.light(lit)
        self.heading[1].set_fill(theme.muted if dim else theme.ink)
        self.tick.set_stroke(opacity=float(done))


class Steps(Parts):
    """The steps of `task` from `position`: three, or five where its way is closed."""

    def __init__(
        self,
        task: Transfer,
        position: Position,
        palette: Palette,
        areas: Sequence[Area],
        rules: Rules = Rules.CLASSIC,
    ) -> None:
        self.each, steps = [], task.parts(rules)
        for index, area in enumerate(areas):
            self.each.append(step := Step(index, steps, position, area, palette, rules))
            position = position.with_disks(step.task.disks, step.task.target)
        super().__init__(dict(enumerate(self.each)))

    def generalise(self, caller: Transfer) -> Self:
        for step in self.each:
            step.generalise(caller)
        return self

    def reach(self, index: int | None, done: int | None = None) -> Self:
        """Lights a step. Those before it are ticked, unless `done` gives their number."""
        for number, step in enumerate(self.each):
            is_done = number < ((index or 0) if done is None else done)
            step.mark(number == index, is_done, dim=index not in (number, None))
        return self


class Plan(Parts):
    """Fills the frame. Steps 1 and 3 are plans again, of one disk fewer.

    >>> self.add(Plan(Transfer.tower(4, Peg.A, Peg.C), Position.tower(4), self.palette))
    """

    anchor = "board"

    def __init__(
        self, task: Transfer, position: Position, palette: Palette, layout: PlanLayout = WIDE
    ) -> None:
        self.task, self.layout = task, layout
        self.title_area, area = layout.beside(waiting=position.disks - len(task.disks))
        self.title = plan_title(task, palette, self.title_area)
        self.board = Board(position, palette.theme, area, palette.pegs, max(position.disks - 1, 3))
        self.board.with_role_words(palette.words).cast(task)
        self.ghost = goal_ghost(self.board, task)
        self.steps = Steps(task, position, palette, layout.steps)
        super().__init__(title=self.title, board=self.board, ghost=self.ghost, steps=self.steps)

    def without_steps(self) -> Parts:
        """What a step's picture turns into."""
        return Parts(title=self.title, board=self.board, ghost=self.ghost).anchored_on("board")

    def around(self, index: int) -> list[VMobject]:
        """Everything but the title, and one step."""
        step = self.steps.each[index]
        others = (each for each in self.steps.each if each is not step)
        return [self.board, self.ghost, *others]


class StepStrip(VGroup):
    """Three dashes, for a plan that is too small to show its steps. It waits at `step`."""

    def __init__(self, area: Area, theme: Theme, step: int) -> None:
        cells = area.columns(*[1] * len(STEP_KEYS), gap=0.06)
        super().__init__(Shape(shapes.box(cell), layer=Layer.LINE) for cell in cells)
        for index, dash in enumerate(self):
            # Those to come are hollow: in the light theme, the wood is close to the warm colour.
            dash.set_fill(theme.good if index < step else theme.warm, float(index <= step))
            dash.set_stroke(theme.wood, 1.6, float(index > step))


class WaitingPlan(Parts):
    """An outer plan, small, in the corner: its task, over its three panels."""

    def __init__(self, plan: Plan, step: int, palette: Palette) -> None:
        theme, safe, height = palette.theme, plan.layout.safe, plan.layout.corner_height
        x, y = safe.left + CORNER_WIDTH / 2, safe.top - height / 2
        area = Area.around(x, y, CORNER_WIDTH, height)
        words, strip = area.inset(GAP / 3, 0.13 * height).rows(4, 1, gap=0.06)
        title = palette.label(*palette.task(plan.task), size=BODY, max_width=words.width)
        steps = StepStrip(strip, theme, step)
        self.frame = Panel(area, theme)
        # While the camera travels, the picture stops short of the card as it passes under it.
        margin = Shape(self.frame.points, stroke=theme.background, width=18, layer=Layer.FIGURE)
        super().__init__(margin=margin, frame=self.frame, title=title.inside(words), steps=steps)
