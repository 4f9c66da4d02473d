"""Whether a move was right. `shortfalls` calculates, so the window sends it to the calculator."""

from typing import NamedTuple

from blackjack_game.arcade.grading import PARTS, SLACK
from blackjack_game.engine import Move, View


class Verdict(NamedTuple):
    best: Move
    cost: int

    @property
    def right(self) -> bool:
        return self.cost <= SLACK


class Shortfalls(NamedTuple):
    """What each legal move gives up against the best."""

    best: Move
    costs: dict[Move, int]

    def verdict(self, move: Move) -> Verdict:
        return Verdict(self.best, self.costs[move])


def shortfalls(view: View) -> Shortfalls:
    # Imported here to keep numpy out of the game's own process.
    from blackjack_game.odds.exact.moves import best_of
    from blackjack_game.odds.strategy import move_values
    from blackjack_game.odds.values import view_odds

    values = move_values(view)
    costs = _costs(values)
    if len(view.seats[0].hands) > 1:
        # A move is right whether or not the player counted the other split hands' cards.
        values = view_odds(view).ev
        costs = {move: min(cost, costs[move]) for move, cost in _costs(values).items()}
    return Shortfalls(best_of(values), costs)


def all_right(view: View) -> Shortfalls:
    return Shortfalls(view.moves[0], dict.fromkeys(view.moves, 0))


def _costs(values: dict[Move, float]) -> dict[Move, int]:
    most = max(values.values())
    return {move: round((most - value) * PARTS) for move, value in values.items()}
