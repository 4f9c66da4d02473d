"""Where the shipped files are."""

import os
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent


def _folder(name: str) -> Path:
    # Wheels and executables carry these inside the package; a clone has them beside it.
    inside = PACKAGE / name
    return inside if inside.is_dir() else PACKAGE.parent / name


def for_sdl(path: Path | str) -> bytes:
    """pygame encodes any other kind of path as UTF-8, whatever the system's own encoding is."""
    return os.fsencode(path)


SPRITES = _folder("sprites")
SOUNDS = _folder("sounds")
