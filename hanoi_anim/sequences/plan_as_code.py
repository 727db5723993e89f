"""The three steps of a plan become the three lines of a function."""

from manim import DOWN, UP, Animation, VGroup, VMobject

from hanoi_anim.mobjects.code import Code, colored
from hanoi_anim.mobjects.layout import GAP, LARGE, MEDIUM, SAFE, Area, line_height
from hanoi_anim.mobjects.line_notes import in_the_margin
from hanoi_anim.mobjects.morph import Column, Morph
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Vanish, after, split_progress
from hanoi_anim.mobjects.move_list import DiskMoves
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Step, Steps
from hanoi_anim.mobjects.plan_layout import STEPS_HEIGHT
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Span
from hanoi_anim.programs.built_in import fixed_height, fixed_pegs
from hanoi_anim.programs.program import STEP_LINES
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.copied_columns import CopiedColumns
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.timeline import READING_SPEED

_CODE_SIZE, _LIST_WIDTH = 64, 2.5
_PANELS, _UNDER_PANELS = SAFE.cut_top(STEPS_HEIGHT)[0], SAFE.cut_top(STEPS_HEIGHT + GAP / 2)[1]
_CALLS, _LISTS = _UNDER_PANELS.inset(0, GAP / 4).cut_top(line_height(LARGE))


class PlanAsCode:
    def __init__(self, scene: Chapter, task: Transfer) -> None:
        self._scene, self._task, self._disks = scene, task, len(task.disks)
        self._steps, self._bars = self._plan(), Parts()
        names = {role: scene.pegs.short[peg] for role, peg in task.roles.items()}
        self._code = Code(fixed_pegs(self._disks, names), _UNDER_PANELS, scene.palette, _CODE_SIZE)
        self._notes = in_the_margin(self._code, scene.palette)
        self._lines = Column(map(self._line, STEP_LINES, self._steps.each))

    def write_the_function(self, columns: CopiedColumns) -> None:
        """Each column keeps its moves under its step, until a line of code prints them."""
        scene, steps, code = self._scene, self._steps, self._code
        lists = [self._list(step) for step in steps.each]
        calls = VGroup(
            line.copy().scale(LARGE / code.size).move_to(_CALLS.centre).match_x(step)
            for line, step in zip(self._lines, steps, strict=True)
        )

        def print_out(progress: float) -> None:
            for each in lists:
                each.light(split_progress(progress, len(each.moves))[0] if progress < 1 else None)

        with scene.beat("reuse.known"):
            chosen = columns.in_pieces()
            scene.on(
                "steps",
                Vanish(scene.world_but(chosen), run_time=0.3),
                after(0.15, Morph(chosen, VGroup(steps, VGroup(lists)), 1.1)),
            )
            scene.on("name", Appear(*calls[::2], shift=DOWN / 4))
            printing = Drive(print_out, *lists, run_time=scene.time_left(1.2) - 0.2)
            scene.on("print", Appear(calls[1], shift=DOWN / 4), printing)
        with scene.beat("reuse.four"):
            leaving = Vanish(*lists, shift=UP / 5, run_time=0.3)
            scene.play(leaving, after(0.15, Morph(calls, self._lines, 0.8)))
            scene.on("four", Appear(code.lines[0], self._notes))
            scene.on("twice", *self._link(0, 2))
            scene.on("move", *self._link(1))
            scene.wait(scene.time_left(0.7) - 0.2)
            scene.play(*self._link())

    def name_the_pegs(self) -> Code:
        """The letters give way to the roles, and the spare is worked out."""
        scene, fixed, task = self._scene, self._code, self._task
        area, foot = _UNDER_PANELS.cut_bottom(line_height(LARGE))
        code = Code(fixed_height(scene.words, self._disks), area, scene.palette, LARGE)
        names, function = scene.pegs.short, scene.words("code.third")
        call = f"{function}({names[task.source]}, {names[task.target]})"
        answer = names[task.roles["spare"]]
        (example,) = colored([f"{call} == {answer}"], scene.palette, self._roles_in(task))
        comment = Span(f"   # {scene.words('reuse.third', function=function)}", scene.theme.muted)
        note = scene.label(*example, comment, size=MEDIUM, style="mono").inside(foot)
        # On a card, or it would pass for a line of the function.
        card = VGroup(Panel(foot.narrowed(note.advance + 2 * GAP), scene.theme), note)
        by_role = self._plan()
        for step in by_role.each:
            step.take_the_roles_of(task)
        with scene.beat("reuse.other", function=function):
            same_lines = Parts({purpose: code.named[purpose] for purpose in fixed.named})
            renaming = Morph(VGroup(fixed, self._steps), VGroup(same_lines, by_role), 0.8)
            scene.on("roles", Vanish(self._notes, run_time=0.2), renaming)
            scene.on("helper", Appear(code.named["spare"]), after(0.2, Appear(card)))
            scene.wait(len(comment.text) / READING_SPEED)
        return code

    def _plan(self) -> Steps:
        start, areas = Position.tower(self._disks), _PANELS.columns(1, 1, 1)
        return Steps(self._task, start, self._scene.palette, areas)

    def _roles_in(self, task: Transfer) -> dict[str, str]:
        return {self._scene.pegs.short[peg]: role for role, peg in task.roles.items()}

    def _line(self, purpose: str, step: Step) -> VMobject:
        """Its pegs have the colours that they have in its panel."""
        line, text = self._code.named[purpose], self._code.texts[purpose]
        (spans,) = colored([text], self._scene.palette, self._roles_in(step.task))
        for glyphs, span in zip(line, spans, strict=True):
            glyphs.set_fill(span.color or self._scene.theme.ink)
        return line

    def _list(self, step: Step) -> DiskMoves:
        """On a panel under the step's own, which leaves room for the line that prints them."""
        moves, most = list(step.task.split()), self._steps.each[0].task.cost
        rows = Area.around(step.area.x, _LISTS.y, _LIST_WIDTH, _LISTS.height * len(moves) / most)
        panel = Panel(
            _UNDER_PANELS._replace(left=step.area.left, right=step.area.right), self._scene.theme
        )
        return DiskMoves(moves, rows, self._scene.palette, self._disks).put(frame=panel)

    def _link(self, *indices: int) -> tuple[Animation, ...]:
        """Lights these panels, with their lines of code."""
        bars = Parts({index: self._code.bar(index - len(STEP_LINES)) for index in indices})
        old, self._bars = self._bars, bars

        def light() -> None:
            for index, step in enumerate(self._steps.each):
                step.mark(index in indices, done=False)

        return Morph(old, bars, 0.4), Change(self._steps, light, 0.4)
