"""A student's file as a clip."""

from pathlib import Path

from hanoi_anim.marking.mark import STANDARD_INPUT, mark_file
from hanoi_anim.marking.storyline import storyline
from hanoi_anim.marking.task import task_for
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.pipeline.clip import default_output, write_clip
from hanoi_anim.pipeline.jobs import EVERY_SCENE_USES, make_job
from hanoi_anim.pipeline.result import Rendered
from hanoi_anim.pipeline.run import running
from hanoi_anim.render.job import Canvas, Job
from hanoi_anim.settings.catalogue import REPLAY
from hanoi_anim.settings.request import Request
from hanoi_anim.stage.context import Context
from hanoi_anim.support.console import echo
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.typesetting import drawable


def replay_clip(request: Request, file: str, output: Path | None) -> Rendered:
    task = task_for(request.options)

    def job(canvas: Canvas) -> Job:
        report = mark_file(file, task, request.words)
        if (attempt := report.attempt) is None:
            raise InputError(f"{file}: {report.message}")
        REPLAY.check_disks(attempt.start.disks)
        for line in (report.message, *report.notes):
            echo(line, err=True)
        story = storyline(attempt, drawable)
        if story != storyline(attempt):
            echo("An ellipsis stands for the characters that no font has.", err=True)
        names = " ".join(attempt.pegs.names)
        pegs = attempt.pegs if drawable(names) == names else LETTERS
        options = run.options.only(EVERY_SCENE_USES).updated(
            {"start": attempt.start, "target": attempt.target, "pegs": pegs}
        )
        return make_job(run, REPLAY, options, canvas, Context(replay=story))

    name = "replay" if file == STANDARD_INPUT else f"replay-{Path(file).stem}"
    with running(request) as run:
        return write_clip(run, output or default_output(request, name), job)
