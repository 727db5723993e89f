"""The call stack: the running call on top, and below it those that wait."""

from collections.abc import Sequence

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.cards import Panel
from hanoi_anim.mobjects.layout import SMALL, Area
from hanoi_anim.mobjects.text import END, START, Readout
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.programs.built_in import Line
from hanoi_anim.programs.tracing import State
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording


class _Row(VGroup):
    def __init__(self, area: Area, theme: Theme) -> None:
        self.panel = Panel(area, theme, 0.1)
        self.call = Readout(0, 0, color=theme.ink, size=SMALL, style="mono", align=START)
        self.status = Readout(0, 0, color=theme.muted, size=SMALL, align=END, max_width=1.9)
        self._shown: tuple[str, str, float, float] | None = None
        super().__init__(self.panel, self.call, self.status)

    def display(self, call: str, status: str, presence: float, glow: float) -> None:
        """A row that is not fully present is a little above its place, on its way in or out."""
        if self._shown != (call, status, presence, glow):
            self._shown = call, status, presence, glow
            area, rise = self.panel.area, 0.25 * (1 - presence)
            raised = area._replace(bottom=area.bottom + rise, top=area.top + rise)
            self.panel.reshape(shapes.box(raised, 0.1) if presence else shapes.NOTHING).light(glow)
            self.call.display(call).put(area.left + 0.14, raised.y)
            self.status.display(status).put(area.right - 0.14, raised.y)
            self.set_opacity(presence)


class CallStack(VGroup):
    def __init__(
        self,
        area: Area,
        depth: int,
        program: Sequence[Line],
        signature: str,
        pegs: PegNames,
        words: Wording,
        theme: Theme,
    ) -> None:
        pitch = min(0.62, area.height / depth)
        floors = (area.bottom + level * pitch for level in range(depth))
        self._rows = [_Row(area._replace(bottom=y, top=y + 0.86 * pitch), theme) for y in floors]
        self._roles, self._pegs = signature.split(","), pegs.short
        self._running, self._over = words("trace.running"), words("trace.over")
        # A call that waits at one line resumes at the next, which is numbered from 1.
        self._waiting = [words("trace.waiting", line=line + 2) for line in range(len(program) - 1)]
        self._waiting.append(words("trace.ending"))
        super().__init__(*self._rows)

    def display(self, before: State, after: State, progress: float) -> None:
        for level, row in enumerate(self._rows, 1):
            was, now = len(before.stack), len(after.stack)
            presence = (level <= was) + ((level <= now) - (level <= was)) * progress
            glow = (level == was) + ((level == now) - (level == was)) * progress
            state = after if level <= now and (progress >= 0.5 or level > was) else before
            if presence:
                row.display(*self._texts(state, level), presence, glow)
            else:
                row.display("", "", 0, 0)

    def _texts(self, state: State, level: int) -> tuple[str, str]:
        call, line = state.stack[level - 1]
        roles = {"source": call.source, "spare": call.spare, "target": call.target}
        pegs = ", ".join(self._pegs[roles[role]] for role in self._roles)
        if level < len(state.stack):
            status = self._waiting[line]
        else:
            status = self._over if state.kind == "over" else self._running
        return f"hanoi({call.disks}, {pegs})", status
