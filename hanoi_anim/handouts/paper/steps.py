"""The worksheet's steps, and the lesson chapters that they belong to."""

from collections.abc import Collection
from typing import NamedTuple

from hanoi_anim.support.errors import InputError


class Step(NamedTuple):
    """`name` is also its table in the wording, and its layout in worksheet.typ."""

    name: str
    chapters: tuple[str, ...]
    needs: str | None = None
    """The earlier step that its question refers to."""
    seeded: bool = False


STEPS = (
    Step("rules", ("legend-question", "legend-answer", "legend", "rules")),
    Step("play", ("rules",), needs="rules", seeded=True),
    Step("count", ("table",)),
    Step("solutions", ("reuse",), seeded=True),
    Step("deduce", ("recursion", "reuse"), needs="solutions"),
    Step("explain", ("recursion",), needs="deduce"),
    Step("program", ("reuse",), needs="deduce"),
)


def steps_of(chapters: Collection[str]) -> tuple[Step, ...]:
    """The steps of these chapters and those that they need, in the worksheet's order."""
    kept: list[Step] = []
    for step in reversed(STEPS):
        if set(step.chapters) & set(chapters) or any(later.needs == step.name for later in kept):
            kept.insert(0, step)
    if not kept:
        covered = dict.fromkeys(chapter for step in STEPS for chapter in step.chapters)
        raise InputError(
            f"The worksheet has no step for {', '.join(chapters)}. "
            f"Add one of {', '.join(covered)} to --chapters."
        )
    return tuple(kept)
