"""Inside a step's panel, its own three steps, which light in turn as the board plays them."""

from bisect import bisect
from itertools import accumulate

from manim import VGroup

from hanoi_anim.mobjects.disk import naming_tower
from hanoi_anim.mobjects.layout import BODY, GAP, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.puzzle.solver import Transfer

_THICKEST = 0.4


class InnerSteps(VGroup):
    def __init__(self, task: Transfer, area: Area, palette: Palette) -> None:
        steps, places = task.steps(), area.columns(1, 1, 1, gap=0.1)
        self._ends = list(accumulate(step.cost for step in steps))
        self._frames = [Panel(each, palette.theme).set_z_index(Layer.HIGHLIGHT) for each in places]
        super().__init__(*self._frames)
        for index, (step, place) in enumerate(zip(steps, places, strict=True)):
            head, room, foot = place.inset(GAP / 4).rows(1, 1.9, 1, gap=0)
            name = palette.words("recap.step", number=index + 1)
            # In ink: its pegs have other roles than on the board.
            route = "".join(span.text for span in palette.route(step))
            width = room.width * (0.3 + 0.65 * step.disks[-1] / task.disks[-1])
            self.add(
                palette.label(name, color=palette.theme.warm, size=BODY).inside(head),
                naming_tower(step.disks, room.narrowed(width), _THICKEST, palette.theme),
                palette.label(route, size=BODY, max_width=foot.width).inside(foot),
            )
        self.follow(0)

    def follow(self, move: int, _: float = 0) -> None:
        """Lights the step that holds this move of the task."""
        for index, frame in enumerate(self._frames):
            frame.light(index == bisect(self._ends, move))
