"""Files of encoded frames, one packet each. They join by plain concatenation."""

import struct
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

CLEAR_INDEX = 0
"""In a GIF's packets, the colour that leaves a pixel unpainted."""
_HEADER = struct.Struct("<I?")


class Packet(NamedTuple):
    data: bytes
    keyframe: bool


def write_packets(path: Path, packets: Iterable[Packet]) -> None:
    with path.open("wb") as file:
        file.writelines(_HEADER.pack(len(data), keyframe) + data for data, keyframe in packets)


def read_packets(*paths: Path) -> Iterator[Packet]:
    for path in paths:
        with path.open("rb") as file:
            while header := file.read(_HEADER.size):
                size, keyframe = _HEADER.unpack(header)
                yield Packet(file.read(size), keyframe)
