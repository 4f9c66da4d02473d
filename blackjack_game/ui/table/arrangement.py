"""Moves the sprites to where a view has the cards. Nothing else ever turns a card over."""

from collections.abc import Hashable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from blackjack_game.engine import Card, View
from blackjack_game.engine.view import SeatView
from blackjack_game.sitting.log import Player, hands_of
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import Clock, Glide, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.card_sprite import CardSprite
from blackjack_game.ui.table.hand_layout import HandPlan
from blackjack_game.ui.table.seat_layout import SeatNeeds, SeatPlan, lay_dealer, lay_seats
from blackjack_game.ui.table.table_layout import TableLayout
from blackjack_game.words.results import is_lost

_LONGEST_GLIDE = 0.3


class Snapshot(NamedTuple):
    """The table at one moment."""

    view: View
    players: tuple[Player, ...]
    """In their places, which stay the same when the order of play moves on."""
    order: tuple[int, ...]
    """The id of each of `view.seats`."""

    @property
    def seats(self) -> dict[int, SeatView]:
        """By id, in playing order."""
        return dict(zip(self.order, self.view.seats, strict=True))

    @property
    def seat_in_play(self) -> int | None:
        return self.order[self.view.turn[0]] if self.view.turn else None

    @property
    def rival_in_play(self) -> Player | None:
        return next((p for p in self.players if p.rival and p.id == self.seat_in_play), None)

    def first_seat(self, id: int) -> int:
        """The id of the seat that holds this one's bankroll."""
        return hands_of(self.players, next(p for p in self.players if p.id == id))[0].id

    def chips_of(self, player: Player) -> int:
        """The bankroll, less what any of its hands has at stake."""
        seats = (self.seat_of(hand.id) for hand in hands_of(self.players, player))
        return next((seat.chips for seat in seats if seat), player.bankroll)

    def seat_of(self, id: int) -> SeatView | None:
        """None for a player who sits this round out."""
        return self.view.seats[self.order.index(id)] if id in self.order else None


def hand_key(id: int, seat: SeatView, place: int) -> Hashable:
    """Stays with a hand when a split moves it along."""
    return id, seat.hands[place].serials[0] if place else 0


def _needs(seat: SeatView) -> SeatNeeds:
    insured = bool(seat.insurance) and seat.insurance_net is None
    cards = tuple(len(hand.cards) for hand in seat.hands)
    return SeatNeeds(cards, insured, len(seat.side_bets))


class Arrangement:
    def __init__(self, clock: Clock, layout: TableLayout, snapshot: Snapshot) -> None:
        self.layout = layout
        self.cards: dict[int, CardSprite] = {}
        self._clock = clock
        self._leaving: list[CardSprite] = []
        self._leaving_dim: list[CardSprite] = []
        self._lost: frozenset[int] = frozenset()
        self._glides: dict[Hashable, Glide] = {}
        self._gliding = Span(clock)
        self.follow(snapshot, 0)

    def follow(self, snapshot: Snapshot, seconds: float) -> None:
        self.target = snapshot
        self._lay_out(snapshot)
        self._move_labels(min(seconds, _LONGEST_GLIDE))
        old, self.cards = self.cards, {}
        for serial, face, place, height in self._places():
            sprite = old.pop(serial, None)
            if sprite is None:
                sprite = CardSprite(self._clock, serial, face, place, height)
                sprite.fly_from(self.layout.mouth, seconds)
            sprite.move(place, height, min(seconds, _LONGEST_GLIDE))
            sprite.show(face, seconds)
            self.cards[serial] = sprite
        for order, sprite in enumerate(old.values()):
            sprite.fly_to(self.layout.tray.centre, seconds * 0.7, seconds * 0.3 * order / len(old))
        if old:
            self._leaving_dim = [sprite for serial, sprite in old.items() if serial in self._lost]
        self._leaving = [sprite for sprite in (*self._leaving, *old.values()) if not sprite.gone]

    def change_layout(self, layout: TableLayout) -> None:
        self.layout, self.cards, self._leaving = layout, {}, []
        self.follow(self.target, 0)

    def plan_of(self, index: int) -> SeatPlan:
        """Of a seat in the view that is being played."""
        return self.seats[self.target.order[index]]

    def dim_losers(self, shown: View) -> None:
        hands = (hand for seat in shown.seats for hand in seat.hands)
        lost = {serial for hand in filter(is_lost, hands) for serial in hand.serials}
        self._lost = frozenset(lost if self.target.view.dealer.cards else ())

    def undim(self) -> None:
        self._lost = frozenset()

    @property
    def label_time(self) -> float | None:
        """It stays the same for as long as no label moves."""
        return None if self._gliding.over else self._clock.now

    @property
    def sweeping(self) -> bool:
        return not all(sprite.gone for sprite in self._leaving)

    def now(self, key: Hashable, box: Box) -> Box:
        """Where the label that is moving to `box` is now."""
        return Box.around(self._glides[key].point, box.w, box.h)

    def lag(self, key: Hashable) -> Point:
        """How far a label is from the place that it is moving to."""
        glide = self._glides[key]
        (x, y), (to_x, to_y) = glide.point, glide.target
        return x - to_x, y - to_y

    def draw(self, painter: Painter) -> None:
        for sprite in self._leaving:
            if not sprite.gone:
                sprite.draw(painter, dim=sprite in self._leaving_dim and not painter.high_contrast)
        moving = [serial for serial, sprite in self.cards.items() if not sprite.still]
        flying = [serial for serial in moving if self.cards[serial].airborne]
        lying = (serial for serial in self.cards if serial not in flying)
        if moving == flying:
            state = self.target, self.layout, self._lost, *flying
            painter.group("cards", state, partial(self._draw_cards, painter, lying))
        else:
            self._draw_cards(painter, lying)
        self._draw_cards(painter, flying)

    def _draw_cards(self, painter: Painter, serials: Iterable[int]) -> None:
        for serial in serials:
            self.cards[serial].draw(painter, dim=serial in self._lost and not painter.high_contrast)

    def _lay_out(self, snapshot: Snapshot) -> None:
        view, ids = snapshot.view, [player.id for player in snapshot.players]
        seats = [snapshot.seat_of(id) for id in ids]
        needs = tuple(_needs(seat) if seat else SeatNeeds() for seat in seats)
        active = ids.index(snapshot.seat_in_play) if snapshot.seat_in_play else None
        plans = lay_seats(self.layout, needs, active) if seats else ()
        self.seats: dict[int, SeatPlan] = dict(zip(ids, plans, strict=True))
        for id in (player.id for player in snapshot.players if player.further):
            stack = self.seats[snapshot.first_seat(id)].stack
            self.seats[id] = self.seats[id]._replace(stack=stack)
        self.hands: dict[Hashable, HandPlan] = {
            hand_key(id, seat, place): plan
            for id, seat in snapshot.seats.items()
            for place, plan in enumerate(self.seats[id].hands)
        }
        self.dealer = lay_dealer(self.layout, len(view.dealer.cards))

    def _move_labels(self, seconds: float) -> None:
        boxes: dict[Hashable, Box] = {("plate", id): s.plate for id, s in self.seats.items()}
        for key, hand in self.hands.items():
            boxes["badge", key], boxes["chips", key], boxes["amount", key] = hand[1:]
            boxes["fan", key] = hand.fan.box
        boxes["dealer"] = self.dealer.box
        old, self._glides = self._glides, {}
        for key, box in boxes.items():
            self._glides[key] = old.get(key) or Glide(self._clock, box.centre)
            if seconds and box.centre != self._glides[key].target:
                self._gliding = Span(self._clock, _LONGEST_GLIDE)
            self._glides[key].go(box.centre, seconds)

    def _places(self) -> Iterator[tuple[int, Card | None, Point, float]]:
        view = self.target.view
        dealt = list(zip(view.dealer.serials, view.dealer.cards, strict=True))
        # The face-down card is dealt second, and lies on the left.
        for slot, index in enumerate((1, 0, *range(2, len(dealt)))):
            if index < len(dealt):
                yield *dealt[index], self.dealer.centres[slot], self.dealer.height
        for id, seat in self.target.seats.items():
            for hand, plan in zip(seat.hands, self.seats[id].hands, strict=True):
                for serial, card, centre in zip(
                    hand.serials, hand.cards, plan.fan.centres, strict=False
                ):
                    yield serial, card, centre, plan.fan.height
