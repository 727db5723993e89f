"""A program is not blamed for what may come from the way that we ran it."""

from dataclasses import replace
from itertools import count

from hanoi_anim.notation.reading.listed import UnreadableError
from hanoi_anim.programs.finding import AS_WRITTEN, RIGHT, Trial
from hanoi_anim.programs.recorder import Recording
from hanoi_anim.puzzle.solver import move_count


def trusted(trial: Trial, disks: int) -> Trial:
    """Without the runs that may have failed only because their number of disks was forced."""
    runs, moves = dict(trial.recordings), dict(trial.moves)
    written, made = runs.pop(AS_WRITTEN, None), moves.pop(AS_WRITTEN, [])
    trial = replace(trial, recordings=runs, moves=moves)
    if written is None:
        return trial
    own = next(size for size in count() if move_count(size, trial.rules) >= len(made))
    as_written = replace(trial, recordings={own: written}, moves={own: made})
    if own < 2 or (solved := _solving(as_written, own)) is None:
        return trial
    is_unmoved = written.asked is None and all(len(each) == len(made) for each in moves.values())
    if not is_unmoved and (own not in runs or trial.verdict(own) in RIGHT):
        follows_input = len({run.asked for run in runs.values()}) > 1 and runs[disks].asked != disks
        doubtful = {
            size
            for size, run in runs.items()
            if trial.verdict(size) not in RIGHT
            and (run.holds_lists or (run.failure and size > own))
        }
        kept = replace(trial, call_gives=runs[disks].asked if follows_input else None)
    elif written.asked == own + 1 or (written.asked == own - 1 and own != disks):
        # The base case is one level off.
        return trial
    else:
        # Its number of disks is not the parameter that it seemed to be.
        doubtful, kept = runs.keys() - {own}, solved
    return replace(
        kept,
        recordings=kept.recordings | {size: Recording(runs[size].steps) for size in doubtful},
        moves={size: each for size, each in kept.moves.items() if size not in doubtful},
        refusal=UnreadableError("fixed-size", disks=own) if disks in doubtful else None,
    )


def _solving(trial: Trial, disks: int) -> Trial | None:
    """Aimed where its moves go, if they are a solution."""
    moves = trial.moves[disks]
    aimed = replace(trial, source=moves[0].source, target=moves[-1].target)
    return aimed if aimed.source != aimed.target and aimed.verdict(disks) in RIGHT else None


def excused(trial: Trial, disks: int, file_fails: bool) -> Trial:
    """A call that we made up may be the cause of an error."""
    run = trial.recordings[disks]
    if not run.failure or run.failure.verdict == "endless":
        return trial
    _, line, cause, message = run.failure
    suits_one_disk = bool(trial.moves.get(1)) and trial.verdict(1) != "error"
    is_its_own = (
        (suits_one_disk and cause not in ("KeyError", "IndexError", "ValueError"))
        or (cause == "TypeError" and " argument" in message)
        or (cause in ("NameError", "UnboundLocalError") and not file_fails)
    )
    if is_its_own:
        return trial
    refusal = UnreadableError("no-call", name=trial.function.name, error=cause, line=str(line))
    return Trial(trial.function, {disks: Recording(run.steps)}, refusal=refusal)
