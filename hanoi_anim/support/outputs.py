"""The one way to write an output. It never costs the user an input, or work of their own."""

import errno
import os
import secrets
import shutil
import stat
import time
import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path
from types import TracebackType
from typing import NamedTuple, Self

from hanoi_anim.support.console import echo
from hanoi_anim.support.errors import InputError, RenderError

_MICROSECONDS = 10**6


class _Draft(NamedTuple):
    file: Path
    place: Path
    """Where it goes, once links are followed."""
    origin: str | None


def write_file(path: Path, content: str | bytes, inputs: Iterable[Path] = ()) -> Path:
    with Outputs(inputs) as outputs:
        outputs.write(path, content)
    return path


class Outputs:
    """Files that appear together and complete when the block ends, or not at all."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self.inputs = list(inputs)
        self._drafts: dict[Path, _Draft] = {}

    @property
    def paths(self) -> list[Path]:
        return list(self._drafts)

    def draft(self, path: Path, origin: str | None = None) -> Path:
        """The hidden file to write in place of `path`. Ask early: it proves that it can be written.

        Give `origin` for a file that the user did not name. It then replaces only an untouched
        file of the same origin: any other is kept under a new name.
        """
        if path not in self._drafts:
            place = Path(os.path.realpath(path))
            try:
                self._check(path, place)
                place.parent.mkdir(parents=True, exist_ok=True)
                self._drafts[path] = _Draft(_hidden(place), place, origin)
                self._drafts[path].file.touch(exist_ok=False)
            except OSError as error:
                self._drafts.pop(path, None)
                is_file = error.errno in (errno.EEXIST, errno.ENOTDIR)
                cause = "its folder is a file" if is_file else error.strerror
                raise InputError(
                    f"Cannot write '{path}': {cause}. Choose another place with -o."
                ) from error
        return self._drafts[path].file

    def beside(self, *paths: Path) -> None:
        """Drafts the files that go with the one that the user named."""
        for path in paths:
            self.draft(path, "beside")

    def write(self, path: Path, content: str | bytes) -> None:
        data = content.encode(errors="replace") if isinstance(content, str) else content
        self.draft(path).write_bytes(data)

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
                    _finish(draft)
                self._put_in_place()
        finally:
            for draft in self._drafts.values():
                draft.file.unlink(missing_ok=True)

    def _check(self, path: Path, place: Path) -> None:
        try:
            mode = place.stat().st_mode
        except FileNotFoundError:
            return
        if stat.S_ISDIR(mode):
            raise InputError(f"'{path}' is a folder. Give -o a file name.")
        if not stat.S_ISREG(mode):
            raise InputError(f"'{path}' is not a regular file. Choose another -o.")
        if any(each.exists() and each.samefile(place) for each in self.inputs):
            raise InputError(f"'{path}' is one of this command's inputs. Choose another -o.")
        if not (mode & stat.S_IWUSR and os.access(place, os.W_OK)):
            raise InputError(f"'{path}' is read-only. Choose another -o.")

    def _put_in_place(self) -> None:
        """The earlier files step aside first, so that they can come back if one cannot be moved."""
        done: list[tuple[Path, Path]] = []
        kept = {
            path: _free_name(draft.place, "kept")
            for path, draft in self._drafts.items()
            if _holds_other_work(draft)
        }
        try:
            for path, (file, place, _) in self._drafts.items():
                if place.exists() and (path in kept or len(self._drafts) > 1):
                    done.append((place, place.replace(kept.get(path) or _hidden(place))))
                done.append((file, file.replace(place)))
        except BaseException as error:
            for was, now in reversed(done):
                now.replace(was)
            if not isinstance(error, OSError):
                raise
            saved = [d.file.replace(_free_name(d.place, "new")) for d in self._drafts.values()]
            raise RenderError(
                f"Cannot replace '{path}': {error.strerror}. Is it open in another program? "
                f"The earlier files are unchanged, and the new are '{saved[0].name}' and its like."
            ) from error
        for _, now in done:
            if now.name.startswith(".hanoi-"):
                now.unlink()
        for path, name in kept.items():
            echo(f"'{path}' held other work, which is now '{name.name}'.", err=True)


def _hidden(place: Path) -> Path:
    return place.with_name(f".hanoi-{secrets.token_hex(6)}.part")


def _free_name(place: Path, word: str) -> Path:
    names = (place.with_stem(f"{place.stem}.{word}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _finish(draft: _Draft) -> None:
    with draft.file.open("rb+") as written:
        os.fsync(written.fileno())
    with suppress(OSError):
        shutil.copymode(draft.place, draft.file)
    if draft.origin:
        moment = (int(time.time()) - 1) * _MICROSECONDS + _seal(draft.file, draft.origin)
        with suppress(OSError):
            os.utime(draft.file, ns=(1000 * moment, 1000 * moment))


def _holds_other_work(draft: _Draft) -> bool:
    if not draft.origin or not draft.place.exists():
        return False
    seal = _seal(draft.place, draft.origin)
    is_untouched = draft.place.stat().st_mtime_ns // 1000 % _MICROSECONDS == seal
    return not is_untouched and draft.place.read_bytes() != draft.file.read_bytes()


def _seal(file: Path, origin: str) -> int:
    """A checksum, kept in the microseconds of the file's date: subtitles have no room for one."""
    return zlib.crc32(file.read_bytes(), zlib.crc32(os.fsencode(origin))) % _MICROSECONDS
