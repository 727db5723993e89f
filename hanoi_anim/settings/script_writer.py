"""Writes a script file to start from: every setting, and every sentence."""

import os
from itertools import groupby
from pathlib import Path

import tomlkit
from tomlkit.items import Table

from hanoi_anim.puzzle.model import Peg
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.settings.options import FLAGS, KEYS, Options
from hanoi_anim.settings.script_file import FORMAT
from hanoi_anim.wording.words import Wording


def script_text(words: Wording, settings: Options, folder: Path) -> str:
    """For a file in `folder`. Settings that were not chosen are there as comments."""
    document = tomlkit.document()
    for line in words("script.header").splitlines():
        document.add(tomlkit.comment(line))
    document.update(format=FORMAT, language=words.locale, settings=_settings(settings, folder))

    entries = words.entries
    order = list(dict.fromkeys([*SCENES, *map(_section, entries)]))
    in_order = sorted(entries, key=lambda key: order.index(_section(key)))
    for section, keys in groupby(in_order, _section):
        table = tomlkit.table(is_super_table=False)
        for key in keys:
            entry, path = entries[key], key.split(".")[1:]
            forms = {(): entry} if isinstance(entry, str) else {(f,): entry[f] for f in entry}
            for form, text in forms.items():
                table.add(tomlkit.key([*path, *form]), text)
        document.add(section, table)
    return tomlkit.dumps(document)


def _settings(settings: Options, folder: Path) -> Table:
    table = tomlkit.table()
    for name, flag in FLAGS.items():
        chosen = name in settings.model_fields_set
        if name == "code" or (name == "lang" and not chosen):
            continue
        shown = settings if chosen else Options(**{name: flag.defaults.get("lesson", flag.example)})
        value = shown.model_dump(include={name})[name]
        if isinstance(getattr(shown, name), Peg):
            value = settings.pegs[value]
        elif isinstance(value, Path):
            value = Path(os.path.relpath(value, folder)).as_posix()
        item = tomlkit.item(value)
        if chosen:
            table.add(KEYS[name], item)
            item.comment(flag.help)
        else:
            table.add(tomlkit.comment(f"{KEYS[name]} = {item.as_string()} # {flag.help}"))
    return table


def _section(key: str) -> str:
    return key.partition(".")[0]
