"""A solution played from its first move to its last, with a rest wherever a sentence needs one."""

from collections.abc import Sequence

from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.stage.commentary import ON_THE_RULER
from hanoi_anim.stage.pacing import PACKING
from hanoi_anim.stage.remark import CAPTION, SOLVED, Remark


class Commenting:
    def __init__(self, run: SolutionRun, remarks: Sequence[Remark]) -> None:
        self._run, self._last = run, remarks[-1]
        run.open(explains_the_ruler=any(r.key in ON_THE_RULER and r.rest for r in remarks))

    def show(self, remark: Remark) -> None:
        run = self._run
        shows = {
            CAPTION: run.show_the_goal,
            "solution.blocks": run.pack,
            "solution.skips": run.pack,
            **dict.fromkeys(ON_THE_RULER, run.introduce_the_ruler),
            "solution.gather": run.show_where_the_others_go,
            "solution.rebuild": run.show_what_is_left,
            SOLVED: run.finish,
        }
        plays = {
            "solution.clear": run.play_for_the_largest,
            "solution.aside": run.play_into_a_ghost,
            "solution.largest": run.play_for_the_largest,
        }
        if remark.rest:
            shows[remark.key](remark.rest)
        if remark.steps:
            plays.get(remark.key, run.play)(remark.steps, remark.seconds)
        if remark is self._last and remark.key != SOLVED:
            run.finish(PACKING)
