"""Which frames of the measured scenes go in the film, given --skip and --beats."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from hanoi_anim.render.job import Excerpt, Job, Measure
from hanoi_anim.settings.catalogue import EXTRA_BEATS
from hanoi_anim.settings.options import Options
from hanoi_anim.settings.values import Stretch
from hanoi_anim.support.errors import InputError, nearest
from hanoi_anim.wording.words import built_in

_ONCE_AFTER_THE_TREE = {
    f"trace.{name}"
    for name in ("base", "question", "resume", "second", "unwind", "largest", "rebuild")
}
"""In the first release, `trace.tree` came just before these. Saved ranges must keep them all."""


def select(
    measured: Sequence[tuple[Job, Measure]], options: Options, is_typed: Callable[[str], bool]
) -> list[Excerpt]:
    """A script may name the beats of other scenes than these; a flag may not."""
    timelines = [measure.timeline for _, measure in measured]
    skipped = {key for timeline in timelines for key in timeline.skipped}
    said = [beat.key.lower() for timeline in timelines for beat in timeline.beats]
    chapters = {key.partition(".")[0] for key in [*said, *skipped]}

    def is_elsewhere(setting: str, key: str) -> bool:
        # A user's scene numbers its beats: Detour.2.
        known = key in built_in(options.lang) or key.rpartition(".")[2].isdigit()
        return known and not is_typed(setting) and key.partition(".")[0] not in chapters

    for key in options.skip:
        # Which extra beats there are depends on the disks, and a script serves for any number.
        is_extra = key in EXTRA_BEATS and not is_typed("skip")
        if key not in skipped and not is_extra and not is_elsewhere("skip", key):
            raise _no_beat("--skip", key, said)
    excerpts = [
        Excerpt(job, measure, range(measure.timeline.frames))
        for job, measure in measured
        if measure.timeline.beats or not measure.timeline.skipped
    ]
    if not excerpts:
        raise InputError("--skip leaves no beat. Skip fewer.")
    if options.beats is None or all(is_elsewhere("beats", k) for k in options.beats if k):
        return excerpts
    for key in filter(None, options.beats):
        if key in skipped:
            raise InputError(f"--beats: {key!r} is skipped. Name a beat that stays.")
        if key not in said:
            raise _no_beat("--beats", key, said)
    return _stretch(excerpts, options.beats)


def _stretch(excerpts: list[Excerpt], beats: Stretch) -> list[Excerpt]:
    if beats.first == "trace.tree" and beats.last in _ONCE_AFTER_THE_TREE:
        beats = beats._replace(first="trace.base")
    start, end = (0, 0), (len(excerpts) - 1, excerpts[-1].frames.stop)
    for chapter, excerpt in enumerate(excerpts):
        for beat in excerpt.timeline.beats:
            key = beat.key.lower()
            start = (chapter, beat.start) if key == beats.first else start
            end = (chapter, beat.end) if beats.last in (key, EXTRA_BEATS.get(key, key)) else end
    if start >= end:
        raise InputError(f"--beats: {beats.last!r} comes before {beats.first!r}. Swap them.")
    kept = excerpts[start[0] : end[0] + 1]
    kept[-1] = replace(kept[-1], frames=kept[-1].frames[: end[1]])
    kept[0] = replace(kept[0], frames=kept[0].frames[start[1] :])
    return kept


def _no_beat(flag: str, key: str, said: list[str]) -> InputError:
    hint = nearest(key, said) or " See hanoi-anim lesson --list-beats."
    return InputError(f"{flag}: there is no beat {key!r} in these scenes.{hint}")
