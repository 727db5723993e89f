"""The two kinds of error that the command line reports in one line."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """A wrong value. The message names the cause and the fix. Exit status 2."""


class RenderError(RuntimeError):
    """Good input, but the work could not be finished. Exit status 1."""


def nearest(word: str, known: Iterable[str]) -> str:
    """A sentence that suggests the closest known word, with a space before it, or nothing."""
    matches = get_close_matches(word, list(known), n=1, cutoff=0.5)
    return f" Did you mean '{matches[0]}'?" if matches else ""
