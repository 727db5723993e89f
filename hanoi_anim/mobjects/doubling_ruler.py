"""The moves made so far, which close up whenever a larger disk comes to double them."""

from manim import VGroup

from hanoi_anim.mobjects.layout import Area, point
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import Theme

_CLOSED_UP = 0.6
"""The share of a new disk's flight after which its bar has room."""


class DoublingRuler(VGroup):
    """For the moves of `tower`. At first, those of its `fewest` smallest disks fill the area."""

    def __init__(self, tower: Transfer, fewest: int, area: Area, theme: Theme) -> None:
        self._fewest, self._corner = fewest, point(area.left, area.bottom)
        # On a low strip, wide bars would look like disks.
        fill = min(0.48, 0.7 * area.height)
        self._rulers = {
            len(task.disks): Ruler(
                map(Transfer.as_move, task.split()),
                area,
                theme,
                numbered=len(task.disks) == fewest,
                fill=fill,
            )
            for task in tower.nested()
            if len(task.disks) >= fewest
        }
        super().__init__(*self._rulers.values())
        self.display(0, 0)

    def display(self, begun: int, share: float) -> None:
        """So many moves are begun, and the step under way has come this far."""
        disks = max(self._fewest, begun.bit_length())
        is_new = disks > self._fewest and begun.bit_count() == 1
        spread = 1 - phase(share, 0, _CLOSED_UP) if is_new else 0
        for size, ruler in self._rulers.items():
            ruler.display(begun - bool(spread) if size == disks else 0, ahead=False)
        if spread:
            self._rulers[disks].stretch_from(self._corner, 1 + spread, 1 + spread / (disks - 1))
