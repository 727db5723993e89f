import tomllib
from pathlib import Path

import pytest
import srt

from hanoi_anim import InputError
from hanoi_anim.settings.catalogue import LESSON
from hanoi_anim.settings.options import Options
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.script_writer import script_text
from hanoi_anim.wording.words import LANGUAGES, Wording, built_in
from tests.media import SMALL

NASTY = '#read("x") $ {0.__class__} <script> a --> b'


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8", lang=None):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return Request("lesson", tmp_path / "mine.toml", {"lang": lang}).words

    return load


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_script_holds_every_entry_in_the_lessons_order(load, lang):
    text = script_text(Wording(lang), Options(), Path())
    assert list(tomllib.loads(text))[: 3 + len(LESSON)] == [
        "format",
        "language",
        "settings",
        *LESSON,
    ]
    assert (load(text).lang, load(text).overrides) == (lang, built_in(lang))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_files_saved_by_notepad(load, encoding):
    words = load('format = 1\r\nlanguage = "fr"\r\n[rules]\r\none = "L’été, œuf"\r\n', encoding)
    assert (words("rules.one"), words("rules.title")) == ("L’été, œuf", "Les règles du jeu")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[rules]\ntitel = "x"', "'rules.titel'. Did you mean 'rules.title'"),
        ('[rules]\ngoal = "{peg}"', r"\{peg\} in 'rules.goal'"),
        ('[rules]\n\none = "x', "line 3"),
        ("[rules]\none = 3", "'rules.one' must be some text"),
        ('[rules]\none = " "', "'rules.one' must be some text"),
        ('[code]\nsource = "a b"', "'code.source' must be a Python name"),
        ('[rules]\none = "\u200b"', "'rules.one' must be some text"),
        ("[rules]\none = « x »", "line 2.*straight quotes"),
        ("\n", "empty"),
        ("format = 2", "upgrade"),
        ('language = "xx"', "unknown 'language'"),
        ("#" * 2**20 + "\n", "larger than 1 MB"),
    ],
    ids=lambda text: text[:20],
)
def test_faults_name_the_file_and_the_place(load, text, cause):
    with pytest.raises(InputError, match=rf"mine\.toml.*{cause}"):
        load(text)


def test_a_word_processors_spaces_and_a_quoted_format_are_forgiven(load):
    assert load('format = "1"\n[rules]\none\u00a0=\u00a0"a\u00a0= b"')("rules.one") == "a\u00a0= b"


def test_a_third_language_has_its_own_plurals_and_numbers(load):
    forms = 'moves = { one = "{count} ruch", few = "{count} ruchy", other = "{count} ruchów" }'
    words = load(f'language = "pl"\n[unit]\n{forms}')
    assert [words.moves(n) for n in (1, 3, 15)] == ["1 ruch", "3 ruchy", "15 ruchów"]
    assert words.number(584.5) == "584,5"


def test_a_character_that_no_font_has_is_reported(refused, tmp_path):
    (tmp_path / "mine.toml").write_text('[rules]\none = "Bravo 😀"')
    line = refused("render", "rules", "--script", "mine.toml")
    assert all(part in line for part in ("mine.toml", "rules.one", "U+1F600"))


def test_edits_are_not_overwritten(run, refused, tmp_path):
    (tmp_path / "mine.toml").write_text('[rules]\none = "Mine"')
    assert "--force" in refused("script", "-o", "mine.toml")
    run("script", "-o", "mine.toml", "--script", "mine.toml", "--force")
    assert tomllib.loads((tmp_path / "mine.toml").read_text())["rules"]["one"] == "Mine"


def test_text_stays_text_and_the_timing_follows(run, tmp_path):
    long = "This goes on and on, well past one caption. " * 5
    (tmp_path / "mine.toml").write_text(f"[rules]\none = '{NASTY}'\ntop = '{long}'")
    run("render", "rules", "--script", "mine.toml", "--captions", "soft", *SMALL)
    cues = list(srt.parse((tmp_path / "media/rules.srt").read_text()))
    assert " ".join(cues[1].content.replace("\u2060", "").split()) == NASTY
    assert not any(sign in cues[1].content for sign in ("<s", "-->", "{0"))
    assert "&lt;script&gt; a --&gt; b" in (tmp_path / "media/rules.vtt").read_text()
    parts = [cue for cue in cues if "caption" in cue.content]
    assert len(parts) > 2
    assert (parts[-1].end - parts[0].start).total_seconds() >= len(long) / 15
