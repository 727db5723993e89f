"""Looks sentences up by key, picks their plural form and fills their placeholders."""

import re
import sys
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import babel
from babel.numbers import format_decimal

from hanoi_anim.wording.marks import Sentence

FOLDER = Path(__file__).parent
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/common.toml")))
PLURAL_FORMS = frozenset({"zero", "one", "two", "few", "many", "other"})

# Only a bare name is a placeholder, so no template can reach into a value as str.format can.
_PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^\W\d]\w*)\}")

Entry = str | dict[str, str]
"""A sentence, or its plural forms, chosen by the value named `count`."""


class Wording:
    """The sentences of one language, with the teacher's own over them."""

    def __init__(
        self, lang: str = "en", overrides: Mapping[str, Entry] | None = None, locale: str = ""
    ) -> None:
        self.lang = lang
        self.locale = locale or lang
        self.overrides = dict(overrides or {})
        self.used: set[str] = set()
        self.said: set[str] = set()
        """The keys looked up so far, as labels and as sentences: what a picture depends on."""

    @property
    def entries(self) -> dict[str, Entry]:
        return built_in(self.lang) | self.overrides

    def entry(self, key: str) -> Entry:
        return self.overrides[key] if key in self.overrides else built_in(self.lang)[key]

    def is_reworded(self, key: str) -> bool:
        """A script holds every sentence, so being in one is not enough."""
        return key in self.overrides and self.overrides[key] != built_in(self.lang).get(key)

    def __call__(self, key: str, /, **values: str | float) -> str:
        self.used.add(key)
        return self._filled(self.entry(key), values).text

    def sentence(self, key: str, /, **values: str | float) -> Sentence:
        """With every mark that the built-in sentence has, even if the teacher's has none."""
        self.said.add(key)
        sentence = self._filled(self.entry(key), values)
        return sentence.marked_like(self._filled(built_in(self.lang)[key], values))

    def _filled(self, entry: Entry, values: Mapping[str, str | float]) -> Sentence:
        if isinstance(entry, dict):
            form = _locale(self.locale).plural_form(float(values["count"]))
            entry = entry.get(form, entry["other"])

        def fill(match: re.Match[str]) -> str:
            if match[1] is None:
                return match[0][0]
            value = values[match[1]]
            return value if isinstance(value, str) else self.number(value)

        return Sentence.parse(entry, lambda part: _PLACEHOLDER.sub(fill, part))

    def number(self, value: float) -> str:
        """Grouped and punctuated as the language does it: 1,023 or 584,5."""
        return _format(value, self.locale)

    def moves_in_spans(self, count: int) -> list[str]:
        """The number is a span of its own, so that it can leave for a sum."""
        return list(filter(None, self.moves(count).partition(self.number(count))))

    def disks(self, count: int) -> str:
        return self("unit.disks", count=count)

    def moves(self, count: int) -> str:
        return self("unit.moves", count=count)


@cache
def built_in(lang: str) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for path in sorted((FOLDER / lang).glob("*.toml")):
        entries.update(flatten(tomllib.loads(path.read_text(encoding="utf-8"))))
    return entries


def flatten(table: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Nested tables as dotted keys. A table of plural forms stays whole."""
    for name, value in table.items():
        if isinstance(value, dict) and not (prefix and value and value.keys() <= PLURAL_FORMS):
            yield from flatten(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def forms(entry: Entry) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry.values())


def placeholders(entry: Entry) -> set[str]:
    return {name for text in forms(entry) for name in _PLACEHOLDER.findall(text) if name}


def system_language() -> str:
    """The language of the user's locale if there is wording for it, or else English."""
    # Windows keeps the user's language in its own settings, not in the environment.
    if sys.platform == "win32":
        import ctypes
        from locale import windows_locale

        name = windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage())
    else:
        name = babel.default_locale(("LC_ALL", "LC_MESSAGES", "LANG"))
    language = (name or "").partition("_")[0]
    return language if language in LANGUAGES else "en"


@lru_cache(maxsize=256)
def _format(value: float, locale: str) -> str:
    return format_decimal(value, locale=_locale(locale))


_locale = cache(babel.Locale.parse)
