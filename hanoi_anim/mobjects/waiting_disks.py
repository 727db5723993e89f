"""The disks that wait for the smaller ones, each with the peg that it must go to."""

from collections.abc import Iterable

from manim import VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, GAP
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import DISK_INK


def tag_the_lowest_disks(board: Board, towers: Iterable[Transfer], palette: Palette) -> VGroup:
    """Each tower's carries its target beside its number, if it has the room. Gives the new tags."""
    tags = VGroup()
    for tower in towers:
        disk = board.disk(len(tower.disks))
        if "label" not in disk.named and isinstance(digits := disk.named.get("digits"), Label):
            text = f"→ {palette.unmistakable(palette.pegs.compact[tower.target])}"
            tag = palette.label(
                text, color=DISK_INK, size=max(BODY, 0.85 * digits.size), style="bold"
            )
            left = digits.advance / 2 + 0.25 * GAP
            if left + tag.advance < disk.body.width / 2 - GAP / 4:
                disk.carry(tag.at(left, 0.02 * disk.body.height, START).set_z_index(digits.z_index))
                tags.add(tag)
    board.display(board.position)
    return tags
