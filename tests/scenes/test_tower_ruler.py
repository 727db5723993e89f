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


def ruler_of(disks, rules=Rules.CLASSIC, width=14, hurried=slice(0), **reworded):
    _, *towers = nested_towers(Transfer.tower(disks, Peg.A, Peg.C), rules)
    palette = Palette(DARK, Wording(overrides=reworded), LETTERS)
    area = Area.around(0, 0, width, 2.1)
    return TowerRuler(towers, rules, area, palette, towers[hurried]), towers


def screen_of(ruler):
    return Screen(SimpleNamespace(mobjects=[ruler], get_mobject_family_members=list), [])


def counts_under(ruler):
    numbers = (s for s in shown(ruler.named["sums"]) if s.text.isdigit())
    return sorted(number.get_x() for number in numbers)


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
@pytest.mark.parametrize(("first", "last"), [(0, 1), (4, 5), (7, 8)])
def test_nothing_leaves_its_area_and_no_two_bars_meet_as_it_zooms(first, last, width):
    ruler, towers = ruler_of(12, width=width)
    ruler.rest(4095)
    ruler.looking_at(towers[first], 1).interpolate(1)
    zoom = ruler.looking_at(towers[last], 1)
    for frame in range(31):
        zoom.interpolate(frame / 30)
        for area in map(Area.of, shown(ruler)):
            assert max(area.right, -area.left) < width / 2 + 1e-6
            assert max(area.top, -area.bottom) < 1.05 + 1e-6
        paths = (path for bars in ruler.named["bars"] for path in bars.named["lit"].get_subpaths())
        ends = sorted((path[:, 0].min(), path[:, 0].max()) for path in paths)
        assert all(one[1] <= other[0] for one, other in pairwise(ends))


def test_counts_close_up_as_a_sum_whose_total_slides_under_the_next_first_step():
    ruler, towers = ruler_of(6)
    ruler.rest(15)
    closing = ruler.adding_up(1)
    assert counts_under(ruler) == pytest.approx([-4.3, 0, 3.1], abs=0.4)
    closing.interpolate(1)
    assert screen_of(ruler).texts[-1] == "7 + 1 + 7 = 15 moves"
    zoom, places = ruler.looking_at(towers[1], 1), []
    for frame in range(11):
        zoom.interpolate(frame / 10)
        (total,) = (s for s in shown(ruler) if getattr(s, "text", "") == "15")
        places.append(round(total.get_x(), 6))
    assert places == sorted(places, reverse=True) and places[-1] < -3.5 < 0 < places[0]
    assert screen_of(ruler).texts[-1] == "15 moves"


@pytest.mark.parametrize(("begun", "side"), [(1, -1), (31, -1), (32, 0), (33, 1), (63, 1)])
def test_the_playhead_and_the_lit_box_are_on_the_move_under_way(begun, side):
    ruler, towers = ruler_of(6)
    ruler.looking_at(towers[-1], 1).interpolate(1)
    ruler.display(begun, Transfer.single(*list(moves(6))[begun - 1]))
    bars = screen_of(ruler).bars
    assert len(bars) == begun
    assert ruler.named["playhead"].get_x() == pytest.approx(max(x for _, x, _ in bars), abs=0.02)
    lit = [round(box.get_x() / 3.6) for box in shown(ruler) if is_a_lit_box(box, DARK)]
    assert lit == [side] * abs(side)
    _, source, target = list(moves(6))[begun - 1]
    assert f"{source.name} → {target.name}" in screen_of(ruler).texts
    assert len(counts_under(ruler)) == (begun > 31)


def test_a_skip_has_its_count_and_no_route_since_its_bars_have_others():
    ruler, towers = ruler_of(6)
    ruler.display(10, towers[0].steps()[2])
    assert screen_of(ruler).texts[-3:] == ["7 moves", "1", "7 moves"]
    assert "B → C" not in screen_of(ruler).texts


def test_counts_that_stayed_apart_fade_and_no_older_total_comes_back():
    ruler, towers = ruler_of(6)
    ruler.rest(15)
    ruler.adding_up(1).interpolate(1)
    ruler.looking_at(towers[1], 1).interpolate(1)
    ruler.rest(31)
    ruler.looking_at(towers[2], 1).interpolate(0.5)
    assert counts_under(ruler) == []


@pytest.mark.parametrize("unit", ["moves", "displacements"])
@pytest.mark.parametrize("width", [7.4, 14])
def test_a_hurried_towers_sum_is_whole_from_its_start(width, unit):
    reworded = {"unit.moves": f"{{count}} {unit}"}
    ruler, towers = ruler_of(12, width=width, hurried=slice(3, -1), **reworded)
    for before, tower in pairwise(towers[2:-1]):
        ruler.rest(before.cost)
        ruler.looking_at(tower, 1).interpolate(1)
        sum_ = f"{before.cost:,} + 1 + {before.cost:,} = {tower.cost:,} {unit}"
        assert screen_of(ruler).texts[-1] == sum_
        assert all(abs(x) < width / 2 + 1e-6 for s in shown(ruler) for x in Area.of(s)[:2])
