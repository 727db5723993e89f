"""Finds a file's solver by running it, and tries it on several numbers of disks."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.notation.reading.listed import UnreadableError
from hanoi_anim.notation.reading.template import Template
from hanoi_anim.programs.callers import Caller, callers
from hanoi_anim.programs.doubts import excused, trusted
from hanoi_anim.programs.execution import Failure, Source
from hanoi_anim.programs.finding import AS_WRITTEN, RIGHT, SIZES, Finding, Trial
from hanoi_anim.programs.functions import Function
from hanoi_anim.programs.move_reading import readings
from hanoi_anim.programs.recorder import Recorder, Recording
from hanoi_anim.programs.survey import FirstCall, Survey
from hanoi_anim.puzzle.model import Peg, Rules
from hanoi_anim.puzzle.solver import moves

MAX_DISKS = 10
_MOST_LITERALS, _MOST_CALLS = 12, 3
_SOLVES, _MOVES, _FAILS, _SAYS_NOTHING = range(4)


@dataclass(frozen=True)
class Question:
    text: str
    disks: int = 3
    function: str | None = None
    pegs: PegNames | None = None
    template: Template | None = None
    source: Peg = Peg.A
    target: Peg = Peg.C
    rules: Rules = Rules.CLASSIC


def examine(question: Question) -> Finding:
    """Runs the text in this process. Other people's code goes through `isolation`."""
    try:
        source = Source(question.text)
    except SyntaxError as error:
        return Finding(crash=Failure("error", error.lineno, type(error).__name__, error.msg))
    return _Examiner(source, question).finding()


class _Examiner:
    def __init__(self, source: Source, question: Question) -> None:
        self._source, self._question, self._disks = source, question, question.disks
        self._survey = Survey(source, question.disks)
        self._one_disk = [m[1:] for m in moves(1, question.source, question.target, question.rules)]

    def finding(self) -> Finding:
        survey, name = self._survey, self._question.function
        functions = [each for each in self._source.functions if each.count]
        if name and not (named := [each for each in functions if each.name == name]):
            known = ", ".join(each.name for each in functions) or "-"
            return Finding(refusal=UnreadableError("no-such-function", name=name, names=known))
        recursive = named if name else [each for each in functions if each.own_calls]
        trials = self._best_first(recursive)
        if not trials and not name:
            trials = self._best_first([each for each in functions if not each.own_calls])
        trial = trials[0] if trials else None
        failure = trial.recordings[self._disks].failure if trial else None
        is_lost = not trial or (failure and failure.cause == "NameError")
        if is_lost and (missing := survey.missing_module):
            return Finding(refusal=UnreadableError("module", error=missing.message))
        crash = survey.crash(trial.function if trial else None)
        late = survey.crash() if trial and not crash else None
        return Finding(
            trial,
            tuple(each.function.name for each in trials[1:] if self._rank(each) <= _MOVES),
            crash,
            late if late and late.verdict == "error" else None,
            output="" if survey.failures or name else survey.output,
            takes_input=survey.takes_input,
        )

    def _best_first(self, functions: list[Function]) -> list[Trial]:
        """Those that may be the solver. One that the file calls comes first."""
        trials = [trial for each in functions if (trial := self._best_trial(each))]
        return sorted(
            filter(self._may_be_the_solver, trials),
            key=lambda t: (self._rank(t) == _SAYS_NOTHING, not t.is_called, self._rank(t)),
        )

    def _may_be_the_solver(self, trial: Trial) -> bool:
        function, rank = trial.function, self._rank(trial)
        if rank == _SOLVES or self._question.function:
            return True
        if function.own_calls:
            return rank == _MOVES or len(function.pegs) >= 2
        return trial.is_called and rank == _MOVES and len(function.parameters) > 3

    def _best_trial(self, function: Function) -> Trial | None:
        tried = []
        for trial in self._trials(function):
            tried.append(trial)
            rank = self._rank(trial)
            # A single disk that goes round a closed way names the third peg too.
            has_three = len(function.pegs) == 3 or len(self._one_disk) == 2
            is_endless = trial.verdict(self._disks) == "endless"
            # With two pegs, the function works out the third, and only some names will do.
            is_telling = rank == _SOLVES or (has_three and rank < _SAYS_NOTHING)
            if is_telling and (is_endless or self._is_aimed(trial)):
                break
        return min(tried, key=lambda t: (self._rank(t), not self._is_aimed(t)), default=None)

    def _trials(self, function: Function) -> Iterator[Trial]:
        # A test or a small example may come before the call that counts.
        calls = self._survey.calls.get(function, [])[-_MOST_CALLS:]
        for call in calls:
            own = self._trial(function, call, self._literal(function, call))
            # With more to answer than the number of disks, the pegs' names may be ours too.
            if self._survey.answers < 2 or self._rank(own) == _SOLVES:
                yield replace(own, is_called=True, call_line=call.line)
        if calls and self._survey.answers < 2:
            return
        if function.own_calls or len(function.parameters) in (1, 4) or self._question.function:
            for caller in callers(function, self._source.functions, self._question.rules):
                trial = self._trial(function, caller, None)
                if trial.recordings[self._disks].steps:
                    yield excused(trial, self._disks, file_fails=bool(self._survey.failures))

    def _trial(
        self, function: Function, caller: Caller | FirstCall, literal: ast.Constant | None
    ) -> Trial:
        question, disks = self._question, self._disks
        first = self._record(function, disks, caller, literal)
        is_stuck = not first.steps or (first.failure and first.failure.verdict == "endless")
        sizes = set() if is_stuck else {*SIZES, *[AS_WRITTEN] * isinstance(caller, FirstCall)}
        runs = {n: self._record(function, n, caller, literal) for n in sorted(sizes - {disks})}
        bare = Trial(
            function,
            runs | {disks: first},
            source=question.source,
            target=question.target,
            rules=question.rules,
        )
        if function.only_calls_itself and function.own_calls and not first.given:
            return replace(bare, moves={size: [] for size in bare.recordings})
        # A failure is the verdict, but another run may show that the call was sound.
        sound = [n for n, run in bare.recordings.items() if not run.failure]
        shown = disks if disks in sound else max(sound, default=min(bare.recordings))
        found = list(readings(bare, shown, question.pegs, question.template))
        best = min(found, key=self._rank, default=bare)
        is_misprinted = any(t.is_printed and t.verdict(disks) == "illegal" for t in found)
        return trusted(
            replace(best, misprints=is_misprinted and self._rank(best) == _SOLVES), disks
        )

    def _record(
        self,
        function: Function,
        disks: int,
        caller: Caller | FirstCall,
        literal: ast.Constant | None,
    ) -> Recording:
        first = caller.statement if isinstance(caller, FirstCall) else len(self._source.tree.body)
        sets_disks = disks != AS_WRITTEN
        recorder = Recorder(self._source, function, disks or self._disks, sets_disks, first)
        written = literal.value if literal else None
        if literal and sets_disks:
            literal.value = disks
        recorder.run_the_file(self._survey.failures.keys() - {first})
        if literal:
            literal.value = written
        if not isinstance(caller, FirstCall):
            recorder.statement = first
            with recorder.running():
                caller(recorder.namespace, disks)
        elif literal and not recorder.recording.steps:
            return self._record(function, disks, caller, None)
        return recorder.recording

    def _literal(self, function: Function, call: FirstCall) -> ast.Constant | None:
        """The number in the file that sets the disks, so that all that is built on it follows."""
        asked = self._record(function, 1, call, None).asked
        numbers = (node for node in ast.walk(self._source.tree) if isinstance(node, ast.Constant))
        equal = [node for node in numbers if type(node.value) is int and node.value == asked != 1]
        found = (n for n in equal[:_MOST_LITERALS] if self._record(function, 1, call, n).asked == 1)
        return next(found, None)

    def _rank(self, trial: Trial) -> int:
        verdict = trial.verdict(self._disks)
        if verdict in RIGHT:
            return _SOLVES
        if verdict in ("error", "endless"):
            return _FAILS
        return _MOVES if trial.moves.get(self._disks) else _SAYS_NOTHING

    def _is_aimed(self, trial: Trial) -> bool:
        return [made[:2] for made in trial.moves.get(1, ())] == self._one_disk
