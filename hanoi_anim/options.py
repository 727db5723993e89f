"""Everything that a teacher can choose about a scene."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hanoi_anim.marking.storyline import Storyline
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.wording.programs import SIGNATURES
from hanoi_anim.wording.words import Entry, Wording


@dataclass(frozen=True, kw_only=True)
class Options:
    """What is left as None takes the scene's own default."""

    lang: str = "en"
    theme: str = "dark"
    pegs: PegNames = LETTERS
    disks: int | None = None
    start: Position | None = None
    target: Peg = Peg.C
    move_seconds: float | None = None
    duration: float | None = None
    longest: float = 38
    """Seconds that a solution may take when it paces itself: under 1,000 frames of a GIF."""
    signature: str = SIGNATURES[0]
    base_case: int = 0
    captions: bool = True
    countdowns: bool = True
    replay: Storyline | None = None
    script: Mapping[str, Entry] = field(default_factory=dict)
    locale: str = ""
    speech_seconds: Mapping[str, float] = field(default_factory=dict)
    """How long each beat takes to say, by its key."""

    def wording(self) -> Wording:
        return Wording(self.lang, self.script, self.locale)
