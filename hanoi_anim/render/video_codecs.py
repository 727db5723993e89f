"""How H.264 and VP9 are set up, alike for the workers and for the file that joins their work."""

from fractions import Fraction

import av
from av.video.codeccontext import VideoCodecContext
from av.video.reformatter import ColorRange

from hanoi_anim.render.job import Canvas, Codec

ENCODERS = {"h264": "libx264", "vp9": "libvpx-vp9"}

# A constant quantiser and no look-ahead: flat pictures gain nothing from rate control, and a
# segment then comes out the same whichever worker encodes it. Motion finer than a pixel (`subme`)
# pays for itself wherever the camera moves.
_X264 = "cabac=1:8x8dct=1:partitions=i4x4,i8x8:subme=2:keyint=infinite:scenecut=0"
_OPTIONS = {
    "h264": {"preset": "ultrafast", "profile": "high", "forced-idr": "1", "x264-params": _X264},
    "vp9": {"deadline": "realtime", "cpu-used": "7", "crf": "24", "b": "0", "lag-in-frames": "0"},
}
_BT709 = 1


def configure(context: VideoCodecContext, codec: Codec, canvas: Canvas) -> None:
    context.width, context.height, context.pix_fmt = canvas.width, canvas.height, "yuv420p"
    context.time_base, context.framerate = Fraction(1, canvas.fps), Fraction(canvas.fps)
    context.colorspace = context.color_primaries = context.color_trc = _BT709
    context.color_range = ColorRange.MPEG
    context.thread_count = 1
    context.options = dict(_OPTIONS[codec])
    if codec == "h264":
        context.options["x264-params"] += f":qp={canvas.quantiser}"


def open_encoder(codec: Codec, canvas: Canvas) -> VideoCodecContext:
    context = av.CodecContext.create(ENCODERS[codec], "w")
    assert isinstance(context, VideoCodecContext)
    configure(context, codec, canvas)
    return context
