"""A copy of a table's row goes to its place in another."""

from manim import Scene, VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.motion import Glide, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.settings.theme import Theme

_FRAMING, _MARGIN = 0.14, 0.09


class CopyRow(Glide):
    """A card closes round the `original` and carries the copy, so that their bars never mix."""

    def __init__(self, copy: VMobject, original: Area, theme: Theme, run_time: float = 1) -> None:
        area = Area.of(copy)
        outline = shapes.box(area.inset(-min(_MARGIN, area.height / 4)), 0.1)
        self._card = Shape(outline, theme.card, theme.ink, 2.5, Layer.TAG)
        self._layers = {bars: bars.z_index for bars in shapes_in(copy)}
        copy.set_z_index(Layer.TAG_TEXT)
        super().__init__(VGroup(self._card, copy), original.centre, run_time)

    def _glide(self, progress: float) -> None:
        super()._glide(phase(progress, _FRAMING, 1 - _FRAMING))
        self._card.set_opacity(phase(min(progress, 1 - progress), 0, _FRAMING))

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(self._card)
        for bars, layer in self._layers.items():
            bars.z_index = layer
