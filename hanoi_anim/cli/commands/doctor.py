import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from typing import NamedTuple

import click

from hanoi_anim.cli.opening import has_display
from hanoi_anim.support.cache import cache_folder

_REINSTALL = "run 'make setup' in the project's folder"
_PROBES = {
    "Manim, Cairo and Pango": "import manim",
    "Typst and its fonts": "from hanoi_anim.mobjects.outlines import outline as o; "
    "o((('A', 'regular'),))",
    "H.264, VP9, AAC and Opus encoders": "import av; "
    "[av.Codec(name, 'w') for name in ('libx264', 'libvpx-vp9', 'aac', 'libopus')]",
    "PowerPoint writer": "import pptx",
}


class Finding(NamedTuple):
    what: str
    present: bool
    fix: str
    required: bool = False


@click.command("doctor", epilog="Example: hanoi-anim doctor")
def command() -> int:
    """Say what is missing on this machine, and how to get it."""
    findings = list(_findings())
    for what, present, fix, required in findings:
        status = "ok" if present else "MISSING" if required else "optional"
        click.echo(f"{status:9}{what}" + ("" if present else f": {fix}"))
    return int(any(finding.required and not finding.present for finding in findings))


def _findings() -> Iterator[Finding]:
    from hanoi_anim.voice.voices import INSTALL_PIPER

    for what, probe in _PROBES.items():
        # In a process of its own: a broken library can crash the one that loads it.
        done = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True)
        cause = "".join(done.stderr.splitlines()[-1:])
        yield Finding(what, done.returncode == 0, f"{cause}; {_REINSTALL}", required=True)
    yield Finding("Piper, for a natural voice", find_spec("piper") is not None, INSTALL_PIPER)
    espeak = shutil.which("espeak-ng") is not None
    yield Finding("espeak-ng, for a plain voice", espeak, "on Debian: sudo apt install espeak-ng")
    folder = cache_folder().absolute()
    writable = os.access(next(path for path in (folder, *folder.parents) if path.exists()), os.W_OK)
    yield Finding(f"A cache in {folder}", writable, "set HANOI_ANIM_CACHE to a writable folder")
    yield Finding("A display, to open previews", has_display(), "without one, the path is printed")
