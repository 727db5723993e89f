"""The page's markup and data. It needs only the video beside it."""

import os
from pathlib import Path
from urllib.parse import quote

from hanoi_anim.export.film import Cover, Film
from hanoi_anim.export.subtitles import clock, cue_markup
from hanoi_anim.settings.catalogue import ANSWERED_LATER
from hanoi_anim.settings.options import Options
from hanoi_anim.support.pages import page
from hanoi_anim.wording.words import Wording


def lesson_page(film: Film, video: str, options: Options, words: Wording, cover: Cover) -> str:
    # A question is in the picture already, just where its subtitle would go.
    asked = {cue for beat in film.beats() if beat.countdown is not None for cue in beat.cues}
    cues = (cue for cue in film.cues() if cue not in asked)
    # Cues are data because browsers refuse to load a subtitle file from disk.
    data = {
        "label": words("page.subtitles"),
        "cues": [[film.seconds(c.start), film.seconds(c.end), cue_markup(c)] for c in cues],
        "questions": [
            {
                "text": beat.text,
                "button": words("page.later" if beat.key in ANSWERED_LATER else "page.resume"),
                "asked": film.seconds(beat.countdown),
                "answered": film.seconds(beat.end),
            }
            for beat in film.beats()
            if beat.countdown is not None
        ],
    }
    return page(
        Path(__file__).with_name("lesson.html"),
        options.colors,
        words=words,
        data=data,
        cover=cover,
        film=film,
        video=video,
        address=quote(os.fsencode(video)),
        is_burned=bool(options.captions),
        clock=clock,
    )
