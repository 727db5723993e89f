import os

import numpy as np
import pytest

from hanoi_anim.render.job import Canvas, Excerpt, FrameOrder, Job
from hanoi_anim.render.loading import scene_class
from hanoi_anim.render.segments import ingredients, segments
from hanoi_anim.render.tasks import measure
from hanoi_anim.settings.catalogue import LESSON as CHAPTERS
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.context import Context, Speech
from hanoi_anim.support.cache import Cache
from tests.media import SMALL, drawn, names_in

LESSON = ("lesson", "--chapters", "rules,table", "--voice", "none", *SMALL)


def test_one_job_or_several_cold_warm_or_damaged_give_the_same_file(run, tmp_path, environment):
    video, cache = tmp_path / "media/lesson.mp4", environment["HANOI_ANIM_CACHE"]
    run(*LESSON, "--jobs", 1, "--no-cache")
    expected = video.read_bytes()
    assert names_in(cache) == []

    assert "Drawing" in run(*LESSON, "--jobs", 3).stderr
    assert video.read_bytes() == expected
    assert run(*LESSON).stderr.splitlines() == [
        "YouTube will ignore 'media/lesson.chapters.txt': it needs 3 chapters."
    ]
    assert video.read_bytes() == expected

    for size, entry in enumerate(os.scandir(cache)):
        os.truncate(entry, 40 * size)
    assert "Drawing" in run(*LESSON).stderr
    assert video.read_bytes() == expected

    run("cache", "clear")
    assert names_in(cache) == []


def test_a_gif_is_the_same_for_any_number_of_jobs(run, tmp_path):
    for jobs in (1, 2):
        run(
            "gif",
            "solution",
            "--size",
            "320x180",
            "--no-cache",
            "--jobs",
            jobs,
            "-o",
            f"{jobs}.gif",
        )
    assert (tmp_path / "1.gif").read_bytes() == (tmp_path / "2.gif").read_bytes()


def test_an_edited_sentence_draws_only_its_surroundings_again(run, tmp_path, environment):
    def entries():
        return set(names_in(environment["HANOI_ANIM_CACHE"]))

    run("script", "-o", "mine.toml")
    run(*LESSON)
    before, script, video = entries(), tmp_path / "mine.toml", tmp_path / "media/lesson.mp4"
    script.write_text(script.read_text().replace("Only one disk may move", "Move one disk"))
    run(*LESSON, "--script", script)
    assert len(before) > 12
    assert 1 <= len(entries() - before) <= 2
    assert "Move one disk at a time" in (tmp_path / "media/lesson.srt").read_text()
    mended = video.read_bytes()
    run(*LESSON, "--script", script, "--no-cache")
    assert video.read_bytes() == mended


@pytest.mark.slow
@pytest.mark.parametrize("name", [*CHAPTERS, "binary", "graph"])
def test_segments_with_the_same_key_have_the_same_frames(name):
    def segment_frames(speech):
        job = Job(SCENES[name], Options(), Canvas(96, 54, 3), Context(speech=speech))
        measured = measure(job)
        everything = range(measured.timeline.frames)
        order = FrameOrder(Excerpt(job, measured, everything), "png", (everything,))
        frames = drawn(scene_class(job), job.canvas, everything)
        return measured.timeline.beats, {
            ascii(ingredients(order, each)): np.array(frames[each.frames.start : each.frames.stop])
            for each in segments(order)
        }

    beats, usual = segment_frames({})
    slow = {beat.key: Speech(14, tuple(range(1, 9))) for beat in beats[::6]}
    slowed = segment_frames(slow)[1]
    shared = usual.keys() & slowed.keys()
    assert len(shared) < len(usual)
    assert shared or len(beats) < 4
    assert all(np.abs(usual[key].astype(int) - slowed[key]).max() <= 2 for key in shared)


def test_the_least_recently_used_entries_go_first(tmp_path):
    folder, source, copy = tmp_path / "cache", tmp_path / "source", tmp_path / "copy"
    cache = Cache(folder, max_bytes=2500)
    source.write_bytes(bytes(1000))
    first, second, third = (cache.key(number) for number in range(3))
    for age, key in enumerate((first, second)):
        cache.store(key, source)
        os.utime(folder / key, (age, age))
    (folder / "notes.txt").write_text("not ours")
    assert cache.fetch(first, copy)
    cache.store(third, source)
    assert [cache.fetch(key, copy) for key in (second, first, third)] == [False, True, True]
    assert copy.read_bytes() == source.read_bytes()
    cache.clear()
    assert names_in(folder) == ["notes.txt"]


def test_a_cache_that_cannot_be_written_only_costs_time(run, tmp_path):
    (tmp_path / "file").touch()
    run("render", "solution", *SMALL, env={"HANOI_ANIM_CACHE": str(tmp_path / "file/cache")})
    assert (tmp_path / "media/solution.mp4").stat().st_size > 1000
