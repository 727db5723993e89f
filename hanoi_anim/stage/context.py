"""What the pipeline works out for a scene. It travels apart from what the teacher chose."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from hanoi_anim.marking.storyline import Storyline
from hanoi_anim.programs.program import Program
from hanoi_anim.settings.catalogue import SceneInfo
from hanoi_anim.settings.options import Options
from hanoi_anim.wording.words import Entry, Wording


class Speech(NamedTuple):
    """In seconds of the scene's clock."""

    seconds: float
    marks: tuple[float, ...]


@dataclass(frozen=True, kw_only=True)
class Context:
    script: Mapping[str, Entry] = field(default_factory=dict)
    """The teacher's own sentences."""
    locale: str = ""
    speech: Mapping[str, Speech] = field(default_factory=dict)
    """By the beat's key."""
    unvoiced: tuple[str, ...] = ()
    """The film's beats that have no recording, and get a caption instead."""
    logo: bytes | None = None
    """A PNG."""
    dips_in: bool = False
    dips_out: bool = False
    successor: tuple[SceneInfo, Options] | None = None
    """The chapter whose first picture this one's last turns into."""
    longest: float = 38
    """Seconds that a solution may take when it paces itself: under 1,000 frames of a GIF."""
    builds_up: bool = True
    """Whether it may run on to a minute, to build a tall tower up from its top disks."""
    remarks: bool = True
    """Whether a solution may say more than its caption."""
    countdowns: bool = True
    program: Program | None = None
    """The teacher's own."""
    replay: Storyline | None = None

    def wording(self, lang: str) -> Wording:
        return Wording(lang, self.script, self.locale)
