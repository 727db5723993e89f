"""The deck as one HTML file, with its clips inside."""

from base64 import b64encode
from html import escape
from pathlib import Path

from hanoi_anim.export.deck.slides import Deck, Slide
from hanoi_anim.export.html import page
from hanoi_anim.export.video import write_clip

_FOLDER = Path(__file__).parent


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

    def button(name: str, sign: str = "") -> str:
        label = escape(deck.words(f"slides.{name}"))
        return f'<button id="{name}" aria-label="{label}">{sign or label}</button>'

    body = f"""
<main><img alt=""><video muted playsinline aria-hidden="true"></video></main>
<aside id="narration" hidden></aside>
<nav>
  {button("previous", "←")}<h1 aria-live="polite"></h1><output></output>
  {button("notes")}{button("fullscreen")}{button("next", "→")}
</nav>"""
    return page(
        title=deck.words("common.title"),
        lang=deck.words.locale,
        theme=deck.theme,
        body=body,
        styles=[_FOLDER / "deck.css"],
        scripts=[_FOLDER / "deck.js"],
        data=[entry(slide) for slide in deck.slides],
    )
