"""A growing pack whose moves are not yet the solution's: it goes back, and is only counted."""

from manim import ORIGIN, Animation

from hanoi_anim.mobjects.growing_ruler import GrowingRuler
from hanoi_anim.mobjects.motion import Appear, Drive, Vanish
from hanoi_anim.mobjects.moves import Rewind
from hanoi_anim.mobjects.packed_board import PACK_LEVELS
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.growing_pack import GrowingPack
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.introduction import LAST_COUNT, REWIND, WARM_UP
from hanoi_anim.stage.remark import Remark

_GROWING_SHARE, _FADING = 0.7, 0.4


class WarmUp(GrowingPack):
    """Each tower is a puzzle of its own, with its own count. The other disks are grey."""

    def __init__(self, scene: FittedScene, run: SolutionRun) -> None:
        super().__init__(scene, run)
        self.shows |= {WARM_UP: self._play_the_top, REWIND: self._wind_back}

    def _turning_to(self, tower: Transfer, towers: SolvingBoard, seconds: float) -> Animation:
        towers.board.light_only(tower.disks)
        self._run.counter.out_of(tower.cost_under(self._rules))
        self._run.heading.name_the_goal(len(tower.disks), tower.target)
        return super()._turning_to(tower, towers, seconds)

    def _wind_back(self, remark: Remark) -> None:
        scene, view, (tower,) = self._scene, self._view, remark.steps
        packing = self._turning_to(tower, view.towers.repacked(len(tower.disks)), remark.rest)
        self._run.heading.count(tower)
        scene.play(packing, Vanish(self._run.counter, run_time=remark.rest))
        scene.play(Rewind(view.board, [tower], remark.seconds))

    def _grow(self, remark: Remark) -> None:
        """No move is made: disk after disk joins the pack where it stands."""
        scene, old = self._scene, self._ruler
        towers = [*self._towers[REWIND], *remark.steps]
        ruler = GrowingRuler(towers, old.bars, self._rules, self._strip, scene.palette)
        leaving = Vanish(old.bars.numbers, run_time=remark.rest)
        self._hand_over(ruler, leaving, *old.rewriting(ruler, remark.rest), keeping=ruler.bars)
        each = (remark.seconds - LAST_COUNT) / len(remark.steps)
        for tower in remark.steps:
            self._take_in(tower, ruler, _GROWING_SHARE * each)
            scene.wait((1 - _GROWING_SHARE) * each)
        scene.wait(LAST_COUNT)

    def _take_in(self, tower: Transfer, ruler: GrowingRuler, seconds: float) -> None:
        scene, heading, disks = self._scene, self._run.heading, len(tower.disks)
        # The whole tower keeps its height, or its pack would thin to hairlines.
        packed = self._view.towers.repacked(disks, scene.disks - disks + PACK_LEVELS)

        def name(share: float) -> None:
            """Halfway, as the pack's label and the row of counts change."""
            heading.count(tower if share >= 0.5 else tower.parts(self._rules)[0])

        naming = Drive(name, heading, run_time=seconds)
        scene.play(
            self._turning_to(tower, packed, seconds), ruler.taking_in(tower, seconds), naming
        )

    def _pull_back(self, remark: Remark) -> None:
        run = self._run
        run.counter.out_of(sum(step.cost_under(self._rules) for step in run.steps)).count(0)
        super()._pull_back(remark._replace(rest=remark.rest - _FADING))
        self._scene.play(Appear(run.counter, shift=ORIGIN, run_time=_FADING))
