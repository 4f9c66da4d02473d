"""A build's own strategy chart. It calculates, so the window sends it to the calculator."""

from typing import NamedTuple

from blackjack_game.arcade.climb import worth
from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.decks import Deck
from blackjack_game.arcade.grading import HOUSE_RULES, PARTS, SLACK
from blackjack_game.engine import Move
from blackjack_game.odds.chart import UP_CARDS, Cell, Chart, Kind, Row, chart
from blackjack_game.odds.spot import Values, total_of


class OwnChart(NamedTuple):
    chart: Chart
    """For the first two cards."""
    changed: tuple[tuple[int, int], ...]
    """The row and the column of each cell whose move is not the usual chart's."""


def own_chart(deck: Deck, build: Build) -> OwnChart:
    """A cell keeps the usual move wherever the grading would call it as good as the best."""
    from blackjack_game.odds.scheduled.game import MOVES

    game, chip = worth.game(deck, build), worth.chip_worth(deck, build)
    worths, openings = game.moves(chip), worth.openings(deck, build.on_deal)
    rows, changed = list[Row](), []
    for row in chart(HOUSE_RULES).rows:
        hands = [n for n, opening in enumerate(openings) if _row_of(opening.hand) == row[:2]]
        if not hands or row.total == 21:
            continue
        chances, cells = [openings[n].chance for n in hands], list(row.cells)
        for column, up in enumerate(UP_CARDS):
            if live := game.live[up - 1, hands] @ chances:
                by_move = dict(zip(MOVES, worths[:, up - 1, hands] @ chances / live, strict=True))
                if max(by_move.values()) - by_move[cells[column][0]] > chip * SLACK / PARTS:
                    cells[column] = _cell(by_move)
                    changed.append((len(rows), column))
        rows.append(row._replace(cells=tuple(cells)))
    return OwnChart(Chart(tuple(rows)), tuple(changed))


def _row_of(hand: Values) -> tuple[Kind, int]:
    total, soft = total_of(hand)
    if hand[0] == hand[1]:
        return Kind.PAIR, hand[0]
    return Kind.SOFT if soft else Kind.HARD, total


def _cell(worths: dict[Move, float]) -> Cell:
    """A double is followed by the move to make without a chip to spare."""
    best, plain = (max(moves, key=worths.__getitem__) for moves in (worths, (Move.STAND, Move.HIT)))
    return (best, plain) if best is Move.DOUBLE else (best,)
