"""What a chip is worth with a deck and a build. These calculate, so the window sends them away."""

from collections import Counter
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from math import prod
from typing import TYPE_CHECKING

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.charm import Charm
from blackjack_game.arcade.climb.decks import Deck, Work
from blackjack_game.engine import Rules
from blackjack_game.engine.cards import DECK, RANKS
from blackjack_game.engine.shoe import counts_of
from blackjack_game.odds.pays import Opening

if TYPE_CHECKING:
    from blackjack_game.odds.scheduled.game import Game


@lru_cache(maxsize=256)
def chip_worth(deck: Deck, build: Build) -> float:
    """The points that a chip earns on average with the best play, before the combo."""
    return round(game(deck, build).chip(), 3)


@lru_cache(maxsize=64)
def worth_unsplit(deck: Deck, build: Build) -> float:
    """As `chip_worth` for a player who never splits, in a third of the time."""
    return round(game(deck, build, _unsplit(build.rules)).chip(), 3)


@lru_cache(maxsize=16)
def best_rank(deck: Deck, build: Build, work: Work) -> str:
    """The rank on which `work` gains most. Splits are left out, as they would triple the time."""
    decks = {rank: after for rank in RANKS if (after := work._replace(rank=rank).done_on(deck))}
    return max(decks, key=lambda rank: worth_unsplit(decks[rank], build), default=work.rank)


@cache
def _unsplit(rules: Rules) -> Rules:
    return replace(rules, max_split_hands=1)


def game(deck: Deck, build: Build, rules: Rules | None = None) -> "Game":
    # Imported here to keep numpy out of the game's own process.
    from blackjack_game.odds.scheduled.game import Game

    return Game(rules or build.rules, counts_of(deck), build, openings(deck, build.on_deal))


@lru_cache(maxsize=16)
def openings(deck: Deck, charms: tuple[tuple[Charm, float], ...]) -> list[Opening]:
    if not charms:
        deck = tuple(DECK[card.value - 1] for card in deck)  # Only the values matter.
    counts, ways = Counter(deck), Counter[tuple[tuple[int, ...], float]]()
    for first, second in combinations_with_replacement(counts, 2):
        others = counts[first] - 1 if first == second else 2 * counts[second]
        hand = tuple(sorted((first.value, second.value)))
        factor = prod(times ** c.dealt(first, second) for c, times in charms if c.dealt)
        ways[hand, factor] += counts[first] * others
    deals = len(deck) * (len(deck) - 1)
    return [Opening(hand, n / deals, factor) for (hand, factor), n in ways.items() if n]
