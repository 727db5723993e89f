import re

import pytest

from hanoi_anim.wording.overrides import RETIRED
from hanoi_anim.wording.words import LANGUAGES, Wording, built_in, forms, placeholders


@pytest.mark.parametrize("lang", LANGUAGES)
def test_languages_have_the_same_keys_and_placeholders(lang):
    def shape(entries):
        return {key: (type(entry), placeholders(entry)) for key, entry in entries.items()}

    assert shape(built_in(lang)) == shape(built_in("en"))


def test_french_typography():
    loose = re.compile(r"[^\u00a0\u202f][:;?!»](\s|$)|«[^\u00a0\u202f]|\w'\w")
    entries = built_in("fr").items()
    assert [key for key, entry in entries if any(map(loose.search, forms(entry)))] == []


def test_plurals_and_numbers():
    french, english = Wording("fr"), Wording("en")
    assert [french.moves(n) for n in (0, 1, 2)] == ["0 coup", "1 coup", "2 coups"]
    assert [english.moves(n) for n in (0, 1, 1023)] == ["0 moves", "1 move", "1,023 moves"]
    assert (french.number(584.5), french.number(1023)) == ("584,5", "1\u202f023")
    assert english.number(2**64 - 1) == "18,446,744,073,709,551,615"


def test_no_key_in_use_is_retired_and_so_left_unchecked():
    assert set(RETIRED) & set(built_in("en")) == set()
