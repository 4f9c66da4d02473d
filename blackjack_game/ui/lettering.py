"""Sets text in a box: wrapped, and shrunk as far as it must be."""

import math
from functools import lru_cache
from typing import NamedTuple

import pygame

from blackjack_game.ui import scripts, typefaces
from blackjack_game.ui.theme import Style
from blackjack_game.ui.typefaces import Piece, font, pieces

LINE = 1.2
_CAP_HEIGHT = 0.7
_MEASURING_SIZE = 96
_EMOJI_HEIGHT = 1.1


class Fit(NamedTuple):
    lines: tuple[str, ...]
    size: float
    width: float
    fits: bool
    revision: int = 0
    """Tells it from the same text as set before one of its fonts was found."""

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE


def find_fonts() -> bool:
    """Call it once a frame. True when text has to be drawn again."""
    if found := typefaces.search():
        _forget_layouts()
    return found


def forget_fonts() -> None:
    """Fonts do not outlive `pygame.font.quit`."""
    typefaces.forget()
    _forget_layouts()


def _forget_layouts() -> None:
    width.cache_clear()
    fit.cache_clear()


@lru_cache(maxsize=1024)
def width(text: str, face: str) -> float:
    """In ems, measured at one size, so that text wraps alike on every display."""
    ems = 0.0
    for piece in pieces(text, face):
        measured = font(piece.face, _MEASURING_SIZE, piece.script)
        ems += measured.size(piece.text)[0] / _em(measured, piece)
    return ems


def _em(measured: pygame.font.Font, piece: Piece) -> float:
    # A font of colour emoji has one size, whatever is asked for.
    is_emoji = piece.script == scripts.EMOJI
    return measured.get_height() / _EMOJI_HEIGHT if is_emoji else _MEASURING_SIZE


@lru_cache(maxsize=512)
def fit(text: str, face: str, size: float, least: float, w: float, h: float) -> Fit:
    # A path's bytes that are not in the system's encoding come as surrogates, which SDL refuses.
    text = text.encode(errors="replace").decode()
    while True:
        lines = _wrapped(text, face, w / size)
        widest = max(width(line, face) for line in lines) * size
        # A box need not hold the empty leading above its first line and below its last.
        fits = widest <= w + 0.5 and (len(lines) * LINE - 0.15) * size <= h
        if fits or size <= least:
            return Fit(lines, size, widest, fits, 0 if text.isascii() else typefaces.revision())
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
    rows = [_line(line, style, pixels) for line in fitted.lines]
    margin = math.ceil(pixels * 0.2)
    size = max(row.get_width() for row, _ascent in rows), round(fitted.height * scale) + 2 * margin
    surface = pygame.Surface(size, pygame.SRCALPHA)
    for index, (row, ascent) in enumerate(rows):
        baseline = margin + pixels * ((index + 0.5) * LINE + _CAP_HEIGHT / 2)
        surface.blit(row, (round((size[0] - row.get_width()) * align), round(baseline - ascent)))
    return surface


def _ascent(face: pygame.font.Font, line: str) -> int:
    # An accent that rises above the font's ascent pushes its whole line down.
    if line.isascii():
        return face.get_ascent()
    return max(face.get_ascent(), *(glyph[3] if glyph else 0 for glyph in face.metrics(line)))


def _line(line: str, style: Style, pixels: float) -> tuple[pygame.Surface, float]:
    """Its picture, and how far down in that the baseline lies."""
    parts = [_drawn(piece, style, pixels) for piece in pieces(line, style.face)]
    if len(parts) == 1:
        return parts[0]
    ascent = max(its for _picture, its in parts)
    height = max(picture.get_height() + ascent - its for picture, its in parts)
    across = sum(picture.get_width() for picture, _its in parts)
    surface, x = pygame.Surface((across, math.ceil(height)), pygame.SRCALPHA), 0
    for picture, its in parts:
        x = surface.blit(picture, (x, round(ascent - its))).right
    return surface, ascent


def _drawn(piece: Piece, style: Style, pixels: float) -> tuple[pygame.Surface, float]:
    if piece.script != scripts.EMOJI:
        face = font(piece.face, round(pixels), piece.script)
        return _inked(face, piece.text, style, pixels), _ascent(face, piece.text)
    face = font(piece.face, _MEASURING_SIZE, piece.script)
    large = _inked(face, piece.text, style._replace(shadow=False), _MEASURING_SIZE)
    size = [max(1, round(side * pixels / _em(face, piece))) for side in large.get_size()]
    return pygame.transform.smoothscale(large, size), (size[1] + pixels * _CAP_HEIGHT) / 2


def _inked(face: pygame.font.Font, line: str, style: Style, pixels: float) -> pygame.Surface:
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
