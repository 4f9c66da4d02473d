"""Writes every sprite again."""

from pathlib import Path

from tools.art import cards, charms, scenery

SPRITES = Path(__file__).resolve().parents[2] / "sprites"


def files() -> dict[str, str]:
    """Every sprite's text, by its path under `sprites/`."""
    return cards.files() | charms.files() | scenery.files()


def main() -> None:
    sprites = files()
    for name, text in sprites.items():
        target = SPRITES / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(sprites)} sprites to {SPRITES}")


if __name__ == "__main__":
    main()
