"""Where each seat goes on the arc of the table. The seat in play takes the room."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from blackjack_game.ui.card_art import TALLEST
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.table.hand_layout import BET_ROW, STACK, Fan, HandPlan, lay_fan, lay_hands
from blackjack_game.ui.table.table_layout import TableLayout

_PLATE_ROW = 86
_NARROWEST_SEAT = 300
_INSURANCE_ROW = _SIDE_BET_ROW = 44
_LONE_SIDE_BET_ROW = 68
_SHARED_SIDE_SPOT = 80
_PICKER = 100


class SeatNeeds(NamedTuple):
    hands: tuple[int, ...] = ()
    """The number of cards in each."""
    insured: bool = False
    side_bets: int = 0


class SeatPlan(NamedTuple):
    felt: Box
    """For the hands."""
    face: Box
    plate: Box
    stack: Box
    """The bankroll's chips, at their tallest."""
    insurance: Box
    verdict: Box
    spot: Box
    """The betting circle."""
    picker: Box
    """The chips to bet with."""
    hands: tuple[HandPlan, ...]
    side_bets: Box
    """Their markers in a round. Empty if there are none."""

    @property
    def cards(self) -> Box:
        """Round all of the seat's cards."""
        return _round([hand.fan.box for hand in self.hands])

    @property
    def mat(self) -> Box:
        """Round all of the seat's hands."""
        parts = [box for hand in self.hands for box in (hand.fan.box, hand.badge, hand.amount)]
        top = _round(parts).y - 4
        return self.felt._replace(y=top, h=self.felt.bottom - top).middle(w=470 * len(self.hands))


def _round(boxes: Sequence[Box]) -> Box:
    x, y = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(x, y, max(box.right for box in boxes) - x, max(box.bottom for box in boxes) - y)


@lru_cache(maxsize=64)
def lay_seats(
    layout: TableLayout, seats: tuple[SeatNeeds, ...], active: int | None
) -> tuple[SeatPlan, ...]:
    if len(seats) == 1 and layout.close:
        return (_lone_seat(layout, seats[0]),)
    rows: list[Sequence[int]] = [range(len(seats))]
    if layout.tall and len(seats) > 2:
        # Down the left side, round the bottom and up the right.
        rows = [(0, len(seats) - 1), range(1, len(seats) - 1)]
    plans, tallest = {}, 320 if len(rows[0]) < 3 else 216
    # The lower of two rows loses its corners to the rail, so it gets more height.
    boxes = layout.seats.cut_top(layout.seats.h / 2 - 24, 8) if rows[1:] else [layout.seats]
    for row, box in zip(rows, boxes, strict=True):
        needs = [_need(seats[seat].hands, seat == active) for seat in row]
        for seat, column in zip(row, _share(box, needs), strict=True):
            options = (_seat(layout, box, seats[seat], tallest) for box in _parts(layout, column))
            plans[seat] = max(options, key=_smallest_card)
    side = min(plan.spot.w for plan in plans.values())
    return tuple(_with_spot(plans[seat], side) for seat in range(len(seats)))


def _with_spot(plan: SeatPlan, side: float) -> SeatPlan:
    """The betting circles are all of one size, with the chips to bet just above."""
    spot = plan.spot.cut_bottom(side)[0].middle(w=side)
    return plan._replace(spot=spot, picker=plan.picker.moved(0, spot.y - plan.spot.y))


def lay_dealer(layout: TableLayout, cards: int) -> Fan:
    """Left to right, with the face-down card's place first."""
    return lay_fan(layout.dealer, cards, layout.dealer.h, 1.07)


def _need(hands: tuple[int, ...], active: bool) -> float:
    need = 0.4 + 0.6 * max(len(hands) - 1, 0) + 0.1 * sum(max(cards - 5, 0) for cards in hands)
    return need * (1 + max(1, need) * need**2) if active and need > 0.4 else need


def _share(row: Box, needs: Sequence[float]) -> list[Box]:
    row = row.middle(w=sum(720 + 500 * need for need in needs))
    spare, areas, x = row.w - _NARROWEST_SEAT * len(needs), [], row.x
    for need in needs:
        width = _NARROWEST_SEAT + spare * need / sum(needs)
        areas.append(Box(x, row.y, width, row.h).inset(5, 0))
        x += width
    return areas


def _parts(layout: TableLayout, column: Box) -> list[Box]:
    """For an outer seat, the deeper part of its column beside the dealer; then the whole."""
    left = column._replace(w=min(column.right, layout.dealer_badge.x) - column.x)
    mirrored = max(2 * layout.shape.middle - layout.dealer_badge.x, layout.shoe_label.right)
    right = column.cut_left(max(0, mirrored - column.x))[1]
    return [*(part for part in (left, right) if _NARROWEST_SEAT <= part.w < column.w), column]


def _smallest_card(seat: SeatPlan) -> float:
    return min((hand.fan.height for hand in seat.hands), default=0)


def _on_felt(layout: TableLayout, column: Box, plate_width: float) -> Box:
    """The part of `column` that is inside the rail, and below what the dealer's side holds."""
    shape, out = layout.shape, abs(column.centre[0] - layout.shape.middle)
    bottom = min(
        column.bottom - 4,
        shape.lowest(shape.middle + out + plate_width / 2, 4),
        shape.lowest(shape.middle + out + column.w / 2, 4) + _PLATE_ROW,
    )
    above = [layout.dealer, layout.dealer_badge, layout.tray, layout.shoe_label, layout.band]
    above += [layout.panel] if layout.with_panel else []
    tops = [box.bottom + 6 for box in above if box.x < column.right and column.x < box.right]
    top = max([column.y, *tops])
    return column._replace(y=top, h=bottom - top)


def _seat(layout: TableLayout, column: Box, needs: SeatNeeds, tallest: float) -> SeatPlan:
    split = len(needs.hands) > 1
    width = min(column.w, 250 + 110 * layout.zoom + 130 * split)
    row, felt = _on_felt(layout, column, width).cut_bottom(_PLATE_ROW, 2)
    stack, rest = row.middle(w=width).cut_right(min(STACK, width * 0.16), 4)
    face = rest.cut_left(min(_PLATE_ROW, width * 0.24))[0]
    face, plate = face.middle(h=face.w), rest.inset(0, 8).cut_left(20)[1]
    side = min(felt.h - _PICKER - 16, 230)
    spot = Box(felt.centre[0] - side / 2, felt.bottom - side - 8, side, side)
    picker = Box(felt.x, spot.y - _PICKER - 6, felt.w, _PICKER).middle(w=560)
    # A lone hand's verdict takes the place of its bet. Split hands each show their own result.
    verdict = rest.cut_left(face.w, 4)[1]
    if not split:
        verdict = felt.moved(0, 2).cut_bottom(BET_ROW + 4)[0]._replace(w=stack.x - 4 - felt.x)
        verdict = verdict.cut_right(min(verdict.w, rest.w + 70))[0]
    insurance = Box()
    if needs.insured:
        insurance, felt = felt.cut_bottom(_INSURANCE_ROW, 2)
    elif not split:
        stack = stack._replace(y=stack.y - BET_ROW + 4, h=stack.h + BET_ROW - 4)
    markers, room = felt.cut_top(_SIDE_BET_ROW, 4) if needs.side_bets else (Box(), felt)
    hands = lay_hands(room, needs.hands, tallest, layout.zoom, alone=False) if needs.hands else ()
    if needs.side_bets:
        top = min(min(hand.fan.box.y, hand.badge.y) for hand in hands)
        markers = markers._replace(y=max(markers.y, top - _SIDE_BET_ROW - 10))
    return SeatPlan(felt, face, plate, stack, insurance, verdict, spot, picker, hands, markers)


def _lone_seat(layout: TableLayout, needs: SeatNeeds) -> SeatPlan:
    felt, home = layout.seats, layout.home
    if layout.tall:
        face, rest = home.cut_left(home.h, -home.h / 2)
        stack, plate = rest.cut_right(min(home.h, 170), 10)
        plate = plate.cut_bottom(min(home.h, 104))[0]
        picker, above = felt.cut_bottom(min(felt.h * 0.34, 200), 24)
        if not layout.with_panel:
            above = above._replace(y=layout.band.y + 16, h=above.bottom - layout.band.y - 16)
    else:
        plate, rest = home.cut_bottom(104 if home.h > 420 else 84, 8)
        side = min(rest.h, rest.w * 0.54)
        face, stack = rest.middle(w=side * 2.2).cut_left(side, 8)
        face, picker, above = face.cut_bottom(side)[0], layout.band, felt.inset(0, 12)
    side = min(above.h, 380)
    tallest = TALLEST[layout.tall]
    if len(needs.hands) > 1:
        felt = felt._replace(h=min(felt.bottom, layout.shape.lowest(felt.right, 2)) - felt.y)
    band, spot, markers, room = layout.band, above.middle(side, side), Box(), felt
    if needs.side_bets and layout.tall:
        markers, room = felt.cut_top(_SIDE_BET_ROW if layout.with_panel else _LONE_SIDE_BET_ROW, 4)
    elif needs.side_bets:
        markers, band = band.cut_top(_LONE_SIDE_BET_ROW * (1 + (needs.side_bets > 2)), 12)
    hands = lay_hands(room, needs.hands, tallest, layout.zoom, alone=True) if needs.hands else ()
    return SeatPlan(felt, face, plate, stack, band, band, spot, picker, hands, markers)


def lone_side_spots(layout: TableLayout, plan: SeatPlan, count: int) -> list[Box]:
    """Either side of a lone player's betting circle, row by row."""
    felt, spot = plan.felt, plan.spot
    top = layout.band.y + 8 if layout.tall else felt.y
    bottom = plan.picker.y - 12 if layout.tall else layout.shape.lowest(felt.right - 40, 4)
    left = Box(felt.x, top, spot.x - 10 - felt.x, min(bottom, felt.bottom) - top).cut_right(
        min(spot.x - 10 - felt.x, 300)
    )[0]
    right, rows = left._replace(x=spot.right + 10), (count + 1) // 2
    pairs = zip(left.rows(rows, 6, 190), right.rows(rows, 6, 190), strict=True)
    return [box for pair in pairs for box in pair][:count]


def shared_side_spot(plan: SeatPlan) -> Box:
    """Beside the betting circle of one of several seats."""
    spot = plan.spot
    side = min(_SHARED_SIDE_SPOT, (plan.felt.w - spot.w) / 2 + 4)
    right = Box(spot.right + 4, spot.y + 4, side, side)
    under_stack = (
        right.bottom > plan.stack.y and plan.stack.x < right.right < plan.stack.right + side
    )
    return right._replace(x=spot.x - 4 - side) if under_stack else right
