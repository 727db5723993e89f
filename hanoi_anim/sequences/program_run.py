"""A program's execution on screen: its code, the board, the stack, what it prints, the tree."""

from collections.abc import Callable
from itertools import pairwise

from manim import UP, Animation, AnimationGroup, LaggedStart, VGroup, VMobject, Wait

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.call_stack import (
    CARD_HEIGHT,
    HEADING_HEIGHT,
    CallStack,
    Card,
    LiftedCall,
    Printed,
    call_spans,
)
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.layout import SAFE
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Change, Glide, Pulse, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START
from hanoi_anim.programs.built_in import by_purpose, general
from hanoi_anim.programs.tracing import Kind, State, states
from hanoi_anim.puzzle.calls import events
from hanoi_anim.puzzle.model import Peg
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
        self.board = scene.board(scene.start, _LOWER).with_role_words(scene.words)
        self.board.cast(self._task())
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
        return self._stack.cards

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
        animations = [Wait(seconds), self._show_the_stack(ease)]
        if self.tree is None:
            animations.append(Change(self.board, lambda: self.board.cast(task), ease))
            bar = self.code.bar(state.stack[-1].line)
            animations.append(self._show(ease, bar=bar, values=self._values()))
        else:
            animations.append(Change(self.tree, self._grow_the_tree, ease))
        if state.move:
            moves = [each.move for each in self.states[: index + 1] if each.move]
            area = self._printed_area.cut_bottom(0.1)[0]
            animations.append(self._show(ease, printed=Printed(moves, area, self._palette)))
            # The disk waits until its line is lit.
            lit = 0.4 if self.tree is None else 0
            animations.append(
                after(lit, PlayMoves(self.board, [state.move], max(seconds - lit, 0.6)))
            )
        return animations

    def fill_in_the_call(self, seconds_each: float = 0.7) -> list[Animation]:
        """To play in turn: a call line lifts off, gets its count, its pegs, and their new roles."""
        palette, line = self._palette, self.state.stack[-1].line
        call, theme = self.states[self.reached + 1].stack[-1].call, palette.theme
        in_caller = [_CALLER_ROLES[call.path[-1]].get(role, role) for role in self._roles]
        passed, received = (
            call_spans(call, self._roles, [getattr(theme, role) for role in roles], palette)
            for roles in (in_caller, self._roles)
        )
        names = iter(self.code.arguments(line))
        named = [s if s.color is None else s._replace(text=next(names)) for s in passed]
        stages = named, [*passed[:3], *named[3:]], passed, received
        cards = [LiftedCall(spans, _LOWER.cut_top(0.65)[0], palette) for spans in stages]
        self.views["stack"] = Parts({**self._stack.named, call: cards[-1]})
        lift_off = Glide(cards[0], self.code.lines[line].get_center(), seconds_each)
        return [lift_off, *(Morph(old, new, seconds_each) for old, new in pairwise(cards))]

    def make_the_call(self, seconds: float) -> None:
        """The card is filled in, and lands on the stack."""
        for animation in self.fill_in_the_call(seconds / 6):
            self._scene.play(animation)
        self._scene.play(*self.advance(self.reached + 1, seconds / 3, seconds / 3))

    def make_way_for_the_tree(self) -> VGroup:
        """The code leaves and the board goes up. Gives the calls so far, to bring in under it."""
        scene, palette = self._scene, self._palette
        area, foot = _LOWER.cut_bottom(HEADING_HEIGHT)
        whole = Transfer.tower(scene.disks, Peg.A, Peg.C)
        self.tree = CallBoxes(whole, area, palette, with_empty=not scene.options.base_case)
        self._grow_the_tree()
        # From here on calls come too quickly for the pegs' roles to be read.
        old, self.board = self.board, scene.board(self.board.position, _UPPER)
        notes = (self.views.pop(name) for name in ("bar", "values"))
        scene.play(
            Vanish(self.code, *notes, shift=UP), Morph(old, self.board), self._show_the_stack(1)
        )
        heading = scene.label(scene.words("trace.tree_heading"), color=palette.theme.muted)
        return VGroup(self.tree, heading.inside(foot, START))

    def match_cards_and_boxes(self) -> Animation:
        """Each card swells with its box."""
        assert self.tree is not None
        pairs = (
            AnimationGroup(Pulse(card, 1.1, 1.2), Pulse(self.tree.named[call.path], 1.06, 1.2))
            for card, (call, _) in zip(self.cards, self.state.stack, strict=True)
        )
        return LaggedStart(*pairs, lag_ratio=0.9)

    def _grow_the_tree(self) -> None:
        assert self.tree is not None
        under_way = [call.path for call, _ in self.state.stack if call not in self.state.finished]
        self.tree.light(under_way, {*under_way, *(call.path for call in self.state.finished)})
        self.tree.ruler.display(self.state.moves, ahead=False)

    def _show_the_stack(self, seconds: float) -> Animation:
        with_lines = self.tree is None
        self._stack = CallStack(self.state, self._roles, self.stack_area, self._palette, with_lines)
        return self._show(seconds, stack=self._stack)

    def _show(self, seconds: float, **views: VMobject) -> Animation:
        old = Parts({name: self.views[name] for name in views if name in self.views})
        self.views |= views
        return Morph(old, Parts(views), seconds)

    def _values(self) -> Parts:
        """Beside the running line, what the names in it stand for."""
        (call, line), (theme, _, pegs) = self.state.stack[-1], self._palette
        names, purpose = pegs.short, self.program[line].purpose
        move = (names[call.source], theme.source), (names[call.target], theme.target)
        values = {
            "test": ((f"n = {call.disks}", theme.warm),),
            "spare": ((names[call.spare], theme.spare),),
            "move": move,
            "base-move": move,
        }
        return Parts({(call, line): self.code.chips(line, values.get(purpose, ()))})

    def _task(self) -> Transfer:
        call = self.state.stack[-1].call
        return Transfer.tower(call.disks, call.source, call.target)
