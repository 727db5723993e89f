"""The call stack: a card for each call under way, the running one on top."""

import re
from collections.abc import Sequence

from manim import LEFT, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, MEDIUM, SMALL, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START, Label, Span, shortened, text_width
from hanoi_anim.programs.program import Program, State
from hanoi_anim.puzzle.calls import Call
from hanoi_anim.settings.theme import Theme

_CARD_HEIGHT, HEADING_HEIGHT = 1.14, line_height(MEDIUM)
_CALL_SIZE, _STATUS_SIZE, _LOWEST_WITH_STATUS = 48, 42, 0.92

_LEAST_SIZE = SMALL * 8 / 7
"""A caption or a question shrinks the picture by an eighth, and this size to SMALL."""


def stack_height(depth: int, roomy: bool = False) -> float:
    return depth * (_CARD_HEIGHT if roomy else 1) + HEADING_HEIGHT


def call_spans(
    call: Call, program: Program, palette: Palette, colored_as: Sequence[str] = ()
) -> list[Span]:
    """`hanoi(2, A, B)`, token by token. Every other span, from the third, is a value."""
    spans, pegs = [Span(program.name)], palette.pegs.short
    gap = " " if max(map(len, pegs.names)) == 1 else ""
    for role, color in zip(program.parameters, colored_as or program.parameters, strict=True):
        value = str(call.disks) if role == "count" else pegs[getattr(call, role)]
        mark, space = (",", gap) if len(spans) > 1 else ("(", "")
        spans += [
            Span(mark),
            Span(space + value, getattr(palette.theme, color, palette.theme.warm)),
        ]
    return [*spans, Span(")")]


def _call_label(
    spans: Sequence[Span], size: float, least: float, room: float, palette: Palette
) -> Label:
    """A long name is cut before the text gets smaller than `least`."""
    name, *rest = spans
    values = "".join(span.text for span in rest)
    if text_width(name.text + values, least, "mono") > room:
        left = room - text_width(values, BODY, "mono")
        name = name._replace(text=shortened(name.text, BODY, left, "mono"))
    return palette.label(name, *rest, size=size, style="mono", max_width=room)


class LiftedCall(Parts):
    """A call on its way from the code to the stack, over whatever it passes."""

    anchor = "frame"

    def __init__(
        self, spans: Sequence[Span], area: Area, palette: Palette, size: float = LARGE
    ) -> None:
        call = _call_label(spans, size, SMALL, area.width - 2 * GAP, palette).inside(area)
        self.call = call
        frame = Panel(area.narrowed(call.advance + 2 * GAP), palette.theme).light(True)
        super().__init__(frame=frame.set_z_index(Layer.TAG), call=call.set_z_index(Layer.TAG_TEXT))

    def swap_for_a_chip(self, index: int, value: Span, margin: float, palette: Palette) -> VGroup:
        """Hides an argument, and gives its value on a patch of its colour."""
        letters = Area.of(self.call[2 + 2 * index].set_opacity(0)).inset(-margin, 0)
        gap = Area.of(self).inset(0, 0.1)._replace(left=letters.left, right=letters.right)
        color, size = palette.theme.background, self.call.size
        label = palette.label(value.text.strip(), color=color, size=size, style="mono")
        # Where two chips cross, one hides the other.
        layer = Layer.TAG_TEXT + 0.1 * (index + 1)
        patch = Shape(shapes.box(gap, 0.08), value.color).set_z_index(layer)
        return VGroup(patch, label.inside(gap).set_z_index(layer + 0.05))


class Card(Parts):
    anchor = "frame"

    def __init__(self, spans: Sequence[Span], status: Span | None, area: Area, palette: Palette):
        self.frame = Panel(area, palette.theme)
        size = _CALL_SIZE if status else MEDIUM if area.height > line_height(SMALL) else BODY
        room = area.width - (1.5 if status else 2.7) * GAP
        self.call = self.status = _call_label(spans, size, _LEAST_SIZE, room, palette)
        super().__init__(frame=self.frame, call=self.call.inside(area.inset(GAP, 0), START))
        if status:
            top, bottom = area.inset(GAP, 0.08 * area.height).rows(1.15, 1, gap=0)
            self.call.inside(top, START)
            text = shortened(status.text, BODY, bottom.width - GAP)
            # The line's number is a span of its own, so that it alone changes.
            parts = (status._replace(text=part) for part in re.findall(r"\d+|\D+", text))
            self.status = palette.label(*parts, size=_STATUS_SIZE, max_width=bottom.width)
            self.put({re.sub(r"\d", "", text): self.status.inside(bottom, START)})

    def note(self, text: str, palette: Palette) -> None:
        """Beside the call, on a card too low for a status, if both can still be read."""
        area = self.frame.area.inset(GAP, 0)
        label = palette.label(text, color=palette.theme.muted, size=BODY).inside(area, END)
        scale = BODY / self.call.size
        if scale * self.call.width + GAP / 2 + label.width < area.width:
            self.call.scale(scale, about_edge=LEFT)
            self.status = label
            self.put(note=label)


class CallStack(Parts):
    """It grows upward from its name, at the foot of `area`, which must also hold `deepest` cards.

    The call that has just ended stays over its caller as a ghost, until another takes its place.
    """

    def __init__(
        self,
        state: State,
        program: Program,
        area: Area,
        palette: Palette,
        deepest: int,
    ) -> None:
        super().__init__()
        self._state, self._program, self._palette = state, program, palette
        area, foot = area.cut_bottom(HEADING_HEIGHT)
        self.put(name=heading("trace.stack_heading", foot, palette).inside(foot))
        room = area.height
        running = waiting = min(_CARD_HEIGHT, room / deepest)
        most = room - (deepest - 1) * line_height(MEDIUM)
        if running < _LOWEST_WITH_STATUS < most:
            running = _LOWEST_WITH_STATUS
            waiting = (room - running) / (deepest - 1)
        self.cards: list[Card] = []
        for depth, (call, line) in enumerate(state.stack, 1):
            on_top = depth == len(state.stack)
            area, place = area.cut_bottom(height := running if on_top else waiting)
            status = self._status(line, on_top) if height >= _LOWEST_WITH_STATUS else None
            self.cards.append(self._card(call, status, place))
            self.cards[-1].frame.light(on_top and call not in state.finished)
            if not on_top:
                # As in the tree, where grey is for a call that has ended.
                self.cards[-1].frame.set_stroke(palette.theme.ink)
            if not (status or on_top):
                self.cards[-1].note(palette.words("trace.line", line=self._number(line)), palette)
        if state.kind == "over":
            self._tick(self.cards[-1])
        elif ended := state.last_ended:
            area, place = area.cut_bottom(min(waiting, 0.7))
            self._fade(self._card(ended, None, place))

    def _card(self, call: Call, status: Span | None, place: Area) -> Card:
        spans = call_spans(call, self._program, self._palette)
        card = Card(spans, status, place.inset(0, 0.045 * place.height), self._palette)
        self.put({call: card})
        return card

    def _number(self, line: int) -> str:
        return str(self._program.code.first_line + line)

    def _status(self, line: int, on_top: bool) -> Span:
        (theme, words, _), state = self._palette, self._state
        number = self._number(line)
        if not on_top:
            return Span(words("trace.waits", line=number), theme.ink)
        if state.kind == "over":
            key = "trace.returns" if state.returned else "trace.over"
            return Span(words(key, value=state.returned), theme.good)
        key = "trace.back" if state.kind == "resume" else "trace.running"
        return Span(words(key, line=number), theme.warm)

    def _tick(self, card: Card) -> None:
        tick = shapes.tick(card.frame.area.right - GAP, card.status.get_y(), 0.24)
        card.put(tick=Shape(tick, stroke=self._palette.theme.good, width=5))

    def _fade(self, card: Card) -> None:
        theme = self._palette.theme
        self._tick(card)
        card.call.set_fill(theme.muted)
        card.frame.set_color(theme.background)
        card.put(outline=_outline(card.frame.area, theme))


def _outline(area: Area, theme: Theme) -> Shape:
    dashes = shapes.dashed(shapes.box(area, 0.12))
    return Shape(dashes, stroke=theme.wood, width=1.6, layer=Layer.LINE)


def heading(key: str, area: Area, palette: Palette) -> Label:
    text, muted = palette.words(key), palette.theme.muted
    return palette.label(text, color=muted, size=MEDIUM, max_width=area.width).inside(area, START)
