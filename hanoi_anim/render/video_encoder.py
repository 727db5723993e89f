"""Drawn frames to H.264 or VP9. Only the parts that changed are converted to YUV."""

from functools import lru_cache

import av
import numpy as np
from av.video.codeccontext import VideoCodecContext
from av.video.frame import PictureType
from av.video.reformatter import ColorRange, Colorspace, Interpolation, VideoReformatter

from hanoi_anim.render.damage import Pixels, Rect, whole
from hanoi_anim.render.ghosts import GhostWatch
from hanoi_anim.render.job import Canvas, Codec
from hanoi_anim.render.packets import Packet
from hanoi_anim.render.video_codecs import open_encoder


class YuvPicture:
    """The drawn frame in BT.709. Colour is averaged over 2×2 pixels, so parts convert alone."""

    def __init__(self, canvas: Canvas) -> None:
        self.frame = av.VideoFrame(canvas.width, canvas.height, "yuv420p")
        self._planes = _planes(self.frame)
        self.luma = self._planes[0]

    def update(self, pixels: Pixels, damage: list[Rect]) -> None:
        for left, top, right, bottom in damage:
            left, top = left - left % 2, top - top % 2
            part = pixels[
                top : top + _round_up(bottom - top), left : left + _round_up(right - left)
            ]
            converted = _converter(part.shape).reformat(
                av.VideoFrame.from_numpy_buffer(part, format="rgba"),
                format="yuv420p",
                dst_colorspace=Colorspace.ITU709,
                dst_color_range=ColorRange.MPEG,
                interpolation=Interpolation.AREA,
                threads=1,
            )
            for plane, new, step in zip(self._planes, _planes(converted), (1, 2, 2), strict=True):
                row, column = top // step, left // step
                plane[row : row + new.shape[0], column : column + new.shape[1]] = new


def _round_up(length: int) -> int:
    """To few enough sizes that each keeps its converter, which is slow to set up."""
    step = max(16, (1 << length.bit_length()) // 8)
    return -(-length // step) * step


@lru_cache(maxsize=256)
def _converter(shape: tuple[int, ...]) -> VideoReformatter:
    return VideoReformatter()


class VideoEncoder:
    def __init__(self, codec: Codec, canvas: Canvas) -> None:
        self._codec: Codec = codec
        self._canvas, self._picture = canvas, YuvPicture(canvas)
        self._context: VideoCodecContext | None = None
        self._count = 0

    def encode(self, pixels: Pixels, damage: list[Rect], opens_clip: bool) -> list[Packet]:
        if self._context is None:
            self._context, self._count = open_encoder(self._codec, self._canvas), 0
            # Parts convert a little differently from the whole, so every segment starts alike.
            damage = [whole(pixels)]
        self._picture.update(pixels, damage)
        if not self._count:
            self._ghosts = GhostWatch(self._picture.luma)
        wipe = self._ghosts.needs_wiping(self._picture.luma, damage)
        self._picture.frame.pict_type = PictureType.I if wipe else PictureType.NONE
        self._picture.frame.pts = self._count
        self._count += 1
        return _packets(self._context, self._picture.frame)

    def end_segment(self) -> list[Packet]:
        context, self._context = self._context, None
        return _packets(context, None) if context else []


def _packets(context: VideoCodecContext, frame: av.VideoFrame | None) -> list[Packet]:
    return [Packet(bytes(packet), packet.is_keyframe) for packet in context.encode(frame)]


def _planes(frame: av.VideoFrame) -> list[Pixels]:
    """Views, not copies."""
    return [
        np.asarray(plane, np.uint8).reshape(-1, plane.line_size)[: plane.height, : plane.width]
        for plane in frame.planes
    ]
