"""Contrast as WCAG 2 measures it, and the colours of the high-contrast theme."""

from functools import lru_cache

from blackjack_game.ui import theme

BLACK, WHITE = "#000000", "#ffffff"
DISABLED = theme.Tone(BLACK, BLACK, "#b0b0b0", "#b0b0b0")
_MIDDLE = 0.18
"""The luminance that contrasts equally with black and with white."""
_DARK, _LIGHT = 0.035, 0.6
_NEUTRAL = {theme.NAVY, theme.PANEL, theme.PLAIN.light, theme.PLAIN.dark, theme.OFF.dark}
_PALE = {theme.IVORY, theme.MIST}

Rgb = tuple[int, ...]


def rgb(colour: str) -> Rgb:
    return tuple(bytes.fromhex(colour[1:7]))


def luminance(colour: Rgb) -> float:
    red, green, blue = (
        level / 3294.6 if level <= 10 else ((level / 255 + 0.055) / 1.055) ** 2.4
        for level in colour[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@lru_cache(maxsize=256)
def fill(colour: str) -> str:
    """Very dark or very light, whichever it was nearer. It keeps its hue and its opacity."""
    if colour[:7] in _NEUTRAL:
        return BLACK
    dark = luminance(rgb(colour)) < _MIDDLE
    return (_darkened(colour) if dark else line(colour)) + colour[7:]


@lru_cache(maxsize=256)
def ink(colour: str) -> str:
    if colour in (theme.OFF.ink, theme.OFF.edge, DISABLED.ink):
        return DISABLED.ink
    return BLACK if luminance(rgb(colour)) < 0.1 else line(colour)


@lru_cache(maxsize=256)
def line(colour: str) -> str:
    """Every outline shows against black."""
    if colour in _PALE:
        return WHITE
    shades = (tuple(n + (255 - n) * step // 20 for n in rgb(colour)) for step in range(21))
    return "#" + bytes(next(shade for shade in shades if luminance(shade) >= _LIGHT)).hex()


def tone(usual: theme.Tone) -> theme.Tone:
    if usual == theme.OFF:
        return DISABLED
    face = fill(usual.light)
    return theme.Tone(face, face, line(usual.edge), ink(usual.ink))


def _darkened(colour: str) -> str:
    shades = (tuple(n * step // 20 for n in rgb(colour)) for step in range(20, -1, -1))
    return "#" + bytes(next(shade for shade in shades if luminance(shade) <= _DARK)).hex()
