import shlex
from pathlib import Path

import pytest

from tests.paper import pdf


def test_worksheets_are_named_apart_and_a_seed_repeats(run, tmp_path):
    folder = tmp_path / "l'élève {TG1}"
    folder.mkdir()

    def made(*arguments):
        path = Path(run("worksheet", *arguments, cwd=folder).stdout.strip())
        return path.as_posix(), (folder / path).read_bytes()

    assert made()[0] == "media/worksheet-en.pdf"
    options = ("--lang", " FR", "--seed", " 3 ", "--answers", "--paper", "Letter")
    name, key = made(*options)
    assert name == "media/worksheet-fr-3-key.pdf"
    assert "Corrigé · sujet 3" in pdf.text(key)
    assert pdf.pages(key)[0].width == 612
    assert made(*options, "-o", "again.PDF") == ("again.PDF", key)


def test_chapters_and_a_script(run, tmp_path):
    script = 'language = "de"\n[worksheet]\ncount.title = "Züge #zählen"\n'
    (tmp_path / "de.toml").write_text(script, encoding="utf-8")
    run("worksheet", "--chapters", "Table, legend", "--script", "de.toml", "-o", "s.pdf")
    text = pdf.text((tmp_path / "s.pdf").read_bytes())
    assert "1 The legend and the rules" in text and "2 Züge #zählen" in text
    assert "Play three moves" not in text


@pytest.mark.parametrize(
    ("arguments", "path", "start"),
    [
        ("", "media/board.svg", b"<svg"),
        ("--steps", "media/steps.svg", b"<svg"),
        ('--transparent --theme DARK -o "l\'élève {TG1}/a.PNG"', "l'élève {TG1}/a.PNG", b"\x89PNG"),
    ],
)
def test_board_writes_the_format_asked_for(run, tmp_path, arguments, path, start):
    assert Path(run("board", " 5/4, 3/2,1", *shlex.split(arguments)).stdout.strip()) == Path(path)
    assert (tmp_path / path).read_bytes().startswith(start)


def test_steps_go_to_the_peg_asked_for(run, tmp_path):
    run("board", "2,1//", "--steps", "--pegs", "XYZ", "--to", " y", "-o", "s.pdf")
    (page,) = pdf.pages((tmp_path / "s.pdf").read_bytes())
    assert pdf.boards(page) == ["2,1//", "2//1", "/2/1", "/2,1/"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("worksheet -o sheet.png", ".pdf"),
        ("worksheet --paper a5", "a4 | letter"),
        ("worksheet --seed -1", "whole number"),
        ("worksheet --chapters trace,minimal", "no step for trace, minimal"),
        ("worksheet --chapters table --seed 0", "--seed changes no step"),
        ("worksheet --pegs 塔,B,C", "--pegs: no font"),
        ("worksheet --script bad.toml", "'worksheet.name' in the script: no font"),
        ("board 1,2//", "disk 2 lies on the smaller disk 1"),
        ("board 1// -o a.gif", ".svg, .png, .pdf"),
        ("board 1// --to B", "Add --steps"),
        ("board 1// --steps --to D", "no peg 'D'"),
        ("board 7/6,5,4,3,2,1/ --steps", "at most 63 moves, and this solution has 64"),
        ("board 1// --steps --script bad.toml", "'board.start' in the script: no font"),
    ],
)
def test_bad_input_writes_nothing(refused, tmp_path, arguments, cause):
    script = tmp_path / "bad.toml"
    script.write_text('worksheet.name = "塔"\nboard.start = "塔"\n', encoding="utf-8")
    assert cause in refused(*arguments.split())
    assert list(tmp_path.iterdir()) == [script]
