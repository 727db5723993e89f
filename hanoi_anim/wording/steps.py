"""The keys that name the steps of a plan."""

from collections.abc import Sized

STEP_KEYS = ("step.clear", "step.largest", "step.rebuild")
_FIVE_STEPS = (*STEP_KEYS[:2], "step.clear_again", "step.largest_again", STEP_KEYS[2])


def step_keys(steps: Sized) -> tuple[str, ...]:
    """A plan has five steps where the largest disk's way is closed."""
    return STEP_KEYS if len(steps) == len(STEP_KEYS) else _FIVE_STEPS
