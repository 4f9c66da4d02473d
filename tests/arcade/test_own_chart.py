import pytest

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.chart import own_chart
from blackjack_game.arcade.climb.decks import STARTING_DECKS
from blackjack_game.arcade.climb.worth import chip_worth
from blackjack_game.arcade.grading import HOUSE_RULES, PARTS, SLACK
from blackjack_game.coach.chart_lines import lines_of
from blackjack_game.engine.cards import DECK
from blackjack_game.engine.shoe import counts_of
from blackjack_game.odds.chart import UP_CARDS, Kind, chart
from blackjack_game.odds.scheduled import decision
from blackjack_game.odds.spot import Spot, moves_for, without

BUILD = Build((Held("summit"), Held("dynamite"), Held("mouse")))


def test_each_cell_of_one_hand_agrees_with_the_grading():
    own, chip = own_chart(DECK, BUILD).chart, chip_worth(DECK, BUILD)
    for row in (row for row in own.rows if row.kind is not Kind.HARD):
        hand = (row.total,) * 2 if row.kind is Kind.PAIR else (1, row.total - 11)
        for up, cell in zip(UP_CARDS, row.cells, strict=True):
            unseen = without(counts_of(DECK), (*hand, up))
            spot = Spot(BUILD.rules, hand, up, unseen, moves_for(BUILD.rules, hand))
            worths = decision.values(spot, BUILD, chip)
            assert max(worths.values()) - worths[cell[0]] <= chip * SLACK / PARTS + 1e-3


def test_exactly_the_cells_that_differ_from_the_usual_chart_are_lit():
    own, usual = own_chart(DECK, BUILD), {row[:2]: row.cells for row in chart(HOUSE_RULES).rows}
    lines = lines_of(own.chart, HOUSE_RULES, own.changed)
    assert any(line.lit for line in lines)
    for line in lines:
        for row in (own.chart.rows[place] for place in line.rows):
            cells = enumerate(zip(row.cells, usual[row[:2]], strict=True))
            assert line.lit == tuple(column for column, (a, b) in cells if a[0] is not b[0])


@pytest.mark.parametrize("deck", STARTING_DECKS)
def test_every_starting_deck_has_a_chart(deck):
    cards = STARTING_DECKS[deck].cards
    pairs = {row.total for row in own_chart(cards, BUILD).chart.rows if row.kind is Kind.PAIR}
    assert pairs == {card.value for card in cards}
