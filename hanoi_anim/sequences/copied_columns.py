"""The worksheet's method: a solution is two columns of the table before it, around one move."""

from itertools import permutations

from manim import Animation, VGroup

from hanoi_anim.mobjects.layout import GAP, LARGE, SAFE, TITLE, UNDER_TITLE, Area, line_height
from hanoi_anim.mobjects.morph import Column, Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.move_list import MoveCard, MoveColumn
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import plan_title
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

_ABOVE, _FOOT = SAFE.cut_bottom(line_height(TITLE))
_CELLS = UNDER_TITLE.cut_top(0.15)[1].columns(*[1] * 6)
_LEFT, _MIDDLE, _RIGHT = _ABOVE.columns(1, 2.8, 1, gap=0.35)
_TITLE, _BOARD, _CARD = _MIDDLE.rows(0.75, 4.6, 0.9)


class CopiedColumns:
    def __init__(self, scene: Chapter, task: Transfer) -> None:
        self._scene, self._task, self._known = scene, task, len(task.disks) - 1
        clear, largest, rebuild = task.steps()
        every = (Transfer.tower(self._known, *pegs) for pegs in permutations(Peg, 2))
        others = [each for each in every if each not in (clear, rebuild)]
        # The two that the viewer has just seen played stand in the middle.
        tasks = [*others[:2], clear, rebuild, *others[2:]]
        self._table = [self._column(each, cell) for each, cell in zip(tasks, _CELLS, strict=True)]
        self._seen = self._table[2:4]
        self._unused = [column for column in self._table if column not in self._seen]
        self._other_moves = VGroup(VGroup(each.disks, each.labels) for each in self._unused)
        start = Position.tower(len(task.disks))
        crossed = start.with_disks(clear.disks, clear.target).with_disks(largest.disks, task.target)
        name = Span(scene.words("reuse.disk", disk=largest.disks[0]), style="bold")
        card = _CARD.narrowed(5)
        self.first = self._column(clear, _LEFT, start)
        self.single = MoveCard(largest, self._name([name], card.width / 3), card, scene.palette)
        self.second = self._column(rebuild, _RIGHT, crossed)
        self.board = scene.board(start, _BOARD)
        heading = scene.words("reuse.heading", disks=scene.words.disks(self._known))
        self._heading = scene.label(heading, size=TITLE, style="bold").inside(_TITLE)
        self.title = plan_title(task, scene.palette, _TITLE)

    def show_every_solution(self) -> None:
        scene, (clear, rebuild) = self._scene, self._seen

        # At first, the eye stays on the two that it knows.
        self._light_the_others(False)
        scene.add(clear, rebuild)
        scene.carry(clear=Column(*clear.disks), rebuild=Column(*rebuild.disks))
        scene.announce(scene.words("reuse.title"))
        with scene.beat("reuse.table", disks=scene.words.disks(self._known)):
            columns = self._table
            scene.play(Appear(*self._unused, run_time=1.4))
            scene.on("disks", *(Pulse(column.picture.board.disks, 1.3) for column in columns))
            pictures = Ripple(*(column.picture for column in columns), scale=1.12)
            lighting = Change(self._other_moves, lambda: self._light_the_others(True))
            scene.on("pegs", pictures, lighting, Appear(self._heading))

    def deduce_one_more_disk(self) -> None:
        scene, first, single, second = self._scene, self.first, self.single, self.second
        words, pegs = scene.words, {role: scene.pegs[peg] for role, peg in self._task.roles.items()}
        parts, total = (first, single, second), words.moves(self._task.cost)
        counts = [self._count(words.moves(len(part.moves)), part.frame.area) for part in parts]
        added = " + ".join(str(len(part.moves)) for part in parts)
        summed = self._count(f"{added} = {total}", _MIDDLE, scene.theme.warm)
        second.light(-1)
        disks = words.disks(len(self._task.disks))
        with scene.beat("reuse.first", disks=disks, source=pegs["source"], spare=pegs["spare"]):
            # The problem is in sight before its answer is.
            scene.play(Vanish(*self._unused), Replace(self._heading, self.title))
            apart = Morph(VGroup(self._seen), VGroup(first, second), 0.9)
            scene.play(apart, after(0.6, Appear(self.board, run_time=0.4)))
            scene.on("copy", Pulse(first, 1.05, 0.6))
            self._follow(first, 0.42, Appear(counts[0], run_time=0.2))
        with scene.beat("reuse.middle"):
            scene.play(Appear(single))
            self._follow(single, 0.9, Appear(counts[1], run_time=0.2))
        with scene.beat("reuse.second", target=pegs["target"], spare=pegs["spare"], moves=total):
            scene.play(Pulse(second, 1.05, 0.6))
            self._follow(second, 0.36, Appear(counts[2], run_time=0.2))
            scene.play(Replace(counts[1], summed, 0.4))
            scene.wait(0.7)

    def in_pieces(self) -> VGroup:
        """What turns into the plan's three steps, and then the moves of each."""
        (first, before), (last, later) = map(self._cut_in_two, (self.first, self.second))
        card = self.single
        # Step 2 comes from nothing: the large board has already gone past its position.
        single = Parts(frame=card.frame, labels=card.labels, disks=card.disks)
        return VGroup(VGroup(first, Parts(), last), VGroup(before, single, later))

    def _cut_in_two(self, column: MoveColumn) -> tuple[Parts, Parts]:
        """Its board and its moves, each on a panel, so that no edge has to pass through them."""
        area, theme = column.frame.area, self._scene.theme
        upper, lower = area.cut_top(area.top - Area.of(column.picture).bottom + GAP / 3)
        return (
            Parts(frame=Panel(upper, theme), picture=column.picture),
            Parts(frame=Panel(lower, theme), labels=column.labels, disks=column.disks),
        )

    def _light_the_others(self, lit: bool) -> None:
        for column in self._unused:
            column.light(None if lit else -1)
            for disk in column.disks:
                disk.light(self._scene.theme, lit)

    def _count(self, text: str, above: Area, color: str | None = None) -> Label:
        label = self._scene.label(text, color=color, size=TITLE, max_width=above.width)
        return label.at(above.x, _FOOT.y - GAP / 3)

    def _name(self, spans: list[Span], room: float) -> Label:
        return self._scene.label(*spans, size=LARGE, max_width=room)

    def _column(self, task: Transfer, area: Area, position: Position | None = None) -> MoveColumn:
        palette = self._scene.palette
        title = self._name(palette.coloring("reuse.column", task), area.width - GAP)
        position = position or Position.tower(self._known, task.source)
        return MoveColumn(task, position, title, area, palette, len(self._task.disks))

    def _follow(self, column: MoveColumn | MoveCard, seconds_each: float, count: Animation) -> None:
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
        self._scene.play(Change(column, put_out, 0.2), count)
