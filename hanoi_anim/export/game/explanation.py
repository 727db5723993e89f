"""The markup below the board: the three steps and the table, both from the solver."""

import re
from html import escape

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.theme import disk_color
from hanoi_anim.wording.words import Wording

PICTURED_DISKS = 4

# A lone M or n, but not the French n’.
_VARIABLE = re.compile(r"\b[Mn]\b(?![’'])")


def prose(text: str) -> str:
    """A sentence as markup, with its variables in italics as in the formulas."""
    return _VARIABLE.sub(r"<i>\g<0></i>", escape(text, quote=False))


def steps(words: Wording, pegs: PegNames) -> str:
    """A card for each step, with the position that it leads to."""
    position = Position.tower(PICTURED_DISKS)
    transfers = Transfer.tower(PICTURED_DISKS, Peg.A, Peg.C).steps()
    cards = []
    for name, step in zip(("clear", "largest", "rebuild"), transfers, strict=True):
        position = position.with_disks(step.disks, step.target)
        move = pegs.arrow(step.source, step.target)
        if name == "largest":
            detail, cost = words("step.disk", disk="n", move=move), "1"
        else:
            detail = words("step.tower", disks=words("game.why.smaller_disks"), move=move)
            cost = "M(n − 1)"
        cards.append(
            f'<li class="{name}">{_picture(position, step)}'
            f"<h3>{escape(words(f'step.{name}'))}</h3><p>{prose(detail)}</p>"
            f'<p class="cost">{prose(cost)}</p></li>'
        )
    return "\n".join(cards)


def rows(words: Wording, levels: range) -> str:
    """A row for each level: the row above, one move, and the row above again."""
    lines = []
    for disks in levels:
        half, total = words.number(move_count(disks - 1)), move_count(disks)
        lines.append(
            f'<tr id="row-{disks}"><th scope="row">{disks}</th>'
            f'<td class="sum">{half} + <span>1</span> + {half}</td>'
            f'<td class="total">{words.number(total)}</td>'
            f'<td class="bar" style="--share: {total / move_count(levels[-1]):.4f}"></td></tr>'
        )
    return "\n".join(lines)


def _picture(position: Position, step: Transfer) -> str:
    rods = [f'<div class="rod" style="--x: {peg.value}"></div>' for peg in Peg]
    disks = [
        f'<div class="disk{"" if disk in step.disks else " resting"}" style="--x: {peg.value}; '
        f'--y: {row}; --disk: {disk}; --color: {disk_color(disk)}"></div>'
        for peg in Peg
        for row, disk in enumerate(position.stack(peg))
    ]
    return (
        f'<div class="scene" style="--disks: {position.disks}" aria-hidden="true">'
        f"{''.join(rods + disks)}</div>"
    )
