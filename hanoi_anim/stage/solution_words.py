"""A solution's sentences, with its own numbers and pegs in them."""

from collections.abc import Sequence

from hanoi_anim.puzzle.model import other
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.build_up import DOWN, SINGLES
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.timeline import READING_SPEED

_PEGS = {"target", "spare", "detour", "goal"}


class SolutionWords:
    """For `steps` that follow `skipped` moves."""

    def __init__(self, scene: FittedScene, steps: Sequence[Transfer], skipped: int = 0) -> None:
        self._scene, self._steps, self._skipped = scene, steps, skipped
        self._last = skipped + sum(step.cost_under(scene.options.rules) for step in steps)

    def sentence(self, key: str, towers: Sequence[Transfer] = ()) -> str:
        """In a build-up, it speaks of some `towers`, from the smallest."""
        scene, words, rules = self._scene, self._scene.words, self._scene.options.rules
        skip = next((step for step in self._steps if len(step.disks) > 1), None)
        top, hop = (len(skip.disks), skip.cost_under(rules)) if skip else (0, 0)
        facts = {
            "disks": words.disks(scene.disks),
            "largest": str(scene.disks),
            "second": str(scene.disks - 1),
            "target": scene.pegs[scene.options.target],
            "spare": self._out_of_the_way_of(scene.disks),
            "detour": self._out_of_the_way_of(scene.disks - 1),
            "hop": words.moves(hop),
            "top": str(top),
            "moves": words.moves(self._last),
        }
        if towers:
            facts |= self._facts_of(key, towers)
        for name in facts.keys() & _PEGS:
            facts[name] = scene.palette.unmistakable(facts[name], key)
        return words(key, first=self._skipped + 1, last=self._last, **facts)

    def reading_time(self, key: str, towers: Sequence[Transfer] = ()) -> float:
        return len(self.sentence(key, towers)) / READING_SPEED

    def _out_of_the_way_of(self, disk: int) -> str:
        """The peg that its first move does not touch."""
        pegs = (other(step.source, step.target) for step in self._steps if disk in step.disks)
        return self._scene.pegs[next(pegs, self._scene.options.target)]

    def _facts_of(self, key: str, towers: Sequence[Transfer]) -> dict[str, str]:
        """Of the one that it ends on."""
        scene, rules = self._scene, self._scene.options.rules
        tower = towers[0] if key == DOWN else towers[-1]
        first, _, following, *_ = tower.parts(rules)
        return {
            **dict.fromkeys(("top", "next"), str(len(tower.disks))),
            "others": str(len(first.disks)),
            "goal": scene.pegs[tower.target],
            "spare": scene.pegs[first.target],
            "hop": scene.words.moves((tower if key == SINGLES else following).cost_under(rules)),
        }
