"""The page's markup and data. It needs only the video beside it."""

from pathlib import Path

from hanoi_anim.export.film import Cover, Film
from hanoi_anim.export.subtitles import clock, cue_markup
from hanoi_anim.settings.options import Options
from hanoi_anim.settings.theme import THEMES
from hanoi_anim.support.pages import page
from hanoi_anim.wording.words import Wording


def lesson_page(film: Film, video: str, options: Options, words: Wording, cover: Cover) -> str:
    # Cues are data because browsers refuse to load a subtitle file from disk.
    data = {
        "subtitles": {"label": words("page.subtitles"), "on": not options.captions},
        "cues": [[film.seconds(c.start), film.seconds(c.end), cue_markup(c)] for c in film.cues()],
        "questions": [
            {"asked": film.seconds(beat.countdown), "answered": film.seconds(beat.end)}
            for beat in film.beats()
            if beat.countdown is not None
        ],
    }
    template, theme = Path(__file__).with_name("lesson.html"), THEMES[options.theme]
    return page(
        template, theme, words=words, data=data, cover=cover, film=film, video=video, clock=clock
    )
