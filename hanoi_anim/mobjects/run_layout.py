"""Where a running program's code, board, stack and output go."""

from typing import NamedTuple

from hanoi_anim.mobjects.call_stack import stack_height
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.programs.program import Program

_CARD_WIDTH, _SIDE_WIDTH, _LIFTED_HEIGHT, _LINE_HEIGHT = 3.5, 4.75, 0.7, 0.46
_PRINTED_HEIGHT, _GUTTER, _TIGHTEST_LINE = 2.15, 0.4, 0.38
_SHORT_LINES, _SHORT_LINE, _SHORT_OUTPUT = 8, 44, 8


def _longest_printed(program: Program) -> int:
    events = program.runs[max(program.runs)]
    return max((len(line) for event in events for line in event.printed), default=0)


class RunLayout(NamedTuple):
    code: Area
    board: Area
    stack: Area
    lifted: Area
    """Where a call is filled in, on its way to the stack."""
    printed: Area | None = None
    has_a_straight_way: bool = False
    """From a line of the code to the stack's column, with nothing between."""

    @classmethod
    def of(cls, program: Program, safe: Area, depth: int, output: bool) -> "RunLayout":
        """For a program of any length, in a frame of any shape."""
        lines = program.code.lines
        printed = _longest_printed(program) if output else 0
        output = bool(printed)
        if safe.width < 1.5 * safe.height:
            return cls._narrow(safe, depth, len(lines))
        if len(lines) > _SHORT_LINES:
            layout = cls._beside_the_board(safe, len(lines), output)
        elif max(map(len, lines)) > _SHORT_LINE or printed > _SHORT_OUTPUT:
            layout = cls._across_the_top(safe, output)
        else:
            layout = cls._over_the_board(safe, depth, output)
        return layout if output else layout._replace(printed=None)

    def with_a_tree(self, safe: Area, depth: int, output: bool) -> "tuple[RunLayout, Area]":
        """Also gives the tree's area, over the board. The output takes the stack's place."""
        layout = self._over_the_board(safe, depth, output=True)
        tree, lower = safe.rows(min(1.62, 0.5 + 0.28 * depth), 1, gap=GAP / 2)
        # It is there before the stack's last card has left.
        board = lower._replace(right=min(layout.board.right, self.stack.left - GAP))
        stack = layout.stack._replace(bottom=lower.bottom, top=lower.top)
        return layout._replace(board=board, stack=stack, printed=stack if output else None), tree

    @classmethod
    def _over_the_board(cls, safe: Area, depth: int, output: bool) -> "RunLayout":
        main, side = safe.columns(2.3, 1, gap=_GUTTER)
        stack, printed = side.cut_top(stack_height(4, roomy=True))
        # Over the output it stands level with the code, and alone it takes the middle.
        if not output:
            stack = side.inset(0, max(0, side.height - stack_height(depth, roomy=True)) / 2)
        code, board = main.cut_top(GAP / 2)[1].rows(1, 1.12)
        lifted = Area.around(board.x, board.top - 0.6 * GAP, board.width, _LIFTED_HEIGHT)
        return cls(code, board, stack, lifted, printed.cut_top(GAP / 2)[1], has_a_straight_way=True)

    @classmethod
    def _across_the_top(cls, safe: Area, output: bool) -> "RunLayout":
        code, lower = safe.cut_bottom(stack_height(4))
        main, stack = lower.columns(safe.width - _SIDE_WIDTH, _SIDE_WIDTH, gap=_GUTTER)
        board, printed = main.cut_bottom(_LIFTED_HEIGHT * output)
        lifted = board.cut_top(_LIFTED_HEIGHT + GAP / 2)[0].cut_top(GAP / 2)[1]
        return cls(code, board.inset(0, GAP / 2), stack, lifted, printed)

    @classmethod
    def _beside_the_board(cls, safe: Area, lines: int, output: bool) -> "RunLayout":
        main, side = safe.columns(safe.width - _SIDE_WIDTH, _SIDE_WIDTH)
        board, stack = side.cut_bottom(stack_height(4) + GAP / 2)
        spare = main.height - lines * _LINE_HEIGHT
        code, foot = main.cut_bottom(min(max(spare, _LIFTED_HEIGHT), _PRINTED_HEIGHT))
        code = code.cut_bottom(GAP / 2)[0]
        if not output and lines * _TIGHTEST_LINE > code.height:
            # Rather than shrink so long a program, a lifted call passes over it.
            code = main
        return cls(code, board, stack.cut_top(GAP / 2)[1], foot.cut_top(_LIFTED_HEIGHT)[0], foot)

    @classmethod
    def _narrow(cls, safe: Area, depth: int, lines: int) -> "RunLayout":
        is_long = lines > _SHORT_LINES
        upper, lower = safe.cut_bottom(stack_height(2 if is_long else max(depth, 3)) + GAP)
        if safe.height > 1.25 * safe.width:
            code, board = upper.rows(2.4 if is_long else 1, 1.2)
            return cls(code, board, lower.narrowed(_SIDE_WIDTH), board)
        board, stack = lower.cut_top(GAP)[1].columns(lower.width - _CARD_WIDTH, _CARD_WIDTH)
        return cls(upper, board, stack, board)
