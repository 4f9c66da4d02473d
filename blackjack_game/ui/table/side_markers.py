"""Side bets on the felt: their spots during the betting, and their markers in a round."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from blackjack_game.engine.view import SideBet
from blackjack_game.i18n import money
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table import labels
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.words import side_bets

_NARROWEST_MARKER = 140
_LINE = 29
_FADED = 0.45
_NAME = theme.STRONG.sized(26).tinted(theme.PRINT)
_PRICE = theme.SMALL.sized(24).tinted(theme.IVORY)


class Spot(NamedTuple):
    name: str
    cents: int
    price: str
    look: SeatLook


def draw_spot(spot: Spot, painter: Painter, box: Box) -> None:
    """Its emblem in a ring, over its name and its price."""
    price, rest = box.cut_bottom(_LINE)
    name, above = rest.cut_bottom(_LINE)
    side = min(above.h - 4, 116)
    ring = above.middle(side, side)
    colour = spot.look.colour if spot.cents else theme.BRASS
    painter.panel(ring, "#00000038", colour, side / 2, 5 if spot.cents else 2)
    _draw_emblem(painter, spot.name, ring.inset(8), 1 if spot.cents else 0.8)
    if spot.cents:
        chips = ring.moved(-side * 0.5, side * 0.04).inset(side * 0.22, 0)
        painter.chips(spot.cents, labels.chip_foot(chips), chips.w, 4)
        room = Box(ring.right - 14, ring.bottom - 44, box.right - ring.right + 14, 42)
        _draw_amount(painter, money(spot.cents), room, above, labels.lit(spot.look))
    painter.text(side_bets.title(spot.name), name, _NAME)
    painter.text(spot.price, price, _PRICE)


def draw_shared_spot(
    names: Sequence[str], placed: dict[str, int], look: SeatLook, painter: Painter, box: Box
) -> None:
    """All of a seat's side bets in one ring, where several seats share the felt."""
    painter.panel(box, "#00000038", look.colour if placed else theme.BRASS, 22, 4 if placed else 2)
    across = math.ceil(len(names) ** 0.5)
    for name, cell in zip(names, box.inset(5).grid(across, across), strict=False):
        _draw_emblem(painter, name, cell, 1 if name in placed else _FADED if placed else 0.8)
    if placed:
        room = Box.around((box.centre[0], box.bottom + 22), box.w + 24, 38)
        _draw_amount(
            painter,
            money(sum(placed.values())),
            room,
            room.inset(-30, 0).moved(-42, 0),
            labels.lit(look),
        )


def emblem_boxes(room: Box, count: int) -> list[Box]:
    """Where the emblems of a seat's side bets lie in a round."""
    cells = (_cells(room, count) or _huddle(room, count)) if count else []
    return [cell.cut_left(cell.h)[0] for cell in cells]


def draw_markers(painter: Painter, room: Box, bets: Sequence[SideBet], look: SeatLook) -> None:
    """Each with its stake, and then its result. Where room is short, they share one amount."""
    emblems, cells = emblem_boxes(room, len(bets)), _cells(room, len(bets))
    for bet, box in zip(bets, emblems, strict=True):
        if bet.line:
            painter.glow(box, theme.GOLD, box.w / 2, 14, 0.9)
        _draw_emblem(painter, bet.name, box, _FADED if bet.net and not bet.line else 1)
    groups = [[bet] for bet in bets] if cells else [list(bets)]
    for group, emblem, cell in zip(groups, emblems[-len(groups) :], cells or [room], strict=True):
        nets = [bet.net for bet in group if bet.net is not None]
        net, stake = sum(nets), sum(bet.bet for bet in group)
        text = money(net, signed=True) if nets else money(stake)
        colours = labels.lit(look) if net > 0 else labels.LOST if net else labels.edged(look)
        beside = cell.cut_left(emblem.right + 2 - cell.x)[1].middle(h=42)
        _draw_amount(painter, text, beside, cell, colours)


def _cells(room: Box, count: int) -> list[Box]:
    """None, if the markers would be too narrow."""
    rows = 2 if room.h >= 100 and count > 2 else 1
    across = math.ceil(count / rows)
    if room.w / across < _NARROWEST_MARKER:
        return []
    return room.middle(w=across * 210).grid(across, rows, 4)[:count]


def _huddle(room: Box, count: int) -> list[Box]:
    row = room.middle(w=count * room.h + 130)
    step = min(room.h, (row.w - 130 - room.h) / max(count - 1, 1))
    return [row.moved(step * place, 0) for place in range(count)]


def _draw_emblem(painter: Painter, name: str, box: Box, alpha: float) -> None:
    painter.sprite(f"side-bets/{name}", box, alpha)


def _draw_amount(
    painter: Painter, text: str, room: Box, wider: Box, colours: labels.Colours
) -> None:
    """A sum that is too long for `room` takes the width of `wider`."""
    if not painter.measure(text, theme.STRONG, room.w - 8, room.h).fits:
        room = room._replace(x=wider.x, w=wider.w)
    labels.pill(painter, text, room, colours, LEFT)
