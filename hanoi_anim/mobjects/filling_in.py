"""A call's line lifts off the code, and its names are replaced by values."""

from collections.abc import Iterable

from manim import Animation, AnimationGroup, VGroup, Wait
from manim.typing import Point3D

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.call_stack import LiftedCall, call_spans
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Arrive, Glide
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.recasting import recast
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Span
from hanoi_anim.programs.program import Program
from hanoi_anim.puzzle.calls import Call
from hanoi_anim.puzzle.solver import Transfer

# For each place in a call's path: the role that a peg has in the caller, where it differs.
_CALLER_ROLES: tuple[dict[str, str], ...] = (
    {"spare": "target", "target": "spare"},
    {"source": "spare", "spare": "source"},
    {},
)


def _with_room_for_chips(spans: list[Span], ranks: Iterable[int]) -> list[Span]:
    """A space on each side of the arguments of these ranks."""
    spaced = {place + 2 * rank for rank in ranks for place in (2, 3)}
    return [span._replace(text=" " * (i in spaced) + span.text) for i, span in enumerate(spans)]


class FillingIn:
    """The call goes from its `line` to `place`, where it ends as `card`.

    Both ways of filling it in give animations to be played in turn.
    """

    def __init__(
        self, call: Call, program: Program, line: Point3D, place: Area, palette: Palette
    ) -> None:
        self._call, self._line, self._place, self._palette = call, line, place, palette
        roles = program.parameters
        self._pegs = {rank: role for rank, role in enumerate(roles) if role != "count"}
        in_caller = [_CALLER_ROLES[call.path[-1]].get(role, role) for role in roles]
        self._passed = passed = call_spans(call, program, palette, in_caller)
        self._received = call_spans(call, program, palette)
        named, self._counted = list(passed), list(passed)
        written = program.arguments.get(call.path[-1], ())
        for rank, (role, text) in enumerate(zip(roles, written, strict=False)):
            index = 2 + 2 * rank
            named[index] = passed[index]._replace(text=" " * bool(rank) + text)
            self._counted[index] = (passed if role == "count" else named)[index]
        self._as_written, self.card = self._card(named), self._card(self._received)

    def at_once(self, seconds: float) -> list[Animation]:
        return [
            Glide(self._as_written, self._line, 0.35 * seconds),
            Morph(self._as_written, self.card, 0.45 * seconds),
            Wait(0.2 * seconds),
        ]

    def step_by_step(self, board: Board, seconds_each: float) -> list[Animation]:
        """It lifts off, gets its count, its pegs from the board, their new roles, and closes up."""
        call, quicker = self._call, 0.8 * seconds_each
        counted = self._card(self._counted)
        spaced = self._card(_with_room_for_chips(self._passed, self._pegs))
        lift_off = Glide(self._as_written, self._line, seconds_each)
        counting = Morph(self._as_written, counted, seconds_each)
        fetched, recolored = (self._chips(spaced, each) for each in (self._passed, self._received))
        names = (board.names[getattr(call, role)] for role in self._pegs.values())
        flights = (
            Arrive(chip, Area.of(name).narrowed(chip.width), quicker, (0, 0.15))
            for chip, name in zip(fetched, names, strict=True)
        )
        fetching = AnimationGroup(Morph(counted, spaced, quicker), *flights)
        task = Transfer.tower(call.disks, call.source, call.target)
        recasting = AnimationGroup(
            Morph(fetched, recolored, seconds_each), recast(board, task, seconds_each)
        )
        closing = Morph(Parts(spaced.named, chips=recolored), self.card, 0.2 * seconds_each)
        return [lift_off, counting, fetching, recasting, closing]

    def _card(self, spans: list[Span]) -> LiftedCall:
        return LiftedCall(spans, self._place, self._palette)

    def _chips(self, card: LiftedCall, spans: list[Span]) -> VGroup:
        """In place of the pegs' arguments, their letters in the colours of these spans."""
        return VGroup(card.swap_for_a_chip(i, spans[2 + 2 * i], self._palette) for i in self._pegs)
