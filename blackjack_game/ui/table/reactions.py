"""How the dealer, the lights and the sound answer what has just been shown."""

from collections.abc import Callable

from blackjack_game.engine import View, events
from blackjack_game.engine.view import SeatView, Status
from blackjack_game.i18n import _, money
from blackjack_game.sitting.log import without_rivals
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.motion import Span
from blackjack_game.ui.table import moments, suspense
from blackjack_game.ui.table.effects import Sparks
from blackjack_game.ui.table.moments import Moment
from blackjack_game.ui.table.picture import TablePicture
from blackjack_game.ui.table.showers import Showering
from blackjack_game.ui.table.signs import MomentSign, Rays
from blackjack_game.words import results, side_bets
from blackjack_game.words.dealers import Occasion

STREAK = 3
BUST, CHEER, MOMENT = 0.28, 0.35, 0.9
"""How long the table waits for each. A moment's sign outlasts the wait."""
_PIECES = 18
_WINS_AT_ONCE = (Status.CHARLIE, Status.TWENTY_ONE)


class Reactions:
    def __init__(self, picture: TablePicture, play: Callable[[str, float], None]) -> None:
        self._picture, self._play = picture, play
        self._celebrated: set[int] = set()
        self._free_at = 0.0
        """On the real clock: when the last sign in the queue comes down."""

    def table_cleared(self) -> None:
        self._celebrated, self._free_at = set(), 0
        self._picture.headlines = []
        self._picture.lights.rest()

    def is_tense(self, shown: View) -> bool:
        """The dealer's next card decides a big bet."""
        return any(
            self._picture.is_big(shown, seat) and suspense.next_card_decides(shown, place)
            for place, seat in enumerate(shown.seats)
        )

    def hush(self, seconds: float) -> None:
        self._picture.lights.hush(True)
        self._picture.dealer.say("", 0)
        self._picture.dealer.react(Mood.INTENT, seconds)

    def end_hush(self) -> None:
        if self._picture.lights.hushed:
            self._picture.lights.hush(False)

    def hand_ended(self, event: events.HandEnded) -> float:
        """Returns the seconds for which the table waits."""
        picture, seat = self._picture, event.view.seats[event.seat]
        id, hand = picture.table.target.order[event.seat], seat.hands[event.hand]
        box = picture.table.seats[id].hands[event.hand].fan.box
        if hand.status is Status.BUST:
            self._jolt(hand.serials)
            self._play("bust", picture.pan(box))
            picture.dealer.remark(Occasion.PLAYER_BUST)
            return BUST
        if hand.bonus:
            self._celebrate(id, seat, moments.BONUS, results.bonus_paid(hand.bonus))
            return MOMENT
        if hand.status not in (Status.NATURAL, *_WINS_AT_ONCE):
            return 0
        moment = moments.moment_of(seat, big=picture.is_big(event.view, seat))
        if moment and _is_sure_to_win(event.view, seat):
            self._celebrate(id, seat, moment, seat.name)
            return MOMENT
        self._hop(hand.serials)
        self._play("turn", picture.pan(box))
        return CHEER

    def side_bet_won(self, event: events.SideBetSettled) -> None:
        bet, id = event.bet, self._picture.table.target.order[event.seat]
        assert bet.line and bet.net
        caption = f"{money(bet.net, signed=True)} · {side_bets.line(bet.line)}"
        self._put_up_sign(id, event.view.seats[event.seat], moments.side_bet_moment(bet), caption)

    def dealer_finished(self, view: View) -> None:
        if view.dealer.total > 21 and not results.dealer_pushes(view):
            self._jolt(view.dealer.serials)

    def round_ended(self, view: View) -> None:
        picture, decor = self._picture, self._picture.decor
        signs, seats = self._free_at, picture.table.target.seats
        # The table sounds the people's result, so that a rival's win never cheers their loss.
        persons = {player.id for player in without_rivals(picture.table.target.players)}
        own = {id: seat for id, seat in seats.items() if id in persons} or seats
        first = {id: picture.table.target.first_seat(id) for id in seats}
        in_all = {id: sum(seats[s].net for s in seats if first[s] == first[id]) for id in seats}
        # Nor does one hand's win cheer a player who has lost more on the others.
        own = {id: seat for id, seat in own.items() if seat.net <= 0 or in_all[id] > 0}
        for id, seat in seats.items():
            record = picture.forms[id].count(seat, for_money=decor.stakes.has_money)
            if seat.net > 0:
                self._cheer(view, id, seat)
                if record and decor.records and first[id] in persons:
                    persons.remove(first[id])  # One bankroll breaks one record.
                    self._celebrate(id, seat, moments.RECORD, f"{seat.name}: {money(seat.chips)}")
        if self._free_at == signs:
            best = max(in_all[id] for id in own)
            big = any(seat.net < 0 and picture.is_big(view, seat) for seat in own.values())
            lost = "bigloss" if big else "lose"
            if any(seat.net > 0 and id not in self._celebrated for id, seat in own.items()):
                self._play("win", 0)
            elif best <= 0:
                self._play(lost if best else "push", 0)
            if occasion := self._occasion(view, own, best):
                picture.dealer.remark(occasion)

    def _cheer(self, view: View, id: int, seat: SeatView) -> None:
        picture, decor = self._picture, self._picture.decor
        if id in self._celebrated:
            return
        # A side bet has had its own sign.
        hands_won = sum(hand.net for hand in seat.hands) > 0
        if (
            decor.results
            and (hands_won or not seat.side_bets)
            and (moment := moments.moment_of(seat, big=picture.is_big(view, seat)))
        ):
            caption = results.verdict(seat, decor.stakes) if decor.verdicts else seat.name
            self._celebrate(id, seat, moment, caption)
            return
        picture.lights.flare(picture.looks[id].colour, 0.6, 0.9)
        if not picture.reduced_motion:
            centre = picture.table.seats[id].hands[0].fan.box.centre
            picture.effects.append(Sparks(Span(picture.real_time, 0.9), centre, 10, 320))

    def _occasion(self, view: View, seats: dict[int, SeatView], best: int) -> Occasion | None:
        """None where the dealer has remarked on the round's one happening already."""
        picture = self._picture
        winners = {id for id, seat in seats.items() if seat.net > 0}
        if any(picture.forms[id].streak % STREAK == 0 for id in winners - self._celebrated):
            return Occasion.STREAK
        if winners - self._celebrated:
            return Occasion.DEALER_BUST if view.dealer.total > 21 else Occasion.PLAYER_WIN
        if winners or all(h.status is Status.BUST for seat in seats.values() for h in seat.hands):
            return None
        return Occasion.DEALER_WIN if best < 0 else Occasion.PUSH

    def _celebrate(self, id: int, seat: SeatView, moment: Moment, caption: str) -> None:
        """The seat's one moment of the round."""
        self._celebrated.add(id)
        if moment.occasion is not Occasion.BLACKJACK:  # The status line has told of that.
            self._picture.headlines.append(f"{seat.name}: {_(moment.title)}")
        self._put_up_sign(id, seat, moment, caption)

    def _put_up_sign(self, id: int, seat: SeatView, moment: Moment, caption: str) -> None:
        """Moments take turns. They run on the real clock, and hold up no press."""
        picture, clock, look = self._picture, self._picture.real_time, self._picture.looks[id]
        seconds, delay = 1.1 + 0.45 * moment.size, max(0, self._free_at - clock.now)
        self._free_at = clock.now + delay + seconds
        start = picture.table.seats[id].cards.centre
        if moment.size > 1:
            width = (600 + 280 * moment.size) * (1 if picture.layout.close else 0.62)
            picture.effects.append(Rays(Span(clock, seconds, delay), start, width, look.colour))
        if not picture.reduced_motion:
            span, count = Span(clock, seconds * 0.8, delay), _PIECES * moment.size
            picture.effects.append(Showering(span, moment.shower, start, count, picture.bare_words))
        room = picture.layout.marquee
        picture.effects.append(MomentSign(Span(clock, seconds, delay), moment, look, caption, room))
        picture.lights.flare(look.colour, 1, seconds, delay)

        def begin() -> None:
            self._play(moment.sound, 0)
            picture.dealer.remark(moment.occasion)
            self._hop(tuple(n for hand in seat.hands if hand.net >= 0 for n in hand.serials))

        picture.after(delay, begin)

    def _jolt(self, serials: tuple[int, ...]) -> None:
        for serial in () if self._picture.reduced_motion else serials:
            self._picture.table.cards[serial].jolt(0.35)

    def _hop(self, serials: tuple[int, ...]) -> None:
        for place, serial in enumerate(() if self._picture.reduced_motion else serials):
            self._picture.table.cards[serial].hop(0.4, 0.07 * place)


def _is_sure_to_win(view: View, seat: SeatView) -> bool:
    """From what is shown: a blackjack under a ten or an ace may yet be tied."""
    if len(seat.hands) > 1 or view.rules.has_pot or seat.insurance:
        return False
    if view.rules.dealer_exposed:
        return view.dealer.total < 21
    return seat.hands[0].status in _WINS_AT_ONCE or view.dealer.total < 10
