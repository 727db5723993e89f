"""Finds when a fade has left its ghost in a video, so that a key frame can wipe it.

x264 skips a block that has barely changed, which is what makes it quick. The last steps of a fade
are such changes, so they are never sent.
"""

import numpy as np

from hanoi_anim.render.damage import Pixels, Rect

_BLOCK, _FAINT_LEVELS, _NOTICEABLE_SHARE = 16, 4, 0.012
_CALM_FRAMES = 3


class GhostWatch:
    """Follows one pixel of each block, from a key frame on."""

    def __init__(self, luma: Pixels) -> None:
        self._levels = _sample(luma).astype(np.int16)
        self._faded = np.zeros(self._levels.shape, bool)
        self._calm = 0

    def needs_wiping(self, luma: Pixels, damage: list[Rect]) -> bool:
        before, self._levels = self._levels, self._levels.copy()
        for rect in damage:
            blocks = tuple(
                slice(side.start // _BLOCK, side.stop // _BLOCK + 1) for side in rect.slices
            )
            self._levels[blocks] = _sample(luma)[blocks]
        step = np.abs(self._levels - before)
        changing = step > 0
        self._faded[changing] = step[changing] <= _FAINT_LEVELS
        under_way = np.count_nonzero(self._faded & changing)
        at_rest = np.count_nonzero(self._faded) - under_way
        # A slow fade rests between its steps, so it is over only after some frames of calm.
        self._calm = self._calm + 1 if under_way < at_rest / 20 else 0
        if at_rest < _NOTICEABLE_SHARE * step.size or self._calm < _CALM_FRAMES:
            return False
        self._faded[:] = False
        return True


def _sample(luma: Pixels) -> np.ndarray:
    return luma[_BLOCK // 2 :: _BLOCK, _BLOCK // 2 :: _BLOCK]
