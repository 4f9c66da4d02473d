"""Chooses a font for each letter: one of ours or, where they lack it, one of the machine."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

import fontpkg_bungee
import fontpkg_fira_sans
import pygame

from blackjack_game.assets import for_sdl
from blackjack_game.ui import scripts
from blackjack_game.ui.system_fonts import SystemFonts, has

_FILES = {
    "display": fontpkg_bungee.ROOT / "files" / "Bungee-Regular.ttf",
    "text": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Medium.ttf",
    "bold": fontpkg_fira_sans.ROOT / "files" / "FiraSans-Bold.ttf",
}
_TRIAL_SIZE = 24
SIZES_KEPT = 4
"""Of each face. An open font holds about 0.25 MB."""
_AWAITED = "\N{EN SPACE}"
"""Stands for a letter while its font is looked for."""

_system = SystemFonts()


class Piece(NamedTuple):
    """A part of a line that is in one font."""

    text: str
    face: str
    """One of ours, or the path of a system font."""
    script: str = ""
    """Empty in our own fonts."""


def font(face: str, pixels: int, script: str = "") -> pygame.font.Font:
    """Use it at once: a later call may give it another size."""
    sizes = _open_sizes(face, script)
    found = sizes.pop(pixels, None)
    if found is None and len(sizes) >= SIZES_KEPT:
        oldest = sizes.pop(next(iter(sizes)))
        # A font's first text costs ten times a change of size, which only pygame-ce offers.
        if hasattr(oldest, "point_size"):
            found, oldest.point_size = oldest, max(pixels, 4)
    sizes[pixels] = found or _opened(face, pixels, script)
    return sizes[pixels]


def _opened(face: str, pixels: int, script: str = "") -> pygame.font.Font:
    opened = pygame.font.Font(for_sdl(_FILES.get(face, face)), max(pixels, 4))
    if script:
        opened.set_script(scripts.code(script))
    return opened


@lru_cache(maxsize=8)
def _open_sizes(face: str, script: str) -> dict[int, pygame.font.Font]:
    """The one used last comes last."""
    return {}


def forget() -> None:
    global _system
    _system = SystemFonts()
    _open_sizes.cache_clear()
    pieces.cache_clear()


def is_searching() -> bool:
    return _system.searching


def search() -> bool:
    """Looks a little for the fonts that `pieces` has missed. True when that has just ended."""
    if ended := _system.step():
        pieces.cache_clear()
    return ended


def revision() -> int:
    return _system.revision


def has_no_font(text: str) -> bool:
    """A search has shown that some letter of it cannot be drawn on this machine."""
    return any(map(_system.lacks, text))


@lru_cache(maxsize=4096)
def _has(face: str, letter: str) -> bool:
    return letter.isascii() or letter.isspace() or has(font(face, _TRIAL_SIZE), letter)


@lru_cache(maxsize=512)
def face_for(text: str, face: str) -> str:
    # Bungee has Latin letters only, and tables and players may have Greek or Cyrillic names.
    return "bold" if any(not _has(face, c) and _has("bold", c) for c in text) else face


@lru_cache(maxsize=512)
def pieces(line: str, face: str) -> tuple[Piece, ...]:
    """From left to right. Given a script, SDL joins letters rightly in that order too."""
    if line.isascii():
        return (Piece(line, face),)
    each: list[Piece] = []
    for cluster in scripts.left_to_right(line):
        joins = each and not scripts.visible(cluster)
        each.append(each[-1]._replace(text=cluster) if joins else _piece(cluster, face))
    return tuple(
        Piece("".join(piece.text for piece in alike), *font_of)
        for font_of, alike in groupby(each, lambda piece: piece[1:])
    )


def _piece(cluster: str, face: str) -> Piece:
    lacking = next((c for c in scripts.visible(cluster) if not _has(face, c)), None)
    if lacking is None:
        return Piece(cluster, face)
    script = scripts.of(cluster)
    if path := _system.path(lacking, script):
        return Piece(cluster, path, script)
    return Piece(lacking if _system.lacks(lacking) else _AWAITED, face)
