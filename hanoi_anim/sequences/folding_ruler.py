"""A build-up's ruler, which folds into a tally's first card, and comes back out of its last."""

from manim import ORIGIN, Scene

from hanoi_anim.mobjects.motion import Appear, Arrive, Recede, Vanish, after
from hanoi_anim.mobjects.tally import Tally
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.mobjects.tween import shapes_but

_FADING, _MOVING, _SWAPPING = 0.28, 0.8, 0.15
"""Shares of the time. The bars and the card's count change places while they barely move."""


def fold(scene: Scene, ruler: TowerRuler, tally: Tally, played: int, seconds: float) -> None:
    """Its sum stays until the card has the count."""
    (tower, card), *_ = tally.cards.items()
    bars, total = ruler.lit_bars(), ruler.sum()
    fading, moving, swapping = (share * seconds for share in (_FADING, _MOVING, _SWAPPING))
    coming = Appear(tally.reach(tower, played), shift=ORIGIN, run_time=swapping)
    scene.remove(ruler).play(
        Vanish(shapes_but(ruler, bars, total), run_time=fading),
        after(seconds - moving, Recede(bars, card.count_area, moving, (0, _SWAPPING))),
        after(seconds - fading, Vanish(total, run_time=fading)),
        after(seconds - swapping, coming),
    )


def unfold(scene: Scene, ruler: TowerRuler, tally: Tally, seconds: float) -> None:
    """The card's moves become the ruler's first step."""
    (*_, card), bars = tally.cards.values(), ruler.lit_bars()
    fading, moving, swapping = (share * seconds for share in (_FADING, _MOVING, _SWAPPING))
    # The other cards leave first, or the bars would cross them.
    start = seconds - moving
    scene.play(
        Vanish(shapes_but(tally, card), run_time=start + swapping),
        after(start - swapping / 2, Vanish(card, run_time=swapping)),
        after(start, Arrive(bars, card.count_area, moving, (0, _SWAPPING))),
        after(seconds - fading, Appear(shapes_but(ruler, bars), shift=ORIGIN, run_time=fading)),
    )
    scene.remove(tally)
    scene.remove(*ruler.get_family()).add(ruler)
