"""The page of `preview --step`, in Chromium, against the Python solver."""

import re

import pytest

from hanoi_anim import (
    Call,
    Move,
    Peg,
    Position,
    events,
    format_position,
    move_at,
    moves_left,
    parse_position,
    position_at,
)

# The disks as they are drawn, the current move, and the calls.
READ = """() => {
  const stacks = [[], [], []];
  for (const { style, textContent } of document.querySelectorAll("#disks .disk")) {
    stacks[style.getPropertyValue("--x")][style.getPropertyValue("--y")] = textContent;
  }
  const calls = [...document.querySelectorAll("#calls li")].map((row) => row.textContent);
  return [stacks.join("/"), document.getElementById("current").textContent, calls];
}"""


@pytest.fixture
def viewer(browser, run, tmp_path):
    pages, errors = [], []

    def viewer(*arguments, address="", **device):
        run("preview", *arguments, "-o", "level.html")
        pages.append(page := browser.new_page(**device))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto((tmp_path / "level.html").as_uri() + address)
        return page

    yield viewer
    for page in pages:
        page.close()
    assert errors == []


def made(page):
    return int(page.input_value("#number"))


def check(page, start, number, target=Peg.C, rules="classic"):
    position, sentence, calls = page.evaluate(READ)
    assert position == format_position(position_at(start, number, target, rules))
    disk, source, to = move_at(start, number, target, rules)
    assert sentence == f"Move {number:,}: disk {disk} from {source.name} to {to.name}."
    return [" ".join(call.split()) for call in calls]


def test_each_move_has_the_solvers_position_and_calls(viewer):
    page, stack, number = viewer(5, "--from", "B", "--to", "A"), [], 0
    for event in events(5, Peg.B, Peg.A):
        if isinstance(event, Call):
            stack.append([event, 1])
        elif isinstance(event, Move):
            number, stack[-1][1] = number + 1, 2
            page.keyboard.press("ArrowRight")
            shown = check(page, Position.tower(5, Peg.B), number, Peg.A)
            assert [re.findall(r"\b[\dABC]\b", call)[:4] for call in shown] == [
                [str(call.disks), call.source.name, call.target.name, str(step)]
                for call, step in stack
            ]
            stack[-1][1] = 3
        else:
            stack.pop()
    page.keyboard.press("ArrowRight")
    assert made(page) == number == 31


def test_from_any_position_backwards(viewer):
    start = parse_position("5/4,3/2,1")
    page = viewer("--start", "5/4,3/2,1", "--to", "B", address="#99999")
    for number in range(moves_left(start, Peg.B), 0, -1):
        calls = check(page, start, number, Peg.B)
        page.get_by_role("button", name="One move back").click()
    assert calls[0] == "5 disks to B 1/3 Clear the way"
    assert page.evaluate(READ)[0] == "5/4,3/2,1"


def test_the_address_the_box_and_the_ruler_lead_to_a_move(viewer):
    page, tower = viewer(12, address="#100"), Position.tower(12)
    check(page, tower, 100)
    page.fill("#number", "2048")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    check(page, tower, 2049)
    page.wait_for_url("**#2049")
    box = page.locator("#ruler").bounding_box()
    page.mouse.move(box["x"] + 5, box["y"] + 5)
    page.mouse.down()
    page.mouse.move(box["x"] + 0.75 * box["width"], box["y"] - 50, steps=20)
    assert made(page) == pytest.approx(3072, abs=5)
    check(page, tower, made(page))


def test_it_plays_to_the_end_and_pauses(viewer):
    page = viewer(4)
    page.clock.install()
    page.keyboard.press("Space")
    page.clock.run_for(2500)
    page.keyboard.press("Space")
    paused = made(page)
    page.clock.run_for(5000)
    assert 3 <= paused == made(page) < 15
    page.fill("#speed", "7")
    page.get_by_role("button", name="Play").click()
    page.clock.run_for(500)
    check(page, Position.tower(4), 15)
    page.get_by_role("button", name="One move back").click()
    page.keyboard.press("Space")
    assert made(page) == 15
    assert page.get_by_role("button", name="Play").is_visible()


def test_on_a_phone_in_french_with_names_that_stay_text(viewer):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    page = viewer(12, "--lang", "fr", "--pegs", "<b>,$&,</script>", **phone)
    page.get_by_role("button", name="Avancer d’un coup").tap()
    assert page.text_content("#current").endswith("disque 1 de <b> vers $&.")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    for button in page.locator("button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= 640


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("preview 13 --step", "1 to 12"),
        ("preview 4 --step --fps 5", "no effect on the page"),
        ("preview 4 --step -o a.mp4", ".html"),
        ("preview 8 --moves 250..256", "no move 256"),
        ("preview 8 --moves 9..3", "earlier one first"),
        ("preview 8 --moves 1..50 --duration 5", "give 24 or more"),
        ("render rules --moves 1..2", "no effect"),
    ],
)
def test_refusals(refused, arguments, cause):
    assert cause in refused(*arguments.split())


@pytest.mark.parametrize("rules", ["adjacent", "cyclic"])
@pytest.mark.parametrize("stacks", ["3,2,1//", "4/3,1/2"])
def test_other_rules(viewer, rules, stacks):
    page, start = viewer("--start", stacks, "--rules", rules), parse_position(stacks)
    ways = {"adjacent": "A ↔ B B ↔ C", "cyclic": "A → B B → C C → A"}[rules]
    assert " ".join(page.inner_text("#ways").split()) == f"Open ways: {ways}"
    steps = []
    for number in range(1, moves_left(start, rules=rules) + 1):
        page.keyboard.press("ArrowRight")
        steps.append(re.search(r"\d/\d", check(page, start, number, rules=rules)[0])[0])
    assert list(dict.fromkeys(steps)) == ["1/5", "2/5", "3/5", "4/5", "5/5"]
    assert steps.count("2/5") == steps.count("4/5") == 1
