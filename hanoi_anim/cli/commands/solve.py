import re
import sys
from collections.abc import Iterable

import click

from hanoi_anim.notation.pegs import NUMBERS, PegNames
from hanoi_anim.notation.positions import first_position
from hanoi_anim.notation.writers import WRITERS
from hanoi_anim.puzzle.model import MAX_DISKS, Move, Peg, Position, Rules
from hanoi_anim.puzzle.solver import move_at, move_count, moves_left, solve
from hanoi_anim.support.errors import InputError

MAX_LISTED_DISKS = 25


class _TakesNegatives(click.Command):
    """Lets a negative N reach the check on its range, where click would see an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.ignore_unknown_options = any(re.fullmatch(r"-\d+", word) for word in args)
        return super().parse_args(ctx, args)


@click.command(
    "solve",
    epilog="Example: hanoi-anim solve 4 --pegs ABC --to B",
    cls=_TakesNegatives,
)
@click.argument("disks", metavar="[N]", required=False)
@click.option("--from", "source", metavar="PEG", help="The tower's peg. Default: the first.")
@click.option("--to", "target", metavar="PEG", help="The peg to reach. Default: the third.")
@click.option("--start", metavar="START", help="The first position, such as 5/4,3/2,1.")
@click.option("--pegs", metavar="PEGS", help="The pegs' names, left to right. Default: 123.")
@click.option("--rules", metavar="|".join(Rules), help="Which ways are open. Default: classic.")
@click.option("--script", metavar="FILE", help="Your settings: see 'script'.")
@click.option("--format", "style", type=click.Choice(WRITERS, case_sensitive=False), default="text")
@click.option("--limit", type=click.IntRange(0), metavar="K", help="Only the first K moves.")
@click.option("--move", type=int, metavar="K", help="Only move K, counted from 1.")
@click.option("--count", is_flag=True, help="Only the number of moves.")
def command(
    disks: str | None,
    script: str | None,
    style: str,
    limit: int | None,
    move: int | None,
    count: bool,
    **typed: str | None,
) -> None:
    """Print the shortest solution for N disks (0 to 64).

    Without N or --start, N is read from standard input.
    """
    selections = (limit is not None) + (move is not None) + count
    if selections > 1:
        raise InputError("Give only one of --limit, --move and --count.")
    position, goal, rules, pegs = _puzzle(_number(disks), script, typed)
    total = moves_left(position, goal, rules)
    if count:
        click.echo(total)
        return
    if total > move_count(MAX_LISTED_DISKS) and not selections:
        raise InputError(f"That is {total:,} moves. Add --limit K, --move K or --count.")

    moves: Iterable[Move] = solve(position, goal, rules)
    if move is not None:
        moves = [move_at(position, move, goal, rules)]
    elif limit is not None:
        moves = (each for _, each in zip(range(limit), moves, strict=False))
    WRITERS[style](sys.stdout, moves, pegs, move or 1)


def _puzzle(
    disks: int | None, script: str | None, typed: dict[str, str | None]
) -> tuple[Position, Peg, Rules, PegNames]:
    if script is None and all(value is None for value in typed.values()):
        # Loading the settings model would double the time of the plain call.
        return Position.tower(_asked() if disks is None else disks), Peg.C, Rules.CLASSIC, NUMBERS
    from hanoi_anim.settings.options import KEYS
    from hanoi_anim.settings.request import Request

    flags = {f"--{KEYS[name]}": value for name, value in typed.items()}
    options = Request("solve", script, flags | {"disks": disks}).options
    disks = _asked() if options.disks is None and options.start is None else options.disks
    start = first_position(disks, options.start, options.source, options.target, options.pegs)
    return start, options.target, options.rules, options.chosen.get("pegs", NUMBERS)


def _asked() -> int:
    if sys.stdin.isatty():
        click.echo("Number of disks: ", err=True, nl=False)
    return _number(sys.stdin.buffer.readline(100).decode("utf-8-sig", "replace")) or 0


def _number(text: str | None) -> int | None:
    try:
        return None if text is None else int(text)
    except ValueError:
        raise InputError(
            f"N must be a whole number from 0 to {MAX_DISKS}, not {text and text.strip()!r}."
        ) from None
