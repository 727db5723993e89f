"""Reads a PDF back with Poppler, so that tests see what a reader sees."""

import re
import subprocess
from typing import NamedTuple
from xml.etree import ElementTree


class Word(NamedTuple):
    text: str
    x: float
    y: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.x + self.right) / 2


class Page(NamedTuple):
    width: float
    height: float
    words: list[Word]


def poppler(pdf, *command):
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def lines(pdf):
    layout = poppler(pdf, "pdftotext", "-layout", "-", "-").decode()
    # Poppler drops the spaces between words of one character.
    return re.sub(r"\s?→\s?", " → ", layout).splitlines()


def text(pdf):
    """Every word, with one plain space between."""
    return " ".join(" ".join(lines(pdf)).split())


def pages(pdf):
    document = ElementTree.fromstring(poppler(pdf, "pdftotext", "-bbox", "-", "-"))
    edges = ("xMin", "yMin", "xMax", "yMax")
    return [
        Page(
            float(page.get("width")),
            float(page.get("height")),
            [Word(word.text, *(float(word.get(edge)) for edge in edges)) for word in page],
        )
        for page in document.iterfind(".//{*}page")
    ]


def boards(page):
    """The positions drawn on a page whose pegs are named X, Y and Z, in reading order."""

    def stack(label):
        above = [word for word in page.words if abs(word.centre - label.centre) < 1]
        disks, floor, reach = [], label.y, 1.2 * (label.bottom - label.y)
        for word in sorted(above, key=lambda word: -word.y):
            if word.text.isdigit() and 0 < floor - word.y < reach * (1 if disks else 1.3):
                disks.append(word.text)
                floor = word.y
        return ",".join(disks)

    found = sorted(page.words, key=lambda word: (round(word.y), word.x))
    return [
        "/".join(map(stack, labels))
        for labels in zip(found, found[1:], found[2:], strict=False)
        if [label.text for label in labels] == ["X", "Y", "Z"]
    ]
