"""The table's first rows, each beside a board that makes its moves as its ruler is laid."""

from collections.abc import Sequence
from functools import partial

from manim import Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.count_table import SUMS_HEIGHT, CountTable
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Vanish, after
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.growing_tower import CORNER, GrowingTower
from hanoi_anim.stage.chapter import Chapter

SHORT_ROWS = 2
"""Down to this row, there is room for a board beside each."""
_BOARDS, _TABLE = SAFE.inset(GAP, 0).cut_bottom(SUMS_HEIGHT + GAP / 2)[0].columns(6, 6.5)


class PlayedRows:
    """They wait with a question mark, and a band lights the one in play."""

    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules
        short = range(SHORT_ROWS + 1)
        rows.table = table = CountTable(
            0, SHORT_ROWS, _TABLE, scene.palette, self._rules, fewest_rows=SHORT_ROWS
        )
        table.put({("n", n): table.number(n) for n in short})
        rule = shapes.bracket(SAFE.left, SAFE.right, table.rows[0].top, 0)
        table.put(rule=Shape(rule, stroke=scene.theme.wood))
        self._towers = [self._tower(n) for n in short]
        self._unknown = Parts({n: self._to_find(n) for n in short[1:]})
        self._band = self._band_on(0)
        self.kept = VGroup()
        """The board that outlasts the short rows, if any."""
        left, heading = table.moves_x + 2 * GAP, Area.of(table.named["moves"])
        note = partial(scene.label, size=LARGE, max_width=SAFE.right - left)
        self._notes = VGroup(
            note(scene.words("table.meaning")).at(left, heading.y, START),
            note(scene.words("recursion.no_work")).at(left, table.y(0), START),
        )

    @property
    def beside_the_table(self) -> VGroup:
        boards = (tower.shown for tower in self._towers)
        return VGroup(self._band, self._unknown, self._notes, *boards)

    @property
    def heading(self) -> VGroup:
        """M(n), and what it means."""
        return VGroup(self._rows.table.named["moves"], self._notes[0])

    def turn_to(self, n: int, seconds: float) -> Animation:
        old, self._band = self._band, self._band_on(n)
        return Morph(old, self._band, seconds)

    def add_row(self, n: int, seconds: float, marks: Sequence[str] = ()) -> None:
        self._rows.add_row(n, seconds, marks, alongside=partial(self._play, n))

    def make_room(
        self, table: CountTable, seconds: float, keeps_a_board: bool = False
    ) -> Animation:
        """The rows move into `table`. The last board may stay, in a corner, one disk taller."""
        scene, last = self._scene, self._towers[-1]
        staying = [last.shown] if keeps_a_board else []
        steps = [
            # At once, or the notes would show again as the rows set off.
            self._rows.annotate(Parts(), 0.25 * seconds),
            Vanish(scene.world_but(self._rows.table, *staying), run_time=0.25 * seconds),
            after(0.2 * seconds, self._rows.pull_back(table, 0.8 * seconds)),
        ]
        if keeps_a_board:
            steps.append(last.add_disk(CORNER, seconds))
            self.kept.add(last.shown)
        return AnimationGroup(*steps)

    def _play(self, n: int, index: int, seconds: float) -> Animation:
        """A piece of the row. The last one makes way for the count."""
        playing = self._towers[min(n, SHORT_ROWS)].step(index, seconds)
        if n > SHORT_ROWS or index < len(pieces(n, self._rules)) - 1:
            return playing
        return AnimationGroup(playing, Vanish(self._unknown.named[n], run_time=0.2))

    def _to_find(self, n: int) -> VGroup:
        """Where the tower must go, and a question mark for its moves."""
        goal = self._towers[n].shown.board.ghost(range(1, n + 1), Peg.C)
        return VGroup(goal, self._rows.table.unknown(n))

    def _tower(self, n: int) -> GrowingTower:
        """The pegs are named once, under the last board."""
        row, is_last = self._rows.table.rows[n], n == SHORT_ROWS
        foot = row.bottom + GAP / 4
        area = _BOARDS._replace(bottom=foot, top=row.top - GAP / 2)
        if is_last:
            under = line_height(LARGE) + area.height - OpenWays.room_in(area, self._rules).height
            area = area._replace(bottom=foot - under)
        return GrowingTower(self._scene, area, n, is_named=is_last)

    def _band_on(self, n: int) -> Panel:
        row = self._rows.table.rows[n]
        bottom = SAFE.bottom if n == SHORT_ROWS else row.bottom - GAP / 2
        return Panel(Area(SAFE.left, SAFE.right, bottom, row.top - GAP / 2), self._scene.theme)
