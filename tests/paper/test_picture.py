from io import BytesIO
from xml.etree import ElementTree

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageColor

from hanoi_anim.handouts.paper.picture import picture
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.notation.positions import format_position, parse_position
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import moves_left, position_at
from hanoi_anim.settings.theme import DARK, LIGHT, disk_color
from hanoi_anim.wording.words import Wording
from tests.paper import pdf

POSITION = parse_position("5/4,3/2,1")


def draw(position, format="pdf", lang="en", pegs="XYZ", theme=LIGHT, **options):
    return picture(position, format, Wording(lang), PegNames.parse(pegs), theme, **options)


@settings(max_examples=20)
@given(st.lists(st.sampled_from(Peg), max_size=12))
@example([])
@example([Peg.B] * 24)
def test_each_disk_is_drawn_with_its_number_on_its_peg(pegs):
    position = Position(tuple(pegs))
    (page,) = pdf.pages(draw(position))
    assert pdf.boards(page) == [format_position(position)]


@pytest.mark.parametrize("disks", [30, 64])
def test_thin_disks_have_no_number(disks):
    assert pdf.text(draw(Position.tower(disks))) == "X Y Z"


def test_larger_disks_are_larger_and_keep_their_colour():
    image = Image.open(BytesIO(draw(Position.tower(12), "png"))).convert("RGB")
    areas = {color: area for area, color in image.getcolors(1 << 24)}
    sizes = [areas[ImageColor.getrgb(disk_color(disk))] for disk in range(1, 13)]
    assert sizes == sorted(set(sizes))


@pytest.mark.parametrize(
    ("start", "goal"),
    [("5/4,3/2,1", Peg.C), ("6,5,4,3,2,1//", Peg.B), ("//2,1", Peg.C), ("//", Peg.A)],
)
def test_the_strip_shows_every_position_in_order(start, goal):
    position = parse_position(start)
    (page,) = pdf.pages(draw(position, goal=goal))
    numbers = range(moves_left(position, goal) + 1)
    assert pdf.boards(page) == [format_position(position_at(position, n, goal)) for n in numbers]


def test_the_strip_is_numbered_and_captioned():
    text = pdf.text(draw(parse_position("/1/2"), lang="fr", goal=Peg.C))
    assert text.startswith("2 disques sur le piquet Z en 1 coup 0 départ 1 disque 1, Y → Z")


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_background(theme):
    def corner(transparent):
        png = draw(POSITION, "png", theme=theme, transparent=transparent)
        return Image.open(BytesIO(png)).convert("RGBA").getpixel((0, 0))

    assert corner(False) == ImageColor.getcolor(theme.background, "RGBA")
    assert corner(True)[3] == 0
    fill = theme.background.lower().encode()
    assert fill in draw(POSITION, "svg", theme=theme)
    assert fill not in draw(POSITION, "svg", theme=theme, transparent=True)


def test_every_format_describes_the_position_and_names_stay_text():
    def drawn(format):
        return draw(parse_position("3/2,1/"), format, pegs="<b>,#x&,$*")

    expected = (
        "Peg <b> holds disk 3. Peg #x& holds disks 2, 1, from bottom to top. Peg $* is empty."
    )
    assert ElementTree.fromstring(drawn("svg")).findtext("{*}title") == expected
    assert Image.open(BytesIO(drawn("png"))).info["Description"] == expected
    assert expected in pdf.poppler(drawn("pdf"), "pdfinfo", "-").decode()
    assert pdf.text(drawn("pdf")).endswith("<b> #x& $*")
