"""Where a hand's cards, total and bet go, in the room that it is given."""

import math
from typing import NamedTuple

from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.geometry import Box, Point

INDEX_WIDTH, INDEX_HEIGHT = 0.27, 0.37
"""The share of a card that its corner index takes, and that no other card may cover."""
BET_ROW, STACK = 80, 60
_SPLIT_BET_ROW = 48
_NARROWEST_HAND = 132
_TOTAL = 128
_BESIDE = 176
"""The width of a bet or a total that lies beside the cards."""


class Fan(NamedTuple):
    height: float
    centres: tuple[Point, ...]
    box: Box


class HandPlan(NamedTuple):
    fan: Fan
    badge: Box
    chips: Box
    """Empty where there is room for the amount only."""
    amount: Box

    @property
    def bet(self) -> Box:
        """Round the chips and the amount."""
        x, y = min(self.chips.x, self.amount.x), min(self.chips.y, self.amount.y)
        return Box(x, y, self.amount.right - x, max(self.chips.bottom, self.amount.bottom) - y)


def lay_hands(
    felt: Box, hands: tuple[int, ...], tallest: float, zoom: float, *, alone: bool
) -> tuple[HandPlan, ...]:
    """`hands` holds each one's number of cards. A player who is `alone` has the table's width."""
    count = len(hands)
    options: list[tuple[HandPlan, ...]]
    if count == 1:
        options = [(_stacked(felt, hands[0], tallest, zoom, BET_ROW * (1.4 if alone else 1)),)]
        if felt.w >= 360 and not alone:
            options.insert(0, (_total_beside(felt, hands[0], tallest, BET_ROW),))
        if alone:
            options.append((_both_beside(felt, hands[0], tallest),))
    else:
        grids = felt.columns(count, 8, 460), felt.grid(math.ceil(count / 2), 2, 4)
        options = [
            tuple(
                _stacked(*each, tallest, zoom, _SPLIT_BET_ROW)
                for each in zip(cells, hands, strict=False)
            )
            for cells in grids
            if cells[0].w >= _NARROWEST_HAND
        ]
        if grids[0][0].w >= 360:
            pairs = zip(grids[0], hands, strict=True)
            options.append(tuple(_total_beside(*each, tallest, _SPLIT_BET_ROW) for each in pairs))
    return max(options, key=lambda plans: min(plan.fan.height for plan in plans))


def _stacked(cell: Box, cards: int, tallest: float, zoom: float, foot: float) -> HandPlan:
    """The total over the cards, and the bet under them."""
    small = cell.h < 215 and foot < BET_ROW
    head = 31 if small else 60 if cell.h > 520 else 26 + 16 * zoom
    under, room = cell.cut_top(head)[1].cut_bottom(28 if small else foot)
    room = room.inset(2, 1) if small else room.inset(cell.w * 0.025, 4)
    fan = lay_fan(room, cards, tallest, 0.6, floor=True)
    badge = Box(cell.x, fan.box.y - head - (1 if small else 4), cell.w, head - (1 if small else 2))
    if small or cell.w < 210:
        return HandPlan(fan, badge, Box(*under.centre), under.middle(h=42))
    return HandPlan(fan, badge, *_bet_in(under))


def _bet_in(row: Box) -> tuple[Box, Box]:
    side = row.h * 0.8
    if row.h == BET_ROW and row.w < 380:
        row = row.cut_right(STACK + 4)[1]  # The bankroll's stack rises into this row.
    chips, amount = row.middle(w=side + row.h + 90).cut_left(side, row.h * 0.2)
    return chips.inset(0, 2), amount.middle(h=max(42, row.h * 0.5)).moved(0, row.h * 0.08)


def _total_beside(cell: Box, cards: int, tallest: float, foot: float) -> HandPlan:
    under, room = cell.cut_bottom(foot)
    # The cards stay over the bet for as long as that leaves them large.
    fans = (
        lay_fan(box.inset(2, 4), cards, tallest, 0.6, floor=True)
        for box in (room.inset(_TOTAL, 0), room.cut_right(_TOTAL)[1])
    )
    fan = max(fans, key=lambda fan: fan.height)
    badge = Box(fan.box.right + 8, fan.box.y + 6, min(cell.right - fan.box.right - 8, 150), 56)
    return HandPlan(fan, badge, *_bet_in(under))


def _both_beside(cell: Box, cards: int, tallest: float) -> HandPlan:
    """The bet lies between the cards and the player, who sits on their left."""
    fan = lay_fan(cell.inset(_BESIDE + 6, 5), cards, tallest, 0.78, floor=True)
    top = max(fan.box.bottom - 228, cell.y)
    beside = Box(fan.box.x - _BESIDE - 6, top, _BESIDE, fan.box.bottom - 18 - top)
    amount, chips = beside.cut_bottom(52, 8)
    badge = Box(fan.box.right + 10, fan.box.y + 8, _BESIDE - 4, 78)
    return HandPlan(fan, badge, chips.middle(w=112), amount)


def lay_fan(room: Box, cards: int, tallest: float, spread: float, *, floor: bool = False) -> Fan:
    """As large as fits with every index showing, in more rows where that helps."""
    cards = max(cards, 2)

    def height_in(rows: int) -> float:
        across = 1 + INDEX_WIDTH * (math.ceil(cards / rows) - 1)
        return min(tallest, room.w / RATIO / across, room.h / (1 + INDEX_HEIGHT * (rows - 1)))

    rows = max((1, 2, 3) if cards > 4 else (1,), key=lambda rows: height_in(rows) * 0.85**rows)
    # Few sizes, so that cached cards serve again.
    height = max(height_in(rows) // 4 * 4, 4)
    width, across = height * RATIO, math.ceil(cards / rows)
    step = min(width * spread, (room.w - width) / max(across - 1, 1))
    box = room.middle(width + step * (across - 1), height * (1 + INDEX_HEIGHT * (rows - 1)))
    if floor:
        box = box._replace(y=room.bottom - box.h)
    centres = tuple(
        (
            box.x + width / 2 + step * (n % across),
            box.y + height * (0.5 + INDEX_HEIGHT * (n // across)),
        )
        for n in range(cards)
    )
    return Fan(height, centres, box)
