"""Finished work, kept in the user's cache folder. A cache that fails only costs time."""

import hashlib
import os
import re
import shutil
import sys
from contextlib import suppress
from functools import cache
from importlib import metadata, util
from pathlib import Path

import platformdirs

from hanoi_anim.support.errors import InputError, RenderError
from hanoi_anim.support.files import MEGABYTE
from hanoi_anim.support.outputs import Outputs

MAX_BYTES = 1024 * MEGABYTE

_ENTRY = re.compile(r"[0-9a-f]{64}|\.hanoi-[0-9a-f]+\.part")
_DIGEST_BYTES = 32
_ALL_CODE = ("hanoi_anim", "hanoi_anim.scenes")


def cache_folder() -> Path:
    return Path(os.environ.get("HANOI_ANIM_CACHE") or platformdirs.user_cache_dir("hanoi-anim"))


class Cache:
    """Files by key. Each entry ends with its own digest and is put in place in one step."""

    def __init__(self, folder: Path | None, max_bytes: int = MAX_BYTES) -> None:
        """With no folder, nothing is read or kept."""
        self._folder, self._max_bytes = folder, max_bytes

    def key(self, *parts: object, code: tuple[str, ...] = _ALL_CODE) -> str:
        """A key for these values, the code of these packages, and the dependencies."""
        version = _code_version(code) if self._folder else ""
        return hashlib.sha256(ascii((version, parts)).encode()).hexdigest()

    def fetch(self, key: str, destination: Path) -> bool:
        """Copies the entry, so that another run may evict it at any time."""
        if self._folder is None:
            return False
        try:
            shutil.copyfile(self._folder / key, destination)
            with destination.open("rb+") as copy:
                size = copy.seek(-_DIGEST_BYTES, os.SEEK_END)
                recorded = copy.read()
                copy.truncate(size)
        except OSError:
            return False
        with suppress(OSError):
            os.utime(self._folder / key)
        return recorded == digest(destination, key)

    def store(self, key: str, source: Path) -> None:
        if self._folder is None:
            return
        with suppress(OSError, InputError, RenderError):
            with Outputs() as outputs:
                draft = outputs.draft(self._folder / key)
                shutil.copyfile(source, draft)
                with draft.open("ab") as entry:
                    entry.write(digest(source, key))
            self._trim(self._max_bytes)

    def size(self) -> int:
        return sum(status.st_size for _, status in self._entries())

    def clear(self) -> None:
        self._trim(-1)

    def _trim(self, max_bytes: int) -> None:
        """Drops the entries that were used longest ago."""
        kept = 0
        for path, status in sorted(self._entries(), key=lambda entry: -entry[1].st_mtime_ns):
            kept += status.st_size
            if kept > max_bytes:
                path.unlink(missing_ok=True)

    def _entries(self) -> list[tuple[Path, os.stat_result]]:
        """Only files that we named: the folder may be one that the user chose."""
        entries = []
        for path in self._folder.glob("*") if self._folder else ():
            with suppress(FileNotFoundError):
                if _ENTRY.fullmatch(path.name) and path.is_file():
                    entries.append((path, path.stat()))
        return entries


def digest(path: Path, salt: str = "") -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: hashlib.sha256(salt.encode())).digest()


@cache
def _code_version(packages: tuple[str, ...]) -> str:
    import cairo

    state = hashlib.sha256(f"{sys.version} {cairo.cairo_version()}".encode())
    for package in packages:
        spec = util.find_spec(package)
        assert spec and spec.origin
        for path in sorted(Path(spec.origin).parent.rglob("*")):
            if path.suffix in (".py", ".toml"):
                state.update(path.read_bytes())
    required = (each for each in metadata.requires("hanoi-anim") or () if '"dev"' not in each)
    names = {re.split(r"[^\w-]", each)[0].replace("-", "_") for each in required}
    # The folders' names hold the versions, and reading each package's metadata is slow.
    installed = {path.name.lower() for folder in sys.path for path in Path(folder).glob("*-info")}
    state.update(ascii(sorted(each for each in installed if each.split("-")[0] in names)).encode())
    return state.hexdigest()
