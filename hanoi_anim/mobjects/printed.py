"""What a program prints."""

from collections.abc import Sequence

from hanoi_anim.mobjects.call_stack import HEADING_HEIGHT, heading
from hanoi_anim.mobjects.layout import BODY, GAP, MEDIUM, Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, blend
from hanoi_anim.mobjects.text import END, START, shortened, text_width
from hanoi_anim.settings.theme import DARK, Theme

_PITCH, _SHORT, _TALL = 0.35, 0.4, 2.6


class Printed(Parts):
    """The lines that the program has printed, as in a terminal. The oldest scroll away."""

    def __init__(self, lines: Sequence[str], area: Area, palette: Palette) -> None:
        theme = palette.theme
        widest = max((text_width(text, MEDIUM, "mono") for text in lines), default=0)
        head, body = area.cut_top(HEADING_HEIGHT)
        end = START
        if body.height < 2 * _PITCH:
            head, body = area.columns(1, 4, gap=0)
        elif area.height > _TALL and widest < _SHORT * area.width:
            # Beside its heading, it has room for all of three disks' moves.
            side, body = area.columns(1, 1.35, gap=GAP / 2)
            head, end = side.cut_top(HEADING_HEIGHT)[0], END
        inner = body.inset(GAP, max(0.07, 0.05 * body.height))
        cells = inner.rows(*[1] * max(1, int(inner.height / _PITCH)), gap=0)
        name = heading("trace.printed", head, palette).inside(head, end)
        super().__init__(frame=_screen(body, theme), heading=name)
        size = max(0.8 * BODY, MEDIUM * inner.width / max(widest, inner.width))
        gone = max(len(lines) - len(cells), 0)
        latest = list(enumerate(lines, 1))[gone:]
        for (number, text), cell in zip(latest, cells, strict=False):
            color = theme.warm if number == len(lines) else theme.muted
            shown = shortened(text, size - 0.1, inner.width, "mono")
            line = palette.label(shown, color=color, size=size, style="mono", max_width=inner.width)
            self.put({number: line.inside(cell, START)})


def _screen(area: Area, theme: Theme) -> Panel:
    """Sunk into the page, so that it is not taken for one more card of the stack."""
    depth = "#000000" if theme.name == DARK.name else "#FFFFFF"
    return Panel(area, theme).set_fill(blend(theme.background, depth, 0.5))
