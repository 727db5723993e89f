"""Turns a written sentence into one that a synthetic voice reads correctly."""

import re

from babel.numbers import get_group_symbol
from num2words import num2words

from hanoi_anim.wording.words import Wording

# Voices read longer numbers digit by digit.
_LONGEST_NUMBER = 9
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻⁺", "0123456789n−+")
_SIGNS = {
    "→": "arrow",
    "->": "arrow",
    "−": "minus",
    " - ": "minus",
    "+": "plus",
    "×": "times",
    "**": "power",
    "*": "times",
    "≠": "differs",
    "!=": "differs",
    "≤": "at_most",
    "<=": "at_most",
    "≥": "at_least",
    ">=": "at_least",
    "==": "equals",
    "=": "equals",
    "^": "power",
    "<": "less",
    ">": "greater",
}


def spoken(text: str, words: Wording) -> str:
    """The words for signs and letters are the wording's, so a script can change them."""

    def say(key: str) -> str:
        return f" {words(f'speech.{key}')} "

    def letter(match: re.Match[str]) -> str:
        before, after = match.string[: match.start()].rstrip(), match.string[match.end() :]
        starts_sentence = not before or before[-1] in '.?!«“"'
        article = match[0] == "A" and starts_sentence and re.match(r" [a-z0-9]", after)
        return match[0] if article else say(f"letter_{match[0].lower()}")

    for pair in words("speech.respellings").splitlines():
        written, _, said = (side.strip() for side in pair.partition("="))
        if written and said:
            text = text.replace(written, said)
    text = re.sub(r"(?<![\d.,])\b1[5-9]\d\d\b(?![.,]\d)", lambda m: _year(m[0], words), text)
    text = _spell_numbers(text, words)
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹ⁿ⁻⁺]+", lambda m: "^" + m[0].translate(_SUPERSCRIPTS), text)
    text = re.sub(r"(?<=\w)\(([^()]*)\)", lambda m: f"{say('of')}{m[1]} ", text)
    text = re.sub(r"(?<=\d)(?=M\b)|(?<=\bn)-(?=\d)", lambda m: "−" if m[0] else "×", text)
    text = re.sub(r"(?<=[a-z])(?=\d)", " ", text)
    text = re.sub(r"(?<![\w’'-])[ABCn](?![\w’'])", letter, text)
    for sign, key in _SIGNS.items():
        text = text.replace(sign, say(key))
    # Both voices would take these for phoneme codes.
    text = re.sub(r"[\[\]]", " ", text)
    return re.sub(r" (?=[,.:;?!…])", "", " ".join(text.split()))


def _year(digits: str, words: Wording) -> str:
    """A quantity of four digits is written with a separator, so these are a year."""
    is_english = words.locale.partition("_")[0] == "en"
    return str(num2words(int(digits), to="year")) if is_english else digits


def _spell_numbers(text: str, words: Wording) -> str:
    symbol = get_group_symbol(words.locale)
    separator = "[\u00a0\u202f]" if symbol.isspace() else re.escape(symbol)

    def spell(match: re.Match[str]) -> str:
        digits = re.sub(r"\D", "", match[0])
        if len(digits) <= _LONGEST_NUMBER:
            return digits
        try:
            return str(num2words(int(digits), lang=words.locale))
        except (NotImplementedError, OverflowError, ValueError):
            return digits

    return re.sub(rf"\d{{1,3}}(?:{separator}\d{{3}})+(?!\d)|\d+", spell, text)
