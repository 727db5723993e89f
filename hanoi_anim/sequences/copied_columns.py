"""The worksheet's method: a solution is two columns of the table before it, around one move."""

from itertools import permutations

from manim import Animation, VGroup, VMobject

from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, UNDER_TITLE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Deal, Pulse, Ripple, after
from hanoi_anim.mobjects.move_list import HEAD_HEIGHT, MoveColumn, ShelvedColumn
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.plan import plan_title
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

_ABOVE, _FOOT = SAFE.cut_bottom(line_height(TITLE))
_, _TABLE = UNDER_TITLE.cut_top(0.15)
_LISTED, _BESIDE = _ABOVE.columns(1.3, 1, gap=0.5)
_TITLE, _BOARD, _SHELF = _BESIDE.rows(0.8, 3.6, 2)


class CopiedColumns:
    def __init__(self, scene: Chapter, task: Transfer) -> None:
        self._scene, self._task, self._known = scene, task, len(task.disks) - 1
        clear, _, rebuild = task.steps()
        every = (Transfer.tower(self._known, *pegs) for pegs in permutations(Peg, 2))
        others = [each for each in every if each not in (clear, rebuild)]
        # The two that the viewer has just seen played stand in the middle.
        tasks, cells = [*others[:2], clear, rebuild, *others[2:]], _TABLE.columns(*[1] * 6)
        table = {each: self._column(each, cell) for each, cell in zip(tasks, cells, strict=True)}
        self._table, self._seen = table, [table[clear], table[rebuild]]
        places = zip(tasks, _SHELF.columns(*[1] * 6, gap=0.1), strict=True)
        self._shelved = {each: ShelvedColumn(each, area, scene.palette) for each, area in places}
        self.shelf = Parts(self._shelved)
        left, middle, right = _LISTED.columns(1, 1, 1, gap=0.2)
        middle = Area.around(middle.x, middle.y, middle.width, HEAD_HEIGHT + line_height(TITLE))
        self.chosen, position = [], Position.tower(len(task.disks))
        for step, area in zip(task.steps(), (left, middle, right), strict=True):
            self.chosen.append(self._column(step, area, position))
            position = position.with_disks(step.disks, step.target)
        self.board = scene.board(Position.tower(len(task.disks)), _BOARD)
        self.title = plan_title(task, scene.palette, _TITLE)

    def show_every_solution(self) -> None:
        scene, (clear, rebuild) = self._scene, self._seen
        scene.add(clear, rebuild)
        scene.carry(clear=clear.labels, rebuild=rebuild.labels)
        scene.announce(scene.words("reuse.title"))
        with scene.beat("reuse.table", disks=scene.words.disks(self._known)):
            columns = self._table.values()
            scene.play(Appear(*(each for each in columns if each not in self._seen), run_time=1.4))
            scene.on("disks", *(Pulse(column.picture.board.disks, 1.3) for column in columns))
            scene.on("pegs", Ripple(*(column.picture for column in columns), scale=1.12))

    def deduce_one_more_disk(self) -> VGroup:
        """Gives the counts that it writes under the columns, and their sum."""
        scene, (first, single, second) = self._scene, self.chosen
        clear, _, rebuild = self._task.steps()
        words, pegs = scene.words, {role: scene.pegs[peg] for role, peg in self._task.roles.items()}
        total = words.moves(self._task.cost)
        counts = VGroup(
            self._count(f"{'+ ' * bool(index)}{len(column.moves)}", column.frame.area)
            for index, column in enumerate(self.chosen)
        ).add(self._count(f"= {total}", _BESIDE))
        disks = words.disks(len(self._task.disks))
        with scene.beat("reuse.first", disks=disks, source=pegs["source"], spare=pegs["spare"]):
            scene.play(Appear(self.title))
            scene.wait(max(0, scene.time_to("copy") - 1.1))
            scene.play(
                Morph(Parts(self._table), self.shelf), after(0.7, Appear(self.board, run_time=0.4))
            )
            scene.on("copy", *self._copy(first, clear))
            self._follow(first, 0.42, counts[0])
        with scene.beat("reuse.middle"):
            scene.play(Appear(single))
            self._follow(single, 1.2, counts[1])
        with scene.beat("reuse.second", target=pegs["target"], spare=pegs["spare"], moves=total):
            scene.play(*self._copy(second, rebuild))
            self._follow(second, 0.42, counts[2:])
        return counts

    def _copy(self, column: MoveColumn, task: Transfer) -> tuple[Animation, Animation]:
        """It slides out from the shelf, where the original stays lit."""
        frame = self._shelved[task].frame
        return Deal(column, Area.of(frame), 0.7), Change(frame, lambda: frame.light(True), 0.3)

    def _count(self, text: str, above: Area) -> Label:
        scene = self._scene
        label = scene.label(text, color=scene.theme.warm, size=TITLE, style="bold")
        return label.at(above.x, _FOOT.y - GAP / 3)

    def _column(self, task: Transfer, area: Area, position: Position | None = None) -> MoveColumn:
        scene, most = self._scene, len(self._task.disks)
        if len(task.disks) == 1:
            title = [Span(scene.words("reuse.disk", disk=most), style="bold")]
        else:
            title = scene.palette.coloring("reuse.column", task)
        label = scene.label(*title, size=LARGE, max_width=area.width - GAP)
        position = position or Position.tower(self._known, task.source)
        return MoveColumn(task, position, label, area, scene.palette, most)

    def _follow(self, column: MoveColumn, seconds_each: float, count: VMobject) -> None:
        """The board plays a column, which is then counted."""

        def watch(index: int, share: float) -> None:
            column.light(index)

        def put_out() -> None:
            column.frame.light(False)
            column.light(None)

        column.frame.light(True)
        self._scene.play(
            PlayMoves(self.board, column.moves, seconds_each, watch=watch, also=[column])
        )
        self._scene.play(Change(column, put_out, 0.2), Appear(count, run_time=0.2))
