"""How each event looks and sounds, and how long it takes at normal speed."""

from collections.abc import Callable, Iterator
from functools import partial

from blackjack_game.engine import Move, Phase, events
from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.dealer import Dealer, Mood, figure
from blackjack_game.ui.dealer.poses import Pose
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import Clock, Span
from blackjack_game.ui.table.director import Beat, Cue, Timed
from blackjack_game.ui.table.effects import Riffle
from blackjack_game.ui.table.payments import Payments
from blackjack_game.ui.table.picture import TablePicture
from blackjack_game.ui.table.reactions import Reactions
from blackjack_game.ui.table.table_layout import TableLayout
from blackjack_game.words.dealers import Occasion

FLIGHT, NEXT_CARD = 0.3, 0.13
"""A card is this long in the air, and in a deal the next one leaves this long after it."""
_CHIPS, _NEXT_CHIPS = 0.28, 0.08
_GLIDE, _SWEEP, _SHUFFLE, _PEEK = 0.25, 0.42, 0.95, 0.45
_MARKER = 0.5
"""The flight of a free chip or a lifebelt."""
_SIDE_WIN = 0.6
_REACH = 0.08
"""For the dealer's hand to get to a card."""
_TO_THE_SHOE = 0.16
"""The first card waits for the dealer's hand."""
_HUSH, _SLOWLY = 0.7, 0.8
"""The wait before a card that decides a big bet, and the time that it then takes."""


def rehearse(who: str, layout: TableLayout, scale: float) -> Iterator[None]:
    """Each step makes a picture that a new dealer needs to greet, clear the table and begin."""
    clock = Clock()
    dealer = Dealer(clock, clock, who)
    dealer.remark(Occasion.CHALLENGE)
    dealer.sweep(layout.dealer.centre, layout.tray.centre, _SWEEP, 0.04)
    dealer.wait_at(layout.mouth)
    dealer.reach_for(layout.mouth, _TO_THE_SHOE)

    def poses() -> Iterator[Pose]:
        while clock.now < _SWEEP:
            yield dealer.pose(layout.bust)
            clock.now += 1 / 60

    return figure.prepare(who, poses(), layout.bust, scale)


class Choreography:
    def __init__(self, picture: TablePicture, play: Callable[[str, float], None]) -> None:
        self._picture, self._play = picture, play
        self._payments = Payments(picture, self._sound)
        self._reactions = Reactions(picture, play)
        self._shoe: Point | None = None
        self._watched: Point | None = None

    def begin(self, cue: Cue) -> Beat:
        beat = self._beat(cue)
        self.attend()
        return beat

    def attend(self) -> None:
        """The dealer keeps a hand on the shoe during a round, and an eye on whoever is to act."""
        picture, table = self._picture, self._picture.table
        view, watched = table.target.view, None
        if view.turn and (len(view.seats) > 1 or len(view.seats[0].hands) > 1):
            watched = table.plan_of(view.turn[0]).hands[view.turn[1]].fan.box.centre
        elif picture.chosen in table.seats and view.phase is Phase.BETTING:
            watched = table.seats[picture.chosen].spot.centre
        shoe = None if view.phase in (Phase.BETTING, Phase.RESULT) else picture.layout.mouth
        if shoe != self._shoe:
            picture.dealer.wait_at(shoe)
        if watched != self._watched:
            picture.dealer.look_at(watched)
        self._shoe, self._watched = shoe, watched

    def _beat(self, cue: Cue) -> Beat:
        event = cue.event
        if isinstance(event, events.HoleRevealed | events.DealerDrew):
            return self._dealers_card(cue)
        self._reactions.end_hush()
        if isinstance(event, events.CardDealt | events.DealerDealt):
            return self._deal(cue)
        if isinstance(event, events.TableCleared):
            return self._clear(cue)
        # Insurance is paid from where it lay, so the seat closes up only afterwards.
        if isinstance(event, events.InsuranceSettled):
            sounds = self._payments.settle_insurance(event, _CHIPS)
            self._picture.table.follow(cue.snapshot, _GLIDE)
            return Beat(_CHIPS, tuple(sounds), _NEXT_CHIPS)
        self._picture.table.follow(cue.snapshot, _GLIDE)
        return self._chips(event) or self._other(event)

    def _sound(self, share: float, name: str, where: Box | None = None) -> Timed:
        return share, partial(self._play, name, self._picture.pan(where) if where else 0)

    def _deal(self, cue: Cue) -> Beat:
        picture, event = self._picture, cue.event
        picture.table.follow(cue.snapshot, FLIGHT)
        to = picture.table.dealer.box
        if isinstance(event, events.CardDealt):
            to = picture.table.plan_of(event.seat).hands[event.hand].fan.box
        seconds = FLIGHT if event.view.turn else NEXT_CARD
        picture.dealer.deal(picture.layout.mouth, to.centre, seconds)
        sounds = self._sound(0, "slide", picture.layout.shoe), self._sound(1, "land", to)
        return Beat(FLIGHT, sounds, NEXT_CARD)

    def _dealers_card(self, cue: Cue) -> Beat:
        """Its pace is set from the shown view, before the card is looked at."""
        picture, table, layout = self._picture, self._picture.table, self._picture.layout
        tense = self._reactions.is_tense(picture.shown.view)
        wait, takes = (_HUSH, _SLOWLY) if tense else (_REACH, FLIGHT)
        if tense:
            self._reactions.hush(wait + takes)
        else:
            self._reactions.end_hush()
        start = wait / (wait + takes)
        if isinstance(cue.event, events.HoleRevealed):
            picture.dealer.turn_over(self._face_down_card(), takes, wait)
            sound = self._sound((start + 1) / 2, "flip")
        else:
            picture.dealer.deal(layout.mouth, table.dealer.box.centre, takes, wait)
            sound = self._sound(start, "slide", layout.shoe)
        move = start, partial(table.follow, cue.snapshot, takes)
        pulse = [self._sound(share, "heartbeat") for share in (0, 0.37, 0.74) if tense]
        return Beat(wait + takes, (move, sound, self._sound(1, "land"), *pulse))

    def _face_down_card(self) -> Box:
        fan = self._picture.table.dealer
        return Box.around(fan.centres[0], fan.height * RATIO, fan.height)

    def _clear(self, cue: Cue) -> Beat:
        """The betting opens at once, while the cards are still being swept up."""
        picture, layout = self._picture, self._picture.layout
        swept = bool(picture.table.cards)
        picture.clear_effects()
        picture.table.follow(cue.snapshot, _SWEEP)
        self._reactions.table_cleared()
        if swept:
            picture.dealer.react(Mood.CALM, 0)
            picture.dealer.say("", 0)
            picture.dealer.sweep(layout.dealer.centre, layout.tray.centre, _SWEEP, 0.04)
        return Beat(0, (self._sound(0, "sweep"),) if swept else ())

    def _chips(self, event: events.Event) -> Beat | None:
        picture, payments = self._picture, self._payments
        has_money = picture.decor.stakes.has_money
        match event:
            case events.BetsPlaced():
                sounds = payments.place_bets(event.view, _CHIPS) if has_money else []
                picture.dealer.reach_for(picture.layout.mouth, _TO_THE_SHOE)
                return Beat(_CHIPS, tuple(sounds), _TO_THE_SHOE)
            case events.MoveMade(free=True):
                return Beat(_MARKER, tuple(payments.put_up_free_chip(event, _MARKER)))
            case events.MoveMade(move=Move.RESCUE):
                return Beat(_MARKER, tuple(payments.throw_lifebelt(event, _MARKER)))
            case events.MoveMade(move=Move.DOUBLE | Move.SPLIT | Move.INSURE):
                sounds = payments.raise_stake(event, _GLIDE) if has_money else []
                return Beat(_GLIDE, tuple(sounds), NEXT_CARD)
            case events.SideBetSettled(bet=bet):
                paid = tuple(payments.settle_side_bet(event, _CHIPS))
                if not bet.line:
                    return Beat(_CHIPS, paid, _NEXT_CHIPS)
                self._reactions.side_bet_won(event)
                return Beat(_SIDE_WIN, tuple((at * _CHIPS / _SIDE_WIN, do) for at, do in paid))
            case events.HandSettled():
                sounds = payments.settle(event, _CHIPS) if has_money else []
                return Beat(_CHIPS if has_money else _NEXT_CHIPS, tuple(sounds), _NEXT_CHIPS)
        return None

    def _other(self, event: events.Event) -> Beat:
        picture, view, layout = self._picture, event.view, self._picture.layout
        match event:
            case events.SeatsChanged() | events.CardThrownBack():
                return Beat(_GLIDE)
            case events.Shuffled():
                if not view.dealer.cards:
                    centre = layout.shape.middle, layout.dealer.y + 80
                    picture.effects.append(
                        Riffle(Span(picture.clock, _SHUFFLE), centre, layout.mouth)
                    )
                    picture.dealer.shuffle((centre[0], centre[1] - 50), _SHUFFLE * 0.8)
                return Beat(_SHUFFLE, (self._sound(0, "riffle"),))
            case events.Peeked():
                picture.table.cards[view.dealer.serials[1]].peek(_PEEK)
                picture.dealer.peek(self._face_down_card(), _PEEK, 0.04)
                picture.dealer.react(Mood.INTENT, _PEEK)
                return Beat(_PEEK, (self._sound(0.1, "peek"),))
            case events.DecisionAsked() | events.InsuranceOffered() | events.SurrenderOffered():
                if len(view.seats) > 1 and len(view.seats[event.seat].hands[0].cards) == 2:
                    return Beat(
                        0, (self._sound(0, "turn", picture.table.plan_of(event.seat).plate),)
                    )
            case events.HandEnded():
                return Beat(self._reactions.hand_ended(event))
            case events.DealerFinished():
                self._reactions.dealer_finished(view)
            case events.RoundEnded():
                self._reactions.round_ended(view)
        return Beat(0)
