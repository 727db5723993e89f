"""How far a tall tower's solution has got, counted by the size of the tower that has moved."""

from typing import NamedTuple

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.doubling_ruler import CLOSED_UP, DoublingRuler
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, line_height
from hanoi_anim.mobjects.ledger import Ledger
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_LINE, _ROWS = line_height(LARGE), 4
_WIDE, _TALL = 1.25, 1.4
_COLUMN_SHARE, _LOW_RULER = 0.37, 1.5


class Places(NamedTuple):
    board: Area
    heading: Area
    counter: Area
    ruler: Area
    ledger: Area | None = None

    @classmethod
    def over_a_ruler(cls, area: Area, height: float) -> "Places":
        head, body = area.cut_top(_LINE)
        board, ruler = body.cut_bottom(height)
        heading, counter = head.columns(1.4, 1)
        return cls(board, heading, counter, ruler.cut_top(GAP / 2)[1])

    @classmethod
    def for_hops(cls, area: Area) -> "Places":
        """A block needs the frame's height to fly, so on a wide frame the counts stand aside."""
        places = cls.over_a_ruler(area, 0)
        if area.width >= _WIDE * area.height:
            board, counts = places.board.columns(1 - _COLUMN_SHARE, _COLUMN_SHARE, gap=2 * GAP)
            # The blank under the pegs' names may lie in the margin.
            board, counts = board.cut_bottom(-0.7 * GAP)[0], counts.cut_top(2 * GAP)[1]
        elif area.height >= _TALL * area.width:
            board, counts = places.board.rows(1 - _COLUMN_SHARE, _COLUMN_SHARE)
        else:
            return cls.over_a_ruler(area, _LOW_RULER)
        ledger, ruler = counts.rows(1, 1)
        return places._replace(board=board, ledger=ledger, ruler=ruler)


class DoublingProgress(Parts):
    """While the top disks of `tower` grow through these `sizes`."""

    def __init__(
        self, tower: Transfer, sizes: range, places: Places, palette: Palette, sums: bool = True
    ) -> None:
        self.heading = Heading(places.heading, palette, Rules.CLASSIC)
        self.counter = MoveCounter(tower.cost, palette.words, palette.theme, places.counter)
        self.counter.set_fill(palette.theme.ink)
        self.ruler = DoublingRuler(tower, sizes, places.ruler, palette, sums)
        super().__init__(heading=self.heading, counter=self.counter, ruler=self.ruler)
        self._ledger = places.ledger and Ledger(tower, _ROWS, places.ledger, palette)
        if self._ledger:
            self.put(ledger=self._ledger)
        self._described: Transfer | None = None
        self._count(0, 1)

    def follow(self, step: Transfer, played: int, share: float) -> None:
        """A move counts as it starts, and a hop's moves as it goes."""
        if step != self._described:
            self._described = step
            self.heading.describe(step)
        self._count(played + max(1, int(share * step.cost)), share)

    def _count(self, begun: int, share: float) -> None:
        self.counter.count(begun)
        self.ruler.display(begun, share)
        if self._ledger:
            arrived = phase(share, 0, CLOSED_UP) if begun.bit_count() == 1 else 1
            self._ledger.display(begun.bit_length(), arrived, begun & (begun + 1) == 0)
