"""The one way to read a user's text file, and the one way to write an output."""

import codecs
import errno
import os
import secrets
from errno import EEXIST
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from hanoi_anim.errors import InputError

MEGABYTE = 1024 * 1024

_FAULTS = {errno.ENOENT: "missing", errno.ENOTDIR: "missing", errno.EACCES: "forbidden"}


class ReadError(InputError):
    """`fault` names the cause, for a caller that reports it in another language."""

    def __init__(self, message: str, fault: str = "other") -> None:
        super().__init__(message)
        self.fault = fault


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
    data = stream.read(max_megabytes * MEGABYTE + 1)
    if len(data) > max_megabytes * MEGABYTE:
        raise ReadError(f"it is larger than {max_megabytes} MB.", "too-large")
    try:
        text = _decode(data)
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise ReadError("it is not a text file. Save it as plain text, in UTF-8.", "binary")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return data.decode("utf-32")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    # Without a mark, UTF-16 shows by the zero in one half of most of its byte pairs.
    head = data[:400]
    for encoding, high_bytes in (("utf-16-le", head[1::2]), ("utf-16-be", head[::2])):
        if high_bytes.count(0) > len(head) / 3:
            return data.decode(encoding)
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252")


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
                cause = "its folder is a file" if error.errno == EEXIST else error.strerror
                raise InputError(
                    f"Cannot write '{path}': {cause}. Choose another place with -o."
                ) from error
        return self._drafts[path]

    def write_text(self, path: Path, text: str) -> None:
        self.draft(path).write_bytes(text.encode())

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
