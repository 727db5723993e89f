from pathlib import Path

import click

from hanoi_anim.catalogue import SCENES
from hanoi_anim.cli import common
from hanoi_anim.errors import InputError
from hanoi_anim.files import Outputs
from hanoi_anim.wording.script import dump_script


@click.command("script", epilog="Example: hanoi-anim script --lang fr -o mon-cours.toml")
@common.output_option("Default: media/script-LANG.toml.")
@common.lang_option
@common.script_option
@click.option("--force", is_flag=True, help="Replace a file that holds other wording.")
def command(output: Path | None, lang: str | None, script: Path | None, force: bool) -> None:
    """Write every sentence to a file, to edit and pass to --script."""
    words = common.wording(lang, script)
    output = output or common.MEDIA / f"script-{words.locale}.toml"
    text = dump_script(words, list(SCENES))
    if output.is_file() and output.read_bytes() not in (b"", text.encode()) and not force:
        raise InputError(f"'{output}' may hold your edits. Choose another -o, or add --force.")
    with Outputs() as outputs:
        outputs.write_text(output, text)
    common.announce(outputs.paths)
