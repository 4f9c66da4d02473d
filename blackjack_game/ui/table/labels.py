"""Totals and bets. They follow the shown view, never the engine's."""

from collections.abc import Hashable
from functools import partial
from itertools import chain
from typing import NamedTuple

import pygame

from blackjack_game.engine import View
from blackjack_game.engine.settlement import dealer_has_natural
from blackjack_game.engine.view import Hand, Status
from blackjack_game.i18n import _, money
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import CENTRE, LEFT, RIGHT, Painter, Size
from blackjack_game.ui.table.arrangement import Arrangement
from blackjack_game.ui.table.hand_layout import HandPlan
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.words import moves
from blackjack_game.words.results import dealer_pushes, is_lost

FREE_CHIP, LIFEBELT = "chips/free", "fx/lifebelt"
Colours = tuple[str, str, str]
RESTING: Colours = theme.NAVY, theme.BRASS, theme.IVORY
BUST: Colours = theme.STOP.dark, theme.STOP.edge, theme.IVORY
SPECIAL: Colours = theme.HOT.dark, theme.HOT.edge, theme.IVORY
LOST: Colours = theme.NAVY, theme.STOP.edge, theme.ROSE
GOLDEN: Colours = theme.GOLD, theme.IVORY, theme.NAVY


def lit(look: SeatLook) -> Colours:
    return look.colour, theme.IVORY, theme.NAVY


def edged(look: SeatLook) -> Colours:
    return theme.NAVY, look.colour, theme.IVORY


def shortened(painter: Painter, text: str, style: theme.Style, room: Box) -> str:
    """With an ellipsis, if `text` does not fit at the smallest size."""
    cuts = (f"{text[:end].rstrip()}…" for end in range(len(text) - 1, 0, -1))
    fitting = (t for t in chain([text], cuts) if painter.measure(t, style, room.w, room.h).fits)
    return next(fitting, text)


def pill(
    painter: Painter, text: str, room: Box, colours: Colours = RESTING, align: float = CENTRE
) -> None:
    """As wide as its text."""
    fill, border, ink = colours
    style = theme.STRONG.sized(max(34, room.h * 0.68)).tinted(ink)
    inner = room.w - room.h * 0.5
    if not (fitted := painter.measure(text, style, inner, room.h)).fits:
        inner = room.w - 8
        fitted = painter.measure(text, style, inner, room.h)
    width = min(max(fitted.width + room.h * 0.7, room.h * 1.4), room.w)
    box = room._replace(x=room.x + (room.w - width) * align, w=width)
    painter.panel(box, fill, border, room.h / 2, 3)
    painter.text(text, Box.around(box.centre, inner, room.h), style)


def hand_badge(hand: Hand, usual: Colours, *, narrow: bool) -> tuple[str, Colours]:
    if hand.status is Status.BUST:
        return _("{total} bust").format(total=hand.total), BUST
    if hand.status is Status.NATURAL:
        return _("Blackjack"), SPECIAL
    if hand.bonus:
        return str(hand.total) if narrow else _("21 bonus"), GOLDEN
    if hand.status is Status.CHARLIE and not narrow:
        return _("{total} Charlie").format(total=hand.total), SPECIAL
    if hand.status in (Status.CHARLIE, Status.TWENTY_ONE):
        return str(hand.total), SPECIAL
    text = moves.total(hand.total, hand.soft and len(hand.cards) > 1)
    if not hand.soft and any(card.rank == "A" for card in hand.cards):
        text = _("hard {total}").format(total=hand.total)
    return text, usual


def chip_foot(chips: Box) -> Point:
    return chips.centre[0], chips.bottom - chips.w * 0.38


def stack_limit(chips: Box) -> int:
    return max(1, int((chips.h / chips.w - 0.72) / 0.11) + 1)


def free_chips(hand: Hand) -> int:
    return hand.free and hand.free // hand.first_bet


class HandLook(NamedTuple):
    hand: Hand
    seat: SeatLook
    active: bool
    chips: int
    amount: str
    free_chips: int = 0
    """How many of the house's lie with the bet."""

    @property
    def has_lifebelt(self) -> bool:
        return self.hand.status is Status.RESCUED


def draw_hand(painter: Painter, table: Arrangement, key: Hashable, look: HandLook) -> None:
    """Each label is drawn once, at the place that it glides to, and then only moved."""
    plan = table.hands[key]
    for part, draw in (("badge", _draw_badge), ("chips", _draw_bet), ("amount", _draw_amount)):
        label = part, key
        painter.reuse_moved(
            label, (look, plan), partial(draw, painter, plan, look), table.lag(label)
        )


def _draw_badge(painter: Painter, plan: HandPlan, look: HandLook) -> None:
    if look.hand.cards:
        usual = lit(look.seat) if look.active else RESTING
        narrow = plan.badge.w < 180 and plan.badge.h < 54
        text, colours = hand_badge(look.hand, usual, narrow=narrow)
        align = LEFT if plan.badge.x > plan.fan.box.right else CENTRE
        pill(painter, text, plan.badge, colours, align)


def _draw_bet(painter: Painter, plan: HandPlan, look: HandLook) -> None:
    chips = plan.chips
    if chips.w <= 0:
        return
    if look.chips or look.free_chips:
        ring = Box.around(chip_foot(chips), chips.w * 1.36, chips.w * 0.9).moved(0, chips.w * 0.03)
        draw_ring(painter, ring, look.seat.colour)
        painter.chips(look.chips, chip_foot(chips), chips.w, stack_limit(chips))
    for place in range(look.free_chips):
        painter.sprite(FREE_CHIP, free_chip_box(chips, place + bool(look.chips)))
    if look.has_lifebelt:
        painter.sprite(LIFEBELT, free_chip_box(chips, 0))


def free_chip_box(chips: Box, place: int) -> Box:
    """The house's chip stands on its edge: in the circle, or against what lies there already."""
    (x, y), side = chip_foot(chips), chips.w * (0.8 if place else 1)
    return Box.around((x - place * chips.w * 0.36, y - chips.w * (0.14 + 0.2 * place)), side, side)


def _draw_amount(painter: Painter, plan: HandPlan, look: HandLook) -> None:
    hand, amount = look.hand, plan.amount
    stack = look.chips or look.free_chips or look.has_lifebelt
    colours = lit(look.seat) if hand.net > 0 else LOST if is_lost(hand) else edged(look.seat)
    colours = GOLDEN if look.free_chips else colours
    beside = plan.chips.w > 0 and plan.chips.right <= amount.x
    if beside and not stack:
        gap = amount.x - plan.chips.x
        amount = amount._replace(x=amount.x - gap, w=amount.w + gap)
    if look.amount:
        pill(painter, look.amount, amount, colours, LEFT if beside and stack else CENTRE)


def draw_ring(painter: Painter, box: Box, colour: str) -> None:
    """A betting circle, seen from the side as the chips are."""

    def make(size: Size) -> pygame.Surface:
        x, y, line = size[0] / 2, size[1] / 2, size[0] / 26
        oval = f'<ellipse cx="{x}" cy="{y}" rx="{x - line}" ry="{y - line}" fill-opacity="0.25"'
        return shapes.picture(size, f'{oval} stroke="{colour}" stroke-width="{line}"/>')

    painter.picture(("ring", colour), box, make)


def insurance_spot(row: Box) -> Box:
    return row.middle(340, 60).cut_left(min(row.h, 60))[0]


def draw_insurance(painter: Painter, cents: int, row: Box, look: SeatLook) -> None:
    chips = insurance_spot(row)
    painter.chips(cents, chip_foot(chips), chips.w, stack_limit(chips))
    room = Box(chips.right + 6, chips.centre[1] - 21, row.right - chips.right - 6, 42)
    text = _("Insurance {amount}").format(amount=money(cents))
    pill(painter, shortened(painter, text, theme.STRONG, room.inset(4, 0)), room, edged(look), LEFT)


def draw_dealer_badge(painter: Painter, table: Arrangement, view: View) -> None:
    dealer, cards = view.dealer, table.now("dealer", table.dealer.box)
    if not dealer.cards:
        return
    whole = len(dealer.cards) > 1 and None not in dealer.cards
    text, colours = moves.total(dealer.total, dealer.soft and whole), RESTING
    if dealer_pushes(view):
        text, colours = _("22 push"), GOLDEN
    elif dealer.total > 21:
        text, colours = _("{total} bust").format(total=dealer.total), BUST
    elif dealer_has_natural(view.rules, dealer):
        text = _("Blackjack")
    room = table.layout.dealer_badge
    if room.x > cards.x:
        pill(painter, text, room._replace(x=cards.right + 10), colours, LEFT)
    else:
        pill(painter, text, room._replace(x=cards.x - 10 - room.w), colours, RIGHT)
