"""One round, from the bets to the settlement."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from blackjack_game.engine import events, legality, settlement
from blackjack_game.engine.cards import Card
from blackjack_game.engine.events import Event
from blackjack_game.engine.legality import IllegalMove, Refusal
from blackjack_game.engine.round_state import RoundState
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.shoe import Shoe
from blackjack_game.engine.view import Move, Outcome, Phase, Seat, Status, View

Steps = Iterator[None]
"""Part of a round. It yields to wait for a move, and then finds that move in `_moves[-1]`."""

_MOVES: dict[str, Move] = {move.value: move for move in Move}
_ENDING_MOVES = {Move.STAND: Status.STOOD, Move.SURRENDER: Status.SURRENDERED}
# Python 3.11 looks up enum members slowly, so those that every round uses have names here.
_PLAYING, _DOUBLE, _SPLIT = Status.PLAYING, Move.DOUBLE, Move.SPLIT
_PLAYER_TURN, _DEALER_TURN, _RESULT = Phase.PLAYER_TURN, Phase.DEALER_TURN, Phase.RESULT


class Transcript(NamedTuple):
    """All that is needed to play a round again."""

    rules: Rules
    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    moves: tuple[Move, ...]


class Round:
    """Deals at once, up to the first decision. `quiet` rounds are faster and give no events."""

    def __init__(
        self, rules: Rules, shoe: Shoe, seats: Sequence[Seat], *, quiet: bool = False
    ) -> None:
        self._seats = tuple(seats)
        legality.check_bets(rules, self._seats)
        self._rules = rules
        self._moves: list[Move] = []
        self._state = RoundState(rules, shoe, self._seats, quiet=quiet)
        self._steps = self._play_round()
        next(self._steps, None)

    @property
    def view(self) -> View:
        return self._state.view()

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that has happened so far."""
        return tuple(self._state.events)

    @property
    def finished(self) -> bool:
        return self._state.phase is _RESULT

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Makes the move and all that follows from it, up to the next decision."""
        state = self._state
        if move not in _MOVES:
            raise IllegalMove(f"{move!r} is not a move")
        move = _MOVES[move]
        if move not in state.moves:
            raise IllegalMove((legality.refusal(self.view, move) or Refusal.NO_DECISION).value)
        earlier = len(state.events)
        self._moves.append(move)
        state.moves = ()
        next(self._steps, None)
        return () if state.quiet else tuple(state.events[earlier:])

    def transcript(self) -> Transcript:
        """For the hand record. It holds the face-down card, so only a finished round has one."""
        if not self.finished:
            raise IllegalMove("the round is not over")
        cards, moves = tuple(self._state.drawn), tuple(self._moves)
        return Transcript(rules=self._rules, seats=self._seats, cards=cards, moves=moves)

    def _play_round(self) -> Steps:
        state, rules = self._state, self._rules
        self._deal()
        self._insurance_offered = rules.insurance and state.dealer.total == 11
        if self._insurance_offered:
            yield from self._offer_insurance()
        if not self._peek_finds_natural():
            for seat in range(len(state.seats)):
                yield from self._play_seat(seat)
        self._play_dealer()
        self._settle()
        state.phase = _RESULT
        state.emit(events.RoundEnded)

    def _deal(self) -> None:
        state, seats = self._state, range(len(self._seats))
        if state.shoe.clear_table():
            state.emit(events.Shuffled)
        state.emit(events.BetsPlaced)
        for seat in seats:
            state.deal_to(seat, 0)
        state.deal_to_dealer()
        state.emit(events.DealerDealt)
        for seat in seats:
            state.deal_to(seat, 0)
        state.deal_hole()
        state.emit(events.DealerDealt)
        for seat in seats:
            if state.seats[seat].hands[0].total == 21 and self._rules.showdown == "each":
                state.end_hand(seat, 0, Status.NATURAL)

    def _offer_insurance(self) -> Steps:
        state = self._state
        for seat, player in enumerate(state.seats):
            if not legality.offers_insurance(self._rules, player):
                continue
            state.phase, state.turn = Phase.INSURANCE, (seat, 0)
            state.moves = (Move.INSURE, Move.DECLINE)
            state.emit(events.InsuranceOffered, seat=seat)
            yield
            move = self._moves[-1]
            bet, even_money = player.hands[0].bet, legality.offers_even_money(self._rules, player)
            if move is Move.INSURE and not even_money:
                state.seats[seat] = player._replace(insurance=bet // 2)
            state.emit(events.MoveMade, seat=seat, hand=0, move=move)
            if move is Move.INSURE and even_money:
                state.settle(seat, 0, (Outcome.EVEN_MONEY, bet))
        state.turn = None

    def _peek_finds_natural(self) -> bool:
        state = self._state
        if not self._rules.dealer_peeks or state.dealer.total < 10:
            return False
        state.emit(events.Peeked)
        if state.hole_makes_natural():
            return True
        if self._insurance_offered:
            self._settle_insurance(won=False)
        return False

    def _settle_insurance(self, *, won: bool) -> None:
        state = self._state
        for seat, player in enumerate(state.seats):
            if player.insurance and player.insurance_net is None:
                net = 2 * player.insurance if won else -player.insurance
                state.seats[seat] = player._replace(insurance_net=net)
                state.emit(events.InsuranceSettled, seat=seat)

    def _play_seat(self, seat: int) -> Steps:
        state, place = self._state, 0
        if state.seats[seat].hands[0].status is not _PLAYING:
            return
        while place < len(state.seats[seat].hands):
            state.phase, state.turn = _PLAYER_TURN, (seat, place)
            state.end_hand(seat, place, (yield from self._play_hand(seat, place)))
            place += 1
        if self._rules.showdown == "each":
            # Paid after the seat's last hand, so that winnings never fund a double or a split.
            for place, hand in enumerate(state.seats[seat].hands):
                if verdict := settlement.without_dealer(hand):
                    state.settle(seat, place, verdict)

    def _play_hand(self, seat: int, place: int) -> Generator[None, None, Status]:
        state = self._state
        while True:
            hand = state.seats[seat].hands[place]
            if len(hand.cards) == 1:
                state.deal_to(seat, place)
                continue
            if (status := settlement.status_after_card(self._rules, hand)) is not _PLAYING:
                return status
            moves = legality.legal_moves(self._rules, state.seats[seat], hand)
            if len(moves) == 1:
                return Status.STOOD
            state.moves = moves
            if not state.quiet:
                state.events.append(events.DecisionAsked(state.view(), seat=seat, hand=place))
            yield
            move = self._moves[-1]
            if move is _DOUBLE:
                state.set_hand(seat, place, hand._replace(bet=2 * hand.bet, doubled=True))
            elif move is _SPLIT:
                state.split(seat, place)
            if not state.quiet:
                state.events.append(events.MoveMade(state.view(), seat=seat, hand=place, move=move))
            if move in _ENDING_MOVES:
                return _ENDING_MOVES[move]
            if move is not _SPLIT:
                state.deal_to(seat, place)

    def _play_dealer(self) -> None:
        state, rules = self._state, self._rules
        state.phase, state.turn = _DEALER_TURN, None
        state.shoe.turn_to_dealer()
        state.emit(events.DealerTurnBegan)
        state.reveal_hole()
        if settlement.dealer_must_play(rules, state.seats):
            while settlement.dealer_draws(rules, state.dealer):
                state.emit(events.DealerDrew, card=state.deal_to_dealer())
        state.emit(events.DealerFinished)

    def _settle(self) -> None:
        state, rules = self._state, self._rules
        if rules.showdown == "best":
            verdicts = settlement.for_pot(rules, [s.hands[0] for s in state.seats], state.dealer)
            # Settle the losers first, because the winner is paid with their antes.
            wins = [net > 0 for _outcome, net in verdicts]
            for seat in sorted(range(len(wins)), key=lambda seat: wins[seat]):
                state.settle(seat, 0, verdicts[seat])
            return
        if self._insurance_offered:
            self._settle_insurance(won=settlement.dealer_has_natural(rules, state.dealer))
        for seat, player in enumerate(state.seats):
            for place, hand in enumerate(player.hands):
                if hand.outcome is None:
                    state.settle(seat, place, settlement.against_dealer(rules, hand, state.dealer))
