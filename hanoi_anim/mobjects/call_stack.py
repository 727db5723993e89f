"""The call stack: a card for each call under way, the running one on top."""

import re
from collections.abc import Sequence

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START, Span
from hanoi_anim.programs.tracing import State
from hanoi_anim.puzzle.calls import Call
from hanoi_anim.puzzle.model import Move

CARD_HEIGHT, HEADING_HEIGHT = 0.96, line_height(44)
_CALL_SIZE, _STATUS_SIZE, _PRINTED_PITCH = 44, 44, 0.38


def stack_height(depth: int) -> float:
    return depth * CARD_HEIGHT + HEADING_HEIGHT


def call_spans(
    call: Call, roles: Sequence[str], colors: Sequence[str], palette: Palette
) -> list[Span]:
    """`hanoi(2, A, B)`, token by token, with the pegs in the order of `roles`."""
    spans = [Span("hanoi"), Span("("), Span(str(call.disks), palette.theme.warm)]
    for role, color in zip(roles, colors, strict=True):
        spans += [Span(","), Span(f" {palette.pegs.short[getattr(call, role)]}", color)]
    return [*spans, Span(")")]


class LiftedCall(Parts):
    """A call on its way from the code to the stack, over whatever it passes."""

    def __init__(self, spans: Sequence[Span], area: Area, palette: Palette) -> None:
        call = palette.label(*spans, size=_CALL_SIZE, style="mono").inside(area)
        frame = Panel(area.narrowed(call.advance + 2 * GAP), palette.theme).light(True)
        super().__init__(frame=frame.set_z_index(Layer.TAG), call=call.set_z_index(Layer.TAG_TEXT))


class Card(Parts):
    def __init__(
        self, call: Call, status: Span | None, roles: Sequence[str], area: Area, palette: Palette
    ):
        colors = [getattr(palette.theme, role) for role in roles]
        spans = call_spans(call, roles, colors, palette)
        self.frame = Panel(area, palette.theme)
        self.call = palette.label(
            *spans, size=_CALL_SIZE, style="mono", max_width=area.width - 1.5 * GAP
        )
        super().__init__(frame=self.frame, call=self.call.inside(area.inset(GAP, 0), START))
        if status:
            top, bottom = area.inset(GAP, 0.05).rows(1.1, 1, gap=0)
            self.call.inside(top, START)
            # The line's number is a span of its own, so that it alone changes.
            parts = (status._replace(text=text) for text in re.findall(r"\d+|\D+", status.text))
            self.status = palette.label(*parts, size=_STATUS_SIZE, max_width=bottom.width)
            self.put(status=self.status.inside(bottom, START))


class CallStack(Parts):
    """It grows upward from its heading, at the foot of `area`."""

    def __init__(
        self, state: State, roles: Sequence[str], area: Area, palette: Palette, with_lines: bool
    ) -> None:
        theme, words = palette.theme, palette.words
        area, foot = area.cut_bottom(HEADING_HEIGHT)
        heading = palette.label(
            words("trace.stack_heading"), color=theme.muted, size=44, max_width=foot.width
        )
        super().__init__(heading=heading.inside(foot, START))
        self.cards: list[Card] = []
        for depth, (call, line) in enumerate(state.stack, 1):
            on_top = depth == len(state.stack)
            if not on_top:
                status = Span(words("trace.waits", line=line + 1), theme.ink)
            elif state.kind == "resume":
                status = Span(words("trace.back", line=line + 1), theme.warm)
            elif state.kind == "over":
                status = Span(words("trace.over"), theme.good)
            else:
                status = Span(words("trace.runs", line=line + 1), theme.warm)
            area, place = area.cut_bottom(CARD_HEIGHT)
            card = Card(call, status if with_lines else None, roles, place.inset(0, 0.035), palette)
            card.frame.light(on_top and state.kind != "over")
            if on_top and state.kind == "over":
                tick = shapes.tick(place.right - 1.4 * GAP, place.bottom + 0.28, 0.24)
                card.put(tick=Shape(tick, stroke=theme.good, width=5))
            self.cards.append(card)
            self.put({call: card})


class Printed(Parts):
    """The moves that the program has printed. The oldest scroll away."""

    def __init__(self, moves: Sequence[Move], area: Area, palette: Palette) -> None:
        theme, words, pegs = palette
        frame, inner = Panel(area, theme), area.inset(GAP, 0.08)
        heading = palette.label(
            words("trace.printed"), color=theme.muted, size=BODY, max_width=inner.width / 2
        )
        cells = inner.rows(*[1] * max(1, int(inner.height / _PRINTED_PITCH)), gap=0)
        super().__init__(frame=frame, heading=heading.inside(cells[0], END))
        shown = list(enumerate(moves, 1))[-len(cells) :]
        for (number, (_, source, target)), cell in zip(shown, cells, strict=False):
            text = f"{pegs.short[source]} -> {pegs.short[target]}"
            color = theme.warm if number == len(moves) else theme.ink
            line = palette.label(text, color=color, size=_CALL_SIZE - 2, style="mono")
            self.put({number: line.inside(cell, START)})
