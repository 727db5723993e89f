"""What the teacher calls the pegs."""

import re
import unicodedata
from dataclasses import dataclass
from typing import Self

from hanoi_anim.puzzle.model import Peg
from hanoi_anim.support.errors import InputError

MAX_NAME_LENGTH = 12
_FEW_CHARACTERS = 3


@dataclass(frozen=True)
class PegNames:
    names: tuple[str, ...] = ("A", "B", "C")

    def __post_init__(self) -> None:
        if len(self.names) != len(Peg) or not all(self.names):
            raise InputError("Give three peg names, as in ABC or gauche,milieu,droite.")
        if len({name.casefold() for name in self.names}) != len(Peg):
            raise InputError("Two pegs have the same name. Give three different names.")
        for name in self.names:
            if len(name) > MAX_NAME_LENGTH or not name.isprintable():
                raise InputError(
                    f"A peg's name has at most {MAX_NAME_LENGTH} printable characters: "
                    f"change {name!r}."
                )

    @classmethod
    def parse(cls, text: str) -> Self:
        """Reads `ABC` or `gauche,milieu,droite`."""
        text = unicodedata.normalize("NFC", text)
        names = text.split(",") if "," in text else "".join(text.split())
        return cls(tuple(name.strip() for name in names))

    def __getitem__(self, peg: Peg) -> str:
        return self.names[peg]

    def find(self, text: str) -> Peg:
        """The peg that `text` means: one of these names, or else a letter or a number."""
        wanted = unicodedata.normalize("NFC", text).strip().casefold()
        # With pegs named 0, 1 and 2, "3" must not be a second name for the last.
        own = {name.upper() for name in self.names}
        namings = [self, *(usual for usual in (LETTERS, NUMBERS) if own.isdisjoint(usual.names))]
        for naming in namings:
            for peg in Peg:
                if naming[peg].casefold() == wanted:
                    return peg
        known = ", ".join(name for naming in namings for name in naming.names)
        raise InputError(f"There is no peg {text!r}. Use one of {known}.")

    def arrow(self, source: Peg, target: Peg) -> str:
        return f"{self[source]}\u00a0→\u00a0{self[target]}"

    @property
    def compact(self) -> "PegNames":
        return self.within(_FEW_CHARACTERS)

    def within(self, most: int) -> "PegNames":
        """These names if none is longer, or else short ones."""
        return self if max(map(len, self.names)) <= most else self._cut_to(most)

    @property
    def short(self) -> "PegNames":
        """For tight places."""
        return self._cut_to(_FEW_CHARACTERS)

    def _cut_to(self, most: int) -> "PegNames":
        """The fewest first letters that differ, first and last, the A of `peg A`, or numbers."""
        initials, *starts = ([name[:end] for name in self.names] for end in range(1, most + 1))
        endings = [name[-1] for name in self.names]
        are_indexed = len({name[:-1].casefold() for name in self.names}) == 1
        contracted = [name[0] + name[1:][-1:] for name in self.names]
        # The last digit of `peg10` would be misread as its number.
        ends_well = not any(re.search(r"\d\d$", name) for name in self.names)
        # Nor is a number cut short: `T110` is not `T11`.
        starts = [start for start in starts if not any(map(_cuts_a_number, self.names, start))]
        ways = [endings] * ends_well if are_indexed else [*starts, *[contracted] * ends_well]
        for names in (initials, *ways):
            if len({name.casefold() for name in names}) == len(Peg):
                return PegNames(tuple(names))
        return NUMBERS


LETTERS = PegNames()
NUMBERS = PegNames(("1", "2", "3"))


def _cuts_a_number(name: str, start: str) -> bool:
    return start[-1].isdigit() and name[len(start) :][:1].isdigit()


def usable_names(names: tuple[str | None, ...]) -> PegNames:
    """A program's names for its pegs if they can be shown, or else letters."""
    try:
        return PegNames(tuple(name or "" for name in names))
    except InputError:
        return LETTERS
