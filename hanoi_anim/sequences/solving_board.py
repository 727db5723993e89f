"""The board on which a solution plays, with its target and its open ways."""

from manim import LEFT, RIGHT, UP, VGroup, VMobject

from hanoi_anim.mobjects.layout import GAP, Area, Layer
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.stage.fitted import FittedScene

_WIDEST, _FLATTEST = 13, 2.9
"""Any wider, and the disks would look flat."""
_TICK = 0.8
_DASHED_DISKS = 5
"""The dashes of more disks would run into each other."""


class SolvingBoard(WithWays):
    def __init__(self, scene: FittedScene, position: Position, area: Area) -> None:
        self._scene, options, rules = scene, scene.options, scene.options.rules
        room = OpenWays.room_in(area.cut_top(GAP / 4)[1], rules)
        board = scene.board(position, room.narrowed(min(_WIDEST, _FLATTEST * room.height)))
        if not options.bare:
            target = VGroup(board.rods[options.target], board.names[options.target])
            target.set_fill(board.theme.target)
        super().__init__(board, rules)

    def ghost_of(self, disks: int) -> VMobject:
        """Where this many of the smallest disks will end."""
        board, theme, target = self.board, self._scene.theme, self._scene.options.target
        position, rest = board.position, range(1, disks + 1)
        if disks <= _DASHED_DISKS:
            return board.ghost(rest, target, level=position.disks - disks)
        outlines = board.outlines(rest, Position.tower(position.disks, target))
        tint = blend(theme.background, theme.target, 0.16)
        return Shape(outlines, tint, theme.target, 1.2, Layer.HIGHLIGHT)

    def tick(self, ceiling: float) -> Sign:
        """Over the target, or where that is too near `ceiling`, beside the tower's top."""
        board, peg = self.board, self._scene.options.target
        sign, tip = Sign(board, allowed=True).scale_to_fit_height(_TICK), board.tip(peg)
        if ceiling - tip[1] >= _TICK + GAP:
            return sign.next_to(tip, UP, GAP / 2)
        inward = LEFT if peg == Peg.C else RIGHT
        return sign.next_to(board.disk(1), inward, 2 * GAP).align_to(tip, UP)
