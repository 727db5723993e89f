"""A row of the answers tried so far, each with its verdict."""

from collections.abc import Mapping

from manim import LEFT, Animation, VGroup, Wait

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, TITLE, Area
from hanoi_anim.mobjects.motion import Appear
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.shapes import Parts

_SIGN = 0.5


class Attempts(Parts):
    """All of the named `answers` are wrong but the last."""

    def __init__(
        self, answers: Mapping[str, str], board: Board, area: Area, palette: Palette
    ) -> None:
        super().__init__()
        for name, cell in zip(answers, area.columns(*[1] * len(answers)), strict=True):
            is_right = name == list(answers)[-1]
            color = palette.theme.good if is_right else palette.theme.muted
            room = cell.width - _SIGN - GAP
            label = palette.label(answers[name], color=color, size=TITLE, max_width=room)
            sign = Sign(board, allowed=is_right).scale_to_fit_height(_SIGN)
            label.at(cell.x + (_SIGN + GAP) / 2, cell.y)
            self.put({name: VGroup(sign.next_to(label, LEFT, GAP).set_y(cell.y), label)})

    def reveal(self, name: str) -> Animation:
        return Appear(self.named[name], run_time=0.4) if name in self.named else Wait(0.4)
