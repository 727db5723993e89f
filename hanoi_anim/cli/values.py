"""Readers for the values that drawing options take."""

import math
import re

from hanoi_anim.errors import InputError

MAX_SECONDS = 2 * 3600

_SMALLEST, _LARGEST = 64, 4096
_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}


def size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*", text.lower())
    if not match:
        raise InputError(f"{text!r} is not a size. Write it as 1280x720.")
    width, height = int(match[1]), int(match[2])
    if not (min(width, height) >= _SMALLEST and max(width, height) <= _LARGEST):
        raise InputError(f"each side must be {_SMALLEST} to {_LARGEST} pixels, as in 1280x720.")
    if width % 2 or height % 2:
        raise InputError(f"both sides must be even: try {width // 2 * 2}x{height // 2 * 2}.")
    return width, height


def seconds(text: str) -> float:
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        value = math.nan
    if not 0 <= value <= MAX_SECONDS:
        raise InputError(f"{text!r} is not a number of seconds from 0 to {MAX_SECONDS} (2 hours).")
    return value


def byte_count(text: str) -> int:
    """Reads `2MB` or `500 ko`. A megabyte is a million bytes, so the file fits either way."""
    match = re.fullmatch(r"([0-9]{1,12}(?:[.,][0-9]+)?)\s*([kmg]?)[bo]?", text.strip().lower())
    count = int(float(match[1].replace(",", ".")) * _UNITS[match[2]]) if match else 0
    if count < 1000:
        raise InputError(f"{text!r} is not a file size of 1kB or more. Write it as 2MB or 500kB.")
    return count
