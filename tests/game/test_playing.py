import pytest

from hanoi_anim.puzzle.solver import move_count, moves


def drag(player, start, end):
    mouse = player.page.mouse
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=3)
    mouse.up()


def test_a_whole_game_by_pointer(play):
    player = play(3, motion="no-preference")
    assert player.figures() == ["0", "7", "7", "–"]
    player.win(3)
    assert player.figures() == ["7", "7", "0", "7"]
    assert player.drawn_position() == "//3,2,1"
    assert "Solved in 7 moves! Nobody can do better." in player.text("message")
    player.press("Next level")
    assert player.position() == "4,3,2,1//"


def test_a_whole_game_by_keyboard(play):
    player = play(3)
    keyboard = player.page.keyboard
    player.button("Level 10").focus()
    focused = -1
    for move in moves(3):
        for peg, key in ((move.source, "Enter"), (move.target, "Space")):
            for _ in range(abs(peg - focused)):
                keyboard.press("Tab" if peg > focused else "Shift+Tab")
            keyboard.press(key)
            focused = peg
    assert player.figures() == ["7", "7", "0", "7"]


def test_a_whole_game_by_dragging(play):
    player = play(2)
    for source, target in ("AB", "AC", "BC"):
        drag(player, player.centre(source), player.centre(target))
    assert player.drawn_position() == "//2,1"
    assert player.figures() == ["3", "3", "0", "3"]


def test_a_finger_can_drag_and_then_tap(play):
    player = play(2, size=(360, 640), has_touch=True, is_mobile=True)
    screen = player.page.context.new_cdp_session(player.page)
    (left, y), (right, _) = player.centre("A"), player.centre("B")
    path = [("touchStart", left, y), ("touchMove", left, y - 50), ("touchMove", right, y - 50)]
    for kind, x, y in path:
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    for letter in "AC":
        player.peg(letter).tap()
    assert player.drawn_position() == "/1/2"


def test_an_unsteady_tap_is_a_tap_and_a_drop_off_the_board_is_no_move(play):
    player = play()
    for x, y in map(player.centre, "AB"):
        drag(player, (x, y), (x + 12, y))
    assert player.position() == "3,2/1/"
    drag(player, player.centre("A"), (1270, 710))
    assert (player.drawn_position(), player.text("made")) == ("3,2/1/", "1")


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        ("AB", "Disk 2 cannot go on disk 1, which is smaller."),
        ("C", "Peg C is empty: there is no disk to pick up."),
        ("AA", "Disk 2 stays on A."),
    ],
)
def test_what_is_not_a_move_is_explained_and_not_counted(play, taps, reason):
    player = play()
    player.tap(f"AB {taps}")
    assert player.page.get_by_role("status").inner_text() == reason
    assert (player.drawn_position(), player.text("made")) == ("3,2/1/", "1")


def test_escape_puts_the_disk_back(play):
    player = play()
    player.tap("A")
    assert player.peg("A").get_attribute("aria-pressed") == "true"
    player.page.keyboard.press("Escape")
    assert player.text("message") == "Disk 1 stays on A."


@pytest.mark.parametrize(
    ("lang", "names", "spoken"),
    [
        (
            "en",
            ["Peg A: disks 3, 2, from bottom to top", "Peg B: empty", "Peg C: disk 1"],
            "Move 1: disk 1 from A to C.",
        ),
        (
            "fr",
            ["Piquet A : disques 3, 2, de bas en haut", "Piquet B : vide", "Piquet C : disque 1"],
            "Coup 1\u00a0: disque 1 de A vers C.",
        ),
    ],
)
def test_screen_readers_get_the_pegs_and_the_moves(play, lang, names, spoken):
    player = play(lang=lang)
    player.tap("AC")
    assert [player.button(name).count() for name in names] == [1, 1, 1]
    assert player.page.get_by_role("status").inner_text() == spoken


def test_the_last_twelve_moves_are_listed_and_undo_reaches_the_start(play):
    player = play(4)
    player.win(4)
    listed = [" ".join(line.split()) for line in player.page.locator("#moves li").all_inner_texts()]
    every = [f"{n} {move.source.name} → {move.target.name}" for n, move in enumerate(moves(4), 1)]
    assert listed == every[-12:]
    player.button("Undo").click(click_count=20)
    assert (player.drawn_position(), player.text("made")) == ("4,3,2,1//", "0")
    assert player.button("Undo").is_disabled()


def test_every_level_is_open_and_in_the_table(play):
    player = play()
    for level in range(1, 11):
        player.press(f"Level {level}")
        minimum = f"{move_count(level):,}"
        assert player.figures() == ["0", minimum, minimum, "–"]
        assert player.page.inner_text(".current .total") == minimum


@pytest.mark.parametrize(("lang", "header"), [("en", "# 3 disks"), ("fr", "# 3 disques")])
def test_saved_moves_leave_out_the_refused_and_the_undone(play, lang, header):
    player = play(lang=lang)
    player.tap("AC AC AB CA")
    player.page.click("#undo")
    download = player.saved_moves()
    assert download.suggested_filename == "hanoi-3.txt"
    assert download.path().read_bytes() == f"{header}\nA -> C\nA -> B\n".encode()


def test_neither_a_level_button_nor_restart_loses_a_game(play):
    player = play(size=(360, 640))
    player.tap("AC AB")
    for buttons in (["Level 3"], ["Level 4", "Level 3"], ["Restart", "Restart", "Undo"]):
        player.press(*buttons)
        assert (player.position(), player.text("made")) == ("3/2/1", "2")
    assert player.drawn_position() == "3/2/1"
    box = player.button("Level 3").bounding_box()
    assert min(box["width"], box["height"]) >= 44
