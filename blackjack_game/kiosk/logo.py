"""Reads a venue's logo. Its size is taken from its header, so that a huge one is never unpacked."""

import io
import struct
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_game.storage import text
from blackjack_game.storage.text import MB, BadFile

if TYPE_CHECKING:
    import pygame

MAX_BYTES, MAX_SIDE = 8 * MB, 4096
_KEPT_SIDE = 1200
_PNG, _JPEG = b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"
_JPEG_FRAMES = set(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def load(path: Path) -> "pygame.Surface":
    """With alpha, and without its clear margins. Raises BadFile."""
    data = text.read_bytes(path, MAX_BYTES)
    if not data.startswith((_PNG, _JPEG)):
        raise BadFile(path, "it is not a PNG or JPEG picture" if data else "it is empty")
    if not (size := _size(data)):
        raise BadFile(path, "the picture is damaged: it gives no size")
    if max(size) > MAX_SIDE:
        limit = f"{MAX_SIDE} by {MAX_SIDE}"
        raise BadFile(path, f"it is {size[0]} by {size[1]} pixels, and the limit is {limit}")
    return _unpacked(path, data)


def _size(data: bytes) -> tuple[int, ...] | None:
    with suppress(struct.error):
        if data.startswith(_PNG):
            return struct.unpack_from(">II", data, 16) if data[12:16] == b"IHDR" else None
        at = 2
        while True:
            marker, length = struct.unpack_from(">xBH", data, at)
            if marker in _JPEG_FRAMES:
                return struct.unpack_from(">HH", data, at + 5)[::-1]
            at += 1 if marker == 0xFF else 2 + length
    return None


def _unpacked(path: Path, data: bytes) -> "pygame.Surface":
    import pygame

    try:
        read = pygame.image.load(io.BytesIO(data))
    except pygame.error as error:
        raise BadFile(path, f"the picture is damaged ({error})") from None
    picture = pygame.Surface(read.get_size(), pygame.SRCALPHA)
    picture.blit(read, (0, 0))
    if not (ink := picture.get_bounding_rect()):
        raise BadFile(path, "the picture is wholly transparent")
    zoom = min(1, _KEPT_SIDE / max(ink.size))
    size = [max(1, round(side * zoom)) for side in ink.size]
    return pygame.transform.smoothscale(picture.subsurface(ink), size)
