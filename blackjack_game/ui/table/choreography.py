"""How each event looks and sounds, and how long it takes at normal speed."""

from collections.abc import Callable
from functools import partial

from blackjack_game.engine import Event, Move, View, events
from blackjack_game.engine.view import Outcome, Status
from blackjack_game.i18n import _
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import Span
from blackjack_game.ui.table import labels
from blackjack_game.ui.table.director import Beat, Cue
from blackjack_game.ui.table.effects import Banner, FlyingChips, Riffle, Sparks
from blackjack_game.ui.table.picture import TablePicture
from blackjack_game.ui.table.seat_layout import HandPlan, SeatPlan
from blackjack_game.words.dealers import Occasion

Moment = tuple[float, Callable[[], object]]
DEALT, DRAWN, REVEALED = 0.3, 0.32, 0.3
_SECONDS: dict[type[Event], float] = {
    events.SeatsChanged: 0.2,
    events.Shuffled: 0.95,
    events.BetsPlaced: 0.2,
    events.CardDealt: DEALT,
    events.DealerDealt: DEALT,
    events.Peeked: 0.45,
    events.InsuranceSettled: 0.34,
    events.DealerTurnBegan: 0.1,
    events.HoleRevealed: REVEALED,
    events.HandSettled: 0.3,
}
_LEADS: dict[type[Event], float] = {
    events.BetsPlaced: 0.1,
    events.MoveMade: 0.15,
    events.CardDealt: 0.13,
    events.DealerDealt: 0.13,
    events.InsuranceSettled: 0.1,
    events.HandSettled: 0.1,
}
_PAUSE_BEFORE_DRAW = 0.08
_SWEEP = 0.4
_ENDINGS = {Status.STOOD: 0, Status.SURRENDERED: 0, Status.BUST: 0.3}


class Choreography:
    def __init__(
        self, picture: TablePicture, play: Callable[[str, float], None], stakes: Stakes
    ) -> None:
        self.stakes = stakes
        self.reduced_motion = False
        """No shake and no sparks."""
        self._picture = picture
        self._play = play

    def begin(self, cue: Cue) -> Beat:
        event, picture = cue.event, self._picture
        if isinstance(event, events.DealerDrew):
            seconds = _PAUSE_BEFORE_DRAW + DRAWN
            start = _PAUSE_BEFORE_DRAW / seconds
            move = start, partial(picture.table.follow, cue.snapshot, DRAWN)
            return Beat(seconds, (move, *self._card_sounds(picture.table.dealer.box, start)))
        seconds = self._seconds(event)
        picture.table.follow(cue.snapshot, seconds or _SWEEP)
        return Beat(seconds, tuple(self._perform(event, seconds)), _LEADS.get(type(event)))

    def _seconds(self, event: Event) -> float:
        match event:
            case events.MoveMade(move=move):
                return 0.3 if move in (Move.DOUBLE, Move.SPLIT, Move.INSURE) else 0
            case events.HandEnded(view, seat, place):
                return _ENDINGS.get(view.seats[seat].hands[place].status, 0.9)
            case events.HandSettled() if not self.stakes.has_money:
                return 0.2
        return _SECONDS.get(type(event), 0)

    def _perform(self, event: Event, seconds: float) -> list[Moment]:
        picture, view = self._picture, event.view
        table, layout = picture.table, picture.table.layout
        match event:
            case events.BetsPlaced() | events.MoveMade() | events.HandSettled() if (
                not self.stakes.has_money
            ):
                return []
            case events.TableCleared():
                picture.effects.clear()
                return [self._sound(0, "sweep")]
            case events.Shuffled():
                if not view.dealer.cards:
                    riffle = Riffle(
                        Span(picture.clock, seconds), layout.dealer.centre, layout.mouth
                    )
                    picture.effects.append(riffle)
                return [self._sound(0, "riffle")]
            case events.BetsPlaced():
                self._place_bets(view, seconds)
                return [self._sound(1, "chips")]
            case events.CardDealt():
                return self._card_sounds(self._plan(event).fan.box)
            case events.DealerDealt():
                return self._card_sounds(table.dealer.box)
            case events.Peeked():
                table.cards[view.dealer.serials[1]].peek(seconds)
                picture.dealer.react(Mood.INTENT, seconds)
                return [self._sound(0.1, "peek")]
            case events.DecisionAsked() | events.InsuranceOffered() if len(view.seats) > 1:
                first = len(view.seats[event.seat].hands[0].cards) == 2
                return [self._sound(0, "turn", self._seat(event.seat).plate)] if first else []
            case events.MoveMade() if seconds:
                return self._raise_stake(event, seconds)
            case events.HandEnded():
                return self._end_hand(event, seconds)
            case events.DealerTurnBegan():
                return [self._sound(0, "suspense")]
            case events.HoleRevealed():
                return [self._sound(0.5, "flip"), self._sound(1, "land")]
            case events.DealerFinished() if view.dealer.total > 21:
                picture.dealer.remark(Occasion.DEALER_BUST)
                self._jolt(view.dealer.serials, 0.35)
            case events.InsuranceSettled(seat=seat):
                stake, net = view.seats[seat].insurance, view.seats[seat].insurance_net or 0
                spot = self._insurance_spot(seat)
                return self._pay(spot, self._seat(seat).plate, stake, net, seconds)
            case events.HandSettled():
                return self._settle(event, seconds)
            case events.RoundEnded():
                return self._end_round(view)
        return []

    def _sound(self, share: float, name: str, where: Box | None = None) -> Moment:
        middle = self._picture.table.layout.band.centre[0]
        return share, partial(self._play, name, where.centre[0] / middle - 1 if where else 0)

    def _card_sounds(self, to: Box, start: float = 0) -> list[Moment]:
        return [
            self._sound(start, "slide", self._picture.table.layout.shoe),
            self._sound(1, "land", to),
        ]

    def _seat(self, index: int) -> SeatPlan:
        """Of a seat in the view that is being played."""
        table = self._picture.table
        return table.seats[table.target.order[index]]

    def _plan(self, event: events.HandEvent) -> HandPlan:
        return self._seat(event.seat).hands[event.hand]

    def _insurance_spot(self, index: int) -> Box:
        table = self._picture.table
        place = list(table.seats).index(table.target.order[index])
        return labels.insurance_spot(table.layout.notices(len(table.seats))[place])

    def _spot(self, plan: HandPlan) -> Box:
        """Where the hand's chips are."""
        if self.stakes.has_pot:
            return self._picture.table.layout.pot.cut_bottom(40)[1].middle(w=88)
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
        span = Span(self._picture.clock, seconds, delay)
        self._picture.effects.append(
            FlyingChips(span, cents, start, end, spot.w, labels.stack_limit(spot), waits)
        )

    def _place_bets(self, view: View, seconds: float) -> None:
        for index, seat in enumerate(view.seats):
            plan = self._seat(index)
            spot = self._spot(plan.hands[0])
            self._fly(seat.hands[0].bet, spot, plan.spot.centre, labels.chip_foot(spot), seconds)

    def _raise_stake(self, event: events.MoveMade, seconds: float) -> list[Moment]:
        seat, plate = event.view.seats[event.seat], self._seat(event.seat).plate
        plan = self._seat(event.seat).hands[event.hand + (event.move is Move.SPLIT)]
        spot, bet = self._spot(plan), seat.hands[event.hand].bet
        if event.move is Move.INSURE:
            spot, bet = self._insurance_spot(event.seat), seat.insurance
        self._fly(bet, spot, plate.centre, labels.chip_foot(spot), seconds)
        return [self._sound(1, "chip", spot)] if bet else []

    def _end_hand(self, event: events.HandEnded, seconds: float) -> list[Moment]:
        picture, box = self._picture, self._plan(event).fan.box
        hand = event.view.seats[event.seat].hands[event.hand]
        if hand.status is Status.BUST:
            self._jolt(hand.serials, seconds * 0.8)
            return [self._sound(0, "bust", box)]
        cheers = {
            Status.NATURAL: _("Blackjack!"),
            Status.CHARLIE: _("Charlie!"),
            Status.TWENTY_ONE: _("Twenty-one!"),
        }
        if hand.status not in cheers:
            return []
        band = picture.table.layout.band
        picture.effects = [effect for effect in picture.effects if not isinstance(effect, Banner)]
        picture.effects.append(
            Banner(Span(picture.clock, 1.6), cheers[hand.status], band, box.centre[0])
        )
        picture.dealer.react(Mood.RATTLED)
        self._sparkle(box.centre, 30)
        return [self._sound(0, "blackjack", box)]

    def _settle(self, event: events.HandSettled, seconds: float) -> list[Moment]:
        view, spot = event.view, self._spot(self._plan(event))
        hand, plate = view.seats[event.seat].hands[event.hand], self._seat(event.seat).plate
        payment = self.stakes.payment(view, hand)
        return self._pay(spot, plate, payment.stake, payment.net, seconds) if payment else []

    def _pay(self, spot: Box, plate: Box, stake: int, net: int, seconds: float) -> list[Moment]:
        foot, bust = labels.chip_foot(spot), self._picture.table.layout.bust
        house = bust.centre[0], bust.bottom
        if net > 0:
            beside = foot[0] - spot.w * 1.02, foot[1]
            self._fly(net, spot, house, beside, seconds * 0.6)
            self._fly(net, spot, beside, plate.centre, seconds * 0.4, seconds * 0.6)
            self._fly(stake, spot, foot, plate.centre, seconds * 0.4, seconds * 0.6, waits=True)
            return [
                self._sound(0.6, "chip", spot),
                self._sound(1, "chips", plate),
                self._sound(1, "count", plate),
            ]
        self._fly(-net, spot, foot, house, seconds)
        self._fly(stake + net, spot, foot, plate.centre, seconds)
        return [self._sound(1, "chips", bust if net else plate)]

    def _end_round(self, view: View) -> list[Moment]:
        picture, best = self._picture, max(seat.net for seat in view.seats)
        picture.effects = [effect for effect in picture.effects if not isinstance(effect, Banner)]
        if view.dealer.total <= 21 or best <= 0:
            lost = Occasion.DEALER_WIN if best < 0 else Occasion.PUSH
            picture.dealer.remark(Occasion.PLAYER_WIN if best > 0 else lost)
        for index, seat in enumerate(view.seats):
            if seat.net > 0 and seat.hands[0].outcome is not Outcome.BLACKJACK:
                self._sparkle(self._seat(index).hands[0].fan.box.centre, 12)
        return [self._sound(0, "win" if best > 0 else "lose" if best < 0 else "push")]

    def _jolt(self, serials: tuple[int, ...], seconds: float) -> None:
        for serial in () if self.reduced_motion else serials:
            self._picture.table.cards[serial].jolt(seconds)

    def _sparkle(self, centre: Point, count: int) -> None:
        if not self.reduced_motion:
            self._picture.effects.append(Sparks(Span(self._picture.real_time, 1.1), centre, count))
