"""The deck as one HTML file, with its clips inside."""

from base64 import b64encode
from pathlib import Path

from hanoi_anim.export.deck.contents import Deck, Slide
from hanoi_anim.export.video import write_clip
from hanoi_anim.support.pages import page


def web_deck(deck: Deck, scratch: Path) -> str:
    def entry(slide: Slide) -> dict[str, object]:
        write_clip(scratch, deck.canvas, slide.clip)
        return {
            "title": slide.title,
            "notes": slide.notes,
            "description": slide.description,
            "still": f"data:image/png;base64,{b64encode(slide.still).decode()}",
            "clip": f"data:video/mp4;base64,{b64encode(scratch.read_bytes()).decode()}",
        }

    data = [entry(slide) for slide in deck.slides]
    return page(
        Path(__file__).with_name("deck.html"),
        deck.theme,
        words=deck.words,
        cover=deck.cover,
        data=data,
    )
