"""Takes the README's screenshots and its GIF from the running game."""

import tempfile
from pathlib import Path

import pygame
from PIL import Image

from tools.driver import Driver
from tools.gallery import photo, walk

OUT = Path(__file__).resolve().parent.parent / "docs" / "pictures"
STILLS = {
    "table": ("table", "result-4"),
    "coach": ("coach", "hint"),
    "arcade": ("climb_table", "counting"),
    "party": ("party", "last-round"),
}
_RATE = 20


def film() -> list[Image.Image]:
    frames: list[Image.Image] = []
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), (768, 432))

        def roll(seconds: float) -> None:
            while driver.stage.busy or (seconds := seconds - 1 / _RATE) > 0:
                driver.run(1 / _RATE, _RATE)
                frames.append(photo(driver))

        driver.sit("AS 8D 6C KH 3H QS 10S 9D", names=("Ann", "Ben"))
        for id in ("chip-100", "next-seat", "chip-25"):
            driver.click(id)
            roll(0.35)
        for key, pause in ((pygame.K_RETURN, 0.7), (pygame.K_d, 1.8)):
            driver.key(key)
            roll(pause)
        driver.close()
    return frames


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
