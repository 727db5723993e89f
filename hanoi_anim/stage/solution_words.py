"""A solution's sentences, with its own numbers and pegs in them."""

from collections.abc import Sequence

from hanoi_anim.puzzle.model import other
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.introduction import FOLLOW, PACKS, SINGLES, is_played_singly, stages
from hanoi_anim.stage.timeline import READING_SPEED


class SolutionWords:
    """For `steps` that follow `skipped` moves."""

    def __init__(self, scene: FittedScene, steps: Sequence[Transfer], skipped: int = 0) -> None:
        self._scene, self._steps, self._skipped = scene, steps, skipped
        self._last = skipped + sum(step.cost_under(scene.options.rules) for step in steps)

    def sentence(self, key: str) -> str:
        scene, words, tower = self._scene, self._scene.words, self._tower_in(key)
        top, hop = (len(tower.disks), tower.cost_under(scene.options.rules)) if tower else (0, 0)
        facts = {
            "disks": words.disks(scene.disks),
            "largest": str(scene.disks),
            "second": str(scene.disks - 1),
            "target": scene.pegs[scene.options.target],
            "spare": self._out_of_the_way_of(scene.disks),
            "detour": self._out_of_the_way_of(scene.disks - 1),
            "hop": words.moves(hop),
            "top": str(top),
            "next": str(top + 1),
            "moves": words.moves(self._last),
        }
        return words(key, first=self._skipped + 1, last=self._last, **facts)

    def reading_time(self, key: str) -> float:
        return len(self.sentence(key)) / READING_SPEED

    def _out_of_the_way_of(self, disk: int) -> str:
        """The peg that its first move does not touch."""
        pegs = (other(step.source, step.target) for step in self._steps if disk in step.disks)
        return self._scene.pegs[next(pegs, self._scene.options.target)]

    def _tower_in(self, key: str) -> Transfer | None:
        """The one whose disks and moves this sentence counts."""
        rules = self._scene.options.rules
        skip = next((step for step in self._steps if len(step.disks) > 1), None)
        if not skip or key not in (SINGLES, FOLLOW, PACKS):
            return skip
        top, *later = stages(skip, rules)
        if key == SINGLES:
            return top
        stage = later[1] if key == PACKS and is_played_singly(later, rules) else later[0]
        # The smaller tower that follows the new disk.
        return stage.parts(rules)[2]
