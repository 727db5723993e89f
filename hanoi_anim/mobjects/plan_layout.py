"""Where a plan's title, board and steps go, in a frame of any shape."""

from hanoi_anim.mobjects.layout import FRAME, GAP, TITLE, Area, line_height, safe_part

STEP_TEXT, CORNER_WIDTH = 44, 2.6

_BOARD_WIDTH, _NARROWEST_WIDE, _PANEL_SHAPE = 9.7, 12, 0.62
_OVER_THE_TOWER, _OVER_A_NARROW_TOWER = 2, 3
"""So many waiting plans stay clear of a board in the middle."""


class PlanLayout:
    def __init__(self, frame: Area = FRAME) -> None:
        self.frame, self.safe = frame, safe_part(frame)
        if frame.height > 1.25 * frame.width:
            above, below = self.safe.rows(2, 3)
            self.steps = below.rows(1, 1, 1, gap=GAP / 2)
        else:
            panel = min(self.safe.columns(1, 1, 1)[0].width, frame.height * 8 / 15)
            height = max(panel * _PANEL_SHAPE, 2) + line_height(STEP_TEXT)
            above, below = self.safe.cut_bottom(height)
            self.steps = below.columns(1, 1, 1)
        self.board = above.narrowed(_BOARD_WIDTH)._replace(bottom=above.bottom + 1.1 * GAP)
        if self.safe.width >= _NARROWEST_WIDE:
            # Only a block in flight goes that high, and only for a moment.
            self.board = self.board._replace(top=frame.top - GAP)
        self.corner_height = 0.57 if self.safe.width >= _NARROWEST_WIDE else 0.47
        self.corner_pitch = 1.1 * self.corner_height
        self.title = self.safe.cut_top(line_height(TITLE))[0]
        if self.safe.width < _NARROWEST_WIDE:
            # In the middle, it would meet the plans that wait in the corner.
            self.title = self.title._replace(left=self.title.left + CORNER_WIDTH + GAP)

    def beside(self, waiting: int) -> tuple[Area, Area]:
        """The title's and the board's areas, clear of so many plans that wait in the corner."""
        if self.safe.width < _NARROWEST_WIDE:
            # With no room to step aside, the tower ducks.
            ducking = max(0, waiting - _OVER_A_NARROW_TOWER) * 1.7 * self.corner_height
            return self.title, self.board._replace(top=self.board.top - ducking)
        if waiting < _OVER_THE_TOWER:
            return self.title, self.board
        # Beside the last card that is over the tower, only a rising disk needs room.
        left = self.safe.left + GAP + CORNER_WIDTH * (waiting > _OVER_THE_TOWER)
        title, board = (
            each._replace(left=left, right=self.safe.right) for each in (self.title, self.board)
        )
        return title, board.narrowed(self.board.width)


WIDE = PlanLayout()
STEPS_HEIGHT = WIDE.steps[0].height
