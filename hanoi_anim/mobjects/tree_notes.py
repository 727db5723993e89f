"""What is written on either side of the call tree's first card: its key and its heading."""

from collections.abc import Sequence

from manim import VGroup

from hanoi_anim.mobjects.call_node import DOT, Node, stack_lights
from hanoi_anim.mobjects.call_stack import heading
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Span


class TreeNotes(Parts):
    """In `strip`, on either side of the `root` card."""

    def __init__(self, strip: Area, root: Area, palette: Palette) -> None:
        self._palette, self._after = palette, strip._replace(left=root.right + GAP)
        self.key = self._lights(strip._replace(right=root.left - GAP))
        self.heading = heading("trace.tree_heading", self._after, palette)
        super().__init__(key=self.key, heading=self.heading)

    def explain_the_dots(self, count: Sequence[Span]) -> None:
        """In the far corner, with the count's name if there is room for it."""
        room = self._after._replace(left=Area.of(self.heading).right + 2 * GAP)
        for spans in (count, count[1:]):
            meaning = self._palette.label(*spans, size=MEDIUM, style="mono").inside(room, END)
            if meaning.advance < room.width:
                place = Area.around(room.right - meaning.advance - 0.7 * GAP, room.y, DOT, DOT)
                self.key.put(dot=VGroup(Node(place, None, None, self._palette).frame, meaning))
                return

    def _lights(self, strip: Area) -> Parts:
        (theme, words, _), key, room = self._palette, Parts(), strip.width / 2 - 3 * GAP
        for name, color in zip(("paused", "running"), stack_lights(2, theme), strict=True):
            text = self._palette.label(
                words(f"trace.{name}"), color=color, size=MEDIUM, max_width=room
            )
            sample = Area.around(strip.left + GAP / 2, strip.y, GAP, GAP)
            text.at(sample.right + GAP / 2, strip.y, START)
            key.put({name: VGroup(Panel(sample, theme, 0.05).light(True, color), text)})
            strip = strip._replace(left=Area.of(text).right + 1.5 * GAP)
        return key
