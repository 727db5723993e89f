"""The row of cards that keeps count of a build-up's hurried towers."""

import pytest

from hanoi_anim import Peg
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.tally import Tally
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import DARK
from hanoi_anim.stage.build_up import nested_towers
from hanoi_anim.wording.words import Wording
from tests.scenes.solution_screen import is_a_lit_box

TOWERS = nested_towers(Transfer.tower(11, Peg.A, Peg.B), Rules.CLASSIC)[3:]


def tally_of(reached, width=13, **reworded):
    area = Area.around(0, 0, width, 2.2)
    tally = Tally(TOWERS, Rules.CLASSIC, area, Palette(DARK, Wording(overrides=reworded), LETTERS))
    for tower in TOWERS[:reached]:
        tally.reach(tower, tower.cost)
    return tally


def shown(mobject):
    return [shape for shape in shapes_in(mobject) if Look.of(shape).shows]


def texts_of(mobject):
    return [shape.text for shape in shown(mobject) if isinstance(shape, Glyphs)]


def test_only_the_towers_that_were_reached_have_a_card():
    assert texts_of(tally_of(0)) == []
    assert texts_of(tally_of(2)) == ["6 disks", "63", "moves", "7 disks", "127", "moves", "× 2 + 1"]


@pytest.mark.parametrize(("begun", "count"), [(64, "?"), (126, "?"), (127, "127")])
def test_a_card_has_its_count_at_its_last_move(begun, count):
    tally = tally_of(2)
    tally.display(begun, TOWERS[1])
    done, current = (tally.cards[tower] for tower in TOWERS[:2])
    assert texts_of(current) == ["7 disks", count, "moves"]
    assert [is_a_lit_box(card.named["frame"], DARK) for card in (done, current)] == [False, True]


@pytest.mark.parametrize("width", [13, 7.4])
def test_it_stays_in_its_area(width):
    tally = tally_of(len(TOWERS), width)
    assert texts_of(tally.cards[TOWERS[-1]])[1:] == ["2,047", "moves"]
    for area in map(Area.of, shown(tally)):
        assert max(area.right, -area.left) < width / 2 + 1e-6
        assert max(area.top, -area.bottom) < 1.1 + 1e-6


@pytest.mark.parametrize(("width", "name"), [(13, "6 disks"), (6, "n = 6")])
def test_narrow_cards_all_have_short_names(width, name):
    assert texts_of(tally_of(1, width))[0] == name


def test_a_teachers_own_unit_is_on_each_card_and_stays_inside():
    tally = tally_of(len(TOWERS), 7.4, **{"unit.moves": "{count} displacements"})
    for card in tally.cards.values():
        assert texts_of(card)[-1] == "displacements"
        assert card.named["unit"].width < card.named["frame"].width
