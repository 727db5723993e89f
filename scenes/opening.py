"""The title, over a tall tower that solves itself."""

from collections.abc import Iterator

from manim import Animation, VMobject

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, line_height
from hanoi_anim.mobjects.morph import Replace
from hanoi_anim.mobjects.motion import Change, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.paints import Picture
from hanoi_anim.mobjects.text import MIDDLE, Label
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count, position_at, solve
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST
from hanoi_anim.wording.steps import STEP_KEYS

DISKS, MOVES_SHOWN, TITLE_SIZE, LOGO_WIDTH = 8, 24, 120, 1.7
LAST = Transfer.tower(3, Peg.B, Peg.C)
"""What the last moves do."""


class Opening(Chapter):
    def construct(self) -> None:
        words, theme, options = self.words, self.theme, self.options
        self.title = words("opening.title")
        head, rest = SAFE.cut_top(2)
        area, foot = rest.cut_bottom(1.3 * line_height(LARGE))
        if logo := self._context.logo:
            self.add(Picture(logo, head._replace(right=head.left + LOGO_WIDTH).inset(0, GAP)))
            head = head.inset(LOGO_WIDTH + GAP, 0)
        upper, lower = head.cut_bottom(GAP / 2)[0].rows(1.7, 1, gap=0)
        title, subtitle = (
            options.title or words("common.title"),
            options.subtitle or words("opening.subtitle"),
        )
        self.add(
            self.label(title, size=TITLE_SIZE, style="bold", max_width=head.width).inside(upper),
        )
        under = self.label(subtitle, color=theme.warm, size=TITLE, max_width=head.width)
        self.add(under.inside(lower))
        # It is caught near its end, so that every move is a real one and yet it arrives.
        # Its first frame already shows a tall tower.
        total = move_count(DISKS)
        board = Board(
            position_at(Position.tower(DISKS), total - MOVES_SHOWN), theme, area.inset(0.6, 0), None
        )
        self.add(board)
        steps = self.label(
            *(f"{'  →  ' * bool(n)}{words(key)}" for n, key in enumerate(STEP_KEYS)),
            color=theme.muted,
            size=TITLE,
            max_width=head.width,
        ).inside(lower)
        counter = MoveCounter(total, words, theme, foot, MIDDLE).set_fill(theme.ink)
        counter.count(total - MOVES_SHOWN)
        self.add(counter)

        moves, stretches = list(solve(board.position)), [step.cost for step in LAST.steps()]

        def playing(count: int, seconds_each: float) -> PlayMoves:
            played = counter.number
            return PlayMoves(
                board,
                moves[played - total :][:count],
                seconds_each,
                watch=lambda index, share: counter.count(played + index + (share > 0.5)),
                also=[counter],
            )

        with self.beat("opening.promise", moves=words.moves(total)):
            early = MOVES_SHOWN - LAST.cost
            run = playing(early, max(QUICKEST, self.time_to("three") / early))
            naming = Replace(under, steps, 0.5)
            self.play(run, after(run.run_time - 0.5, naming))
            for name, count in zip(steps, stretches, strict=True):
                self.play(
                    playing(count, 0.42 if count > 1 else 0.8), *self.light(steps, name, board)
                )
            self.play(*self.light(steps, None, board))
        self.carry(moon=board.disk(1).named["face"])

    def light(self, steps: Label, playing: VMobject | None, board: Board) -> Iterator[Animation]:
        """The step that is played, and the small tower that it belongs to. Or else everything."""

        def relight() -> None:
            for step in steps:
                step.set_fill(self.theme.warm if playing in (step, None) else self.theme.muted)

        yield Change(steps, relight, 0.25)
        lit = LAST.disks if playing else range(1, DISKS + 1)
        yield Change(board.disks, lambda: board.light_only(lit), 0.3)
