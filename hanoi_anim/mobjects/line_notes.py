"""In the margin of a program, what its lines are for."""

from collections.abc import Mapping

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.layout import GAP, MEDIUM, SAFE, Area, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END
from hanoi_anim.programs.program import STEP_LINES
from hanoi_anim.wording.words import Wording


def in_the_margin(code: Code, palette: Palette) -> "LineNotes":
    """For a built-in program, whose lines are named by their purposes."""
    purposes = {str(name): line for line, name in enumerate(code.texts)}
    return LineNotes(code, purposes, SAFE._replace(right=code.area.left - GAP), palette, MEDIUM)


class LineNotes(VGroup):
    """`purposes` gives the line of each. `margin` lies to the left of the code."""

    def __init__(
        self, code: Code, purposes: Mapping[str, int], margin: Area, palette: Palette, size: float
    ) -> None:
        ends = [point(margin.right, y) for y in (code.area.top, code.area.bottom)]
        super().__init__(Shape(shapes.polyline(ends), stroke=palette.theme.wood))
        room = margin.width - GAP
        for line, text in _texts(purposes, palette.words).items():
            note = palette.label(text, color=palette.theme.warm, size=size, max_width=room)
            self.add(note.at(margin.right - GAP / 2, code.rows[line].y, END))


def _texts(purposes: Mapping[str, int], words: Wording) -> dict[int, str]:
    names = {"test": "recursion.base_case", "spare": "recap.third"}
    texts = {purposes[each]: words(key) for each, key in names.items() if each in purposes}
    steps = [purposes[step] for step in STEP_LINES]
    for line in steps:
        numbers = ", ".join(str(n) for n, at in enumerate(steps, 1) if at == line)
        texts[line] = words("recap.step", number=numbers)
    return texts
