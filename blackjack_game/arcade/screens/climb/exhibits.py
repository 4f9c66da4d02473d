"""A charm, a deck, stakes or a badge, as the lobby, the collection and the finish show it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.decks import STARTING_DECKS
from blackjack_game.arcade.climb.editions import EDITIONS, NEWEST
from blackjack_game.arcade.progress import Progress
from blackjack_game.arcade.screens import medals, parts
from blackjack_game.arcade.screens.climb.pictures import draw_charm, look
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import progress as words
from blackjack_game.engine import Card
from blackjack_game.i18n import _
from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter, Size
from blackjack_game.ui.widgets import Tile

Draw = Callable[[Painter, Box], None]
_FANS = {
    "standard": "2C 9D AS",
    "sevens": "7C 7H 7S",
    "plain": "3C 6D 10S",
    "court": "JC QH KS",
    "red": "5D 9H AD",
}
_CHIPS = (1, 5, 25, 100, 500)
_NAME = theme.BODY.sized(26)
_SHADOW = (84, 94, 160)


class Exhibit(NamedTuple):
    id: str
    name: str
    line: str
    draw: Draw
    colour: str = theme.GOLD
    locked: bool = False

    def locked_until(self, milestone: str) -> "Exhibit":
        line = _("To unlock it: {milestone}").format(milestone=milestone)
        return self._replace(line=line, draw=_draw_locked, colour=theme.MIST, locked=True)

    def tile(self, box: Box, action: Callable[[], object] = bool, draw: Draw | None = None) -> Tile:
        about = f"{self.name}: {self.line}"
        return Tile(self.id, self.name, action, draw or self._in_pocket, box=box, about=about)

    def draw_named(self, painter: Painter, box: Box, *, chosen: bool = False) -> None:
        """With its name, where there is room for both."""
        draw_pocket(painter, box, chosen=chosen)
        name, picture = box.inset(6).middle(h=box.w + 60).cut_bottom(60 if box.h > 150 else 34)
        if box.h > 130 and painter.measure(self.name, _NAME, name.w, name.h).fits:
            painter.text(self.name, name, _NAME.tinted(theme.MIST if self.locked else theme.IVORY))
        else:
            picture = box.inset(6)
        self.draw(painter, picture.inset(2))

    def _in_pocket(self, painter: Painter, box: Box) -> None:
        draw_pocket(painter, box)
        self.draw(painter, box.inset(min(box.w, box.h) * 0.05))


def charm(held: Held) -> Exhibit:
    def draw(painter: Painter, box: Box) -> None:
        draw_charm(painter, held.key, box)

    name, colour = charms.name(held.key), look(held.key).colour
    return Exhibit(f"charm-{held.key}", name, charms.effect(held), draw, colour)


def deck(key: str) -> Exhibit:
    name, line = words.deck_name(key), words.deck_meaning(key)
    return Exhibit(f"deck-{key}", name, line, partial(_draw_deck, key))


def stakes(level: int) -> Exhibit:
    name, line = words.stakes_name(level), words.stakes_meaning(level)
    return Exhibit(f"stakes-{level + 1}", name, line, partial(_draw_stakes, level))


def decks_of(progress: Progress) -> list[Exhibit]:
    return [
        deck(key) if key in progress.decks else deck(key).locked_until(words.deck_milestone(key))
        for key in EDITIONS[NEWEST].decks
    ]


def stakes_of(progress: Progress) -> list[Exhibit]:
    return [
        stakes(level)
        if level <= progress.gains.stakes
        else stakes(level).locked_until(words.stakes_milestone(level))
        for level in range(len(EDITIONS[NEWEST].stakes))
    ]


def badge(key: str, *, earned: bool = True) -> Exhibit:
    def draw(painter: Painter, box: Box) -> None:
        medals.draw_medal(painter, key, box, earned=earned)
        if not earned:
            side = min(box.w, box.h) / 2
            draw_silhouette(BADGES[key].charm, painter, box.middle(side, side))

    colour = theme.GOLD if earned else theme.MIST
    return Exhibit(f"badge-{key}", words.badge_name(key), words.badge_goal(key), draw, colour)


def draw_silhouette(key: str, painter: Painter, box: Box) -> None:
    side = min(box.w, box.h)
    painter.picture(("silhouette", key), box.middle(side, side), partial(_silhouette, key))


def draw_pocket(painter: Painter, box: Box, *, chosen: bool = False) -> None:
    if chosen:
        painter.panel(box, theme.RAISED, theme.GOLD, 20, 5)
    else:
        painter.panel(box, theme.PANEL, None, 20)


def draw_lock(painter: Painter, box: Box) -> None:
    side = min(box.w, box.h)
    painter.sprite("charms/locked", box.middle(side, side))


def _draw_locked(painter: Painter, box: Box) -> None:
    draw_lock(painter, box.inset(min(box.w, box.h) * 0.1))


def _silhouette(key: str, size: Size) -> pygame.Surface:
    image = pygame.transform.grayscale(svg.load(f"charms/{key}", size))
    image.fill(_SHADOW, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _draw_deck(key: str, painter: Painter, box: Box) -> None:
    height, (x, y) = min(box.h * 0.84, box.w * 0.66), box.centre
    for place, card in enumerate(_FANS[key].split(), -1):
        centre = x + place * height * 0.27, y + (abs(place) - 0.6) * height * 0.05
        painter.card(Card.parse(card), centre, height, -12 * place)
    if gift := STARTING_DECKS[key].charm:
        side = height * 0.56
        draw_charm(painter, gift, Box.around((x + height * 0.42, y + height * 0.3), side, side))


def _draw_stakes(level: int, painter: Painter, box: Box) -> None:
    side = min(box.w, box.h)
    painter.sprite(f"chips/{_CHIPS[level]}", box.middle(side, side))
    painter.panel(box.middle(side * 0.6, side * 0.6), theme.NAVY, theme.BRASS, side * 0.3, 3)
    parts.big(painter, str(level + 1), box, side * 0.42, theme.GOLD)
