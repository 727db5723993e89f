"""Users' paths, and the one way to read a text file."""

import errno
import os
from collections.abc import Collection
from pathlib import Path
from typing import BinaryIO

from hanoi_anim.support.errors import InputError

MEGABYTE = 1024 * 1024
MEDIA = Path("media")
"""Where outputs go by default."""
# With a second code page of one byte to choose from, short French files pass for Russian or DOS.
_ENCODINGS = "utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 gb18030 cp932"

_FAULTS = {errno.ENOENT: "missing", errno.ENOTDIR: "missing", errno.EACCES: "forbidden"}


class ReadError(InputError):
    """`fault` names the cause, for a caller that reports it in another language."""

    def __init__(self, message: str, fault: str = "other") -> None:
        super().__init__(message)
        self.fault = fault


def user_path(text: str | Path) -> Path:
    # Not Path.expanduser, which fails on a name that only looks like another user's home.
    return Path(os.path.expanduser(str(text).strip()))  # noqa: PTH111


def extension(output: Path, allowed: Collection[str]) -> str:
    """The format that an output's name asks for, without the dot."""
    found = output.suffix.lower().strip().lstrip(".")
    if found not in allowed:
        endings = ", ".join(f".{ending}" for ending in allowed)
        raise InputError(f"Cannot write '{output}': give a file name that ends in {endings}.")
    return found


def read_text(path: Path, max_megabytes: int) -> str:
    """The text of a file, however Notepad, PowerShell or a spreadsheet saved it."""
    try:
        if path.is_dir():
            raise ReadError("this is a folder, not a file.", "folder")
        with path.open("rb") as stream:
            return read_stream(stream, max_megabytes)
    except OSError as error:
        fault = _FAULTS.get(error.errno or 0, "other")
        raise ReadError(f"cannot read it: {error.strerror}.", fault) from error


def read_stream(stream: BinaryIO, max_megabytes: int) -> str:
    import chardet

    limit = max_megabytes * MEGABYTE
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise ReadError(f"it is larger than {max_megabytes} MB.", "too-large")
    encoding = chardet.detect(data, max_bytes=limit, include_encodings=_ENCODINGS.split())[
        "encoding"
    ]
    # It names no encoding for text with a terminal's colour codes in it.
    if "\0" in (text := data.decode(encoding or "utf-8", "replace")):
        raise ReadError("it is not a text file. Save it as plain text, in UTF-8.", "binary")
    return text.replace("\r\n", "\n").replace("\r", "\n")
