"""Path data that can be moved and measured. Commands are absolute: M, L, H, V, Q, C and Z."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise

from tools.art.cards.geometry import inside
from tools.art.drawing import num

_POINTS_TAKEN = {"M": 1, "L": 1, "Q": 2, "C": 3}


def _segments(d: str) -> Iterator[tuple[str, list[complex]]]:
    at = 0j
    for command, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", text)]
        if command == "Z":
            yield command, []
            continue
        if command in "HV":
            numbers = [numbers[0], at.imag] if command == "H" else [at.real, numbers[0]]
            command = "L"
        points = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        taken = _POINTS_TAKEN[command]
        for i in range(0, len(points), taken):
            yield "L" if i and command == "M" else command, points[i : i + taken]
        at = points[-1]


def _text(points: Iterable[complex]) -> str:
    return " ".join(f"{num(z.real, 1)} {num(z.imag, 1)}" for z in points).replace(" -", "-")


def polygon(points: Iterable[complex]) -> str:
    return f"M{_text(points)}Z"


def mapped(d: str, move: Callable[[complex], complex]) -> str:
    return "".join(command + _text(map(move, points)) for command, points in _segments(d))


def outlines(d: str) -> list[list[complex]]:
    """The points along each closed piece of a path."""
    pieces: list[list[complex]] = []
    for command, points in _segments(d):
        if command == "M":
            pieces.append(points)
        elif command == "L":
            pieces[-1] += points
        elif points:
            controls = [pieces[-1][-1], *points]
            steps = 2 + int(sum(abs(b - a) for a, b in pairwise(controls)) / 9.01)
            pieces[-1] += [_on_curve(controls, (i + 1) / steps) for i in range(steps)]
    return [piece[:-1] if abs(piece[0] - piece[-1]) < 0.01 else piece for piece in pieces]


def _on_curve(controls: list[complex], t: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in pairwise(controls)]
    return controls[0]


def edges(points: list[complex]) -> list[tuple[complex, complex]]:
    return list(pairwise([*points, points[0]]))


def cross(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def area(points: list[complex]) -> float:
    """Positive if the points run clockwise on the screen."""
    return sum(cross(a, b) for a, b in edges(points)) / 2


def overlap(d: str, windows: str) -> str:
    """The part of a shape that shows through `windows`, each of which is convex."""
    shape = [(z.real, z.imag) for z in outlines(d)[0]]
    frames = (frame[::-1] if area(frame) > 0 else frame for frame in outlines(windows))
    seen = "".join(inside(shape, [(z.real, z.imag) for z in frame]) for frame in frames)
    return "".join(map(polygon, outlines(seen)))


def disc(x: float, y: float, rx: float, ry: float = 0) -> str:
    """A circle, or an ellipse if it is given a second radius."""
    unit = "M1 0C1 .552 .552 1 0 1C-.552 1-1 .552-1 0C-1-.552-.552-1 0-1C.552-1 1-.552 1 0Z"
    return mapped(unit, lambda z: complex(x + z.real * rx, y + z.imag * (ry or rx)))


def slab(left: float, top: float, right: float, bottom: float, corner: float = 0) -> str:
    """A rectangle, with its corners rounded."""
    if not corner:
        return f"M{left} {top}H{right}V{bottom}H{left}Z"
    return (
        f"M{left + corner} {top}H{right - corner}Q{right} {top} {right} {top + corner}"
        f"V{bottom - corner}Q{right} {bottom} {right - corner} {bottom}H{left + corner}"
        f"Q{left} {bottom} {left} {bottom - corner}V{top + corner}"
        f"Q{left} {top} {left + corner} {top}Z"
    )


def towards(angle: float, distance: float = 1) -> complex:
    """The point at `angle` degrees clockwise from straight up."""
    return complex(math.sin(math.radians(angle)), -math.cos(math.radians(angle))) * distance


def rays(count: int) -> str:
    """Wedges from the origin that cover half of the picture."""
    half = 90 / count
    angles = (i * 360 / count for i in range(count))
    return "".join(polygon([0, towards(a - half, 200), towards(a + half, 200)]) for a in angles)


def scallops(radius: float, bulge: float, count: int) -> str:
    """A circle of round lobes."""
    step = 360 / count
    lobes = (
        [towards(i * step + step * share, far) for share, far in lobe]
        for lobe in [((-0.4, radius + bulge), (0.4, radius + bulge), (0.5, radius))]
        for i in range(count)
    )
    return f"M{_text([towards(-step / 2, radius)])}C{'C'.join(map(_text, lobes))}Z"


def symmetric(half: str) -> str:
    """A whole shape from its right half, which starts and ends at x=0."""
    segments = list(_segments(half))
    back = [
        command + _text(-z.conjugate() for z in [*points[-2::-1], before[-1]])
        for (_, before), (command, points) in pairwise(segments)
    ]
    return half + "".join(back[::-1]) + "Z"
