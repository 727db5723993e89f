"""The ruler that looks at one tower at a time."""

from itertools import pairwise
from types import SimpleNamespace

import pytest

from hanoi_anim import Peg, moves
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import DARK
from hanoi_anim.stage.build_up import nested_towers
from hanoi_anim.wording.words import Wording
from tests.scenes.screen import Screen
from tests.scenes.solution_screen import is_a_lit_box


def ruler_of(disks, rules=Rules.CLASSIC, width=14):
    _, *towers = nested_towers(Transfer.tower(disks, Peg.A, Peg.C), rules)
    palette = Palette(DARK, Wording(), LETTERS)
    return TowerRuler(towers, rules, Area.around(0, 0, width, 2), palette), towers


def screen_of(ruler):
    return Screen(SimpleNamespace(mobjects=[ruler], get_mobject_family_members=list), [])


def shown(ruler):
    return [shape for shape in shapes_in(ruler) if Look.of(shape).shows]


@pytest.mark.parametrize(("disks", "rules"), [(12, "classic"), (8, "adjacent"), (8, "cyclic")])
def test_each_tower_fills_it_with_the_moves_of_its_largest_disks(disks, rules):
    ruler, towers = ruler_of(disks, Rules(rules))
    made = [move.disk for move in moves(disks, rules=rules)]
    ruler.rest(len(made))
    for tower in towers:
        ruler.looking_at(tower, 1).interpolate(1)
        places, drawn = zip(*sorted(bar[1:] for bar in screen_of(ruler).bars), strict=True)
        own = made[: tower.cost_under(Rules(rules))]
        assert list(drawn) == [disk for disk in own if disk >= min(drawn)]
        assert len(drawn) >= min(len(own), 20)
        assert places[0] < -6.2 and places[-1] > 6.2


@pytest.mark.parametrize("width", [6.5, 14])
@pytest.mark.parametrize(("first", "last"), [(-1, 0), (0, 1), (4, 5)])
def test_nothing_leaves_its_area_and_no_two_bars_meet_as_it_zooms(first, last, width):
    ruler, towers = ruler_of(12, width=width)
    ruler.rest(4095)
    ruler.looking_at(towers[first], 1).interpolate(1)
    zoom = ruler.looking_at(towers[last], 1)
    for frame in range(31):
        zoom.interpolate(frame / 30)
        for area in map(Area.of, shown(ruler)):
            assert max(area.right, -area.left) <= width / 2 and max(area.top, -area.bottom) <= 1
        paths = (path for bars in ruler.bars[1:] for path in bars.named["lit"].get_subpaths())
        ends = sorted((path[:, 0].min(), path[:, 0].max()) for path in paths)
        assert all(one[1] <= other[0] for one, other in pairwise(ends))


def test_a_towers_title_and_count_stay_as_it_becomes_a_step():
    ruler, towers = ruler_of(6)
    ruler.looking_at(towers[0], 1).interpolate(1)
    ruler.rest(15)
    zoom = ruler.looking_at(towers[1], 1)
    for frame in range(11):
        zoom.interpolate(frame / 10)
        assert {"4 disks, A → C", "15 moves"} <= set(screen_of(ruler).texts)


@pytest.mark.parametrize(("begun", "side"), [(1, -1), (31, -1), (32, 0), (33, 1), (63, 1)])
def test_the_playhead_and_the_lit_box_are_on_the_move_under_way(begun, side):
    ruler, _ = ruler_of(6)
    ruler.display(begun)
    bars = screen_of(ruler).bars
    assert len(bars) == begun
    assert ruler.named["playhead"].get_x() == pytest.approx(max(x for _, x, _ in bars), abs=0.02)
    lit = [round(box.get_x() / 3.6) for box in shown(ruler) if is_a_lit_box(box, DARK)]
    assert lit == [side] * abs(side)
    assert "63 moves" not in screen_of(ruler).texts
