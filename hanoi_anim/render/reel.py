"""A reel is a file of encoded frames, one packet each. Reels join by plain concatenation."""

import struct
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

_HEADER = struct.Struct("<I?")


class Packet(NamedTuple):
    data: bytes
    keyframe: bool


def write_packets(reel: BinaryIO, packets: Iterable[Packet]) -> None:
    for data, keyframe in packets:
        reel.write(_HEADER.pack(len(data), keyframe) + data)


def read_packets(*reels: Path) -> Iterator[Packet]:
    for path in reels:
        with path.open("rb") as reel:
            while header := reel.read(_HEADER.size):
                size, keyframe = _HEADER.unpack(header)
                yield Packet(reel.read(size), keyframe)
