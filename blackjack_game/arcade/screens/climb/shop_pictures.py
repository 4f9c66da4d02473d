"""The shop's room, its showcases and its gauges."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import pygame

from blackjack_game.arcade.climb.state import Trick, Ware
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import pictures, tags
from blackjack_game.arcade.screens.climb.shop_layout import ShopLayout
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.i18n import _, number
from blackjack_game.ui import shapes, svg, theme
from blackjack_game.ui.backdrop.scenery import Piece, Scenery
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, RIGHT, Painter, Size
from blackjack_game.ui.widgets import Look, Tile
from blackjack_game.ui.widgets.base import draw_focus

_WORK, _TRICK = "#aab6e8", "#ff9a8a"
_VELVET, _SOCKET = "#3a0c26", "#24061a"
_RADIUS = 24


class Offer(NamedTuple):
    """A ware, as its showcase has it."""

    ware: Ware
    effect: str
    price: int
    affordable: bool
    gain: float | None = None
    replaces: str | None = None
    """The charm that is best sold for it."""


@dataclass(eq=False)
class Showcase(Tile):
    """Unlike a plain tile, it stays readable when it cannot be pressed."""

    dimmed: bool = False

    def draw(self, painter: Painter, look: Look) -> None:
        with painter.moved(dy=-8 * look.lift, alpha=0.35 if self.dimmed else 1):
            if look.focused:
                draw_focus(painter, self.box, self.radius)
            self.paint(painter, self.box)


@lru_cache(maxsize=2)
def room(canvas: Box, counter: float) -> Scenery:
    def along(name: str, y: float, height: float = 0) -> Piece:
        height = height or svg.natural_size(f"menus/{name}")[1]
        return Piece(f"menus/{name}", Box(0, y, canvas.w, height))

    pieces = (
        along("panelling", counter, canvas.h - counter),
        along("counter-top", counter),
        along("awning", 0),
    )
    return Scenery("page", "menus/damask", ((255, 250, 235), (96, 104, 130)), pieces)


def picture_box(case: Box) -> Box:
    side = min(case.w - 44, case.h - 262, 250)
    return Box.around((case.centre[0], case.y + 22 + side / 2), side, side)


def draw_offer(offer: Offer, painter: Painter, box: Box) -> None:
    ware, picture = offer.ware, picture_box(box)
    colour = pictures.look(ware.charm).colour if ware.charm else _WORK if ware.work else _TRICK
    painter.panel(box, theme.NAVY + ("b0" if ware.sold else ""), theme.BRASS, _RADIUS, 3)
    window = box.inset(8).cut_top(picture.h + 28)[0]
    if ware.sold:
        painter.plaque(box.middle(box.w - 36, 76), theme.STOP)
        painter.text(_("Sold"), box.middle(box.w - 56, 60), theme.LABEL.sized(38))
        return
    if not painter.high_contrast:
        painter.picture(("showcase", colour), window, partial(_window, colour))
    if ware.charm:
        pictures.draw_charm(painter, ware.charm, picture)
    else:
        painter.sprite(f"work/{ware.work.job}" if ware.work else f"tricks/{ware.trick}", picture)
    name, rest = (
        Box(box.x, window.bottom, box.w, box.bottom - window.bottom).inset(8, 2).cut_top(58)
    )
    worth, effect = rest.cut_bottom(44)[1].cut_bottom(42, 2)
    painter.text(shop_words.name(ware), name, theme.STRONG.sized(34).tinted(colour))
    painter.text(
        offer.effect,
        effect if not ware.trick else effect._replace(h=effect.h + 40),
        theme.BODY.sized(28),
    )
    if not ware.trick:
        text = "" if offer.gain is None else shop_words.a_hand(offer.gain)
        tags.draw_gain(painter, worth.inset(4, 0).middle(w=270), offer.gain, text)
    if offer.replaces:
        _draw_replaced(painter, offer.replaces, Box(window.right - 66, window.bottom - 66, 64, 64))
    tag = Box.around((box.centre[0], box.bottom - 6), 132, 62)
    painter.plaque(tag, theme.RICH if offer.affordable else theme.OFF, 22)
    tags.draw_coins(
        painter, tag.inset(10), offer.price, theme.NAVY if offer.affordable else theme.ROSE
    )


def _draw_replaced(painter: Painter, key: str, box: Box) -> None:
    painter.panel(box, theme.NAVY, theme.ROSE, box.w / 2, 3)
    pictures.draw_charm(painter, key, box.inset(8))
    parts.big(painter, "×", Box.around((box.x + 6, box.y + 10), 1, 1), 40, theme.ROSE)


def _window(colour: str, size: Size) -> pygame.Surface:
    """Rays of light behind a ware, and the cushion that it stands on."""
    (w, h), rays = size, 20
    reach = min(w, h) * 0.72

    def rim(step: float) -> str:
        angle = math.tau * step / rays
        x, y = w / 2 + reach * math.cos(angle), h / 2 + reach * math.sin(angle)
        return f"{min(max(x, 0), w):.1f} {min(max(y, 0), h):.1f}"

    beams = "".join(f"M{w / 2} {h / 2}L{rim(n)}L{rim(n + 0.5)}Z" for n in range(rays))
    light = f'gradientUnits="userSpaceOnUse" cx="{w / 2}" cy="{h / 2}" r="{reach}"'
    return shapes.picture(
        size,
        f'<radialGradient id="g" {light}>'
        f'<stop offset="0.2" stop-color="{colour}" stop-opacity="0.6"/>'
        f'<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
        f'<rect width="{w}" height="{h}" rx="{w / 14}" fill="url(#g)"/>'
        f'<path d="{beams}" fill="url(#g)"/>',
    )


def draw_tray(painter: Painter, layout: ShopLayout) -> None:
    painter.panel(layout.tray, _VELVET, theme.BRASS, 26, 4)
    for slot in layout.slots:
        painter.panel(slot, _SOCKET, "#6a2446", 18)
    for slot in layout.tricks:
        painter.panel(slot, _SOCKET, theme.BRASS, 18)


def draw_empty(painter: Painter, box: Box, text: str) -> None:
    painter.text(text, box.inset(8), theme.SMALL.tinted("#c08aa4"))


def draw_held(key: str, gain: float | None, picked: bool, painter: Painter, box: Box) -> None:
    if picked:
        painter.panel(box, "#6a2446", theme.GOLD, 18, 4)
    worth, picture = box.inset(4, 6).cut_bottom(38, 4)
    pictures.draw_charm(painter, key, picture)
    text = "" if gain is None else shop_words.a_hand(gain)
    if (
        painter.measure(text, theme.STRONG.sized(24), h=30).width > worth.w - 16
        and gain is not None
    ):
        text = shop_words.points(gain, signed=True)
    tags.draw_gain(painter, worth.middle(w=230), gain, text, 26)


def draw_trick(trick: Trick, painter: Painter, box: Box) -> None:
    picture, name = box.inset(8, 2).cut_left(box.h - 4, 6)
    painter.sprite(f"tricks/{trick}", picture)
    painter.text(words.trick_name(trick), name, theme.STRONG.sized(28))


def draw_hand_gauge(painter: Painter, box: Box, worth: float | None) -> None:
    painter.panel(box, theme.NAVY, theme.BRASS, 22, 3)
    caption, figure = box.inset(12, 8).cut_top(32)
    painter.text(_("An average hand"), caption, theme.SMALL.sized(24))
    if worth is not None:
        parts.counter(painter, round(worth), figure, 60, theme.MINT)


def draw_floor_gauge(
    painter: Painter, box: Box, floor: str, target: int, now: float | None, then: float | None
) -> None:
    """`then` is what the floor would bring after the purchase that is pointed at."""
    painter.panel(box, theme.NAVY, theme.BRASS, 22, 3)
    caption, rest = box.inset(18, 8).cut_top(32)
    figures, bar = rest.cut_top(42, 2)
    expect, needs = caption.cut_left(caption.w * 0.5)
    painter.text(_("Expect about"), expect, theme.SMALL.sized(24), LEFT)
    painter.text(_("{floor} needs").format(floor=floor), needs, theme.SMALL.sized(24), RIGHT)
    goal, mine = figures.cut_right(figures.w * 0.36, 8)
    parts.counter(painter, target, goal, 40, theme.CYAN, RIGHT)
    bar = bar.middle(h=20)
    parts.bar(painter, bar, 0, theme.MINT)
    if now is None:
        return
    colour = _outlook(now / target)
    if then is None:
        parts.counter(painter, round(now), mine, 40, colour, LEFT)
    else:
        text = f"{number(round(now))} › {number(round(then))}"
        painter.text(text, mine, theme.LABEL.sized(38).tinted(_outlook(then / target)), LEFT)
    # The target stands at the middle, so that a margin shows too.
    low, high = sorted((now, then or now))
    parts.bar(painter, bar, high / target / 2, theme.IVORY if high > now else theme.STOP.light)
    room = bar.inset(4)
    filled = max(room.h, round(room.w * min(low / target / 2, 1) / 8) * 8)
    painter.panel(room._replace(w=min(room.w, filled)), painter.ink(colour), None, 6)
    painter.panel(Box.around(bar.centre, 8, 28), theme.CYAN, theme.NAVY, 3)


def _outlook(share: float) -> str:
    return theme.MINT if share >= 1.4 else theme.GOLD if share >= 1 else theme.ROSE
