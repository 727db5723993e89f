"""How a ruler's bars are coloured, which depends on their width."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.settings.theme import Theme, contrast, disk_color, readable

OUTLINED, _BROAD = 0.1, 0.17
DIMMED, _TO_COME, _GREYED = 0.7, 0.68, 0.2
_LEAST_CHANGE, _PALEST = 1.3, 0.85


def bar_color(disk: int, width: float, theme: Theme) -> str:
    """With no outline, a bar must stand out by itself."""
    color = disk_color(disk)
    return color if width > OUTLINED else readable(color, theme.background, 3)


def bar_shapes(disk: int, width: float, theme: Theme) -> tuple[Shape, Shape]:
    """Played, and to come. That is a tint in an outline, unless the outline would fill it."""
    color, line = bar_color(disk, width, theme), 1.2 * (width > OUTLINED)
    lit = Shape(shapes.NOTHING, color, blend(disk_color(disk), "#000000", 0.55), line)
    tint = blend(color, theme.background, _TO_COME)
    if line:
        # A pale bar, such as yellow on white, would look played.
        if contrast(color, tint) < _LEAST_CHANGE:
            tint = blend(color, theme.card, _PALEST)
        line *= 1.8 if width > _BROAD else 1
        return lit, Shape(shapes.NOTHING, tint, readable(color, theme.panel, 3), line)
    greyed = blend(tint, blend(theme.ink, theme.panel, DIMMED), _GREYED)
    return lit, Shape(shapes.NOTHING, readable(greyed, theme.panel, 3))
