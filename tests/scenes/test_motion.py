"""In the middle of transitions too, nothing runs into anything else."""

import pytest
from manim import RIGHT

from hanoi_anim import Position
from hanoi_anim.kit import HanoiScene
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Change
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.text import Label
from hanoi_anim.settings.catalogue import LESSON, SCENES
from hanoi_anim.settings.options import Options
from tests.media import scene
from tests.scenes.collisions import find_collisions, note_the_solids

# The anagram's letters fly over each other.
ON_PURPOSE = "legend-answer.anagram"


def cases():
    for options in ({"captions": False}, {"lang": "fr"}):
        for name, following in zip(LESSON, (*LESSON[1:], None), strict=True):
            yield name, options, following
    for name in (*LESSON, "solution"):
        for disks in (SCENES[name].disks or ())[::2]:
            yield name, {"disks": disks}, None
    yield "table", {"rules": "cyclic"}, None
    yield "trace", {"signature": "source,spare,target", "base_case": 1, "disks": 4}, None


@pytest.fixture
def solids(monkeypatch):
    return note_the_solids(monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "options", "following"), list(cases()), ids=str)
def test_nothing_collides(solids, name, options, following):
    successor = following and (SCENES[following], Options(**options))
    played = scene(name, successor=successor, skip=ON_PURPOSE, **options)
    assert find_collisions(played, solids, fps=15) == {}


def test_the_check_sees_each_kind_of_collision(solids):
    class Careless(HanoiScene):
        def construct(self):
            board = self.board(Position.from_stacks([[2], [1], []]))
            words = [self.label(text).at(x, 3.5) for text, x in (("left", -2), ("right", 2))]
            note = self.label("note").move_to(board.slot(0, 0) + 6 * RIGHT)
            self.add(board, note, *words)
            self.play(Change(words[0], lambda: words[0].shift(6 * RIGHT), 2))
            self.play(Change(board.disk(2), lambda: board.disk(2).shift(8 * RIGHT), 2))

    found = {frozenset(each.split(" / ")) for each in find_collisions(Careless, solids, 15)}
    pairs = ("“left”", "“right”"), ("disk 2", "disk 1"), ("disk 2", "peg"), ("disk 2", "“note”")
    assert found >= set(map(frozenset, pairs))


def test_text_that_a_card_hides_is_no_collision(solids):
    class Covered(HanoiScene):
        def construct(self):
            card = Panel(Area(-2, 2, -1, 1), self.theme).set_z_index(5)
            self.add(self.label("under"), card, over := self.label("over").set_z_index(6))
            self.play(Change(over, lambda: over.shift(RIGHT / 4)))

    assert find_collisions(Covered, solids, 15) == {}


@pytest.mark.parametrize(("old", "new"), [("1", "2"), ("A", "source"), ("n - 1", "2")])
@pytest.mark.parametrize("size", [36, 52])
def test_a_word_that_changes_leaves_no_hole_in_its_line(old, new, size):
    first = Label("f(", old, ")", color="#fff", size=size)
    last = Label("f(", new, ")", color="#fff", size=52)
    morph, blank = Morph(first, last), 0
    for step in range(100):
        morph.interpolate_mobject(step / 100)
        blank += not (first[1].get_fill_opacity() or last[1].get_fill_opacity())
    assert blank < 10
