"""Marks, hand-overs, titles, and what the encoder leaves behind."""

from itertools import pairwise

import numpy as np
import pytest
from manim import DR, Square
from PIL import Image

from hanoi_anim import InputError, render_lesson, render_scene
from hanoi_anim.kit import HanoiScene
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.catalogue import FURTHER, LESSON, SCENES
from hanoi_anim.settings.options import Options
from hanoi_anim.wording.marks import Sentence
from hanoi_anim.wording.words import LANGUAGES, Wording, built_in, forms
from tests.media import drawn, lateness, scene, video_frames

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 3">
<path d="M0 0H9V3H0z" fill="red"/></svg>"""


def test_marks_are_not_text_and_a_teachers_sentence_gets_them_spread():
    words = Wording(overrides={"rules.goal": "{source} {{@to}} then, in the end, {@to}{target}."})
    text, marks = words.sentence("rules.goal", source="{@from}", target="C")
    assert text == "{@from} {@to} then, in the end, C."
    assert [mark.name for mark in marks] == ["tower", "from", "to"]
    assert 0 < marks[0].offset < marks[1].offset < marks[2].offset == text.index("C")


def test_languages_have_the_same_marks_in_the_same_order():
    def marks(lang):
        return {
            key: {tuple(name for name, _ in Sentence.parse(text).marks) for text in forms(entry)}
            for key, entry in built_in(lang).items()
        }

    assert all(marks(lang) == marks("en") for lang in LANGUAGES)


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", LESSON + FURTHER)
def test_the_picture_is_ready_at_each_mark(name, lang):
    assert {mark: late for mark, late in lateness(name, lang=lang).items() if late > 0.3} == {}


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{}, {"captions": False, "theme": "light", "lang": "fr"}], ids=str
)
@pytest.mark.parametrize(("first", "second"), [*pairwise(LESSON), *pairwise(FURTHER)])
def test_a_chapter_ends_on_the_next_ones_first_picture(first, second, options):
    canvas, above_captions = Canvas(320, 180, 3), slice(155)
    leaving = scene(first, successor=(SCENES[second], Options(**options)), **options)
    (last,) = drawn(leaving, canvas, [play_scene(leaving, canvas)[1].frames - 1])
    (opening,) = drawn(scene(second, **options), canvas, [0])
    assert np.abs(last.astype(int) - opening)[above_captions].max() <= 2


@pytest.mark.slow
def test_other_neighbours_dip_through_the_background_and_leave_no_ghost(tmp_path):
    film = render_lesson(
        tmp_path / "a.mp4",
        chapters="legend-question,solution",
        beats="legend-question.later..",
        disks=1,
        voice="none",
        size="640x360",
    )
    spread = [np.ptp(frame.astype(int), axis=(0, 1)).max() for frame in video_frames(film.path)]
    assert min(spread) <= 6 < 100 < spread[-1]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["png", "jpg", "svg"])
def test_a_logo_and_a_title_reach_the_opening_and_the_page(tmp_path, kind):
    logo = tmp_path / f"logo.{kind}"
    logo.write_text(SVG) if kind == "svg" else Image.new("RGB", (90, 30), "red").save(logo)
    settings = {"logo": logo, "title": "<b>#1", "size": "320x180", "fps": 1}
    film = render_lesson(
        tmp_path / "a.mp4", chapters="opening", voice="none", page=True, **settings
    )
    corner = next(video_frames(film.path))[:50, :70].astype(int)
    assert (np.abs(corner - (255, 0, 0)).max(2) < 40).sum() > 200
    page = (tmp_path / "a.html").read_text()
    assert "<h1>&lt;b&gt;#1</h1>" in page
    assert '<img src="data:image/png' in page


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("none.png", "no such"),
        ("text.png", "not a readable"),
        ("text.svg", "not a readable"),
        ("vast.png", "million"),
    ],
)
def test_a_bad_logo_is_refused(tmp_path, name, cause):
    if name.startswith("text"):
        (tmp_path / name).write_text("hello")
    elif name == "vast.png":
        Image.new("1", (6000, 6000)).save(tmp_path / name)
    with pytest.raises(InputError, match=cause):
        render_scene("opening", tmp_path / "a.mp4", logo=tmp_path / name)


def last_frame(scene_class):
    canvas = Canvas(320, 180, 3)
    return drawn(scene_class, canvas, [play_scene(scene_class, canvas)[1].frames - 1])[0]


def test_a_chapter_cut_short_ends_on_the_last_thing_said():
    canvas, left_out = Canvas(320, 180, 3), "recursion.flat,recursion.real,recursion.total"
    whole = scene("recursion", captions=False)
    name = next(b for b in play_scene(whole, canvas)[0].timeline.beats if b.key.endswith(".name"))
    (wanted,) = drawn(whole, canvas, [name.end - 1])
    assert np.array_equal(last_frame(scene("recursion", captions=False, skip=left_out)), wanted)


def test_the_answer_is_the_same_picture_without_its_question():
    skipped = scene("legend-answer", skip="legend-answer.question")
    assert np.array_equal(last_frame(skipped), last_frame(scene("legend-answer")))


class Plain(HanoiScene):
    def construct(self):
        self.add(Square(fill_opacity=1).to_corner(DR, buff=0))
        with self.say("A sentence."):
            pass


class Cleared(Plain):
    def construct(self):
        self.view = self.stage = self.home = "names of the user's own"
        self.clear()
        super().construct()


def test_a_users_scene_keeps_its_names_its_captions_and_the_foot_of_its_frame():
    frame = last_frame(Cleared)
    assert np.array_equal(frame, last_frame(Plain))
    assert frame[-5, -5, :3].min() > 200
