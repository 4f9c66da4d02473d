"""What pygame does not pass on from the SDL library that it has loaded."""

import ctypes
import struct
import sys
from collections.abc import Sequence
from itertools import chain

import pygame

HIDDEN, MINIMISED, MAXIMISED = 0x08, 0x40, 0x80
"""Bits of `window_flags`."""

_CRect = ctypes.c_int * 4
if sys.platform == "win32":
    # An executable may hold two copies of the file, and only the loaded one knows the window.
    _loaded = ctypes.WinDLL("kernel32").GetModuleHandleW
    _loaded.restype = ctypes.c_void_p
    _sdl = ctypes.CDLL("SDL2", handle=_loaded("SDL2.dll"))
else:
    _sdl = ctypes.CDLL(pygame.display.__file__)  # Its handle reaches all that it links.
_sdl.SDL_GetWindowFromID.restype = _sdl.SDL_GetClipboardText.restype = ctypes.c_void_p


def monitor_bounds(monitor: int) -> pygame.Rect:
    """Where it lies on the desktop."""
    bounds = _CRect()
    _sdl.SDL_GetDisplayBounds(monitor, bounds)
    return pygame.Rect(*bounds)


def refresh_rate(monitor: int) -> int:
    mode = (ctypes.c_int * 6)()  # Format, width, height, rate and a pointer.
    _sdl.SDL_GetCurrentDisplayMode(monitor, mode)
    return int(mode[3])


def monitor_of(window_id: int) -> int:
    return max(0, int(_sdl.SDL_GetWindowDisplayIndex(_window(window_id))))


def window_flags(window_id: int) -> int:
    return int(_sdl.SDL_GetWindowFlags(_window(window_id)))


def update_window(window_id: int, parts: Sequence[pygame.Rect]) -> None:
    """pygame's `Window.flip` can only send the whole picture."""
    rects = struct.pack(f"{4 * len(parts)}i", *chain.from_iterable(parts))
    _sdl.SDL_UpdateWindowSurfaceRects(_window(window_id), rects, len(parts))


def clipboard_text() -> str:
    """pygame 2.6 has no call that gives it as text on every system."""
    address = ctypes.c_void_p(_sdl.SDL_GetClipboardText())
    text = ctypes.string_at(address) if address else b""
    _sdl.SDL_free(address)
    return text.decode(errors="replace")


def _window(window_id: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window_id))
