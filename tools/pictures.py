"""Takes the README's screenshots and its GIF from the running game."""

import tempfile
from contextlib import closing
from pathlib import Path

import pygame
from PIL import Image

from blackjack_game.arcade.screens import medals
from tools.driver import Driver
from tools.gallery import photo, walk
from tools.gallery.tours.climb_table import dealt, sit

OUT = Path(__file__).resolve().parent.parent / "docs" / "pictures"
STILLS = {
    "table": ("table", "result-4"),
    "coach": ("coach", "hint"),
    "arcade": ("climb_table", "counting"),
    "school": ("school", "path-begun"),
    "party": ("party", "last-round"),
}
_RATE, _FILM = 20, (768, 432)


def film() -> list[Image.Image]:
    """A double in the Arcade Run, and the charms that it sets off."""
    frames: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder), _FILM)) as driver:

        def roll() -> None:
            medals.dismiss(driver.app)
            driver.run(1 / _RATE, _RATE)
            frames.append(photo(driver))

        sit(driver, dealt("10 ? 4 ? 7"))
        driver.run(2)  # The room is painted meanwhile.
        for _ in range(_RATE):
            roll()
        hand = driver.mode.run.hand
        driver.key(pygame.K_d)
        for _ in driver.steps_until(
            lambda: driver.mode.run.hand != hand or driver.app.scenes.stack
        ):
            roll()
    return frames[:-1]


def main() -> None:
    OUT.mkdir(exist_ok=True)
    for name, (tour, wanted) in STILLS.items():
        sights = walk(tour, (1600, 900))
        (still,) = (photo(driver) for sight, driver in sights if sight == wanted)
        still.save(OUT / f"{name}.jpg", quality=88)
    frames = film()
    sample = Image.new("RGB", (frames[0].width, frames[0].height * 4))
    for row, frame in enumerate(frames[:: len(frames) // 4][:3] + frames[-1:]):
        sample.paste(frame, (0, row * frame.height))
    # One palette and no dithering, so that only what moves is stored.
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=4)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(OUT / "play.gif", save_all=True, append_images=rest, duration=1000 // _RATE, loop=0)


if __name__ == "__main__":
    main()
