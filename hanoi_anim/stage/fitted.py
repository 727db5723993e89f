"""Scenes that lay themselves out for a frame of any shape."""

from hanoi_anim.mobjects.layout import FRAME, GAP, SAFE, Area, safe_part
from hanoi_anim.stage.camera import BAND
from hanoi_anim.stage.chapter import Chapter


class FittedScene(Chapter):
    """The frame's shorter side is always 8 units long, so text keeps its size in any shape."""

    def setup(self) -> None:
        camera = self._stage
        unit = FRAME.height / min(camera.pixel_width, camera.pixel_height)
        camera.frame_width = camera.pixel_width * unit
        camera.frame_height = camera.pixel_height * unit
        if self.is_loop:
            self.options = self.options.updated({"captions": "none"})
        super().setup()
        self.safe = safe_part(self.frame_area)

    @property
    def widest(self) -> Area:
        """The safe area, with the margins that captions make needless by pushing it back."""
        height = self.frame_area.height
        gain = height / (height - BAND * self._keeps_band)
        wider = self.safe.inset(self.safe.width * (1 - gain) / 2, 0)
        return wider._replace(bottom=wider.bottom - 0.7 * GAP * self._keeps_band)

    @property
    def is_loop(self) -> bool:
        return False

    def _screen(self) -> Area:
        whole = self._whole_frame
        # A tall frame has a deeper margin, which captions must stay clear of.
        deeper = safe_part(whole).bottom - whole.bottom - (SAFE.bottom - FRAME.bottom)
        return whole._replace(bottom=whole.bottom + deeper * bool(self.options.captions))

    def tear_down(self) -> None:
        if self.is_loop and not self._context.dips_out:
            # The rest at its end is what makes up an exact length.
            self.wait(max(self.seconds(1), (self.options.duration or 0) - self.seconds(self.frame)))
        else:
            super().tear_down()


class Loop(FittedScene):
    """One idea with no words, for a slide. It ends on its first picture."""

    @property
    def is_loop(self) -> bool:
        return True
