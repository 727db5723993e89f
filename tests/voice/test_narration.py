import av
import numpy as np
import onnxruntime
import pyloudnorm
import pytest
import srt

from hanoi_anim import InputError, render_lesson
from hanoi_anim.voice import sound
from hanoi_anim.voice.spoken import spoken
from hanoi_anim.voice.voices import find_voice
from hanoi_anim.wording.words import Wording
from tests.media import KINDS, measured, record, video_frames

RATE = 48_000
TINY = ("--size", "160x90", "--captions", "soft")


def heard(path, codec="aac"):
    """The track, which must be as loud as promised."""
    with av.open(str(path)) as file:
        stream = file.streams.audio[0]
        assert (stream.codec_context.name, stream.rate) == (codec, RATE)
        frames = list(file.decode(stream))
    assert frames[0].time == pytest.approx(0, abs=0.01)
    samples = np.concatenate([frame.to_ndarray()[0] for frame in frames])
    assert pyloudnorm.Meter(RATE).integrated_loudness(samples) == pytest.approx(-16, abs=2)
    assert np.abs(samples).max() < 1
    return samples


def onsets(samples, quiet=0.42):
    loud = np.flatnonzero(np.abs(samples) > 0.01)
    return loud[np.diff(loud, prepend=-RATE) > quiet * RATE] / RATE


def beat_starts(cues, texts):
    """The start of each sentence's first cue. The cues must hold the sentences, and no more."""
    cues, starts = list(cues), []
    for text in texts:
        starts.append(cues[0].start.total_seconds())
        said = []
        while said != text.split():
            said += cues.pop(0).content.split()
    assert cues == []
    return starts


def test_recordings_start_on_their_beats_to_the_last_chapter(run, tmp_path):
    chapters = ("--chapters", "legend-question,recap")
    listed = run("lesson", *chapters, "--list-beats").stdout
    keys, texts = zip(*(line.split("\t") for line in listed.splitlines()), strict=True)
    assert "{@" not in listed
    (tmp_path / "voice").mkdir()
    for index, key in enumerate(keys):
        kind = KINDS[index % len(KINDS)]
        seconds, level = 12 if index == 1 else 1, 0.9 / (1 + 3 * index)
        record(tmp_path / "voice" / f"{key}.{kind[0]}", seconds, level, kind)
    run("lesson", *chapters, "--voice", "voice", *TINY)

    cues = list(srt.parse((tmp_path / "media/lesson.srt").read_text()))
    starts = beat_starts(cues, texts)
    samples = heard(tmp_path / "media/lesson.mp4")
    assert onsets(samples) == pytest.approx(starts, abs=1 / 30)
    assert len(starts) == len(keys)
    assert starts[2] - starts[1] >= 12
    assert len(samples) / RATE == pytest.approx(cues[-1].end.total_seconds(), abs=1 / 30)


def test_beats_with_no_recording_are_listed_and_captioned(run, refused, tmp_path):
    first, *others = [beat.key for beat in measured("recap").timeline.beats]
    assert "no recording" in refused("render", "recap", "--voice", tmp_path)
    record(tmp_path / f"{first}.wav", 6)
    done = run(
        "render", "recap", "--voice", tmp_path, "--size", "320x180", "--fps", 1, "-o", "a.mp4"
    )
    assert done.stderr.splitlines()[0].endswith(f"captions: {', '.join(others)}.")
    captioned = [np.ptp(frame[160:, :, 1]) > 60 for frame in video_frames(tmp_path / "a.mp4")]
    assert (any(captioned[:6]), all(captioned[8:])) == (False, True)
    assert done.stdout.split() == ["a.mp4", "a.srt", "a.vtt"]


def test_a_solutions_only_recording_covers_all_its_moves(run, tmp_path):
    record(tmp_path / "solution.caption.wav", 15)
    done = run("render", "solution", "--voice", tmp_path, *TINY, "--fps", 5, "-o", "a.mp4")
    cues = list(srt.parse((tmp_path / "a.srt").read_text()))
    assert "No recording" not in done.stderr
    assert beat_starts(cues, [measured("solution").timeline.beats[0].text]) == [0]
    assert cues[-1].end.total_seconds() < 18


@pytest.mark.slow
def test_piper_times_a_mark_on_its_word(tmp_path):
    voice = find_voice("auto", "en", 1)
    text = "On the first peg there is one disk. Then, suddenly, another."
    take = voice.speak("key", text, [text[: text.index("Then")]], tmp_path / "a.wav")
    samples, cut = sound.decode(take.file)
    # Sentences are parted by a silence, so the word's start can be found in the sound alone.
    assert np.abs(onsets(samples, quiet=0.15)[1:] + cut - take.moments[0]).min() < 0.15


@pytest.mark.slow
def test_the_spoken_lesson_lasts_eight_to_eleven_minutes(tmp_path):
    # Piper draws the length of each sound at random, which moves the total by a second or so.
    onnxruntime.set_seed(0)
    film = render_lesson(tmp_path / "a.mp4", voice="en_US-ljspeech-medium", size="128x72")
    assert 8 * 60 <= film.seconds <= 11 * 60


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind[0])
@pytest.mark.parametrize("damage", ["empty", "noise", "silent", "half"])
def test_a_damaged_recording_is_refused(tmp_path, kind, damage):
    path = tmp_path / f"take.{kind[0]}"
    record(path, 6, 0 if damage == "silent" else 0.1, kind)
    data = path.read_bytes()
    changed = {"empty": b"", "noise": b"not sound" * 99, "half": data[: len(data) // 2]}
    path.write_bytes(changed.get(damage, data))
    with pytest.raises(InputError):
        sound.decode(path)


@pytest.mark.parametrize(("kind", "codec"), [("mp4", "aac"), ("webm", "opus")])
def test_french_with_espeak(run, tmp_path, kind, codec):
    run(
        "render", "table", "--lang", "fr", "--voice", "espeak", *TINY, "--fps", 5, "-o", f"a.{kind}"
    )
    found = onsets(heard(tmp_path / f"a.{kind}", codec))
    texts = [beat.text for beat in measured("table", lang="fr").timeline.beats]
    for start in beat_starts(srt.parse((tmp_path / "a.srt").read_text()), texts):
        assert np.abs(found - start).min() < 1 / 30


def test_english_with_piper_is_spoken_once(run, tmp_path):
    arguments = ("render", "solution", "-n", 1, "--voice", "en_US-ljspeech-medium", *TINY)
    assert "Speaking" in run(*arguments).stderr
    assert onsets(heard(tmp_path / "media/solution-1.mp4"))[0] < 1 / 30
    assert "Speaking" not in run(*arguments, "--theme", "light").stderr


def test_a_duration_too_short_for_the_speech_is_refused(run):
    done = run("render", "solution", "--duration", 2, "--voice", "espeak", status=2)
    assert "too short for its sentence" in done.stderr.splitlines()[-1]
    assert "Drawing" not in done.stderr


def test_only_auto_falls_back_to_captions(run, refused, tmp_path):
    offline = {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": str(tmp_path / "hub")}
    arguments = ("lesson", "--chapters", "solution", "-n", 1, *TINY)
    assert "Could not download" in refused(*arguments, "--voice", "fr_FR-siwis-medium", env=offline)
    assert "espeak-ng" in refused(*arguments, "--voice", "espeak", env={"PATH": ""})
    assert "no voice 'siri'" in refused(*arguments, "--voice", "siri")
    for name in ("bad.onnx", "bad.onnx.json"):
        (tmp_path / name).write_text("{}")
    assert "damaged" in refused(*arguments, "--voice", "bad.onnx")
    first_line = run(*arguments, env=offline).stderr.splitlines()[0]
    assert "No narration" in first_line
    assert "--voice espeak" in first_line
    with av.open(str(tmp_path / "media/lesson.mp4")) as file:
        assert not file.streams.audio


@pytest.mark.parametrize(
    ("lang", "written", "said"),
    [
        ("en", "A tower goes from A to C.", "A tower goes from eigh to see."),
        ("en", "2^n - 1", "2 to the power N minus 1"),
        ("en", "M(n) = 2M(n−1) + 1", "M of N equals 2 times M of N minus 1 plus 1"),
        ("en", "hanoi3 takes 1,023 moves", "Hanoy 3 takes 1023 moves"),
        ("en", "n < 1, n > 1", "N is less than 1, N is greater than 1"),
        ("en", "n != 2**3 <= 9", "N is not equal to 2 to the power 3 is at most 9"),
        ("en", "in 1883.", "in eighteen eighty-three."),
        ("en", "2,000,000,000,000", "two trillion"),
        ("fr", "C’est A → B, n’est-ce pas", "C’est a vers bé, n’est-ce pas"),
        ("fr", "2ⁿ − 1, soit 1\u202f023", "2 puissance enne moins 1, soit 1023"),
    ],
)
def test_spoken_forms(lang, written, said):
    assert spoken(written, Wording(lang)) == said


def test_a_voice_is_found_offline_after_the_hub_has_moved_on(tmp_path, monkeypatch):
    from huggingface_hub import constants

    from hanoi_anim.voice import voices

    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    kept = tmp_path / "models--rhasspy--piper-voices"
    model = kept / "snapshots/earlier/en/en_US/amy/low/en_US-amy-low.onnx"
    for path in (model, model.with_suffix(".onnx.json"), kept / "refs/main"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("later")
    assert voices._download("en", "us", "amy", "low") == model
