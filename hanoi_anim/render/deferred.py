"""Puts off importing what few scenes need. It is half of Manim's time to import."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import reduce
from importlib import import_module
from typing import Any

# For rotations in space, Graph and Code.
_SELDOM_NEEDED = ("scipy.spatial.transform", "networkx", "bs4")


class _Deferred:
    """Stands for a module or a name in it, and imports the real one when it is used."""

    def __init__(self, module: str, *names: str) -> None:
        self._module, self._names = module, names

    def __getattr__(self, name: str) -> "_Deferred":
        if name.startswith("_"):
            raise AttributeError(name)
        return _Deferred(self._module, *self._names, name)

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self._real()(*args, **kwargs)

    def __instancecheck__(self, instance: object) -> bool:
        return isinstance(instance, self._real())

    def __or__(self, other: object) -> "_Deferred":
        """Manim joins two such names in a type alias, which nothing evaluates."""
        return self

    def _real(self) -> Any:
        return reduce(getattr, self._names, import_module(self._module))


@contextmanager
def deferring_imports() -> Iterator[None]:
    """Only inside the block: a user's own imports get the real modules."""
    # None makes an import fail. Manim tries IPython only to add a magic to notebooks.
    stand_ins: dict[str, Any] = {name: _Deferred(name) for name in _SELDOM_NEEDED}
    stand_ins["IPython"] = None
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            del sys.modules[name]
