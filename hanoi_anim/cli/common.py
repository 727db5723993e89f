"""Options and value types that several commands share."""

import os
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar

import click

from hanoi_anim.errors import InputError, nearest
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.notation.positions import parse_position
from hanoi_anim.puzzle.model import Peg, Position, other
from hanoi_anim.theme import THEMES
from hanoi_anim.wording.script import load_script
from hanoi_anim.wording.words import LANGUAGES, Wording, system_language

Command = TypeVar("Command", bound=Callable[..., Any])

MEDIA = Path("media")


class Parsed(click.ParamType[Any]):
    """A value read by a function that raises InputError."""

    def __init__(self, name: str, parse: Callable[[str], Any]) -> None:
        self.name = name
        self._parse = parse

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._parse(value) if isinstance(value, str) else value
        except InputError as error:
            self.fail(str(error), param, ctx)

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return self.name


def one_of(choices: Collection[str]) -> Parsed:
    """A choice that forgives letter case and stray spaces."""

    def parse(text: str) -> str:
        word = "".join(text.split()).lower()
        if word not in choices:
            raise InputError(
                f"{text!r} is not one of {' | '.join(choices)}.{nearest(word, choices)}"
            )
        return word

    return Parsed("|".join(choices), parse)


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


POSITION = Parsed("POSITION", parse_position)

lang_option = click.option(
    "--lang", type=one_of(LANGUAGES), help="Language. Default: the locale's, or else English."
)
script_option = click.option(
    "--script", type=click.Path(path_type=Path), help="Your own wording: see 'hanoi-anim script'."
)
pegs_option = click.option(
    "--pegs",
    type=Parsed("NAMES", PegNames.parse),
    help="The pegs' names from left to right: ABC or gauche,milieu,droite.",
)
source_option = click.option(
    "--from", "source", metavar="PEG", help="The tower's peg: a letter, number or name. Default: A."
)
target_option = click.option("--to", "target", metavar="PEG", help="The goal. Default: C.")
start_option = click.option(
    "--start", type=POSITION, help="Three stacks, each from bottom to top: 5/4,3/2,1."
)
no_open_option = click.option("--no-open", is_flag=True, help="Only print the path.")


def theme_option(default: str) -> Callable[[Command], Command]:
    return click.option("--theme", type=one_of(THEMES), default=default, show_default=True)


def output_option(help_text: str) -> Callable[[Command], Command]:
    return click.option("-o", "--output", type=Parsed("FILE", _output_path), help=help_text)


def _output_path(text: str) -> Path:
    # Not Path.expanduser, which fails on a name that only looks like another user's home.
    return Path(os.path.expanduser(text.strip()))  # noqa: PTH111


def wording(lang: str | None, script: Path | None = None) -> Wording:
    if script is None:
        return Wording(lang or system_language())
    return load_script(script, lang, system_language())


def extension(output: Path, allowed: Collection[str]) -> str:
    """The format that an output's name asks for, without the dot."""
    found = output.suffix.lower().strip().lstrip(".")
    if found not in allowed:
        endings = ", ".join(f".{ending}" for ending in allowed)
        raise InputError(f"Cannot write '{output}': give -o a file name that ends in {endings}.")
    return found


def puzzle(
    disks: int | None,
    start: Position | None,
    source: str | None,
    target: str | None,
    pegs: PegNames,
) -> tuple[Position, Peg]:
    """The first position and the goal, from a number of disks or from --start."""
    goal = Peg.C if target is None else pegs.find(target)
    if start is None:
        origin = Peg.A if source is None else pegs.find(source)
        try:
            other(origin, goal)
        except InputError:
            raise InputError(
                f"The source and the target are both {pegs[goal]}. Change --from or --to."
            ) from None
        return Position.tower(disks or 0, origin), goal
    if source is not None:
        raise InputError("--start already says where the disks are. Leave --from out.")
    if disks not in (None, start.disks):
        raise InputError(f"--start has {start.disks} disks, not {disks}. Give only one of the two.")
    return start, goal


def announce(paths: list[Path]) -> None:
    for path in paths:
        click.echo(path)
