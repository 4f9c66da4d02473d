"""A run's mistake as a hand record, so that the table can play it again."""

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.hands import CHIP
from blackjack_game.arcade.climb.state import Dealt, Slip
from blackjack_game.engine.record import Record
from blackjack_game.engine.round import Round
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.engine.view import Seat

_MOST_CHIPS = 4


def record_of(hand: Dealt, player: str = "Player") -> Record:
    rules, seat = Build(hand.charms, hand.twist).rules, Seat(player, _MOST_CHIPS * CHIP, CHIP)
    return Record("vegas", rules, (seat,), hand.cards, hand.moves)


def decision_of(slip: Slip) -> int:
    """How many of its hand's moves came before it."""
    verdict = slip.verdict
    record = record_of(slip.hand)
    game = Round(record.rules, StackedShoe(record.rules, record.cards), record.seats, quiet=True)
    for made, move in enumerate(record.moves):
        if (hand := game.view.hand) and (hand.cards, move) == (verdict.cards, slip.play.move):
            return made
        game.play(move)
    raise ValueError("the mistake is not among its hand's moves")
