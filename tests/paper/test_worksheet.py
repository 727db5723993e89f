import re
from functools import cache
from io import BytesIO
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageColor

from hanoi_anim.handouts.paper.steps import STEPS, steps_of
from hanoi_anim.handouts.paper.variants import STANDARD, variant
from hanoi_anim.handouts.paper.worksheet import worksheet
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.notation.positions import format_position
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.settings.catalogue import LESSON, SCENES
from hanoi_anim.settings.theme import DARK, LIGHT
from hanoi_anim.wording.words import LANGUAGES, Wording, built_in, forms
from tests.paper import pdf

WIDEST_NAMES = "WWWWWWWWWWWW,WWWWWWWWWWWM,WWWWWWWWWWMW"
MARKUP_NAMES = "#x $,<b>*_,\\\"'@`"


@cache
def sheet(lang="en", pegs="ABC", theme=LIGHT, **options):
    return worksheet(Wording(lang), PegNames.parse(pegs), theme, **options)


def table_rows(document):
    """The moves in each numbered row of the table of solutions."""
    rows = (line.split() for line in pdf.lines(document))
    numbered = (" ".join(row[1:]) for row in rows if len(row) > 12 and row[0].isdigit())
    return [re.findall(r"(\w) → (\w)", row) for row in numbered if re.fullmatch("[A-C→ ]+", row)]


def program(document):
    """The Python on the last page: each `def`, and the lines indented under it."""
    lines, margin = [], None
    for line in pdf.lines(document):
        indent = len(line) - len(line.lstrip())
        if line.lstrip().startswith("def "):
            lines.append(line.strip())
            margin = indent
        elif margin is not None and line.strip():
            if indent > margin:
                lines.append("    " + line.strip())
            else:
                margin = None
    return "\n".join(lines)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("pegs", ["ABC", WIDEST_NAMES])
@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_four_pages_and_the_key_has_the_same_layout(lang, pegs, paper, size):
    blank = pdf.pages(sheet(lang, pegs, paper=paper))
    key = pdf.pages(sheet(lang, pegs, paper=paper, answers=True))
    assert [(round(page.width), round(page.height)) for page in key] == [size] * 4
    kind = Wording(lang)("worksheet.title").split()
    for asked, answered in zip(blank, key, strict=True):
        assert {word for word in asked.words if word.text not in kind} < set(answered.words)
        assert all(word.x > 45 and word.right < size[0] - 45 for word in answered.words)


def test_the_key_answers_every_step():
    key = sheet(answers=True)
    columns = ["".join(map("".join, column)) for column in zip(*table_rows(key), strict=True)]
    assert (columns[1], columns[5]) == ("ACABCBACBABCAC", "CBCABACBACABCB")
    text = pdf.text(key)
    for answer in (
        "18,446,744,073,709,551,615 moves: about 584.5 billion years",
        "Fewest moves 0 1 3 7 15 31",
        "Column A → B, then the single move A → C for disk 4, then column B → C.",
        "15 + 1 + 15 = 31 moves",
        "31 + 1 + 31 = 63 moves",
    ):
        assert answer in text
    grid = text.partition("whole solution.")[2].partition("Which columns")[0]
    assert re.findall(r"(\w) → (\w)", grid) == [(m.source.name, m.target.name) for m in moves(4)]


def test_the_sheet_holds_no_answer_even_unseen():
    text = pdf.text(sheet())
    for answer in ("584", "31", "63", "Column A", "n - 1", "hanoi3(source, spare)"):
        assert answer not in text
    assert [len(row) for row in table_rows(sheet())] == [4] * 7


def test_the_positions_drawn():
    blank, key = (pdf.pages(sheet(pegs="XYZ", answers=answers)) for answers in (False, True))
    assert pdf.boards(blank[0]) == ["5,4,3,2,1//", "5/4,3/2,1", "//", "//", "//"]
    assert pdf.boards(key[0])[2:] == ["5,3/4/2,1", "5,3/4,1/2", "5,3,2/4,1/"]
    assert pdf.boards(blank[2]) == ["//", "//"]
    assert pdf.boards(key[2]) == ["4/3,2,1/", "/3,2,1/4"]


@pytest.mark.parametrize(
    ("lang", "pegs"), [("en", "ABC"), ("fr", "gauche,milieu,droite"), ("en", MARKUP_NAMES)]
)
def test_the_code_in_the_key_runs(lang, pegs, capsys):
    names, functions = PegNames.parse(pegs), {}
    exec(program(sheet(lang, pegs, answers=True)), functions)
    calls = [(disks, f"hanoi{disks}", ()) for disks in (3, 4, 5)]
    calls += [(disks, "hanoi", (disks,)) for disks in range(7)]
    for disks, function, first in calls:
        for source, target in permutations(Peg, 2):
            functions[function](*first, names[source], names[target])
            assert capsys.readouterr().out.splitlines() == [
                f"{names[move.source]} -> {names[move.target]}"
                for move in moves(disks, source, target)
            ]


def test_drawings_are_vectors():
    assert pdf.poppler(sheet(), "pdfimages", "-list", "-").splitlines()[2:] == []


@pytest.mark.parametrize(("theme", "paper"), [(LIGHT, "white"), (DARK, DARK.background)])
def test_only_the_dark_theme_inks_the_page(theme, paper):
    png = pdf.poppler(sheet(theme=theme), "pdftoppm", "-png", "-r", "20", "-l", "1", "-")
    assert Image.open(BytesIO(png)).getpixel((2, 2)) == ImageColor.getrgb(paper)


def test_long_names_are_shortened_in_tables_and_explained():
    text = pdf.text(sheet("fr", "gauche,milieu,droite"))
    assert "Coup g → m g → d" in text
    assert "g désigne gauche, m désigne milieu, d désigne droite" in text
    assert "désigne" not in pdf.text(sheet("fr"))


@given(st.integers(0, 999_999_999), st.integers(1, 13))
def test_seeds_give_legal_moves_and_neighbours_differ(seed, distance):
    mine = variant(seed)
    for another in (STANDARD, variant(seed + distance)):
        assert mine.position != another.position
        assert mine.blank_columns != another.blank_columns
    position, moved = mine.position, []
    for source, target in mine.moves:
        moved.append(position.top(source))
        position = position.play(source, target)
    assert len(moved) == 3 and moved[0] != moved[1] != moved[2]


def test_149_seeds_in_a_row_have_different_positions():
    assert len({variant(seed).position for seed in range(149)}) == 149


def test_a_seed_reaches_the_pages():
    chosen, key = variant(7), sheet(pegs="XYZ", seed=7, answers=True)
    positions = [chosen.position]
    for move in chosen.moves:
        positions.append(positions[-1].play(*move))
    assert pdf.boards(pdf.pages(key)[0])[1:] == list(map(format_position, positions))
    assert "Answer key · version 7" in pdf.text(key)
    given = [route for route in permutations(Peg, 2) if route not in chosen.blank_columns]
    # With an odd number of disks, the first move is the column's heading.
    assert table_rows(sheet(seed=7))[0] == [(source.name, target.name) for source, target in given]


@pytest.mark.parametrize(
    ("chapters", "numbers"),
    [
        (LESSON, [1, 2, 3, 4, 5, 6, 7]),
        (["legend-question"], [1]),
        (["rules", "trace"], [1, 2]),
        (["table", "legend"], [1, 3]),
        (["recursion"], [4, 5, 6]),
        (["reuse"], [4, 5, 7]),
    ],
)
def test_chapters_keep_their_steps_and_those_needed(chapters, numbers):
    assert [STEPS.index(step) + 1 for step in steps_of(chapters)] == numbers


def test_steps_name_real_chapters():
    assert {chapter for step in STEPS for chapter in step.chapters} <= set(SCENES)


def test_every_sentence_can_be_overridden_and_stays_text():
    keys = [key for key in built_in("en") if key.startswith("worksheet.")]
    marks = {key: f"#{number}$*<b>" for number, key in enumerate(keys)}
    overrides = marks | {"worksheet.solutions.short_names": "#$*<b> {names}"}
    words, names = Wording("en", overrides), PegNames.parse("left,middle,right")
    text = "".join(
        pdf.text(worksheet(words, names, LIGHT, seed=1, answers=answers))
        for answers in (False, True)
    )
    shown = {key: forms(entry)[0].split()[0] for key, entry in overrides.items()}
    assert [key for key, mark in shown.items() if mark not in text] == []


@pytest.mark.parametrize("key", ["worksheet.rules.legend", "worksheet.explain.answer"])
def test_wording_taller_than_a_page_flows_on(key):
    words = Wording("en", {key: "again " * 1500})
    pages = pdf.pages(worksheet(words, PegNames(), LIGHT, answers=True))
    found = [word for page in pages for word in page.words if word.text == "again"]
    assert len(found) == (3000 if "explain" in key else 1500)
    assert max(word.bottom for word in found) < pages[0].height - 45
