"""Renders every scene at every screen shape, singly and as contact sheets."""

import argparse
import math
from pathlib import Path

from PIL import Image, ImageDraw

from tools.gallery import SIZES, TOURS, colour_blindness, photo, walk

_SHEET_WIDTH = 1980
_CAPTION = 18


def contact_sheet(files: list[Path], path: Path) -> None:
    w, h = Image.open(files[0]).size
    across = 3 if w > h else 6
    width = _SHEET_WIDTH // across
    thumb = width - 6, round((width - 6) * h / w)
    pitch = thumb[1] + _CAPTION + 4
    sheet = Image.new("RGB", (_SHEET_WIDTH, pitch * math.ceil(len(files) / across)), "#333")
    for index, file in enumerate(files):
        x, y = index % across * width + 3, index // across * pitch
        sheet.paste(Image.open(file).resize(thumb, Image.Resampling.LANCZOS), (x, y + _CAPTION))
        ImageDraw.Draw(sheet).text((x, y + 3), file.stem)
    sheet.save(path)


def _setting(text: str) -> tuple[str, object]:
    name, value = text.split("=")
    return name, int(value) if value.isdigit() else {"true": True, "false": False}.get(value, value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=TOURS)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--set", nargs="+", type=_setting, default=[], metavar="SETTING=VALUE")
    parser.add_argument("--seen-with", choices=colour_blindness.KINDS)
    parser.add_argument("--out", type=Path, default=Path("gallery"))
    args = parser.parse_args()
    for shape in args.sizes:
        (args.out / shape).mkdir(parents=True, exist_ok=True)
        for tour in args.tours:
            files, squeezed = [], set()
            for sight, driver in walk(tour, SIZES[shape], **dict(args.set)):
                files.append(args.out / shape / f"{tour}-{sight}.png")
                while driver.app.painter.backdrops.late:
                    driver.frame(dt=0)
                image = photo(driver)
                if args.seen_with:
                    image = colour_blindness.seen_with(args.seen_with, image)
                image.save(files[-1], compress_level=1)
                squeezed |= driver.app.painter.overflows
            contact_sheet(files, args.out / f"{shape}-{tour}.png")
            print(args.out / f"{shape}-{tour}.png", *(f"\n  overflows: {t!r}" for t in squeezed))


if __name__ == "__main__":
    main()
