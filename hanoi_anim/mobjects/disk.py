"""One disk, with its number if it is thick enough to carry one."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Self

from manim import VMobject
from manim.typing import Point3D

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, PX, Area, Layer
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import Label
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.settings.theme import DISK_INK, Theme, disk_color

_THINNEST_NUMBERED, _ROOMY, _NAMED_EDGE = 0.255, 0.3, 5


class Disk(Parts):
    anchor = "body"

    def __init__(self, number: int, width: float, thickness: float) -> None:
        super().__init__()
        self.number = number
        self.body = self._draw(Area.around(0, 0, width, thickness * 0.95))
        # Ranked within the layer, so that no animation can shuffle them.
        for rank, part in enumerate(self):
            part.set_z_index(Layer.SHAPE + rank / 10)
        self._centred = [(part, part.points.copy()) for part in self.family_members_with_points()]

    def carry(self, label: VMobject) -> None:
        """From its next `place`. The label is drawn as for a disk centred on the origin."""
        self.put(label=label)
        self._centred += [(part, part.points.copy()) for part in label.family_members_with_points()]

    def place(self, centre: Point3D, scale: float) -> None:
        # From the pristine points, so that a frame never depends on those drawn before it.
        for part, points in self._centred:
            part.points = points * scale + centre

    def light(self, theme: Theme, lit: bool) -> Self:
        """In its own colour, or grey while it takes no part."""
        colors = _colors(disk_color(self.number), theme, lit)
        for name in colors.keys() & self.named.keys():
            self.named[name].set_fill(colors[name])
        self.body.set_stroke(colors["edge"])
        return self

    @contextmanager
    def outlined(self, color: str) -> Iterator[None]:
        """It stands out while a sentence names it."""
        before = Look.of(self.body)
        self.body.set_stroke(color, _NAMED_EDGE)
        yield
        before._replace(points=self.body.points).put_on(self.body)

    def rename(self, name: str) -> None:
        """In place of its number, where it now stands."""
        if isinstance(digits := self.named.get("digits"), Label):
            label = Label(
                name, color=digits[0].get_fill_color().to_hex(), size=digits.size, style="bold"
            )
            self.put(digits=label.move_to(digits).set_z_index(digits.z_index))

    def _draw(self, area: Area) -> Shape:
        thickness, ink = area.height, DISK_INK
        is_numbered = thickness >= 0.95 * _THINNEST_NUMBERED
        # On a thin disk, the shadow and the gloss make way for the number.
        is_tight = is_numbered and thickness < _ROOMY
        shadow, gleam = (0.11, 0.04) if is_tight else (0.15, 0.08)
        face = area.inset(0.008)._replace(bottom=area.bottom + shadow * thickness)
        gloss = Area.around(
            0, (0.48 - 1.5 * gleam) * thickness, area.width - 0.8 * thickness, gleam * thickness
        )
        body = Shape(shapes.box(area, 0.36 * thickness), ink, ink, width=min(1.6, 5 * thickness))
        self.put(body=body, face=Shape(shapes.box(face, 0.35 * thickness), ink))
        if thickness > 0.15:
            self.put(gloss=Shape(shapes.box(gloss), ink))
        if is_numbered:
            size = max(BODY, 0.62 * thickness / PX)
            digits = Label(str(self.number), color=ink, size=size, style="bold")
            self.put(digits=digits.at(0, 0.02 * thickness))
        return body


def naming_disk(number: int, most: int, area: Area, thickness: float, theme: Theme) -> Disk:
    """A small one that names a row, a digit or a move. Disk `most` is as wide as the area."""
    disk = Disk(number, area.width * (0.55 + 0.45 * number / most), thickness).light(theme, True)
    disk.place(area.centre, 1)
    return disk


@cache
def _colors(color: str, theme: Theme, lit: bool) -> dict[str, str]:
    face = color if lit else blend(theme.panel, theme.wood, 0.18)
    return {
        "face": face,
        "body": blend(face, "#000000", 0.24 if lit else 0.12),
        "edge": blend(face, "#000000", 0.55) if lit else theme.wood,
        "gloss": blend(face, "#FFFFFF", 0.55 if lit else 0.1),
        "digits": DISK_INK if lit else theme.muted,
    }
