"""A solution that takes a detour, as any might, frozen at the moves of its largest disk."""

import math
from collections.abc import Sequence
from functools import partial

from manim import Animation, Create
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, SAFE, Area, Layer, line_height, point
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Drive, Pulse, Vanish, after
from hanoi_anim.mobjects.moves import Block, CarryBlock
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
_ABOVE, _STRIP, UNDER_STRIP = SAFE.rows(4.3, 1.5, 1)
_NOTE_HEIGHT = line_height(LARGE) + GAP / 2
_CLEAR, _FIRST, _DETOUR, _LAST, _REBUILD = range(5)
_NOTE_SIZE = 46


class Roundabout:
    """`smaller` and `once` are the least that the smaller tower and the largest disk take."""

    def __init__(self, scene: Chapter, smaller: Span, once: Span) -> None:
        self._scene, self._smaller, self._once = scene, smaller, once
        self._rest = scene.disks - 1
        rest, largest = partial(Transfer.tower, self._rest), partial(Transfer.single, scene.disks)
        self._steps = [rest(A, C), largest(A, B), rest(C, A), largest(B, C), rest(A, C)]
        self._strip = self._rulers(range(len(self._steps)), _STRIP)
        self._board = scene.board(
            area=_ABOVE.narrowed(11.5)._replace(top=FRAME.top - GAP), lift=self._rest
        )
        self.bounds: list[Bracket] = []
        """Under the three stretches, as they are reached."""

    def without_the_detour(self, area: Area) -> Parts:
        """The ruler of our own method, which will open to take the detour in."""
        return Parts(self._rulers((_CLEAR, _FIRST, _REBUILD), area))

    def reach_the_first_move(self, ours: Parts) -> None:
        scene, words, board = self._scene, self._scene.words, self._board
        length = words.moves(sum(step.cost for step in self._steps))
        note = scene.palette.label(
            words("minimal.roundabout", moves=length), color=scene.theme.muted
        )
        with scene.beat("minimal.any"):
            lowered = self.without_the_detour(_STRIP)
            leaving = Vanish(scene.world_but(ours), run_time=0.3)
            scene.play(leaving, Morph(ours, lowered, 0.8), after(0.5, Appear(board, run_time=0.4)))
            scene.on(
                "roundabout", Morph(lowered, Parts(self._strip)), Appear(note.inside(UNDER_STRIP))
            )
            scene.on("largest", Pulse(board.disk(scene.disks), 1.15))
        with scene.beat("minimal.before"):
            scene.play(*(self._sweep(index, 1, 0, 0.3) for index in self._strip))
            scene.on("others", self._run(_CLEAR, 2))
            scene.on("peg", Create(route := board.route(A, B, scene.theme.warm)))
        with scene.beat("minimal.first"):
            still = self._frozen(0, _FIRST, "minimal.first_move")
            scene.play(Morph(Parts(board=board, route=route, old=note), still, 0.8))
            shadow, replay = self._shadow(_CLEAR, scene.start)
            scene.on("changed", *replay)
            scene.on("least", Appear(self._bound(_CLEAR, _CLEAR, self._smaller)), Vanish(shadow))

    def reach_the_last_move(self) -> None:
        scene = self._scene
        self._board = board = scene.board(self._board.position, self._side(1)[1], self._rest)
        waste = self._name(_DETOUR, "minimal.wasted", scene.theme.bad)
        with scene.beat("minimal.wander"):
            scene.play(Appear(board, run_time=0.3))
            scene.play(self._run(_FIRST, 0.9))
            scene.play(self._run(_DETOUR, 1.2))
            middle = self._bound(_FIRST, _LAST, self._once)
            scene.on("least", Appear(middle, waste), self._sweep(_DETOUR, 1, 0, 0.6))
        with scene.beat("minimal.last", target=scene.pegs[C]):
            still = self._frozen(1, _LAST, "minimal.last_move")
            scene.play(Morph(Parts(board=board), still, 0.8), self._sweep(_LAST, 0, 1, 0.8))
            scene.on("others", Pulse(still.named["block"], 1.15))
        with scene.beat("minimal.after"):
            moved = self._board.position.with_disks(self._steps[_LAST].disks, C)
            scene.on("back", *self._shadow(_REBUILD, moved)[1])
            scene.on("least", Appear(self._bound(_REBUILD, _REBUILD, self._smaller)))

    def _rulers(self, indices: Sequence[int], area: Area) -> dict[int, Ruler]:
        """Those of some of the steps, side by side."""
        steps, scene = [self._steps[index] for index in indices], self._scene
        cells = area.columns(*(step.cost for step in steps), gap=0)
        return {
            index: Ruler(map(Transfer.as_move, step.split()), cell, scene.theme, scene.disks, True)
            for index, step, cell in zip(indices, steps, cells, strict=True)
        }

    def _run(self, index: int, seconds: float) -> Animation:
        """The smaller tower travels whole, while the strip counts each of its moves."""
        step, ruler = self._steps[index], self._strip[index]

        def watch(_: int, share: float) -> None:
            ruler.display(math.ceil(share * step.cost))

        block = Block(self._board, self._rest)
        return CarryBlock(self._board, block, [step], seconds, watch, [ruler], release=True)

    def _sweep(self, index: int, start: int, end: int, seconds: float) -> Animation:
        """Lights a step's bars in turn, from one share of them to another."""
        ruler, count = self._strip[index], self._steps[index].cost

        def show(progress: float) -> None:
            ruler.display(round(count * (start + (end - start) * progress)))

        return Drive(show, ruler, run_time=seconds)

    def _frozen(self, side: int, index: int, key: str) -> Parts:
        """The board just before a move of the largest disk, linked to that move's bar."""
        scene, move, (note, area) = self._scene, self._steps[index], self._side(side)
        self._board = board = scene.board(self._board.position, area, self._rest)
        warm, bar = scene.theme.warm, self._strip[index].bar(0)
        link = shapes.polyline([point(bar.x, bar.top), point(bar.x, _ABOVE.bottom)])
        name = scene.label(scene.words(key), color=warm, size=_NOTE_SIZE, max_width=note.width)
        return Parts(
            frame=Panel(_ABOVE.columns(1, 1)[side], scene.theme),
            note=name.inside(note),
            board=board,
            route=board.route(move.source, move.target, warm, 0.55),
            goal=board.ghost(move.disks, move.target).set_stroke(warm),
            block=Block(board, self._rest),
            link=Shape(link, stroke=warm, width=4),
        )

    def _shadow(self, index: int, before: Position) -> tuple[Shape, list[Animation]]:
        """The picture stays frozen: only the smaller tower's outline makes the trip."""
        step, good = self._steps[index], self._scene.theme.good
        level = len(before.stack(step.source)) - len(step.disks)
        shadow = self._board.ghost(step.disks, step.source, level).set_stroke(good, 3.5)
        path = self._board.flight(step, before)
        outline, point_at = shadow.points - path[0], shapes.along(path)

        def fly(share: float) -> None:
            shadow.reshape(outline + point_at(share))

        flight = Drive(fly, shadow.set_z_index(Layer.TAG), run_time=1.4, rate_func=smoothstep)
        name = self._name(index, "minimal.smaller", good)
        return shadow, [flight, self._sweep(index, 0, 1, 1.4), Appear(name)]

    def _name(self, index: int, key: str, color: str) -> Label:
        """Over a stretch of the strip."""
        scene, area = self._scene, self._strip[index].area
        label = scene.label(scene.words(key), color=color, size=_NOTE_SIZE, max_width=area.width)
        return label.at(area.x, _STRIP.top - 0.03)

    def _side(self, index: int) -> tuple[Area, Area]:
        return _ABOVE.columns(1, 1)[index].inset(GAP, 0.05).cut_top(_NOTE_HEIGHT)

    def _bound(self, first: int, last: int, least: Span) -> Bracket:
        start, end = (Area.of(self._strip[index]) for index in (first, last))
        over = _STRIP._replace(left=start.left, right=end.right)
        label = self._scene.palette.formula(">=", least)
        self.bounds.append(Bracket(over, label, least.color or self._scene.theme.ink))
        return self.bounds[-1]
