"""One round, from the bets to the settlement."""

from collections.abc import Generator, Sequence
from typing import NamedTuple

from blackjack_game.engine import events, legality, opening, settlement, side_settlement
from blackjack_game.engine.cards import Card
from blackjack_game.engine.events import Event
from blackjack_game.engine.legality import IllegalMove
from blackjack_game.engine.opening import Steps
from blackjack_game.engine.round_state import RoundState
from blackjack_game.engine.rules import Rules
from blackjack_game.engine.shoe import Shoe
from blackjack_game.engine.view import (
    DoubleForLess,
    Move,
    Phase,
    Play,
    Seat,
    Status,
    View,
    read_play,
)

_MOVES: dict[str, Move] = {move.value: move for move in Move}
_ENDING_MOVES = {
    Move.STAND: Status.STOOD,
    Move.SURRENDER: Status.SURRENDERED,
    Move.RESCUE: Status.RESCUED,
}
# Python 3.11 looks up enum members slowly, so those that every round uses have names here.
_PLAYING, _DOUBLE, _SPLIT = Status.PLAYING, Move.DOUBLE, Move.SPLIT
_PLAYER_TURN, _DEALER_TURN, _RESULT = Phase.PLAYER_TURN, Phase.DEALER_TURN, Phase.RESULT


class Transcript(NamedTuple):
    """All that is needed to play a round again."""

    rules: Rules
    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    moves: tuple[Play, ...]


class Round:
    """Deals at once, up to the first decision. `quiet` rounds are faster and give no events."""

    def __init__(
        self, rules: Rules, shoe: Shoe, seats: Sequence[Seat], *, quiet: bool = False
    ) -> None:
        self._seats = tuple(seats)
        legality.check_bets(rules, self._seats)
        self._rules = rules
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
        play: Play | None = _MOVES.get(move)
        if play is None or play not in state.moves:
            play = self._checked(move)
        earlier = len(state.events)
        state.made.append(play)
        state.moves = ()
        next(self._steps, None)
        return () if state.quiet else tuple(state.events[earlier:])

    def _checked(self, move: str) -> Play:
        """A legal double for an amount. Whatever else gets here is refused."""
        try:
            play, view = read_play(str(move)), self.view
        except ValueError:
            raise IllegalMove(f"{move!r} is not a move") from None
        if reason := legality.refusal(view, play):
            raise IllegalMove(reason.value)
        return _DOUBLE if view.hand and play == DoubleForLess.of(view.hand.bet) else play

    def transcript(self) -> Transcript:
        """For the hand record. It holds the face-down card, so only a finished round has one."""
        if not self.finished:
            raise IllegalMove("the round is not over")
        cards, moves = tuple(self._state.drawn), tuple(self._state.made)
        return Transcript(rules=self._rules, seats=self._seats, cards=cards, moves=moves)

    def _play_round(self) -> Steps:
        state, rules = self._state, self._rules
        opening.deal(state)
        up, natural = state.dealer.total, opening.known_natural(state)
        if state.has_side_bets:
            side_settlement.settle_decided(state, natural)
        if rules.early_surrender != "none" and legality.asks_early_surrender(rules, up):
            yield from opening.offer_early_surrender(state)
        self._insurance_offered = rules.insurance and up == 11
        if self._insurance_offered:
            yield from opening.offer_insurance(state)
        if natural is None and rules.dealer_peeks and not (natural := opening.peek(state)):
            self._settle_on_natural(natural=False)
        self._natural_is_possible = natural is None
        if not natural:
            for seat in range(len(state.seats)):
                yield from self._play_seat(seat)
        self._play_dealer()
        self._settle()
        state.phase = _RESULT
        state.emit(events.RoundEnded)

    def _settle_on_natural(self, *, natural: bool, dealer_done: bool = False) -> None:
        """The bets that have waited to learn whether the dealer has a natural."""
        if self._insurance_offered:
            opening.settle_insurance(self._state, won=natural)
        if self._state.has_side_bets:
            side_settlement.settle_decided(self._state, natural, dealer_done=dealer_done)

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
                verdict = settlement.without_dealer(hand)
                if verdict and not (
                    self._natural_is_possible
                    and settlement.may_be_returned(self._rules, hand, place)
                ):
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
            moves = legality.legal_moves(self._rules, state.seats[seat], hand, state.dealer.total)
            if len(moves) == 1:
                return Status.STOOD
            state.moves = moves
            if not state.quiet:
                state.events.append(events.DecisionAsked(state.view(), seat=seat, hand=place))
            yield
            play = state.made[-1]
            move, free = play if isinstance(play, Move) else _DOUBLE, False
            if move is _DOUBLE or move is _SPLIT:
                free = legality.is_free(self._rules, hand, move)
                if move is _SPLIT:
                    state.split(seat, place, free=free)
                else:
                    added = hand.bet if isinstance(play, Move) else play.cents
                    state.double(seat, place, added, free=free)
            if not state.quiet:
                state.events.append(events.MoveMade(state.view(), seat, place, move, free))
            if move in _ENDING_MOVES:
                return _ENDING_MOVES[move]
            if move is not _SPLIT:
                state.deal_to(seat, place)

    def _play_dealer(self) -> None:
        state, rules = self._state, self._rules
        state.phase, state.turn = _DEALER_TURN, None
        state.shoe.turn_to_dealer()
        state.emit(events.DealerTurnBegan)
        if not rules.hole_card:
            state.emit(events.DealerDrew, card=state.deal_to_dealer())
        elif not rules.dealer_exposed:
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
        if self._insurance_offered or state.has_side_bets:
            natural = settlement.dealer_has_natural(rules, state.dealer)
            self._settle_on_natural(natural=natural, dealer_done=True)
        for seat, player in enumerate(state.seats):
            for place, hand in enumerate(player.hands):
                if hand.outcome is None:
                    verdict = settlement.against_dealer(rules, hand, state.dealer, place)
                    state.settle(seat, place, verdict)
