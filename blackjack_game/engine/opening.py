"""The start of a round: the deal, the questions that come before the turns, and the peek."""

from collections.abc import Iterator

from blackjack_game.engine import events, legality
from blackjack_game.engine.round_state import RoundState
from blackjack_game.engine.view import Move, Outcome, Phase, Status

Steps = Iterator[None]
"""Part of a round. It yields to wait for a move, and then finds that move in `state.made[-1]`."""


def deal(state: RoundState) -> None:
    rules, seats = state.rules, range(len(state.seats))
    if state.shoe.clear_table():
        state.emit(events.Shuffled)
    state.emit(events.BetsPlaced)
    for seat in seats:
        state.deal_to(seat, 0)
    state.deal_to_dealer()
    state.emit(events.DealerDealt)
    for seat in seats:
        state.deal_to(seat, 0)
    if rules.hole_card:
        if rules.dealer_exposed:
            state.deal_to_dealer()
        else:
            state.deal_hole()
        state.emit(events.DealerDealt)
    for seat in seats:
        if state.seats[seat].hands[0].total == 21 and rules.showdown == "each":
            state.end_hand(seat, 0, Status.NATURAL)


def offer_early_surrender(state: RoundState) -> Steps:
    for seat, player in enumerate(state.seats):
        if player.hands[0].status is Status.NATURAL:
            continue
        state.phase, state.turn = Phase.EARLY_SURRENDER, (seat, 0)
        state.moves = (Move.SURRENDER, Move.DECLINE)
        state.emit(events.SurrenderOffered, seat=seat)
        yield
        state.emit(events.MoveMade, seat=seat, hand=0, move=state.made[-1])
        if state.made[-1] is Move.SURRENDER:
            state.end_hand(seat, 0, Status.SURRENDERED)
            state.settle(seat, 0, (Outcome.SURRENDER, -player.hands[0].bet // 2))
    state.turn = None


def offer_insurance(state: RoundState) -> Steps:
    for seat, player in enumerate(state.seats):
        if not legality.offers_insurance(state.rules, player):
            continue
        state.phase, state.turn = Phase.INSURANCE, (seat, 0)
        state.moves = (Move.INSURE, Move.DECLINE)
        state.emit(events.InsuranceOffered, seat=seat)
        yield
        move = state.made[-1]
        bet, even_money = player.hands[0].bet, legality.offers_even_money(state.rules, player)
        if move is Move.INSURE and not even_money:
            state.set_seat(seat, player._replace(insurance=bet // 2))
        state.emit(events.MoveMade, seat=seat, hand=0, move=move)
        if move is Move.INSURE and even_money:
            state.settle(seat, 0, (Outcome.EVEN_MONEY, bet))
    state.turn = None


def known_natural(state: RoundState) -> bool | None:
    """Whether the dealer's face-up cards are a natural. None while one more card could make one."""
    if state.rules.dealer_exposed:
        return state.dealer.total == 21
    return None if state.dealer.total >= 10 else False


def peek(state: RoundState) -> bool:
    state.emit(events.Peeked)
    return state.hole_makes_natural()


def settle_insurance(state: RoundState, *, won: bool) -> None:
    for seat, player in enumerate(state.seats):
        if player.insurance and player.insurance_net is None:
            net = 2 * player.insurance if won else -player.insurance
            state.set_seat(seat, player._replace(insurance_net=net))
            state.emit(events.InsuranceSettled, seat=seat)
