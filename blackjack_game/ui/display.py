"""Starts SDL's video on the best driver for this desktop, and makes its window."""

import os
from typing import Any

import pygame

from blackjack_game import preflight

HIGH_DENSITY = hasattr(pygame, "Window")
"""Only pygame-ce can ask for all the pixels of a Retina or scaled Wayland screen."""
if not HIGH_DENSITY:
    from pygame._sdl2 import video

_TITLE = "Blackjack"
_HINTS = {
    # Without this, Windows at 150% scaling crops the picture.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_WAYLAND_WMCLASS": "blackjack",
    # An input method lists its candidates, and the system keeps its own touch keyboard shut.
    "SDL_IME_SHOW_UI": "1",
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
    "SDL_APP_NAME": _TITLE,
}


def start(*, allow_screen_saver: bool) -> None:
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # On X11 the screen saver stays off once SDL has blocked it at its start.
    os.environ["SDL_VIDEO_ALLOW_SCREENSAVER"] = str(int(allow_screen_saver))
    # Docks know a window by this, and importing pygame has already set it to "main.py".
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "blackjack"
    if HIGH_DENSITY and "WAYLAND_DISPLAY" in os.environ and "SDL_VIDEODRIVER" not in os.environ:
        _start_wayland_if_scaled()
    preflight.require_display()
    if pygame.display.get_driver() == "x11":
        # Else SDL loads an OpenGL driver, only to send the whole picture for each small change.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


def hidden_window(area: pygame.Rect) -> Any:
    """Each pygame has a class of its own for this. The two have the same methods."""
    if HIGH_DENSITY:
        return pygame.Window(
            _TITLE, area.size, area.topleft, hidden=True, resizable=True, allow_high_dpi=True
        )
    pygame.display.set_caption(_TITLE)
    pygame.display.set_mode(area.size, pygame.RESIZABLE | pygame.HIDDEN)
    window = video.Window.from_display_module()
    window.position = area.topleft
    return window


def _start_wayland_if_scaled() -> None:
    """SDL prefers XWayland, where a window can choose its place but is blurred by scaling."""
    os.environ["SDL_VIDEODRIVER"] = "wayland"
    try:
        pygame.display.init()
    except pygame.error:
        return
    finally:
        del os.environ["SDL_VIDEODRIVER"]
    sizes = enumerate(pygame.display.get_desktop_sizes())
    if all(max(pygame.display.list_modes(display=n), default=size) <= size for n, size in sizes):
        pygame.display.quit()
