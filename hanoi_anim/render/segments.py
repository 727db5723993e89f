"""Cuts the frames to draw into segments, which are encoded and cached apart."""

import math
from dataclasses import replace
from itertools import pairwise

from hanoi_anim.render.job import FrameOrder, Segment
from hanoi_anim.stage.timeline import TITLE_SECONDS

# Fewer frames than this are drawn sooner than another worker could start.
FEWEST_FRAMES = 40
# Each segment opens on a key frame, which weighs as much as a few seconds of the rest.
_BEATS_EACH, _LONGEST_SECONDS = 2, 20


def segments(order: FrameOrder) -> list[Segment]:
    """Between beats, so that an edit moves no other cut. The same for any number of workers."""
    beats = order.excerpt.measure.timeline.beats
    found = []
    for clip in order.clips:
        cuts = (beat.start for beat in beats[_BEATS_EACH::_BEATS_EACH] if beat.start in clip)
        edges = sorted({clip.start, clip.stop, *(cuts if len(order.clips) == 1 else ())})
        for start, stop in pairwise(edges):
            length = stop - start
            pieces = math.ceil(length / (_LONGEST_SECONDS * order.excerpt.job.canvas.fps))
            if len(order.clips) == 1 and len(edges) == 2 and length >= 2 * FEWEST_FRAMES:
                # An even number, so that two workers finish together.
                pieces += pieces % 2
            even = (start + length * index // pieces for index in range(pieces + 1))
            found += [Segment(range(a, b), a == clip.start) for a, b in pairwise(even)]
    return found


def ingredients(order: FrameOrder, segment: Segment) -> tuple[object, ...]:
    """All that a segment's packets depend on. They do not on how long earlier sentences took."""
    job, measure, frames = order.excerpt.job, order.excerpt.measure, segment.frames
    # A title that came up with an earlier sentence may still be there.
    since = frames.start - TITLE_SECONDS * job.canvas.fps / job.canvas.speed - 1
    beats = [
        (beat.delayed(-frames.start), job.context.speech.get(beat.key))
        for beat in measure.timeline.beats
        if beat.end > since and beat.start < frames.stop
    ]
    words = job.context.wording(job.options.lang)
    labels = {key: words.entry(key) for key in measure.label_keys}
    scene = replace(
        job,
        options=job.options.model_copy(update={"skip": measure.timeline.skipped}),
        context=replace(job.context, script=labels, speech={}),
    )
    return scene, order.codec, beats or frames.start, len(frames), segment.opens_clip
