"""A puzzle for the viewer: its first move is reasoned out, and its three steps are played."""

from functools import partial

from manim import ORIGIN, RIGHT, Animation, Create, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import CarryAlong
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, HUGE, LARGE, SAFE, TITLE_STRIP, UNDER_TITLE, Area
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Vanish, after, fade
from hanoi_anim.mobjects.plan import plan_title
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.wording.steps import STEP_KEYS

A, B, C = Peg
DISKS = 6
_ABOVE, _BELOW = SAFE.cut_bottom(1.8)
_BOARD = _ABOVE._replace(top=UNDER_TITLE.top + 2 * GAP).cut_bottom(1.6 * GAP)[0].narrowed(11.5)
_STEPS = _BELOW.cut_bottom(0.85)[0].columns(6, 1, 6, gap=2 * GAP)


class LastPuzzle:
    """The scene brings in `board`."""

    def __init__(self, scene: Chapter) -> None:
        self._scene = scene
        # Sized for one disk more, it leaves room beside the largest.
        self.board = scene.board(Position.tower(DISKS), UNDER_TITLE, 1, DISKS + 1)
        *self._tasks, _ = Transfer.tower(DISKS, A, C).nested()

    def find_the_first_move(self) -> None:
        scene, board, tasks = self._scene, self.board, self._tasks
        choices = VGroup(board.route(A, peg, scene.theme.warm, 0.36 * peg) for peg in (B, C))
        whole, smaller = (board.ghost(task.disks, task.target) for task in tasks[:2])
        route = board.route(A, tasks[-1].target, scene.theme.good, 0.6)
        titles = [plan_title(task, scene.palette, TITLE_STRIP) for task in tasks]
        posing = Appear(titles[0]), Create(whole), Create(choices)
        scene.ask("legend-answer.question", *posing, disks=scene.words.disks(DISKS))

        def deduce(index: int) -> tuple[Animation, ...]:
            """The task's first step becomes the task."""
            return (
                Appear(goals[index]),
                Change(board, partial(board.cast, tasks[index]), 0.2),
                # At once: in a fade, the new count would stand beside the old peg.
                Morph(titles[index - 1], titles[index], 0.01),
            )

        goals = list(map(self._goal, tasks))
        names = [scene.pegs[task.target] for task in tasks]
        facts = {"target": names[0], "spare": names[1], "first": names[-1]}
        with scene.beat("legend-answer.answer", largest=DISKS, next=DISKS - 1, **facts):
            scene.play(
                Vanish(choices), Appear(goals[0]), Change(board, partial(board.cast, tasks[0]))
            )
            scene.on("next", *deduce(1), Replace(whole, smaller))
            scene.until("on")
            # Changing pegs at this pace, the ghost would only blink.
            scene.play(*deduce(2), Vanish(smaller))
            for index in range(3, DISKS):
                scene.play(*deduce(index))
            scene.on("smallest", Create(route), self._trying(tasks[-1]))
            right = Sign(board, allowed=True).next_to(board.tip(tasks[-1].target), RIGHT)
            relit = Change(board, partial(board.cast, None), 0.3)
            scene.play(Appear(right, run_time=0.3), relit)
            scene.wait(0.4)

    def lay_out_the_rest(self) -> VGroup:
        """The three steps are played, over their ruler. Gives their names."""
        scene, tall, theme, task = self._scene, self.board, self._scene.theme, self._tasks[0]
        # With no names: each would stand over a step, and seem to be its goal.
        self.board = board = Board(tall.position, theme, _BOARD, None, DISKS - 1)
        names = [scene.palette.label(scene.words(key)) for key in STEP_KEYS]
        brackets = VGroup(Bracket(*step, theme.ink) for step in zip(_STEPS, names, strict=True))
        steps = task.steps()
        text = f"{' + '.join(str(step.cost) for step in steps)} = {scene.words.moves(task.cost)}"
        total = scene.label(text, color=theme.warm, size=HUGE, style="bold").inside(TITLE_STRIP)
        areas = _STEPS[0], _STEPS[1].narrowed(_STEPS[0].width / steps[0].cost), _STEPS[2]
        rulers = [
            Ruler(map(Transfer.as_move, step.split()), area, theme, DISKS)
            for step, area in zip(steps, areas, strict=True)
        ]
        for ruler in rulers:
            ruler.display(0)
        with scene.beat("legend-answer.farewell"):
            leaving = Vanish(scene.world_but(tall), run_time=0.2)
            laying = after(0.3, Appear(VGroup(brackets, *rulers), shift=ORIGIN, run_time=0.3))
            scene.play(leaving, after(0.1, Morph(tall, board, 0.5)), laying)
            scene.until("every", early=0.3)
            for step, ruler in zip(steps, rulers, strict=True):
                scene.play(CarryAlong(board, step, ruler, 1.2 if step.cost > 1 else 0.8))
            scene.play(Appear(total, run_time=0.3))
            scene.wait(0.7)
        return VGroup(names)

    def _trying(self, move: Transfer) -> Animation:
        """The disk's ghost makes the move, so that the tower stays whole."""
        color = self._scene.theme.disk_ink(move.disks[0])
        ghost = self.board.ghost(move.disks, move.target).set_color(color)
        number = self.board.disk(move.disks[0]).named["digits"].copy()
        point_at = shapes.along(self.board.flight(move, self.board.position))

        def fly(share: float) -> None:
            ghost.move_to(point_at(share))
            # Once it is clear of the disk's own.
            number.move_to(ghost).set_fill(color, fade(share, 0.15, 0.3))

        return Drive(fly, ghost, number, rate_func=smoothstep)

    def _goal(self, task: Transfer) -> Label:
        """Beside the task's largest disk, where it must go."""
        scene = self._scene
        text = f"→ {scene.pegs.short[task.target]}"
        label = scene.label(text, color=scene.theme.target, size=LARGE, style="bold")
        area = Area.of(self.board.disk(task.disks[-1]))
        return label.at(area.right + GAP / 5, area.y, START)
