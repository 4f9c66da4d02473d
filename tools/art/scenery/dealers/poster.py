"""The style of the people: flat colour, lit from the upper left, with one hard shadow.

Paths here use absolute M, L, Q and C only, so that their numbers are all points.
"""

import re
import zlib

from tools.art.drawing import element, group, num, path
from tools.art.scenery.pen import blend

INK = "#1a0f2b"
WHITE = "#fffaf0"
_SHADOW, _LIGHT = "#3a1048", "#fff3d0"


def dark(colour: str, amount: float = 0.26) -> str:
    return blend(colour, _SHADOW, amount)


def light(colour: str, amount: float = 0.3) -> str:
    return blend(colour, _LIGHT, amount)


def contour(colour: str) -> str:
    return blend(dark(colour, 0.55), INK, 0.5)


def _points(d: str) -> list[tuple[float, float]]:
    numbers = [float(number) for number in re.findall(r"-?[\d.]+", d)]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def whole(half: str) -> str:
    """Closes a path that starts and ends on x = 0 with its own reflection."""
    steps = re.findall(r"([LQC])([^LQC]*)", half)
    back, behind = "", _points(half)[-2::-1]
    for letter, numbers in reversed(steps):
        count = len(_points(numbers))
        back += letter + " ".join(f"{num(-x)} {num(y)}" for x, y in behind[:count])
        behind = behind[count:]
    return f"{half}{back}Z"


def egg(x: float, y: float, rx: float, ry: float = 0) -> str:
    """Path data for an ellipse, or for a circle."""
    ry, k = ry or rx, 0.552
    knots = (k, -1), (1, -k), (1, 0), (1, k), (k, 1), (0, 1)
    ring = [*knots, *((-a, -b) for a, b in knots)]
    curves = " ".join(f"{num(x + a * rx, 1)} {num(y + b * ry, 1)}" for a, b in ring)
    return f"M{num(x, 1)} {num(y - ry, 1)}C{curves}Z"


def flat(d: str, colour: str, edge: float = 1.6) -> str:
    """One colour, with a darker edge of the same hue."""
    return path(d, colour, stroke=contour(colour), stroke_width=edge, stroke_linejoin="round")


def solid(d: str, colour: str, *, shade: str = "", rim: str = "", lit: float = 0.8) -> str:
    """A rounded form. `lit` is where its shadow begins, from the left. `rim` is a back light."""
    xs, ys = zip(*_points(d), strict=True)
    w, h = max(xs) - min(xs), max(ys) - min(ys)
    frame = (w * (lit - 0.15), 0, 0, h * 0.76, min(xs) + w * 0.15, min(ys) + h * 0.34)
    shade, soft = shade or dark(colour), min(0.05, 0.6 / frame[0])
    name = f"g{zlib.crc32((d + colour).encode()):x}"
    stops = (0.1, light(colour, 0.14)), (0.6, colour), (0.9 - soft, colour), (0.9 + soft, shade)
    gradient = element(
        "radialGradient",
        *(element("stop", offset=num(at, 3), stop_color=tone) for at, tone in stops),
        id=name,
        gradientUnits="userSpaceOnUse",
        gradientTransform=f"matrix({' '.join(num(value / 90, 4) for value in frame[:4])} "
        f"{num(frame[4])} {num(frame[5])})",
        cx=0,
        cy=0,
        r=100,
    )
    glow = group(path(d, rim), transform="translate(3 -2)") if rim else ""
    edge = contour(colour)
    form = path(d, f"url(#{name})", stroke=edge, stroke_width=1.6, stroke_linejoin="round")
    return glow + gradient + form
