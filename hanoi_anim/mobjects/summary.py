"""The lesson on one frame: the three steps for n disks, the code and the number of moves."""

from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.count_table import closed_form, recurrence
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, MEDIUM, SAFE, TITLE, Area, Layer
from hanoi_anim.mobjects.line_notes import LineNotes
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.plan import Steps, step_heading
from hanoi_anim.mobjects.plan_layout import STEPS_HEIGHT
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.programs.program import Program
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.wording.steps import STEP_KEYS

_UPPER, _LOWER = SAFE.cut_top(STEPS_HEIGHT)
_, _CARDS = _LOWER.cut_top(GAP)
# Under the third step, and under the first two.
_, _, _COUNT_CARD = _CARDS.columns(1, 1, 1)
_CODE_CARD = _CARDS._replace(right=_COUNT_CARD.left - GAP)
_HEADING, _NOTES_WIDTH = 0.8, 1.75


class Summary(Parts):
    def __init__(self, task: Transfer, program: Program, palette: Palette) -> None:
        super().__init__()
        self._program, self._palette = program, palette
        if self._put_the_code(_CODE_CARD).size < BODY - 1:
            # A long program takes the room of the plan's pictures.
            self._put_the_code(_CODE_CARD._replace(top=SAFE.top))
            self._put_the_steps_as_words()
        else:
            steps = Steps(task, Position.tower(len(task.disks)), palette, _UPPER.columns(1, 1, 1))
            self.put(steps=steps.generalise(task))
        self._put_the_count(len(task.disks))

    def _put_the_code(self, card: Area) -> Code:
        program, palette, margin = self._program, self._palette, card.left + _NOTES_WIDTH
        area = card.inset(GAP / 2, 0.8 * GAP)._replace(
            left=margin + GAP / 2, top=card.top - _HEADING
        )
        code = Code(program.named_lines, area, palette, MEDIUM - 2, roles=program.code.roles)
        notes = LineNotes(code, program.purposes, card._replace(right=margin), palette, BODY)
        panel, heading = self._card(card, "recursion.word")
        self.put(code_card=panel, heading=heading, code=code, notes=notes)
        return code

    def _put_the_steps_as_words(self) -> None:
        palette, area = self._palette, _UPPER._replace(left=_COUNT_CARD.left)
        rows, steps = area.inset(GAP, 1.5 * GAP).rows(1, 1, 1), Parts()
        for index, (key, row) in enumerate(zip(STEP_KEYS, rows, strict=True)):
            heading = step_heading(index, key, palette, LARGE, row.width)
            steps.put({index: Parts(heading=heading.inside(row, START))})
        self.put(steps_card=Panel(area, palette.theme), steps=steps)

    def _put_the_count(self, disks: int) -> None:
        palette, (theme, words, _) = self._palette, self._palette
        body = _COUNT_CARD.cut_top(_HEADING)[1].inset(GAP)
        first, second, third = body.rows(1, 1.4, 0.7, gap=0)
        note = palette.label(words("minimal.fewest"), size=MEDIUM)
        panel, heading = self._card(_COUNT_CARD, "table.title")
        self.put(
            count_card=panel,
            count_heading=heading,
            rule=recurrence(
                palette, size=LARGE, max_width=first.width - GAP, colored_as=disks
            ).inside(first),
            result=framed(closed_form(palette, size=TITLE).inside(second), theme),
            fewest=note.inside(third),
        )

    def _card(self, area: Area, key: str) -> tuple[Panel, Label]:
        palette, strip = self._palette, area.cut_top(_HEADING + GAP / 2)[0]
        heading = palette.label(palette.words(key), style="bold", max_width=area.width - GAP)
        # Behind the result's own panel, whichever of them arrives first.
        panel = Panel(area, palette.theme).set_z_index(Layer.FIGURE)
        return panel, heading.inside(strip)
