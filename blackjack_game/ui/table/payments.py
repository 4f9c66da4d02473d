"""Chips on the move: bets from the players, winnings from the rack, and losses to it."""

from collections.abc import Callable

from blackjack_game.engine import Move, View, events
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import Span
from blackjack_game.ui.table import labels, props, side_markers
from blackjack_game.ui.table.director import Timed
from blackjack_game.ui.table.effects import FlyingChips, FlyingMarker, Sparks
from blackjack_game.ui.table.hand_layout import HandPlan
from blackjack_game.ui.table.picture import TablePicture
from blackjack_game.ui.table.seat_layout import SeatPlan

Sound = Callable[[float, str, Box | None], Timed]
_HOME = 0.3
"""Seconds for paid chips to reach their owner's stack. The table does not wait for them."""


class Payments:
    """Each method starts the chips, and returns their sounds."""

    def __init__(self, picture: TablePicture, sound: Sound) -> None:
        self._picture, self._sound = picture, sound

    def place_bets(self, view: View, seconds: float) -> list[Timed]:
        for index, seat in enumerate(view.seats):
            plan = self._picture.table.plan_of(index)
            spot = self._spot(plan.hands[0])
            self._fly(seat.hands[0].bet, spot, plan.spot.centre, labels.chip_foot(spot), seconds)
            emblems = side_markers.emblem_boxes(plan.side_bets, len(seat.side_bets))
            for bet, box in zip(seat.side_bets, emblems, strict=True):
                self._fly(bet.bet, box, plan.spot.centre, labels.chip_foot(box), seconds)
        return [self._sound(1, "chips", None)]

    def settle_side_bet(self, event: events.SideBetSettled, seconds: float) -> list[Timed]:
        bets, plan = event.view.seats[event.seat].side_bets, self._picture.table.plan_of(event.seat)
        spot = side_markers.emblem_boxes(plan.side_bets, len(bets))[bets.index(event.bet)]
        return self._pay(spot, plan, event.bet.bet, event.bet.net or 0, seconds)

    def raise_stake(self, event: events.MoveMade, seconds: float) -> list[Timed]:
        seat, plan = event.view.seats[event.seat], self._picture.table.plan_of(event.seat)
        if event.move is Move.INSURE:
            spot, bet = labels.insurance_spot(plan.insurance), seat.insurance
        else:
            spot = self._spot(plan.hands[event.hand + (event.move is Move.SPLIT)])
            hand = seat.hands[event.hand]
            bet = hand.added or hand.bet
        self._fly(bet, spot, plan.stack.centre, labels.chip_foot(spot), seconds)
        return [self._sound(1, "chip", spot)] if bet else []

    def put_up_free_chip(self, event: events.MoveMade, seconds: float) -> list[Timed]:
        picture, place = self._picture, event.hand + (event.move is Move.SPLIT)
        spot = self._spot(picture.table.plan_of(event.seat).hands[place])
        to = labels.free_chip_box(spot, int(event.move is Move.DOUBLE))
        rack, span = picture.layout.rack.centre, Span(picture.clock, seconds)
        picture.dealer.pay(rack, to.centre, seconds, 0.08)
        picture.effects.append(FlyingMarker(span, labels.FREE_CHIP, rack, to.centre, to.w))
        picture.effects.append(Sparks(Span(picture.clock, 0.5, seconds), to.centre, 10, 130))
        return [self._sound(1, "free", spot)]

    def throw_lifebelt(self, event: events.MoveMade, seconds: float) -> list[Timed]:
        """From the player to the bet. The chips come back when the hand is settled."""
        plan, span = self._picture.table.plan_of(event.seat), Span(self._picture.clock, seconds)
        to = labels.free_chip_box(self._spot(plan.hands[event.hand]), 0)
        thrown = FlyingMarker(span, labels.LIFEBELT, plan.face.centre, to.centre, to.w)
        self._picture.effects.append(thrown)
        return [self._sound(0.3, "rescue", to)]

    def settle_insurance(self, event: events.InsuranceSettled, seconds: float) -> list[Timed]:
        seat, plan = event.view.seats[event.seat], self._picture.table.plan_of(event.seat)
        spot = labels.insurance_spot(plan.insurance)
        return self._pay(spot, plan, seat.insurance, seat.insurance_net or 0, seconds)

    def settle(self, event: events.HandSettled, seconds: float) -> list[Timed]:
        view, plan = event.view, self._picture.table.plan_of(event.seat)
        hand, spot = view.seats[event.seat].hands[event.hand], self._spot(plan.hands[event.hand])
        if hand.free:
            chip, span = labels.free_chip_box(spot, 0), Span(self._picture.clock, seconds)
            rack = self._picture.layout.rack.centre
            back = FlyingMarker(span, labels.FREE_CHIP, chip.centre, rack, chip.w, 0)
            self._picture.effects.append(back)
        payment = self._picture.decor.stakes.payment(view, hand)
        return self._pay(spot, plan, *payment, seconds) if payment else []

    def _pay(self, spot: Box, seat: SeatPlan, stake: int, net: int, seconds: float) -> list[Timed]:
        dealer, rack = self._picture.dealer, self._picture.layout.rack
        foot, owner = labels.chip_foot(spot), seat.stack.centre
        if net > 0:
            beside = foot[0] - spot.w * 1.02, foot[1]
            dealer.pay(rack.centre, beside, seconds, 0.08)
            self._fly(net, spot, rack.centre, beside, seconds - 0.06, 0.06)
            self._fly(net, spot, beside, owner, _HOME, seconds)
            self._fly(stake, spot, foot, owner, _HOME, seconds, waits=True)
            return [self._sound(1, "chips", spot), self._sound(1, "count", seat.stack)]
        if net:
            dealer.collect(foot, rack.centre, seconds)
        elif self._picture.decor.stakes.has_pot:
            dealer.pay(rack.centre, owner, seconds, 0.08)
        self._fly(-net, spot, foot, rack.centre, seconds)
        self._fly(stake + net, spot, foot, owner, seconds)
        return [self._sound(1, "chips", rack if net else seat.stack)]

    def _spot(self, plan: HandPlan) -> Box:
        """Where the hand's chips are."""
        if self._picture.decor.stakes.has_pot:
            return props.pot_spot(self._picture.layout)
        return plan.chips if plan.chips.w else Box.around(plan.amount.centre, 48, 40)

    def _fly(
        self,
        cents: int,
        spot: Box,
        start: Point,
        end: Point,
        seconds: float,
        delay: float = 0,
        *,
        waits: bool = False,
    ) -> None:
        if not cents:
            return  # Even money stakes nothing, so it has no spot either.
        span = Span(self._picture.clock, seconds, delay)
        self._picture.effects.append(
            FlyingChips(span, cents, start, end, spot.w, labels.stack_limit(spot), waits)
        )
