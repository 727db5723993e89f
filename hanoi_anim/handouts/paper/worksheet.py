"""The worksheet, or its key, as a PDF."""

from collections.abc import Sequence
from pathlib import Path

from hanoi_anim.handouts.paper.drawing import check_fonts, look
from hanoi_anim.handouts.paper.exercises import Exercises
from hanoi_anim.handouts.paper.steps import STEPS, Step
from hanoi_anim.handouts.paper.variants import variant
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.settings.theme import LIGHT, Theme
from hanoi_anim.support.typesetting import typeset
from hanoi_anim.wording.words import Wording

_SOURCE = Path(__file__).with_suffix(".typ")
_TYPST_PAPERS = {"a4": "a4", "letter": "us-letter"}


def worksheet(
    words: Wording,
    names: PegNames,
    theme: Theme,
    *,
    paper: str = "a4",
    steps: Sequence[Step] = STEPS,
    seed: int | None = None,
    answers: bool = False,
) -> bytes:
    check_fonts(words, names, ("worksheet.", "unit.", "code.", "common.title"))
    exercises = Exercises(words, names, variant(seed))
    data = {
        "look": look(words, names, theme),
        "paper": _TYPST_PAPERS[paper],
        # The light theme's cream would cost a page of ink.
        "tinted": theme != LIGHT,
        "answers": answers,
        "title": words("common.title"),
        "kind": words("worksheet.key" if answers else "worksheet.title"),
        "version": None if seed is None else words("worksheet.version", seed=str(seed)),
        "fields": [words("worksheet.name"), words("worksheet.class"), words("worksheet.date")],
        "steps": [
            {"name": step.name, "title": words(f"worksheet.{step.name}.title")}
            | getattr(exercises, step.name)()
            for step in steps
        ],
    }
    return typeset(_SOURCE, data, "pdf")
