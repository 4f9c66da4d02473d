"""What screens draw with. It takes logical units, and lists cached surfaces for the compositor."""

import math
from collections.abc import Callable, Hashable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Any

import pygame

from blackjack_game.engine import Card
from blackjack_game.storage.settings import Settings
from blackjack_game.ui import chip_art, contrast, lettering, shapes, svg, theme, typefaces
from blackjack_game.ui.backdrops import Backdrop, Backdrops
from blackjack_game.ui.cache import SurfaceCache
from blackjack_game.ui.card_art import TALLEST, CardArt
from blackjack_game.ui.compositor import Stamp
from blackjack_game.ui.framed import Framed, Picture, pixels_kept
from blackjack_game.ui.geometry import Box, Canvas, Point
from blackjack_game.ui.theme import Style

Size = tuple[int, int]
_Drawn = dict[Hashable, tuple[Hashable, list[Stamp]]]
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_WORTH_FRAMING = 12_000
"""Pixels in the flat middle of a panel."""
_UNMOVED = (0.0, 0.0, 1.0)
# What a new picture costs is counted in pixels, and not timed, so that frames can be repeated.
_RATION, _EACH_PICTURE = 90_000, 30_000
_SMOOTH_STEP = 0.03
_SLATS = 18
"""In each half of the blinds."""
_SLAT_SHADES = 230, 170, 105, 45
_aside = ThreadPoolExecutor(1, "art")


class Painter:
    """Made anew when the window's size or a setting of the look changes."""

    def __init__(self, canvas: Canvas, settings: Settings) -> None:
        self.canvas = canvas
        self.scale = canvas.scale
        self.high_contrast = settings.high_contrast
        self.reduced_motion = settings.reduced_motion
        self.overflows: set[str] = set()
        """Text that had to be squeezed below the smallest size. Tests keep this empty."""
        self.zoom = settings.text_size / 100
        screenful = round(1920 * 1080 * 4 * max(canvas.scale, 0.5) ** 2)
        tallest = self.pixels(TALLEST[canvas.tall])
        self.cards = CardArt(tallest, settings.card_back, four_colour=settings.four_colour)
        self._cache = SurfaceCache[Picture](screenful)
        self.backdrops = Backdrops(canvas, plain=settings.high_contrast)
        self._stamps: list[Stamp] = []
        self._reused: _Drawn = {}
        self._reusable: _Drawn = {}
        self._groups: dict[Hashable, tuple[object, _Drawn]] = {}
        self._shift = _UNMOVED
        self._ration = math.inf
        self._smooth = False
        self._begun: dict[Hashable, Future[pygame.Surface]] = {}
        self._begun_before: dict[Hashable, Future[pygame.Surface]] = {}
        self._put_off = 0
        self._afforded: set[Hashable] = set()
        self._waiting: set[Picture] = set()
        """Pictures of what is not whole yet. If the cache dropped them, it never would be."""
        self.behind = False
        """The last frame left some new pictures for later."""
        self.pictures_made = 0
        self._colours: Mapping[str, str] = {}

    def finish(self) -> list[Stamp]:
        """Ends the frame."""
        stamps, self._stamps = self._stamps, []
        self._reusable, self._reused = self._reused, {}
        self._ration, self.behind, self._put_off = math.inf, self._put_off > 0, 0
        self._begun_before, self._begun = self._begun_before | self._begun, {}
        self._smooth = False
        if not self._groups.keys() <= self._reusable.keys():  # They would keep their pictures.
            self._groups = {s: kept for s, kept in self._groups.items() if s in self._reusable}
        if not self.behind:
            self._waiting, self._begun_before = set(), {}
        return stamps

    def tidy(self) -> None:
        """For a frame with time to spare."""
        self._cache.tidy()
        self.cards.tidy()

    def forget_pictures(self) -> None:
        """For a new place, where the large pictures of the last would only take up memory."""
        self._cache.forget_large()
        self.cards.forget_poses()

    def ration(self, dt: float, share: float = 1) -> None:
        """Only a few new pictures are made in this frame. The others wait for the next."""
        self._ration = _RATION * share * max(1, self.scale) * max(1, dt * 60)
        self._smooth = 0 < dt < _SMOOTH_STEP

    def spend(self, pixels: int) -> None:
        """Takes a new picture of that size out of the frame's ration."""
        self._ration -= _EACH_PICTURE + pixels
        self.pictures_made += 1

    def affords(self, key: Hashable) -> bool:
        """For a picture that the caller keeps: its first use comes out of the frame's ration."""
        if key not in self._afforded:
            if self._ration <= 0:
                self._put_off += 1
                return False
            self._afforded.add(key)
            self._ration -= _EACH_PICTURE
        return True

    def is_showing(self, slot: Hashable) -> bool:
        """`reuse` drew it in the last frame."""
        return slot in self._reusable

    def reuse_nothing(self) -> None:
        """The next frame is worked out in full."""
        self._reusable = {}

    @contextmanager
    def moved(self, dx: float = 0, dy: float = 0, alpha: float = 1) -> Iterator[None]:
        outer = self._shift
        self._shift = outer[0] + dx, outer[1] + dy, outer[2] * min(max(alpha, 0), 1)
        try:
            yield
        finally:
            self._shift = outer

    @contextmanager
    def recoloured(self, colours: Mapping[str, str]) -> Iterator[None]:
        """Panels and plaques take these in place of the theme's, except in high contrast."""
        outer, self._colours = self._colours, {} if self.high_contrast else colours
        try:
            yield
        finally:
            self._colours = outer

    def styled(self, colour: str) -> str:
        if not self._colours:
            return colour
        return self._colours.get(colour[:7], colour[:7]) + colour[7:]

    def reuse(
        self, slot: Hashable, state: Hashable, draw: Callable[[], None], *, at_once: bool = False
    ) -> None:
        """Skips `draw`, and repeats what it drew last frame, while `state` stays equal.

        Once the frame's ration is spent, the old picture stays for now, unless `at_once`.
        """
        kept = self._reusable.get(slot)
        if kept is None or kept[0] != state:
            stamps = self._recorded(draw) if at_once or self._ration > 0 else None
            if stamps is None:
                self._put_off += 1
            else:
                kept = state, stamps
        if kept is not None:
            self._reused[slot] = kept
            self._stamps += kept[1] if self._shift == _UNMOVED else self._shifted(kept[1])

    def reuse_moved(
        self, slot: Hashable, state: Hashable, draw: Callable[[], None], by: Point
    ) -> None:
        """`reuse`, for what is at times on its way to the place where `draw` puts it."""
        if any(by):
            with self.moved(*by):
                self.reuse(slot, state, draw)
        else:
            self.reuse(slot, state, draw)

    def group(self, slot: Hashable, state: object, draw: Callable[[], None]) -> None:
        """Skips a `draw` that is made of calls to `reuse`, while `state` stays equal."""
        kept = self._groups.get(slot)
        if kept and kept[0] == (state, self._shift) and slot in self._reusable:
            self._stamps += self._reusable[slot][1]
            self._reused |= kept[1]
            return
        start, put_off, known = len(self._stamps), self._put_off, len(self._reused)
        draw()
        if self._put_off == put_off:
            self._reused[slot] = None, self._stamps[start:]
            self._groups[slot] = (state, self._shift), dict([*self._reused.items()][known:])

    def _recorded(self, draw: Callable[[], None]) -> list[Stamp] | None:
        """None if a part of it was put off."""
        outer, put_off = (self._stamps, self._shift), self._put_off
        self._stamps, self._shift = [], _UNMOVED
        try:
            draw()
            return self._stamps if self._put_off == put_off else None
        finally:
            self._stamps, self._shift = outer

    def _shifted(self, stamps: list[Stamp]) -> list[Stamp]:
        dx, dy = round(self._shift[0] * self.scale), round(self._shift[1] * self.scale)
        fade = self._shift[2]
        return [
            (surface, (x + dx, y + dy, w, h), round(alpha * fade))
            for surface, (x, y, w, h), alpha in (stamps if fade else ())
        ]

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def ink(self, colour: str) -> str:
        """A colour of text or marks, as the theme has it."""
        return contrast.ink(colour) if self.high_contrast else colour

    def fill(self, colour: str) -> str:
        """A colour that lies under text, as the theme has it."""
        return contrast.fill(colour) if self.high_contrast else colour

    def blit(self, surface: Picture, centre: Point, alpha: float = 1) -> None:
        dx, dy, fade = self._shift
        if alpha * fade > 0:
            w, h = surface.get_size()
            x = round((centre[0] + dx) * self.scale - w / 2)
            y = round((centre[1] + dy) * self.scale - h / 2)
            self._stamps.append((surface, (x, y, w, h), min(255, round(alpha * fade * 255))))

    def stamp(self, stamps: list[Stamp]) -> None:
        """Pictures that are already placed, in pixels."""
        self._stamps += stamps if self._shift == _UNMOVED else self._shifted(stamps)

    def picture(
        self, key: Hashable, box: Box, make: Callable[[Size], Picture], alpha: float = 1
    ) -> None:
        """Anything else: `make` gets the size in pixels, and is called once for each `key`."""
        x, y, w, h = box
        size = self.pixels(w), self.pixels(h)
        if surface := self._made((key, size), lambda: make(size)):
            self.blit(surface, (x + w / 2, y + h / 2), alpha)

    def scatter(
        self, key: Hashable, side: float, make: Callable[[Size], Picture], centres: list[Point]
    ) -> None:
        """One square picture in many places."""
        scale, pixels = self.scale, self.pixels(side)
        if surface := self._made((key, (pixels, pixels)), lambda: make((pixels, pixels))):
            corners = [(x * scale - pixels / 2, y * scale - pixels / 2) for x, y in centres]
            self.stamp([(surface, (round(x), round(y), pixels, pixels), 255) for x, y in corners])

    def zoomed(
        self, key: Hashable, box: Box, make: Callable[[Size], pygame.Surface], zoom: float
    ) -> None:
        """As `picture`, for one that is briefly `zoom` times its size. It is not drawn anew."""
        size = self.pixels(box.w), self.pixels(box.h)
        picture = self._made((key, size), lambda: make(size))
        if zoom != 1 and isinstance(plain := picture, pygame.Surface):
            scaled = partial(pygame.transform.smoothscale_by, plain, zoom)
            picture = self._made((key, size, zoom), scaled)
        if picture:
            self.blit(picture, box.centre)

    def framed(
        self, key: Hashable, box: Box, make: Callable[[Size], pygame.Surface], corner: float
    ) -> None:
        """As `picture`, for one that is a single colour from `corner` inside `box`."""
        self.picture(key, box, partial(_framed, make, math.ceil(corner * self.scale) + 2))

    def slow_picture(
        self, key: Hashable, box: Box, make: Callable[[Size], pygame.Surface], alpha: float = 1
    ) -> None:
        """As `picture`. During an animation it is made on another core, and comes a frame later."""
        size = self.pixels(box.w), self.pixels(box.h)
        if self._make_aside(self._cache, (key, size), partial(make, size)):
            self.picture(key, box, make, alpha)

    def slow_face(self, card: Card, height: int, angle: float) -> pygame.Surface | None:
        """`cards.resting`, made as a `slow_picture` is. None until it has come."""
        make = partial(self.cards.pose_face, card, height, angle)
        ready = self._make_aside(self.cards.faces, (card, height, angle), make)
        return self.cards.resting(card, height, angle) if ready else None

    def _make_aside(
        self, cache: SurfaceCache[Any], name: Hashable, make: Callable[[], pygame.Surface]
    ) -> bool:
        """In an animation, makes a missing picture on the other core. False until it has come."""
        if begun := self._begun_before.pop(name, None):
            self._waiting.add(cache.get(name, begun.result))
        if not self._smooth or cache.find(name) is not None:
            return True
        if self._ration > 0 and name not in self._begun:
            self._begun[name] = _aside.submit(make)
            self._ration -= _EACH_PICTURE
        self._put_off += 1
        return False

    def _made(self, key: Hashable, make: Callable[[], Picture]) -> Picture | None:
        surface = self._cache.find(key)
        if surface is None:
            if self._ration <= 0:
                self._put_off += 1
                return None
            surface = self._cache.get(key, make)
            self.spend(pixels_kept(surface))
        self._waiting.add(surface)
        return surface

    def backdrop(self, backdrop: Backdrop) -> None:
        """An opaque picture of the whole window."""
        if sheet := self.backdrops.show(backdrop):
            self._stamps.append((sheet, (0, 0, *self.canvas.size), 255))
        else:
            self.shade(1)

    def shade(self, strength: float, bottom: float | None = None) -> None:
        """Darkens all that is drawn so far, or what of it lies above `bottom`."""
        alpha, (w, h) = round(strength * 24) * 255 // 24, self.canvas.size
        if alpha > 0:
            h = h if bottom is None else self.pixels(bottom)
            self._stamps.append((_shade((w, h), min(alpha, 255)), (0, 0, w, h), 255))

    def blinds(self, opened: float) -> None:
        """Darkness that opens from the middle. Unlike a fade, it changes little in each frame."""
        w, h = self.canvas.size
        slat, edge = math.ceil(h / 2 / _SLATS), opened * (_SLATS + len(_SLAT_SHADES) - 1)
        for place in range(_SLATS):
            if (stage := max(0, math.ceil(edge - place))) < len(_SLAT_SHADES):
                shade = _shade((w, slat), _SLAT_SHADES[stage])
                for y in (h // 2 + place * slat, h // 2 - (place + 1) * slat):
                    self._stamps.append((shade, (0, y, w, slat), 255))

    def sprite(self, name: str, box: Box, alpha: float = 1) -> None:
        self.picture(name, box, lambda size: svg.load(name, size), alpha)

    def panel(
        self,
        box: Box,
        fill: str | None = theme.PANEL,
        border: str | None = theme.BRASS,
        radius: float = 20,
        line: float = 2,
    ) -> None:
        fill, border = fill and self.styled(fill), border and self.styled(border)
        if self.high_contrast:
            fill, border = fill and contrast.fill(fill), border and contrast.line(border)
        self.framed(
            ("panel", fill, border, radius, line),
            box,
            lambda size: shapes.panel(size, fill, border, radius * self.scale, self.pixels(line)),
            max(radius, line),
        )

    def plaque(self, box: Box, tone: theme.Tone, radius: float = 18) -> None:
        """A shaded face, as on a button or a banner."""
        tone = contrast.tone(tone) if self.high_contrast else theme.Tone(*map(self.styled, tone))
        self.picture(
            ("plaque", tone, radius),
            box,
            lambda size: shapes.button(size, tone, radius * self.scale, self.pixels(2.5)),
        )

    def glow(
        self, box: Box, colour: str, radius: float = 20, reach: float = 22, strength: float = 0.7
    ) -> None:
        self.framed(
            ("glow", colour, radius, reach, strength),
            box,
            lambda size: shapes.glow(
                size, colour, radius * self.scale, self.pixels(reach), strength
            ),
            radius,
        )

    def card(self, card: Card | None, centre: Point, height: float, angle: float = 0) -> None:
        self.blit(self.cards.resting(card, self.pixels(height), angle), centre)

    def chips(self, cents: int, foot: Point, width: float, most: int = 6) -> None:
        """A stack whose bottom chip is centred on `foot`."""
        if chips := chip_art.as_chips(cents, most):
            self.picture(
                chips, Box.around(foot, width, width), lambda s: chip_art.stack(chips, s[0])
            )

    def measure(self, text: str, style: Style, w: float = 9999, h: float = 9999) -> lettering.Fit:
        face = typefaces.face_for(text, style.face)
        size = max(style.size * self.zoom, theme.SMALLEST_TEXT)
        return lettering.fit(text, face, size, theme.SMALLEST_TEXT, round(w), round(h))

    def text(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        align: float = CENTRE,
        valign: float = CENTRE,
    ) -> None:
        """Wraps and shrinks `text` to fit `box`."""
        if not text:
            return
        fitted = self.measure(text, style, box.w, box.h)
        room = None
        if not fitted.fits:
            self.overflows.add(text)
            room = round(box.w), round(box.h)
        surface = self._made(
            (fitted, style, align, room), lambda: self._lettered(fitted, style, align, room)
        )
        if surface is None:
            return
        w, h = surface.get_size()[0] / self.scale, min(fitted.height, box.h)
        x, y = box.x + (box.w - w) * align + w / 2, box.y + (box.h - h) * valign + h / 2
        self.blit(surface, (x, y))

    def _lettered(
        self, fitted: lettering.Fit, style: Style, align: float, room: Size | None
    ) -> pygame.Surface:
        style = style.tinted(self.ink(style.colour))
        style = style._replace(face=typefaces.face_for("".join(fitted.lines), style.face))
        scale = self.scale
        if room:
            scale *= max(0.1, min(1, room[0] / max(fitted.width, 1), room[1] / fitted.height))
        return lettering.render(fitted, style, scale, align)


@lru_cache(maxsize=5)  # In the common cache, one fade would push out every other picture.
def _shade(size: Size, alpha: int) -> Framed:
    return Framed(size, pygame.Color(4, 6, 18, alpha))


def _framed(make: Callable[[Size], pygame.Surface], corner: int, size: Size) -> Picture:
    middle = max(size[0] - 2 * corner, 0) * (size[1] - 2 * corner)
    return Framed.of(make, size, corner) if middle > _WORTH_FRAMING else make(size)
