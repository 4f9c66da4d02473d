"""A poster in the making: flat shapes, back to front, and the lamps among them."""

from collections.abc import Callable, Iterable

from tools.art import drawing
from tools.art.cards.lean import lean
from tools.art.drawing import Point, Stop, num
from tools.art.scenery.pen import box, line, ring

Area = tuple[float, float, float, float]
"""The left, top, width and height of a picture, in the coordinates that it is drawn in."""

HORIZON = 170
"""Lines that run away from the viewer meet at x=0 and this y."""


def poly(*numbers: float) -> str:
    """Path data for a polygon, from x, y, x, y and so on."""
    return "M" + " ".join(num(number, 1) for number in numbers) + "Z"


def arch(x: float, top: float, width: float, foot: float) -> str:
    """A round-headed opening, centred on `x`."""
    r = width / 2
    return f"M{x - r:g} {foot:g}V{top + r:g}a{r:g} {r:g} 0 0 1 {width:g} 0V{foot:g}Z"


def nearer(x: float, y: float, times: float) -> Point:
    """Where a point appears when it has come close enough to look `times` as large."""
    return x * times, HORIZON + (y - HORIZON) * times


def sag(start: Point, end: Point, drop: float, count: int) -> list[Point]:
    """Points along a hanging string, with both ends."""
    shares = [step / count for step in range(count + 1)]
    return [
        (
            start[0] + (end[0] - start[0]) * t,
            start[1] + (end[1] - start[1]) * t + 4 * drop * t * (1 - t),
        )
        for t in shares
    ]


class Sheet:
    def __init__(self, area: Area) -> None:
        self.left, self.top, self.width, self.height = area
        self.lamps: list[list[int]] = []
        """The x, y and radius of each light that the game can make flare."""
        self._parts: list[str] = []

    def svg(self) -> str:
        moved = drawing.place(-self.left, -self.top, *self._parts)
        return lean(drawing.document(self.width, self.height, moved))

    def add(self, *parts: str) -> None:
        self._parts += parts

    def fill(self, path: str | Iterable[str], colour: str, opacity: float = 1) -> None:
        """Shapes of one colour go in one call: the rasteriser charges by the element."""
        self.add(solid("".join(path), colour, opacity))

    def line(
        self, path: str | Iterable[str], colour: str, width: float, opacity: float = 1
    ) -> None:
        self.add(line("".join(path), colour, width, opacity, sharp=True))

    def put(self, x: float, y: float, scale: float, *parts: str, flip: bool = False) -> None:
        art = [drawing.flipped(0, *parts)] if flip else parts
        self.add(drawing.place(x, y, *art, scale=scale))

    def band(self, top: float, bottom: float) -> str:
        return box(self.left, top, self.width, bottom - top)

    def fade(self, top: float, bottom: float, *stops: str | tuple[str, float]) -> str:
        """A paint that runs down through colours, each of which may have an opacity."""
        name = f"g{len(self._parts)}"
        self.add(drawing.linear(name, (0, top), (0, bottom), *_spread(stops)))
        return f"url(#{name})"

    def glow(self, x: float, y: float, radius: float, colour: str, strength: float) -> None:
        name = f"g{len(self._parts)}"
        stops = _spread([(colour, strength), (colour, strength * 0.33), (colour, 0)])
        self.add(drawing.radial(name, (x, y), radius, *stops))
        self.fill(ring(x, y, radius), f"url(#{name})")

    def lamp(self, x: float, y: float, radius: float) -> None:
        self.lamps.append([round(x), round(y), round(radius)])

    def bulbs(self, points: Iterable[Point], radius: float, colour: str = "#ffd98a") -> None:
        points = list(points)
        self.fill((ring(x, y, radius * 2.3) for x, y in points), colour, 0.16)
        self.fill((ring(x, y, radius) for x, y in points), colour)
        for x, y in points:
            self.lamp(x, y, radius * 6)


def drawn(area: Area, draw: Callable[[Sheet], None]) -> str:
    sheet = Sheet(area)
    draw(sheet)
    return sheet.svg()


def solid(path: str, colour: str, opacity: float = 1) -> str:
    """Unlike `pen.fill`, shapes that overlap leave no hole."""
    return drawing.path(path, colour, **({} if opacity == 1 else {"opacity": opacity}))


def neon(path: str, colour: str, width: float = 4) -> str:
    halos = [line(path, colour, width * times, share) for times, share in ((6, 0.12), (3, 0.25))]
    return "\n".join([*halos, line(path, colour, width), line(path, "#fff", width / 3, 0.75)])


def _spread(stops: Iterable[str | tuple[str, float]]) -> list[Stop]:
    paints = [(stop, 1.0) if isinstance(stop, str) else stop for stop in stops]
    return [(place / (len(paints) - 1), *paint) for place, paint in enumerate(paints)]
