"""Prints the figures of docs/performance.md. Run: python -m tests.benchmarks.run [PART...]"""

import argparse
import shlex
import shutil
import subprocess
import tempfile
from functools import partial
from pathlib import Path

import av
import numpy as np

from hanoi_anim.render.job import Canvas, Job
from hanoi_anim.render.loading import scene_class
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.render.tasks import measure
from hanoi_anim.settings.catalogue import LESSON, SCENES
from hanoi_anim.settings.options import Options
from tests.benchmarks.encoder_alone import encoder_alone
from tests.benchmarks.measure import Bench, Cost
from tests.media import gif_frames, luma, psnr, squared_error

HERE = Path(__file__).parent
HD, SLIDE = Canvas(1920, 1080, 30), Canvas(960, 540, 25)
PLAIN = "manim --disable_caching --progress_bar none"
BASELINE = f"{shlex.quote(str(HERE / 'plain_manim.py'))} Plain"
EDIT = """format = 1
language = "en"
[recursion]
cheating.one = "Here the block is a single disk."
cheating.other = "But is that not cheating, when we may only move one disk? Let us look inside."
"""
START_UP = "hanoi-anim render solution --size 64x64 --fps 1 --duration 2 -o start.mp4"


def video(bench):
    job = solution(8, 0.2, HD)
    plain, ours, start, alone = bench.side_by_side(
        partial(
            bench.run, f"{PLAIN} -r 1920,1080 --fps 30 {BASELINE}", DISKS="8", MOVE_SECONDS="0.2"
        ),
        partial(bench.run, "hanoi-anim render solution -n 8 --move-seconds 0.2 -o ours.mp4"),
        partial(bench.run, START_UP),
        partial(encoder_alone, job),
    )
    file = bench.folder / "ours.mp4"
    compare("video", next(bench.folder.rglob("1080p30/Plain.mp4")), plain, file, ours, job)
    with av.open(str(file)) as container:
        decoded = (frame.to_ndarray()[: HD.height] for frame in container.decode(video=0))
        print(f"video: luma PSNR {fidelity(job, decoded, luma):.1f} dB")
    drawing = ours.seconds - start.seconds
    print(
        f"encoder: {drawing:.2f} s after {start.seconds:.2f} s of start-up, "
        f"against {alone.seconds:.2f} s alone: {drawing / alone.seconds:.2f}×"
    )


def lesson(bench):
    def plain():
        costs = []
        for name in LESSON:
            module, scene = SCENES[name].location.split(":")
            file = shlex.quote(str(HERE.parents[1] / "scenes" / f"{module}.py"))
            costs.append(bench.run(f"{PLAIN} -r 1920,1080 --fps 30 {file} {scene}"))
        return Cost(sum(cost.seconds for cost in costs), max(cost.megabytes for cost in costs))

    def cold():
        shutil.rmtree(bench.folder / "kept", ignore_errors=True)
        return again()

    again = partial(bench.run, "hanoi-anim lesson --voice none", cache=bench.folder / "kept")
    slow, first, second = bench.side_by_side(plain, cold, again)
    print(
        f"lesson: {first.seconds:.1f} s and {first.megabytes:.0f} MB against {slow.seconds:.1f} s: "
        f"{slow.seconds / first.seconds:.1f}×; again {second.seconds:.2f} s: "
        f"{second.seconds / first.seconds:.3f} of cold"
    )


def edit(bench):
    """A sentence in the middle of the longest chapter gets longer."""
    (bench.folder / "edited.toml").write_text(EDIT)
    lesson = partial(bench.run, cache=bench.folder / "kept")

    def cold():
        shutil.rmtree(bench.folder / "kept", ignore_errors=True)
        return lesson("hanoi-anim lesson")

    first, edited = bench.side_by_side(
        cold, partial(lesson, "hanoi-anim lesson --script edited.toml")
    )
    size = (bench.folder / "media/lesson.mp4").stat().st_size / 10**6
    print(
        f"edit: {edited.seconds:.1f} s against {first.seconds:.1f} s and {first.megabytes:.0f} MB "
        f"cold: {edited.seconds / first.seconds:.3f}; the file is {size:.1f} MB"
    )


def gif(bench):
    job, line = solution(4, 0.5, SLIDE, "light"), f"{PLAIN} -r 960,540 --fps 25 --format gif"
    plain, ours = bench.side_by_side(
        partial(bench.run, f"{line} {BASELINE}", DISKS="4", MOVE_SECONDS="0.5"),
        partial(bench.run, "hanoi-anim gif solution -n 4 --move-seconds 0.5 -o ours.gif"),
    )
    file = bench.folder / "ours.gif"
    compare("gif", next(bench.folder.rglob("Plain*.gif")), plain, file, ours, job)
    print(f"gif: PSNR {fidelity(job, gif_frames(file, SLIDE.fps), np.asarray):.1f} dB")
    if shutil.which("gifsicle"):
        packed = subprocess.run(["gifsicle", "-O3", file], capture_output=True, check=True).stdout
        print(f"gif: gifsicle -O3 gains {1 - len(packed) / file.stat().st_size:.1%}")
    else:
        print("gif: gifsicle is not installed, so its gain was not measured")


def preview(bench):
    plain, ours, page = bench.side_by_side(
        partial(bench.run, f"{PLAIN} -ql {BASELINE}", DISKS="4"),
        partial(bench.run, "hanoi-anim preview 4 --no-open"),
        partial(bench.run, "hanoi-anim preview 12 --step --no-open"),
    )
    for name, cost in (("preview", ours), ("page", page)):
        ratio = cost.seconds / plain.seconds
        print(f"{name}: {cost.seconds:.2f} s against {plain.seconds:.2f} s: {ratio:.2f}")


def scaling(bench):
    for command, canvas in (("render", HD), ("gif", SLIDE)):
        line = f"hanoi-anim {command} solution --move-seconds 0.2 -n"
        start, *costs = bench.side_by_side(
            partial(bench.run, START_UP), *(partial(bench.run, f"{line} {n}") for n in (7, 10, 12))
        )
        for disks, (seconds, megabytes) in zip((7, 10, 12), costs, strict=True):
            frames = measure(solution(disks, 0.2, canvas)).timeline.frames
            whole, net = (1000 * time / frames for time in (seconds, seconds - start.seconds))
            print(
                f"scaling: {command}, {disks} disks: {net:.2f} ms a frame after start-up, "
                f"{whole:.2f} in all, {megabytes:.0f} MB"
            )


def solution(disks, move_seconds, canvas, theme="dark"):
    options = Options(disks=disks, move_seconds=move_seconds, theme=theme)
    return Job(SCENES["solution"], options, canvas)


def compare(name, plain_file, plain, our_file, ours, job):
    with av.open(str(plain_file)) as container:
        plain_rate = sum(1 for _ in container.decode(video=0)) / plain.seconds
    our_rate = measure(job).timeline.frames / ours.seconds
    sizes = [file.stat().st_size // 1000 for file in (our_file, plain_file)]
    print(
        f"{name}: {our_rate:.0f} frames/s ({ours.seconds:.1f} s) against {plain_rate:.1f} "
        f"({plain.seconds:.1f} s): {our_rate / plain_rate:.1f}×; {sizes[0]} kB against {sizes[1]}"
    )


def fidelity(job, decoded, view):
    errors = []

    def check(number, pixels, damage):
        errors.append(squared_error(view(pixels[..., :3]), next(decoded)))

    play_scene(scene_class(job), job.canvas, range(measure(job).timeline.frames), check)
    return psnr(errors)


def main():
    parts = {part.__name__: part for part in (video, gif, preview, edit, lesson, scaling)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=" ".join(parts))
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[name](Bench(Path(folder), arguments.rounds))


if __name__ == "__main__":
    main()
