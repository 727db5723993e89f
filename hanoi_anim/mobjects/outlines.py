"""A line of text as Bézier points. Typst sets the line; each glyph is parsed only once.

Manim's own Typst class parses every glyph of every line again, through files on disk.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal, NamedTuple
from xml.etree import ElementTree

import numpy as np
import svgelements
from manim.typing import Point3D_Array

from hanoi_anim.support.typesetting import check_drawable, typeset

Style = Literal["regular", "bold", "italic", "mono", "math"]

CAP_HEIGHT = 0.66

# The fill of each run is its index, which tells the runs apart in the SVG.
# The strut puts the baseline at a known height.
_LINE = """
#set page(width: auto, height: 400pt, margin: 0pt, fill: none)
#set text(size: 100pt, font: "Libertinus Serif", overhang: false)
#let styles = (
  regular: text,
  bold: text.with(weight: "bold"),
  italic: text.with(style: "italic"),
  mono: text.with(font: "DejaVu Sans Mono"),
  math: source => eval(source, mode: "math").body,
)
#let runs = json(bytes(sys.inputs.data))
#let line = runs.enumerate().map(((index, (words, style))) => {
  text(fill: rgb(0, 0, index), styles.at(style)(words))
}).join()
#box(height: 200pt)#if runs.at(0).at(1) == "math" { math.equation(line) } else { line }#box()
"""
_EM, _BASELINE = 100, 200
_SVG, _LINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}href"


class Outline(NamedTuple):
    """In ems, from the start of the baseline, y upward."""

    runs: tuple[Point3D_Array, ...]
    advance: float


@lru_cache(maxsize=1024)
def outline(runs: tuple[tuple[str, Style], ...]) -> Outline:
    check_drawable({f"The text {text!r}": text for text, _ in runs})
    root = ElementTree.fromstring(typeset(_LINE, runs, "svg"))
    symbols = {
        f"#{symbol.get('id')}": "".join(path.get("d", "") for path in symbol)
        for symbol in root.iter(f"{_SVG}symbol")
    }
    pieces = [[np.zeros((0, 3))] for _ in runs]
    to_ems = svgelements.Matrix(1 / _EM, 0, 0, -1 / _EM, 0, _BASELINE / _EM)
    for run, points in _glyphs(root, symbols, to_ems):
        pieces[run].append(points)
    advance = float(root.attrib["viewBox"].split()[2]) / _EM
    return Outline(tuple(np.concatenate(run) for run in pieces), advance)


def _glyphs(
    parent: ElementTree.Element, symbols: dict[str, str], matrix: svgelements.Matrix
) -> Iterator[tuple[int, Point3D_Array]]:
    for element in parent:
        if element.tag == f"{_SVG}g":
            inner = svgelements.Matrix(element.get("transform", "")) * matrix
            yield from _glyphs(element, symbols, inner)
        elif element.tag == f"{_SVG}use":
            offset = float(element.get("x", 0)), float(element.get("y", 0))
            local = _curves(symbols[element.attrib[_LINK]]) + offset
            affine = np.array([[matrix.a, matrix.b, 0], [matrix.c, matrix.d, 0]])
            yield int(element.attrib["fill"][1:], 16), local @ affine + (matrix.e, matrix.f, 0)


@cache
def _curves(path: str) -> Point3D_Array:
    points = []
    for part in svgelements.Path(path):
        if isinstance(part, svgelements.Move) or part.start is None:
            continue
        start, end = complex(part.start), complex(part.end)
        if isinstance(part, svgelements.CubicBezier):
            points += [start, complex(part.control1), complex(part.control2), end]
        elif start != end:
            quadratic = isinstance(part, svgelements.QuadraticBezier)
            control = complex(part.control) if quadratic else (start + end) / 2
            points += [start, (start + 2 * control) / 3, (end + 2 * control) / 3, end]
    return np.array(points, dtype=complex).view(float).reshape(-1, 2)
