"""Loops for slides: their joins, lengths, weights, shapes and backgrounds."""

import av
import numpy as np
import pytest
from PIL import Image, ImageSequence

from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.theme import contrast, theme_on
from tests.media import SMALL, drawn, gif_images, names_in, psnr, scene, squared_error

# The most seconds and kilobytes.
LIMITS = {
    "solution": (20, 500),
    "steps": (9, 500),
    "nesting": (12, 2000),
    "doubling": (12, 500),
    "stack": (20, 500),
    "temple": (8, 2000),
}


def loop(name, **options):
    return scene(name, bare=name == "solution", **options)


@pytest.mark.parametrize("size", [(192, 108), (108, 192)], ids=str)
@pytest.mark.parametrize("name", LIMITS)
def test_a_loop_fills_its_frame_and_ends_as_it_began(name, size):
    canvas = Canvas(*size, 10)
    frames = play_scene(loop(name), canvas)[1].frames
    first, *between, last = drawn(loop(name), canvas, [*range(0, frames - 1, 7), frames - 1])
    assert np.abs(first.astype(int) - last).max() <= 8
    assert np.abs(first.astype(int) - between).max() > 50
    rows, columns = np.nonzero((between != first[-1, 0]).any(axis=(0, 3)))
    assert np.ptp(columns) > 0.85 * size[0]
    assert np.ptp(rows) > 0.65 * size[1]


def test_the_whole_set_is_short_and_light(run, tmp_path):
    run("gif", "--all", "-o", "set", "--lang", "fr")
    folder = tmp_path / "set"
    assert names_in(folder) == sorted(["alt-texts.txt", *(f"{name}.gif" for name in LIMITS)])
    for name, (seconds, kilobytes) in LIMITS.items():
        assert sum(delay for _, delay in gif_images(folder / f"{name}.gif")) <= 1000 * seconds
        assert (folder / f"{name}.gif").stat().st_size <= 1000 * kilobytes, name
    assert "steps.gif\nLes trois étapes pour 4" in (folder / "alt-texts.txt").read_text()
    (painted,) = drawn(loop("temple"), Canvas(960, 540, 25), [0])
    assert psnr([squared_error(painted, next(gif_images(folder / "temple.gif"))[0])]) > 36


@pytest.mark.parametrize(
    ("name", "seconds"), [("steps", 5), ("doubling", 20), ("solution", 6), ("solution", 2)]
)
def test_duration(run, tmp_path, name, seconds):
    run(
        "gif",
        name,
        *["--bare"] * (name == "solution"),
        "--duration",
        seconds,
        *SMALL,
        "-o",
        "a.gif",
    )
    assert sum(delay for _, delay in gif_images(tmp_path / "a.gif")) == 1000 * seconds


@pytest.mark.parametrize("color", ["#FFFFFF", "#000000", "#777777", "#FF0000", "#7A1F3D"])
def test_inks_keep_their_contrast(color):
    theme = theme_on(color)
    for ink in ("ink", "muted", "accent", "warm", "good", "bad", "source", "spare", "target"):
        for surface in (color, theme.panel):
            assert contrast(getattr(theme, ink), surface) >= 4.5
    assert contrast(theme.wood, color) >= 3


def test_a_white_background_takes_dark_ink_in_any_theme(run, tmp_path):
    run("render", "steps", "--background", "white", "--theme", "dark", *SMALL, "-o", "a.png")
    picture = Image.open(tmp_path / "a.png")
    assert picture.getpixel((0, 0)) == (255, 255, 255)
    assert picture.convert("L").getextrema()[0] < 90


def test_a_transparent_loop_leaves_no_trail(run, tmp_path):
    for kind in ("gif", "webm", "png"):
        run("render", "steps", "--background", "transparent", *SMALL, "-o", f"a.{kind}")
    still = np.asarray(Image.open(tmp_path / "a.png"))[..., 3]
    assert (still[0, 0], still.max()) == (0, 255)
    with Image.open(tmp_path / "a.gif") as gif:
        masks = [np.asarray(each.convert("RGBA"))[..., 3] for each in ImageSequence.Iterator(gif)]
    with av.open(tmp_path / "a.webm") as webm:
        # The default decoder drops the opacity.
        decoder = av.CodecContext.create("libvpx-vp9", "r")
        frames = [frame for packet in webm.demux() for frame in decoder.decode(packet)]
    for opacities in (masks, [frame.to_ndarray(format="rgba")[..., 3] for frame in frames]):
        assert (opacities[len(opacities) // 2][still == 0] > 128).any()
        assert not (opacities[-1][still == 0] > 128).any()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("render steps --background transparent -o a.mp4", ".webm"),
        ("lesson --background transparent", "transparent"),
        ("gif temple --background white", "the temple"),
        ("gif steps --background #12", "#1A2B3C"),
        ("gif steps --captions burned", "no sentences"),
        ("gif steps --all", "--all"),
    ],
)
def test_refusals(refused, arguments, cause):
    assert cause in refused(*arguments.split())


def test_a_whole_chapter_points_to_its_loop(run):
    assert "'gif steps', or --beats" in run("gif", "recap", *SMALL).stderr


def test_a_users_scene_sees_the_real_frame():
    from hanoi_anim.kit import HanoiScene

    class Mine(HanoiScene):
        def construct(self):
            self.wait(0.2)

    area = play_scene(Mine, Canvas(90, 160, 5))[0]._stage.screen
    assert area.height / area.width == pytest.approx(16 / 9)
