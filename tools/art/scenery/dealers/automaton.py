"""Cog, the automaton."""

from tools.art.drawing import CYAN, RED, line, mirrored, path, place, polar, through
from tools.art.scenery.dealers import dress
from tools.art.scenery.dealers.arms import Sleeve, arms
from tools.art.scenery.dealers.features import Face, Parts, features
from tools.art.scenery.dealers.poster import INK, WHITE, dark, egg, flat, light, solid, whole
from tools.art.scenery.pen import dot, spokes

_BRASS, _COPPER, _STEEL, _GLASS = "#e8b84e", "#d0642c", "#9aa8c8", "#14203c"
_GLOW = "#8ff8ff"
# The mouth is a trace on a screen.
_TRACES = {
    "smile": "M-16 39Q0 52 16 39",
    "smirk": "M-15 44Q6 48 17 37",
    "flat": "M-13 42L13 42",
    "frown": "M-14 46Q0 34 14 46",
    "grin": "M-17 37Q0 59 17 37Z",
    "gasp": "M-21 42L-15 36L-8 48L0 36L8 48L15 36L21 42",
    "ah": "M-21 42L-14 42Q-9 26 -4 42Q1 58 6 42Q10 32 14 42L21 42",
    "oh": "M-21 42L-12 42Q-7 52 -2 42Q3 32 8 42L21 42",
}


def _gear(x: float, y: float, radius: float, colour: str) -> str:
    steps = ((-13, 0.78), (-8, 1), (8, 1), (13, 0.78))
    teeth = (polar(x, y, radius * r, tooth * 45 + a) for tooth in range(8) for a, r in steps)
    return flat(through(teeth), colour) + dot(x, y, radius * 0.4, dark(colour, 0.5))


def _mouth(name: str) -> str:
    glow = "#ff6a5a" if name == "gasp" else _GLOW
    screen = flat(whole("M0 31L24 31Q31 42 24 53L0 53"), _GLASS)
    return screen + line(_TRACES[name], glow, 3.6)


def _lamps() -> Parts:
    """Eyes and brows. The lids are shutters, as dark as the glass."""
    face = Face(
        _GLASS,
        "#1c78c0",
        dark(_COPPER, 0.5),
        _GLASS,
        eye=(16, 14),
        slant=0,
        droop=1.1,
        brow_weight=7,
        white=_GLOW,
    )
    parts = features(face)
    for name, art in parts.items():
        if name.startswith("lids"):
            parts[name] = art.replace(INK, _GLOW) if name in ("lids-glad", "lids-shut") else ""
        elif name.startswith("brows"):
            parts[name] = place(0, -3, art)
    return parts


def cog() -> Parts:
    visor = whole("M0 -20L30 -21C56 -21 56 21 30 21L11 20L0 12")
    ribs = line("M-13 30L13 30M-13 42L13 42M-13 54L13 54M-12 66L12 66", dark(_STEEL, 0.5), 2)
    elbow = flat(egg(0, 0, 17), _COPPER) + dot(0, 0, 6, dark(_COPPER, 0.5))
    pauldron = flat("M52 -146C84 -160 108 -142 108 -108L58 -112Z", _COPPER) + line(
        "M60 -134Q88 -142 102 -120", light(_COPPER, 0.4), 3
    )
    return {
        "back": line("M0 -80L0 -104", _STEEL, 4)
        + dot(0, -108, 13, CYAN, 0.3)
        + flat(egg(0, -108, 8), _GLOW)
        + mirrored(0, _gear(58, 4, 25, _COPPER)),
        "body": flat(whole("M0 -190L15 -190L15 -140L0 -140"), _STEEL)
        + line("M-15 -158L15 -158M-15 -151L15 -151", dark(_STEEL, 0.5), 2)
        + flat(whole("M0 -40L34 -40L38 0L0 0"), _STEEL)
        + line("M-35 -20L35 -20M-36 -10L36 -10", dark(_STEEL, 0.5), 2)
        + solid(whole("M0 -146L66 -146C74 -100 66 -60 44 -30L0 -24"), _BRASS)
        + line(
            spokes(0, -78, 34, 52, (-75, -50, 50, 75, 100, -100, 125, -125)), dark(_BRASS, 0.4), 3
        )
        + flat(egg(0, -78, 29), _COPPER)
        + flat(egg(0, -78, 23), WHITE)
        + line(spokes(0, -74, 17, 22, range(-60, 61, 30)), INK, 2)
        + line("M0 -72L10 -90", RED, 3)
        + dot(0, -72, 4, INK)
        + mirrored(0, pauldron)
        + dress.bow_tie(RED),
        "head": flat(whole("M0 -88L14 -88L14 -78L28 -78L28 -50L0 -50"), _COPPER)
        + solid(whole("M0 -72C34 -72 53 -50 53 -16L53 26L42 32L38 62L0 62"), _BRASS, lit=0.88)
        + line("M0 -70L0 -44M-12 -68L-12 -48M12 -68L12 -48", dark(_BRASS, 0.4), 3)
        + path(visor, _GLASS, stroke=_COPPER, stroke_width=3.5),
        "nose": "",
        "front": "",
        **_lamps(),
        **{f"mouth-{name}": _mouth(name) for name in _TRACES},
        **arms(Sleeve(_STEEL, _BRASS, (13, 13, 15), _COPPER, _BRASS, ribs, elbow, 1.05)),
    }
