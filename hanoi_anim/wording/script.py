"""The teacher's script: a TOML file that overrides any part of the wording."""

import json
import keyword
import re
import tomllib
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import babel

from hanoi_anim.errors import InputError, nearest
from hanoi_anim.files import read_text
from hanoi_anim.wording.words import (
    LANGUAGES,
    Entry,
    Wording,
    built_in,
    flatten,
    forms,
    placeholders,
)

FORMAT = 1
MAX_MEGABYTES = 1


def dump_script(words: Wording, sections: Sequence[str]) -> str:
    """Every entry, `sections` first and in that order."""
    entries = words.entries
    order = list(dict.fromkeys([*sections, *map(_section, entries)]))
    keys = sorted(entries, key=lambda key: order.index(_section(key)))
    lines = [f"# {line}" for line in words("script.header").splitlines()]
    lines += [f"format = {FORMAT}", f"language = {_quote(words.locale)}"]
    for section, group in groupby(keys, _section):
        lines += ["", f"[{section}]"]
        for key in group:
            name, entry = key.partition(".")[2], entries[key]
            if isinstance(entry, str):
                lines.append(f"{name} = {_quote(entry)}")
            else:
                lines += [f"{name}.{form} = {_quote(text)}" for form, text in entry.items()]
    return "\n".join(lines) + "\n"


def load_script(path: Path, lang: str | None, default_lang: str) -> Wording:
    """The wording that a script gives. `lang` is the built-in language asked for, if any."""
    try:
        table = _parse(read_text(path, MAX_MEGABYTES))
        _check_format(table.pop("format", FORMAT))
        locale = _locale(table.pop("language", lang or default_lang))
        if locale.language in LANGUAGES and lang not in (None, locale.language):
            raise InputError(
                f"its language is '{locale}', but --lang is '{lang}'. Leave --lang out."
            )
        base = locale.language if locale.language in LANGUAGES else lang or default_lang
        overrides = {key: _checked(key, value, base) for key, value in flatten(table)}
        words = Wording(base, overrides, str(locale))
        _check_code_names(words)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    return words


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise InputError("it is empty. 'hanoi-anim script' writes one to start from.")
    try:
        return tomllib.loads(_plain_spaces(text))
    except tomllib.TOMLDecodeError as error:
        last_line = f"line {len(text.splitlines())}, the last"
        cause = str(error).replace("end of document", last_line)
        raise InputError(f'{cause}. Each line reads key = "text", with straight quotes.') from None
    except (RecursionError, ValueError):
        raise InputError("a value in it is too long or too deeply nested.") from None


def _plain_spaces(text: str) -> str:
    """French word processors put no-break spaces around the equals sign, where TOML allows none."""
    return re.sub(r'(?m)^([\w.]+)[ \xa0\u202f]*=[ \xa0\u202f]*(?=["{0-9])', r"\1 = ", text)


def _check_format(version: Any) -> None:
    if str(version) not in map(str, range(1, FORMAT + 1)):
        raise InputError(
            f"'format' is {version!r}, and this version reads format {FORMAT}. "
            "If a later version wrote the file, upgrade hanoi-anim."
        )


def _locale(name: Any) -> babel.Locale:
    try:
        return babel.Locale.parse(name.strip().replace("-", "_"))
    except (AttributeError, TypeError, ValueError, babel.UnknownLocaleError):
        raise InputError(f"unknown 'language' {name!r}. Use a code such as fr or de.") from None


def _checked(key: str, value: Any, lang: str) -> Entry:
    known = built_in(lang)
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
    return entry


def _text(key: str, value: Any) -> str:
    if not isinstance(value, str) or not any(unicodedata.category(c)[0] in "LNPS" for c in value):
        raise InputError(f"'{key}' must be some text between quotes.")
    if any(unicodedata.category(char) == "Cc" and char not in "\n\t" for char in value):
        raise InputError(f"'{key}' holds a control character. Write a backslash as \\\\.")
    return unicodedata.normalize("NFC", value)


def _check_code_names(words: Wording) -> None:
    taken = {"n", "hanoi", "hanoi3", "hanoi4", "hanoi5", "print"}
    for key, entry in words.entries.items():
        if _section(key) == "code":
            (name,) = forms(entry)
            if not name.isidentifier() or keyword.iskeyword(name) or name in taken:
                raise InputError(f"'{key}' must be a Python name not used yet, not {name!r}.")
            taken.add(name)


def _section(key: str) -> str:
    return key.partition(".")[0]


def _quote(text: str) -> str:
    # A JSON string is a valid TOML string.
    return json.dumps(text, ensure_ascii=False)
