"""A large picture with a middle of one colour. Only its edges are kept as pixels."""

from collections.abc import Callable, Sequence

import pygame

Size = tuple[int, int]
_STRIP_ROWS = 32


class Framed:
    def __init__(
        self,
        size: Size,
        colour: pygame.Color,
        border: int = 0,
        edges: Sequence[tuple[pygame.Surface, Size]] = (),
    ) -> None:
        """`edges` are pictures, each with its place, that together fill the `border`."""
        self._size, self._colour, self._edges = size, colour, edges
        self._middle = pygame.Rect((0, 0), size).inflate(-2 * border, -2 * border)
        self.solid = self._middle if colour.a == 255 else pygame.Rect(0, 0, 0, 0)
        """The part that hides what is under it."""
        self._strip = pygame.Surface((self._middle.w, _STRIP_ROWS), pygame.SRCALPHA)
        self._strip.fill(colour)

    @classmethod
    def of(cls, make: Callable[[Size], pygame.Surface], size: Size, corner: int) -> "Framed":
        """Looks as `make(size)` would, if that is one colour from `corner` pixels inside `size`."""
        band, post = make((size[0], 2 * corner + 1)), make((2 * corner + 1, size[1]))
        w, h, border = band.get_width(), post.get_height(), band.get_height() // 2
        edges = (
            (band.subsurface(0, 0, w, border), (0, 0)),
            (band.subsurface(0, border + 1, w, border), (0, h - border)),
            (post.subsurface(0, border, border, h - 2 * border), (0, border)),
            (post.subsurface(border + 1, border, border, h - 2 * border), (w - border, border)),
        )
        return cls((w, h), band.get_at((w // 2, border)), border, edges)

    def get_size(self) -> Size:
        return self._size

    @property
    def pixels_kept(self) -> int:
        return self._size[0] * self._size[1] - self._middle.w * (self._middle.h - _STRIP_ROWS)

    def draw(self, screen: pygame.Surface, x: int, y: int, alpha: int) -> None:
        area = screen.get_clip()
        inside = area.clip(self._middle.move(x, y))
        if inside != area:
            for edge, (dx, dy) in self._edges:
                edge.set_alpha(alpha)
                screen.blit(edge, (x + dx, y + dy))
        if not (inside and self._colour.a):
            return
        # A fill would bypass the processor's cache, and slow down all that is drawn over it.
        self._strip.set_alpha(alpha)
        screen.set_clip(inside)
        tops = range(inside.top, inside.bottom, _STRIP_ROWS)
        screen.blits([(self._strip, (inside.x, top)) for top in tops], False)
        screen.set_clip(area)


Picture = pygame.Surface | Framed


def pixels_kept(picture: Picture) -> int:
    if isinstance(picture, Framed):
        return picture.pixels_kept
    return picture.get_width() * picture.get_height()
