"""Every setting, declared once. Flags, the script file and Python calls all fill this model."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, ValidationError

from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import MAX_DISKS, Peg, Rules
from hanoi_anim.settings import values
from hanoi_anim.settings.catalogue import find_chapters
from hanoi_anim.settings.flag import CLIPS, DRAWING, EVERY, FILMS, HANDOUTS, PUZZLES, SOLVING, Flag
from hanoi_anim.settings.theme import THEMES, Theme, theme_on
from hanoi_anim.settings.values import Captions, between, one_of
from hanoi_anim.support.errors import InputError, nearest
from hanoi_anim.wording.words import LANGUAGES

SIGNATURES = ("source,target", "source,target,spare", "source,spare,target")
QUALITIES = {
    "low": (854, 480, 15),
    "medium": (1280, 720, 30),
    "high": (1920, 1080, 30),
    "4k": (3840, 2160, 30),
}
SHORTEST_DURATION = 2
_LIGHT = dict.fromkeys(HANDOUTS | {"gif", "slides"}, "light")
_SCENES = SOLVING - {"preview"}


class Options(BaseModel):
    """What a teacher can choose. A wrong value raises InputError at once.

    >>> Options(pegs="123", lang="fr").pegs.names
    ('1', '2', '3')
    """

    model_config = ConfigDict(frozen=True)

    lang: Annotated[
        str,
        one_of(LANGUAGES),
        Flag(EVERY - {"solve"}, "The language. Default: the locale's, or else English."),
    ] = "en"
    theme: Annotated[
        str, one_of(THEMES), Flag(DRAWING | HANDOUTS, "The colours.", defaults=_LIGHT)
    ] = "dark"
    background: Annotated[
        values.Background | None,
        Flag(DRAWING, "In place of the theme's: white, '#RRGGBB' or transparent.", "white"),
    ] = None
    pegs: Annotated[
        values.Pegs, Flag(EVERY, "The pegs' names, left to right: ABC or gauche,milieu,droite.")
    ] = LETTERS

    disks: Annotated[
        Annotated[int, between(0, MAX_DISKS)] | None,
        Flag(PUZZLES, "How many disks: see 'hanoi-anim list'.", 4, short="-n"),
    ] = None
    source: Annotated[
        values.NamedPeg | None,
        Flag(PUZZLES, "The tower's peg: a letter, number or name.", Peg.A, name="from"),
    ] = None
    target: Annotated[
        values.NamedPeg, Flag(PUZZLES | {"board"}, "The peg to reach.", name="to")
    ] = Peg.C
    start: Annotated[
        values.Stacks | None,
        Flag(
            PUZZLES,
            "The first position: three stacks, each from bottom to top.",
            "5/4,3/2,1",
            instead_of=("disks", "source"),
        ),
    ] = None
    rules: Annotated[
        Rules,
        one_of(Rules),
        Flag(PUZZLES, "Which ways between the pegs are open."),
    ] = Rules.CLASSIC
    move_seconds: Annotated[
        values.Seconds | None, Flag(SOLVING, "solution: show every move, this long each.", 0.5)
    ] = None
    duration: Annotated[
        Annotated[float, between(SHORTEST_DURATION, values.MAX_SECONDS, "a number of seconds")]
        | None,
        Flag(
            SOLVING, "solution and loops: the length in seconds.", 10, instead_of=("move_seconds",)
        ),
    ] = None
    moves: Annotated[
        values.Moves | None,
        Flag({"preview", "render", "gif"}, "solution: only these moves, each in full.", "96..104"),
    ] = None
    bare: Annotated[bool, Flag(SOLVING, "solution: the board alone, as a loop.")] = False
    signature: Annotated[
        str, one_of(SIGNATURES), Flag(_SCENES, "trace, stack: the parameters after n.")
    ] = SIGNATURES[0]
    base_case: Annotated[
        int, one_of("01"), Flag(_SCENES, "trace, stack: where the calls stop.")
    ] = 0
    code: Annotated[
        values.File | None,
        Flag(
            _SCENES,
            "trace, stack, recap: run and show its solver. Not a sandbox: it has your rights.",
            "hanoi.py",
            instead_of=("signature", "base_case"),
        ),
    ] = None
    function: Annotated[
        values.Line | None,
        Flag(_SCENES | {"check", "replay"}, "With --code or --run: the solver's name.", "hanoi"),
    ] = None

    title: Annotated[
        values.Line | None, Flag(_SCENES, "For the opening, the page and the deck.", "Recursion")
    ] = None
    subtitle: Annotated[values.Line | None, Flag(_SCENES, "Under the title.", "Year 12")] = None
    logo: Annotated[
        values.File | None, Flag(_SCENES, "A PNG, JPEG or SVG beside the title.", "logo.png")
    ] = None

    chapters: Annotated[
        values.Chapters,
        Flag(
            {"lesson", "slides", "worksheet"},
            "Scenes in order, 'lesson', 'short' or 'further'. As a flag, also my_file.py:MyScene.",
        ),
    ] = find_chapters(["lesson"])
    skip: Annotated[
        values.Keys,
        Flag(DRAWING - {"preview"}, "Beats to leave out: see lesson --list-beats.", "rules.onward"),
    ] = ()
    beats: Annotated[
        values.Beats | None,
        Flag(CLIPS | {"lesson"}, "Only this beat, or this stretch.", "rules.one..rules.order"),
    ] = None
    speed: Annotated[
        float,
        between(0.5, 2, "a number"),
        Flag(DRAWING, "Slows or quickens pictures and synthetic speech: 0.5 to 2."),
    ] = 1.0
    voice: Annotated[
        values.VoiceName,
        Flag(
            {"lesson", "render", "replay"},
            "auto, none, espeak, a Piper voice's name or .onnx file, or a folder of recordings.",
            defaults={"lesson": "auto"},
        ),
    ] = "none"
    captions: Annotated[
        values.CaptionsChoice,
        Flag(
            FILMS,
            "In the picture, as subtitles, or not at all. Default: soft with a voice, else burned.",
            defaults={"slides": "none"},
        ),
    ] = Captions.BURNED

    quality: Annotated[
        Annotated[str, one_of(QUALITIES)] | None,
        Flag(DRAWING, "480p15, 720p30, 1080p30 or 2160p30.", "high", {"preview": "low"}),
    ] = None
    size: Annotated[
        values.Size | None,
        Flag(DRAWING, "In pixels. Default: 1920x1080, and 960x540 for a GIF.", "1280x720",
             instead_of=("quality",)),
    ] = None  # fmt: skip
    fps: Annotated[
        Annotated[int, between(1, 120)] | None, Flag(DRAWING, "Frames a second.", 30)
    ] = None
    at: Annotated[
        values.Seconds | None,
        Flag({"render", "replay"}, "For a PNG: the moment, in seconds. Default: the end.", 12),
    ] = None
    max_size: Annotated[
        values.ByteCount | None,
        Flag(CLIPS, "For a GIF: lower the rate, then the size, until it fits.", "2MB"),
    ] = None
    split: Annotated[bool, Flag({"lesson"}, "Also write a video for each chapter.")] = False
    page: Annotated[bool, Flag({"lesson"}, "Also write a web page that plays the video.")] = False
    media: Annotated[
        str,
        one_of(["mp4", "gif"]),
        Flag({"slides"}, "For a .pptx: gif suits Google Slides and LibreOffice."),
    ] = "mp4"

    paper: Annotated[str, one_of(["a4", "letter"]), Flag({"worksheet"}, "The paper's size.")] = "a4"
    seed: Annotated[
        Annotated[int, between(0, 999_999_999)] | None,
        Flag({"worksheet"}, "Another position and other blank columns, the same each time.", 1),
    ] = None
    answers: Annotated[bool, Flag({"worksheet"}, "The key, on the same layout.")] = False
    transparent: Annotated[bool, Flag({"board"}, "No background.")] = False
    template: Annotated[
        str | None,
        Flag(
            {"check", "replay"},
            "How a move is written, if it is not found.",
            "Move {disk} from {source} to {target}",
        ),
    ] = None

    jobs: Annotated[
        Annotated[int, between(1, 64)] | None, Flag(DRAWING, "Processes. Default: all cores.", 2)
    ] = None
    no_cache: Annotated[bool, Flag(DRAWING, "Neither read nor keep finished work.")] = False
    no_open: Annotated[bool, Flag({"preview", "play"}, "Only print the path.")] = False

    def __init__(self, **given: Any) -> None:
        """A value of None is a setting left out. Errors name a setting as it was written."""
        written = {field_name(key): key for key, value in given.items() if value is not None}
        for name, key in written.items():
            # A tower's height and peg are checked against a position where they are used.
            for rival in () if name == "start" else written.keys() & FLAGS[name].instead_of:
                raise InputError(f"{key} and {written[rival]} set the same thing. Give only one.")
        try:
            super().__init__(**{name: given[key] for name, key in written.items()})
        except ValidationError as errors:
            error = errors.errors()[0]
            cause = error.get("ctx", {}).get("error", f"{error['msg']}, not {error['input']!r}.")
            raise InputError(f"{written[str(error['loc'][0])]}: {cause}") from None

    @property
    def is_clear(self) -> bool:
        return self.background == values.TRANSPARENT

    @property
    def colors(self) -> Theme:
        plain = self.is_clear or not self.background
        return THEMES[self.theme] if plain else theme_on(str(self.background))

    @property
    def chosen(self) -> dict[str, Any]:
        """The settings that were given, even at their default value."""
        return {name: value for name, value in self if name in self.model_fields_set}

    def updated(self, given: Mapping[str, Any]) -> Self:
        """With these values over its own, and without those that they rule out."""
        given = {key: value for key, value in given.items() if value is not None}
        names = set(map(field_name, given))
        ruled_out = names.union(*(FLAGS[name].instead_of for name in names))
        kept = {
            name: value
            for name, value in self.chosen.items()
            if name not in ruled_out and names.isdisjoint(FLAGS[name].instead_of)
        }
        return type(self)(**kept, **given)

    def without(self, *names: str) -> Self:
        return self.only(self.chosen.keys() - set(names))

    def only(self, names: Iterable[str]) -> Self:
        return type(self)(**{name: self.chosen.get(name) for name in names})


FLAGS = {
    name: next(extra for extra in field.metadata if isinstance(extra, Flag))
    for name, field in Options.model_fields.items()
}
KEYS = {name: flag.name or name.replace("_", "-") for name, flag in FLAGS.items()}
"""Each setting's name in a script file and, after two dashes, on the command line."""
_FIELDS = {key: name for name in FLAGS for key in (name.replace("_", "-"), KEYS[name])}


def field_name(key: str) -> str:
    """Takes `move_seconds`, `move-seconds` or `--move-seconds`."""
    word = key.strip("-_ ").lower().replace("_", "-")
    if word not in _FIELDS:
        raise InputError(f"There is no setting {key!r}.{nearest(word, KEYS.values())}")
    return _FIELDS[word]
