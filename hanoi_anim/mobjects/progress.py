"""How far a solution has got: the current move, the counter and the ruler."""

import math

from manim import VGroup

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.hop_ruler import HopRuler
from hanoi_anim.mobjects.layout import GAP, TITLE, Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import PLAYHEAD, Playhead, Ruler
from hanoi_anim.mobjects.text import START, Readout
from hanoi_anim.puzzle.model import Move, Rules
from hanoi_anim.puzzle.solver import Transfer

NUMBERED_DISKS = 4


class Progress(VGroup):
    """The words stand in `head`, and the ruler on a panel in `foot`. `steps` are what is played."""

    def __init__(
        self,
        moves: list[Move],
        steps: list[Transfer],
        levels: int,
        rules: Rules,
        head: Area,
        foot: Area,
        palette: Palette,
    ) -> None:
        self._palette, self._rules, theme = palette, rules, palette.theme
        self._under_way: Transfer | None = None
        left, right = head.columns(1.4, 1)
        self.counter = MoveCounter(len(moves), palette.words, theme, right, size=TITLE)
        self._heading = Readout(
            left.left,
            left.y,
            color=theme.ink,
            size=TITLE,
            style="bold",
            align=START,
            max_width=left.width,
        )
        inside = foot.inset(GAP / 2, GAP / 3)
        _, bars = inside.cut_top(PLAYHEAD)
        self._ruler: Ruler | HopRuler
        self.playheads = VGroup()
        if any(len(step.disks) > 1 for step in steps):
            self._ruler = HopRuler(steps, rules, inside, palette)
        else:
            self._ruler = Ruler(moves, bars, theme, levels, numbered=levels <= NUMBERED_DISKS)
            self.playheads.add(Playhead(self._ruler.x, bars.top + 0.03, theme.warm))
        super().__init__(self.counter, self._heading, self._ruler, self.playheads)
        self.panel = VGroup([Panel(foot, theme)] if moves else [])

    def count(self, played: int) -> None:
        self.counter.count(played)
        self._ruler.display(played)

    def head(self, text: str, color: str | None = None) -> None:
        self._heading.display(text).set_fill(color or self._palette.theme.ink)

    def follow(self, transfer: Transfer, played: int, share: float) -> None:
        """A move counts as it starts, and skipped moves as the skip goes."""
        cost = transfer.cost_under(self._rules)
        self.count(played + (math.ceil(share * cost) if cost > 1 else 1))
        for playhead in self.playheads:
            playhead.follow(played, share)
        if transfer != self._under_way:
            self._under_way = transfer
            self._describe(transfer)

    def _describe(self, transfer: Transfer) -> None:
        theme, words, pegs = self._palette
        move = pegs.compact.arrow(transfer.source, transfer.target)
        if len(transfer.disks) == 1:
            self.head(words("step.disk", disk=transfer.disks[0], move=move))
        else:
            # In the colour of the block's frame.
            disks = words("solution.range", last=transfer.disks[-1])
            self.head(words("step.tower", disks=disks, move=move), theme.accent)
