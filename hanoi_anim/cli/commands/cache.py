import click

from hanoi_anim.support.cache import MAX_BYTES, Cache, cache_folder
from hanoi_anim.support.files import MEGABYTE


@click.group("cache", invoke_without_command=True, epilog="Example: hanoi-anim cache clear")
@click.pass_context
def command(context: click.Context) -> None:
    """Show or empty the cache of finished chapters and speech."""
    if context.invoked_subcommand is None:
        used = Cache(cache_folder()).size() / MEGABYTE
        click.echo(f"{cache_folder()}: {used:.1f} of {MAX_BYTES // MEGABYTE} MB")


@command.command(epilog="Example: hanoi-anim cache clear")
def clear() -> None:
    """Empty the cache."""
    Cache(cache_folder()).clear()
    click.echo(f"Emptied {cache_folder()}")
