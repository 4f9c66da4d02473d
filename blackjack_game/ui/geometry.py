"""Everything is laid out in logical units: one is a pixel at 1920×1080."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def middle(self, w: float | None = None, h: float | None = None) -> "Box":
        """A centred box no larger than this one."""
        return Box.around(self.centre, min(w or self.w, self.w), min(h or self.h, self.h))

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece, and the rest."""
        return Box(self.x, self.y, self.w, h), Box(
            self.x, self.y + h + gap, self.w, self.h - h - gap
        )

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = self.h - h - gap
        return Box(self.x, self.bottom - h, self.w, h), Box(self.x, self.y, self.w, rest)

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.y, w, self.h), Box(
            self.x + w + gap, self.y, self.w - w - gap, self.h
        )

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        rest = self.w - w - gap
        return Box(self.right - w, self.y, w, self.h), Box(self.x, self.y, rest, self.h)

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """Equal cells, row by row."""
        w = (self.w - gap * (columns - 1)) / max(columns, 1)
        h = (self.h - gap * (rows - 1)) / max(rows, 1)
        return [
            Box(self.x + column * (w + gap), self.y + row * (h + gap), w, h)
            for row in range(rows)
            for column in range(columns)
        ]

    def columns(self, count: int, gap: float = 0, most: float | None = None) -> list["Box"]:
        """Equal columns, centred where `most` limits their width."""
        return self.middle(w=most and count * (most + gap) - gap).grid(count, 1, gap)

    def rows(self, count: int, gap: float = 0, most: float | None = None) -> list["Box"]:
        return self.middle(h=most and count * (most + gap) - gap).grid(1, count, gap)


class Canvas(NamedTuple):
    """The window in logical units: at least 1600×1080, or 1080×1760 when it is tall."""

    size: tuple[int, int]
    scale: float
    box: Box
    tall: bool

    @classmethod
    def of(cls, size: tuple[int, int]) -> "Canvas":
        w, h = max(size[0], 1), max(size[1], 1)
        wide_scale, tall_scale = min(w / 1600, h / 1080), min(w / 1080, h / 1760)
        scale = max(wide_scale, tall_scale)
        return cls((w, h), scale, Box(0, 0, w / scale, h / scale), tall_scale > wide_scale)
