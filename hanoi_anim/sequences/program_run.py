"""A program's execution on screen: its code, the board, the stack, what it prints, the tree."""

from collections.abc import Callable

from manim import RIGHT, UP, Animation, AnimationGroup, LaggedStart, VGroup, VMobject, Wait

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.call_stack import (
    CARD_HEIGHT,
    HEADING_HEIGHT,
    CallStack,
    Card,
    Printed,
    call_spans,
)
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Pulse, Vanish
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Span
from hanoi_anim.programs.built_in import by_purpose, general
from hanoi_anim.programs.tracing import Kind, State, states
from hanoi_anim.puzzle.calls import events
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

_CODE_SIZE = 44
_MAIN, _SIDE = SAFE.columns(2.3, 1, gap=0.4)
_UPPER, _LOWER = _MAIN.rows(1, 1.08)
# In a first and in a second sub-call: the role that each peg has in the caller.
_CALLER_ROLES = ({"spare": "target", "target": "spare"}, {"source": "spare", "spare": "source"})


class ProgramRun:
    """Steps through `states`. A view appears the first time that it has something to show."""

    def __init__(self, scene: Chapter) -> None:
        options, self._scene, self._palette = scene.options, scene, scene.palette
        self.program = general(scene.words, options.signature, options.base_case)
        stream = events(scene.disks, base_case=options.base_case)
        self.states, self.reached = list(states(stream, self.program, scene.start)), 0
        self.depth = max(len(state.stack) for state in self.states)
        self._roles = options.signature.split(",")
        stack_height = max(self.depth, 4) * CARD_HEIGHT + HEADING_HEIGHT
        self._printed_area, self.stack_area = _SIDE.cut_bottom(stack_height)
        self.code = Code(by_purpose(self.program), _UPPER, self._palette, _CODE_SIZE, numbered=True)
        self.board = self._board(scene.start, _LOWER)
        self.views: dict[str, VMobject] = {}
        self.tree: CallBoxes | None = None

    @property
    def state(self) -> State:
        return self.states[self.reached]

    def next(self, kind: Kind) -> int:
        return self.first(lambda state: state.kind == kind, self.reached + 1)

    def first(self, wanted: Callable[[State], bool], start: int) -> int:
        return next(i for i in range(start, len(self.states)) if wanted(self.states[i]))

    @property
    def cards(self) -> list[Card]:
        stack = self.views["stack"]
        assert isinstance(stack, CallStack)
        return stack.cards

    def run_to(self, last: int, seconds_each: float) -> None:
        """Line by line."""
        for index in range(self.reached + 1, last + 1):
            self._scene.play(*self.advance(index, seconds_each))

    def hurry(self, last: int, seconds_each: float) -> None:
        """From call to move to return. With many disks, from move to move."""
        kinds = ("move",) if self._scene.disks > 3 else ("enter", "move", "resume")
        for index in range(self.reached + 1, last + 1):
            if self.states[index].kind in kinds or index == last:
                self._scene.play(*self.advance(index, seconds_each))

    def advance(self, index: int, seconds: float, ease: float = 0.6) -> list[Animation]:
        """Every view goes to the state of this index."""
        self.reached, ease = index, min(seconds, ease)
        state, task = self.state, self._task()
        stack = CallStack(state, self._roles, self.stack_area, self._palette)
        animations = [Wait(seconds), self._show(ease, stack=stack)]
        # Dimming the whole board for each call with no disk would make it flash.
        if task.disks or self.tree is None:
            animations.append(Change(self.board, lambda: self.board.cast(task), ease))
        if self.tree is None:
            bar = self.code.bar(state.stack[-1].line)
            animations.append(self._show(ease, bar=bar, values=self._values()))
        else:
            animations.append(Change(self.tree, self._grow_the_tree, ease))
        if state.move:
            moves = [each.move for each in self.states[: index + 1] if each.move]
            area = self._printed_area.cut_bottom(0.1)[0]
            animations.append(self._show(ease, printed=Printed(moves, area, self._palette)))
            animations.append(PlayMoves(self.board, [state.move], max(seconds, 0.6)))
        return animations

    def fill_in_the_call(self) -> list[Animation]:
        """Beside a call line, its card: an animation for its frame, then one for each argument."""
        theme, index = self._palette.theme, self.state.stack[-1].line
        call, row = self.states[self.reached + 1].stack[-1].call, self.code.rows[index]
        roles = (_CALLER_ROLES[call.path[-1]].get(role, role) for role in self._roles)
        spans = call_spans(call, self._roles, [getattr(theme, r) for r in roles], self._palette)
        area = Area.around(_SIDE.x, row.y, _SIDE.width, 0.7)
        text = self._palette.label(*spans, size=_CODE_SIZE, style="mono")
        text.inside(area.inset(GAP, 0), START).set_z_index(Layer.TAG_TEXT)
        frame = Panel(area, theme).light(True).set_z_index(Layer.TAG)
        stack = self.views["stack"]
        assert isinstance(stack, Parts)
        stack.put({call: Parts(frame=frame, call=text)})
        blank = Appear(VGroup(frame, text[0], *text[1::2]), shift=RIGHT, run_time=0.4)
        values = zip(self.code.arguments(index), text[2::2], strict=True)
        return [
            blank,
            *(
                AnimationGroup(
                    Pulse(name, 1.15, 0.8), Arrive(value, Area.of(name[-1]).narrowed(value.width))
                )
                for name, value in values
            ),
        ]

    def make_the_call(self, seconds: float) -> None:
        """The card is filled in, and lands on the stack."""
        self._scene.play(LaggedStart(*self.fill_in_the_call(), lag_ratio=0.3, run_time=seconds / 2))
        self._scene.play(*self.advance(self.reached + 1, seconds / 2, seconds / 2))

    def make_way_for_the_tree(self) -> VGroup:
        """The code leaves and the board goes up. Gives the calls so far, to bring in under it."""
        scene, palette = self._scene, self._palette
        area, foot = _LOWER.cut_bottom(HEADING_HEIGHT)
        whole = Transfer.tower(scene.disks, Peg.A, Peg.C)
        self.tree = CallBoxes(whole, area, palette, with_empty=not scene.options.base_case)
        self._grow_the_tree()
        old, self.board = self.board, self._board(self.board.position, _UPPER)
        notes = (self.views.pop(name) for name in ("bar", "values"))
        scene.play(Vanish(self.code, *notes, shift=UP), Morph(old, self.board))
        heading = scene.label(scene.words("trace.tree_heading"), color=palette.theme.muted)
        return VGroup(self.tree, heading.inside(foot, START))

    def _grow_the_tree(self) -> None:
        assert self.tree is not None
        under_way = [call.path for call, _ in self.state.stack if call not in self.state.finished]
        self.tree.light(under_way, {*under_way, *(call.path for call in self.state.finished)})
        self.tree.ruler.display(self.state.moves, ahead=False)

    def _show(self, seconds: float, **views: VMobject) -> Animation:
        old = Parts({name: self.views[name] for name in views if name in self.views})
        self.views |= views
        return Morph(old, Parts(views), seconds)

    def _values(self) -> Parts:
        """Beside the running line, what the names in it stand for."""
        (call, line), (theme, _, pegs) = self.state.stack[-1], self._palette
        names, purpose = pegs.short, self.program[line].purpose
        move = Span(names[call.source], theme.source), Span(f" {names[call.target]}", theme.target)
        spans = {
            "test": (Span(f"n = {call.disks}", theme.warm),),
            "spare": (Span(names[call.spare], theme.spare),),
            "move": move,
            "base-move": move,
        }
        if purpose not in spans:
            return Parts()
        label = self._palette.label(*spans[purpose], size=LARGE, style="bold")
        return Parts({(call, line): label.inside(self.code.rows[line].inset(0.12, 0), END)})

    def _board(self, position: Position, area: Area) -> Board:
        return (
            self._scene.board(position, area)
            .with_role_words(self._palette.words)
            .cast(self._task())
        )

    def _task(self) -> Transfer:
        call = self.state.stack[-1].call
        return Transfer.tower(call.disks, call.source, call.target)
