"""Marks name the moments of a sentence that the picture waits for: "the {@largest}largest disk"."""

import re
from collections.abc import Callable
from typing import NamedTuple, Self

# Doubled braces are matched so that they are passed over: they are text.
_MARK = re.compile(r"\{\{|\}\}|\{@(\w+)\}")


class Mark(NamedTuple):
    name: str
    offset: int
    """The number of characters before it."""


class Sentence(NamedTuple):
    text: str
    marks: tuple[Mark, ...] = ()

    @classmethod
    def parse(cls, template: str, fill: Callable[[str], str] = str) -> Self:
        """`fill` gives the text of each stretch between marks."""
        text, marks, start = "", [], 0
        for match in _MARK.finditer(template):
            if match[1]:
                text += fill(template[start : match.start()])
                marks.append(Mark(match[1], len(text)))
                start = match.end()
        return cls(text + fill(template[start:]), tuple(marks))

    def marked_like(self, model: "Sentence") -> "Sentence":
        """With the model's marks: those that it lacks are spread between those that it has."""
        own = dict(self.marks)
        known = [(offset, own[name]) for name, offset in model.marks if name in own]
        anchors = [(0, 0), *known, (len(model.text) + 1, len(self.text))]

        def spread(offset: int) -> int:
            before, start = max(anchor for anchor in anchors if anchor[0] <= offset)
            after, end = min(anchor for anchor in anchors if anchor[0] > offset)
            return start + (end - start) * (offset - before) // (after - before)

        marks = (Mark(name, own.get(name, spread(offset))) for name, offset in model.marks)
        return Sentence(self.text, tuple(marks))
