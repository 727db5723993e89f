"""A build-up's ruler, which folds into a tally's first card, and comes back out of its last."""

from manim import ORIGIN, Animation, Scene, VGroup

from hanoi_anim.mobjects.motion import Appear, Arrive, Recede, Vanish, after
from hanoi_anim.mobjects.tally import Tally
from hanoi_anim.mobjects.tower_ruler import TowerRuler

_SHARE = 0.25
"""Of the time, for each fade at either end."""


def fold(scene: Scene, ruler: TowerRuler, tally: Tally, played: int, seconds: float) -> None:
    (tower, card), *_ = tally.cards.items()
    bars, fading = ruler.named["bars"], _SHARE * seconds
    scene.remove(ruler).add(*ruler).play(
        Vanish(_notes_of(ruler), run_time=fading),
        after(fading / 2, Recede(bars, card.bars_area, seconds - fading / 2, (0, _SHARE))),
        after(seconds - fading, Appear(tally.reach(tower, played), shift=ORIGIN, run_time=fading)),
    )


def unfold(scene: Scene, ruler: TowerRuler, tally: Tally, also: Animation) -> None:
    """While the other animation is played."""
    (*_, card), bars = tally.cards.values(), ruler.named["bars"]
    seconds, fading = also.run_time, _SHARE * also.run_time
    scene.play(
        Vanish(tally, run_time=fading),
        after(fading / 2, Arrive(bars, card.bars_area, seconds - fading / 2, (0, _SHARE / 2))),
        after(seconds - fading, Appear(_notes_of(ruler), shift=ORIGIN, run_time=fading)),
        also,
    )
    scene.remove(*ruler.get_family()).add(ruler)


def _notes_of(ruler: TowerRuler) -> VGroup:
    return VGroup(ruler.named["boxes"], ruler.named["sums"])
