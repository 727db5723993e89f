"""Finds the command, and turns every expected failure into one line."""

import gc
import io
import sys
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

import click

from hanoi_anim.cli import commands
from hanoi_anim.support.console import is_closed_pipe, silence
from hanoi_anim.support.errors import InputError, RenderError

# Found by name, so that each is imported only when it is needed.
COMMANDS = [module.name for module in iter_modules(commands.__path__)]


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        name = cmd_name.strip().lower()
        if name not in COMMANDS:
            raise click.exceptions.NoSuchCommand(name, possibilities=COMMANDS, ctx=ctx)
        command: click.Command = import_module(f"{commands.__name__}.{name}").command
        return command

    def invoke(self, ctx: click.Context) -> object:
        # Caught here because click would turn a reader that has seen enough into a failure.
        with suppress(BrokenPipeError):
            return super().invoke(ctx)
        silence(sys.stdout)
        return 0


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="Example: hanoi-anim lesson --lang fr",
)
@click.version_option(package_name="hanoi-anim", message="hanoi-anim %(version)s")
def cli() -> None:
    """Animated Tower of Hanoi lessons, in French or English."""


def run() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in its own code page.
            stream.reconfigure(
                encoding=None if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    try:
        status = cli.main(prog_name="hanoi-anim", standalone_mode=False)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
        status = 0
    except click.ClickException as error:
        _fail(error.format_message(), 2)
    except InputError as error:
        _fail(str(error), 2)
    except RenderError as error:
        _fail(str(error), 1)
    except OSError as error:
        silence(sys.stdout)
        if not is_closed_pipe(error):
            _fail(f"{error.strerror or error}. Earlier files are unchanged.", 1)
        status = 0
    # Or else Python would search every loaded module for garbage before it exits.
    gc.freeze()
    sys.exit(status or 0)


def _fail(message: str, status: int) -> NoReturn:
    click.echo(f"Error: {' '.join(line.strip() for line in message.splitlines())}", err=True)
    sys.exit(status)
