"""The calls as a tree of cards. Under each hangs the bar of its move, so the bars are the ruler."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import Self

from manim import ORIGIN, Animation, AnimationGroup, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.call_node import DOT, Node, stack_lights
from hanoi_anim.mobjects.call_stack import Card, call_spans
from hanoi_anim.mobjects.layout import BODY, GAP, MEDIUM, Area, Layer, line_height, point
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Timed, staggered, timed
from hanoi_anim.mobjects.move_list import MoveRow
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.mobjects.tree_notes import TreeNotes
from hanoi_anim.programs.program import MIDDLE_CALL, Program, State
from hanoi_anim.puzzle.calls import Call, CallPath, nested_calls
from hanoi_anim.puzzle.solver import Transfer

_TALLEST, _BAR_SHARE, _PADDING = 0.66, 0.22, 0.09
_TALLEST_BAR, _WIDEST_SHARE = 1.3, 0.39
_EARLY, _LATE = (0.0, 0.6), (0.3, 1.0)
_BESIDE_THE_BOARD = -1.5
"""A card that is any lower must rise before it crosses, to pass over the pegs."""
_LISTED_DISKS, _THREADED_LEVELS, _THINNEST_BAR = 4, 3, 0.16


class CallTree(Parts):
    """It shows no call before it is made. `last` is the state in which the program ends.

    With few disks, each move is written under its bar. A card with no room for text is a dot.
    `zoom` enlarges the cards, and makes the bars taller.
    """

    def __init__(
        self,
        task: Transfer,
        last: State,
        program: Program,
        area: Area,
        palette: Palette,
        zoom: float = 1,
    ) -> None:
        self._program, self._palette, disks = program, palette, len(task.disks)
        self._zoom = zoom
        area, strip = area.cut_bottom(line_height(zoom * BODY) * (disks <= _LISTED_DISKS))
        height = min(zoom * _TALLEST, 0.7 * area.height / (disks + 1))
        level, pitch = (area.height - height) / disks, area.width / (task.cost + 1)
        _, bars = area.inset(pitch / 2, 0).cut_bottom(min(0.9 * level, zoom * _TALLEST_BAR))
        moves = (step.as_move() for step in task.split())
        fill = max(_BAR_SHARE / zoom, _THINNEST_BAR / pitch)
        self.ruler = Ruler(moves, bars, palette.theme, numbered=True, fill=fill)
        # Among many bars, threads to the shortest would only clutter the tree.
        tall = (i for i, disk in enumerate(self.ruler.disks) if disk > disks - _THREADED_LEVELS)
        self.threads = Parts({index: self._thread(level, index) for index in tall})
        row = strip._replace(left=bars.left, right=bars.right)
        self.listed = MoveRow(task.split(), row, palette, zoom * BODY)
        self.nodes: dict[CallPath, Node] = {}
        self._dots: list[Call] = []
        by_path = {call.path: call for call in last.finished}
        for path, part, first in nested_calls(task):
            x = area.left + (first + (part.cost + 1) / 2) * pitch
            y = area.top - height / 2 - len(path) * level
            if call := by_path.get(path):
                room = (part.cost + 1 - fill) * pitch - min(zoom**2 * GAP / 2, pitch / 5)
                # The heading stands beside the first call.
                self._add(call, Area.around(x, y, min(room, _WIDEST_SHARE * area.width), height))
            # A program may leave the move itself to a call, whose card then lies on its bar.
            if middle := by_path.get((*path, MIDDLE_CALL)):
                node = self._add(middle, Area.around(x, y - level, fill * pitch + 0.1, height))
                node.bring_forward()
        self.notes = TreeNotes(area.cut_top(height)[0], self.nodes[()].area, palette)
        if len({call.disks for call in self._dots}) == 1:
            self.notes.explain_the_dots(self._count(self._dots[0]))
        super().__init__(self.nodes, ruler=self.ruler, threads=self.threads, listed=self.listed)

    def display(self, state: State) -> Self:
        self.ruler.display(state.moves, ahead=False)
        return self._mark(state)

    def reach(self, state: State, seconds: float) -> Animation:
        """The cards light or appear, and the bar of a new move rises."""
        marking = Change(
            VGroup(*self.nodes.values(), self.threads, self.listed),
            lambda: self._mark(state),
            seconds,
        )
        if state.moves == self.ruler.played:
            return marking
        rising = partial(self.ruler.grow, state.moves)
        return AnimationGroup(
            marking, Drive(rising, self.ruler, run_time=seconds, rate_func=smoothstep)
        )

    def take_the_cards(self, state: State, cards: Sequence[Card], seconds: float) -> Animation:
        """Those of the stack become its own. Then their branches join them."""
        nodes = [self.nodes[call.path] for call, _ in state.stack]
        branches = VGroup(node.branch for node in nodes)
        joining = Appear(branches, shift=ORIGIN, run_time=0.12 * seconds)
        return AnimationGroup(timed(0.88 * seconds, _flights(nodes, cards)), joining, lag_ratio=1)

    def _mark(self, state: State) -> Self:
        under_way = [call.path for call, _ in state.stack if call not in state.finished]
        for index, thread in self.threads.named.items():
            thread.set_stroke(opacity=float(index in range(state.moves)))
        self.listed.light(state.moves - 1, ahead=False)
        return self.light(under_way, {*under_way, *(call.path for call in state.finished)})

    def light(self, stack: Sequence[CallPath], made: Collection[CallPath] | None = None) -> Self:
        lights = dict(zip(stack, stack_lights(len(stack), self._palette.theme), strict=True))
        for path, node in self.nodes.items():
            node.mark(lights.get(path), made is None or path in made)
        return self

    def _thread(self, level: float, index: int) -> Shape:
        """From the card of a call down to the bar of its move."""
        bar, disk = self.ruler.bar(index), int(self.ruler.disks[index])
        ends = point(bar.x, bar.bottom + disk * level), point(bar.x, bar.top)
        ink = self._palette.theme.disk_ink(disk)
        width = min(3, 3.6 * self.ruler.pitch)
        return Shape(
            shapes.dashed(shapes.polyline(ends)), stroke=ink, width=width, layer=Layer.LINE
        )

    def _add(self, call: Call, room: Area) -> Node:
        if label := self._label(call, room.width - 3 * _PADDING, room.height):
            place = room.narrowed(label.advance + 3 * _PADDING * self._zoom**3)
        else:
            # An empty card would be read as a bar.
            place = room.narrowed(DOT).cut_top(DOT)[0]
            self._dots.append(call)
        caller = self.nodes[call.path[:-1]].area if call.path else None
        self.nodes[call.path] = Node(place, label, caller, self._palette)
        return self.nodes[call.path]

    def _count(self, call: Call) -> list[Span]:
        name, warm = self._program.count_name, self._palette.theme.warm
        return [Span(f"{name}="), Span(str(call.disks), warm)]

    def _label(self, call: Call, room: float, height: float) -> Label | None:
        """As on the stack, or as much of that as fits."""
        whole, count = call_spans(call, self._program, self._palette), self._count(call)
        # Less than the cards are enlarged, which leaves the text more air.
        usual, small = (self._zoom**0.5 * size for size in (MEDIUM, BODY))
        ways = [(usual, whole), (small, whole), (small, whole[1:]), (small, count)]
        ways += (small, count[1:]), (BODY, count[1:])
        labels = (
            self._palette.label(*spans, size=size, style="mono")
            for size, spans in ways
            if line_height(size) <= height or size <= small
        )
        return next((label for label in labels if label.advance <= room), None)


def _flights(nodes: Sequence[Node], cards: Sequence[Card]) -> Iterator[Timed]:
    """The stack turns upside down, and no two of its cards may meet."""
    pairs = list(zip(nodes, cards, strict=True))
    if len(pairs) == 2:
        # The second call stays on the stack's side, so the first steps aside early.
        first, second = (node.come_from(card) for node, card in pairs)
        if cards[0].get_y() > _BESIDE_THE_BOARD:
            yield (0, 1), first.moving(across=(0.05, 0.45), up=(0.1, 1))
        else:
            yield (0, 1), first.moving(across=(0.18, 0.55), up=(0, 0.9))
        yield (0, 1), second.moving(across=(0.7, 1), up=(0, 0.7))
        return
    # From the top card down, each crosses in its own row, or else over the cards under it.
    for (node, card), during in zip(pairs[::-1], staggered(len(pairs), 0.5), strict=True):
        across, up = (_LATE, _EARLY) if node.area.y > card.get_y() else (_EARLY, _LATE)
        yield during, node.come_from(card).moving(across, up)
