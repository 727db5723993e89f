"""A program's execution on screen: its code, the board, the stack, what it prints, the tree."""

from collections.abc import Callable, Iterator

from manim import LEFT, Animation, AnimationGroup, VGroup, VMobject, Wait

from hanoi_anim.mobjects.call_stack import (
    CallStack,
    Card,
    LiftedCall,
    call_spans,
)
from hanoi_anim.mobjects.call_tree import CallTree
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.filling_in import FillingIn, Spot
from hanoi_anim.mobjects.layout import GAP, LARGE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Change, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.printed import Printed
from hanoi_anim.mobjects.run_layout import RunLayout
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.tree_notes import key_to_the_cards
from hanoi_anim.mobjects.tween import shapes_but
from hanoi_anim.programs.built_in import traced
from hanoi_anim.programs.program import Kind, Program, State
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST
from hanoi_anim.support.errors import InputError

_CODE_SIZE, _GIVING_WAY, _FEW_MOVES = 46, 4, 3
_EASED = 0.35
"""The share of a step in which its texts change. They must be at rest to be read."""
_ZOOMS, _ZOOMS_ALONE = {1: 1.28, 2: 1.15}, {1: 1.7, 2: 1.3}
"""For a tree of few disks: over the board, and when it has the whole frame."""


def shown_program(scene: Chapter) -> Program:
    """The teacher's own, or else the built-in one."""
    options = scene.options
    if options.code and not scene.own_program:
        raise InputError("The setting `code` needs the hanoi-anim command, or render_scene.")
    return scene.own_program or traced(
        scene.words, options.signature, options.base_case, scene.pegs
    )


class ProgramRun:
    """Steps through `states`. A view appears the first time that it has something to show."""

    def __init__(self, scene: Chapter, safe: Area, output: bool) -> None:
        self._scene, self._palette, self._safe = scene, scene.palette, safe
        self.program = program = shown_program(scene)
        self.states, self.reached = list(program.states(scene.disks)), 0
        self.depth = max(len(state.stack) for state in self.states)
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
        self._show(1, bar=self._bar(self.state), values=self._values())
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

    def return_to(self, depth: int) -> int:
        """The state in which the call at this depth of the stack next goes on."""
        return self.first(lambda s: s.kind == "resume" and len(s.stack) == depth, self.reached + 1)

    def hurry(self, last: int, seconds_each: float) -> None:
        """Each call, move and return. Among many moves, there is time only for those."""
        is_long = self.states[last].moves - self.state.moves > _FEW_MOVES
        shown = ("move",) if is_long else ("enter", "move", "resume")
        for index in range(self.reached + 1, last + 1):
            if index == last or self.states[index].kind in shown:
                # The calls that lead to a move show before it.
                if self.states[index].move and is_long:
                    self._scene.play(*self.advance(index - 1, seconds_each / 3))
                self._scene.play(*self.advance(index, seconds_each))

    def advance(self, index: int, seconds: float, ease: float = 0.6) -> list[Animation]:
        """Every view goes to the state of this index."""
        self.reached, ease = index, min(seconds, ease)
        state, task = self.state, self._task()
        animations: list[Animation] = [Wait(seconds)]
        if self.tree is None:
            animations += (
                Change(self.board, lambda: self.board.cast(task), ease),
                self._show(ease, bar=self._bar(state), values=self._values()),
                self._show_the_stack(state, ease),
            )
        else:
            animations.append(self.tree.reach(state, ease))
        return [*animations, *self._print_and_move(seconds, ease)]

    def _print_and_move(self, seconds: float, ease: float) -> Iterator[Animation]:
        state = self.state
        if len(state.printed) != self._lines_printed and (area := self.layout.printed):
            self._lines_printed = len(state.printed)
            yield self._show(ease, printed=Printed(state.printed, area, self._palette))
        if state.move:
            # The disk waits until its line is lit, where there is time.
            lit = 0.4 if self.tree is None and seconds > 0.5 else 0
            flight = max(seconds - lit, QUICKEST if self._scene.disks > 4 else 0.6)
            yield after(lit, PlayMoves(self.board, [state.move], flight))

    def light_the_next_line(self) -> Animation:
        """Before it runs."""
        return self._show(0.5, bar=self._bar(self.states[self.reached + 1]))

    def fill_in_the_call(self, on_its_line: bool = False) -> FillingIn:
        """That of the running line. `land_the_card` then puts it on the stack."""
        call, line = self.states[self.reached + 1].stack[-1].call, self.state.stack[-1].line
        written, row = Area.of(self.code.lines[line]), self.code.rows[line]
        start = Spot(Area.around(written.x, row.y, row.width, row.height), self.code.size)
        place = start if on_its_line else Spot(self.layout.lifted, LARGE)
        filling = FillingIn(call, self.program, start, place, self._palette)
        self.views["stack"] = Parts({**self._stack.named, call: filling.card})
        return filling

    def make_the_call(self, seconds: float) -> None:
        play, is_in_the_code = self._scene.play, self.layout.has_a_straight_way
        lifting, *filling = self.fill_in_the_call(is_in_the_code).at_once(2 * seconds / 3)
        play(lifting, self.fade_the_other_lines(lifting.run_time))
        for animation in filling:
            play(animation)
        play(*self.land_the_card(seconds / 3))

    def fade_the_other_lines(self, seconds: float) -> Animation:
        """Or a call's card would pass for one more line, or cut through those that it crosses."""
        line = self.state.stack[-1].line
        others = shapes_but(self.code, self.code.lines[line], self.code.named[line + 1])
        return Change(others, lambda: others.set_fill(opacity=0.3), seconds)

    def land_the_card(self, seconds: float) -> list[Animation]:
        """The code lights again once the card has crossed it."""
        relit = Change(self.code, lambda: self.code.set_fill(opacity=1), 0.4 * seconds)
        return [*self.advance(self.reached + 1, seconds, seconds), after(0.6 * seconds, relit)]

    def make_room_for_a_tree(self, seconds: float) -> tuple[CallTree, Animation]:
        """The code leaves, and the stack's cards go into the tree, from the top one down.

        The scene brings in the tree's other cards, its bars and its notes.
        """
        scene, state, board = self._scene, self.state, self.board
        is_aside = self.layout.has_a_straight_way
        printed = self.views.get("printed") if is_aside else None
        staying = VGroup(board, self.code, *filter(None, [printed]))
        staying.add(*(VGroup(card.frame, card.call) for card in self.cards))
        # Where the board will not cross it, the code gives way to the cards.
        way, share = (_GIVING_WAY, 0.28) if is_aside else (0, 0.15)
        changes: list[Animation] = [
            Vanish(scene.world_but(staying), run_time=0.12 * seconds),
            Vanish(self.code, shift=way * LEFT, run_time=share * seconds),
        ]
        self.layout, area = self.layout.with_a_tree(self._safe, scene.disks + 1, bool(printed))
        # Changing at every call, the roles would draw the eye from the tree.
        self.board = scene.board(state.position, self.layout.board)
        shrinking = Morph(board, self.board, 0.35 * seconds)
        if not is_aside:
            # It may stand over the stack, and must get round it before the cards rise.
            shrinking.moving(across=(0, 0.7), up=(0.5, 1))
        zoom = _ZOOMS.get(scene.disks, 1)
        tree = CallTree(self.task, self.states[-1], self.program, area, self._palette, zoom)
        self.tree = tree.display(state)
        rising = tree.take_the_cards(state, self.cards, (0.9 if is_aside else 0.72) * seconds)
        changes += shrinking, after(seconds - rising.run_time, rising)
        self.views = {"printed": printed} if printed else {}
        beside = self._show(0.3 * seconds, printed=self._beside_the_board())
        # The output's box narrows before it rises past its heading.
        beside.moving(across=(0, 0.6), up=(0.5, 1))
        return tree, AnimationGroup(*changes, after(0.7 * seconds, beside))

    def _beside_the_board(self) -> VMobject:
        """Under the tree, the output goes on. Where it would not fit, a key has its place."""
        if (area := self.layout.printed) is None:
            return key_to_the_cards(self.layout.stack, self._palette)
        return Printed(self.state.printed, area, self._palette)

    def spread(self, tree: CallTree, area: Area, seconds: float) -> Animation:
        """Once the run is over, and the tree has the frame to itself."""
        zoom = _ZOOMS_ALONE.get(self._scene.disks, 1)
        self.tree = CallTree(self.task, self.state, self.program, area, self._palette, zoom)
        return Morph(tree, self.tree.display(self.state), seconds)

    def _show_the_stack(self, state: State, seconds: float) -> Animation:
        # No ghost stays while the next call is made.
        is_calling = any(each.kind == "enter" for each in self.states[self.reached + 1 :][:1])
        if is_calling:
            state = state._replace(last_ended=None)
        lifted = [part for part in self.views.get("stack", ()) if isinstance(part, LiftedCall)]
        height = lifted[0].get_y() if lifted else self.layout.lifted.y
        self._stack: CallStack = self._stack_for(state)
        showing = self._show(seconds, stack=self._stack)
        if state.kind != "enter":
            return showing
        # A new card goes round the board, and never over its caller.
        if self.cards[-1].get_y() > height + GAP:
            return showing.moving(across=(0.1, 1), up=(0, 0.5))
        return showing.moving(across=(0, 0.65), up=(0.4, 1))

    def _stack_for(self, state: State) -> CallStack:
        return CallStack(state, self.program, self.layout.stack, self._palette, self.depth)

    def _show(self, seconds: float, **views: VMobject) -> Morph:
        old = Parts({name: self.views[name] for name in views if name in self.views})
        self.views |= views
        return Morph(old, Parts(views), seconds)

    def _bar(self, state: State) -> Parts:
        """It slides within a call. From one call to another it jumps: no line between them runs."""
        call, line = state.stack[-1]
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
