"""Totals, bets and name plates. They follow the shown view, never the engine's."""

from collections.abc import Hashable
from typing import NamedTuple

from blackjack_game.engine import View
from blackjack_game.engine.settlement import dealer_has_natural
from blackjack_game.engine.view import Hand, Status
from blackjack_game.i18n import _, money
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.painter import CENTRE, LEFT, RIGHT, Painter
from blackjack_game.ui.table.arrangement import Arrangement
from blackjack_game.words import moves, stakes

Colours = tuple[str, str, str]
RESTING: Colours = theme.NAVY, theme.BRASS, theme.IVORY
ACTIVE: Colours = theme.CYAN, theme.IVORY, theme.NAVY
BUST: Colours = theme.STOP.dark, theme.STOP.edge, theme.IVORY
SPECIAL: Colours = theme.HOT.dark, theme.HOT.edge, theme.IVORY
WON: Colours = theme.GOLD, theme.IVORY, theme.NAVY
LOST: Colours = theme.NAVY, theme.STOP.edge, theme.ROSE
_BADGE = theme.STRONG.sized(34)


def pill(
    painter: Painter, text: str, room: Box, colours: Colours = RESTING, align: float = CENTRE
) -> None:
    """As wide as its text."""
    fill, border, ink = colours
    fitted = painter.measure(text, _BADGE, room.w - 8, room.h)
    width = min(max(fitted.width + room.h * 0.7, room.h * 1.4), room.w)
    box = room._replace(x=room.x + (room.w - width) * align, w=width)
    painter.panel(box, fill, border, room.h / 2)
    painter.text(text, Box.around(box.centre, room.w - 8, room.h), _BADGE.tinted(ink))


def hand_badge(hand: Hand, *, active: bool, narrow: bool) -> tuple[str, Colours]:
    if hand.status is Status.BUST:
        return _("{total} bust").format(total=hand.total), BUST
    if hand.status is Status.NATURAL:
        return _("Blackjack"), SPECIAL
    if hand.status is Status.CHARLIE and not narrow:
        return _("{total} Charlie").format(total=hand.total), SPECIAL
    if hand.status in (Status.CHARLIE, Status.TWENTY_ONE):
        return str(hand.total), SPECIAL
    text = moves.total(hand.total, hand.soft and len(hand.cards) > 1)
    if not hand.soft and any(card.rank == "A" for card in hand.cards):
        text = _("hard {total}").format(total=hand.total)
    return text, ACTIVE if active else RESTING


def chip_foot(chips: Box) -> Point:
    return chips.centre[0], chips.bottom - chips.w * 0.38


def stack_limit(chips: Box) -> int:
    return max(1, int((chips.h / chips.w - 0.72) / 0.11) + 1)


class HandLook(NamedTuple):
    hand: Hand
    active: bool
    chips: int
    stakes: Stakes


def draw_hand(painter: Painter, table: Arrangement, key: Hashable, look: HandLook) -> None:
    hand, plan = look.hand, table.hands[key]
    if hand.cards:
        text, colours = hand_badge(hand, active=look.active, narrow=plan.badge.w < 180)
        pill(painter, text, table.now(("badge", key), plan.badge), colours)
    stack = look.chips > 0 and plan.chips.w > 0
    if stack:
        chips = table.now(("chips", key), plan.chips)
        painter.chips(look.chips, chip_foot(chips), chips.w, stack_limit(chips))
    text = stakes.of_hand(look.stakes, hand)
    colours = WON if hand.net > 0 else LOST if hand.net else RESTING
    amount = table.now(("amount", key), plan.amount)
    beside = plan.chips.w > 0 and plan.chips.right <= plan.amount.x
    if text and beside and not stack:
        pill(painter, text, amount._replace(x=amount.x - 68, w=amount.w + 68), colours)
    elif text:
        pill(painter, text, amount, colours, LEFT if beside else CENTRE)


def insurance_spot(notice: Box) -> Box:
    return notice.middle(330, 60).cut_left(64)[0]


def draw_insurance(painter: Painter, cents: int, notice: Box) -> None:
    chips = insurance_spot(notice)
    painter.chips(cents, chip_foot(chips), chips.w, stack_limit(chips))
    room = Box(chips.right + 6, chips.centre[1] - 22, notice.right - chips.right - 6, 44)
    pill(painter, _("Insurance {amount}").format(amount=money(cents)), room, align=LEFT)


def draw_dealer_badge(painter: Painter, table: Arrangement, view: View) -> None:
    dealer, cards = view.dealer, table.now("dealer", table.dealer.box)
    if not dealer.cards:
        return
    whole = len(dealer.cards) > 1 and None not in dealer.cards
    text, colours = moves.total(dealer.total, dealer.soft and whole), RESTING
    if dealer.total > 21:
        text, colours = _("{total} bust").format(total=dealer.total), BUST
    elif dealer_has_natural(view.rules, dealer):
        text = _("Blackjack")
    tall = table.layout.tall
    w, h = min(160 * painter.zoom, 200), max(48, 40 * painter.zoom)
    room = Box(cards.x - 14 - w if tall else cards.right + 14, cards.centre[1] - h / 2, w, h)
    pill(painter, text, room, colours, RIGHT if tall else LEFT)


def draw_plate(
    painter: Painter, box: Box, name: str, worth: str, widest: str, *, active: bool
) -> None:
    """`widest` is what `worth` is counting toward, so that the plate does not jump meanwhile."""
    if active:
        painter.glow(box, theme.CYAN, box.h / 2, 20)
    painter.panel(
        box, theme.NAVY, theme.CYAN if active else theme.BRASS, box.h / 2, 4 if active else 2
    )
    room, gold = box.inset(24, 4), theme.STRONG.tinted(theme.GOLD)
    named = theme.STRONG.tinted(theme.CYAN if active else theme.IVORY)
    # No-break spaces keep it on one line, however small that makes it.
    line = painter.measure(f"{name}   {widest}".replace(" ", "\xa0"), theme.STRONG, room.w, room.h)
    if line.fits:
        painter.text(name, room, named.sized(line.size / painter.zoom), LEFT)
        painter.text(worth, room, gold.sized(line.size / painter.zoom), RIGHT)
    else:
        upper, lower = box.inset(10, 3).rows(2)
        painter.text(name, upper, named)
        painter.text(worth, lower, gold)
