"""SubRip, WebVTT, and the chapter list that YouTube reads from a description."""

import html
import re
from datetime import timedelta

import srt

from hanoi_anim.export.film import Film
from hanoi_anim.stage.timeline import Cue

_FEWEST_CHAPTERS, _SHORTEST_CHAPTER = 3, 10
_WORD_JOINER = "\u2060"


def subrip(film: Film) -> str:
    def time(frame: int) -> timedelta:
        return timedelta(milliseconds=_milliseconds(film, frame))

    subtitles = (
        srt.Subtitle(None, time(cue.start), time(cue.end), defused("\n".join(cue.lines)))
        for cue in film.cues()
    )
    return str(srt.compose(subtitles))


def defused(text: str) -> str:
    """SubRip has no escapes: an invisible joiner keeps players from reading tags or times."""
    return re.sub(r"[<{\\]|&(?=#?\w+;)|--(?=>)", rf"\g<0>{_WORD_JOINER}", text)


def webvtt(film: Film) -> str:
    def time(frame: int) -> str:
        seconds, milliseconds = divmod(_milliseconds(film, frame), 1000)
        return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}.{milliseconds:03}"

    blocks = (f"{time(cue.start)} --> {time(cue.end)}\n{cue_markup(cue)}" for cue in film.cues())
    return "\n\n".join(["WEBVTT", *blocks]) + "\n"


def cue_markup(cue: Cue) -> str:
    return html.escape("\n".join(cue.lines), quote=False)


def chapter_list(film: Film) -> str:
    return "".join(
        f"{clock(film.seconds(chapter.start))} {' '.join(chapter.title.splitlines())}\n"
        for chapter in film.chapters()
    )


def youtube_fault(film: Film) -> str | None:
    """Why it would make no chapters of the list. A film of one chapter wants none."""
    chapters = list(film.chapters())
    for chapter in chapters if len(chapters) > 1 else ():
        if int(film.seconds(chapter.end)) - int(film.seconds(chapter.start)) < _SHORTEST_CHAPTER:
            return f"'{chapter.title}' lasts under {_SHORTEST_CHAPTER} s"
    return f"it needs {_FEWEST_CHAPTERS} chapters" if 1 < len(chapters) < _FEWEST_CHAPTERS else None


def clock(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    return f"{hour}:{minute:02}:{second:02}" if hour else f"{minute}:{second:02}"


def _milliseconds(film: Film, frame: int) -> int:
    return round(1000 * film.seconds(frame))
