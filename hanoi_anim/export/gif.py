"""Puts encoded images in a GIF file, and finds the rate and size that fit a budget."""

import struct
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from hanoi_anim.render.job import Canvas
from hanoi_anim.render.packets import CLEAR_INDEX, Packet
from hanoi_anim.settings.values import TRANSPARENT

RATES = (25, 20, 15, 12, 10, 8, 5)
MAX_FPS, MAX_FRAMES = 50, 1000

_SLOWEST_SMOOTH, _NARROWEST = 10, 240
_LOOP_FOREVER = b"!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
_KEEP_PICTURE, _CLEAR_PICTURE, _HAS_TRANSPARENCY = 0b100, 0b1000, 0b1
_LONGEST_DELAY = 0xFFFF


def write_gif(path: Path, canvas: Canvas, packets: Iterable[Packet], loop: bool = True) -> None:
    with path.open("wb") as file:
        file.write(b"GIF89a" + struct.pack("<HHBBB", canvas.width, canvas.height, 0x70, 0, 0))
        if loop:
            file.write(_LOOP_FOREVER)
        for image, start, end in _held(packets):
            # Rounding the instants rather than the delays keeps the error from adding up.
            delay = round(100 * end / canvas.fps) - round(100 * start / canvas.fps)
            flags = _KEEP_PICTURE | (_HAS_TRANSPARENCY if start else 0)
            if canvas.background == TRANSPARENT:
                flags = _CLEAR_PICTURE | _HAS_TRANSPARENCY
            control = struct.pack("<BHBx", flags, min(delay, _LONGEST_DELAY), CLEAR_INDEX)
            file.write(b"!\xf9\x04" + control + image)
        file.write(b";")


def _held(packets: Iterable[Packet]) -> Iterator[tuple[bytes, int, int]]:
    """Each image with the frames that it stays for."""
    image, start, frame = b"", 0, 0
    for frame, packet in enumerate(packets):
        if packet.data:
            if image:
                yield image, start, frame
            image, start = packet.data, frame
    yield image, start, frame + 1


def smaller(canvas: Canvas, share: float, slowest: float = 0) -> Canvas | None:
    """A canvas that may bring a GIF to this share of its bytes: a lower rate, then a lower size."""
    floor = max(_SLOWEST_SMOOTH, slowest)
    if rates := [rate for rate in RATES if floor <= rate < canvas.fps]:
        fitting = (rate for rate in rates if rate <= share * canvas.fps)
        return replace(canvas, fps=next(fitting, rates[-1]))
    if canvas.width <= _NARROWEST:
        return None
    # The bytes are in the edges, which shrink little faster than the width.
    scale = max(min(share**0.8, 0.92), _NARROWEST / canvas.width)
    width, height = (max(2, 2 * int(side * scale / 2)) for side in (canvas.width, canvas.height))
    return replace(canvas, width=width, height=height)
