"""What is written around the call tree: its heading, and the key to its cards."""

from collections.abc import Sequence

from manim import VGroup

from hanoi_anim.mobjects.call_node import DOT, Node, stack_lights, tint
from hanoi_anim.mobjects.call_stack import heading
from hanoi_anim.mobjects.layout import GAP, LARGE, MEDIUM, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Span


class TreeNotes(Parts):
    """In `strip`, after the `root` card."""

    def __init__(self, strip: Area, root: Area, palette: Palette) -> None:
        self._palette, self._after = palette, strip._replace(left=root.right + GAP)
        self.heading = heading("trace.tree_heading", self._after, palette)
        super().__init__(heading=self.heading)

    def explain_the_dots(self, count: Sequence[Span]) -> None:
        """In the far corner, with the count's name if there is room for it."""
        room = self._after._replace(left=Area.of(self.heading).right + 2 * GAP)
        for spans in (count, count[1:]):
            meaning = self._palette.label(*spans, size=MEDIUM, style="mono").inside(room, END)
            if meaning.advance < room.width:
                place = Area.around(room.right - meaning.advance - 0.7 * GAP, room.y, DOT, DOT)
                self.put(dot=VGroup(Node(place, None, None, self._palette).frame, meaning))
                return


def key_to_the_cards(area: Area, palette: Palette) -> Parts:
    """A line for each state of a call."""
    theme, key = palette.theme, Parts()
    waiting, running = stack_lights(2, theme)
    lights = {"running": running, "paused": waiting, "over": None}
    lines = Area.around(area.x, area.y, area.width - 2 * GAP, 3 * line_height(LARGE))
    for row, (name, light) in zip(lines.rows(1, 1, 1, gap=0), lights.items(), strict=True):
        sample, rest = row.columns(1, 3.5)
        text = palette.words(f"trace.{name}")
        label = palette.label(text, color=light or theme.muted, size=LARGE, max_width=rest.width)
        card = Panel(sample.inset(0, 0.1), theme, 0.08).light(bool(light), light)
        key.put({name: VGroup(tint(card, light, theme), label.inside(rest, START))})
    return key
