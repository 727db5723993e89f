import re
import sys
from collections.abc import Iterable

import click

from hanoi_anim.cli import common
from hanoi_anim.errors import InputError
from hanoi_anim.notation.listing import WRITERS
from hanoi_anim.notation.pegs import LETTERS, NUMBERS, PegNames
from hanoi_anim.puzzle.model import MAX_DISKS, Move, Position
from hanoi_anim.puzzle.solver import move_at, move_count, moves_left, solve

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
@common.source_option
@common.target_option
@common.start_option
@common.pegs_option
@click.option("--format", "style", type=common.one_of(WRITERS), default="text", show_default=True)
@click.option("--limit", type=click.IntRange(0), metavar="K", help="Only the first K moves.")
@click.option("--move", type=int, metavar="K", help="Only move K, counted from 1.")
@click.option("--count", is_flag=True, help="Only the number of moves.")
def command(
    disks: str | None,
    source: str | None,
    target: str | None,
    start: Position | None,
    pegs: PegNames | None,
    style: str,
    limit: int | None,
    move: int | None,
    count: bool,
) -> None:
    """Print the shortest solution for N disks (0 to 64).

    Without N or --start, N is read from standard input.
    """
    selections = (limit is not None) + (move is not None) + count
    if selections > 1:
        raise InputError("Give only one of --limit, --move and --count.")
    if disks is None and start is None:
        if sys.stdin.isatty():
            click.echo("Number of disks: ", err=True, nl=False)
        disks = sys.stdin.buffer.readline(100).decode("utf-8-sig", "replace")
    position, goal = common.puzzle(_number(disks), start, source, target, pegs or LETTERS)
    total = moves_left(position, goal)
    if count:
        click.echo(total)
        return
    if total > move_count(MAX_LISTED_DISKS) and not selections:
        raise InputError(f"That is {total:,} moves. Add --limit K, --move K or --count.")

    moves: Iterable[Move] = solve(position, goal)
    if move is not None:
        moves = [move_at(position, move, goal)]
    elif limit is not None:
        moves = (each for _, each in zip(range(limit), moves, strict=False))
    WRITERS[style](sys.stdout, moves, pegs or NUMBERS, move or 1)


def _number(text: str | None) -> int | None:
    try:
        return None if text is None else int(text)
    except ValueError:
        raise InputError(
            f"N must be a whole number from 0 to {MAX_DISKS}, not {text and text.strip()!r}."
        ) from None
