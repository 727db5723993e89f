"""Reads a script: a TOML file with a teacher's settings and own words."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import babel

from hanoi_anim.settings.options import Options, field_name
from hanoi_anim.support.errors import InputError, nearest
from hanoi_anim.support.files import read_text
from hanoi_anim.wording.overrides import check_code_names, checked_entry
from hanoi_anim.wording.words import LANGUAGES, Wording, built_in, flatten

FORMAT = 1
MAX_MEGABYTES = 1


@dataclass(frozen=True)
class Script:
    path: Path | None = None
    settings: Options = field(default_factory=Options)
    locale: babel.Locale | None = None
    entries: dict[str, Any] = field(default_factory=dict)

    def wording(self, lang: str) -> Wording:
        """Its sentences, over the built-in ones of `lang`."""
        own = self.locale.language if self.locale else lang
        with _naming(self.path):
            if own in LANGUAGES and own != lang:
                if any(built_in(own).get(key) != entry for key, entry in self.entries.items()):
                    raise InputError(
                        f"its sentences are in '{own}', but the language asked for is '{lang}'. "
                        "Leave --lang out."
                    )
                return Wording(lang)
            overrides = {key: checked_entry(key, text, lang) for key, text in self.entries.items()}
            words = Wording(lang, overrides, str(self.locale or lang))
            check_code_names(words)
        return words


def load_script(path: Path) -> Script:
    with _naming(path):
        table = _parse(read_text(path, MAX_MEGABYTES))
        _check_format(table.pop("format", FORMAT))
        locale = _locale(table.pop("language")) if "language" in table else None
        settings = _settings(_take_settings(table), path.parent)
        if locale and locale.language in LANGUAGES:
            settings = Options(lang=locale.language).updated(settings.chosen)
    script = Script(path, settings, locale, dict(flatten(table)))
    # A wrong key is reported even by a command that says nothing.
    script.wording(settings.lang)
    return script


def refuse_code(chapters: object) -> None:
    if ".py" in str(chapters).lower():
        raise InputError(
            "a script cannot name a Python file. Give it to --chapters when you render."
        )


@contextmanager
def _naming(path: Path | None) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _take_settings(table: dict[str, Any]) -> dict[str, Any]:
    sections = {key.partition(".")[0] for key in built_in("en")}
    settings: dict[str, Any] = {}
    for name in [name for name in table if name not in sections]:
        if not isinstance(table[name], dict):
            raise InputError(f"unknown key {name!r}. A setting goes under the line [settings].")
        if name.lower() != "settings":
            raise InputError(f"unknown table [{name}].{nearest(name, [*sections, 'settings'])}")
        settings |= table.pop(name)
    return settings


def _settings(given: dict[str, Any], folder: Path) -> Options:
    try:
        refuse_code([value for key, value in given.items() if field_name(key) == "chapters"])
        if "code" in map(field_name, given):
            raise InputError(
                "a script cannot name a Python file. Give it to --code when you render."
            )
        settings = Options(**given)
    except InputError as error:
        raise InputError(f"in [settings], {error}") from None
    paths = {name: value for name, value in settings if isinstance(value, Path)}
    return settings.updated({name: folder / path for name, path in paths.items()})


def _parse(text: str) -> dict[str, Any]:
    if not text.strip():
        raise InputError("it is empty. 'hanoi-anim script' writes one to start from.")
    try:
        return tomllib.loads(_plain_spaces(text))
    except tomllib.TOMLDecodeError as error:
        last_line = f"line {len(text.splitlines())}, the last"
        cause = str(error).replace("(at end of document)", f"(at {last_line})")
        raise InputError(
            f'{cause}. Each line reads key = "text", with straight quotes, or key = 0.8, '
            "with a point."
        ) from None
    except (RecursionError, ValueError):
        raise InputError("a value in it is too long or too deeply nested.") from None


def _plain_spaces(text: str) -> str:
    """French word processors put no-break spaces around the equals sign, where TOML allows none."""
    return re.sub(r'(?m)^([\w.-]+)[ \xa0\u202f]*=[ \xa0\u202f]*(?=["{\[0-9tf])', r"\1 = ", text)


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
