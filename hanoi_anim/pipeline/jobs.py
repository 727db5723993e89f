"""From settings to jobs: each scene gets the settings that it uses, checked against each other."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from hanoi_anim.export import gif
from hanoi_anim.notation.pegs import usable_names
from hanoi_anim.notation.positions import first_position
from hanoi_anim.pipeline.run import Run
from hanoi_anim.programs.finding import SIZES
from hanoi_anim.puzzle.solver import moves_left
from hanoi_anim.render.job import Canvas, Job
from hanoi_anim.settings.catalogue import FURTHER, LESSON, SCENE_SETTINGS, SCENES, TITLES, SceneInfo
from hanoi_anim.settings.options import QUALITIES, SHORTEST_DURATION, Options
from hanoi_anim.stage.context import Context
from hanoi_anim.stage.pacing import MARGINS, QUICKEST
from hanoi_anim.support.console import echo
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.typesetting import check_drawable
from hanoi_anim.wording.words import forms

_GIF_SIZE = (960, 540)
_NEIGHBOURS = {*pairwise(LESSON), *pairwise(FURTHER)}
EVERY_SCENE_USES = ("lang", "theme", "background", "captions", "skip")


def canvas_for(run: Run, gif_rate: int | None = None) -> Canvas:
    """`gif_rate` is given for a GIF: its frames a second, unless the teacher chose."""
    options = run.options
    width, height, fps = QUALITIES[options.quality or "high"]
    if gif_rate:
        if (options.fps or 0) > gif.MAX_FPS and run.request.is_typed("fps"):
            raise InputError(f"A GIF plays at most {gif.MAX_FPS} frames a second. Lower --fps.")
        width, height = (width, height) if options.quality else _GIF_SIZE
        fps = min(options.fps, gif.MAX_FPS) if options.fps else min(fps, gif_rate)
    else:
        fps = options.fps or fps
    return Canvas(
        *(options.size or (width, height)), fps, options.speed, background=options.background
    )


def keep_opaque(run: Run, what: str) -> None:
    """For an output that cannot be transparent. A script's wish for it is passed over."""
    if run.options.is_clear:
        if run.request.is_typed("background"):
            raise InputError(
                f"{what} cannot be transparent. Render a scene as .webm, .gif or .png."
            )
        run.options = run.options.without("background")


def make_jobs(run: Run, scenes: Sequence[SceneInfo], canvas: Canvas, context: Context) -> list[Job]:
    # Among other chapters, --disks sizes the towers and leaves the table its ten rows.
    if len(scenes) > 1:
        scenes = [replace(each, disks=None) if each.name == "table" else each for each in scenes]
    keep_rules_that_all_follow(run, scenes)
    refuse_the_useless(run, scenes)
    return [scene_job(run, scene, canvas, context) for scene in scenes]


def keep_rules_that_all_follow(run: Run, scenes: Sequence[SceneInfo]) -> None:
    """One film never mixes two sets of rules. A script's are passed over."""
    rules = run.options.rules
    if others := [f"'{scene.name}'" for scene in scenes if not scene.follows(rules)]:
        if run.request.is_typed("rules"):
            able = ", ".join(name for name, scene in SCENES.items() if scene.follows(rules))
            raise InputError(f"{others[0]} cannot follow the {rules} rules. These can: {able}.")
        if len(others) < len(scenes):
            echo(
                f"{others[0]} cannot follow the {rules} rules, so all keep the classic ones.",
                err=True,
            )
        run.options = run.options.without("rules")


def refuse_the_useless(run: Run, scenes: Sequence[SceneInfo]) -> None:
    """A typed setting must be of use to one scene at least."""
    used = {"rules", *(name for scene in scenes for name in scene.settings)}
    for name in SCENE_SETTINGS:
        if name not in used and not (run.options.page and name in TITLES):
            run.request.refuse(name, ", ".join(f"'{scene.name}'" for scene in scenes))


def scene_job(run: Run, scene: SceneInfo, canvas: Canvas, context: Context) -> Job:
    options = run.scene_options(scene)
    if scene.built_in:
        # The logo reaches the scene as a picture, in its context.
        options = options.only({*EVERY_SCENE_USES, *scene.settings} - {"logo"})
    options = options.model_copy(update={"skip": options.skip + scene.left_out})
    logo = run.logo if "logo" in scene.settings else None
    program = run.program(options) if "code" in scene.settings else None
    if program and scene.built_in:
        disks = options.disks or scene.default_disks
        # A scene that has no number of disks, such as the recap, does with any run.
        if disks in SIZES and disks not in program.runs:
            raise InputError(
                f"--code: '{program.name}' does not work for -n {disks}. See check --run."
            )
        if program.peg_names:
            options = options.updated({"pegs": usable_names(program.peg_names)})
    return make_job(run, scene, options, canvas, replace(context, logo=logo, program=program))


def joined(jobs: Sequence[Job]) -> list[Job]:
    """Neighbours in either lesson hand over a picture. Others dip through the background."""
    linked = list(jobs)
    for index, (job, following) in enumerate(pairwise(jobs)):
        names = job.scene.name, following.scene.name
        if job.scene.built_in and following.scene.built_in and names in _NEIGHBOURS:
            linked[index] = linked[index].knowing(
                successor=(following.scene, following.options),
                program=job.context.program or following.context.program,
            )
        else:
            linked[index] = linked[index].knowing(dips_out=True)
            linked[index + 1] = following.knowing(dips_in=True)
    return linked


def make_job(run: Run, scene: SceneInfo, options: Options, canvas: Canvas, context: Context) -> Job:
    words, script = run.request.script.wording(options.lang), run.request.script.path
    texts = {f"{script}: '{key}'": "".join(forms(text)) for key, text in words.overrides.items()}
    titles = {"--title": options.title or "", "--subtitle": options.subtitle or ""}
    check_drawable(texts | titles | {"--pegs": "".join(options.pegs.names)})
    sized = scene.under(options.rules)
    if (disks := options.start.disks if options.start else options.disks) is not None:
        sized.check_disks(disks)
    if scene.built_in or run.request.is_typed("source") or run.request.is_typed("target"):
        count = disks if options.start else disks or sized.default_disks
        start = first_position(count, options.start, options.source, options.target, options.pegs)
        if options.moves and scene.built_in:
            numbers = options.moves.numbers(moves_left(start, options.target, options.rules))
            _check_moves(options, len(numbers), canvas.speed)
        options = options.model_copy(update={} if scene.built_in else {"start": start})
    if options.duration and options.duration * canvas.speed < SHORTEST_DURATION:
        least = SHORTEST_DURATION / canvas.speed
        raise InputError(f"At this speed, --duration must be {least:.1f} or more.")
    if options.move_seconds is not None and options.move_seconds * canvas.fps < 0.999:
        raise InputError(
            f"--move-seconds {options.move_seconds:g} is less than a frame, so moves would be "
            f"missed. Give {1 / canvas.fps:.3g} or more, or a higher --fps."
        )
    # Seconds that the teacher states are those of the film, at any speed.
    stated = {"move_seconds": options.move_seconds, "duration": options.duration}
    options = options.model_copy(
        update={name: seconds * canvas.speed for name, seconds in stated.items() if seconds}
    )
    context = replace(
        context, script=words.overrides, locale=words.locale, longest=context.longest * canvas.speed
    )
    return Job(scene, options, canvas, context)


def _check_moves(options: Options, count: int, speed: float) -> None:
    least = math.ceil((MARGINS + count * QUICKEST) / speed)
    if options.duration and options.duration < least:
        raise InputError(
            f"--duration {options.duration:g} is too short to show {count} moves in full: "
            f"give {least} or more, or --move-seconds."
        )
