"""Settles each side bet as soon as the face-up cards decide it."""

from blackjack_game.engine import events, side_bets
from blackjack_game.engine.round_state import RoundState


def settle_decided(state: RoundState, natural: bool | None, *, dealer_done: bool = False) -> None:
    """`natural` is whether the dealer has one, or None while that is not known to all."""
    for seat in range(len(state.seats)):
        for place, bet in enumerate(state.seats[seat].side_bets):
            if bet.net is not None or (bet.name == side_bets.BUSTER and not dealer_done):
                continue
            possible = (False, True) if natural is None else (natural,)
            line, *others = {_line(state, seat, bet.name, natural=each) for each in possible}
            if not others:
                net = bet.bet * side_bets.PAYS[bet.name][line] if line else -bet.bet
                bets = list(state.seats[seat].side_bets)
                bets[place] = bet._replace(line=line, net=net)
                state.set_seat(seat, state.seats[seat]._replace(side_bets=tuple(bets)))
                state.emit(events.SideBetSettled, seat=seat, bet=bets[place])


def _line(state: RoundState, seat: int, name: str, *, natural: bool) -> str | None:
    # From the order of the deal, because a split may have parted the first two cards.
    count = len(state.seats)
    first, up, second = state.drawn[seat], state.drawn[count], state.drawn[count + 1 + seat]
    match name:
        case side_bets.PERFECT_PAIRS:
            return side_bets.pair_line(first, second)
        case side_bets.POKER:
            return side_bets.poker_line(first, second, up)
        case side_bets.LUCKY_LADIES:
            return side_bets.ladies_line(first, second, dealer_natural=natural)
    return side_bets.buster_line(state.dealer.total, len(state.dealer.cards))
