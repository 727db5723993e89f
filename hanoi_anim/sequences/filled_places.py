"""Empty places for the fewest moves possible, which our method fills exactly."""

from manim import Animation, AnimationGroup

from hanoi_anim.mobjects.blocks import CarryAlong
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import GAP, LARGE, Area
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.ruler import step_rulers
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

_BRACKET, _STRIP, _WIDEST = 0.95, 1.45, 10.5


class FilledPlaces:
    def __init__(self, scene: Chapter, area: Area) -> None:
        self._scene, self._task = scene, Transfer.tower(scene.disks, Peg.A, Peg.C)
        above, strip = area.narrowed(_WIDEST).cut_bottom(_BRACKET)[0].cut_bottom(_STRIP)
        start, room = Position.tower(scene.disks), above.cut_bottom(GAP)[0]
        self.board = Board(start, scene.theme, room, None, scene.disks - 1)
        self._rulers = step_rulers(self._task.steps(), strip, scene.theme, scene.disks)
        needed = self._count("minimal.at_least", scene.theme.good)
        # No taller than the lowest bar, so that each move fills its place.
        _, low = strip.cut_bottom(strip.height / scene.disks)
        self._places = EmptyPlaces(self._task.cost, scene.disks, low, needed, scene.theme)

    def grow_from(self, tower: SmallTower, places: Parts) -> Animation:
        return AnimationGroup(
            Morph(places, self._places, 0.7), Morph(tower.as_a_board(), self.board, 0.7)
        )

    def fill(self, seconds: float) -> None:
        steps = zip(self._task.steps(), self._rulers, (0.38, 0.24, 0.38), strict=True)
        for step, ruler, share in steps:
            self._scene.play(CarryAlong(self.board, step, ruler, share * seconds, ahead=False))

    def count_them(self) -> Animation:
        needed = self._places.label
        made = self._count("minimal.exactly", self._scene.theme.warm).move_to(needed)
        return Replace(needed, made)

    def _count(self, key: str, color: str) -> Label:
        words = self._scene.words
        text = words(key, moves=words.moves(self._task.cost))
        return self._scene.label(text, color=color, size=LARGE)
