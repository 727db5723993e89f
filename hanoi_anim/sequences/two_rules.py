"""The solution with no recursion: the smallest disk goes round, and the other move is forced."""

from manim import UP, Animation, Create, VGroup

from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import GAP, MEDIUM, SAFE, point
from hanoi_anim.mobjects.morph import Replace
from hanoi_anim.mobjects.motion import Appear, Change, Pulse
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.refusal import Refuse
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.puzzle.model import Peg, Rules
from hanoi_anim.puzzle.solver import Transfer, moves
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

_RECIPE, _LOWER = SAFE.cut_top(0.95)
_BOARD, _STRIP = _LOWER.cut_top(GAP / 2)[1].rows(2.9, 1, gap=0.3)
_KEY, _BARS = _STRIP.columns(1, 6)
_NAME_WIDTH = 0.3


class Recipe(VGroup):
    """The two things to do in turn, each on a card."""

    def __init__(self, palette: Palette) -> None:
        super().__init__()
        self._frames = [Panel(area, palette.theme) for area in _RECIPE.columns(1, 1)]
        keys = "binary.smallest_label", "binary.other_label"
        for number, (key, frame) in enumerate(zip(keys, self._frames, strict=True), 1):
            spans = Span(f"{number}  ", palette.theme.warm, "bold"), palette.words(key)
            label = palette.label(*spans, size=48, max_width=frame.area.width - 2 * GAP)
            self.add(VGroup(frame, label.inside(frame.area)))

    def light(self, index: int | None) -> None:
        for number, frame in enumerate(self._frames):
            frame.light(number == index)


class TwoRules:
    """The scene adds `board` and `ruler`."""

    def __init__(self, scene: Chapter) -> None:
        self._scene, self.solution = scene, list(moves(scene.disks))
        self.board = scene.board(area=OpenWays.room_in(_BOARD.narrowed(10), Rules.CYCLIC))
        self._names_stops = _BARS.width / len(self.solution) > _NAME_WIDTH
        area = _BARS if self._names_stops else _STRIP
        self.ruler = Ruler(self.solution, area, scene.theme, numbered=True)
        self._recipe = Recipe(scene.palette)

    def send_the_smallest_round(self) -> None:
        scene, board, parity = self._scene, self.board, ("even", "odd")[self._scene.disks % 2]
        first, second, third = Peg.A, self.solution[0].target, self.solution[1].target
        names = {
            "first": scene.pegs[first],
            "second": scene.pegs[second],
            "third": scene.pegs[third],
        }
        ways = OpenWays(board, Rules.CYCLIC, backwards=second == Peg.C)
        stops, room = self._stops(), _RECIPE.columns(1, 1)[1]
        landings = Appear(*self._key() if stops else (), *stops, run_time=1.2)
        text = scene.words(f"binary.unless_{parity}")
        self._note = scene.label(text, color=scene.theme.muted, size=MEDIUM, max_width=room.width)
        with scene.beat(f"binary.round_{parity}", **names):
            scene.on("round", Create(ways), Appear(self._recipe[0]), landings)
            self.ruler.single_out(None)
            scene.play(self._follow(0, 1, 1.2))
            scene.on("stops", Appear(self._note.inside(room), run_time=0.2))
            scene.play(Pulse(board.names[first], 1.7, 0.55))
            for index, peg in enumerate((second, third, first)):
                named = board.names[peg], *stops[index : index + 1]
                scene.play(*(Pulse(name, 1.7, 0.55) for name in named))

    def take_them_in_turn(self) -> None:
        scene, recipe, total = self._scene, self._recipe, len(self.solution)
        with scene.beat("binary.between"):
            blocked = Transfer.single(2, Peg.A, self.solution[0].target)
            scene.on("leave", Replace(self._note, recipe[1]), Refuse(self.board, blocked, 1.8))
            scene.on("one", self._follow(1, 2, 1.2))
        with scene.beat("binary.repeat"):
            scene.play(self._follow(2, total, min(1.2, max(QUICKEST, 10 / total))))
            scene.play(Change(recipe, lambda: recipe.light(None)))

    def _follow(self, first: int, last: int, seconds_each: float) -> Animation:
        def watch(index: int, share: float) -> None:
            self.ruler.display(first + index + 1)
            self._recipe.light((first + index) % 2)

        # The second rule is not written until its first move.
        shown = [self.ruler, self._recipe if first else self._recipe[0]]
        return PlayMoves(
            self.board, self.solution[first:last], seconds_each, watch=watch, also=shown
        )

    def _stops(self) -> list[Label]:
        """Over each bar of the smallest disk, the peg that it lands on, if there is room."""
        scene, ruler = self._scene, self.ruler
        return [
            scene.palette.label(scene.pegs.short[move.target], style="bold").next_to(
                point(ruler.x(index), ruler.bar(index).top), UP, GAP / 2
            )
            for index, move in enumerate(self.solution)
            if move.disk == 1 and self._names_stops
        ]

    def _key(self) -> VGroup:
        scene, (upper, lower, _) = self._scene, _KEY.rows(1, 1, 0.4, gap=0)
        lands = scene.palette.label(scene.words("binary.lands"), max_width=_KEY.width)
        return VGroup(naming_disk(1, 1, upper.narrowed(1.1), 0.5, scene.theme), lands.inside(lower))
