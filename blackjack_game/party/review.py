"""How well each seat played a finished match. It calculates, so it runs in the calculator."""

from collections.abc import Sequence
from typing import NamedTuple

from blackjack_game.engine import Move, Round, Seat
from blackjack_game.engine.shoe import DeckShoe
from blackjack_game.odds.strategy import move_values
from blackjack_game.party import race, same_cards
from blackjack_game.party.match import Match
from blackjack_game.party.match_round import MatchRound
from blackjack_game.party.setup import Setup
from blackjack_game.sitting.log import Entry
from blackjack_game.sitting.rivals import rival_move

_SLACK = 0.01
"""In bets. A move this close to the best is right, as it is in the Arcade Run."""


class Play(NamedTuple):
    """Of one seat."""

    decisions: int = 0
    right: int = 0
    cost: float = 0
    """What its mistakes were expected to cost, in bets."""
    luck: int | None = None
    """In Same Cards, in cents: how much better its mistakes turned out than was expected."""


def review(setup: Setup, played: Sequence[Sequence[Entry]]) -> list[Play]:
    """By seat. The tie-break is left out, as not everyone plays it."""
    match, plays = Match(setup), [Play() for _ in setup.entrants]
    for number, entries in enumerate(played[: setup.rounds]):
        now = match.next_round() if number else match.round
        for entry in entries:
            if isinstance(entry, Move):
                seat, view = next(iter(now.asked.items()))
                values = move_values(view, full_shoe=False)
                plays[seat - 1] = _after(plays[seat - 1], max(values.values()) - values[entry])
            now.submit(entry)
    if not setup.same_cards:
        return plays
    best = sum(map(_best_play_wins, match.rounds))
    return [
        play._replace(luck=player.net - best + round(play.cost * race.FLAT_BET))
        for play, player in zip(plays, match.round.players, strict=True)
    ]


def _after(play: Play, cost: float) -> Play:
    return Play(play.decisions + 1, play.right + (cost <= _SLACK), play.cost + cost)


def _best_play_wins(played: MatchRound) -> int:
    rules = played.table.rules
    shoe = DeckShoe(rules, same_cards.deal(rules, played.setup.seed, played.number))
    hand = Round(rules, shoe, [Seat("", race.STACK, race.FLAT_BET)], quiet=True)
    while not hand.finished:
        hand.play(rival_move("shark", hand.view))
    return hand.view.seats[0].net
