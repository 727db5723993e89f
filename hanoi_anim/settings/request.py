"""What one command or Python call was asked for, and the settings that this comes to."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hanoi_anim.settings.options import FLAGS, Options, field_name
from hanoi_anim.settings.script_file import Script, load_script
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import user_path
from hanoi_anim.wording.words import Wording, system_language


class Request:
    """Each layer wins over the one before: defaults, a scene's class, the script, what is typed."""

    def __init__(self, command: str, script: str | Path | None, typed: Mapping[str, Any]) -> None:
        self.command = command
        self.script = Script() if script is None else load_script(user_path(script))
        self._typed = {key: value for key, value in typed.items() if value is not None}
        self._keys = {field_name(key): key for key in self._typed}
        self._used = [name for name in FLAGS if command in {"script", *FLAGS[name].commands}]
        for name in self._keys.keys() - self._used:
            self.refuse(name, f"'{command}'")
        self.options = self.over(Options())

    @property
    def words(self) -> Wording:
        return self.script.wording(self.options.lang)

    @property
    def inputs(self) -> list[Path]:
        """The files that it names, which no output may replace."""
        named = [value for _, value in self.options if isinstance(value, Path)]
        named += [each.file for each in self.options.chapters if each.file]
        recordings = [file for folder in named if folder.is_dir() for file in folder.iterdir()]
        return [*filter(None, [self.script.path]), *named, *recordings]

    def over(self, own: Options) -> Options:
        """The settings for a scene whose class has options of its own."""
        defaults = {name: flag.defaults.get(self.command) for name, flag in FLAGS.items()}
        return (
            Options(**defaults | {"lang": system_language()})
            .updated(own.chosen)
            .updated(self.script.settings.only(self._used).chosen)
            .updated(self._typed)
        )

    def is_typed(self, name: str) -> bool:
        return name in self._keys

    def refuse(self, name: str, where: str, value: str = "") -> None:
        """For a setting of no use here: an error if it was typed. A script's is passed over."""
        if self.is_typed(name):
            typed = f"{self._keys[name]} {value}".strip()
            raise InputError(f"{typed} has no effect on {where}. Leave it out.")
