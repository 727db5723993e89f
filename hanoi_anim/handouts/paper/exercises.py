"""The questions and answers of each step of the worksheet, as data for worksheet.typ."""

from dataclasses import dataclass
from itertools import accumulate

from hanoi_anim.handouts.paper.drawing import Data, stacks
from hanoi_anim.handouts.paper.variants import COLUMNS, Variant
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.programs import built_in as programs
from hanoi_anim.puzzle.model import MAX_DISKS, Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count, moves, position_at
from hanoi_anim.wording.words import Wording

SOURCE, TARGET = Peg.A, Peg.C
TABLE_DISKS = 3
MOST_COUNTED_DISKS = 5
SECONDS_A_YEAR = 365.25 * 24 * 3600
# A longer name neither fits a table's cell nor is worth writing out thirty times.
_LONGEST_NAME_IN_CELLS = 2


@dataclass(frozen=True)
class Exercises:
    """One method for each step, named as in `steps.STEPS`."""

    words: Wording
    names: PegNames
    variant: Variant

    def rules(self) -> Data:
        total = move_count(MAX_DISKS)
        years = round(total / SECONDS_A_YEAR / 1e9, 1)
        return {
            "legend": self._say("rules.legend", disks=self.words.disks(MAX_DISKS)),
            "goal": self._say("rules.goal", **self._ends),
            "rules": [self._say(f"rules.{rule}") for rule in ("single", "top", "order")],
            "notation": self._say(
                "rules.notation", move=self.names.arrow(SOURCE, TARGET), **self._ends
            ),
            "stacks": stacks(Position.tower(self.variant.position.disks, SOURCE)),
            "question": self._say("rules.question"),
            "answer": self._say("rules.answer", moves=self.words.moves(total), billions=years),
        }

    def play(self) -> Data:
        start, routes = self.variant.position, self.variant.moves
        positions = accumulate(routes, lambda before, route: before.play(*route), initial=start)
        arrows = [self.names.arrow(*route) for route in routes]
        captions = [
            self._say("play.start"),
            *(self._say("play.after", move=each) for each in arrows),
        ]
        return {
            "question": self._say("play.question", moves=", ".join(arrows)),
            "boards": [
                {"caption": caption, "stacks": stacks(position), "given": not played}
                for played, (caption, position) in enumerate(zip(captions, positions, strict=True))
            ],
        }

    def count(self) -> Data:
        heights = range(MOST_COUNTED_DISKS + 1)
        return {
            "question": self._say("count.question", **self._ends),
            "disks": [self._say("count.disks"), *map(self.words.number, heights)],
            "moves": [
                self._say("count.moves"),
                *(self.words.number(move_count(disks)) for disks in heights),
            ],
            "pattern": self._say("count.pattern"),
            "answer": self._say(
                "count.answer",
                before=move_count(MOST_COUNTED_DISKS - 1),
                after=move_count(MOST_COUNTED_DISKS),
            ),
        }

    def solutions(self) -> Data:
        short = self._cell_names
        meanings = (
            self._say("solutions.stands_for", short=short[peg], name=self.names[peg]) for peg in Peg
        )
        return {
            "question": self._say("solutions.question", disks=self.words.disks(TABLE_DISKS)),
            "note": None
            if short == self.names
            else self._say("solutions.short_names", names=", ".join(meanings)),
            "corner": self._say("solutions.move"),
            "columns": [
                {
                    "heading": short.arrow(*route),
                    "moves": self._cells(Transfer.tower(TABLE_DISKS, *route)),
                    "given": route not in self.variant.blank_columns,
                }
                for route in COLUMNS
            ],
        }

    def deduce(self) -> Data:
        disks = TABLE_DISKS + 1
        tower, start = Transfer.tower(disks, SOURCE, TARGET), Position.tower(disks, SOURCE)
        clear, largest, rebuild = tower.steps()
        first, move, second = (
            self._cell_names.arrow(part.source, part.target) for part in (clear, largest, rebuild)
        )
        moments = [
            (self._say("deduce.before", disk=disks), clear.cost),
            (self._say("deduce.after", disk=disks), clear.cost + largest.cost),
        ]
        return {
            "question": self._say(
                "deduce.question", disks=self.words.disks(disks), disk=disks, **self._ends
            ),
            "boards": [
                {
                    "caption": caption,
                    "stacks": stacks(position_at(start, played, TARGET)),
                    "given": False,
                }
                for caption, played in moments
            ],
            "list": self._say("deduce.list"),
            "moves": self._cells(tower),
            "reason": self._say("deduce.reason"),
            "answer": self._say("deduce.answer", first=first, move=move, second=second, disk=disks),
        }

    def explain(self) -> Data:
        return {"parts": [self._explanation(TABLE_DISKS + more) for more in (2, 3)]}

    def program(self) -> Data:
        third, height = self.words("code.third"), TABLE_DISKS
        fixed = [
            {
                "question": self._say(
                    "program.fixed",
                    function=f"hanoi{disks}()",
                    previous=f"hanoi{disks - 1}()",
                    disks=self.words.disks(disks),
                ),
                "code": list(programs.fixed_height(self.words, disks).values()),
            }
            for disks in (height + 1, height + 2)
        ]
        general = {
            "question": self._say("program.general", function="hanoi()"),
            "code": [line.text for line in programs.general(self.words)],
        }
        return {
            "question": self._say(
                "program.question",
                third=f"{third}()",
                function=f"hanoi{height}()",
                disks=self.words.disks(height),
            ),
            "given": [*programs.third_peg(self.words, self.names), "", *self._spelled_out(height)],
            "parts": [*fixed, general],
        }

    def _explanation(self, disks: int) -> Data:
        tower = Transfer.tower(disks, SOURCE, TARGET)
        parts = tower.steps()
        return {
            "question": self._say("explain.question", disks=self.words.disks(disks), **self._ends),
            "answer": self._say(
                "explain.answer",
                smaller=self.words.disks(disks - 1),
                disk=disks,
                spare=self.names[parts[0].target],
                sum=" + ".join(self.words.number(part.cost) for part in parts),
                moves=self.words.moves(tower.cost),
                **self._ends,
            ),
        }

    def _spelled_out(self, disks: int) -> list[str]:
        """`hanoi3` as one print a move, so that the sheet's program runs as it stands."""
        roles = (self.words(f"code.{role}") for role in ("source", "spare", "target"))
        variables = dict(zip(Peg, roles, strict=True))
        header, find_spare, *_ = programs.fixed_height(self.words, disks).values()
        prints = (
            f'{programs.INDENT}print({variables[move.source]}, "->", {variables[move.target]})'
            for move in moves(disks, Peg.A, Peg.C)
        )
        return [header, find_spare, *prints]

    def _cells(self, tower: Transfer) -> list[str]:
        return [self._cell_names.arrow(move.source, move.target) for move in tower.split()]

    @property
    def _cell_names(self) -> PegNames:
        return self.names.within(_LONGEST_NAME_IN_CELLS)

    @property
    def _ends(self) -> dict[str, str]:
        return {"source": self.names[SOURCE], "target": self.names[TARGET]}

    def _say(self, key: str, /, **values: str | float) -> str:
        return self.words(f"worksheet.{key}", **values)
