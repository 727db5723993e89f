import os

from hanoi_anim.support.cache import Cache
from tests.media import SMALL, names_in

LESSON = ("lesson", "--chapters", "rules,table", "--voice", "none", *SMALL)


def test_one_job_or_several_cold_warm_or_damaged_give_the_same_file(run, tmp_path, environment):
    video, cache = tmp_path / "media/lesson.mp4", environment["HANOI_ANIM_CACHE"]
    run(*LESSON, "--jobs", 1, "--no-cache")
    expected = video.read_bytes()
    assert names_in(cache) == []

    assert "Drawing" in run(*LESSON, "--jobs", 3).stderr
    assert video.read_bytes() == expected
    assert run(*LESSON).stderr == ""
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


def test_an_edited_sentence_draws_only_its_chapter_again(run, tmp_path, environment):
    def packet_files():
        entries = os.scandir(environment["HANOI_ANIM_CACHE"])
        return {entry.name for entry in entries if entry.stat().st_size > 20_000}

    run("script", "-o", "mine.toml")
    run(*LESSON)
    before, script = packet_files(), tmp_path / "mine.toml"
    script.write_text(script.read_text().replace("Only one disk may move", "Move one disk"))
    run(*LESSON, "--script", script)
    assert (len(before), len(packet_files() - before)) == (2, 1)
    assert "Move one disk at a time" in (tmp_path / "media/lesson.srt").read_text()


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
