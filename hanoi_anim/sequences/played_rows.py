"""The table's first rows, each played on a board as its ruler is laid."""

from collections.abc import Sequence
from functools import partial

from manim import Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects.layout import GAP, HUGE, SAFE, Area, line_height
from hanoi_anim.mobjects.morph import Replace
from hanoi_anim.mobjects.motion import after
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.growing_tower import BESIDE, CORNER, UNDER, GrowingTower
from hanoi_anim.stage.chapter import Chapter

SHORT_ROWS = 2
"""Down to this row, the table leaves room for a large board."""
_ROWS, _RIGHT = SAFE.cut_bottom(UNDER.height)[0].columns(1, 1)


class PlayedRows:
    """A tally counts the moves of each short row."""

    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules
        # Under other rules, the first rows are tall, and the board has arrows under it.
        self._area = UNDER if self._rules is Rules.CLASSIC else BESIDE
        room = _RIGHT._replace(bottom=self._area.top + GAP)
        self._lines = room.inset(0, max(0, room.height / 2 - line_height(HUGE))).rows(1, 1, gap=0)
        self._tower = GrowingTower(scene, self._area)
        self._disks = self._line(0, scene.words.disks(0), scene.theme.ink)
        self._moves = self._line(1, scene.words("recursion.no_work"), scene.theme.good)

    @property
    def shown(self) -> VGroup:
        return VGroup(self._tower.shown, self._disks, self._moves)

    def view(self, n: int) -> Area:
        """For the camera, while this row is added."""
        return self._rows.close_on(n, _ROWS)

    def add_disk(self, n: int, seconds: float) -> Animation:
        scene, old, is_short = self._scene, VGroup(self._disks, self._moves), n <= SHORT_ROWS
        self._disks = self._line(0, scene.words.disks(n), scene.theme.ink) if is_short else VGroup()
        self._moves = VGroup()
        growing = self._tower.add_disk(self._area if is_short else CORNER, seconds)
        return AnimationGroup(
            growing, after(0.4 * seconds, Replace(old, self._disks, 0.6 * seconds))
        )

    def add_row(self, n: int, seconds: float, marks: Sequence[str] = ()) -> None:
        self._rows.add_row(n, seconds, marks, alongside=partial(self._play, n))

    def _play(self, n: int, index: int, seconds: float) -> Animation:
        """A piece of the row, counted as it is played."""
        scene, playing = self._scene, self._tower.step(index, seconds)
        moves = pieces(n, self._rules)[index].moves
        if n > SHORT_ROWS or not moves:
            return playing
        old, self._moves = (
            self._moves,
            self._line(1, scene.words.moves(moves.stop), scene.theme.warm),
        )
        return AnimationGroup(playing, after(0.3 * seconds, Replace(old, self._moves, 0.2)))

    def _line(self, index: int, text: str, color: str) -> VGroup:
        area = self._lines[index]
        label = self._scene.label(text, color=color, size=HUGE, max_width=area.width)
        return self._scene.overlay(VGroup(label.inside(area)))
