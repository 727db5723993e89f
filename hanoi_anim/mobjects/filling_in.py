"""A call's line lifts off the code, and its names are replaced by values."""

from collections.abc import Iterable
from typing import NamedTuple

from manim import ORIGIN, Animation, AnimationGroup, VGroup, Wait

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.call_stack import LiftedCall, call_spans
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Glimpse, Vanish, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.swap_sign import swap_sign
from hanoi_anim.mobjects.text import Span
from hanoi_anim.mobjects.tween import shapes_in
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


class Spot(NamedTuple):
    """Where a call's card lies, and the size of its text there."""

    area: Area
    size: float


class FillingIn:
    """The call goes from its `line` to `place`, where it ends as `card`.

    Both ways of filling it in give animations to be played in turn.
    """

    def __init__(self, call: Call, program: Program, line: Spot, place: Spot, palette: Palette):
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
        self._named = named
        self._as_written, self.card = self._card(named), self._card(self._received)

    def at_once(self, seconds: float) -> list[Animation]:
        """Each value covers its name. The card keeps its width, to hide a line that it lies on."""
        self.card.put(frame=self._card(self._named).named["frame"])
        blank, ranks = self._card(self._named), range(len(self._named) // 2 - 1)
        chips = self._chips(blank, self._passed, ranks, margin=0.02)
        # As on a counter: in a fade, names and values would show through each other.
        filling = AnimationGroup(
            Appear(chips, shift=ORIGIN, run_time=0.01),
            Morph(self._as_written, blank, 0.41 * seconds),
        )
        return [
            self._lift(0.25 * seconds),
            filling,
            self._close_up(blank, chips, ranks, 0.25 * seconds),
            Wait(0.1 * seconds),
        ]

    def step_by_step(self, board: Board, seconds_each: float) -> list[Animation]:
        """It lifts off, gets its count and its pegs, shrinks, gets their roles, and closes up."""
        call, counted = self._call, self._card(self._counted)
        spaced = self._card(_with_room_for_chips(self._passed, self._pegs))
        fetched, recolored = (
            self._chips(spaced, each, self._pegs) for each in (self._passed, self._received)
        )
        task = Transfer.tower(call.disks, call.source, call.target)
        traded = [getattr(call, role) for role in _CALLER_ROLES[call.path[-1]]]
        recasting = [
            Morph(fetched, recolored, seconds_each / 2),
            Change(board, lambda: board.cast(task), seconds_each / 2),
        ]
        if traded:
            recasting.append(Glimpse(swap_sign(board, traded), seconds_each, 0.15))
        return [
            self._lift(seconds_each),
            Morph(self._as_written, counted, seconds_each),
            *self._fetch(board, counted, Parts(spaced.named, chips=fetched), 0.8 * seconds_each),
            AnimationGroup(*recasting),
            self._close_up(spaced, recolored, self._pegs, 0.2 * seconds_each),
        ]

    def _lift(self, seconds: float) -> Animation:
        return Morph(self._card(self._named, self._line), self._as_written, seconds)

    def _fetch(
        self, board: Board, counted: LiftedCall, filled: Parts, seconds: float
    ) -> list[Animation]:
        """Each name stays until its peg's letter lands on it. The card then shrinks to fit."""
        blank, flights = self._card(self._counted), []
        landed = filled.named["chips"].copy()
        for chip, (rank, role) in zip(landed, self._pegs.items(), strict=True):
            chip.set_x(blank.call[2 + 2 * rank].set_opacity(0).get_x())
            peg = Area.of(board.names[getattr(self._call, role)]).narrowed(chip.width)
            flights.append(Arrive(chip, peg, 0.7 * seconds, (0, 0.15)))
        clearing = after(0.45 * seconds, Morph(counted, blank, 0.25 * seconds))
        shrinking = Morph(Parts(blank.named, chips=landed), filled, 0.3 * seconds)
        return [AnimationGroup(*flights, clearing), shrinking]

    def _close_up(
        self, spaced: LiftedCall, chips: VGroup, ranks: Iterable[int], seconds: float
    ) -> Animation:
        """The chips' letters become those of the card.

        They take their colour at once: in a fade, they would sink into their patches.
        """
        spans, tints = list(spaced.call), VGroup()
        for rank, (patch, letter) in zip(ranks, map(shapes_in, chips), strict=True):
            spans[2 + 2 * rank] = letter.copy().set_fill(patch.get_fill_color())
            tints.add(patch.copy().set_fill(opacity=0.25))
        frames = (card.named["frame"] for card in (spaced, self.card))
        old, new = map(VGroup, frames, (VGroup(spans), VGroup(*self.card.call)))
        return AnimationGroup(
            Morph(old, new, seconds),
            Vanish(chips, run_time=0.01),
            Vanish(tints, run_time=seconds / 2),
        )

    def _card(self, spans: list[Span], spot: Spot | None = None) -> LiftedCall:
        area, size = spot or self._place
        return LiftedCall(spans, area, self._palette, size)

    def _chips(
        self, card: LiftedCall, spans: list[Span], ranks: Iterable[int], margin: float = 0.12
    ) -> VGroup:
        """In place of these arguments, their values in the colours of these spans."""
        return VGroup(
            card.swap_for_a_chip(i, spans[2 + 2 * i], margin, self._palette) for i in ranks
        )
