"""Checks the sentences that a teacher puts in place of the built-in ones."""

import keyword
import unicodedata
from typing import Any

from hanoi_anim.support.errors import InputError, nearest
from hanoi_anim.wording.marks import Sentence
from hanoi_anim.wording.words import Entry, Wording, built_in, forms, placeholders

MAX_LENGTH = 5000
RETIRED = (
    *(f"rules.card_{rule}_detail" for rule in ("one", "top", "order")),
    *(f"recursion.{name}" for name in ("nothing", "gauge")),
    *(f"trace.{name}" for name in ("depth", "waiting", "ending", "node", "runs", "skim")),
    *(f"table.{name}_heading" for name in ("disks", "moves")),
    *(f"minimal.card_{part}" for part in ("before", "during", "after")),
    *(f"minimal.{name}" for name in ("at_least", "exactly", "wasted", "detour", "unbeaten")),
    *(f"legend-answer.{name}" for name in ("task_bar", "turn_heading", "author_heading", "goal")),
    *(f"solution.{name}" for name in ("tag", "few", "again", "doubles", "grows", "quarter")),
    *(f"solution.{name}" for name in ("whole", "overview", "boxes", "faster", "freed", "tally")),
    "legend-question.pace",
    "trace.lit",
    "binary.disk_heading",
)
"""Wording that no scene uses. Saved scripts hold these keys, so they are still accepted."""


def checked_entry(key: str, value: Any, lang: str) -> Entry:
    known = built_in(lang)
    if key in RETIRED:
        return _text(key, value)
    if key not in known:
        raise InputError(f"unknown key {key!r}.{nearest(key, known)}")
    original = known[key]
    if isinstance(value, dict) and isinstance(original, dict):
        entry: Entry = original | {form: _text(key, text) for form, text in value.items()}
    else:
        entry = _text(key, value)
    allowed = placeholders(original) | ({"count"} if isinstance(original, dict) else set())
    if unknown := placeholders(entry) - allowed:
        choices = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
        raise InputError(
            f"unknown placeholder {{{min(unknown)}}} in '{key}', which can use: {choices}. "
            "Double the braces to show them."
        )
    if unknown := _marks(entry) - _marks(original):
        choices = ", ".join(f"{{@{name}}}" for name in sorted(_marks(original))) or "none"
        raise InputError(f"unknown mark {{@{min(unknown)}}} in '{key}', which can use: {choices}.")
    return entry


def _marks(entry: Entry) -> set[str]:
    return {mark.name for text in forms(entry) for mark in Sentence.parse(text).marks}


def _text(key: str, value: Any) -> str:
    if not isinstance(value, str) or not any(unicodedata.category(c)[0] in "LNPS" for c in value):
        raise InputError(f"'{key}' must be some text between quotes.")
    if len(value) > MAX_LENGTH:
        raise InputError(f"'{key}' has {len(value):,} characters. The limit is {MAX_LENGTH:,}.")
    if any(unicodedata.category(char) == "Cc" and char not in "\n\t" for char in value):
        raise InputError(f"'{key}' holds a control character. Write a backslash as \\\\.")
    return unicodedata.normalize("NFC", value)


def check_code_names(words: Wording) -> None:
    taken = {"n", "hanoi", "hanoi3", "hanoi4", "hanoi5", "print"}
    for key, entry in words.entries.items():
        if key.startswith("code."):
            (name,) = forms(entry)
            if not name.isidentifier() or keyword.iskeyword(name) or name in taken:
                raise InputError(f"'{key}' must be a Python name not used yet, not {name!r}.")
            taken.add(name)
