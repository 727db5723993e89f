"""A solution that takes a detour, as any might, frozen at the moves of its largest disk."""

from collections.abc import Mapping, Sequence
from functools import partial

from manim import DOWN, UP, Animation, AnimationGroup, Create, VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block, CarryAlong
from hanoi_anim.mobjects.layout import GAP, LARGE, MEDIUM, SAFE, TITLE, TITLE_STRIP, Area, Layer
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Glimpse, Pulse, Recede, Vanish, after
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Bracket, Ruler, closed_up, step_rulers
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import START, Label, Span, Tag
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
_OVER_STRIP, _STRIP, _UNDER_STRIP = SAFE.rows(4.5, 1.5, 0.9, gap=0.2)
_BOARD, _WIDEST_PITCH = _OVER_STRIP.narrowed(11.5), 2.3
_RING = 0.07
"""How far it stands from its bar."""
_CLEAR, _FIRST, _DETOUR, _LAST, _REBUILD = _ALL = range(5)
_NEEDED = _CLEAR, _FIRST, _REBUILD


class Roundabout:
    """`smaller` and `once` are the least that the smaller tower and the largest disk take."""

    def __init__(self, scene: Chapter, smaller: Span, once: Span) -> None:
        self._scene, self._smaller, self._once = scene, smaller, once
        self._rest = scene.disks - 1
        rest, largest = partial(Transfer.tower, self._rest), partial(Transfer.single, scene.disks)
        self._steps = [rest(A, C), largest(A, B), rest(C, A), largest(B, C), rest(A, C)]
        self._strip = self._rulers(_ALL, _STRIP)
        self.board = scene.board(area=_BOARD, lift=self._rest)
        size = scene.palette.formula(f"n = {scene.disks}", size=LARGE)
        self._size = size.set_fill(scene.theme.muted).inside(TITLE_STRIP, START)
        self._under = self._brackets(self._strip)

    @property
    def bounds(self) -> list[Bracket]:
        """Under the three stretches that any solution has."""
        return [each for each in self._under.values() if isinstance(each, Bracket)]

    def without_the_detour(self, area: Area) -> Parts:
        """The ruler of our own method, which will open to take the detour in."""
        return Parts(self._rulers(_NEEDED, area))

    def reach_the_first_move(self, ours: VMobject) -> VGroup:
        """Gives what it leaves written over the picture."""
        scene, words, board = self._scene, self._scene.words, self.board
        length = words.moves(sum(step.cost for step in self._steps))
        note = scene.palette.label(words("minimal.roundabout", moves=length), color=scene.theme.bad)
        with scene.beat("minimal.any"):
            lowered = self.without_the_detour(_STRIP)
            leaving = Vanish(scene.world_but(ours), run_time=0.2)
            # The board comes down behind the ruler, so that the frame is never bare.
            following = Appear(VGroup(board, self._size), shift=1.2 * DOWN, run_time=0.45)
            scene.play(leaving, after(0.1, Morph(ours, lowered, 0.6)), after(0.4, following))
            opening = Morph(lowered, Parts(self._strip))
            way_round = self._name_the_detour()
            scene.on("roundabout", opening, Appear(note.inside(_UNDER_STRIP), way_round))
            route, ring = way = self._way(_FIRST)
            scene.on("largest", Pulse(board.disk(scene.disks), 1.15), Create(route), Appear(ring))
            (onward, _), last_ring = self._way(_LAST)
            scene.on("detour", Create(onward, run_time=0.7), Appear(last_ring))
        with scene.beat("minimal.before"):
            # The arrow is the largest disk's, and the block must not seem to follow it.
            dimming = (ruler.dimming(0.3) for ruler in self._strip.values())
            scene.play(*dimming, Vanish(route[0], onward, last_ring, run_time=0.3))
            title, reasons = self._title("minimal.first_move"), self._reasons(_FIRST)
            # The first waits until the tower has left its place.
            telling = after(0.8, Appear(reasons[0], run_time=0.3)), Appear(reasons[1], run_time=0.3)
            scene.on("others", self._run(_CLEAR, 2), Vanish(way_round), *telling)
            shell, name = block = self._block()
            scene.add(shell).on("peg", Appear(title, route[0]))
        with scene.beat("minimal.first"):
            scene.on("smaller", Appear(name, run_time=0.4))
            scene.on("changed", Pulse(self._strip[_CLEAR], 1.08))
            scene.on("least", Appear(self._under[_CLEAR]), Vanish(note))
        return VGroup(title, way, block, reasons)

    def reach_the_last_move(self, first_move: VGroup) -> VGroup:
        """And the end. Gives what it leaves over the strip."""
        scene = self._scene
        with scene.beat("minimal.wander"):
            scene.play(Vanish(first_move, run_time=0.3), self._run(_FIRST, 0.9))
            wandering = self._run(_DETOUR, max(1.2, scene.time_to("least") - 0.1))
            scene.play(wandering, Appear(self._under[_DETOUR]))
            once = self._title("minimal.once")
            rings = Glimpse(VGroup(self._way(index)[1] for index in (_FIRST, _LAST)), 1.3)
            scene.on("least", Appear(self._under[_FIRST], once), rings)
        with scene.beat("minimal.last", target=scene.pegs[C]):
            route, ring = way = self._way(_LAST)
            title, block = self._title("minimal.last_move"), self._block()
            frozen = VGroup(title, way, block, reasons := self._reasons(_LAST))
            scene.play(Create(route), Appear(ring), after(0.6, Replace(once, title)))
            scene.on("others", Appear(reasons, block))
        scene.stop()
        with scene.beat("minimal.after"):
            scene.play(Vanish(frozen, run_time=0.3), self._run(_LAST, 0.8))
            scene.on("back", self._run(_REBUILD, 1.3))
            shell, name = block = self._block()
            scene.add(shell).on("least", Appear(self._under[_REBUILD], name))
        return VGroup(block, self.board, self._size)

    def move_to(self, area: Area) -> Animation:
        before = self._shown(self._strip)
        self._lay_out(_ALL, area)
        return Morph(before, self._shown(self._strip), 0.9)

    def drop_the_detour(self, area: Area) -> tuple[Animation, Animation]:
        """In turn: its moves lift out of the strip, and the largest disk's two bars become one.

        Nobody knows yet how the shortest solution moves the smaller tower, so cards hide that.
        """
        detour = VGroup(self._strip.pop(_DETOUR), self._under.pop(_DETOUR))
        last, cards = self._strip.pop(_LAST), self._cards()
        hiding = Replace(
            VGroup(self._strip[index] for index in cards), VGroup(*cards.values()), 0.35
        )
        before = self._shown({**self._strip, **cards})
        self._lay_out(_NEEDED, area)
        closing = Morph(before, self._shown({**self._strip, **self._cards()}), 0.7)
        joining = Recede(last, Area.of(self._strip[_FIRST]).narrowed(last.width), 0.7, (0.1, 0.3))
        lifting = Vanish(detour, shift=UP / 4, run_time=0.35)
        return AnimationGroup(lifting, hiding), AnimationGroup(closing, joining)

    def _lay_out(self, indices: Sequence[int], area: Area) -> None:
        self._strip = self._rulers(indices, area)
        self._under = self._brackets(self._strip)

    def _shown(self, stretches: Mapping[int, VMobject]) -> VGroup:
        return VGroup(Parts(stretches), Parts(self._under))

    def _cards(self) -> dict[int, VGroup]:
        """In place of the first and the last stretch."""
        palette, theme, cards = self._scene.palette, self._scene.theme, {}
        for index in _CLEAR, _REBUILD:
            card = self._strip[index].area.inset(GAP / 5, 0)
            upper, lower = card.inset(GAP).rows(1, 2.4)
            text, room = palette.words("step.smaller"), card.width - GAP
            name = palette.label(text, color=theme.good, size=TITLE, max_width=room).inside(upper)
            thickness = min(0.55, lower.height / self._rest)
            tower = SmallTower(self._rest, self._rest, lower.narrowed(3), theme, thickness)
            cards[index] = VGroup(Panel(card, theme), name, tower)
        return cards

    def _rulers(self, indices: Sequence[int], area: Area) -> dict[int, Ruler]:
        """Those of some of the steps, side by side."""
        steps, scene = [self._steps[index] for index in indices], self._scene
        area = closed_up(area, sum(step.cost for step in steps), _WIDEST_PITCH)
        return dict(zip(indices, step_rulers(steps, area, scene.theme, scene.disks), strict=True))

    def _run(self, index: int, seconds: float) -> Animation:
        return CarryAlong(self.board, self._steps[index], self._strip[index], seconds)

    def _name_the_detour(self) -> Label:
        scene = self._scene
        stops = " → ".join(scene.pegs.compact[peg] for peg in (A, B, C))
        text = scene.words("step.disk", disk=scene.disks, move=stops)
        return scene.label(text, color=scene.theme.bad, size=TITLE, style="bold").inside(
            TITLE_STRIP
        )

    def _title(self, key: str) -> Label:
        scene = self._scene
        title = scene.label(scene.words(key), color=scene.theme.warm, size=TITLE, style="bold")
        return title.inside(TITLE_STRIP)

    def _way(self, index: int) -> VGroup:
        """For a move of the largest disk: its arrow and its new place, and a ring round its bar."""
        move, warm = self._steps[index], self._scene.theme.warm
        ruler = self._strip[index]
        ring = shapes.box(ruler.bar(0).inset(-min(_RING, ruler.pitch / 4), -_RING), 0.1)
        route = self.board.route(move.source, move.target, warm, 0.36)
        place = self.board.ghost(move.disks, move.target).set_color(warm)
        return VGroup(VGroup(route, place), Shape(ring, stroke=warm, width=4, layer=Layer.LINE))

    def _reasons(self, index: int) -> VGroup:
        """Why the others can be on neither peg of the largest disk's move."""
        palette, move, tags = self._scene.palette, self._steps[index], VGroup()
        for key, peg in ("minimal.uncovered", move.source), ("minimal.vacant", move.target):
            reason = palette.label(palette.words(key), color=palette.theme.warm, size=MEDIUM)
            tag = Tag(reason, palette.theme.panel, palette.theme.warm, height=0.56)
            tags.add(tag.move_to(self.board.tip(peg) + 0.6 * DOWN))
        return tags

    def _block(self) -> VGroup:
        """The smaller tower, with its name over its peg."""
        palette, (x, y, _) = self._scene.palette, self.board.tip(self.board.position.peg_of(1))
        name = palette.label(palette.words("step.smaller"), color=palette.theme.accent)
        return VGroup(Block(self.board, self._rest), name.at(x, y + 1.3 * GAP))

    def _brackets(self, strip: dict[int, Ruler]) -> dict[int, VMobject]:
        """Under each stretch that counts. The detour gets its name."""
        palette = self._scene.palette
        found: dict[int, VMobject] = {}

        def over(*ends: int) -> Area:
            area = Area.of(VGroup(strip[index] for index in ends))
            return area._replace(bottom=area.bottom - _RING)

        for index, least in zip(_NEEDED, (self._smaller, self._once, self._smaller), strict=True):
            label = palette.formula(">=", least, size=60)
            last = _LAST if index == _FIRST and _LAST in strip else index
            found[index] = Bracket(over(index, last), label, least.color or palette.theme.ink)
        if detour := strip.get(_DETOUR):
            name = palette.label(
                palette.words("minimal.extra"), color=palette.theme.bad, size=MEDIUM
            )
            found[_DETOUR] = name.at(detour.area.x, Area.of(detour).top + GAP)
        return found
