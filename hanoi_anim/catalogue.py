"""The scenes by name: where each lives and what it accepts. Reading it imports none of them."""

from dataclasses import dataclass, replace

from hanoi_anim.errors import InputError, nearest
from hanoi_anim.puzzle.model import MAX_DISKS


@dataclass(frozen=True)
class SceneInfo:
    name: str
    location: str
    summary: str
    disks: range | None = None
    default_disks: int = 0
    options: frozenset[str] = frozenset()
    """The options it uses, beyond those that every scene does."""

    def check_disks(self, count: int) -> None:
        allowed = self.disks or range(1, MAX_DISKS + 1)
        if count not in allowed:
            raise InputError(
                f"'{self.name}' takes {allowed[0]} to {allowed[-1]} disks, not {count}."
            )


def _scene(
    name: str, location: str, summary: str, disks: tuple[int, int, int] | None, options: str
) -> SceneInfo:
    flags = frozenset(options.split())
    if disks is None:
        return SceneInfo(name, location, summary, options=flags)
    fewest, default, most = disks
    return SceneInfo(name, location, summary, range(fewest, most + 1), default, flags | {"--disks"})


_ALL = (
    _scene(
        "legend-question",
        "legend:LegendQuestion",
        "The tower of Brahma: how long will it take?",
        None,
        "",
    ),
    _scene("rules", "rules:Rules", "The goal, the rules, and 1 to 3 disks", None, "--pegs"),
    _scene(
        "recursion",
        "recursion:Recursion",
        "The three steps, inside one another",
        (2, 4, 6),
        "--pegs",
    ),
    _scene("reuse", "reuse:Reuse", "From the 3-disk solutions to hanoi(n)", None, "--pegs"),
    _scene(
        "trace",
        "call_trace:Trace",
        "Code, board, call stack and call tree in step",
        (1, 3, 5),
        "--pegs --signature --base-case",
    ),
    _scene("table", "table:Table", "M(n) = 2M(n-1) + 1, row by row", (3, 10, 12), ""),
    _scene("minimal", "minimal:Minimal", "Why nothing shorter exists", (2, 4, 6), "--pegs"),
    _scene(
        "legend-answer",
        "legend:LegendAnswer",
        "64 disks as time, and who made up the legend",
        None,
        "--pegs",
    ),
    _scene(
        "legend", "legend:Legend", "The legend's question and answer as one clip", None, "--pegs"
    ),
    _scene(
        "solution",
        "solution:Solution",
        "One level solved",
        (1, 4, 12),
        "--pegs --from --to --start --move-seconds --duration",
    ),
    _scene(
        "binary", "binary:Binary", "A binary counter names the disk that moves", (2, 4, 6), "--pegs"
    ),
    _scene(
        "graph",
        "graph:Graph",
        "Every position, as the Sierpiński graph",
        (1, 3, 5),
        "--pegs --from --to --start",
    ),
)

SCENES = {scene.name: scene for scene in _ALL}
LESSON = (
    "legend-question",
    "rules",
    "recursion",
    "reuse",
    "trace",
    "table",
    "minimal",
    "legend-answer",
)
# Not chosen by name: it needs a student's file.
REPLAY = _scene("replay", "replay:Replay", "A student's moves", (1, 3, 12), "--pegs")
# What a user's scene does with an option cannot be known, so it is given them all.
OWN_SCENE = replace(
    _scene("your scene", "", "", (1, 3, 16), ""),
    options=frozenset().union(*(scene.options for scene in _ALL)),
)


def find_scene(text: str) -> SceneInfo:
    name = text.strip().lower().replace("_", "-")
    if name == REPLAY.name:
        raise InputError("'replay' needs a student's moves. Run: hanoi-anim replay FILE")
    if name not in SCENES:
        hint = nearest(name, SCENES) or " See hanoi-anim list."
        raise InputError(f"There is no scene {text.strip()!r}.{hint}")
    return SCENES[name]


def parse_chapters(text: str) -> tuple[str, ...]:
    """Reads `rules,table`. The word `lesson` stands for the default chapters."""
    names: list[str] = []
    for word in filter(str.strip, text.split(",")):
        names += LESSON if word.strip().lower() == "lesson" else [find_scene(word).name]
    if not names:
        raise InputError("Name at least one chapter, as in rules,recursion.")
    for name in names:
        if names.count(name) > 1:
            raise InputError(f"The chapter '{name}' is there twice. Name it once.")
    return tuple(names)
