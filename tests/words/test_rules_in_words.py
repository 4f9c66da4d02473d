"""The rules pages and the felt are made from the rules."""

import pytest

from blackjack_game.engine import TABLES
from blackjack_game.engine.legality import Refusal
from blackjack_game.engine.view import Outcome
from blackjack_game.sitting.table import Table
from blackjack_game.words import moves, results, tables
from blackjack_game.words.lessons import lessons


def taught(base="vegas", **changes):
    table = Table(base, TABLES[base].changed(changes), base)
    return " ".join(
        lesson.text for lesson in lessons(table)
    ), f"{tables.headline(table)} {tables.small_print(table)}"


@pytest.mark.parametrize(
    ("changes", "on_page", "on_felt"),
    [
        ({"blackjack_pays": "6:5"}, "pays 6 to 5", "pays 6 to 5"),
        ({"dealer_stands_on": 16}, "reaching 16", "all 16s"),
        ({"dealer_hits_soft17": True}, "soft 17 takes", "hits soft 17"),
        ({"ties": "dealer"}, "dealer wins a tie", "wins ties"),
        ({"charlie": 6}, "6 cards without", "6 cards win"),
        ({"on_21": "win"}, "exactly 21", "21 wins at once"),
    ],
)
def test_a_changed_rule_changes_the_page_and_the_felt(changes, on_page, on_felt):
    (page, felt), (usual_page, usual_felt) = taught(**changes), taught()
    assert on_page in page and on_page not in usual_page
    assert on_felt in felt and on_felt not in usual_felt


@pytest.mark.parametrize("word", ["double", "Split", "half your bet"])
def test_a_table_does_not_teach_moves_that_it_lacks(word):
    assert word in taught()[0]
    assert word not in taught("five-card")[0]


def test_every_refusal_and_outcome_has_words():
    assert set(moves._REFUSALS) == set(Refusal)
    assert set(results._REASONS) == set(Outcome)


@pytest.mark.parametrize(
    ("table", "changes", "said"),
    [
        ("london", {}, "second card is dealt only then"),
        ("london", {}, "takes doubles and splits too"),
        ("london", {"blackjack_takes": "original"}, "your first bet only"),
        ("vegas", {"early_surrender": "not-ace"}, "dealer has blackjack. Not against an ace."),
        ("vegas", {"split_aces": "hit"}, "Split aces may hit."),
        ("spanish-21", {}, "The 10s are taken out"),
        ("spanish-21", {}, "On any number of cards"),
        ("spanish-21", {}, "3 to 1 in spades"),
        ("spanish-21", {}, "give up the first bet"),
        ("free-bet", {}, "22 is no bust"),
        ("free-bet", {"double_on": "10-11"}, "hard 10-11 the house adds the chip"),
        ("free-bet", {}, "any pair but tens"),
        ("double-exposure", {}, "Both cards are face up"),
        ("double-exposure", {}, "It beats the dealer's too"),
        ("strip", {}, "from 4 to 1, up to 1,000 to 1"),
    ],
)
def test_a_casino_rule_is_taught_only_where_it_holds(table, changes, said):
    assert said in taught(table, **changes)[0]
    assert said not in taught()[0]


def test_each_built_in_table_is_in_one_group():
    assert sorted(name for _, names in tables.GROUPS.values() for name in names) == sorted(TABLES)
