"""What the command line and the script file need to know of a setting."""

from collections.abc import Mapping
from dataclasses import dataclass, field

# The commands that a setting may be for.
CLIPS = frozenset({"render", "gif", "replay"})
FILMS = CLIPS | {"lesson", "preview"}
DRAWING = FILMS | {"slides"}
SOLVING = DRAWING - {"replay"}
HANDOUTS = frozenset({"board", "play", "worksheet"})
PUZZLES = DRAWING | {"check", "solve"}
EVERY = PUZZLES | HANDOUTS


@dataclass(frozen=True, eq=False)
class Flag:
    commands: frozenset[str] | set[str]
    help: str
    example: object = None
    """For a setting with no default."""
    defaults: Mapping[str, object] = field(default_factory=dict)
    """For the commands that have one of their own."""
    name: str | None = None
    """Where it is not the field's own."""
    short: str | None = None
    instead_of: tuple[str, ...] = ()
    """The settings that cannot hold together with this one."""
