"""The shop's room, its showcases and the player's tray."""

import math
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame

from blackjack_game.arcade.climb.state import Trick
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import pictures, tags
from blackjack_game.arcade.screens.climb.appraisal import Offer
from blackjack_game.arcade.screens.climb.shop_layout import ShopLayout
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.i18n import _
from blackjack_game.ui import shapes, svg, theme
from blackjack_game.ui.backdrop.scenery import Piece, Scenery
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter, Size
from blackjack_game.ui.widgets import Look, Tile
from blackjack_game.ui.widgets.base import draw_focus

_WORK, _TRICK = "#aab6e8", "#ff9a8a"
_VELVET, _SOCKET, _SEAM = "#3a0c26", "#24061a", "#6a2446"
_PROP = 260
_RADIUS = 24


@dataclass(eq=False)
class Showcase(Tile):
    """Unlike a plain tile, it stays readable when it cannot be pressed."""

    dimmed: bool = False

    def draw(self, painter: Painter, look: Look) -> None:
        with painter.moved(dy=-8 * look.lift, alpha=0.3 if self.dimmed else 1):
            if look.focused:
                draw_focus(painter, self.box, self.radius)
            self.paint(painter, self.box)


@lru_cache(maxsize=2)
def room(canvas: Box, layout: ShopLayout) -> Scenery:
    def piece(name: str, x: float, y: float, w: float = 0, h: float = 0) -> Piece:
        size = svg.natural_size(f"menus/{name}")
        return Piece(f"menus/{name}", Box(x, y, w or size[0], h or size[1]))

    top, margin = layout.counter, layout.wares[0].x
    pieces = [
        piece("panelling", 0, top, canvas.w, canvas.h - top),
        piece("counter-top", 0, top, canvas.w),
        piece("awning", 0, 0, canvas.w),
    ]
    if margin > _PROP:
        left = (margin - _PROP) / 2
        pieces += piece("till", left, top - 246), piece("jars", canvas.w - left - _PROP, top - 246)
    return Scenery("place", "menus/damask", ((255, 250, 235), (110, 118, 140)), tuple(pieces))


def picture_box(case: Box) -> Box:
    side = min(case.w - 40, case.h - 270, 260)
    return Box.around((case.centre[0], case.y + 18 + side / 2), side, side)


def draw_offer(offer: Offer, painter: Painter, box: Box) -> None:
    ware, picture = offer.ware, picture_box(box)
    if ware.sold:
        painter.panel(box, parts.WELL, theme.LINE, _RADIUS, 3)
        painter.plaque(box.middle(box.w - 36, 76), theme.STOP)
        painter.text(_("Sold"), box.middle(box.w - 56, 60), theme.LABEL.sized(38))
        return
    colour = pictures.look(ware.charm).colour if ware.charm else _WORK if ware.work else _TRICK
    painter.panel(box, theme.NAVY, colour, _RADIUS, 3)
    window, rest = box.inset(6).cut_top(picture.h + 22)
    if not painter.high_contrast:
        painter.slow_picture(("showcase", colour), window, partial(_window, colour))
    if ware.charm:
        pictures.draw_still_charm(painter, ware.charm, picture)
    else:
        sprite = f"work/{ware.work.job}" if ware.work else f"tricks/{ware.trick}"
        painter.slow_picture(sprite, picture, partial(svg.load, sprite))
    if offer.mark:
        _draw_mark(painter, offer.mark, window.inset(6, 0).cut_bottom(52)[0])
    if offer.replaces:
        _draw_replaced(painter, offer.replaces, Box(window.right - 66, window.y + 6, 62, 62))
    name, effect = rest.inset(4, 0).cut_bottom(34)[1].cut_top(58)
    painter.text(shop_words.name(ware), name, theme.STRONG.sized(34).tinted(colour))
    if not ware.trick:
        worth, effect = effect.cut_bottom(42, 2)
        tags.draw_hand_gain(painter, worth.middle(w=270), offer.gain)
    painter.text(offer.effect, effect, theme.BODY.sized(28))
    tag = Box.around((box.centre[0], box.bottom - 2), 132, 62)
    painter.plaque(tag, theme.RICH if offer.affordable else theme.OFF, 22)
    ink = theme.IVORY if offer.affordable else theme.ROSE
    painter.panel(tag.inset(7), theme.NAVY, None, 16)
    tags.draw_coins(painter, tag.inset(10), offer.price, ink)


def _draw_mark(painter: Painter, mark: str, row: Box) -> None:
    """A number has the colour of its kind at the table, and a rank looks like a card."""
    plate = row.cut_left(min(row.w, 34 + 24 * len(mark)))[0]
    if tone := {"+": theme.TEAL, "×": theme.HOT}.get(mark[0]):
        painter.plaque(plate, tone, 14)
        parts.big(painter, mark, plate, 34, theme.IVORY)
    else:
        painter.panel(plate, theme.IVORY, theme.NAVY, 9, 3)
        painter.text(mark, plate.inset(4), theme.STRONG.sized(38).tinted(theme.NAVY))


def _draw_replaced(painter: Painter, key: str, box: Box) -> None:
    painter.panel(box, theme.NAVY, theme.ROSE, box.w / 2, 3)
    pictures.draw_charm(painter, key, box.inset(8))
    parts.big(painter, "×", Box.around((box.x + 6, box.y + 10), 1, 1), 40, theme.ROSE)


def _window(colour: str, size: Size) -> pygame.Surface:
    """Rays of light behind a ware."""
    (w, h), rays = size, 20
    reach = max(w, h) * 0.7

    def rim(step: float) -> str:
        angle = math.tau * step / rays
        dx, dy = math.cos(angle), math.sin(angle)
        out = 0.5 / max(abs(dx) / w, abs(dy) / h)
        return f"{w / 2 + out * dx:.1f} {h / 2 + out * dy:.1f}"

    beams = "".join(f"M{w / 2} {h / 2}L{rim(n)}L{rim(n + 0.5)}Z" for n in range(rays))
    light = shapes.radial((w / 2, h / 2), reach, ((0.2, colour, 0.75), (1, colour, 0)))
    return shapes.picture(
        size,
        f'{light}<rect width="{w}" height="{h}" rx="{w / 14}" fill="url(#g)"/>'
        f'<path d="{beams}" fill="url(#g)"/>',
    )


def draw_tray(painter: Painter, layout: ShopLayout, charms: int, tricks: int) -> None:
    """Each slot that is left empty says what it is for."""
    painter.panel(layout.tray, _VELVET, theme.BRASS, 26, 4)
    for slots, full, name in (
        (layout.slots, charms, _("Charm")),
        (layout.tricks, tricks, _("Trick")),
    ):
        for place, slot in enumerate(slots):
            painter.panel(slot, _SOCKET, _SEAM, 18)
            if place >= full:
                painter.text(name, slot.inset(8), theme.SMALL.tinted("#c08aa4"))


def draw_held(key: str, gain: float | None, picked: bool, painter: Painter, box: Box) -> None:
    painter.panel(box, _SEAM if picked else _SOCKET, theme.GOLD if picked else _SEAM, 18, 3)
    worth, picture = box.inset(6).cut_bottom(38, 4)
    pictures.draw_charm(painter, key, picture)
    tags.draw_hand_gain(painter, worth.middle(w=230), gain)


def draw_trick(trick: Trick, painter: Painter, box: Box) -> None:
    painter.panel(box, _SOCKET, theme.BRASS, 18)
    picture, name = box.inset(8, 4).cut_left(box.h - 8, 6)
    painter.sprite(f"tricks/{trick}", picture)
    painter.text(words.trick_name(trick), name, theme.STRONG.sized(28))


def draw_lesson(painter: Painter, box: Box, text: str) -> None:
    card = box.middle(w=1540)
    painter.panel(card, theme.STOCK, theme.BRASS, 20, 3)
    painter.text(text, card.inset(16, 4), theme.STRONG.sized(30).tinted(theme.NAVY))
