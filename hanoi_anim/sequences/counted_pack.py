"""A pack with too many doublings ahead to play them: they are counted, then skipped at once."""

from hanoi_anim.mobjects.growing_ruler import GrowingRuler
from hanoi_anim.mobjects.motion import Drive, Vanish
from hanoi_anim.mobjects.packed_board import PACK_LEVELS
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.growing_pack import GrowingPack
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.introduction import LAST_COUNT, ONWARD, PACKS
from hanoi_anim.stage.remark import Remark

_GROWING_SHARE = 0.7


class CountedPack(GrowingPack):
    def __init__(self, scene: FittedScene, run: SolutionRun) -> None:
        super().__init__(scene, run)
        self.shows[ONWARD] = self._skip_the_rest

    def _grow(self, remark: Remark) -> None:
        """No move is made. The disks that are not yet counted are grey."""
        scene, old, (played,) = self._scene, self._ruler, self._towers[PACKS]
        towers = [played, *remark.steps]
        ruler = GrowingRuler(towers, old.bars, self._rules, self._strip, scene.palette)
        self._run.heading.count(played)
        self._hand_over(
            ruler,
            Vanish(old.bars.numbers, run_time=remark.rest),
            self._view.lighting(len(played.disks), remark.rest),
            *old.rewriting(ruler, remark.rest),
            keeping=ruler.bars,
        )
        each = (remark.seconds - LAST_COUNT) / len(remark.steps)
        for tower in remark.steps:
            self._take_in(tower, ruler, _GROWING_SHARE * each)
            scene.wait((1 - _GROWING_SHARE) * each)
        scene.wait(LAST_COUNT)

    def _take_in(self, tower: Transfer, ruler: GrowingRuler, seconds: float) -> None:
        heading = self._run.heading

        def name(share: float) -> None:
            """Halfway, as the row of counts does."""
            heading.count(tower if share >= 0.5 else tower.parts(self._rules)[0])

        self._scene.play(
            self._view.lighting(len(tower.disks), seconds),
            ruler.taking_in(tower, seconds),
            Drive(name, heading, run_time=seconds),
        )

    def _skip_the_rest(self, remark: Remark) -> None:
        scene, view, (tower,) = self._scene, self._view, remark.steps
        packed = len(tower.disks)
        # Sized for its few levels, or so large a pack would be hairlines.
        towers = view.towers.repacked(packed, scene.disks - packed + PACK_LEVELS)
        scene.play(view.turning_into(towers, remark.rest))
        self._run.play_the_rest_of(tower, remark.seconds, self._ruler)
