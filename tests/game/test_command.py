import json

import pytest

from hanoi_anim.cli.commands.play import command
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.settings.theme import DARK


def test_it_writes_one_file_and_prints_its_path(run, visit, tmp_path):
    assert run("play").stdout == "media/game.html\n"
    assert [path.name for path in (tmp_path / "media").iterdir()] == ["game.html"]
    assert visit(tmp_path / "media/game.html").position() == "3,2,1//"


def test_options_reach_the_page(run, visit, tmp_path):
    path = tmp_path / "l'élève {TG1}" / "Jeu.HTML"
    run("play", " 10 ", "-o", path, "--lang", "FR", "--theme", " Dark", "--no-open")
    player = visit(path)
    assert player.page.title() == "Les tours de Hanoï"
    assert player.text("minimum") == "1\u202f023"
    color = "getComputedStyle(document.body).getPropertyValue('--background')"
    assert player.page.evaluate(color) == DARK.background


def test_peg_names_and_a_script_stay_text(run, visit, tmp_path):
    title = "</title></script><!-- $x & <b>"
    (tmp_path / "mine.toml").write_text(
        'language = "de"\n'
        f"common.title = {json.dumps(title)}\n"
        'unit.disks = "{count}\\nScheiben"\n'
        'game.button.hint = "<i>{{Tipp}}"\n'
        'game.why.enough = "<img src=x>"\n'
        'game.move.played = "</script>{{{disk}}} $& {target}"\n'
    )
    run("play", 10, "--script", "mine.toml", "--pegs", "<b>,{disk},$&", "-o", "game.html")
    player = visit(tmp_path / "game.html")
    assert player.page.title() == player.page.inner_text("h1") == title
    assert player.page.locator(".peg b").all_inner_texts() == ["<b>", "{disk}", "$&"]
    assert player.page.inner_text(".why > p") == "<img src=x>"
    assert player.button("<i>{Tipp}").is_visible()
    assert player.text("minimum") == "1.023"
    player.tap("AB")
    assert player.text("message") == "</script>{1} $& {disk}"
    assert player.saved_moves().path().read_text() == "# 10 disks\nA -> B\n"


@pytest.mark.parametrize(
    ("lang", "disks", "taps", "verdict", "status"),
    [("en", 2, "AB AC BC", "optimal", 0), ("fr", 4, "AB AC BC", "unfinished", 1)],
)
def test_check_reads_a_downloaded_game(play, run, lang, disks, taps, verdict, status):
    player = play(disks, lang, pegs=PegNames.parse("CBA"))
    player.tap(taps)
    report = json.loads(run("check", player.saved_moves().path(), "--json", status=status).stdout)
    assert (report["verdict"], report["disks"], report["moves"]) == (verdict, disks, taps.split())


@pytest.mark.parametrize(
    ("arguments", "fix"),
    [
        (["0"], "Choose from 1 to 10"),
        (["11"], "Choose from 1 to 10"),
        (["three"], "Choose from 1 to 10"),
        (["-o", "game.pdf"], "ends in .html"),
        (["--script", "missing.toml"], "missing.toml: cannot read it"),
    ],
)
def test_a_wrong_value_is_refused_and_nothing_is_written(refused, tmp_path, arguments, fix):
    assert fix in refused("play", *arguments)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("options", "opened"), [([], 1), (["--no-open"], 0)])
def test_the_page_opens_unless_told_not_to(monkeypatch, tmp_path, options, opened):
    launched = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("click.launch", launched.append)
    path = tmp_path / "game.html"
    command.main(["-o", str(path), *options], standalone_mode=False)
    assert launched == [str(path.resolve())] * opened
