"""The scenes by name: where each lives and what it accepts. Reading it imports none of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.support.errors import InputError, nearest


@dataclass(frozen=True)
class SceneInfo:
    name: str
    location: str | type
    """`module:Class` in hanoi_anim.scenes, `/path/to/file.py:Class`, or the class itself."""
    summary: str
    uses: tuple[str, ...] = ()
    """Its settings, beyond those that every scene has."""
    disks: tuple[int, int, int] | None = None
    """The fewest, the default and the most."""
    left_out: tuple[str, ...] = ()
    """The beats that the short lesson does without."""
    gif_rate: int = 25
    """Frames a second, unless the teacher chooses: fewer where each frame costs more."""
    restricted: tuple[int, int, int] | None = None
    """In place of `disks` under rules that close some ways, whose solutions are far longer."""

    @property
    def built_in(self) -> bool:
        return isinstance(self.location, str) and ".py:" not in self.location.lower()

    @property
    def file(self) -> Path | None:
        """A user's."""
        is_named = isinstance(self.location, str) and not self.built_in
        return Path(str(self.location).rpartition(":")[0]) if is_named else None

    @property
    def settings(self) -> tuple[str, ...]:
        return ("disks", *self.uses) if self.disks else self.uses

    @property
    def default_disks(self) -> int:
        return self.disks[1] if self.disks else 0

    def follows(self, rules: Rules) -> bool:
        """A scene that is named after a variant is about that variant."""
        return "rules" in self.uses or rules in (Rules.CLASSIC, self.name)

    def under(self, rules: Rules) -> Self:
        is_restricted = self.disks and self.restricted and rules is not Rules.CLASSIC
        return replace(self, disks=self.restricted) if is_restricted else self

    def check_disks(self, count: int) -> None:
        if self.disks and not self.disks[0] <= count <= self.disks[2]:
            fewest, _, most = self.disks
            why = " under these rules" * (self.disks == self.restricted)
            raise InputError(f"'{self.name}' takes {fewest} to {most} disks{why}, not {count}.")


TITLES = ("title", "subtitle", "logo")
_PEGS = ("pegs",)
_PUZZLE = ("pegs", "source", "target", "start", "rules")
_PACE = ("move_seconds", "duration")
_CODE = ("pegs", "signature", "base_case", "code", "function")

_LESSON = (
    SceneInfo("opening", "opening:Opening", "The title, over a tower", TITLES),
    SceneInfo("legend-question", "legend:LegendQuestion", "The tower of Brahma: how long?"),
    SceneInfo("rules", "rules:Rules", "The goal, the rules, and 1 to 3 disks", _PEGS),
    SceneInfo("recursion", "recursion:Recursion", "The three steps, nested", _PEGS, (2, 4, 6)),
    SceneInfo("reuse", "reuse:Reuse", "From the 3-disk solutions to hanoi(n)", _PEGS),
    SceneInfo("trace", "call_trace:Trace", "Code, board and call stack in step", _CODE, (1, 3, 5)),
    SceneInfo(
        "table",
        "table:Table",
        "M(n) = 2M(n-1) + 1, row by row",
        ("rules",),
        (3, 10, 12),
        restricted=(4, 6, 7),
    ),
    SceneInfo("minimal", "minimal:Minimal", "Why nothing shorter exists", _PEGS, (2, 4, 6)),
    SceneInfo("legend-answer", "legend:LegendAnswer", "64 disks as time, and Lucas", _PEGS),
    SceneInfo("recap", "recap:Recap", "The plan, the code and the formula", _CODE),
)
REMARKS = tuple(
    f"solution.{name}"
    for name in (
        "plan",
        "deeper",
        "down",
        "singles",
        "follow",
        "swap",
        "packs",
        "twice",
        "larger",
        "fine",
        "always",
        "quicker",
        "onward",
        "last",
        "blocks",
        "skips",
        "bars",
        "hops",
        "clear",
        "gather",
        "aside",
        "back",
        "largest",
        "rebuild",
        "home",
        "waits",
        "solved",
    )
)
"""What may be said over a solution after its caption."""
EXTRA_BEATS = {
    "recursion.higher": "recursion.upward",
    **dict.fromkeys(("recursion.third_start", "recursion.third_end"), "recursion.third"),
    "recursion.flatten": "recursion.flat",
    "recursion.boxes": "recursion.real",
    "recursion.twin": "recursion.total",
    **dict.fromkeys(("trace.wakes", "trace.again", "trace.onward", "trace.higher"), "trace.unwind"),
    "trace.branch": "trace.tree",
    **dict.fromkeys(("trace.nothing", "trace.source", "trace.alike"), "trace.rebuild"),
    "table.likewise": "table.rule",
    "table.onward": "table.growth",
    **dict.fromkeys(REMARKS, "solution.caption"),
}
"""Each takes over some of another beat's action, and is cut or kept with it."""
_LEFT_OUT_OF_SHORT = {
    "legend-question": "",
    "rules": "two question three",
    "recursion": "split flat flatten real total",
    "table": "suppose substitute induction formula",
    "legend-answer": "fiction anagram question answer farewell",
}
_OTHERS = (
    SceneInfo("legend", "legend:Legend", "The legend's question and answer as one clip", _PEGS),
    SceneInfo(
        "solution",
        "solution:Solution",
        "One level solved",
        (*_PUZZLE, *_PACE, "moves", "bare"),
        (1, 4, 12),
        restricted=(1, 3, 8),
    ),
)
_FURTHER = (
    SceneInfo("binary", "binary:Binary", "Why a binary counter names each disk", _PEGS, (2, 4, 6)),
    SceneInfo("graph", "graph:Graph", "The Sierpiński graph of all positions", _PUZZLE, (1, 3, 5)),
    SceneInfo("adjacent", "adjacent:Adjacent", "Moves only between neighbours", _PEGS, (2, 3, 4)),
)


def _loop(
    name: str,
    summary: str,
    uses: tuple[str, ...],
    disks: tuple[int, int, int] | None,
    gif_rate: int,
) -> SceneInfo:
    location = f"loops:{name.title()}"
    return SceneInfo(name, location, summary, (*uses, "duration"), disks, gif_rate=gif_rate)


LOOPS = (
    _loop("steps", "The three steps, the smaller tower as one block", _PEGS, (2, 4, 6), 25),
    _loop("nesting", "The camera goes into the plan, level after level", _PEGS, (2, 4, 5), 15),
    replace(
        _loop("doubling", "The table of M(n) and its rulers, growing", ("rules",), (2, 5, 7), 25),
        restricted=(2, 3, 4),
    ),
    _loop("stack", "Code, board and call stack", _CODE, (1, 2, 3), 20),
    _loop("temple", "The priests at work", (), None, 25),
)
IN_THE_TEMPLE = ("legend-question", "legend-answer", "legend", "temple")
"""These scenes paint their own background."""
ANSWERED_LATER = ("legend-question.question",)
"""Questions whose answer is in another chapter."""
MATCHING_LOOPS = {
    "opening": "solution --bare",
    "rules": "solution --bare",
    "recursion": "nesting",
    "reuse": "steps",
    "trace": "stack",
    "table": "doubling",
    "minimal": "doubling",
    "recap": "steps",
    "binary": "solution --bare",
    "graph": "solution --bare",
    "adjacent": "solution --bare --rules adjacent",
    **dict.fromkeys(IN_THE_TEMPLE[:-1], "temple"),
}

SCENES = {scene.name: scene for scene in _LESSON + _OTHERS + _FURTHER + LOOPS}
LESSON = tuple(scene.name for scene in _LESSON)
FURTHER = tuple(scene.name for scene in _FURTHER)
SHORT = tuple(
    replace(SCENES[name], left_out=tuple(f"{name}.{key}" for key in keys.split()))
    for name, keys in _LEFT_OUT_OF_SHORT.items()
)
# Not chosen by name: it needs a student's file.
REPLAY = SceneInfo("replay", "replay:Replay", "A student's moves", (*_PEGS, "rules"), (1, 3, 12))
SCENE_SETTINGS = tuple(dict.fromkeys(name for scene in SCENES.values() for name in scene.settings))
# What a user's scene does with a setting cannot be known, so it is given them all.
OWN_SCENE = SceneInfo("your scene", "", "", SCENE_SETTINGS, (1, 3, 16))


def find_scene(scene: str | type | SceneInfo) -> SceneInfo:
    """A scene of the catalogue, `my_file.py:MyScene`, or a class."""
    if isinstance(scene, SceneInfo):
        return scene
    if isinstance(scene, type):
        location = f"{scene.__module__.removeprefix('hanoi_anim.scenes.')}:{scene.__name__}"
        ours = (info for info in SCENES.values() if info.location == location)
        if scene.__module__.startswith("hanoi_anim.scenes.") and (info := next(ours, None)):
            return info
        return replace(OWN_SCENE, name=scene.__name__, location=scene)
    text = str(scene).strip()
    if ".py" in text.lower():
        return _in_file(text)
    name = text.lower().replace("_", "-")
    if name == REPLAY.name:
        raise InputError("'replay' needs a student's moves. Run: hanoi-anim replay FILE")
    if name not in SCENES:
        hint = nearest(name, SCENES) or " See hanoi-anim list."
        raise InputError(f"There is no scene {text!r}.{hint}")
    return SCENES[name]


def _in_file(text: str) -> SceneInfo:
    file, _, name = text.rpartition(":")
    if not file.lower().endswith(".py"):
        raise InputError(f"Name the scene in the file too, as in {text}:MyScene.")
    if not Path(file).is_file():
        raise InputError(f"There is no file '{file}'.")
    return replace(OWN_SCENE, name=name.strip(), location=f"{Path(file).resolve()}:{name.strip()}")


def find_chapters(chapters: Iterable[str | type | SceneInfo]) -> tuple[SceneInfo, ...]:
    """The words `lesson`, `short` and `further` each stand for a film's chapters."""
    groups = {"lesson": _LESSON, "short": SHORT, "further": _FURTHER}
    scenes: list[SceneInfo] = []
    for chapter in chapters:
        scenes += groups.get(str(chapter).strip().lower()) or [find_scene(chapter)]
    names = [scene.name for scene in scenes]
    if not names:
        raise InputError("Name at least one chapter, as in rules,recursion.")
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"The chapter '{name}' is there twice. Name it once.")
    return tuple(scenes)
