"""What a render gives back."""

import mimetypes
import os
from base64 import b64encode
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from hanoi_anim.support.files import MEGABYTE

_LARGEST_EMBEDDED = 20 * MEGABYTE


@dataclass(frozen=True)
class Rendered:
    """A finished file. In Jupyter, it shows itself."""

    path: Path
    files: tuple[Path, ...]
    """`path`, then the files written beside it."""
    seconds: float
    """How long it plays: 0 for a still."""

    def __fspath__(self) -> str:
        return str(self.path)

    def _repr_html_(self) -> str:
        kind = mimetypes.guess_type(self.path.name)[0] or "video/webm"
        if self.path.stat().st_size <= _LARGEST_EMBEDDED:
            source = f"data:{kind};base64,{b64encode(self.path.read_bytes()).decode()}"
        else:
            source = quote(Path(os.path.relpath(self.path)).as_posix())
        if kind.startswith("image"):
            return f'<img src="{source}" style="max-width: 100%">'
        return f'<video controls src="{source}" style="max-width: 100%"></video>'
