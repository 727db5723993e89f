"""A solution that takes a detour, as any might, frozen at the moves of its largest disk."""

from manim import DOWN, ORIGIN, Animation, Create, VGroup, VMobject

from hanoi_anim.mobjects.blocks import Block, CarryAlong
from hanoi_anim.mobjects.detour_strip import CLEAR, DETOUR, FIRST, LAST, REBUILD, DetourStrip
from hanoi_anim.mobjects.layout import GAP, LARGE, MEDIUM, SAFE, TITLE, TITLE_STRIP
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Glimpse, Pulse, Vanish, after
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
_OVER_STRIP, _STRIP, _UNDER_STRIP = SAFE.rows(4.5, 1.5, 0.9, gap=0.2)
_BOARD = _OVER_STRIP.narrowed(11.5)


class Roundabout:
    """`smaller` and `once` are the least that the smaller tower and the largest disk take."""

    def __init__(self, scene: Chapter, smaller: Span, once: Span) -> None:
        self._scene, self._rest = scene, scene.disks - 1
        self.strip = DetourStrip(scene.disks, _STRIP, smaller, once, scene.palette)
        self.board = scene.board(area=_BOARD, lift=self._rest)
        size = scene.palette.formula(f"n = {scene.disks}", size=LARGE)
        self._size = size.set_fill(scene.theme.muted).inside(TITLE_STRIP, START)

    def reach_the_first_move(self, ours: VMobject) -> VGroup:
        """Gives what it leaves written over the picture."""
        scene, words, board = self._scene, self._scene.words, self.board
        length = words.moves(sum(step.cost for step in self.strip.steps))
        note = scene.palette.label(words("minimal.roundabout", moves=length), color=scene.theme.bad)
        with scene.beat("minimal.any"):
            lowered = self.strip.without_the_detour(_STRIP)
            leaving = Vanish(scene.world_but(ours), run_time=0.2)
            # The board follows the ruler down, rather than wait for it.
            following = Appear(VGroup(board, self._size), shift=1.2 * DOWN, run_time=0.45)
            scene.play(leaving, after(0.1, Morph(ours, lowered, 0.6)), after(0.4, following))
            opening = Morph(lowered, Parts(self.strip.rulers))
            way_round = self._name_the_detour()
            scene.on("roundabout", opening, Appear(note.inside(_UNDER_STRIP), way_round))
            route, ring = way = self._way(FIRST)
            scene.on("largest", Pulse(board.disk(scene.disks), 1.15), Create(route), Appear(ring))
            (onward, _), last_ring = self._way(LAST)
            scene.on("detour", Create(onward, run_time=0.7), Appear(last_ring))
        with scene.beat("minimal.before"):
            # The arrow is the largest disk's, and the block must not seem to follow it.
            dimming = (ruler.dimming(0.3) for ruler in self.strip.rulers.values())
            scene.play(*dimming, Vanish(route[0], onward, last_ring, run_time=0.3))
            title, reasons = self._title("minimal.first_move"), self._reasons(FIRST)
            # The first waits until the tower has left its place.
            telling = after(0.8, Appear(reasons[0], run_time=0.3)), Appear(reasons[1], run_time=0.3)
            scene.on("others", self._run(CLEAR, 2), Vanish(way_round), *telling)
            shell, name = block = self._block()
            scene.add(shell).on("peg", Appear(title, route[0]))
        with scene.beat("minimal.first"):
            scene.on("smaller", Appear(name, run_time=0.4))
            scene.on("changed", Pulse(self.strip.rulers[CLEAR], 1.08))
            scene.on("least", Appear(self.strip.bounds[CLEAR]), Vanish(note))
        return VGroup(title, way, block, reasons)

    def reach_the_last_move(self, first_move: VGroup) -> VGroup:
        """And the end. Gives what it leaves over the strip."""
        scene = self._scene
        with scene.beat("minimal.wander"):
            scene.play(Vanish(first_move, run_time=0.2), after(0.15, self._run(FIRST, 0.8)))
            wandering = self._run(DETOUR, max(1.2, scene.time_to("least") - 0.1))
            scene.play(wandering, Appear(self.strip.detour_name, shift=ORIGIN))
            once = self._title("minimal.once")
            rings = Glimpse(VGroup(map(self.strip.ring, (FIRST, LAST))), 1.3)
            # Only the largest disk's moves are counted under that bracket.
            uncounted = self.strip.rulers[DETOUR].dimming(0.4)
            scene.on("least", Appear(self.strip.bounds[FIRST], once), rings, uncounted)
        with scene.beat("minimal.last", target=scene.pegs[C]):
            route, ring = way = self._way(LAST)
            title, block = self._title("minimal.last_move"), self._block()
            frozen = VGroup(title, way, block, reasons := self._reasons(LAST))
            scene.play(Create(route), Appear(ring), after(0.6, Replace(once, title)))
            scene.on("others", Appear(reasons, block))
        scene.stop()
        with scene.beat("minimal.after"):
            scene.play(Vanish(frozen, run_time=0.2), after(0.15, self._run(LAST, 0.8)))
            scene.on("back", self._run(REBUILD, 1.3))
            shell, name = block = self._block()
            scene.add(shell).on("least", Appear(self.strip.bounds[REBUILD], name))
        return VGroup(block, self.board, self._size)

    def _run(self, index: int, seconds: float) -> Animation:
        return CarryAlong(self.board, self.strip.steps[index], self.strip.rulers[index], seconds)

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
        move, warm = self.strip.steps[index], self._scene.theme.warm
        route = self.board.route(move.source, move.target, warm, 0.36)
        place = self.board.ghost(move.disks, move.target).set_color(warm).set_fill(opacity=0)
        return VGroup(VGroup(route, place), self.strip.ring(index))

    def _reasons(self, index: int) -> VGroup:
        """Why the others can be on neither peg of the largest disk's move."""
        palette, move, tags = self._scene.palette, self.strip.steps[index], VGroup()
        for key, peg in ("minimal.uncovered", move.source), ("minimal.vacant", move.target):
            text, (x, y, _) = palette.words(key), self.board.tip(peg)
            reason = palette.label(text, color=palette.theme.warm, size=MEDIUM, max_width=2.4)
            tags.add(reason.at(x - GAP, y - 0.5, END))
        return tags

    def _block(self) -> VGroup:
        """The smaller tower, with its name over its peg."""
        palette, (x, y, _) = self._scene.palette, self.board.tip(self.board.position.peg_of(1))
        name = palette.label(palette.words("step.smaller"), color=palette.theme.accent)
        return VGroup(Block(self.board, self._rest), name.at(x, y + 1.3 * GAP))
