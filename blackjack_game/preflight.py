"""What the window needs of this machine. Each refusal says what is wrong and how to mend it.

Every launch passes through here, so it looks at folders: importlib.metadata is far slower.
"""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import Any

from blackjack_game.launch import CannotStart

DEPENDENCIES = {
    "pygame": "pygame-ce",
    "numpy": "numpy",
    "platformdirs": "platformdirs",
    "pytweening": "pytweening",
    "cachetools": "cachetools",
    "charset_normalizer": "charset-normalizer",
    "msgspec": "msgspec",
    "tomli_w": "tomli-w",
    "tqdm": "tqdm",
    "fontpkg_bungee": "fontpkg-bungee",
    "fontpkg_fira_sans": "fontpkg-fira-sans",
}
"""Each module, and the package that installs it."""
_NOT_FOR_PYGAME = "numpy", "pkg_resources"
"""pygame 2.6 and older pygame-ce load these if they can, though the window needs neither."""
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


def require_dependencies() -> None:
    if not getattr(sys, "frozen", False):
        _require_one_pygame()
        if absent := [module for module in DEPENDENCIES if find_spec(module) is None]:
            raise missing(absent)
    try:
        with _hidden(_NOT_FOR_PYGAME):
            # A half-removed pygame can still be imported, but has none of its names.
            from pygame import Surface, display  # noqa: F401
    except (ImportError, AttributeError) as error:
        raise _broken_pygame(f"pygame is installed but does not load ({error})") from None


@contextmanager
def _hidden(modules: Iterable[str]) -> Iterator[None]:
    """Importing them fails during the block."""
    hidden: dict[str, Any] = {name: None for name in modules if name not in sys.modules}
    sys.modules.update(hidden)
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


def require_display() -> None:
    """Starts pygame's display, if need be, and refuses one that nobody could see."""
    import pygame

    try:
        with _wayland_errors_hidden():
            pygame.display.init()
    except pygame.error as error:
        raise _no_display(str(error)) from None
    driver = pygame.display.get_driver()
    asked = os.environ.get("SDL_VIDEODRIVER", "").lower().split(",")
    if driver in _UNSEEN_DRIVERS and driver not in asked:
        raise _no_display(f"SDL found only its {driver} driver")


@contextmanager
def _wayland_errors_hidden() -> Iterator[None]:
    """With nowhere to look for a compositor, libwayland prints an error of its own."""
    if sys.platform != "linux" or {"XDG_RUNTIME_DIR", "WAYLAND_DISPLAY"} & os.environ.keys():
        yield
        return
    os.environ["WAYLAND_DISPLAY"] = os.devnull
    try:
        yield
    finally:
        del os.environ["WAYLAND_DISPLAY"]


def missing(modules: Iterable[str]) -> CannotStart:
    packages = [DEPENDENCIES[module] for module in modules]
    return CannotStart(
        f"this Python lacks {', '.join(packages)}. Run `make play` in the game's folder, "
        f"or: {_pip()} install {' '.join(packages)}"
    )


def _require_one_pygame() -> None:
    spec = find_spec("pygame")
    if spec is None:
        # pip would answer "already satisfied" to a plain install.
        if any(_pygames_in(folder) for folder in sys.path):
            raise _broken_pygame("pygame is listed as installed, but its files are gone")
    elif spec.origin is None:
        raise _broken_pygame("only leftovers of pygame are installed")
    elif len(_pygames_in(os.path.dirname(os.path.dirname(spec.origin)))) > 1:
        raise _broken_pygame("pygame and pygame-ce are both installed, and overwrite each other")


def _pygames_in(folder: str) -> set[str]:
    try:
        listed = [name for name in os.listdir(folder) if name.endswith("-info")]
    except OSError:
        return set()
    return {name.lower().partition("-")[0] for name in listed} & {"pygame", "pygame_ce"}


def _broken_pygame(fault: str) -> CannotStart:
    pip = _pip()
    return CannotStart(
        f"{fault}. Run `{pip} uninstall pygame pygame-ce`, then `{pip} install pygame-ce`"
    )


def _no_display(cause: str) -> CannotStart:
    return CannotStart(
        f"there is no display to open the game on ({cause}). Start it from a desktop, or check "
        "DISPLAY, WAYLAND_DISPLAY and SDL_VIDEODRIVER. The commands in --help print without one."
    )


def _pip() -> str:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    return f"{python} -m pip"
