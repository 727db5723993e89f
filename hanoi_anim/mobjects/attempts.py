"""A row of the answers tried so far, each with its verdict."""

from collections.abc import Sequence

from manim import LEFT, Animation, VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, TITLE, Area
from hanoi_anim.mobjects.motion import Appear
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.refusal import Sign

_SIGN = 0.5


class Attempts(VGroup):
    """All are wrong but the last."""

    def __init__(self, answers: Sequence[str], board: Board, area: Area, palette: Palette) -> None:
        super().__init__()
        self._shown = 0
        for index, cell in enumerate(area.columns(*[1] * len(answers))):
            is_right = index == len(answers) - 1
            color = palette.theme.good if is_right else palette.theme.muted
            room = cell.width - _SIGN - GAP
            label = palette.label(answers[index], color=color, size=TITLE, max_width=room)
            sign = Sign(board, allowed=is_right).scale_to_fit_height(_SIGN)
            label.at(cell.x + (_SIGN + GAP) / 2, cell.y)
            self.add(VGroup(sign.next_to(label, LEFT, GAP).set_y(cell.y), label))

    def show_the_next(self) -> Animation:
        self._shown += 1
        return Appear(self[self._shown - 1], run_time=0.4)
