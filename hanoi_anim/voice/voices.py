"""Who speaks: Piper, espeak-ng, or the teacher."""

import json
import logging
import os
import re
import shutil
import subprocess
import wave
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, Protocol

from hanoi_anim.settings.values import PIPER_NAME
from hanoi_anim.stage.timeline import cues
from hanoi_anim.support.cache import digest
from hanoi_anim.support.errors import InputError
from hanoi_anim.wording.words import built_in

if TYPE_CHECKING:
    from piper import PiperVoice

PIPER_REPOSITORY = "rhasspy/piper-voices"
DEFAULT_VOICES = {"en": "en_US-ljspeech-medium", "fr": "fr_FR-siwis-medium"}
RECORDING_TYPES = (".wav", ".mp3", ".m4a", ".ogg")
INSTALL_PIPER = "add the 'voice' extra, or run: pip install piper-tts onnx huggingface_hub"

_LONGEST_PHRASE, _WORDS_A_MINUTE = 55, 165


class Take(NamedTuple):
    file: Path
    moments: list[float] | None = None
    """The second at which each of the prefixes has been said, if the voice can tell."""


class Voice(Protocol):
    def missing(self, keys: Sequence[str]) -> list[str]:
        """The beats that it cannot speak."""

    def identity(self, key: str, text: str) -> object:
        """All that the sound of this beat depends on."""

    def speak(self, key: str, text: str, prefixes: Sequence[str], scratch: Path) -> Take:
        """The take's file may be `scratch`."""


_BRISK = 1.09
"""A little over the voice's own pace. It leaves the lesson time to pause on its results."""


class Piper:
    def __init__(self, model: Path, speed: float) -> None:
        self._model, self._settings = model, model.with_name(model.name + ".json")
        for path in (model, self._settings):
            if not path.is_file():
                raise InputError(f"There is no file '{path}'. A Piper voice is two such files.")
        self._speed, self._digests = speed, (digest(model), digest(self._settings))

    def missing(self, keys: Sequence[str]) -> list[str]:
        return []

    def identity(self, key: str, text: str) -> object:
        return self._digests, self._speed * _BRISK, text

    def speak(self, key: str, text: str, prefixes: Sequence[str], scratch: Path) -> Take:
        from piper import SynthesisConfig

        voice, rate = self._voice, self._voice.config.sample_rate
        pace = SynthesisConfig(length_scale=voice.config.length_scale / self._speed / _BRISK)
        starts: list[float] = []
        with wave.open(str(scratch), "wb") as file:
            file.setparams((1, 2, rate, 0, "NONE", ""))
            for phrase in _phrases(text):
                pause = (0.05 if phrase[-1] == "," else 0.2) / self._speed
                for chunk in voice.synthesize(phrase, pace, include_alignments=True):
                    sample = file.tell()
                    for aligned in chunk.phoneme_alignments or ():
                        starts += [sample / rate] * aligned.phoneme.isalpha()
                        sample += aligned.num_samples
                    file.writeframes(chunk.audio_int16_bytes + bytes(2 * int(rate * pause)))
        # Words cannot be counted, since the phonemizer joins some. Sounds can.
        counts = (sum(map(str.isalpha, chain(*voice.phonemize(prefix)))) for prefix in prefixes)
        return Take(scratch, [starts[min(n, len(starts) - 1)] for n in counts] if starts else None)

    @cached_property
    def _voice(self) -> "PiperVoice":
        # ONNX Runtime would otherwise report its use, and leave a file for that in TMPDIR.
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
        import onnx
        import onnxruntime
        from piper import PiperConfig, PiperVoice
        from piper.patch_voice_with_alignment import add_alignment_output

        # Not PiperVoice.load, which keeps a pool of memory that only grows.
        options = onnxruntime.SessionOptions()
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False
        try:
            config = PiperConfig.from_dict(json.loads(self._settings.read_bytes()))
            model = onnx.load(self._model)
            # A voice that cannot give its phonemes' times, or already does, is used as it is.
            with suppress(ValueError):
                add_alignment_output(model)
            session = onnxruntime.InferenceSession(
                model.SerializeToString(), options, providers=["CPUExecutionProvider"]
            )
            return PiperVoice(session=session, config=config)
        # ONNX Runtime's errors share no narrower base class.
        except Exception as error:
            raise InputError(f"'{self._model}' is damaged, or is not a Piper voice.") from error


def _phrases(text: str) -> Iterator[str]:
    """Piper's memory grows with the length of what it says at once, so it is given little."""
    for sentence in filter(None, re.split(r"(?<=[.?!:;]) ", text)):
        long = len(sentence) > _LONGEST_PHRASE
        for clause in re.split(r"(?<=,) (?=.{15})", sentence) if long else [sentence]:
            yield from (cue.text for cue in cues(clause, 0, 0))


class Espeak:
    def __init__(self, locale: str, speed: float) -> None:
        program = shutil.which("espeak-ng")
        if program is None:
            raise InputError("espeak-ng is not installed. On Debian: sudo apt install espeak-ng")
        language = locale.partition("_")[0]
        voice = "en-us" if language == "en" else language
        self._command = [program, "-v", voice, "-s", str(round(_WORDS_A_MINUTE * speed))]
        self._digest = digest(Path(program))

    def missing(self, keys: Sequence[str]) -> list[str]:
        return []

    def identity(self, key: str, text: str) -> object:
        return self._digest, self._command, text

    def speak(self, key: str, text: str, prefixes: Sequence[str], scratch: Path) -> Take:
        # Through standard input, so that no sentence can pass for an option.
        command = [*self._command, "-b", "1", "-w", str(scratch), "--stdin"]
        done = subprocess.run(command, input=text.encode(), capture_output=True)
        if done.returncode:
            raise InputError(f"espeak-ng failed: {done.stderr.decode(errors='replace').strip()}")
        return Take(scratch)


class Recordings:
    """A folder with a file for each beat, named by its key."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._files: dict[str, list[Path]] = {}
        for path in sorted(folder.iterdir()):
            if path.suffix.lower() in RECORDING_TYPES and path.is_file():
                self._files.setdefault(path.stem.strip().lower(), []).append(path)
        self.keys = self._files.keys()

    def missing(self, keys: Sequence[str]) -> list[str]:
        missing = [key for key in keys if key.lower() not in self._files]
        if missing and missing == keys and self._files.keys().isdisjoint(built_in("en")):
            raise InputError(
                f"'{self._folder}' has no recording ({', '.join(RECORDING_TYPES)}) of any beat, "
                f"such as {missing[0]}. 'lesson --list-beats' gives the keys and the sentences."
            )
        for key in keys:
            if len(files := self._files.get(key.lower(), [])) > 1:
                raise InputError(f"'{files[0]}' and '{files[1]}' are the same beat. Keep one.")
        return missing

    def identity(self, key: str, text: str) -> object:
        return digest(self._files[key.lower()][0])

    def speak(self, key: str, text: str, prefixes: Sequence[str], scratch: Path) -> Take:
        return Take(self._files[key.lower()][0])


def find_voice(name: str | Path, locale: str, speed: float) -> Voice | None:
    """The voice that --voice names. `auto` is the language's Piper voice."""
    if name == "none":
        return None
    if name in ("espeak", "espeak-ng"):
        return Espeak(locale, speed)
    if name == "auto":
        language = locale.partition("_")[0]
        if language not in DEFAULT_VOICES:
            raise InputError(f"No Piper voice is set for '{language}'. Name one with --voice.")
        name = DEFAULT_VOICES[language]
    elif name and Path(name).is_dir():
        return Recordings(Path(name))
    named = PIPER_NAME.fullmatch(str(name))
    if not (named or Path(name).suffix.lower() == ".onnx"):
        raise InputError(
            f"There is no voice '{name}'. Use auto, none, espeak, a Piper voice such as "
            f"{DEFAULT_VOICES['en']}, an .onnx file, or a folder of recordings."
        )
    if not all(map(find_spec, ("piper", "onnx"))):
        raise InputError(f"Piper is not installed: {INSTALL_PIPER}.")
    return Piper(_download(*named.groups()) if named else Path(name), speed)


def _download(language: str, region: str, speaker: str, quality: str) -> Path:
    from huggingface_hub import constants, hf_hub_download

    language, quality = language.lower(), quality.lower()
    locale = f"{language}_{region.upper()}"
    name = f"{locale}-{speaker}-{quality}"
    logging.getLogger("huggingface_hub").setLevel(logging.CRITICAL)

    remote = f"{language}/{locale}/{speaker}/{quality}/{name}.onnx"
    # In any revision: the hub's own lookup forgets a file once `main` has moved on.
    kept = Path(constants.HF_HUB_CACHE, f"models--{PIPER_REPOSITORY.replace('/', '--')}")
    for model in sorted(kept.glob(f"snapshots/*/{remote}")):
        if model.is_file() and model.with_suffix(".onnx.json").is_file():
            return model
    try:
        hf_hub_download(PIPER_REPOSITORY, f"{remote}.json")
        return Path(hf_hub_download(PIPER_REPOSITORY, remote))
    # The hub passes on its HTTP client's errors, which vary with its version.
    except Exception as error:
        raise InputError(
            f"Could not download the voice {name} from {PIPER_REPOSITORY} on Hugging Face "
            f"({type(error).__name__}). Check its name and the network."
        ) from error
