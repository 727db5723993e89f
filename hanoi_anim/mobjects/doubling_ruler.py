"""The moves of the top disks, which close up whenever a larger disk comes to double them."""

from manim import VGroup, VMobject

from hanoi_anim.mobjects.layout import LARGE, Area, line_height, point
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import text_width
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.solver import Transfer

_LEVELS = 5
"""The bars of any smaller disks are too many to tell apart, and share the lowest."""
CLOSED_UP = 0.6
"""The share of a new disk's flight after which its bar has room."""


class DoublingRuler(Parts):
    """For the top disks of `tower`, in each of its `sizes`. With `sums`, brackets count them."""

    def __init__(
        self, tower: Transfer, sizes: range, area: Area, palette: Palette, sums: bool
    ) -> None:
        super().__init__()
        bars = area.cut_bottom(sums * (line_height(LARGE) + 0.25))[0]
        self._fewest, self._corner = sizes[0], point(bars.left, bars.bottom)
        self._rulers: dict[int, Ruler] = {}
        self._sums: dict[int, dict[VMobject, Look]] = {}
        for task in tower.nested():
            if (size := len(task.disks)) in sizes:
                moves = map(Transfer.as_move, task.split())
                self._rulers[size] = ruler = Ruler(
                    moves, bars, palette.theme, numbered=True, packed=max(1, size - _LEVELS + 1)
                )
                terms = _sum(task, ruler, palette) if sums else Parts()
                self._sums[size] = {shape: Look.of(shape) for shape in shapes_in(terms)}
                self.put({size: ruler, -size: terms})

    def display(self, begun: int, share: float) -> None:
        """So many moves are begun, and the step under way has come this far."""
        disks = max(self._fewest, begun.bit_length())
        is_new = disks > self._fewest and begun.bit_count() == 1
        arrived = phase(share, 0, CLOSED_UP) if is_new else 1
        for size, ruler in self._rulers.items():
            is_shown = size == disks
            ruler.redraw((begun - (arrived < 1)) * is_shown, ahead=is_shown and arrived == 1)
        if spread := 1 - arrived:
            taller = 1 + spread / (min(disks, _LEVELS) - 1)
            self._rulers[disks].stretch_from(self._corner, 1 + spread, taller)
        opacities = {disks - 1: 1 - phase(arrived, 0, 0.4), disks: phase(arrived, 0.6, 1)}
        for size, terms in self._sums.items():
            for shape, look in terms.items():
                look.faded(opacities.get(size, 0)).put_on(shape)


def _sum(task: Transfer, ruler: Ruler, palette: Palette) -> Parts:
    """Under the bars: the smaller tower's moves, one move, and the smaller tower's again."""
    (theme, words, _), half = palette, task.steps()[0].cost
    size = LARGE * min(1, 0.27 * ruler.area.width / text_width(words.number(half), LARGE, "bold"))
    before, after = (
        Bracket(
            ruler.span(range(first, first + half)).inset(0.03, 0),
            palette.label(words.number(half), color=color, size=size, style="bold"),
            color,
        )
        for first, color in ((0, theme.ink), (half + 1, theme.accent))
    )
    middle, y = ruler.area.x, before.label_y
    one = palette.label("1", color=theme.disk_ink(len(task.disks)), size=size, style="bold")
    one.at(middle, y)
    reach = (Area.of(after.label).left + Area.of(one).right) / 2 - middle
    signs = VGroup(palette.label("+", size=size).at(middle + side * reach, y) for side in (-1, 1))
    return Parts(before=before, one=one, after=after, signs=signs)
