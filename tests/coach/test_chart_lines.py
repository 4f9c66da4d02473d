import pytest

from blackjack_game.coach.chart_lines import height, in_columns, lines_of
from blackjack_game.engine import TABLES
from blackjack_game.odds.chart import Kind, chart


def printed(name):
    return lines_of(chart(TABLES[name]), TABLES[name])


def test_equal_totals_share_a_line():
    hard = [line.label for line in printed("vegas") if line.kind is Kind.HARD]
    assert hard == ["4–8", "9", "10", "11", "12", "13–14", "15", "16", "17–20"]


def test_a_charlie_gives_a_total_a_line_for_each_number_of_cards_that_matters():
    lines = [line for line in printed("five-card") if line.kind is Kind.HARD]
    assert [line.cards for line in lines if line.label == "13–14"] == ["2–3", "4"]
    assert not any(line.cards for line in printed("vegas"))


@pytest.mark.parametrize("name", ["vegas", "game-21"])
def test_merging_changes_no_cell_and_loses_no_row(name):
    rows = chart(TABLES[name]).rows
    cells = {place: line.cells for line in printed(name) for place in line.rows}
    assert cells == {place: row.cells for place, row in enumerate(rows)}


@pytest.mark.parametrize("stacked", [False, True])
@pytest.mark.parametrize("room", [8, 12, 17, 30])
def test_columns_hold_every_line_in_order(room, stacked):
    lines = printed("five-card")
    columns = in_columns(lines, room, stacked=stacked)
    assert [line for column in columns for block in column for line in block] == lines
    assert max(map(height, columns)) <= room
