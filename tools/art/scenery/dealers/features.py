"""Eyes, brows and mouths in every expression. The origin is between the eyes."""

from typing import NamedTuple

from tools.art.drawing import flipped, line, mirrored, num, path, place
from tools.art.scenery.dealers.poster import INK, WHITE, dark, egg, flat, light
from tools.art.scenery.pen import brush, dot, oval

Parts = dict[str, str]


class Face(NamedTuple):
    skin: str
    iris: str
    brow: str
    lid: str = ""
    """Eye shadow."""
    lips: str = ""
    eye: tuple[float, float] = (13, 12)
    """Half its width, and its height above the corners."""
    apart: float = 22
    slant: float = 1
    """How far the outer corners rise."""
    droop: float = 0.8
    """How far open the eyes are at rest."""
    lashes: bool = False
    brow_weight: float = 5
    mouth_y: float = 36
    mouth_width: float = 15
    white: str = WHITE
    startle: float = 1
    """How far the eyes widen in a fright."""


# The upper lid near the nose and near the ear, and the lower lid. 1 is fully open.
_LIDS = {
    "open": (1, 1, 1),
    "wide": (1.35, 1.35, 1.3),
    "half": (0.25, 0.35, 0.85),
    "narrow": (0.2, 0.8, 0.65),
    "sad": (1.1, 0.3, 1),
}
# How far each brow's inner end, middle and outer end rise.
_BROWS = {
    "level": (0, 5, 0),
    "raised": (4, 10, 2),
    "alarmed": (11, 13, 4),
    "worried": (8, 1, -5),
    "stern": (-8, -1, 3),
}
# Width, the rise of the left and right corners, and the sag of the upper and lower lips.
_MOUTHS = {
    "smile": (1, 3, 4, 3, 3),
    "smirk": (1, -1, 8, 3, 3),
    "flat": (0.7, 0, 0, 0, 0),
    "frown": (0.75, -4, -3, -2, -2),
    "grin": (1.25, 7, 7, -2, 12),
    "gasp": (0.66, -4, -4, -5, 11),
    "ah": (0.9, 2, 3, -1, 9),
    "oh": (0.55, -1, -1, -3, 7),
}


def features(face: Face) -> Parts:
    parts = {"pupils": "".join(_pupil(face, side * (face.apart - 1)) for side in (-1, 1))}
    for name, opening in _LIDS.items():
        white, lid = _eye(face, name, *opening)
        parts[f"whites-{name}"], parts[f"lids-{name}"] = _pair(face, white), _pair(face, lid)
    for name, bow in (("shut", 7), ("glad", -10)):
        parts[f"whites-{name}"], parts[f"lids-{name}"] = "", _pair(face, _closed(face, bow))
    for name, rises in _BROWS.items():
        parts[f"brows-{name}"] = _pair(face, _brow(face, *rises))
    low, high = (place(face.apart, 0, _brow(face, *rises)) for rises in ((-5, 0, 0), (2, 13, 6)))
    parts["brows-arched"] = flipped(0, low) + high
    for name, shape in _MOUTHS.items():
        parts[f"mouth-{name}"] = place(0, face.mouth_y, _mouth(face, *shape))
    drop = flat("M0 -13C4 -4 8 0 8 5C8 15 -8 15 -8 5C-8 0 -4 -4 0 -13Z", "#9fe8ff")
    parts["sweat"] = place(68, -44, drop, turn=-130) + place(80, -20, drop, scale=0.7, turn=-100)
    return parts


def _pair(face: Face, right: str) -> str:
    return mirrored(0, place(face.apart, 0, right))


def _curve(*numbers: float) -> str:
    return "C" + " ".join(num(number, 1) for number in numbers)


def _pupil(face: Face, x: float) -> str:
    radius = min(face.eye) * 0.72
    return (
        dot(x, -1, radius, dark(face.iris, 0.5))
        + dot(x, -0.4, radius - 1.2, face.iris)
        + dot(x, -1, radius * 0.58, INK)
        + dot(x - radius * 0.36, -1 - radius * 0.3, radius * 0.27, "#ffffff")
    )


def _eye(face: Face, name: str, inner: float, outer: float, lower: float) -> tuple[str, str]:
    (w, h), rise = face.eye, face.slant
    if name == "open":
        inner = outer = face.droop
    elif name == "wide":
        inner, outer, lower = (value * face.startle for value in (inner, outer, lower))
    start = f"M{num(-w)} 2"
    top = start + _curve(-w * 0.75, -h * 1.3 * inner, w * 0.65, -h * 1.3 * outer - rise, w, -rise)
    bottom = _curve(w * 0.75, h * 0.85 * lower, -w * 0.6, h * 0.9 * lower, -w, 2)
    socket = _curve(w * 0.9, -h * 1.55 - rise, -w * 0.9, -h * 1.55, -w, 2)
    lid = "" if name == "wide" else path(f"{top}{socket}Z", face.lid or dark(face.skin, 0.2))
    under = line(f"M{num(w)} {num(-rise)}{bottom}", dark(face.skin, 0.45), 1.1)
    return path(f"{top}{bottom}Z", face.white), lid + under + _lashes(face, top)


def _closed(face: Face, bow: float) -> str:
    (w, h), rise = face.eye, face.slant
    top = f"M{num(-w)} 2" + _curve(-w * 0.5, 2 + bow, w * 0.5, bow, w, -rise)
    socket = _curve(w * 0.9, -h * 1.55 - rise, -w * 0.9, -h * 1.55, -w, 2)
    return path(f"{top}{socket}Z", face.lid or dark(face.skin, 0.12)) + _lashes(face, top)


def _lashes(face: Face, edge: str) -> str:
    wing = path("M-5 -4.5Q2 -3 8 -8Q6 0 -1 2Z", INK) if face.lashes else ""
    body = line(edge, INK, 1.8) + brush(edge, INK, 4.6 if face.lashes else 3.2)
    return body + (wing and place(face.eye[0], -face.slant, wing))


def _brow(face: Face, inner: float, middle: float, outer: float) -> str:
    w, y, weight = face.eye[0], -face.eye[1] - 9, face.brow_weight
    arch = y - middle * 1.3
    top = _curve(-w * 0.3, arch - weight, w * 0.7, arch - weight * 1.1, w + 4, y - outer)
    back = _curve(w * 0.6, arch, -w * 0.2, arch, -w, y - inner + weight * 0.3)
    d = f"M{num(-w)} {num(y - inner - weight * 0.5)}{top}{back}Z"
    return path(d, face.brow, stroke=face.brow, stroke_width=1.2, stroke_linejoin="round")


def _mouth(face: Face, width: float, left: float, right: float, upper: float, lower: float) -> str:
    w, level = face.mouth_width * width, -(left + right) / 2
    start = f"M{num(-w)} {num(-left)}"
    round_ = 0.95 if width < 0.7 else 0.55

    def out(sag: float) -> str:
        y = level + (sag - level) * 4 / 3
        return _curve(-w * round_, y, w * round_, y, w, -right)

    def back(sag: float, full: float = round_) -> str:
        y = level + (sag - level) * 4 / 3
        return _curve(w * full, y, -w * full, y, -w, -left)

    art = ""
    if face.lips:
        peak = upper - 6.5
        bow = _curve(-w * 0.6, peak + 2, -w * 0.3, peak - 2.5, 0, peak + 1.6)
        bow += _curve(w * 0.3, peak - 2.5, w * 0.6, peak + 2, w, -right)
        art = path(f"{start}{bow}{back(lower + (7.5 if lower == upper else 4.5), 0.7)}Z", face.lips)
        art += oval(-2, lower + 3, 3.6, 1.1, light(face.lips, 0.55))
    else:
        art = brush(
            f"M-8 {lower + 6}C-3 {lower + 8} 3 {lower + 8} 8 {lower + 6}", dark(face.skin), 3
        )
    if lower == upper:
        ink = dark(face.lips, 0.7) if face.lips else dark(face.skin, 0.85)
        return art + line(start + out(upper), ink, 1.6 if face.lips else 2.6)
    art += path(f"{start}{out(upper)}{back(lower, 0.8)}Z", "#4a0f2a")
    art += path(egg(0, lower - 3, w * 0.4, 2.6), "#ee6a7c")
    return art + (
        path(f"{start}{out(upper)}{back(upper + 5.5, 0.8)}Z", WHITE) if width > 0.7 else ""
    )
