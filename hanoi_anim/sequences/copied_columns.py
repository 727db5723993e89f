"""The worksheet's method: a solution is two columns of the table before it, around one move."""

from itertools import permutations

from manim import DOWN, VGroup, VMobject

from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, UNDER_TITLE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.move_list import HEAD_HEIGHT, MoveColumn
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.plan import plan_title
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

_ABOVE, _FOOT = SAFE.cut_bottom(line_height(TITLE))
_, _TABLE = UNDER_TITLE.cut_top(0.15)
_LISTED, _BESIDE = _ABOVE.columns(1.3, 1, gap=0.5)


class CopiedColumns:
    def __init__(self, scene: Chapter, task: Transfer) -> None:
        self._scene, self._task, self._known = scene, task, len(task.disks) - 1
        clear, _, rebuild = task.steps()
        every = (Transfer.tower(self._known, *pegs) for pegs in permutations(Peg, 2))
        others = [each for each in every if each not in (clear, rebuild)]
        # The two that the viewer has just seen played stand in the middle.
        tasks, cells = [*others[:2], clear, rebuild, *others[2:]], _TABLE.columns(*[1] * 6)
        table = {each: self._column(each, cell) for each, cell in zip(tasks, cells, strict=True)}
        self._seen, self._others = [table.pop(clear), table.pop(rebuild)], list(table.values())
        left, middle, right = _LISTED.columns(1, 1, 1, gap=0.2)
        middle = Area.around(middle.x, middle.y, middle.width, HEAD_HEIGHT + line_height(TITLE))
        self._apart = self._column(clear, left), self._column(rebuild, right)
        self.chosen, position = [], Position.tower(len(task.disks))
        for step, area in zip(task.steps(), (left, middle, right), strict=True):
            self.chosen.append(self._column(step, area, position))
            position = position.with_disks(step.disks, step.target)
        self.board = scene.board(Position.tower(len(task.disks)), _BESIDE.inset(0, 1.3))
        self.title = plan_title(task, scene.palette, _BESIDE.cut_top(1.3)[0])

    def show_every_solution(self) -> None:
        scene, (clear, rebuild) = self._scene, self._seen
        scene.add(clear, rebuild)
        scene.carry(clear=clear.labels, rebuild=rebuild.labels)
        scene.announce(scene.words("reuse.title"))
        with scene.beat("reuse.table", disks=scene.words.disks(self._known)):
            scene.play(Appear(*self._others, run_time=1.4))
            columns = sorted([*self._seen, *self._others], key=MoveColumn.get_x)
            scene.on("disks", *(Pulse(column.picture.board.disks, 1.3) for column in columns))
            scene.on("pegs", Ripple(*(column.picture for column in columns), scale=1.12))

    def deduce_one_more_disk(self) -> VGroup:
        """Gives the counts that it writes under the columns, and their sum."""
        scene, (first, single, second) = self._scene, self.chosen
        words, pegs = scene.words, {role: scene.pegs[peg] for role, peg in self._task.roles.items()}
        total = words.moves(self._task.cost)
        counts = VGroup(
            self._count(f"{'+ ' * bool(index)}{len(column.moves)}", column.frame.area)
            for index, column in enumerate(self.chosen)
        ).add(self._count(f"= {total}", _BESIDE))
        disks = words.disks(len(self._task.disks))
        with scene.beat("reuse.first", disks=disks, source=pegs["source"], spare=pegs["spare"]):
            kept = map(Morph, self._seen, self._apart)
            scene.play(Vanish(*self._others, shift=DOWN / 2), *(after(0.3, each) for each in kept))
            # Their sketches gain the larger disk too.
            scene.play(
                Appear(self.board, self.title),
                *map(Morph, self._apart, (first, second), (0.6, 0.6)),
            )
            scene.until("copy")
            self._follow(first, 0.45, counts[0])
        with scene.beat("reuse.middle"):
            scene.play(Appear(single))
            self._follow(single, 1.2, counts[1])
        with scene.beat("reuse.second", target=pegs["target"], spare=pegs["spare"], moves=total):
            self._follow(second, 0.45, counts[2:])
        return counts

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
