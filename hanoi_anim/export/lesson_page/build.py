"""The page's markup and data. It needs only the video beside it."""

from html import escape
from pathlib import Path
from urllib.parse import quote

from hanoi_anim.export.film import Chapter, Film
from hanoi_anim.export.html import page
from hanoi_anim.export.subtitles import clock, cue_markup
from hanoi_anim.options import Options
from hanoi_anim.theme import THEMES

_FOLDER = Path(__file__).parent


def lesson_page(film: Film, video_name: str, options: Options) -> str:
    words = options.wording()

    def text(key: str, **values: str) -> str:
        return escape(words(key, **values))

    def seek(frame: int, content: str, kind: str) -> str:
        return f'<button class="{kind}" data-time="{film.seconds(frame)}">{content}</button>'

    def chapter_button(chapter: Chapter) -> str:
        time = f"<time>{clock(film.seconds(chapter.start))}</time> "
        return seek(chapter.start, time + escape(chapter.title), "chapter")

    def transcript(chapter: Chapter) -> str:
        lines = (
            seek(beat.start, escape(beat.text), "beat" if beat.countdown is None else "beat asked")
            for beat in chapter.beats
        )
        return f"<h3>{escape(chapter.title)}</h3>{''.join(lines)}"

    body = f"""
<h1>{text("common.title")}</h1>
<main>
  <section id="player">
    <video controls playsinline preload="metadata" src="{quote(video_name)}"></video>
    <p id="missing" role="alert" hidden>{text("page.missing", file=video_name)}</p>
    <div id="settings">
      <label><input type="checkbox" id="stop"> {text("page.stop")}</label>
      <label><input type="checkbox" id="subtitles"> {text("page.subtitles")}</label>
      <button id="resume" hidden>{text("page.resume")}</button>
    </div>
    <nav aria-label="{text("page.chapters")}">{"".join(map(chapter_button, film.chapters()))}</nav>
  </section>
  <section id="transcript">
    <h2>{text("page.transcript")}</h2>
    <div id="lines">{"".join(map(transcript, film.chapters()))}</div>
  </section>
</main>"""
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
    return page(
        title=words("common.title"),
        lang=words.locale,
        theme=THEMES[options.theme],
        body=body,
        styles=[_FOLDER / "page.css"],
        scripts=[_FOLDER / "page.js"],
        data=data,
    )
