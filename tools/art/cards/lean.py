"""Removes zero-length segments from finished art.

SDL splits such a segment into a thousand pieces before it gives up. Clipping leaves them behind,
and SDL adds one itself to every circle and to every `Z` that is already at its path's start.
"""

import math
import re

from tools.art.cards.geometry import oval
from tools.art.drawing import Point

_COMMAND = re.compile(r"([A-Za-z])([^A-Za-z]*)")
_NUMBER = re.compile(r"-?(?:\d*\.\d+|\d+)")
_CIRCLE = re.compile(r'<circle cx="([^"]*)" cy="([^"]*)" r="([^"]*)"')
_SAME = 0.03


def _end(command: str, numbers: list[float], at: Point) -> Point:
    if command == "H":
        return numbers[-1], at[1]
    if command == "V":
        return at[0], numbers[-1]
    if command in "hv":
        return (at[0] + sum(numbers), at[1]) if command == "h" else (at[0], at[1] + sum(numbers))
    if command in "MLQCSTA":
        return numbers[-2], numbers[-1]
    if command in "aqt":
        return at[0] + numbers[-2], at[1] + numbers[-1]
    if command == "l":
        return at[0] + sum(numbers[::2]), at[1] + sum(numbers[1::2])
    raise ValueError(f"Cannot follow the path command {command}")


def _path(d: str) -> str:
    kept = []
    start = at = (0.0, 0.0)
    for command, text in _COMMAND.findall(d):
        numbers = [float(n) for n in _NUMBER.findall(text)]
        end = start if command == "Z" else _end(command, numbers, at)
        if command == "M":
            start = numbers[0], numbers[1]
        if command not in "LHVZ" or math.dist(at, end) > _SAME:
            kept.append(command + text)
            at = end
    return "".join(kept)


def lean(svg: str) -> str:
    """The same picture, quicker to rasterise."""
    svg = _CIRCLE.sub(lambda m: f'<path d="{oval(*map(float, m.group(1, 2, 3, 3)))}"', svg)
    return re.sub(r'(?<= d=")[^"]*', lambda m: _path(m[0]), svg)
