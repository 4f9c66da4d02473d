"""Rounds and shoes for the calculator's tests."""

from contextlib import suppress
from random import Random

import pytest

from blackjack_game.engine import TABLES, Card, Round, Rules, RulesError, Seat
from blackjack_game.engine.rules import KINDS
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.odds.rule_keys import VALUED

VEGAS = TABLES["vegas"]


def cards(ranks):
    return tuple(Card.parse(name if name[-1] in "SHDC" else name + "S") for name in ranks.split())


def dealt(ranks, moves="", rules=VEGAS, bankroll=1000, seats=1):
    """A round of $10 bets, from cards in the order in which they leave the shoe."""
    players = [Seat(f"Seat {n}", bankroll * 100, 1000) for n in range(seats)]
    game = Round(rules, StackedShoe(rules, cards(ranks)), players, quiet=True)
    for move in moves.split():
        game.play(move)
    return game


def at_count(view, true):
    """At about this Hi-Lo true count, with four decks left."""
    low, high = 16 - 0.4 * true, 1 + true / 40
    left = (16 * high, *[low] * 5, 16, 16, 16, 64 * high)
    return view._replace(unseen=tuple(map(round, left)))


def counts(values):
    return tuple(values.count(value) for value in range(1, 11))


def lettered(row):
    letters = {"hit": "H", "stand": "S", "double": "D", "split": "P", "surrender": "U"}
    letters["rescue"] = "X"
    return ["".join(letters[move] for move in cell) for cell in row.cells]


def random_rules(seed, **fixed):
    """Any allowed combination. A value that conflicts with those before it is passed over."""
    pick = Random(seed)
    rules = Rules(late_surrender=False, insurance=False).changed(fixed)
    keys = [key for key in KINDS if key in VALUED - {"showdown", *fixed}]
    wishes = {key: pick.choice(KINDS[key].choices) for key in pick.sample(keys, len(keys))}
    # Half the tables are spared the rules that would shut most of the others out.
    wishes |= pick.choice([{}, {"charlie": 0, "double_on": "any", "on_21": "win"}])
    for key, value in [*wishes.items()] * 2:
        with suppress(RulesError):
            rules = rules.changed({key: fixed.get(key, value)})
    return rules


def seeds(usual, long):
    return [*range(usual), *(pytest.param(n, marks=pytest.mark.long) for n in range(usual, long))]
