"""The game's icon as a PNG file, for the executables and the Debian package."""

from pathlib import Path

import pygame

from blackjack_game.ui import svg


def write_icon(path: Path, pixels: int, margin: int = 0) -> Path:
    icon = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    drawn = pixels - 2 * margin
    icon.blit(svg.rasterise(svg.source("icon"), (drawn, drawn), convert=False), (margin, margin))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(icon, path)
    return path
