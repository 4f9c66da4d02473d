"""The tile woven into each felt. Motifs are darker than the cloth, so text keeps its contrast."""

from collections.abc import Callable

from blackjack_game.ui.backdrop.felts import FELTS, TILE
from tools.art.drawing import (
    document,
    polar,
    through,
)
from tools.art.scenery import pen
from tools.art.scenery.pen import dot, fill, line

_LATTICE = ((0, 0), (120, 0), (60, 60), (0, 120), (120, 120))
_GAPS = ((60, 0), (0, 60), (120, 60), (60, 120))
_DIAMOND = "M60 0L120 60L60 120L0 60Z"


def fans(cloth: str, ink: str) -> str:
    """Overlapping scallops, each opening from its foot."""
    parts = []
    for row in range(4):
        for x in (60,) if row % 2 else (0, 120):
            y = row * 60
            ribs = "".join(
                through([(x, y + 60), polar(x, y, 50, angle)], close=False)
                for angle in range(-66, 67, 22)
            )
            parts += [dot(x, y, 60, cloth), line(ribs, ink, 1.3), line(pen.ring(x, y, 59), ink, 3)]
            parts.append(line(pen.ring(x, y, 51), ink, 1.3))
    return "".join(parts)


def _trellis(cloth: str, ink: str) -> str:
    gems = "".join(fill(pen.star(x, y, 17, 10), ink) for x, y in _LATTICE)
    return line(_DIAMOND, ink, 9) + line(_DIAMOND, cloth, 4) + gems


def _waves(cloth: str, ink: str) -> str:
    return "".join(
        dot(x, row * 30, 60, cloth)
        + "".join(line(pen.ring(x, row * 30, radius), ink, 2.2) for radius in (59, 47, 35))
        for row in range(7)
        for x in ((60,) if row % 2 else (0, 120))
    )


def _stars(_: str, ink: str) -> str:
    stars = "".join(
        fill(pen.star(x, y, 17, 7, 5), ink) + line(pen.ring(x, y, 25), ink, 2) for x, y in _LATTICE
    )
    return stars + "".join(dot(x, y, 4, ink) for x, y in _GAPS)


def _circles(_: str, ink: str) -> str:
    return "".join(
        line(pen.ring(x, y, 60), ink, 2.2) + fill(pen.star(x, y, 11, 4), ink) for x, y in _LATTICE
    )


def _chevrons(_: str, ink: str) -> str:
    return "".join(
        line(f"M-60 {y + gap}l60 30l60-30l60 30l60-30", ink, width, sharp=True)
        for y in (-60, 0, 60, 120)
        for gap, width in ((0, 6), (12, 2))
    )


def _suns(_: str, ink: str) -> str:
    return "".join(
        line(pen.spokes(x, y, 15, 36, range(0, 360, 20)), ink, 2) + dot(x, y, 9, ink)
        for x, y in _LATTICE
    )


def _sparkles(_: str, ink: str) -> str:
    stars = "".join(fill(pen.star(x, y, 26, 7), ink) for x, y in _LATTICE)
    return line(_DIAMOND, ink, 1.5) + stars + "".join(dot(x, y, 5, ink) for x, y in _GAPS)


def _spades(cloth: str, _: str) -> str:
    # Black cloth has contrast to spare, so this one is woven in gold.
    gold = pen.blend(cloth, "#ffb030", 0.11)
    spades = "".join(pen.spade(x, y, 26, colour=gold) for x, y in _LATTICE)
    return line(_DIAMOND, gold, 1.8) + spades


def _bulbs(_: str, ink: str) -> str:
    """Diamonds of a sign's light bulbs, round a star."""
    rows = [(x, y) for x in range(0, 121, 15) for y in (60 + x, 60 - x, x - 60, 180 - x)]
    stars = "".join(fill(pen.star(x, y, 24, 8, 8), ink) for x, y in _LATTICE)
    return "".join(dot(x, y, 5, ink) for x, y in rows if 0 <= y <= 120) + stars


def _crowns(_: str, ink: str) -> str:
    """On a tweed check."""
    crown = "M-16 9L-20-9L-9-1L0-15L9-1L20-9L16 9ZM-16 12H16V16H-16Z"
    check = "".join(f"M{at} 0V120M0 {at}H120" for at in (26, 34, 86, 94))
    crowns = "".join(pen.group(f"translate({x} {y})", fill(crown, ink)) for x, y in _LATTICE)
    return line(check, ink, 2.5, sharp=True) + crowns


def _tiles(_: str, ink: str) -> str:
    """The eight-pointed stars of a Moorish wall."""
    stars = "".join(
        line(pen.star(x, y, 42, 32, 8), ink, 3) + fill(pen.star(x, y, 20, 11, 8), ink)
        for x, y in _LATTICE
    )
    return stars + "".join(fill(pen.star(x, y, 10, 6), ink) for x, y in _GAPS)


def _tokens(_: str, ink: str) -> str:
    """The house's free chips."""
    return "".join(
        line(pen.ring(x, y, 30), ink, 2.5)
        + line(pen.spokes(x, y, 23, 30, range(0, 360, 45)), ink, 8, sharp=True)
        + fill(pen.star(x, y, 16, 7, 5), ink)
        for x, y in _LATTICE
    )


def _eyes(_: str, ink: str) -> str:
    return "".join(
        line(f"M{x - 34} {y}q34-32 68 0q-34 32-68 0Z", ink, 3)
        + dot(x, y, 11, ink)
        + line(pen.spokes(x, y + 14, 38, 46, range(-40, 41, 20)), ink, 2.5)
        for x, y in _LATTICE
    )


_MOTIFS: dict[str, Callable[[str, str], str]] = {
    "vegas": fans,
    "downtown": _trellis,
    "riviera": _waves,
    "five-card": _stars,
    "game-21": _circles,
    "first-to-21": _chevrons,
    "strip": _bulbs,
    "london": _crowns,
    "spanish-21": _tiles,
    "free-bet": _tokens,
    "double-exposure": _eyes,
    "ember": _suns,
    "violet": _sparkles,
    "boss": _spades,
}


def felt(name: str) -> str:
    cloth = "#" + bytes(FELTS[name].cloth).hex()
    motif = _MOTIFS[name](cloth, pen.blend(cloth, "#000000", 0.09))
    return document(TILE, TILE, fill(pen.box(-2, -2, TILE + 4, TILE + 4), cloth), motif)
