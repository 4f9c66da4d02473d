import pytest

from blackjack_game.engine import TABLES, Rules
from blackjack_game.engine.rules import KINDS
from blackjack_game.odds import house_edge
from blackjack_game.odds.exact.openings import insurance_gain
from blackjack_game.odds.rule_keys import IRRELEVANT, VALUED

BASE = Rules(decks=1, late_surrender=False, ties="dealer", on_21="win")
NEEDS = {
    "showdown": TABLES["game-21"],
    "dealer_charlie": BASE.changed({"charlie": 5}),
    "blackjack_takes": BASE.changed({"dealer_peeks": False}),
    "dealer_exposed": BASE.changed({"insurance": False}),
    "insurance": BASE.changed({"on_21": "stand"}),
    "tied_blackjack": BASE.changed({"on_21": "stand"}),
}
"""The tables for rules that change nothing at `BASE`, or are refused there."""


def edge(rules):
    return house_edge(rules) - insurance_gain(rules)


def other_value(rules, key):
    numbers = {"penetration": 0.1, "min_bet": 10, "max_bet": 0}
    others = (value for value in KINDS[key].choices if value != getattr(rules, key))
    return numbers[key] if key in numbers else next(others)


# `hole_card` matters only to a shoe's last cards, and is tested with those.
@pytest.mark.slow
@pytest.mark.parametrize("key", sorted((VALUED | IRRELEVANT) - {"hole_card"}))
def test_a_rule_changes_the_edge_only_if_it_is_declared_as_valued(key):
    rules = NEEDS.get(key, BASE)
    other = rules.changed({key: other_value(rules, key)})
    assert (abs(edge(other) - edge(rules)) > 1e-6) == (key in VALUED)
