"""Files of encoded frames, one packet each. They join by plain concatenation."""

import struct
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

_HEADER = struct.Struct("<I?")


class Packet(NamedTuple):
    data: bytes
    keyframe: bool


def write_packets(file: BinaryIO, packets: Iterable[Packet]) -> None:
    for data, keyframe in packets:
        file.write(_HEADER.pack(len(data), keyframe) + data)


def read_packets(*paths: Path) -> Iterator[Packet]:
    for path in paths:
        with path.open("rb") as file:
            while header := file.read(_HEADER.size):
                size, keyframe = _HEADER.unpack(header)
                yield Packet(file.read(size), keyframe)
