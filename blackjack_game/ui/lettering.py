"""Sets text in a box: wrapped, and shrunk as far as it must be."""

import math
from functools import lru_cache
from typing import NamedTuple

import fontpkg_bungee
import fontpkg_fira_sans
import pygame

from blackjack_game.assets import for_sdl
from blackjack_game.ui.theme import Style

_FILES = {
    "display": fontpkg_bungee.ROOT / "files" / "Bungee-Regular.ttf",
    "text": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Medium.ttf",
    "bold": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Bold.ttf",
}
LINE = 1.2
_CAP_HEIGHT = 0.7
_MEASURING_SIZE = 96


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: float
    width: float
    fits: bool

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE


@lru_cache(maxsize=40)
def font(face: str, pixels: int) -> pygame.font.Font:
    return pygame.font.Font(for_sdl(_FILES[face]), max(pixels, 4))


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.font.quit`."""
    font.cache_clear()


@lru_cache(maxsize=2048)
def width(text: str, face: str) -> float:
    """In ems, measured at one size, so that text wraps alike on every display."""
    return font(face, _MEASURING_SIZE).size(text)[0] / _MEASURING_SIZE


def face_for(text: str, face: str) -> str:
    # Bungee has Latin letters only, and tables and players may have other names.
    foreign = face == "display" and any("\u0250" <= letter < "\u2000" for letter in text)
    return "bold" if foreign else face


@lru_cache(maxsize=1024)
def fit(text: str, face: str, size: float, least: float, w: float, h: float) -> Fit:
    # A path's bytes that are not in the system's encoding come as surrogates, which SDL refuses.
    text = text.encode(errors="replace").decode()
    while True:
        lines = _wrapped(text, face, w / size)
        widest = max(width(line, face) for line in lines) * size
        # A box need not hold the empty leading above its first line and below its last.
        fits = widest <= w + 0.5 and (len(lines) * LINE - 0.15) * size <= h
        if fits or size <= least:
            return Fit(lines, size, widest, fits)
        size = max(least, size - 2)


def _wrapped(text: str, face: str, ems: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        if width(paragraph, face) <= ems:
            lines.append(paragraph)
            continue
        line, *words = paragraph.split(" ")
        for word in words:
            if width(f"{line} {word}", face) <= ems:
                line += f" {word}"
            else:
                lines.append(line)
                line = word
        lines.append(line)
    return tuple(lines)


def render(fitted: Fit, style: Style, scale: float, align: float) -> pygame.Surface:
    """The lines, with their capitals centred vertically on the surface."""
    pixels = fitted.size * scale
    face = font(style.face, round(pixels))
    rows = [_line(face, line, style, pixels) for line in fitted.lines]
    margin = math.ceil(pixels * 0.2)
    size = max(row.get_width() for row in rows), round(fitted.height * scale) + 2 * margin
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for index, (row, line) in enumerate(zip(rows, fitted.lines, strict=True)):
        baseline = margin + pixels * ((index + 0.5) * LINE + _CAP_HEIGHT / 2)
        top = baseline - _ascent(face, line)
        surface.blit(row, (round((size[0] - row.get_width()) * align), round(top)))
    return surface


def _ascent(face: pygame.font.Font, line: str) -> int:
    # An accent that rises above the font's ascent pushes its whole line down.
    if line.isascii():
        return face.get_ascent()
    return max(face.get_ascent(), *(glyph[3] if glyph else 0 for glyph in face.metrics(line)))


def _line(face: pygame.font.Font, line: str, style: Style, pixels: float) -> pygame.Surface:
    if not face.size(line)[0]:
        return pygame.Surface((1, 1), pygame.SRCALPHA)
    ink = face.render(line, True, style.colour)
    if not style.shadow:
        return ink
    drop = max(1, round(pixels * 0.06))
    surface = pygame.Surface((ink.get_width(), ink.get_height() + drop), pygame.SRCALPHA)
    surface.blit(face.render(line, True, "#04060f"), (0, drop))
    surface.blit(ink, (0, 0))
    return surface


def print_on_arc(
    surface: pygame.Surface, text: str, style: Style, lowest: tuple[float, float], radius: float
) -> None:
    """Prints along a U-shaped arc whose lowest point is `lowest`. Everything is in pixels."""
    face = font(style.face, round(style.size))
    total = face.size(text)[0]
    for index, letter in enumerate(text):
        if letter.isspace():
            continue
        glyph = face.render(letter, True, style.colour)
        along = face.size(text[: index + 1])[0] - glyph.get_width() / 2 - total / 2
        angle = along / radius
        turned = pygame.transform.rotozoom(glyph, math.degrees(angle), 1)
        x = lowest[0] + radius * math.sin(angle)
        y = lowest[1] - radius * (1 - math.cos(angle))
        surface.blit(turned, turned.get_rect(center=(round(x), round(y))))
