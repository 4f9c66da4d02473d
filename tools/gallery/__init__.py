"""Pictures of every screen. Each module in `tours` walks through one part of the game."""

import importlib
import pkgutil
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from PIL import Image

from tools.driver import Driver
from tools.gallery import tours

SIZES = {
    "16x9": (1920, 1080),
    "16x10": (1680, 1050),
    "4x3": (1024, 768),
    "21x9": (2560, 1080),
    "panel": (800, 480),
    "portrait": (1080, 1920),
}
TOURS = sorted(module.name for module in pkgutil.iter_modules(tours.__path__))


def photo(driver: Driver) -> Image.Image:
    return Image.frombytes("RGB", driver.app.canvas.size, driver.pixels(), "raw", "BGRX")


def load(name: str) -> tuple[Callable[[Driver], Iterator[str]], dict[str, Any]]:
    """A tour, and its `LAUNCH`: any flags that it needs."""
    module = importlib.import_module(f"{tours.__name__}.{name}")
    return module.tour, getattr(module, "LAUNCH", {})


def walk(name: str, size: tuple[int, int], **settings: Any) -> Iterator[tuple[str, Driver]]:
    """Stops at each sight of a tour."""
    tour, flags = load(name)
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size, **flags)
        try:
            driver.app.change_settings(**settings)
            driver.settle()
            for sight in tour(driver):
                yield sight, driver
        finally:
            driver.close()
