"""Drawn frames to GIF images: only the pixels that changed, each image with its own palette.

Pillow's and FFmpeg's GIF writers need the whole film before they write, in memory or read twice.
"""

import struct
from functools import reduce

import numpy as np
import numpy.typing as npt
from PIL import Image, ImageColor

from hanoi_anim.render.damage import Pixels, Rect, whole
from hanoi_anim.render.packets import CLEAR_INDEX, Packet

Colors = npt.NDArray[np.uint32]

# A smaller palette compresses better. The first that keeps this mean squared error is taken.
_PALETTE_BITS, _TOLERANCE = (4, 5, 6, 7, 8), 12.0
# A colour that fills a run of this many pixels in a row and the row below is flat, not an edge.
_FLAT_RUN = 4
_MOST_FLAT, _FAINTEST = 200, 64


class GifEncoder:
    def __init__(self) -> None:
        self._shown: Colors | None = None

    def prime(self, pixels: Pixels) -> None:
        """Takes the frame before the first, which another worker encodes."""
        self._shown = _packed(pixels).copy()

    def encode(self, pixels: Pixels, damage: list[Rect], opens_clip: bool) -> list[Packet]:
        """One packet: an image block, or nothing if the picture holds."""
        colors = _packed(pixels)
        if opens_clip or self._shown is None:
            self.prime(pixels)
            return [Packet(_image(whole(pixels), colors, np.ones(colors.shape, bool)), True)]
        changes = [rect for area in damage if (rect := _changes(colors, self._shown, area))]
        if not changes:
            return [Packet(b"", False)]
        rect = reduce(Rect.union, changes)
        changed = colors[rect.slices] != self._shown[rect.slices]
        self._shown[rect.slices] = colors[rect.slices]
        return [Packet(_image(rect, colors[rect.slices], changed), False)]

    def end_segment(self) -> list[Packet]:
        return []


class ClearGifEncoder(GifEncoder):
    """For a transparent background. A GIF cannot clear single pixels, so each image is whole.

    Nor has it half-clear pixels: edges are blended with `matte`, the colour expected behind.
    """

    def __init__(self, matte: str) -> None:
        super().__init__()
        self._matte = np.array([*ImageColor.getrgb(matte), 255], np.uint16)

    def encode(self, pixels: Pixels, damage: list[Rect], opens_clip: bool) -> list[Packet]:
        if self._shown is not None and not opens_clip and (_packed(pixels) == self._shown).all():
            return [Packet(b"", False)]
        self.prime(pixels)
        opacity = pixels[..., 3:]
        solid = (pixels + self._matte * (255 - opacity) // 255).clip(0, 255).astype(np.uint8)
        seen = opacity[..., 0] >= _FAINTEST
        return [Packet(_image(whole(pixels), _packed(solid), seen), opens_clip)]


def _packed(pixels: Pixels) -> Colors:
    return pixels.view(np.uint32)[..., 0]


def _changes(colors: Colors, shown: Colors, area: Rect) -> Rect | None:
    changed = colors[area.slices] != shown[area.slices]
    rows, columns = np.flatnonzero(changed.any(axis=1)), np.flatnonzero(changed.any(axis=0))
    if not len(rows):
        return None
    left, top = area.left + int(columns[0]), area.top + int(rows[0])
    return Rect(left, top, area.left + int(columns[-1]) + 1, area.top + int(rows[-1]) + 1)


def _image(rect: Rect, colors: Colors, changed: npt.NDArray[np.bool_]) -> bytes:
    wanted = colors[changed]
    found, counts = np.unique(wanted, return_counts=True)
    flat = np.isin(found, _flat_colors(colors))
    indices = np.full(colors.shape, CLEAR_INDEX, np.uint8)
    if np.count_nonzero(flat) > _MOST_FLAT:
        bits, (palette, dithered) = 8, _dithered(colors)
        indices[changed] = dithered[changed] + 1
    else:
        bits, palette, nearest = _palette(found, counts, flat)
        indices[changed] = (nearest + 1)[np.searchsorted(found, wanted)]
    height, width = colors.shape
    local_palette = 0x80
    return b"".join(
        [
            struct.pack(
                "<c4HB", b",", rect.left, rect.top, width, height, local_palette | bits - 1
            ),
            (bytes(3) + palette.tobytes()).ljust(3 << bits, b"\0"),
            bytes([bits]),
            Image.fromarray(indices).tobytes("gif", "L", bits, 0),
            b"\0",
        ]
    )


def _dithered(colors: Colors) -> tuple[Pixels, Pixels]:
    """The palette and the indices of a painting, whose gradients would otherwise show bands."""
    image = Image.frombytes("RGBX", colors.shape[::-1], colors.tobytes()).convert("RGB")
    result = image.quantize(palette=image.quantize(255, Image.Quantize.FASTOCTREE))
    return np.array(result.getpalette(), np.uint8).reshape(-1, 3)[:255], np.asarray(result)


def _flat_colors(colors: Colors) -> Colors:
    width = colors.shape[1] // _FLAT_RUN * _FLAT_RUN
    upper, lower = colors[:-1:2, :width], colors[1::2, :width]
    corner = upper[:, ::_FLAT_RUN]
    flat = np.ones(corner.shape, bool)
    for offset in range(_FLAT_RUN):
        flat &= (upper[:, offset::_FLAT_RUN] == corner) & (lower[:, offset::_FLAT_RUN] == corner)
    values = corner[flat]
    return np.unique(values[np.flatnonzero(np.diff(values, prepend=np.uint32(0)))])


def _palette(
    found: Colors, counts: npt.NDArray[np.intp], flat: npt.NDArray[np.bool_]
) -> tuple[int, Pixels, Pixels]:
    """The bits a pixel, the colours, and for each colour found the index of its nearest.

    Flat colours go in first. Then the colour that is worst served is added, until none is far.
    """
    rgb = found.view(np.uint8).reshape(-1, 4)[:, :3]
    points = rgb.astype(np.int32)
    by_count = np.argsort(-counts, kind="stable")
    exact = by_count[flat[by_count]].tolist()[::-1]
    chosen: list[int] = []
    distance = np.full(len(found), 1 << 20)
    nearest = np.zeros(len(found), np.uint8)
    for bits in _PALETTE_BITS:
        while len(chosen) < (1 << bits) - 1 and distance.any():
            pick = exact.pop() if exact else int((distance * counts).argmax())
            to_pick = np.square(points - points[pick]).sum(axis=1)
            nearest[to_pick < distance] = len(chosen)
            distance = np.minimum(distance, to_pick)
            chosen.append(pick)
        if not exact and distance @ counts <= 3 * _TOLERANCE * counts[~flat].sum():
            break
    return bits, rgb[chosen], nearest
