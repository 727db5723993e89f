"""The three steps of a plan become the three lines of a function."""

from collections.abc import Sequence

from manim import ORIGIN, Animation, VGroup, VMobject

from hanoi_anim.mobjects.board import ROLES, Board
from hanoi_anim.mobjects.code import Code, colored
from hanoi_anim.mobjects.layout import GAP, LARGE, MEDIUM, SAFE, TITLE, Area, line_height
from hanoi_anim.mobjects.line_notes import in_the_margin
from hanoi_anim.mobjects.morph import Column, Morph, Replace
from hanoi_anim.mobjects.motion import (
    Appear,
    Change,
    Drive,
    Pulse,
    Vanish,
    after,
    split_progress,
)
from hanoi_anim.mobjects.move_list import DiskMoves
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Step, Steps
from hanoi_anim.mobjects.plan_layout import STEPS_HEIGHT
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START
from hanoi_anim.programs.built_in import fixed_height, fixed_pegs
from hanoi_anim.programs.program import STEP_LINES
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.copied_columns import CopiedColumns
from hanoi_anim.stage.chapter import Chapter

_CODE_SIZE, _LIST_WIDTH = 64, 2.5
_PANELS, _UNDER_PANELS = SAFE.cut_top(STEPS_HEIGHT)[0], SAFE.cut_top(STEPS_HEIGHT + GAP / 2)[1]
_CALLS, _LISTS = _UNDER_PANELS.inset(0, GAP / 2).cut_top(line_height(LARGE))
_OVER_CODE, _CODE = SAFE.rows(3.2, 3.9)
_BESIDE_EXAMPLE, _EXAMPLE = _OVER_CODE.columns(7.5, 5.4, gap=1.2 * GAP)
_EXAMPLE = _EXAMPLE.inset(0, 2 * GAP)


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
        room = steps.each[0].area.width - 1.5 * GAP
        scale = min(LARGE / code.size, *(room / line.width for line in self._lines))
        calls = VGroup(
            line.copy().scale(scale).move_to(_CALLS.centre).match_x(step)
            for line, step in zip(self._lines, steps, strict=True)
        )
        counts = VGroup(
            scene.label(scene.words.moves(step.task.cost), size=LARGE).at(step.area.x, _CALLS.y)
            for step in steps.each
        )

        def print_out(progress: float) -> None:
            line, _ = split_progress(progress, self._task.cost)
            for each in lists:
                each.light(line if progress < 1 else None)
                line -= len(each.moves)

        with scene.beat("reuse.known"):
            chosen = columns.in_pieces()
            scene.on(
                "steps",
                Vanish(scene.world_but(chosen), run_time=0.3),
                after(0.15, Morph(chosen, VGroup(steps, VGroup(lists)), 1.1)),
                after(0.95, Appear(counts, shift=ORIGIN, run_time=0.3)),
            )
            scene.on("name", Replace(counts, calls))
            scene.on("print", Drive(print_out, *lists, run_time=2))
        with scene.beat("reuse.four"):
            leaving = Vanish(*lists, run_time=0.25)
            scene.play(leaving, after(0.15, Morph(calls, self._lines, 0.8)))
            scene.on("four", Appear(code.lines[0], self._notes))
            scene.on("twice", *self._link(0, 2))
            scene.on("move", *self._link(1))
            scene.wait(scene.time_left(0.7) - 0.2)
            scene.play(*self._link())

    def name_the_pegs(self) -> Code:
        """The letters give way to the roles, which one board shows, and the spare is worked out."""
        scene, fixed, task = self._scene, self._code, self._task
        code = Code(fixed_height(scene.words, self._disks), _CODE, scene.palette, _CODE_SIZE)
        # Until the function has its fifth line, the board takes that room.
        alone = _OVER_CODE.narrowed(10)._replace(bottom=code.rows[1].top + GAP)
        board, aside = self._cast_board(alone), self._cast_board(_BESIDE_EXAMPLE)
        function, card = scene.words("code.third"), self._example()
        lettered, *renamed = (self._with_roles(ROLES[:count], code) for count in range(4))
        with scene.beat("reuse.other", function=function):
            first = self._steps.each[0].board
            scene.play(
                Vanish(scene.world_but(fixed, first), run_time=0.25),
                after(0.15, Morph(VGroup(fixed, first), VGroup(lettered, board), 0.7)),
            )
            words = (board.role(peg) for peg in task.roles.values())
            scene.on("roles", *(Pulse(word, 1.12, 0.5) for word in words))
            for role, old, new in zip(ROLES, [lettered, *renamed], renamed, strict=False):
                scene.on(role, Morph(old, new, 0.45), Pulse(board.role(task.roles[role]), 1.3, 0.6))
            bar = code.bar(list(code.texts).index("spare"))
            scene.on(
                "helper",
                Morph(renamed[-1], code, 0.6),
                after(0.3, Appear(bar, shift=ORIGIN)),
                Morph(board, aside, 0.5),
                after(0.35, Appear(card, run_time=0.4)),
            )
            scene.play(Pulse(aside.role(task.roles["spare"]), 1.4))
            scene.wait(0.6)
        return code

    def _cast_board(self, area: Area) -> Board:
        scene = self._scene
        board = Board(Position.tower(self._disks), scene.theme, area, scene.pegs.short, lift=0)
        return board.with_role_words(scene.words).cast(self._task)

    def _with_roles(self, roles: Sequence[str], final: Code) -> Parts:
        """The lines with these roles in place of their letters, on the last rows of `final`."""
        scene, task = self._scene, self._task
        names = {
            role: scene.words(f"code.{role}") if role in roles else scene.pegs.short[peg]
            for role, peg in task.roles.items()
        }
        texts = fixed_pegs(self._disks, names, *(names[role] for role in roles if role != "spare"))
        spans = colored(list(texts.values()), scene.palette, {v: k for k, v in names.items()})
        lines = Parts()
        for purpose, line, row in zip(texts, spans, final.rows[1:], strict=True):
            label = scene.label(*line, size=final.size, style="mono")
            lines.put({purpose: label.inside(row, START)})
        return lines.set_x(_CODE.x)

    def _example(self) -> VGroup:
        """What the function that finds the spare gives, on a card."""
        scene, task = self._scene, self._task
        names, function = scene.pegs.short, scene.words("code.third")
        call = f"{function}({names[task.source]}, {names[task.target]})"
        answer = names[task.roles["spare"]]
        (spans,) = colored([f"{call} == {answer}"], scene.palette, self._roles_in(task))
        upper, lower = _EXAMPLE.inset(GAP).rows(1.3, 1, gap=0)
        example = scene.label(*spans, size=TITLE, style="mono", max_width=upper.width)
        meaning = scene.words("reuse.third", function=function)
        note = scene.label(meaning, size=MEDIUM, max_width=lower.width)
        return VGroup(Panel(_EXAMPLE, scene.theme), example.inside(upper), note.inside(lower))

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
