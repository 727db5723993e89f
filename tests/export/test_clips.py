"""Real renders, decoded again."""

import re

import av
import numpy as np
import pytest
import srt
from PIL import Image, ImageColor

from hanoi_anim import Peg, Position, moves_left, parse_position, position_at
from hanoi_anim.render.job import Canvas
from hanoi_anim.settings.theme import DARK, LIGHT, disk_color
from tests.media import (
    SMALL,
    drawn,
    gif_frames,
    gif_images,
    psnr,
    scene,
    squared_error,
    video_frames,
)


def read_position(picture, disks):
    """Finds each disk by its colour, and checks that larger ones lie lower."""
    height, width, _ = picture.shape
    board = picture[int(0.15 * height) : int(0.68 * height)].astype(int)
    stacks = [[], [], []]
    for disk in range(1, disks + 1):
        rows, columns = np.nonzero(np.abs(board - ImageColor.getrgb(disk_color(disk))).max(2) < 12)
        stacks[int(3 * np.median(columns) / width)].append((-np.median(rows), disk))
    return Position.from_stacks([[disk for _, disk in sorted(stack)] for stack in stacks])


@pytest.mark.parametrize("kind", ["mp4", "webm", "gif"])
def test_the_pixels_show_the_solvers_positions(run, tmp_path, kind):
    start, path = parse_position("5/4,3/2,1"), tmp_path / f"clip.{kind}"
    arguments = ("--start", "5/4,3/2,1", "--to", "b", "--move-seconds", 0.4)
    run("render", "solution", *arguments, "--size", "640x360", "--fps", 10, "-o", path)
    frames = list(gif_frames(path, 10) if kind == "gif" else video_frames(path))
    total = moves_left(start, Peg.B)
    assert len(frames) == 6 + 4 * total + 10
    for move in range(total + 1):
        assert read_position(frames[6 + 4 * move], 5) == position_at(start, move, Peg.B)


def test_a_lesson_agrees_with_its_subtitles_and_chapters(run, tmp_path):
    arguments = ("--chapters", " Rules, table", "--voice", "none", "--captions", "soft", "--split")
    done = run("lesson", *arguments, *SMALL, env={"LANG": "fr_FR.UTF-8"})
    endings = [".mp4", ".srt", ".vtt", ".chapters.txt", "-01-rules.mp4", "-02-table.mp4"]
    assert done.stdout.split() == [f"media/lesson{ending}" for ending in endings]
    video, subrip, webvtt, listing, *parts = (tmp_path / line for line in done.stdout.split())

    with av.open(str(video)) as container:
        stream, chapters = container.streams.video[0], container.chapters()
        context = stream.codec_context
        assert (context.name, context.pix_fmt) == ("h264", "yuv420p")
        assert (context.colorspace, context.color_primaries, context.color_trc) == (1, 1, 1)
        times = [frame.time for frame in container.decode(stream)]
    assert times == pytest.approx(np.arange(len(times)) / 5)
    assert video.read_bytes().index(b"moov") < video.read_bytes().index(b"mdat")

    first, second = (sum(1 for _ in video_frames(part)) for part in parts)
    edges = [
        float(each[edge] * each["time_base"]) for each in chapters for edge in ("start", "end")
    ]
    assert edges == pytest.approx([0, first / 5, first / 5, len(times) / 5])
    assert first + second == len(times)
    assert chapters[0]["metadata"]["title"] == "Les règles du jeu"
    assert listing.read_text().startswith(f"0:00 Les règles du jeu\n0:{first // 5:02} Combien de")

    cues = list(srt.parse(subrip.read_text()))
    assert cues[-1].end.total_seconds() == pytest.approx(len(times) / 5)
    assert webvtt.read_text().count(" --> ") == len(cues)
    with av.open(str(video)) as container:
        embedded = [
            (float(packet.pts * packet.time_base), bytes(packet)[2:].decode())
            for packet in container.demux(subtitles=0)
            if packet.size > 2
        ]
    assert embedded == [(pytest.approx(cue.start.total_seconds()), cue.content) for cue in cues]


def test_an_mp4_keeps_its_colours(run, tmp_path):
    run("render", "solution", "-n", 1, "--quality", "low", "-o", "clip.mp4")
    frame = next(video_frames(tmp_path / "clip.mp4")).astype(int)
    assert frame.shape == (480, 854, 3)
    for color in (DARK.background, disk_color(1)):
        assert (np.abs(frame - ImageColor.getrgb(color)).max(2) <= 3).sum() > 1000


def test_a_gif_is_made_from_the_drawn_frames(run, tmp_path):
    path = tmp_path / run("gif", "solution", "-n", 2).stdout.strip()
    frames, delays = list(gif_frames(path, 25)), [delay for _, delay in gif_images(path)]
    expected = drawn(scene("solution", disks=2, theme="light"), Canvas(960, 540, 25), range(10**4))
    assert psnr(squared_error(*pair) for pair in zip(frames, expected, strict=True)) >= 50
    for color in (LIGHT.background, LIGHT.wood, disk_color(1), disk_color(2)):
        for frame, truth in zip(frames[::9], expected[::9], strict=True):
            flat = (truth == ImageColor.getrgb(color)).all(2)
            assert (frame[flat] == truth[flat]).all(1).mean() > 0.99
    assert min(delays) >= 20
    assert max(delays) >= 1000
    with Image.open(path) as gif:
        assert gif.info["loop"] == 0
        gif.seek(5)
        left, top, right, bottom = gif.dispose_extent
    assert (right - left) * (bottom - top) < 960 * 540 / 10


def test_a_long_gif_keeps_within_a_thousand_frames(run, tmp_path):
    done = run("gif", "recursion", "--size", "160x90", "-o", "long.gif")
    assert "fps" in done.stderr
    assert 500 < sum(1 for _ in gif_images(tmp_path / "long.gif")) <= 1000


def test_a_long_solution_is_brief_as_a_gif_and_keeps_its_rate(run, tmp_path):
    done = run("gif", "solution", "-n", 7, "--size", "160x90", "-o", "seven.gif")
    assert "fps" not in done.stderr
    assert 30_000 < sum(delay for _, delay in gif_images(tmp_path / "seven.gif")) <= 38_000


def test_max_size_lowers_the_rate_then_the_size(run, tmp_path):
    done = run("gif", "solution", "-n", 3, "--max-size", "35 kB", "-o", "small.gif")
    assert (tmp_path / "small.gif").stat().st_size <= 35_000
    steps = re.findall(r"Lowering to (\d+)x\d+, (\d+) fps", done.stderr)
    assert steps[0] == ("960", "10")
    assert int(steps[-1][0]) < 960


@pytest.mark.parametrize(("at", "position"), [((), "//3,2,1"), (("--at", 0), "3,2,1//")])
def test_stills(run, tmp_path, at, position):
    run("render", "solution", "-n", 3, *at, "--size", "640x360", "-o", "still.PNG")
    picture = np.asarray(Image.open(tmp_path / "still.PNG"))
    assert read_position(picture, 3) == parse_position(position)


def test_a_preview_is_small_and_short(run, tmp_path):
    assert run("preview", 12).stdout == "media/preview-12.mp4\n"
    with av.open(str(tmp_path / "media/preview-12.mp4")) as container:
        assert container.streams.video[0].height == 480
        assert 10 < container.duration / av.time_base <= 20


@pytest.mark.parametrize(("flags", "opened"), [((), True), (("--no-open",), False)])
def test_a_preview_opens_where_there_is_a_display(monkeypatch, tmp_path, flags, opened):
    from hanoi_anim.cli.main import cli

    launched = []
    monkeypatch.setattr("click.launch", launched.append)
    monkeypatch.setenv("DISPLAY", ":0")
    path = tmp_path / "preview.png"
    cli.main(["preview", "1", "--no-cache", "-o", str(path), *flags], standalone_mode=False)
    assert launched == [str(path)] * opened
