"""The base of every scene."""

from typing import ClassVar

import numpy as np
from manim import BLACK, ManimColor
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, LEFT_EDGE, MAIN, TITLE, TITLE_Y, Area, Layer
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Label, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.settings.catalogue import OWN_SCENE, SceneInfo
from hanoi_anim.stage.camera import BAND, lift
from hanoi_anim.stage.narrated import NarratedScene

FINAL_HOLD = 1.0
_DIP_SECONDS = 0.4


class HanoiScene(NarratedScene):
    """An ordinary Manim scene whose animations are tied to sentences.

    The command line sets `options`. For the plain `manim` command, set it in a subclass.

    >>> class Three(HanoiScene):
    ...     def construct(self):
    ...         board = self.board()
    ...         with self.say("Three disks take {@go}seven moves."):
    ...             self.on("go", PlayMoves(board, solve(board.position)))
    """

    info: ClassVar[SceneInfo] = OWN_SCENE

    def setup(self) -> None:
        options, stage = self.options, self._stage
        stage.screen = self._screen()
        super().setup()
        info = self.info.under(options.rules)
        disks = info.default_disks if options.disks is None else options.disks
        self.start = options.start or Position.tower(disks, options.source or Peg.A)
        self.disks, self.pegs = self.start.disks, options.pegs
        info.check_disks(self.disks)
        # Cairo's colours are multiplied by their opacity, so no background at all is black.
        stage.background_color = BLACK if options.is_clear else ManimColor(self.theme.background)
        stage.background_opacity *= not options.is_clear
        self.frame_area = stage.home = self._home()
        stage.view.cover(stage.home)
        self._hide_margins()
        if self._context.dips_in:
            self._dip(into=False)

    def _screen(self) -> Area:
        """The part of the frame that is used."""
        return self._whole_frame

    def _home(self) -> Area:
        """The area that the scene is laid out in. Here, Manim's units keep their usual places."""
        screen = self._stage.screen
        return screen._replace(bottom=screen.bottom + BAND * self._keeps_band)

    def tear_down(self) -> None:
        if self._context.dips_out:
            self._dip(into=True)
            self.wait(_DIP_SECONDS + self.seconds(1))
        else:
            self.wait(FINAL_HOLD)

    def label(
        self,
        *spans: str | Span,
        color: str | None = None,
        size: float = BODY,
        style: Style = "regular",
        max_width: float = 12.8,
    ) -> Label:
        ink = color or self.theme.ink
        return Label(*spans, color=ink, size=size, style=style, max_width=max_width)

    def heading(self, text: str, max_width: float = 8.6) -> Label:
        """Puts the title at the top of the frame, and gives it to the chapter."""
        self.title = text
        heading = self.label(text, size=TITLE, style="bold", max_width=max_width)
        self.add(heading.at(LEFT_EDGE, TITLE_Y, START))
        return heading

    def board(
        self, position: Position | None = None, area: Area = MAIN, lift: int = 1, capacity: int = 0
    ) -> Board:
        return Board(position or self.start, self.theme, area, self.pegs, lift, capacity)

    @property
    def _whole_frame(self) -> Area:
        return Area.around(0, 0, self._stage.frame_width, self._stage.frame_height)

    def _hide_margins(self) -> None:
        """In a frame of another shape, the world must not show beside the screen."""
        whole, screen = self._whole_frame, self._stage.screen
        if (
            not self.options.is_clear
            and max(whole.width - screen.width, whole.height - screen.height) > 0.05
        ):
            outline = np.vstack([shapes.box(whole.inset(-1), 0), shapes.box(screen, 0)[::-1]])
            self._fixtures.append(self._cover(outline, Layer.PANEL))

    def _dip(self, into: bool) -> None:
        """Fades the whole picture into the background, or out of it."""
        veil = self._cover(shapes.box(self._whole_frame.inset(-1), 0), Layer.TAG_TEXT)
        frames = range(self.frame, self.frame + max(1, self.frames(_DIP_SECONDS)))

        def show(frame: int) -> None:
            share = smoothstep((frame - frames.start) / len(frames))
            veil.set_fill(opacity=share if into else 1 - share)

        self._meanwhile(frames, show)

    def _cover(self, outline: np.ndarray, layer: Layer) -> Shape:
        cover = Shape(outline, self.theme.background, layer=layer)
        lift(cover, Layer.SCREEN)
        self.add(cover)
        return cover
