"""A picture of one position, or of the whole solution from it."""

from html import escape
from io import BytesIO
from pathlib import Path
from typing import Literal, get_args

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from hanoi_anim.handouts.paper.drawing import Data, check_fonts, look, stacks
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import moves_left, solve
from hanoi_anim.settings.theme import Theme
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.typesetting import typeset
from hanoi_anim.wording.words import Wording

Format = Literal["svg", "png", "pdf"]

FORMATS: dict[str, Format] = {format: format for format in get_args(Format)}
MAX_MOVES = 63
_SOURCE = Path(__file__).with_suffix(".typ")
_POSITION_PPI = 300
# A strip is up to four times as wide, and is shrunk to fit a page or a slide.
_STRIP_PPI = 200


def picture(
    position: Position,
    format: Format,
    words: Wording,
    names: PegNames,
    theme: Theme,
    *,
    goal: Peg | None = None,
    transparent: bool = False,
) -> bytes:
    """The position alone or, given a `goal`, every position on the way there."""
    check_fonts(words, names, () if goal is None else ("board.", "unit."))
    description = _describe(position, words, names)
    if goal is None:
        content: Data = {"stacks": stacks(position)}
    else:
        content = _strip(position, goal, words, names)
        description = f"{content['title']}. {description}"
    shared = {
        "look": look(words, names, theme),
        "description": description,
        "transparent": transparent,
    }
    ppi = _POSITION_PPI if goal is None else _STRIP_PPI
    drawn = typeset(_SOURCE, shared | content, format, ppi)
    # Typst writes the title into a PDF only.
    if format == "svg":
        return drawn.replace(b">", f"><title>{escape(description)}</title>".encode(), 1)
    return _labelled_png(drawn, description, ppi) if format == "png" else drawn


def _strip(position: Position, goal: Peg, words: Wording, names: PegNames) -> Data:
    total = moves_left(position, goal)
    if total > MAX_MOVES:
        raise InputError(
            f"--steps shows at most {MAX_MOVES} moves, and this solution has {total:,}. "
            "Start nearer the goal, or list the moves with 'hanoi-anim solve --start'."
        )
    steps: list[Data] = [
        {"number": "0", "caption": words("board.start"), "stacks": stacks(position), "move": None}
    ]
    for number, move in enumerate(solve(position, goal), 1):
        position = position.play(move.source, move.target)
        caption = words("board.move", disk=move.disk, move=names.arrow(move.source, move.target))
        steps.append(
            {
                "number": str(number),
                "caption": caption,
                "stacks": stacks(position),
                "move": move._asdict(),
            }
        )
    title = words(
        "board.title", disks=words.disks(position.disks), peg=names[goal], moves=words.moves(total)
    )
    return {"title": title, "steps": steps}


def _describe(position: Position, words: Wording, names: PegNames) -> str:
    """The position in words, for screen readers."""
    return " ".join(
        words("board.stack", peg=names[peg], count=len(stack), disks=", ".join(map(str, stack)))
        if (stack := position.stack(peg))
        else words("board.empty", peg=names[peg])
        for peg in Peg
    )


def _labelled_png(png: bytes, description: str, ppi: int) -> bytes:
    """With its resolution, a word processor inserts the picture at its true size."""
    notes, labelled = PngInfo(), BytesIO()
    notes.add_itxt("Description", description)
    Image.open(BytesIO(png)).save(labelled, "png", pnginfo=notes, dpi=(ppi, ppi))
    return labelled.getvalue()
