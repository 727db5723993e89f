"""A student's file as a clip."""

from dataclasses import replace
from pathlib import Path

from hanoi_anim.marking.mark import STANDARD_INPUT
from hanoi_anim.marking.mark_file import mark_file
from hanoi_anim.marking.mark_program import USUAL_DISKS
from hanoi_anim.marking.report import Attempt, Report, Task
from hanoi_anim.marking.storyline import storyline
from hanoi_anim.marking.task import task_for
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.pipeline.clip import default_output, write_clip
from hanoi_anim.pipeline.jobs import EVERY_SCENE_USES, make_job
from hanoi_anim.pipeline.result import Rendered
from hanoi_anim.pipeline.run import running
from hanoi_anim.programs.program import Excerpt
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.verdict import judge
from hanoi_anim.render.job import Canvas, Job
from hanoi_anim.settings.catalogue import REPLAY
from hanoi_anim.settings.request import Request
from hanoi_anim.stage.context import Context
from hanoi_anim.support.console import echo
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.typesetting import drawable

_MOST_LINES, _LONGEST_LINE = 20, 120


def replay_clip(request: Request, file: str, output: Path | None, runs_code: bool) -> Rendered:
    task = task_for(request, runs_code)

    def job(canvas: Canvas) -> Job:
        report = mark_file(file, task, request.words)
        if not (attempt := report.attempt or _without_moves(report, task)):
            raise InputError(f"{file}: {report.message}")
        REPLAY.check_disks(attempt.start.disks)
        for line in (report.message, *report.notes):
            echo(line, err=True)
        story = storyline(attempt, drawable)
        if story != storyline(attempt):
            echo("An ellipsis stands for the characters that no font has.", err=True)
        if report.code:
            failure = drawable(report.headline) if report.failure else ""
            story = replace(story, code=_on_screen(report), fault=report.line, failure=failure)
        names = " ".join(attempt.pegs.names)
        pegs = attempt.pegs if drawable(names) == names else LETTERS
        options = run.options.only(EVERY_SCENE_USES).updated(
            {"start": attempt.start, "target": attempt.target, "pegs": pegs, "rules": task.rules}
        )
        return make_job(run, REPLAY, options, canvas, Context(replay=story))

    name = "replay" if file == STANDARD_INPUT else f"replay-{Path(file).stem}"
    with running(request) as run:
        run.outputs.inputs.append(Path(file))
        if output is None:
            # Two students may well have files of the same name.
            output = default_output(request, name)
            run.outputs.draft(output, origin=str(Path(file).absolute()))
        return write_clip(run, output, job)


def _without_moves(report: Report, task: Task) -> Attempt | None:
    """A program that fails is shown beside the tower that it was to move."""
    start = task.start or Position.tower(USUAL_DISKS, task.source)
    return Attempt(start, task.target, (), judge(start, task.target, ())) if report.code else None


def _on_screen(report: Report) -> Excerpt:
    """A long function is cut around the line at fault."""
    assert report.code
    lines, first, roles = report.code
    skipped = max(0, min((report.line or 0) - first - _MOST_LINES // 2, len(lines) - _MOST_LINES))
    kept = (line[:_LONGEST_LINE] + "…" * (len(line) > _LONGEST_LINE) for line in lines[skipped:])
    return Excerpt(tuple(map(drawable, kept))[:_MOST_LINES], first + skipped, roles)
