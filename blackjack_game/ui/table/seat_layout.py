"""Where each seat, hand and card goes. The seat in play takes the room."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_game.ui.card_art import RATIO, TALLEST
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.table.table_layout import TableLayout

INDEX_WIDTH, INDEX_HEIGHT = 0.27, 0.37
"""The share of a card that its corner index takes, and that no other card may cover."""
_PLATE_HEIGHT = 62
_NARROWEST_SEAT = 300
_NARROWEST_HAND = 132
_WIDE_HAND = 640
"""From here on the chips lie beside the cards, which leaves the cards taller."""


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


class SeatPlan(NamedTuple):
    area: Box
    plate: Box
    hands: tuple[HandPlan, ...]

    @property
    def mat(self) -> Box:
        """Round all of the seat's hands."""
        left, top = self.hands[0].badge.x, min(hand.badge.y for hand in self.hands) - 4
        right = max(hand.badge.right for hand in self.hands)
        return Box(left, top, right - left, self.plate.centre[1] - top)

    @property
    def spot(self) -> Box:
        """The betting circle."""
        side = min(250, self.area.h - 44)
        return Box.around((self.area.centre[0], self.area.bottom - side / 2 - 14), side, side)


@lru_cache(maxsize=64)
def lay_seats(
    layout: TableLayout, seats: tuple[tuple[int, ...], ...], active: int | None
) -> tuple[SeatPlan, ...]:
    """`seats` holds the number of cards in each hand of each seat."""
    rows = [range(len(seats))]
    if layout.tall and len(seats) > 2:
        rows = [range(2), range(2, len(seats))]
    plans, tallest = (
        [],
        TALLEST[layout.tall] if len(seats) == 1 else 300 if len(rows[0]) < 3 else 224,
    )
    for row, box in zip(rows, layout.seats.rows(len(rows), 8), strict=True):
        needs = [_need(seats[seat], seat == active) for seat in row]
        for seat, area in zip(row, _share(box, needs), strict=True):
            plans.append(_lay_seat(area, seats[seat], tallest, layout.zoom))
    return tuple(plans)


def lay_dealer(layout: TableLayout, cards: int) -> Fan:
    """Left to right, with the face-down card's place first."""
    return _fan(layout.dealer, max(cards, 2), layout.dealer.h, 1.07)


def _need(hands: tuple[int, ...], active: bool) -> float:
    need = 0.4 + 0.6 * max(len(hands) - 1, 0) + 0.1 * sum(max(cards - 5, 0) for cards in hands)
    return need * (1 + need**2) if active and need > 0.4 else need


def _share(row: Box, needs: Sequence[float]) -> list[Box]:
    # The rail curves in at the sides, so the corners are used only when they are needed.
    roomy = max(row.w * 0.88, 340 * len(needs)) + 200 * (sum(needs) - 0.4 * len(needs))
    row = row.middle(w=min(sum(520 + 600 * need for need in needs), roomy))
    spare, areas, x = row.w - _NARROWEST_SEAT * len(needs), [], row.x
    for need in needs:
        width = _NARROWEST_SEAT + spare * need / sum(needs)
        areas.append(Box(x, row.y, width, row.h).inset(5, 0))
        x += width
    return areas


def _lay_seat(area: Box, hands: tuple[int, ...], tallest: float, zoom: float) -> SeatPlan:
    plate, felt = area.cut_bottom(_PLATE_HEIGHT, 6)
    count = max(len(hands), 1)
    wide = felt.w / count >= _WIDE_HAND + 8
    grids = [felt.columns(count, 8, 760 if wide or count == 1 else 330)]
    if count > 1:
        grids.append(felt.grid(math.ceil(count / 2), 2, 4))
    options = [
        tuple(_lay_hand(*each, tallest, zoom) for each in zip(cells, hands, strict=False))
        for cells in grids
        if cells[0].w >= _NARROWEST_HAND
    ]
    best = max(options, key=lambda plans: min((plan.fan.height for plan in plans), default=0))
    return SeatPlan(felt, plate.middle(w=360 * zoom), best)


def _lay_hand(cell: Box, cards: int, tallest: float, zoom: float) -> HandPlan:
    cards, small = max(cards, 2), cell.h < 230
    head, foot = (32, 28) if small else (max(50, 42 * zoom), 60)
    room = cell.cut_top(head)[1]
    if cell.w >= _WIDE_HAND and not small:
        fan = _fan(room.inset(166, 4), cards, tallest, 0.72, floor=True)
        beside = Box(fan.box.x - 166, fan.box.bottom - 190, 156, 180)
        amount, chips = beside.cut_bottom(max(44, 37 * zoom))
        chips = chips.middle(w=104)
    else:
        under, room = room.cut_bottom(foot)
        fan = _fan(
            room.inset(2, 1) if small else room.inset(cell.w * 0.05, 5),
            cards,
            tallest,
            0.56,
            floor=True,
        )
        chips, amount = Box(*under.centre), under.middle(h=min(foot, 42))
        if cell.w >= 200 and not small:
            chips, amount = under.middle(w=204).cut_left(64, 4)
            amount = amount.middle(h=42)
    badge = Box(cell.x, fan.box.y - head - (0 if small else 2), cell.w, head - (1 if small else 6))
    return HandPlan(fan, badge, chips, amount)


def _fan(room: Box, cards: int, tallest: float, spread: float, *, floor: bool = False) -> Fan:
    """As large as fits with every index showing, in more rows where that helps."""

    def height_in(rows: int) -> float:
        across = 1 + INDEX_WIDTH * (math.ceil(cards / rows) - 1)
        return min(tallest, room.w / RATIO / across, room.h / (1 + INDEX_HEIGHT * (rows - 1)))

    rows = max((1, 2, 3), key=lambda rows: height_in(rows) * 0.85**rows)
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
