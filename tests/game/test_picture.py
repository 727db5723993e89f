from itertools import combinations

import pytest

from hanoi_anim.notation.pegs import PegNames

# In one go, so that the flight cannot end before it is measured.
CLICK_AND_TRACE = """(clicks) => {
    for (const css of clicks) document.querySelector(css).click();
    const [flight] = document.getAnimations();
    const { target } = flight.effect;
    const box = (node) => node.getBoundingClientRect().toJSON();
    const path = Array.from({ length: 101 }, (_, percent) => {
        flight.currentTime = (flight.effect.getTiming().duration * percent) / 100;
        return box(target);
    });
    return [path, [...document.querySelectorAll("#board .rod")].map(box)];
}"""


def overlap(first, second):
    return all(
        min(first[start] + first[size], second[start] + second[size])
        > max(first[start], second[start]) + 0.5
        for start, size in (("x", "width"), ("y", "height"))
    )


def centre(box):
    return box["x"] + box["width"] / 2


@pytest.mark.parametrize("size", [(360, 640), (740, 360), (1920, 1080)], ids=str)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_board_and_its_buttons_fit_the_screen(play, size, lang):
    player = play(lang=lang, size=size)
    page = player.page
    for level in (1, 10):
        page.click(f'[data-level="{level}"]')
        page.click("#hint")
        parts = "h1, nav button, #disks .disk, .peg b, #message, .controls button, .figures div"
        boxes = page.eval_on_selector_all(
            parts, "nodes => nodes.map((node) => node.getBoundingClientRect().toJSON())"
        )
        assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, size[0]]
        assert max(box["bottom"] for box in boxes) <= size[1]
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []


def test_the_longest_peg_names_fit_a_phone(play):
    player = play(pegs=PegNames(("Montparnasse", "Marmoutiers", "Mademoiselle")), size=(360, 640))
    names = [name.bounding_box() for name in player.page.locator(".peg b").all()]
    assert max(name["width"] for name in names) <= player.peg("A").bounding_box()["width"]


@pytest.mark.parametrize(
    "clicks", [["#step"], [".peg", ".peg:nth-of-type(3)"], ["#step", "#undo"]], ids=str
)
def test_a_disk_crosses_above_the_rods(play, clicks):
    page = play(motion="no-preference").page
    path, rods = page.evaluate(CLICK_AND_TRACE, clicks)
    crossing = [box for box in path if all(abs(centre(box) - centre(rod)) > 1 for rod in rods)]
    assert len(crossing) > 20
    assert max(box["bottom"] for box in crossing) < min(rod["top"] for rod in rods)
    assert path[-1]["top"] > rods[0]["top"]


def test_reduced_motion_moves_at_once(play):
    player = play(motion="reduce")
    click = "document.getElementById('step').click(), document.getAnimations().length"
    assert player.page.evaluate(click) == 0
    assert player.drawn_position() == "3,2//1"
