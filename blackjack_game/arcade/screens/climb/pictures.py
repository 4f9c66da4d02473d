"""How a charm looks and sounds, wherever it is shown."""

from functools import partial
from typing import NamedTuple

from blackjack_game.arcade.climb.charm import Family
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.ui import svg
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter


class FamilyLook(NamedTuple):
    colour: str
    """Light enough for text on navy."""
    sound: str


FAMILIES = {
    Family.TOTALS: FamilyLook("#ffd45e", "charm-totals"),
    Family.CARDS: FamilyLook("#ff8a9a", "charm-ranks"),
    Family.LONG: FamilyLook("#7de895", "charm-long"),
    Family.DOUBLES: FamilyLook("#ffab6b", "charm-doubles"),
    Family.DEALER: FamilyLook("#c3a0ff", "charm-fate"),
    Family.LUCK: FamilyLook("#8ab8ff", "charm-luck"),
    Family.GROWING: FamilyLook("#ff9fcb", "charm-growing"),
    Family.MONEY: FamilyLook("#5ce0d0", "charm-money"),
}


def look(key: str) -> FamilyLook:
    return FAMILIES[CHARMS[key].family]


def draw_charm(painter: Painter, key: str, box: Box, alpha: float = 1) -> None:
    side = min(box.w, box.h)
    painter.sprite(f"charms/{key}", box.middle(side, side), alpha)


def draw_zoomed_charm(painter: Painter, key: str, box: Box, zoom: float) -> None:
    name, side = f"charms/{key}", min(box.w, box.h)
    painter.zoomed(name, box.middle(side, side), partial(svg.load, name), zoom)


def draw_still_charm(painter: Painter, key: str, box: Box, alpha: float = 1) -> None:
    """For one that keeps its size, and so can come a frame late."""
    name, side = f"charms/{key}", min(box.w, box.h)
    painter.slow_picture(name, box.middle(side, side), partial(svg.load, name), alpha)
