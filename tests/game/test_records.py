import json

import pytest

KEY = "hanoi-anim.records"

BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
FILL = """for (let size = 1 << 23, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
}"""


def store(text):
    return f"localStorage.setItem('{KEY}', {json.dumps(text)})"


def stored(player):
    return player.page.evaluate(f"localStorage.getItem('{KEY}')")


def test_the_best_game_survives_restart_reload_and_worse_games(play):
    player = play(1)
    for taps, best in (("AB BC", "2"), ("AC", "1"), ("AB BC", "1")):
        player.tap(taps)
        player.press("Restart")
        assert player.figures() == ["0", "1", "1", best]
        player.page.reload()
        assert player.text("best") == best
    assert player.button("Level 1, done").count() == player.button("Level 2").count() == 1
    assert json.loads(stored(player)) == {"format": 1, "best": {"1": 1}}
    assert player.text("storage") == ""


@pytest.mark.parametrize("buttons", [["Hint"], ["Step", "Undo"], ["Run", "Pause"]])
def test_a_helped_game_sets_no_record_until_restart(play, buttons):
    player = play(2)
    player.stop_time()
    assert "This game counts" in player.text("standing")
    player.press(*buttons)
    assert "no longer counts" in player.text("standing")
    player.win(2)
    assert (player.figures(), stored(player)) == (["3", "3", "0", "–"], None)
    player.press("Restart")
    player.win(2)
    assert player.text("best") == "3"


def test_undo_is_not_help(play):
    player = play(1)
    player.tap("AB")
    player.press("Undo")
    player.win(1)
    assert player.text("best") == "1"


@pytest.mark.parametrize("cause", ["blocks", "full"])
def test_the_game_works_without_storage_and_says_so(play, cause):
    player = play(2, before={"blocks": BLOCKED, "full": FILL}[cause])
    warning = player.text("storage")
    assert warning.startswith("Records are not kept") and cause in warning
    player.win(2)
    assert (player.figures(), player.text("storage")) == (["3", "3", "0", "3"], warning)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "null",
        '{"format": 1, "best": [3]}',
        '{"format": 1, "best": {"2": "3"}}',
        '{"format": 1, "best": {"2": 1}}',
        '{"format": 1, "best": {"11": 2047}}',
    ],
)
def test_damaged_records_are_reported_then_replaced(play, text):
    player = play(2, before=store(text))
    assert "not kept: the stored ones are damaged" in player.text("storage")
    assert player.text("best") == "–"
    player.win(2)
    assert json.loads(stored(player)) == {"format": 1, "best": {"2": 3}}
    assert player.text("storage") == ""


@pytest.mark.parametrize("already_there", [True, False])
def test_records_of_a_later_format_are_never_overwritten(play, already_there):
    later = '{"format": 2, "games": []}'
    player = play(1, before=store(later) if already_there else "")
    if not already_there:
        player.page.evaluate(store(later))
    player.win(1)
    assert stored(player) == later
    assert "not kept: a later version" in player.text("storage")


def test_a_record_from_another_tab_is_kept(play):
    player = play(1)
    player.page.evaluate(store('{"format": 1, "best": {"3": 9}}'))
    player.win(1)
    assert json.loads(stored(player))["best"] == {"1": 1, "3": 9}
