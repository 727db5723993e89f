"""A puzzle for the viewer: its first move is reasoned out, and it is solved size after size."""

from manim import Animation, Create, VGroup

from hanoi_anim.mobjects.layout import FRAME, GAP, HUGE, LARGE, SAFE, TITLE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Pulse, Vanish, after
from hanoi_anim.mobjects.moves import CarryAlong, PlayMoves
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.text import START, Label, Readout
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.wording.steps import STEP_KEYS

A, B, C = Peg
DISKS, _SECONDS = 6, 0.55
_ABOVE, _BELOW = SAFE.cut_bottom(2)
_BOARD = _ABOVE._replace(top=FRAME.top - 0.6 * GAP)
_STEPS = _BELOW.cut_bottom(0.85)[0].columns(6, 1, 6, gap=2 * GAP)
# The blocks all fly between the other two pegs.
_SIZE, _COUNT = SAFE.cut_top(2 * line_height(TITLE))[0].columns(1, 1.8)[0].rows(1, 1, gap=0)


class LastPuzzle:
    """The scene brings in `board`."""

    def __init__(self, scene: Chapter) -> None:
        self._scene = scene
        # Sized for one disk more, it leaves room beside the largest.
        self.board = scene.board(Position.tower(DISKS), SAFE, 2, DISKS + 1)
        *self._tasks, _ = Transfer.tower(DISKS, A, C).nested()

    def find_the_first_move(self) -> None:
        scene, board, tasks = self._scene, self.board, self._tasks
        choices = VGroup(board.route(A, peg, scene.theme.warm, 0.55 * peg) for peg in (B, C))
        ghosts = [board.ghost(task.disks, task.target) for task in tasks]
        disks = scene.words.disks(DISKS)
        scene.ask("legend-answer.question", Create(ghosts[0]), Create(choices), disks=disks)

        def deduce(index: int) -> tuple[Animation, ...]:
            disk = Pulse(board.disk(DISKS - index), 1.1, 0.6)
            return Appear(goals[index]), Appear(ghosts[index]), Vanish(ghosts[index - 1]), disk

        def follow(*_: float) -> None:
            self._beside(goals[-1], 1)

        goals = list(map(self._goal, tasks))
        names = [scene.pegs[task.target] for task in tasks]
        facts = {"target": names[0], "spare": names[1], "first": names[-1]}
        with scene.beat("legend-answer.answer", largest=DISKS, next=DISKS - 1, **facts):
            scene.play(Vanish(choices), Appear(goals[0]), Pulse(board.disk(DISKS), 1.1))
            scene.on("next", *deduce(1))
            scene.until("on")
            for index in range(2, DISKS):
                scene.play(*deduce(index))
            move = PlayMoves(board, [tasks[-1]], 1, watch=follow, also=[goals[-1]])
            scene.on("smallest", move, after(0.8, Vanish(ghosts[-1], run_time=0.2)))

    def solve_size_after_size(self) -> VGroup:
        """All that is played so far becomes step 1 of the next size. Gives the steps' names."""
        scene, tall, ink = self._scene, self.board, self._scene.theme.ink
        self.board = scene.board(tall.position, _BOARD, DISKS - 1)
        for disk in range(2, DISKS + 1):
            self.board.disk(disk).light(scene.theme, False)
        names = [scene.palette.label(scene.words(key)) for key in STEP_KEYS]
        steps = VGroup(Bracket(area, name, ink) for area, name in zip(_STEPS, names, strict=True))
        self._names = VGroup(names)
        self._size = Readout(_SIZE.x, _SIZE.y, color=ink, size=TITLE)
        self._count = Readout(_COUNT.x, _COUNT.y, color=scene.theme.warm, size=HUGE, style="bold")
        played = VGroup(self._ruler(self._tasks[-1], _STEPS[0]))
        with scene.beat("legend-answer.farewell"):
            scene.play(
                Vanish(scene.world_but(tall), run_time=0.2),
                Morph(tall, self.board, 0.5),
                after(0.3, Appear(VGroup(steps, played), run_time=0.3)),
            )
            for task in reversed(self._tasks[:-1]):
                played = self._finish(task, played)
            self._light(None)
            scene.wait(0.7)
        return self._names

    def _finish(self, task: Transfer, played: VGroup) -> VGroup:
        """Plays its steps 2 and 3, as the bars so far shrink into step 1. Gives all its bars."""
        scene, board, (clear, largest, rebuild) = self._scene, self.board, task.steps()
        parts = [step for step in clear.steps() if step.disks]
        cells = _STEPS[0].columns(*(step.cost for step in parts), gap=0)
        cleared = self._ruler(clear, _STEPS[0])
        shrinking = Morph(played, shrunk := VGroup(map(self._ruler, parts, cells)), _SECONDS)
        bar = self._ruler(largest, _STEPS[1].narrowed(_STEPS[2].width / rebuild.cost))
        copy = self._ruler(rebuild, _STEPS[2])
        scene.add(self._size.display(scene.words.disks(len(task.disks))))
        scene.add(self._count.display(scene.words.moves(task.cost)))
        rising = after(_SECONDS / 2, Appear(bar, run_time=_SECONDS / 2))
        board.disk(largest.disks[0]).light(scene.theme, True)
        self._light(1)
        scene.play(shrinking, PlayMoves(board, [largest], _SECONDS), rising)
        scene.remove(shrunk).add(cleared)
        self._light(2)
        scene.play(CarryAlong(board, rebuild, copy, 1.2 * _SECONDS, ahead=False))
        return VGroup(cleared, bar, copy)

    def _light(self, step: int | None) -> None:
        """At once: a step is over too soon for a fade."""
        theme = self._scene.theme
        for index, name in enumerate(self._names):
            name.set_fill(theme.warm if index == step else theme.ink)

    def _ruler(self, task: Transfer, area: Area) -> Ruler:
        return Ruler(map(Transfer.as_move, task.split()), area, self._scene.theme, DISKS)

    def _goal(self, task: Transfer) -> Label:
        """Beside the task's largest disk, where it must go."""
        scene = self._scene
        text = f"→ {scene.pegs.short[task.target]}"
        label = scene.label(text, color=scene.theme.target, size=LARGE, style="bold")
        return self._beside(label, task.disks[-1])

    def _beside(self, label: Label, disk: int) -> Label:
        area = Area.of(self.board.disk(disk))
        return label.at(area.right + GAP / 5, area.y, START)
