"""Reads what is on screen from the shapes alone, as a viewer would."""

from collections import defaultdict
from itertools import groupby

import numpy as np
from manim import ManimColor

from hanoi_anim import Position
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Step
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.theme import DISK_COLORS
from hanoi_anim.stage.camera import depth
from tests.media import scene


class Screen:
    def __init__(self, played, boards):
        shapes = [s for s in shapes_in(*played.mobjects) if Look.of(s).shows and depth(s) < 2]
        lines = defaultdict(list)
        for shape in shapes:
            if isinstance(shape, Glyphs):
                lines[shape.line].append((Area.of(shape), shape.text))
        self.lines = [
            (spans[0][0].x, spans[0][0].y, " ".join("".join(text for _, text in spans).split()))
            for spans in map(sorted, lines.values())
        ]
        self.largest = [
            (s.get_x(), s.text) for s in shapes if isinstance(s, Glyphs) and s.font_size > 100
        ]
        self.highlights = [s.get_y() for s in shapes if s.z_index == Layer.HIGHLIGHT]
        present = set(shapes)
        shown = [board for board in boards if board.rods[0] in present]
        self.positions = [_position(b) for b in sorted(shown, key=lambda b: -b.base.width)]
        """Those of the boards, the widest first."""
        self.bars = sorted(bar for shape in shapes for bar in _bars(shape))
        family = played.get_mobject_family_members()
        signs = (each for each in family if isinstance(each, Sign))
        self.signs = [Area.of(sign) for sign in signs if sign[0] in present]
        lit = [Area.of(s) for s in shapes if isinstance(s, Panel) and s.get_stroke_width() > 2]
        self.lit = [
            text
            for card in sorted(lit, key=lambda card: -card.y)
            for x, y, text in self.lines
            if card.left < x < card.right and card.bottom < y < card.top
        ]
        """What the lit cards say, from the top."""
        self.ticks = sum(step.tick in present for step in family if isinstance(step, Step))

    @property
    def texts(self):
        """From top to bottom, then from left to right."""
        return [text for *_, text in sorted(self.lines, key=lambda t: (-round(t[1] * 5), t[0]))]


def _position(board):
    stacks = [[], [], []]
    for disk in sorted(board.disks, key=lambda disk: disk.body.get_y()):
        stacks[_peg_under(disk.body, board)].append(disk.number)
    return Position.from_stacks(stacks)


def _peg_under(mobject, board):
    return int(np.argmin([abs(rod.get_x() - mobject.get_x()) for rod in board.rods]))


def _bars(shape):
    """The foot, the place and the disk of each lit bar. A disk's own face is not on this layer."""
    color = ManimColor(shape.fill_rgbas[0, :3]).to_hex()
    if color in DISK_COLORS and shape.z_index == 3:
        for path in shape.get_subpaths():
            yield -round(path[:, 1].min(), 2), path[:, 0].mean(), DISK_COLORS.index(color) + 1


def screens(name, monkeypatch, rate=5, shape=(64, 36), **options):
    """The screen at the end of each beat, by the beat's key."""
    found, boards, build = {}, [], Board.__init__

    def noted(board, *arguments, **more):
        build(board, *arguments, **more)
        boards.append(board)

    monkeypatch.setattr(Board, "__init__", noted)

    class Beats(list):
        def append(self, beat):
            super().append(beat)
            found[beat.key.partition(".")[2]] = Screen(self.scene, boards)

    class Watched(scene(name, **options)):
        def setup(self):
            super().setup()
            self._beats = Beats()
            self._beats.scene = self

    play_scene(Watched, Canvas(*shape, rate))
    return found


def during_each_frame(name, read, **settings):
    seen = []

    class Watched(scene(name, **settings)):
        def update_to_time(self, t):
            super().update_to_time(t)
            seen.append(read(self))

    play_scene(Watched, Canvas(64, 36, 10), range(10**6), lambda *_: None)
    return seen


def arrows(stream):
    return [f"{move.source.name}→{move.target.name}" for move in stream]


def rulers(screen):
    return [[bar[2] for bar in row] for _, row in groupby(screen.bars, lambda bar: bar[0])]
