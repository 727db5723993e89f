"""The one way to read a user's text file, and the one way to write an output."""

import errno
import os
import secrets
from collections.abc import Collection
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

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


def write_file(path: Path, content: str | bytes) -> Path:
    with Outputs() as outputs:
        outputs.write(path, content)
    return path


class Outputs:
    """Files that appear together and complete when the block ends, or not at all."""

    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}

    @property
    def paths(self) -> list[Path]:
        return list(self._drafts)

    def draft(self, path: Path) -> Path:
        """The hidden file to write in place of `path`. Ask early: it proves the folder writable."""
        if path not in self._drafts:
            draft = path.parent / f".hanoi-{secrets.token_hex(6)}.part"
            try:
                if path.is_dir():
                    raise InputError(f"'{path}' is a folder. Give -o a file name.")
                path.parent.mkdir(parents=True, exist_ok=True)
                self._drafts[path] = draft
                draft.touch(exist_ok=False)
            except OSError as error:
                self._drafts.pop(path, None)
                cause = "its folder is a file" if error.errno == errno.EEXIST else error.strerror
                raise InputError(
                    f"Cannot write '{path}': {cause}. Choose another place with -o."
                ) from error
        return self._drafts[path]

    def write(self, path: Path, content: str | bytes) -> None:
        self.draft(path).write_bytes(content.encode() if isinstance(content, str) else content)

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        try:
            if kind is None:
                # A full disk may show only when flushing, so flush all before replacing any.
                for draft in self._drafts.values():
                    with draft.open("rb+") as written:
                        os.fsync(written.fileno())
                for path, draft in self._drafts.items():
                    draft.replace(path)
        finally:
            for draft in self._drafts.values():
                draft.unlink(missing_ok=True)
