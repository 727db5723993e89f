"""The lesson page and the decks. Pages open from disk in a real Chromium."""

import io
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import av
import pytest
from PIL import Image, ImageSequence
from playwright.sync_api import expect
from pptx import Presentation

from tests.media import SMALL

NASTY = '</script><b>#read("x") $ & -->'
TWO_CHAPTERS = ("--chapters", "rules,table", "--script", "mine.toml", *SMALL)
SLIDES = 10


@pytest.fixture(autouse=True)
def script(tmp_path):
    (tmp_path / "mine.toml").write_text(f"[rules]\ntitle = '{NASTY}'\ngoal = '{NASTY}'")


@pytest.fixture
def page(browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    local = ("file:", "data:")
    page.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


def test_the_lesson_page(run, tmp_path, page):
    arguments = ("--page", "--voice", "none", "--captions", "none", "-o", "l'élève #1.mp4")
    run("lesson", *TWO_CHAPTERS, *arguments)
    page.goto((tmp_path / "l'élève #1.html").as_uri())
    page.wait_for_function("video.readyState > 0")
    assert page.locator(".beat").first.text_content() == NASTY
    assert page.evaluate("track.cues[0].getCueAsHTML().textContent") == NASTY
    assert page.evaluate("track.mode") == "showing"
    page.get_by_label("Subtitles").uncheck()
    assert page.evaluate("track.mode") == "hidden"

    chapter = page.locator(".chapter").nth(1)
    chapter.click()
    expect(chapter).to_have_attribute("aria-current", "true")
    assert page.evaluate("video.currentTime") >= float(chapter.get_attribute("data-time")) > 30

    page.get_by_label("Stop at each question").check()
    page.get_by_role("button", name="How many moves for 5 disks?").click()
    answer = page.get_by_role("button", name="Show the answer")
    expect(answer).to_be_visible(timeout=30_000)
    assert page.evaluate("video.paused")
    answer.click()
    expect(page.locator(".beat[aria-current]")).to_contain_text("31 moves")

    (tmp_path / "l'élève #1.mp4").unlink()
    page.goto("about:blank")
    page.goto((tmp_path / "l'élève #1.html").as_uri())
    expect(page.get_by_role("alert")).to_contain_text("same folder")


def test_the_html_deck(run, tmp_path, page):
    run("slides", *TWO_CHAPTERS, "-o", "deck.html")
    page.goto((tmp_path / "deck.html").as_uri())
    page.wait_for_function("video.currentTime > 0")
    expect(page.locator("h1")).to_have_text(f"{NASTY} (1/4)")
    for key, slide in (("ArrowLeft", 1), ("ArrowRight", 2), ("Space", 3), ("ArrowLeft", 2)):
        page.keyboard.press(key)
        expect(page.locator("output")).to_have_text(f"{slide} / {SLIDES}")
    page.keyboard.press("n")
    expect(page.locator("aside p").last).to_contain_text("go first?")
    for x, slide in ((900, 3), (900, 4), (20, 3)):
        page.mouse.click(x, 200)
        expect(page.locator("output")).to_have_text(f"{slide} / {SLIDES}")


@pytest.mark.parametrize("media", ["mp4", "gif"])
def test_powerpoint(run, tmp_path, media):
    run("slides", *TWO_CHAPTERS, "--media", media)
    deck = Presentation(tmp_path / "media/lesson.pptx")
    slides = list(deck.slides)
    notes = [slide.notes_slide.notes_text_frame.text.splitlines() for slide in slides]
    assert (len(slides), round(9 * deck.slide_width / deck.slide_height)) == (SLIDES, 16)
    assert (slides[0].shapes.title.text, notes[0][0]) == (f"{NASTY} (1/4)", NASTY)
    assert deck.element.xpath("p:notesMasterIdLst/p:notesMasterId/@r:id")
    assert deck.element.sldSz.get("type") is None
    assert deck.slide_master.placeholders[0].width > 0.85 * deck.slide_width
    assert notes[4][-1] == "How many moves for 5 disks?"
    assert "31 moves" in notes[5][0]
    for slide, said in zip(slides, notes, strict=True):
        _, clip = slide.shapes
        assert said[0] in clip.element.xpath(".//p:cNvPr/@descr")[0]
        if media == "gif":
            gif = Image.open(io.BytesIO(clip.image.blob))
            assert gif.n_frames > 10
            assert "loop" not in gif.info
        else:
            assert slide.element.xpath(".//p:cmd//p:spTgt/@spid") == [str(clip.shape_id)]
            assert Image.open(io.BytesIO(clip.poster_frame.blob)).size == (320, 180)
            video = slide.part.related_part(clip.element.xpath(".//a:videoFile/@r:link")[0])
            with av.open(io.BytesIO(video.blob)) as container:
                count = container.streams.video[0].frames
                assert sum(1 for _ in container.decode(video=0)) == count > 10


def test_a_long_solution_is_brief_in_a_deck_of_gifs(run, tmp_path):
    run("slides", "--chapters", "solution", "-n", 7, "--media", "gif", *SMALL)
    slides = Presentation(tmp_path / "media/lesson.pptx").slides
    gifs = [Image.open(io.BytesIO(slide.shapes[1].image.blob)) for slide in slides]
    delays = [frame.info["duration"] for gif in gifs for frame in ImageSequence.Iterator(gif)]
    assert 25_000 < sum(delays) <= 38_000


def test_the_pdf_has_a_page_for_each_stop(run, tmp_path):
    run("slides", *TWO_CHAPTERS, "-o", "deck.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "deck.pdf", "-"], text=True)
    images = subprocess.check_output(["pdfimages", "-list", tmp_path / "deck.pdf"], text=True)
    assert text.count("\f") == images.count(" 320 ") == SLIDES
    assert NASTY in text


@pytest.mark.parametrize("size", [(360, 640), (740, 360)], ids=str)
def test_a_question_is_in_view_on_a_phone_and_its_answer_is_not(run, tmp_path, browser, size):
    run("lesson", "--chapters", "legend-question,table", "--voice", "none", "--page", *SMALL)
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    page.goto((tmp_path / "media/lesson.html").as_uri())
    expect(page.get_by_label("Subtitles")).to_have_count(0)
    page.get_by_label("Stop at each question").tap()
    page.locator(".asked").first.tap()
    expect(page.locator("#resume")).to_contain_text("comes later", timeout=30_000)
    for part in ("video", "#question p", "#resume"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.text_content("#question p") == page.locator(".beat:visible").last.text_content()
    page.tap("#resume")
    expect(page.locator(".beat:visible").last).to_have_text("How many moves for 5 disks?")
    page.close()


def test_chapters_on_a_host_without_range_requests(run, tmp_path, browser):
    said = run("lesson", *TWO_CHAPTERS, "--page", "--voice", "none", "--captions", "soft").stderr
    assert "it needs 3 chapters" in said
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "media")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        page = browser.new_page()
        page.goto(f"http://127.0.0.1:{host.server_port}/lesson.html")
        (chapter := page.locator(".chapter").nth(1)).click()
        expect(chapter).to_have_attribute("aria-current", "true")
        page.evaluate("track.mode = 'disabled'")
        expect(page.get_by_label("Subtitles")).not_to_be_checked()
        page.close()
        host.shutdown()
    with av.open(tmp_path / "media/lesson.mp4") as video:
        samples = [bytes(packet) for packet in video.demux(subtitles=0) if packet.size]
    assert len(samples) == (tmp_path / "media/lesson.vtt").read_text().count(" --> ")


def test_the_decks_keys_and_full_screen(run, tmp_path, page):
    run("slides", "--chapters", "rules", *SMALL, "-o", "deck.html")
    page.goto((tmp_path / "deck.html").as_uri())
    page.evaluate("video.pause(); video.currentTime = 5")
    page.keyboard.press("R")
    page.wait_for_function("video.currentTime < 4 && !video.paused")
    page.focus("#notes")
    page.keyboard.press("Space")
    expect(page.locator("aside")).to_be_visible()
    expect(page.locator("output")).to_have_text("1 / 4")
    page.keyboard.press("F")
    page.wait_for_function("document.fullscreenElement && !find('nav').offsetHeight")
