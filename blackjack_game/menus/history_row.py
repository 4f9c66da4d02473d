"""One past round at a glance: where and when, the cards, and who won what."""

from collections.abc import Sequence
from datetime import datetime

from blackjack_game.engine import RecordError, View
from blackjack_game.engine.view import DealerView, Hand, SeatView, bankroll_groups
from blackjack_game.i18n import _, date_and_time, money, number
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.storage.rounds import PastRound
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.backdrop.felts import hex_of
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.small_card import NARROWEST, WIDEST, draw_small_card
from blackjack_game.words import results, stakes, tables

_MOST_TOTALS = 4


class HistoryRow:
    def __init__(self, past: PastRound, name: str | None, *, four_colour: bool) -> None:
        """The cards shown are those of `name`, or of the first saved player."""
        self.past = past
        self._name, self._four_colour = name, four_colour
        self._view: View | None = None
        try:
            view = past.record.play().view
        except RecordError:
            return
        groups = bankroll_groups(view.seats)
        seats = tuple(_as_one([view.seats[place] for place in group]) for group in groups)
        self._view = view._replace(seats=seats)
        self._players = [past.players[group[0]] for group in groups]

    @property
    def _heading(self) -> str:
        return f"#{number(self.past.id)}  {tables.title(self.past.table)}"

    @property
    def spoken(self) -> str:
        seats = self._view.seats if self._view else ()
        return ". ".join([self._heading, *map(self._verdict, seats)])

    @property
    def refusal(self) -> str | None:
        return None if self._view else _("This round is damaged.")

    def _verdict(self, seat: SeatView) -> str:
        return results.verdict(seat, Stakes(self.past.table))

    def paint(self, painter: Painter, box: Box) -> None:
        painter.panel(box, theme.PANEL, theme.LINE, 18)
        if painter.canvas.tall:
            tag, rest = box.inset(6).cut_top(46, 6)
            when, heading = tag.inset(16, 0).cut_right(290)
        else:
            tag, rest = box.inset(6).cut_left(box.w * 0.21, 8)
            heading, when = tag.inset(16, 0).middle(h=90).cut_top(54)
        felt = hex_of(backdrop.felt_colour(self.past.table.based_on))
        painter.panel(tag, theme.NAVY if painter.high_contrast else felt, None, 13)
        painter.text(self._heading, heading, theme.STRONG, LEFT)
        played = date_and_time(datetime.fromtimestamp(self.past.played_at))
        painter.text(played, when, theme.SMALL.tinted(theme.IVORY), LEFT)
        if not (view := self._view):
            painter.text(self.refusal or "", rest, theme.BODY)
            return
        saved = [seat for seat, who in zip(view.seats, self._players, strict=True) if who]
        seat = next((seat for seat in saved if seat.name == self._name), (saved or view.seats)[0])
        if painter.canvas.tall:
            cards, words = rest.inset(10, 2).cut_top(rest.h - 84, 2)
        else:
            cards, words = rest.inset(10, 2).cut_left(rest.w * 0.62, 20)
        own, dealers = cards.cut_left(cards.w * 0.52, 12)
        self._paint_hands(painter, own, seat.name, seat.hands)
        self._paint_hands(painter, dealers, _("Dealer"), [view.dealer])
        upper, lower = words.middle(h=108).cut_top(46)
        if painter.canvas.tall:
            upper, lower = words.cut_left(words.w * 0.42, 12)
        painter.text(self._verdict(seat), upper, theme.STRONG.sized(34).tinted(_colour(seat)), LEFT)
        others = [self._brief(other) for other in view.seats if other is not seat]
        detail = _as_many_as_fit(painter, others, lower) if others else self._reason(view, seat)
        painter.text(detail, lower, theme.SMALL, LEFT)

    def _reason(self, view: View, seat: SeatView) -> str:
        sides = _("Side bets") + "\N{NO-BREAK SPACE}" + money(seat.side_net, signed=True)
        return results.reason(view, seat) + (f" · {sides}" if seat.side_bets else "")

    def _paint_hands(
        self, painter: Painter, box: Box, whose: str, hands: Sequence[Hand | DealerView]
    ) -> None:
        label, fan = box.cut_left(140, 14)
        name, figure = label.middle(h=88).cut_top(32)
        while painter.measure(whose, theme.SMALL, h=28).width > name.w:
            whose = whose.removesuffix("…")[:-1] + "…"
        painter.text(whose, name, theme.SMALL, RIGHT)
        totals = " / ".join(str(hand.total) for hand in hands)
        if len(hands) > _MOST_TOTALS:
            totals = f"× {len(hands)}"
        painter.text(totals, figure, theme.STRONG.sized(42), RIGHT)
        # A gap keeps the hands of a split apart.
        places = [
            (sum(len(earlier.cards) + 0.4 for earlier in hands[:index]) + order, card)
            for index, hand in enumerate(hands)
            for order, card in enumerate(hand.cards)
        ]
        # Cards grow narrower before they overlap, which would hide their ranks.
        width = min(max(fan.w // (places[-1][0] + 1), NARROWEST), WIDEST)
        first = fan.middle(h=88).cut_left(width)[0]
        step = min(width + 2, (fan.w - width) / places[-1][0])
        for place, card in places:
            if card:
                spot = first.moved(place * step, 0)
                draw_small_card(painter, card, spot, four_colour=self._four_colour)

    def _brief(self, seat: SeatView) -> str:
        net = stakes.amount(Stakes(self.past.table), seat.net, signed=True)
        return f"{seat.name}\N{NO-BREAK SPACE}{net}" if net else self._verdict(seat)


def _as_one(seats: Sequence[SeatView]) -> SeatView:
    """All the seats of one player."""
    return seats[0]._replace(
        hands=tuple(hand for seat in seats for hand in seat.hands),
        side_bets=tuple(bet for seat in seats for bet in seat.side_bets),
        insurance_net=sum(seat.insurance_net or 0 for seat in seats),
    )


def _as_many_as_fit(painter: Painter, parts: list[str], box: Box) -> str:
    text = " · ".join(parts)
    for shown in range(len(parts) - 1, 0, -1):
        if painter.measure(text, theme.SMALL, box.w, box.h).fits:
            break
        more = _("and {count} more").format(count=len(parts) - shown)
        text = f"{' · '.join(parts[:shown])} {more}"
    return text


def _colour(seat: SeatView) -> str:
    return theme.MINT if seat.net > 0 else theme.ROSE if seat.net else theme.IVORY
