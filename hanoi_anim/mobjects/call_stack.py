"""The call stack: a card for each call under way, the running one on top."""

import re
from collections.abc import Sequence

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START, Span, shortened
from hanoi_anim.programs.program import Program, State
from hanoi_anim.puzzle.calls import Call

CARD_HEIGHT, HEADING_HEIGHT = 1.02, line_height(44)
_CALL_SIZE, _STATUS_SIZE, _PRINTED_PITCH, _LOWEST_WITH_STATUS = 44, 44, 0.36, 0.85


def stack_height(depth: int) -> float:
    return depth * CARD_HEIGHT + HEADING_HEIGHT


def call_spans(
    call: Call, program: Program, palette: Palette, colored_as: Sequence[str] = ()
) -> list[Span]:
    """`hanoi(2, A, B)`, token by token. Every other span, from the third, is a value."""
    spans = [Span(program.name)]
    for role, color in zip(program.parameters, colored_as or program.parameters, strict=True):
        value = str(call.disks) if role == "count" else palette.pegs.short[getattr(call, role)]
        mark, space = (",", " ") if len(spans) > 1 else ("(", "")
        spans += [
            Span(mark),
            Span(space + value, getattr(palette.theme, color, palette.theme.warm)),
        ]
    return [*spans, Span(")")]


class LiftedCall(Parts):
    """A call on its way from the code to the stack, over whatever it passes."""

    def __init__(self, spans: Sequence[Span], area: Area, palette: Palette) -> None:
        room = area.width - 2 * GAP
        call = palette.label(*spans, size=_CALL_SIZE, style="mono", max_width=room).inside(area)
        frame = Panel(area.narrowed(call.advance + 2 * GAP), palette.theme).light(True)
        super().__init__(frame=frame.set_z_index(Layer.TAG), call=call.set_z_index(Layer.TAG_TEXT))


class Card(Parts):
    def __init__(self, spans: Sequence[Span], status: Span | None, area: Area, palette: Palette):
        self.frame = Panel(area, palette.theme)
        self.call = self.status = palette.label(
            *spans,
            size=_CALL_SIZE,
            style="mono",
            max_width=area.width - (1.5 if status else 2.7) * GAP,
        )
        super().__init__(frame=self.frame, call=self.call.inside(area.inset(GAP, 0), START))
        if status:
            top, bottom = area.inset(GAP, 0.07).rows(1.1, 1, gap=0)
            self.call.inside(top, START)
            text = shortened(status.text, BODY, bottom.width - GAP)
            # The line's number is a span of its own, so that it alone changes.
            parts = (status._replace(text=part) for part in re.findall(r"\d+|\D+", text))
            self.status = palette.label(*parts, size=_STATUS_SIZE, max_width=bottom.width)
            self.put(status=self.status.inside(bottom, START))


class CallStack(Parts):
    """It grows upward from its heading, at the foot of `area`, which must hold `deepest` cards."""

    def __init__(
        self,
        state: State,
        program: Program,
        area: Area,
        palette: Palette,
        deepest: int,
        with_lines: bool,
    ) -> None:
        theme, words = palette.theme, palette.words
        area, foot = area.cut_bottom(HEADING_HEIGHT)
        heading = palette.label(
            words("trace.stack_heading"), color=theme.muted, size=44, max_width=foot.width
        )
        super().__init__(heading=heading.inside(foot, START))
        height = min(CARD_HEIGHT, area.height / deepest)
        self.cards: list[Card] = []
        for depth, (call, line) in enumerate(state.stack, 1):
            on_top, number = depth == len(state.stack), str(program.code.first_line + line)
            is_over = on_top and state.kind == "over"
            if not on_top:
                status = Span(words("trace.waits", line=number), theme.ink)
            elif is_over:
                key = "trace.returns" if state.returned else "trace.over"
                status = Span(words(key, value=state.returned), theme.good)
            else:
                key = "trace.back" if state.kind == "resume" else "trace.runs"
                status = Span(words(key, line=number), theme.warm)
            area, place = area.cut_bottom(height)
            shown = status if with_lines and height > _LOWEST_WITH_STATUS else None
            card = Card(call_spans(call, program, palette), shown, place.inset(0, 0.035), palette)
            card.frame.light(on_top and not is_over)
            if is_over:
                tick = shapes.tick(place.right - GAP, place.bottom + 0.28, 0.24)
                card.put(tick=Shape(tick, stroke=theme.good, width=5))
            self.cards.append(card)
            self.put({call: card})


class Printed(Parts):
    """The lines that the program has printed. The oldest scroll away."""

    def __init__(self, lines: Sequence[str], area: Area, palette: Palette) -> None:
        theme, words, _ = palette
        # Unfilled, so that it is not taken for one more card of the stack.
        frame, inner = Panel(area, theme).set_fill(theme.background), area.inset(GAP, 0.08)
        heading = palette.label(
            words("trace.printed"), color=theme.muted, size=BODY, max_width=inner.width / 2
        )
        cells = inner.rows(*[1] * max(1, int(inner.height / _PRINTED_PITCH)), gap=0)
        super().__init__(frame=frame, heading=heading.inside(cells[0], END))
        room = inner.width - heading.width - GAP / 2
        for (number, text), cell in zip(
            list(enumerate(lines, 1))[-len(cells) :], cells, strict=False
        ):
            color = theme.warm if number == len(lines) else theme.ink
            shown = shortened(text, 0.8 * BODY, room, "mono")
            line = palette.label(
                shown, color=color, size=_CALL_SIZE - 2, style="mono", max_width=room
            )
            self.put({number: line.inside(cell, START)})
