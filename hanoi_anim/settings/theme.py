"""The colours of every picture, page and sheet."""

from dataclasses import dataclass, replace
from functools import cache

# Okabe–Ito first, its two dark colours lightened so that a dark number reads on them.
DISK_COLORS = (
    "#F0E442",
    "#E69F00",
    "#56B4E9",
    "#CC79A7",
    "#2DB98F",
    "#EE7F3C",
    "#7C9CF0",
    "#B5D56A",
    "#F4A6A0",
    "#8FDCD8",
    "#B79CE0",
    "#C2B59B",
)
DISK_INK = "#1E222D"


def disk_color(disk: int) -> str:
    return DISK_COLORS[(disk - 1) % len(DISK_COLORS)]


@dataclass(frozen=True)
class Theme:
    """`background`, `panel` and `highlight` are surfaces; every other colour reads on all three."""

    name: str
    background: str
    panel: str
    highlight: str
    ink: str
    muted: str
    accent: str
    warm: str
    good: str
    bad: str
    wood: str
    source: str
    spare: str
    target: str

    @property
    def card(self) -> str:
        """For a panel with an edge. In a light theme, colours look muddy on anything but white."""
        return "#FFFFFF" if _is_light(self.panel) else self.panel

    def disk_ink(self, disk: int) -> str:
        """For text about a disk: its colour, as far as that can be read."""
        return readable(disk_color(disk), self.background)


LIGHT = Theme(
    name="light",
    background="#FAF7F0",
    panel="#EDE9DE",
    highlight="#FFE8A6",
    ink="#1E222D",
    muted="#575D6D",
    accent="#0A5DA3",
    warm="#8F5200",
    good="#00704F",
    bad="#B3261E",
    wood="#8A7560",
    source="#6B35C9",
    spare="#55627A",
    target="#00704F",
)
DARK = Theme(
    name="dark",
    background="#12141C",
    panel="#1F2330",
    highlight="#3D3A21",
    ink="#F2EFE6",
    muted="#A9AFBE",
    accent="#79C1F2",
    warm="#F3C14F",
    good="#5BD6A8",
    bad="#FF8F85",
    wood="#7F879B",
    source="#C5AFFF",
    spare="#A3B1C9",
    target="#5FE3AE",
)
THEMES = {theme.name: theme for theme in (DARK, LIGHT)}

_SURFACES = ("name", "background", "panel", "highlight")


@cache
def theme_on(background: str) -> Theme:
    """The theme that reads best on a colour, with each ink deepened until it has its contrast."""
    theme = LIGHT if _is_light(background) else DARK
    inks = {
        name: readable(color, background, 3 if name == "wood" else 4.5)
        for name, color in vars(theme).items()
        if name not in _SURFACES
    }
    return replace(theme, background=background, **inks)


@cache
def readable(color: str, background: str, least: float = 4.5) -> str:
    """The colour, made darker or lighter until it has this contrast."""
    extreme = 0 if _is_light(background) else 255
    shades = (
        "#" + bytes(round(c + (extreme - c) * step / 50) for c in _channels(color)).hex()
        for step in range(51)
    )
    return next(shade for shade in shades if contrast(shade, background) >= least)


def contrast(first: str, second: str) -> float:
    """As the Web Content Accessibility Guidelines define it: from 1 to 21."""
    dark, light = sorted(map(_luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def _is_light(color: str) -> bool:
    return bool(contrast(color, "#000000") > 21**0.5)


def _luminance(color: str) -> float:
    shares = (channel / 255 for channel in _channels(color))
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _channels(color: str) -> bytes:
    return bytes.fromhex(color.removeprefix("#"))
