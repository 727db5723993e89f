"""The lists that a program holds, and the disks that pass between them."""

from collections import deque
from collections.abc import Iterator, Mapping
from types import ModuleType
from typing import Any, NamedTuple

Place = tuple[object, ...]
"""The names, keys and indexes that lead to a list."""

_DEEPEST, _MOST_MEMBERS = 4, 24
_PLAIN = str, int, float, type(None), ModuleType


class _Ends(NamedTuple):
    length: int
    items: tuple[object, ...]


def lists_in(roots: Mapping[str, object]) -> dict[Place, Any]:
    found: dict[int, tuple[Place, Any]] = {}

    def visit(place: Place, value: Any) -> None:
        if isinstance(value, _PLAIN) or callable(value) or id(value) in found:
            return
        if isinstance(value, list | deque):
            found[id(value)] = place, value
        if len(place) < _DEEPEST:
            for key, member in _members(value):
                visit((*place, key), member)

    for name, value in roots.items():
        if not name.startswith("__"):
            visit((name,), value)
    return dict(found.values())


def _members(value: Any) -> Iterator[tuple[object, object]]:
    if isinstance(value, list | tuple):
        # As the holder of the three pegs, or of one and its name. Disks and moves are no pegs.
        if len(value) <= 4 and not all(isinstance(each, (*_PLAIN, tuple)) for each in value):
            yield from enumerate(value)
    elif len(members := value if isinstance(value, dict) else _attributes(value)) < _MOST_MEMBERS:
        yield from members.items()


def _attributes(value: object) -> dict[str, object]:
    return getattr(value, "__dict__", {})


def resize_the_tower(lists: Mapping[Place, Any], disks: int) -> None:
    """Gives a tower of numbers, on whichever list it is, so many disks."""
    if sum(not each for each in lists.values()) < 2:
        return
    # Listed from the bottom, or else from the top.
    for way in (-1, 1):
        for each in lists.values():
            numbers = list(each)[::way]
            if all(type(n) is int for n in numbers) and numbers[:1] in ([0], [1]):
                first = numbers[0]
                if numbers == list(range(first, first + len(numbers))):
                    each.clear()
                    each.extend(range(first, first + disks)[::way])
                    return


class StackWatch:
    def __init__(self, lists: Mapping[Place, Any]) -> None:
        self._ends = {place: _ends(each) for place, each in lists.items()}
        self._pegs: set[Place] = set()

    def move(self, lists: Mapping[Place, Any]) -> tuple[Place, Place] | None:
        """Once an item has both left one list and reached another."""
        changes = self._changes(lists)
        for source in (place for place, change in changes.items() if change == -1):
            for target in (place for place, change in changes.items() if change == 1):
                arrived = _ends(lists[target])
                pairs = zip(self._ends[source].items, arrived.items, strict=True)
                # A disk leaves one top for another: both are the lists' ends, or both their starts.
                if any(taken == put for taken, put in pairs):
                    self._ends |= {source: _ends(lists[source]), target: arrived}
                    self._pegs |= {source, target}
                    return source, target
        return None

    def saw_every_move(self, lists: Mapping[Place, Any]) -> bool:
        changes = self._changes(lists)
        return len(self._pegs) <= 3 and all(changes.get(place) == 0 for place in self._pegs)

    def added(self, lists: Mapping[Place, Any]) -> list[object]:
        """The new items of the list that grew most: a record of the moves, perhaps."""
        changes = self._changes(lists)
        grown = max(changes, key=changes.__getitem__, default=None)
        return list(lists[grown])[-changes[grown] :] if grown and changes[grown] > 0 else []

    def _changes(self, lists: Mapping[Place, Any]) -> dict[Place, int]:
        known = self._ends.keys() & lists.keys()
        return {
            place: len(lists[place]) - self._ends[place].length for place in lists if place in known
        }


def _ends(items: Any) -> _Ends:
    return _Ends(len(items), (items[0], items[-1]) if len(items) else ())
