"""The table's first rows, each played on a board as its ruler is laid."""

from collections.abc import Sequence
from functools import partial

from manim import LEFT, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects.layout import GAP, HUGE, SAFE, TITLE, Area, line_height
from hanoi_anim.mobjects.morph import Replace
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Formula
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.growing_tower import CORNER, GrowingTower
from hanoi_anim.stage.chapter import Chapter

SHORT_ROWS = 2
"""Down to this row, the table leaves room for a large board."""
_ROWS, _CARD = SAFE.cut_bottom(line_height(HUGE))[0].inset(0, GAP).columns(1, 1, gap=2 * GAP)
_TITLE, _BOARD, _COUNT = _CARD.inset(GAP).rows(1, 3.8, 1, gap=GAP / 2)


class PlayedRows:
    """The short rows wait with a question mark, and are played on a card beside them."""

    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules
        self._tower = GrowingTower(scene, _BOARD)
        self._frame = scene.overlay(VGroup(Panel(_CARD, scene.theme)))
        self._disks = self._line(_TITLE, scene.words.disks(0), scene.theme.ink)
        self._moves = self._line(_COUNT, scene.words("recursion.no_work"), scene.theme.good)
        table, short = rows.table, range(1, SHORT_ROWS + 1)
        table.put({("n", n): table.number(n) for n in short})
        self.unknown = Parts({n: table.unknown(n) for n in short})
        self._defined = self._example = VGroup()
        self.view = rows.close_on(SHORT_ROWS, _ROWS)

    @property
    def card(self) -> VGroup:
        return VGroup(self._frame, self._tower.shown, self._disks, self._moves)

    @property
    def shown(self) -> VGroup:
        return VGroup(self.card, self._defined, self._example)

    def keep(self, defined: VGroup, example: Formula) -> Animation:
        """What M(n) means stays under the short rows, and its example follows them."""
        self._defined, self._example = defined, VGroup(example)
        return self._give_the_example(0)

    def _give_the_example(self, n: int) -> Animation:
        scene, old = self._scene, self._example
        formula = scene.formula(f"M({n}) = {move_count(n, self._rules)}").move_to(old, LEFT)
        self._example = scene.overlay(VGroup(formula))
        return Replace(old, self._example, 0.4)

    def add_disk(self, n: int, seconds: float) -> Animation:
        """For a longer row, the board leaves its card for a corner."""
        scene, old, is_short = self._scene, VGroup(self._disks, self._moves), n <= SHORT_ROWS
        self._disks = self._moves = VGroup()
        if is_short:
            self._disks = self._line(_TITLE, scene.words.disks(n), scene.theme.ink)
        else:
            old.add(self._frame, self._defined, self._example)
            self._frame = self._defined = self._example = VGroup()
        growing = self._tower.add_disk(_BOARD if is_short else CORNER, seconds)
        return AnimationGroup(
            growing, after(0.4 * seconds, Replace(old, self._disks, 0.6 * seconds))
        )

    def add_row(self, n: int, seconds: float, marks: Sequence[str] = ()) -> None:
        self._rows.add_row(n, seconds, marks, alongside=partial(self._play, n))

    def _play(self, n: int, index: int, seconds: float) -> Animation:
        """A piece of the row. The last move brings their count."""
        scene, playing = self._scene, self._tower.step(index, seconds)
        moves, total = pieces(n, self._rules)[index].moves, move_count(n, self._rules)
        if n > SHORT_ROWS or total - 1 not in moves:
            return playing
        self._moves = self._line(_COUNT, scene.words.moves(total), scene.theme.warm)
        question = self.unknown.named[n]
        counted = (
            Appear(self._moves, run_time=0.3),
            Vanish(question, run_time=0.3),
            self._give_the_example(n),
        )
        return AnimationGroup(playing, *(after(0.4 * seconds, each) for each in counted))

    def _line(self, area: Area, text: str, color: str) -> VGroup:
        label = self._scene.label(text, color=color, size=TITLE, style="bold", max_width=area.width)
        return self._scene.overlay(VGroup(label.inside(area)))
