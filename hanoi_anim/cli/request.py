"""The options of the drawing commands, and the jobs that they come to."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import click

from hanoi_anim.catalogue import OWN_SCENE, SCENES, SceneInfo, find_scene, parse_chapters
from hanoi_anim.cli import common, values
from hanoi_anim.cli.common import Command, Parsed
from hanoi_anim.errors import InputError
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.options import Options
from hanoi_anim.puzzle.model import Position
from hanoi_anim.render.job import Canvas, Job
from hanoi_anim.wording.programs import SIGNATURES
from hanoi_anim.wording.words import Wording, forms

QUALITIES = {
    "low": Canvas(854, 480, 15),
    "medium": Canvas(1280, 720, 30),
    "high": Canvas(1920, 1080, 30),
    "4k": Canvas(3840, 2160, 30),
}
SECONDS = Parsed("SECONDS", values.seconds)
SHORTEST_DURATION = 2

disks_option = click.option("-n", "--disks", type=int, help="How many: see 'hanoi-anim list'.")
chapters_option = click.option(
    "--chapters",
    type=Parsed("A,B", parse_chapters),
    default="lesson",
    help="Scenes, in order. 'lesson' stands for the default ones: lesson,binary,graph.",
)
captions_option = click.option(
    "--captions",
    type=common.one_of(["burned", "soft", "none"]),
    default="burned",
    show_default=True,
    help="In the picture, as subtitles that can be switched off, or not at all.",
)
max_size_option = click.option(
    "--max-size",
    type=Parsed("SIZE", values.byte_count),
    help="For a GIF: lower the rate, then the size, until it fits. Such as 2MB.",
)
at_option = click.option("--at", type=SECONDS, help="For a PNG: the moment. Default: the end.")
solution_options = common.together(
    common.source_option,
    common.target_option,
    common.start_option,
    click.option("--move-seconds", type=SECONDS, help="solution: show every move, this long each."),
    click.option("--duration", type=SECONDS, help="solution: the clip's length."),
)
scene_options = common.together(
    disks_option,
    solution_options,
    click.option(
        "--signature",
        type=common.one_of(SIGNATURES),
        metavar="ORDER",
        help=f"trace: the parameters after n: {' or '.join(SIGNATURES)}.",
    ),
    click.option("--base-case", type=common.one_of(["0", "1"]), help="trace: where it stops."),
)


def voice_option(default: str) -> Callable[[Command], Command]:
    return click.option(
        "--voice",
        default=default,
        show_default=True,
        metavar="VOICE",
        help="auto, none, espeak, a Piper voice's name or .onnx file, or a folder of recordings.",
    )


def picture_options(theme: str, picture: str) -> Callable[[Command], Command]:
    return common.together(
        common.lang_option,
        common.script_option,
        common.theme_option(theme),
        click.option("--quality", type=common.one_of(QUALITIES), help=f"Default: {picture}."),
        click.option("--size", type=Parsed("WxH", values.size), help="In pixels."),
        click.option("--fps", type=click.IntRange(1, 120), help="Frames a second."),
        click.option("--jobs", type=click.IntRange(1, 64), help="Processes. Default: all cores."),
        click.option("--no-cache", is_flag=True, help="Neither read nor keep finished work."),
    )


def lesson_scenes(chapters: Sequence[str]) -> list[SceneInfo]:
    """Among other chapters, --disks sizes the towers and leaves the table its ten rows."""
    return [
        replace(SCENES[name], options=frozenset())
        if name == "table" and len(chapters) > 1
        else SCENES[name]
        for name in chapters
    ]


def scene_or_file(text: str) -> SceneInfo:
    """A scene of the catalogue, or `my_file.py:MyScene`."""
    file, _, name = text.strip().rpartition(":")
    if text.strip().lower().endswith(".py"):
        raise InputError(f"Name the scene in the file too, as in {text.strip()}:MyScene.")
    if not file.lower().endswith(".py"):
        return find_scene(text)
    if not Path(file).is_file():
        raise InputError(f"There is no file '{file}'.")
    return replace(OWN_SCENE, name=name.strip(), location=f"{Path(file).resolve()}:{name.strip()}")


@dataclass(frozen=True)
class Request:
    """What was typed. None is an option left out."""

    lang: str | None = None
    script: Path | None = None
    theme: str = "dark"
    pegs: PegNames | None = None
    quality: str | None = None
    size: tuple[int, int] | None = None
    fps: int | None = None
    jobs: int | None = None
    no_cache: bool = False
    captions: str = "burned"
    voice: str = "none"
    disks: int | None = None
    source: str | None = None
    target: str | None = None
    start: Position | None = None
    move_seconds: float | None = None
    duration: float | None = None
    signature: str | None = None
    base_case: str | None = None
    at: float | None = None
    max_size: int | None = None
    longest: int = values.MAX_SECONDS

    @cached_property
    def words(self) -> Wording:
        from hanoi_anim.typesetting import check_drawable

        words = common.wording(self.lang, self.script)
        texts = {f"{self.script}: '{key}'": "".join(forms(e)) for key, e in words.overrides.items()}
        check_drawable(texts | {"--pegs": "".join((self.pegs or LETTERS).names)})
        return words

    @property
    def scene_flags(self) -> dict[str, object]:
        return {
            "--disks": self.disks,
            "--pegs": self.pegs,
            "--from": self.source,
            "--to": self.target,
            "--start": self.start,
            "--move-seconds": self.move_seconds,
            "--duration": self.duration,
            "--signature": self.signature,
            "--base-case": self.base_case,
        }

    def canvas(self, default: Canvas) -> Canvas:
        if self.quality and self.size:
            raise InputError("--quality and --size both set the size. Give only one.")
        canvas = QUALITIES[self.quality] if self.quality else default
        return Canvas(*(self.size or (canvas.width, canvas.height)), self.fps or canvas.fps)

    def make_jobs(self, scenes: Sequence[SceneInfo], canvas: Canvas) -> list[Job]:
        """Each option goes to the scenes that use it, and there must be one."""
        for flag, value in self.scene_flags.items():
            if value is not None and not any(flag in scene.options for scene in scenes):
                names = ", ".join(f"'{scene.name}'" for scene in scenes)
                raise InputError(f"{flag} has no effect on {names}. Leave it out.")
        self._check_pace(canvas)
        return [Job(scene.location, self._options(scene), canvas) for scene in scenes]

    def _check_pace(self, canvas: Canvas) -> None:
        if self.move_seconds is not None and self.duration is not None:
            raise InputError("--move-seconds and --duration both set the pace. Give only one.")
        if self.move_seconds is not None and self.move_seconds * canvas.fps < 0.999:
            raise InputError(
                f"--move-seconds {self.move_seconds:g} is less than a frame, so moves would be "
                f"missed. Give {1 / canvas.fps:.3g} or more, or a higher --fps."
            )
        if self.duration is not None and self.duration < SHORTEST_DURATION:
            raise InputError(f"--duration must be at least {SHORTEST_DURATION} seconds.")

    def _options(self, scene: SceneInfo) -> Options:
        def used(flag: str) -> bool:
            return flag in scene.options and self.scene_flags[flag] is not None

        words, pegs = self.words, self.pegs or LETTERS
        options = Options(
            lang=words.lang,
            script=words.overrides,
            locale="" if words.locale == words.lang else words.locale,
            theme=self.theme,
            captions=self.captions == "burned",
            pegs=pegs if used("--pegs") else LETTERS,
            move_seconds=self.move_seconds if used("--move-seconds") else None,
            duration=self.duration if used("--duration") else None,
            signature=self.signature if self.signature and used("--signature") else SIGNATURES[0],
            base_case=int(self.base_case or 0) if used("--base-case") else 0,
        )
        start = self.start if used("--start") else None
        disks = self.disks if used("--disks") else None
        if (count := start.disks if start else disks) is not None:
            scene.check_disks(count)
        if not (start or used("--from") or used("--to")):
            return replace(options, disks=disks)
        start, target = common.puzzle(
            disks if start else disks or scene.default_disks,
            start,
            self.source if used("--from") else None,
            self.target if used("--to") else None,
            pegs,
        )
        return replace(options, start=start, target=target)
