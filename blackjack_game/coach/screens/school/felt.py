"""A drill's table: its dealer deals each sight's cards, and sweeps them into the tray."""

from collections.abc import Iterator
from functools import partial
from itertools import count
from typing import NamedTuple

from blackjack_game.coach.school.asks import Sight
from blackjack_game.coach.screens.school import sights
from blackjack_game.engine import Card
from blackjack_game.engine.cards import DECK
from blackjack_game.sitting.table import Table
from blackjack_game.ui import backdrop
from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.context import Context
from blackjack_game.ui.dealer import HOSTS, Dealer
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table import labels, tray
from blackjack_game.ui.table.card_sprite import CardSprite
from blackjack_game.ui.table.table_layout import TableLayout, lay_out_table

FLIGHT = 0.24
_TALLEST_CARD, _CARD_AMONG_SEATS = 320, 230
_Key = tuple[int, int]
"""The hand, where the dealer's is -1, and the place in it."""


class Places(NamedTuple):
    table: TableLayout
    cards: Box
    sign: Box
    """For a sign that goes with cards."""
    score: Box
    lights: Box
    panel: Box

    @property
    def correction(self) -> Box:
        """It keeps clear of a large tray, and of rows of small cards."""
        return self.panel._replace(h=min(self.panel.h, 300))


def lay_out(ctx: Context) -> Places:
    zoom = ctx.settings.text_size / 100
    table = lay_out_table(ctx.canvas, 1, with_panel=True, zoom=zoom)
    top, middle = table.dealer.y, table.shape.middle
    if not table.tall:
        cards = table.seats._replace(y=top, h=table.seats.bottom - top - 8)
        lights = Box(middle + 150, table.shape.far - 100, table.corner.right - middle - 150, 62)
        score = table.band.middle(340, 220)
        sign = score._replace(x=2 * middle - score.right, y=max(score.y, table.panel.bottom + 12))
        return Places(table, cards, sign, score, lights, table.panel)
    lights, felt = Box(24, top, 2 * middle - 48, table.status.y - top - 70).cut_bottom(62, 14)
    panel, cards = felt.cut_bottom(table.panel.h, 12)
    score = Box(24, 136, 340, 210)
    return Places(table, cards, score._replace(x=2 * middle - score.right), score, lights, panel)


class Felt:
    def __init__(self, ctx: Context, table: Table) -> None:
        self._ctx, self._table = ctx, table
        self.places = lay_out(ctx)
        self.dealer = Dealer(ctx.clock, ctx.clock, HOSTS[table.based_on])
        self.sight = Sight()
        self._cards: dict[_Key, CardSprite] = {}
        self._leaving: list[CardSprite] = []
        self._serials = count()
        self._discarded = 0
        self._arriving = Span(ctx.clock)

    def refit(self) -> None:
        if (places := lay_out(self._ctx)) != self.places:
            self.places, self._leaving = places, []
            for key, _card, point, height in self._placed():
                self._cards[key].move(point, height, 0)

    def show(self, sight: Sight, *, sweep: bool, seconds: float = FLIGHT) -> list[Card | None]:
        """Returns the cards that are new, or newly turned over."""
        seconds *= not self._ctx.settings.reduced_motion
        table, had_cards, self.sight = self.places.table, bool(self._cards), sight
        if sweep or not sight.hands:
            self._sweep(seconds)
        if not sight.hands and (sweep or had_cards):
            self._arriving = Span(self._ctx.clock, seconds)
        fresh = []
        for key, card, point, height in self._placed():
            if (sprite := self._cards.get(key)) is None:
                sprite = CardSprite(self._ctx.clock, next(self._serials), card, point, height)
                sprite.fly_from(table.mouth, seconds)
                self._cards[key] = sprite
                fresh.append(card)
            elif sprite.face != card:
                sprite.show(card, seconds)
                fresh.append(card)
            sprite.move(point, height, seconds)
        if fresh:
            self.dealer.deal(table.mouth, self.places.cards.centre, max(seconds, FLIGHT))
            self._ctx.audio.play("slide")
        return fresh

    def _sweep(self, seconds: float) -> None:
        self._leaving = [sprite for sprite in self._leaving if not sprite.gone]
        for sprite in self._cards.values():
            sprite.fly_to(self.places.table.tray.centre, seconds, 0)
            self._leaving.append(sprite)
        self._discarded, self._cards = self._discarded + len(self._cards), {}

    def _rows(self) -> Iterator[tuple[int, tuple[Card | None, ...], Box]]:
        room, hands = self.places.cards, self.sight.hands
        if self.sight.dealer:
            top, room = room.cut_top(min(room.h * 0.42, 280) // 4 * 4, 14)
            yield -1, self.sight.dealer, top.middle(w=self.places.table.dealer.w)
        height = min(room.h // 4 * 4, _TALLEST_CARD if len(hands) == 1 else _CARD_AMONG_SEATS)
        room = room.middle(h=height).inset(0 if len(hands) > 1 else 150, 0)
        yield from zip(count(), hands, room.columns(len(hands), 20))

    def _placed(self) -> Iterator[tuple[_Key, Card | None, Point, float]]:
        among_seats = len(self.sight.hands) > 1
        for row, cards, box in self._rows():
            width = box.h * RATIO
            apart = width * (0.42 if among_seats and row >= 0 else 1.07)
            step = min(apart, (box.w - width) / max(1, len(cards) - 1))
            for place, card in enumerate(cards):
                # As at a table, the dealer's second card lies left of the first.
                slot = 1 - place if row < 0 and place < 2 <= len(cards) else place
                x = box.centre[0] + (slot - (len(cards) - 1) / 2) * step
                yield (row, place), card, (x, box.centre[1]), box.h

    def draw(self, painter: Painter) -> None:
        table, sight = self.places.table, self.sight
        backdrop.draw_table(painter, table.shape, self._table.based_on)
        pose = self.dealer.draw_body(painter, table.bust)
        if not sight.tray:
            painter.sprite("table/shoe", table.shoe)
        if not (sight.tray or sight.tagged):
            shoe = self._table.rules.decks * len(DECK)
            tray.draw(painter, tray.standing_on(table.tray), self._discarded % shoe / shoe)
        with painter.moved(dx=160 * (1 - SETTLE(self._arriving.progress))):
            state = self.places, sight
            painter.reuse("sight", state, partial(self._draw_things, painter), at_once=True)
        for sprite in (*self._leaving, *self._cards.values()):
            if not sprite.gone:
                sprite.draw(painter)
        self.dealer.draw_hands(painter, table.bust, pose)

    def _draw_things(self, painter: Painter) -> None:
        sight, places = self.sight, self.places
        if not sight.hands:
            four_colour = self._ctx.settings.four_colour
            room = places.cards.cut_top(96 * (not sight.tray))[1]
            sights.draw_things(painter, room, sight, four_colour=four_colour)
            return
        sights.draw_signs(painter, places.sign, sight.signs, 1)
        for row, cards, box in self._rows() if sight.totals else ():
            if all(cards) and len(cards) > 1:
                reach = min(box.w, box.h * RATIO * (1.07 * len(cards) - 0.07)) / 2
                badge = Box(box.centre[0] + reach + 12, box.bottom - 64, 170 - 20 * row, 60)
                labels.pill(painter, sights.total(cards), badge, align=0)
