"""A PDF with a page for each stop."""

import shutil
from pathlib import Path

from hanoi_anim.export.deck.contents import Deck
from hanoi_anim.support.typesetting import typeset


def write_pdf(path: Path, deck: Deck, scratch: Path) -> None:
    # Typst reads only the files beside its source.
    scratch.mkdir()
    source = Path(shutil.copy(Path(__file__).with_name("deck.typ"), scratch))
    pages = []
    for number, slide in enumerate(deck.slides):
        (scratch / f"{number}.png").write_bytes(slide.still)
        pages.append({"file": f"{number}.png", "title": slide.title, "alt": " ".join(slide.notes)})
    data = {
        "title": deck.cover.title,
        "lang": deck.words.locale.partition("_")[0],
        "background": deck.theme.background,
        "pages": pages,
    }
    path.write_bytes(typeset(source, data, "pdf"))
