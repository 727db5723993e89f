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


def bar_widths(disks: np.ndarray, length: float, usual: float, packed: float) -> BarWidths:
    """For the disk in each place, or 0, along a ruler of this `length`."""
    numbers, counts = np.unique(disks[disks > 0], return_counts=True)
    pitch = length / max(len(disks), 1)
    # A packed ruler is read by its taller bars, which are therefore bolder.
    bold = min(_BOLDEST, _BOLD_SHARE * length) * (packed > 1)
    if pitch >= max(_CROWDED, 1.5 * bold):
        return BarWidths(dict.fromkeys(numbers.tolist(), usual))
    widths, has_a_band, is_bold = {}, False, bold > _TICK
    for disk, count in zip(numbers.tolist(), counts.tolist(), strict=True):
        room = length / count if count > 1 else pitch * 2**disk
        is_merged = room < _CROWDED or (is_bold and disk < packed and room < 2.5 * bold)
        is_seen = not is_merged if is_bold else room >= max(_SEEN, 1.5 * bold)
        widths[disk] = min(max(_TICK, bold), room / 4) * is_seen
        if disk == 1 and is_merged:
            widths[disk], has_a_band = max(1.05 * room, THINNEST), is_bold
    return BarWidths(widths, has_a_band)
