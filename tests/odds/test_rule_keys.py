import pytest

from blackjack_game.engine import TABLES, Rules
from blackjack_game.odds import house_edge
from blackjack_game.odds.exact.moves import insurance_gain
from blackjack_game.odds.rule_keys import IRRELEVANT, VALUED

BASE = Rules(decks=1, charlie=5, late_surrender=False, ties="dealer")
POT = TABLES["game-21"]
OTHER_VALUES = {
    "decks": 2,
    "penetration": 0.1,
    "dealer_stands_on": 16,
    "blackjack_pays": 2,
    "double_on": "10-11",
    "max_split_hands": 2,
    "ties": "push",
    "charlie": 6,
    "on_21": "win",
    "showdown": "each",
    "min_bet": 10,
    "max_bet": 0,
}


def edge(rules):
    return house_edge(rules) - insurance_gain(rules)


@pytest.mark.slow
@pytest.mark.parametrize("key", sorted(VALUED | IRRELEVANT))
def test_a_rule_changes_the_edge_only_if_it_is_declared_as_valued(key):
    rules = POT if key == "showdown" else BASE
    other = rules.changed({key: OTHER_VALUES.get(key, not getattr(rules, key))})
    assert other != rules
    assert (abs(edge(other) - edge(rules)) > 1e-9) == (key in VALUED)
