"""Whole matches between rivals, to measure whether they are fair and close."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import NamedTuple

from blackjack_game.engine.chance import Chance
from blackjack_game.party import race
from blackjack_game.party.match import Match
from blackjack_game.party.setup import Entrant, Setup
from blackjack_game.sitting.log import Deal
from blackjack_game.sitting.rivals import rival_move
from blackjack_game.sitting.table import Table


class Summary(NamedTuple):
    wins: list[float]
    """By seat. A shared win is split."""
    open_to_the_end: int


def trial(rivals: Sequence[str], table: Table, seed: int, number: int, same_cards: bool) -> Setup:
    entrants = (Entrant(f"{rival} {n}", rival=rival) for n, rival in enumerate(rivals, 1))
    own_seed = Chance("match", seed, number).below(2**63)
    return Setup(tuple(entrants), table, own_seed, same_cards=same_cards)


def play_round(match: Match) -> None:
    """A person's seat is played as a regular."""
    now = match.round
    rivals = {player.id: player.rival or "regular" for player in now.lineup}
    now.submit(Deal(tuple(match.rival_bet(seat, rival) for seat, rival in rivals.items())))
    while asked := now.asked:
        for seat, view in asked.items():
            now.submit(rival_move(rivals[seat], view))


def play_match(setup: Setup) -> Match:
    match = Match(setup)
    play_round(match)
    while not match.over:
        match.next_round()
        play_round(match)
    return match


def summary(matches: Iterable[Match], seats: int) -> Summary:
    wins, still_open = [Fraction()] * seats, 0
    for match in matches:
        for seat in match.winners:
            wins[seat - 1] += Fraction(1, len(match.winners))
        last = match.rounds[match.setup.rounds - 1]
        still_open += race.is_open(last.opening, last.bets)
    return Summary(list(map(float, wins)), still_open)
