"""Runs a student's Python file, and reports on what it did."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from hanoi_anim.marking import sentences
from hanoi_anim.marking.mark import mark_list, mark_text
from hanoi_anim.marking.report import Report, Task
from hanoi_anim.notation.reading.listed import MoveList, UnreadableError, WrittenMove
from hanoi_anim.programs.examiner import Question
from hanoi_anim.programs.execution import Failure
from hanoi_anim.programs.finding import RIGHT, SIZES, Finding, Trial
from hanoi_anim.programs.isolation import MAX_SECONDS, examine_apart
from hanoi_anim.programs.program import Excerpt
from hanoi_anim.programs.tracing import excerpt
from hanoi_anim.puzzle.model import Position
from hanoi_anim.wording.words import Wording

USUAL_DISKS = 3
_LINES_AROUND = 6


def mark_program(text: str, task: Task, words: Wording, file: str) -> Report:
    disks = task.start.disks if task.start else USUAL_DISKS
    question = Question(
        text, disks, task.function, task.pegs, task.template, task.source, task.target, task.rules
    )
    return report_on(examine_apart(question, Path(file).parent), question, task, words, file)


def report_on(
    finding: Finding, question: Question, task: Task, words: Wording, file: str
) -> Report:
    trial = finding.trial
    if finding.refusal:
        return Report(file, None, sentences.refusal(words, finding.refusal))
    if finding.crash:
        report = _failed(finding.crash, words, file)
    elif whole := _as_a_whole(finding, question, task, words, file):
        return whole
    elif trial:
        report = _on_the_function(trial, question.disks, task, words, file)
        notes = tuple(_notes(finding, trial, question.disks, words))
        name = words("check.run.ran", name=trial.function.name, disks=words.disks(question.disks))
        report = replace(report, warnings=notes + report.warnings, reading=(name, *report.reading))
    else:
        return Report(file, None, sentences.refusal(words, UnreadableError("no-solver")))
    return replace(report, code=_code(question.text, trial, report.line))


def _as_a_whole(
    finding: Finding, question: Question, task: Task, words: Wording, file: str
) -> Report | None:
    """What the file prints, where no one function does all the work."""
    trial = finding.trial
    verdict = trial.verdict(question.disks) if trial else "unreadable"
    if not finding.output.strip() or (trial and verdict in RIGHT and trial.target == task.target):
        return None
    if trial and trial.refusal and trial.refusal.cause == "fixed-size":
        return None
    start = Position.tower(question.disks, task.source) if finding.takes_input else None
    whole = mark_text(finding.output, replace(task, start=start), words, file)
    is_recursive = trial and trial.function.own_calls
    explains_more = whole.verdict in RIGHT and verdict in (*RIGHT, "unreadable")
    if not (explains_more if is_recursive else whole.attempt or not trial):
        return None
    return replace(whole, reading=(words("check.run.whole"), *whole.reading))


def _on_the_function(trial: Trial, disks: int, task: Task, words: Wording, file: str) -> Report:
    if failure := trial.recordings[disks].failure:
        report = _failed(failure, words, file)
        is_about_the_base = failure.cause == "no-base-case"
        return replace(report, line=_base_line(trial)) if is_about_the_base else report
    if disks not in trial.moves:
        unseen = UnreadableError("unseen", name=trial.function.name)
        return Report(file, None, sentences.refusal(words, trial.refusal or unseen))
    moves = tuple(WrittenMove(s, t, moment.line, text) for s, t, moment, text in trial.moves[disks])
    is_right = trial.verdict(disks) in RIGHT
    # A faulty function is held to what its call asks, which shows the slip.
    target = task.target if is_right else trial.target
    own = Task(Position.tower(disks, trial.source), trial.source, target, rules=task.rules)
    report = mark_list(
        MoveList(moves, trial.names), own, words, file, finds_slips=not is_right, is_one_run=True
    )
    assert report.attempt
    if is_right and (trial.source, trial.target) != (task.source, task.target):
        pegs = report.attempt.pegs
        route = {"move": pegs.arrow(trial.source, trial.target), "line": str(trial.call_line)}
        key = "other-pegs" if trial.call_line else "own-pegs"
        report = replace(report, details=(words(f"check.run.{key}", **route), *report.details))
    line = trial.call_line if report.verdict == "wrong-peg" and is_right else _fault(trial, report)
    details = [words("check.run.no-move")] * (not moves)
    details += [words("check.run.look-at", line=str(line))] * bool(line and not is_right)
    return replace(
        report, details=(*report.details, *details), reading=report.reading[:1], line=line
    )


def _fault(trial: Trial, report: Report) -> int | None:
    """The line of the likely slip, or else the one that made the first wrong move."""
    assert report.attempt
    function, (moves, judgement) = trial.function, (report.attempt.moves, report.attempt.judgement)
    calls: list[ast.Call] = function.own_calls
    slip = report.attempt.slip or ""
    if slip.startswith("base-case"):
        return _base_line(trial)
    if calls and ("call-" in slip or "calls-" in slip or slip == "move-missing"):
        return calls[-1 if slip.startswith("second") else 0].lineno
    number = judgement.first_illegal.number if judgement.first_illegal else judgement.first_wasted
    if number:
        return moves[number - 1].line
    return None if judgement.outcome == "optimal" else function.line


def _base_line(trial: Trial) -> int:
    return next(iter(trial.function.test_lines), trial.function.line)


def _failed(failure: Failure, words: Wording, file: str) -> Report:
    verdict, line, cause, message = failure
    if verdict == "endless":
        headline = words(f"check.endless.{cause}", line=str(line), seconds=MAX_SECONDS)
    else:
        error = sentences.printable(f"{cause}: {message}".rstrip(":.? "))
        headline = words(f"check.run.{'error' if line else 'stopped'}", line=str(line), error=error)
    return Report(file, None, headline, failure=failure, line=line)


def _notes(finding: Finding, trial: Trial, disks: int, words: Wording) -> Iterator[str]:
    name, usual = trial.function.name, trial.verdict(disks)
    if not trial.is_called:
        key = "not-reached" if finding.takes_input else "never-called"
        yield words(f"check.run.{key}", name=name)
    others = {n: trial.verdict(n) for n in SIZES if n in trial.recordings and n != disks}
    # With one disk, a longer way often has no room to be longer.
    alike = (usual, "unreadable", *["optimal"] * (usual == "solved"))
    changes = {n: verdict for n, verdict in others.items() if verdict not in alike}
    if changes and usual != "unreadable":
        listed = words("check.separator").join(
            words("check.run.size", disks=words.disks(n), verdict=words(f"check.verdict.{verdict}"))
            for n, verdict in changes.items()
        )
        yield words("check.run.changes", sizes=listed)
    if trial.misprints:
        yield words("check.run.misprints")
    if trial.call_gives is not None:
        yield words(
            "check.run.call-gives", line=str(trial.call_line), given=trial.call_gives, typed=disks
        )
    if finding.late_crash and usual != "error":
        yield words("check.run.late", error=_failed(finding.late_crash, words, "").headline)
    if finding.rivals:
        yield words("check.run.rivals", names=", ".join(finding.rivals))


def _code(text: str, trial: Trial | None, line: int | None) -> Excerpt | None:
    """The function, or the lines around a fault that lies outside it."""
    function = trial.function if trial else None
    if function and (not line or function.line <= line <= (function.node.end_lineno or 0)):
        return excerpt(text, function)
    if not line:
        return None
    first = max(1, line - 2 * _LINES_AROUND)
    lines = text.rstrip().expandtabs(4).split("\n")[first - 1 : line + _LINES_AROUND]
    return Excerpt(tuple(each.rstrip() for each in lines), first, {})
