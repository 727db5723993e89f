"""A program's execution on screen: its code, the board, the stack, what it prints, the tree."""

from collections.abc import Callable, Iterable

from manim import DOWN, Animation, AnimationGroup, VGroup, VMobject, Wait

from hanoi_anim.mobjects.call_stack import (
    CallStack,
    Card,
    LiftedCall,
    PlainStack,
    call_spans,
)
from hanoi_anim.mobjects.call_tree import CallTree
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Glide, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.printed import Printed
from hanoi_anim.mobjects.recasting import recast
from hanoi_anim.mobjects.run_layout import RunLayout
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Span
from hanoi_anim.programs.built_in import traced
from hanoi_anim.programs.program import Kind, Program, State
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST
from hanoi_anim.support.errors import InputError

_CODE_SIZE = 46
_EASED = 0.35
"""The share of a step in which its texts change. They must be at rest to be read."""
_ZOOMS, _ZOOMS_ALONE = {1: 1.28, 2: 1.15}, {1: 1.7, 2: 1.3}
"""For a tree of few disks: over the board, and when it has the whole frame."""
# For each place in a call's path: the role that a peg has in the caller, where it differs.
_CALLER_ROLES: tuple[dict[str, str], ...] = (
    {"spare": "target", "target": "spare"},
    {"source": "spare", "spare": "source"},
    {},
)


def shown_program(scene: Chapter) -> Program:
    """The teacher's own, or else the built-in one."""
    options = scene.options
    if options.code and not scene.own_program:
        raise InputError("The setting `code` needs the hanoi-anim command, or render_scene.")
    return scene.own_program or traced(
        scene.words, options.signature, options.base_case, scene.pegs
    )


def _with_room_for_chips(spans: list[Span], ranks: Iterable[int]) -> list[Span]:
    """A space on each side of the arguments of these ranks."""
    spaced = {place + 2 * rank for rank in ranks for place in (2, 3)}
    return [span._replace(text=" " * (i in spaced) + span.text) for i, span in enumerate(spans)]


class ProgramRun:
    """Steps through `states`. A view appears the first time that it has something to show."""

    def __init__(self, scene: Chapter, safe: Area, output: bool) -> None:
        self._scene, self._palette, self._safe = scene, scene.palette, safe
        self.program = program = shown_program(scene)
        self.states, self.reached = list(program.states(scene.disks)), 0
        self.depth = self._most_cards = max(len(state.stack) for state in self.states)
        self.layout = layout = RunLayout.of(program, safe, scene.disks + 1, output)
        _, first_line, roles = program.code
        self.code = Code(
            program.named_lines, layout.code, self._palette, _CODE_SIZE, first_line, roles
        )
        self.task, self.board = self._task(), scene.board(self.state.position, layout.board)
        self.board.with_role_words(scene.words).cast(self.task)
        self.views: dict[str, VMobject] = {"code": self.code}
        self.tree: CallTree | None = None
        self._lines_printed = 0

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

    def first_views(self) -> list[VMobject]:
        """The code and the stack as the first call starts, for a scene that opens on them."""
        self._show_the_stack(self.state, 1)
        self._show(1, bar=self._bar(), values=self._values())
        return list(self.views.values())

    def first_call(self, area: Area) -> LiftedCall:
        spans = call_spans(self.state.stack[0].call, self.program, self._palette)
        return LiftedCall(spans, area, self._palette)

    def lift_the_first_call(self) -> LiftedCall:
        """It waits clear of the code, until the first `advance` makes it a card of the stack."""
        place = self.layout.lifted
        if place.y > self.code.area.bottom:
            place = self._stack_for(self.state).cards[0].frame.area.inset(0, GAP / 2)
        card = self.first_call(place)
        self.views["stack"] = Parts({self.state.stack[0].call: card})
        return card

    def run_to(self, last: int, seconds_each: float) -> None:
        """Line by line."""
        for index in range(self.reached + 1, last + 1):
            self._scene.play(*self.advance(index, seconds_each, _EASED * seconds_each))

    def hurry(self, last: int, seconds_each: float) -> None:
        for index in range(self.reached + 1, last + 1):
            if index == last or self.is_shown_in_a_hurry(self.states[index]):
                ease = seconds_each * (_EASED if self.tree is None else 1)
                self._scene.play(*self.advance(index, seconds_each, ease))

    def is_shown_in_a_hurry(self, state: State) -> bool:
        """Moves, and with few disks, calls and returns. Only the tree has time for empty calls."""
        if state.kind not in ("enter", "resume") or self._scene.disks > 3:
            return state.kind == "move"
        call = state.last_ended if state.kind == "resume" else state.stack[-1].call
        return self.tree is not None or bool(call and call.disks)

    def advance(self, index: int, seconds: float, ease: float = 0.6) -> list[Animation]:
        """Every view goes to the state of this index."""
        self.reached, ease = index, min(seconds, ease)
        state, task = self.state, self._task()
        animations: list[Animation] = [Wait(seconds)]
        if self.tree is None:
            animations += (
                Change(self.board, lambda: self.board.cast(task), ease),
                self._show(ease, bar=self._bar(), values=self._values()),
            )
        else:
            animations.append(self.tree.reach(state, ease))
        animations.append(self._show_the_stack(state, ease))
        if len(state.printed) != self._lines_printed and (area := self.layout.printed):
            self._lines_printed = len(state.printed)
            animations.append(self._show(ease, printed=Printed(state.printed, area, self._palette)))
        if state.move:
            # The disk waits until its line is lit, where there is time.
            lit = 0.4 if self.tree is None and seconds > 0.5 else 0
            flight = max(seconds - lit, QUICKEST if self._scene.disks > 4 else 0.6)
            animations.append(after(lit, PlayMoves(self.board, [state.move], flight)))
        return animations

    def fill_in_the_call(self, seconds_each: float) -> list[Animation]:
        """To play in turn: a call line lifts off, gets its count, its pegs, and their new roles."""
        palette, program, line = self._palette, self.program, self.state.stack[-1].line
        call = self.states[self.reached + 1].stack[-1].call
        in_caller = [_CALLER_ROLES[call.path[-1]].get(role, role) for role in program.parameters]
        passed, received = (call_spans(call, program, palette, roles) for roles in (in_caller, ()))
        named, counted = list(passed), list(passed)
        written = program.arguments.get(call.path[-1], ())
        for index, (role, text) in enumerate(zip(program.parameters, written, strict=False)):
            place = 2 + 2 * index
            named[place] = passed[place]._replace(text=" " * bool(index) + text)
            counted[place] = (passed if role == "count" else named)[place]
        stages = named, counted, _with_room_for_chips(passed, self._peg_places), received
        cards = [LiftedCall(spans, self.layout.lifted, palette) for spans in stages]
        self.views["stack"] = Parts({**self._stack.named, call: cards[-1]})
        lift_off = Glide(cards[0], self.code.lines[line].get_center(), seconds_each)
        counting = Morph(cards[0], cards[1], seconds_each)
        fetched, recolored = (self._chips(cards[2], spans) for spans in (passed, received))
        pegs = (self.board.names[getattr(call, role)] for role in self._peg_places.values())
        flights = (
            Arrive(chip, Area.of(peg).narrowed(chip.width), 0.8 * seconds_each, (0, 0.15))
            for chip, peg in zip(fetched, pegs, strict=True)
        )
        fetching = AnimationGroup(Morph(cards[1], cards[2], 0.8 * seconds_each), *flights)
        task = Transfer.tower(call.disks, call.source, call.target)
        recasting = AnimationGroup(
            Morph(fetched, recolored, seconds_each), recast(self.board, task, seconds_each)
        )
        closing = Morph(Parts(cards[2].named, chips=recolored), cards[3], 0.2 * seconds_each)
        return [lift_off, counting, fetching, recasting, closing]

    @property
    def _peg_places(self) -> dict[int, str]:
        """The role of each parameter that is a peg, by its rank."""
        return {i: role for i, role in enumerate(self.program.parameters) if role != "count"}

    def _chips(self, card: LiftedCall, spans: list[Span]) -> VGroup:
        """In place of the pegs' arguments, their letters in the colours of these spans."""
        return VGroup(
            card.swap_for_a_chip(i, spans[2 + 2 * i], self._palette) for i in self._peg_places
        )

    def make_the_call(self, seconds: float) -> None:
        """The card is filled in, and lands on the stack."""
        for animation in self.fill_in_the_call(seconds / 6):
            self._scene.play(animation)
        self._scene.play(*self.advance(self.reached + 1, seconds / 3, seconds / 3))

    def turn_into_a_tree(self, seconds: float) -> tuple[CallTree, Animation]:
        """The code and its output leave. The calls made so far appear, in the order of the run.

        The scene brings in the tree's bars and notes.
        """
        scene, state = self._scene, self.state
        old = Parts(self.views, board=self.board)
        self.layout, area = RunLayout.with_a_tree(self._safe, scene.disks + 1)
        # Changing at every call, the roles would draw the eye from the tree.
        self.board = scene.board(state.position, self.layout.board)
        zoom = _ZOOMS.get(scene.disks, 1)
        tree = CallTree(self.task, self.states[-1], self.program, area, self._palette, zoom)
        self.tree = tree.display(state)
        made = {call.path for call in (*state.finished, *(frame.call for frame in state.stack))}
        cards = (node for path, node in tree.nodes.items() if path in made)
        growing = after(0.15 * seconds, Appear(*cards, shift=DOWN / 4, run_time=0.85 * seconds))
        shown = state, *filter(self.is_shown_in_a_hurry, self.states)
        self._most_cards = max(len(each.stack) for each in shown)
        self._stack = self._stack_for(state)
        self.views = {"stack": self._stack}
        making_room = Morph(old, Parts(self.views, board=self.board), 0.5 * seconds)
        return tree, AnimationGroup(making_room, growing)

    def empty_the_stack(self, seconds: float) -> Animation:
        """The first call's card leaves."""
        return self._show_the_stack(self.state._replace(kind="resume", stack=()), seconds)

    def spread(self, tree: CallTree, area: Area, seconds: float) -> Animation:
        """Once the run is over, and the tree has the frame to itself."""
        zoom = _ZOOMS_ALONE.get(self._scene.disks, 1)
        self.tree = CallTree(self.task, self.state, self.program, area, self._palette, zoom)
        return Morph(tree, self.tree.display(self.state), seconds)

    def _show_the_stack(self, state: State, seconds: float) -> Animation:
        self._stack = self._stack_for(state)
        showing = self._show(seconds, stack=self._stack)
        # A new card goes round the board.
        return showing.moving((0, 0.65), (0.4, 1)) if state.kind == "enter" else showing

    def _stack_for(self, state: State) -> CallStack | PlainStack:
        kind = CallStack if self.tree is None else PlainStack
        return kind(state, self.program, self.layout.stack, self._palette, self._most_cards)

    def _show(self, seconds: float, **views: VMobject) -> Morph:
        old = Parts({name: self.views[name] for name in views if name in self.views})
        self.views |= views
        return Morph(old, Parts(views), seconds)

    def _bar(self) -> Parts:
        """It slides within a call. From one call to another it jumps: no line between them runs."""
        call, line = self.state.stack[-1]
        return Parts({call: self.code.bar(line)})

    def _values(self) -> Parts:
        """Beside the running line, what the names in it stand for. Arguments and the spare stay."""
        (call, line), (theme, _, pegs) = self.state.stack[-1], self._palette
        names = pegs.short
        move = (names[call.source], theme.source), (names[call.target], theme.target)
        roles = self._task().roles
        passed = {role: (names[peg], getattr(theme, role)) for role, peg in roles.items()}
        passed["count"] = str(call.disks), theme.warm
        values = {
            "def": tuple(passed[role] for role in self.program.parameters),
            "test": ((f"{self.program.count_name} = {call.disks}", theme.warm),),
            "spare": ((names[call.spare], theme.spare),),
            "move": move,
            "base-move": move,
        }
        shown = Parts()
        for purpose, at in self.program.purposes.items():
            if purpose in values and (at == line or (purpose in ("def", "spare") and at < line)):
                shown.put({(call, at): self.code.chips(at, values[purpose])})
        return shown

    def _task(self) -> Transfer:
        call = self.state.stack[-1].call
        return Transfer.tower(call.disks, call.source, call.target)
