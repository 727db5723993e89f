from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, output_option
from hanoi_anim.notation.positions import first_position
from hanoi_anim.settings.options import FLAGS
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.script_file import refuse_code
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import MEDIA
from hanoi_anim.support.outputs import write_file


@click.command(
    "script",
    SettingsCommand,
    epilog="Example: hanoi-anim script --lang fr --pegs 123 -o cours.toml",
)
@output_option("Default: media/script-LANG.toml.")
@click.option("--force", is_flag=True, help="Replace a file that holds something else.")
def command(request: Request, output: Path | None, force: bool) -> None:
    """Save these settings and every sentence in a file, to edit and pass to --script."""
    from hanoi_anim.settings.script_writer import script_text

    words, settings = request.words, request.options
    refuse_code([scene.location for scene in settings.chapters])
    request.refuse("code", "a script, which never names a Python file")
    if settings.start:
        first_position(
            settings.disks, settings.start, settings.source, settings.target, settings.pegs
        )
    if words.locale.partition("_")[0] == settings.lang:
        # The line `language` says it.
        settings = settings.only(FLAGS.keys() - {"lang"})
    output = output or MEDIA / f"script-{words.locale}.toml"
    text = script_text(words, settings, output.parent)
    if output.is_file() and output.read_bytes() not in (b"", text.encode()) and not force:
        raise InputError(f"'{output}' may hold your edits. Choose another -o, or add --force.")
    click.echo(write_file(output, text))
