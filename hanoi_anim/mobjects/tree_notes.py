"""What is written on either side of the call tree's first card: its key and its heading."""

from manim import VGroup

from hanoi_anim.mobjects.call_node import DOT, Node, stack_lights
from hanoi_anim.mobjects.call_stack import heading
from hanoi_anim.mobjects.layout import GAP, MEDIUM, SAFE, Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Label


class TreeNotes(Parts):
    """From `left` on, level with the `root` card. A note that finds no room is left out.

    Each is named by its place, so that it fades from one to another and does not cross the card.
    """

    def __init__(self, left: float, root: Area, palette: Palette) -> None:
        self._root, self._palette = root, palette
        self.key = self._lights(root._replace(left=left, right=root.left - GAP))
        self.heading = self._heading()
        super().__init__(key=self.key, heading=self.heading)

    def explain_the_dots(self, meaning: Label) -> None:
        """After the lights, or else in the far corner."""
        width, y = GAP + meaning.advance, self._root.y
        taken = [self._root, *map(Area.of, self.heading)]
        places = {"near": Area.of(self.key).right + 1.5 * GAP, "far": SAFE.right - width}
        for name, left in places.items():
            if all(left + width + GAP < each.left or each.right + GAP < left for each in taken):
                dot = Node(Area.around(left + DOT / 2, y, DOT, DOT), None, None, self._palette)
                self.key.put({name: VGroup(dot.frame, meaning.at(left + GAP, y, START))})
                return

    def _heading(self) -> Parts:
        name, root = heading("trace.tree_heading", SAFE, self._palette), self._root
        if root.right + GAP + name.advance < SAFE.right:
            return Parts(after=name.at(root.right + GAP, root.y, START))
        if Area.of(self.key).right + name.advance + 4 * GAP < root.left:
            return Parts(before=name.at(root.left - 2 * GAP, root.y, END))
        return Parts()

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
