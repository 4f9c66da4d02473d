"""Pictures of cards: resting, turned, in mid-flip and with a bent corner."""

import math
import zlib

import pygame

from blackjack_game.engine import Card
from blackjack_game.ui import shapes, svg
from blackjack_game.ui.cache import SurfaceCache

RATIO = 250 / 350
BACKS = ("ruby", "midnight", "emerald", "onyx")
TALLEST = {False: 332, True: 400}
"""In logical units, on a wide canvas and on a tall one."""
_CORNER = 18 / 350
_MARGIN = 0.05
_SHADOW = (186, 186, 204)
_NARROWEST_STRIP = 12
_SHIMMERS_BELOW = 0.6


class CardArt:
    """Heights are in pixels. None stands for the back."""

    def __init__(self, tallest: int, back: str, *, four_colour: bool) -> None:
        self._tallest = tallest
        self._masters: dict[Card | None, tuple[tuple[int, int], bytes]] = {}
        """Size and compressed pixels. As surfaces, a deck would take 21 MB at 1080p."""
        self._backs = SurfaceCache[pygame.Surface](12 * 4 * tallest**2)
        self.faces = SurfaceCache[pygame.Surface](3 * 4 * tallest**2)
        """A face is seldom seen again soon, and must not push out the poses of the back."""
        self._back = back if back in BACKS else BACKS[0]
        self._four_colour = four_colour

    def resting(self, card: Card | None, height: int, angle: float = 0) -> pygame.Surface:
        """With its shadow. Each pose is cached, so callers keep to a few heights and angles."""
        key, poses = (card, height, angle), self.faces if card else self._backs
        return poses.get(key, lambda: self._posed(self.master(card), height, angle))

    def pose_face(self, card: Card, height: int, angle: float) -> pygame.Surface:
        """What `resting` keeps in `faces`. This may be called from another thread."""
        return self._posed(self._unpacked(card), height, angle)

    def dimmed(self, card: Card | None, height: int, angle: float) -> pygame.Surface:
        """As `resting`, but in shadow: a hand that has lost."""

        def make() -> pygame.Surface:
            image = self.resting(card, height, angle).copy()
            shadow = pygame.Surface(image.get_size(), pygame.SRCALPHA)
            shadow.fill(_SHADOW)
            image.blit(shadow, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
            return image

        return self.faces.get(("dimmed", card, height, angle), make)

    def bent(self, height: int, angle: float, lift: float) -> pygame.Surface:
        """The back with its top right corner folded by `lift`, from 0 to 1. The fold is blank."""

        def make() -> pygame.Surface:
            return self._posed(_folded(self.master(None), self._tallest, lift), height, angle)

        return self._backs.get(("bent", height, angle, lift), make)

    def tidy(self) -> None:
        self._backs.tidy()
        self.faces.tidy()

    def forget_poses(self) -> None:
        self._backs.forget_large()
        self.faces.forget_large()

    def prepare(self, card: Card | None) -> None:
        """Rasterising a court card takes a whole frame, so each is done once, ahead of time where
        it can be: this may be called from another thread."""
        if card not in self._masters:
            height, margin = self._tallest, _margin(self._tallest)
            size = round(height * RATIO), height
            surface = _shadow(height)
            face = svg.rasterise(svg.source(self._file(card)), size, convert=False)
            surface.blit(face, (margin, margin))
            self._masters[card] = surface.get_size(), zlib.compress(surface.get_buffer().raw, 1)

    def master(self, card: Card | None) -> pygame.Surface:
        """The card at its largest."""
        if card is None:  # The back takes the most poses.
            return self._backs.get("back", lambda: self._unpacked(None))
        return self._unpacked(card)

    def _unpacked(self, card: Card | None) -> pygame.Surface:
        self.prepare(card)
        size, packed = self._masters[card]
        return pygame.image.frombuffer(
            zlib.decompress(packed, bufsize=4 * math.prod(size)), size, "BGRA"
        )

    def _posed(self, master: pygame.Surface, height: int, angle: float) -> pygame.Surface:
        # Each resampling blurs, so there is one, unless the card is so small that it would shimmer.
        zoom = height / self._tallest
        if zoom < _SHIMMERS_BELOW or not angle:
            size = [max(2, round(side * zoom)) for side in master.get_size()]
            master, zoom = pygame.transform.smoothscale(master, size), 1
        return pygame.transform.rotozoom(master, angle, zoom) if angle else master

    def _file(self, card: Card | None) -> str:
        if card is None:
            return f"backs/{self._back}"
        return (
            f"cards/four-colour/{card}"
            if self._four_colour and card.suit in "DC"
            else f"cards/{card}"
        )


def flipping(image: pygame.Surface, turn: float, zoom: float) -> pygame.Surface:
    """`image` swung by `turn` radians about its upright axis, the near edge the taller."""
    w, h = image.get_size()
    lean = 0.13 * math.sin(turn)
    width = max(2, round(w * zoom * math.cos(turn)))
    surface = pygame.Surface((width, math.ceil(h * zoom * (1 + abs(lean))) + 2), pygame.SRCALPHA)
    strips = min(1 + int(h * abs(lean) / 2), 1 + min(width, w) // _NARROWEST_STRIP)
    for strip in range(strips):
        left, right = width * strip // strips, width * (strip + 1) // strips
        start, end = w * strip // strips, w * (strip + 1) // strips
        tall = 2 * round(h * zoom * (1 + lean * (2 * (strip + 0.5) / strips - 1)) / 2)
        place = surface.subsurface(left, (surface.get_height() - tall) // 2, right - left, tall)
        pygame.transform.scale(image.subsurface(start, 0, end - start, h), place.get_size(), place)
    return surface


def _margin(height: int) -> int:
    return max(2, round(height * _MARGIN))


def _shadow(height: int) -> pygame.Surface:
    margin, width = _margin(height), round(height * RATIO)
    surface = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    drop = margin // 3
    halo = shapes.glow((width, height), "#000000", height * _CORNER, margin - drop, 0.5)
    surface.blit(halo, (drop // 2, 2 * drop))
    return surface


def _folded(back: pygame.Surface, height: int, lift: float) -> pygame.Surface:
    # Drawn upside down, and turned back at the end.
    surface = pygame.transform.flip(back, True, True)
    margin, side = _margin(height), max(2, round(height * 0.36 * lift))
    left, bottom = margin, margin + height
    cut = [
        (0, bottom - side - margin),
        (left + side + margin, bottom + margin),
        (0, bottom + margin),
    ]
    pygame.draw.polygon(surface, (0, 0, 0, 0), cut)
    curl = f"M0 0Q{side * 0.5} {side * 0.14} {side * 0.88} {side * 0.12}"
    curl += f"Q{side * 0.86} {side * 0.5} {side} {side}Z"
    flap = (
        f'<path d="M0 0L{side} {side * 0.03}L{side} {side}Z" fill="#000" fill-opacity="0.35"/>'
        f'<path d="{curl}" fill="#fbf6e9" stroke="#b9b09a" stroke-width="{height / 120}"/>'
    )
    surface.blit(shapes.picture((side, side), flap), (left, bottom - side))
    return pygame.transform.flip(surface, True, True)
