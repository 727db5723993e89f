"""The choreography: Manim scenes that read like their storyboard."""

from .adjacent import Adjacent
from .binary import Binary
from .call_trace import Trace
from .graph import Graph
from .legend import Legend, LegendAnswer, LegendQuestion
from .loops import Doubling, Nesting, Stack, Steps, Temple
from .minimal import Minimal
from .opening import Opening
from .recap import Recap
from .recursion import Recursion
from .replay import Replay
from .reuse import Reuse
from .rules import Rules
from .solution import Solution
from .table import Table

__all__ = [
    "Adjacent",
    "Binary",
    "Doubling",
    "Graph",
    "Legend",
    "LegendAnswer",
    "LegendQuestion",
    "Minimal",
    "Nesting",
    "Opening",
    "Recap",
    "Recursion",
    "Replay",
    "Reuse",
    "Rules",
    "Solution",
    "Stack",
    "Steps",
    "Table",
    "Temple",
    "Trace",
]
