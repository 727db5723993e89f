"""How wide a ruler's bars are. Crowded ones would merge into a blur, so the rarer get more room."""

from typing import NamedTuple

import numpy as np

THINNEST = 0.022
_CROWDED, _SEEN, _TICK = 0.075, 0.028, 0.055
_BOLDEST, _BOLD_SHARE = 0.125, 1 / 55


class BarWidths(NamedTuple):
    by_disk: dict[int, float]
    """A disk whose bars are too fine to draw has 0, but those of disk 1 then join in a strip."""
    has_a_band: bool = False
    """Among bold bars, that strip stands for all the fine ones."""


def bar_widths(disks: np.ndarray, length: float, usual: float, packed: int) -> BarWidths:
    """For the disk in each place, or 0, along a ruler of this `length`."""
    numbers, counts = np.unique(disks[disks > 0], return_counts=True)
    pitch = length / max(len(disks), 1)
    # A packed ruler is read by its taller bars, which are therefore bolder.
    bold = min(_BOLDEST, _BOLD_SHARE * length) * (packed > 1)
    if pitch >= max(_CROWDED, 1.5 * bold):
        return BarWidths(dict.fromkeys(numbers.tolist(), usual))
    rooms = {
        disk: length / count if count > 1 else pitch * 2**disk
        for disk, count in zip(numbers.tolist(), counts.tolist(), strict=True)
    }
    has_a_strip = rooms.get(1, length) < _CROWDED
    has_a_band = has_a_strip and bold > _TICK

    def width(disk: int, room: float) -> float:
        if disk == 1 and has_a_strip:
            return max(1.05 * room, THINNEST)
        is_in_the_band = has_a_band and disk < packed and room < 2.5 * bold
        is_too_fine = is_in_the_band or (has_a_strip and room < max(_SEEN, 1.5 * bold))
        return 0 if is_too_fine else min(max(_TICK, bold), room / 4)

    return BarWidths({disk: width(disk, room) for disk, room in rooms.items()}, has_a_band)
