"""Empty places for the fewest moves possible, which our method fills exactly."""

import math
from itertools import accumulate

from manim import Animation, AnimationGroup

from hanoi_anim.mobjects.blocks import Block, CarryBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import GAP, LARGE, Area
from hanoi_anim.mobjects.morph import Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, after
from hanoi_anim.mobjects.ruler import Ruler, closed_up
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, moves
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import MOVES_TO_A_SENTENCE

_BRACKET, _STRIP, _WIDEST = 0.95, 1.3, 10.5
_SECONDS, _QUICKEST = 3.6, 0.35


class FilledPlaces:
    def __init__(self, scene: Chapter, area: Area) -> None:
        self._scene, self._task = scene, Transfer.tower(scene.disks, Peg.A, Peg.C)
        above, strip = area.narrowed(_WIDEST).cut_bottom(_BRACKET)[0].cut_bottom(_STRIP)
        strip = closed_up(strip, self._task.cost)
        # Move by move, where one sentence has the time.
        is_short = self._task.cost <= MOVES_TO_A_SENTENCE
        self._run = list(self._task.split() if is_short else self._task.steps())
        self._lift = len(self._run[0].disks)
        start, room = Position.tower(scene.disks), above.cut_bottom(0.8 * GAP)[0]
        # A block in flight leaves no room for the names.
        self.board = Board(start, scene.theme, room, scene.pegs if is_short else None, self._lift)
        self._ruler = Ruler(moves(scene.disks), strip, scene.theme, numbered=True)
        needed = self._count("minimal.at_least", scene.theme.good)
        # No taller than the lowest bar, so that each move fills its place.
        _, low = strip.cut_bottom(strip.height / scene.disks)
        self._places = EmptyPlaces(self._task.cost, scene.disks, low, needed, scene.theme)

    def come_from(self, bars: Area) -> Animation:
        places = Arrive(self._places, bars, 0.7, (0, 0.3))
        return AnimationGroup(places, after(0.3, Appear(self.board, run_time=0.4)))

    def fill(self) -> None:
        ruler, run = self._ruler, self._run
        made = list(accumulate((step.cost for step in run), initial=0))

        def count(index: int, share: float) -> None:
            ruler.display(made[index] + max(1, math.ceil(share * run[index].cost)), ahead=False)

        block = Block(self.board, self._lift if self._lift > 1 else 0)
        seconds = max(_SECONDS, _QUICKEST * len(run))
        self._scene.play(CarryBlock(self.board, block, run, seconds, count, [ruler], release=True))

    def count_them(self) -> Animation:
        needed = self._places.label
        made = self._count("minimal.exactly", self._scene.theme.warm).move_to(needed)
        return Replace(needed, made)

    def _count(self, key: str, color: str) -> Label:
        words = self._scene.words
        text = words(key, moves=words.moves(self._task.cost))
        return self._scene.label(text, color=color, size=LARGE)
