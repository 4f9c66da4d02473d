import pytest

from blackjack_game.engine import TABLES, Move, Rules
from blackjack_game.odds import hand_odds
from blackjack_game.odds.chart import UP_CARDS, Against, Kind, chart, chart_move
from tests.odds.tables import VEGAS, dealt, lettered

# Six decks, the dealer stands on soft 17, doubles after splits, late surrender: as printed in
# Hugues Hoppe's notebook (github.com/hhoppe/blackjack). U is surrender.
PUBLISHED = {
    ("hard", 9): "H DH DH DH DH H H H H H",
    ("hard", 12): "H H S S S H H H H H",
    ("hard", 15): "S S S S S H H H UH H",
    ("hard", 16): "S S S S S H H UH UH UH",
    ("soft", 13): "H H H DH DH H H H H H",
    ("soft", 18): "S DS DS DS DS S S H H H",
    ("pair", 4): "H H H P P H H H H H",
    ("pair", 9): "P P P P P S P P S S",
    ("pair", 1): "P P P P P P P P P P",
}


def test_the_six_deck_chart_has_the_published_rows():
    rows = {(row.kind, row.total): " ".join(lettered(row)) for row in chart(VEGAS).rows}
    assert {heading: rows[heading] for heading in PUBLISHED} == PUBLISHED


@pytest.mark.slow
@pytest.mark.parametrize("decks", [1, 2, 4, 8])
@pytest.mark.parametrize("hits_soft_17", [False, True])
def test_a_soft_totals_cell_is_the_best_move_for_its_two_cards(decks, hits_soft_17):
    rules = Rules(decks=decks, dealer_hits_soft17=hits_soft_17)
    for row in chart(rules).rows:
        if row.kind is Kind.SOFT and 13 <= row.total <= 20:
            best = [hand_odds(rules, [1, row.total - 11], up).best for up in UP_CARDS]
            assert [cell[0] for cell in row.cells] == best, row.total


def test_with_two_decks_soft_18_hits_against_an_ace():
    assert chart_move(dealt("A A 7 5", "decline", Rules(decks=2)).view) is Move.HIT


def test_only_a_charlie_gives_a_total_several_rows():
    assert {row.cards for row in chart(VEGAS).rows} == {None}
    rows = [r for r in chart(TABLES["five-card"]).rows if (r.kind, r.total) == (Kind.SOFT, 20)]
    assert [(r.cards, set(lettered(r))) for r in rows] == [
        (range(2, 4), {"S"}),
        (range(4, 5), {"H"}),
    ]


def test_the_present_hand_is_found_by_its_total_and_its_cards():
    rules = TABLES["five-card"]
    view = dealt("A 9 2 5 3 4", "hit hit", rules).view
    row, column = chart(rules).place(view)
    assert chart(rules).rows[row][:2] == ("soft", 20) and 4 in chart(rules).rows[row].cards
    assert (UP_CARDS[column], chart_move(view)) == (9, Move.HIT)


def test_a_move_that_is_not_allowed_gives_way_to_the_next():
    assert chart_move(dealt("A 4 7 5").view) is Move.DOUBLE
    assert chart_move(dealt("A 4 7 5", bankroll=10).view) is Move.STAND
    assert chart_move(dealt("8 7 8 5", bankroll=10).view) is Move.HIT


def test_split_aces_that_may_be_split_again_have_a_move():
    assert chart_move(dealt("A 6 A 5 A", "split", Rules(resplit_aces=True)).view) is Move.SPLIT


def test_a_chart_never_insures():
    view = dealt("10 A 10 5").view
    assert (chart_move(view), chart(VEGAS).place(view)) == (Move.DECLINE, None)


def rows_of(table):
    return {
        (r.kind, r.total, r.cards and r.cards[0]): lettered(r) for r in chart(TABLES[table]).rows
    }


def test_an_exposed_dealers_totals_are_the_columns():
    rules = TABLES["double-exposure"]
    columns, view = chart(rules).columns, dealt("10 A 7 4", rules=rules).view
    assert columns == (*map(Against, range(4, 21)), *(Against(n, True) for n in range(12, 17)))
    assert rows_of("double-exposure")["hard", 19, None][13:17] == ["S", "S", "H", "H"]
    assert columns[chart(rules).place(view)[1]] == (15, True)
    assert chart_move(dealt("10 A 7 7", rules=rules).view) is Move.HIT


def test_a_bonus_makes_long_hands_draw_and_a_bad_double_is_rescued():
    rules = TABLES["spanish-21"]
    assert chart_move(dealt("10 2 5 7", rules=rules).view) is Move.STAND
    assert chart_move(dealt("2 2 3 7 3 3 4", "hit hit hit", rules).view) is Move.HIT
    rows = rows_of("spanish-21")
    assert ("".join(rows["doubled", 16, None]), "".join(rows["doubled", 17, None])) == (
        "SSSSSSXXXX",
        "SSSSSSSSSX",
    )
    assert chart_move(dealt("5 K 6 7 3", "double", rules).view) is Move.RESCUE


def test_a_hand_on_a_free_chip_has_rows_of_its_own():
    rules = TABLES["free-bet"]
    assert chart_move(dealt("8 9 8 7 9", "split", rules).view) is Move.STAND
    assert chart_move(dealt("8 9 8 7 9 9", "split stand", rules).view) is Move.HIT


def test_early_surrender_is_charted_from_before_the_peek():
    rules = Rules(early_surrender="any", late_surrender=False)
    assert chart_move(dealt("2 A 4 7", rules=rules).view) is Move.SURRENDER
    assert chart_move(dealt("3 A 3 7", rules=rules).view) is Move.SURRENDER
    assert chart_move(dealt("4 A 5 7", rules=rules).view) is Move.DECLINE
    assert chart_move(dealt("2 A 4 7", "decline decline", rules).view) is Move.HIT
