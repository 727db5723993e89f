"""A row of the answers tried so far, each with its verdict."""

from collections.abc import Mapping

from manim import LEFT, Animation, AnimationGroup, VGroup, Wait

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, LARGE, Area
from hanoi_anim.mobjects.motion import Appear, Change
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.shapes import Parts

_SIGN, _MOST, _SECONDS = 0.5, 4, 0.6


class Attempts(Parts):
    """All of the named `answers` are wrong but the last. The row grows from its middle."""

    def __init__(
        self, answers: Mapping[str, str], board: Board, area: Area, palette: Palette
    ) -> None:
        super().__init__()
        self._cards: dict[str, VGroup] = {}
        theme, cell, self._middle = palette.theme, area.columns(*[1] * _MOST)[0], area.x
        mark, rest = cell.inset(GAP / 2, 0).columns(1, 4, gap=0)
        for name in answers:
            is_right = name == list(answers)[-1]
            label = palette.label(answers[name], size=LARGE, max_width=rest.width).inside(rest)
            sign = Sign(board, allowed=is_right).resize(_SIGN).move_to(mark.centre)
            panel = Panel(cell, theme, cell.height).light(is_right, theme.good)
            self._cards[name] = VGroup(panel, sign, label)

    def reveal(self, name: str) -> Animation:
        if name not in self._cards:
            return Wait(_SECONDS)
        card, shown = self._cards[name], VGroup(*self)
        # Those before it are centred already, and make room for half of it.
        x = Area.of(shown).right + GAP / 2 if shown else self._middle
        sliding = Change(shown, lambda: shown.shift(LEFT * (card.width + GAP) / 2), _SECONDS / 2)
        self.put({name: card.set_x(x)})
        return AnimationGroup(sliding, Appear(card, run_time=_SECONDS / 2), lag_ratio=1)
