"""What the pipeline works out for a scene. It travels apart from what the teacher chose."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from hanoi_anim.marking.storyline import Storyline
from hanoi_anim.wording.words import Entry, Wording


@dataclass(frozen=True, kw_only=True)
class Context:
    script: Mapping[str, Entry] = field(default_factory=dict)
    """The teacher's own sentences."""
    locale: str = ""
    speech_seconds: Mapping[str, float] = field(default_factory=dict)
    """How long each beat takes to say, by its key, on the scene's clock."""
    longest: float = 38
    """Seconds that a solution may take when it paces itself: under 1,000 frames of a GIF."""
    countdowns: bool = True
    replay: Storyline | None = None

    def wording(self, lang: str) -> Wording:
        return Wording(lang, self.script, self.locale)
