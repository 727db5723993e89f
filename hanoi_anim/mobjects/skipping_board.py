"""What a skip's sign must know of a board whose smaller tower has a label."""

from abc import ABC, abstractmethod

from hanoi_anim.mobjects.board import Board


class SkippingBoard(Board, ABC):
    packed: int
    """How many of the smallest disks lie flat, to be skipped together."""
    has_a_shell = False
    """Round those disks, even at rest."""
    overhang = 0.0
    """How far beyond the base a label may reach."""
    room_for_a_sign = 0.0
    """The width that is sure to be free beside those disks."""

    @abstractmethod
    def give_up_the_label(self, width: float) -> tuple[float, float] | None:
        """Until the next `display`, to a sign of this `width`: gives its centre, if any."""
