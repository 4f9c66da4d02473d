"""A run's mistake as a hand record, so that the table can play it again."""

from dataclasses import replace

from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.hands import CHIP
from blackjack_game.arcade.climb.state import Climb, Dealt, Part, Slip
from blackjack_game.engine.record import Record
from blackjack_game.engine.round import Round
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.engine.view import Seat

_MOST_CHIPS = 4


def record_of(hand: Dealt, player: str = "Player") -> Record:
    rules, seat = Build(hand.charms, hand.twist).rules, Seat(player, _MOST_CHIPS * CHIP, CHIP)
    return Record("vegas", rules, (seat,), hand.cards, hand.moves)


def run_around(run: Climb, slip: Slip) -> tuple[Climb, Climb]:
    """Enough of the run to draw its displays: before the mistake's hand, and once it was scored."""
    hand, score = slip.hand, slip.score
    before = replace(
        run,
        part=Part.HAND,
        floor=hand.floor,
        dealers=(hand.dealer,),
        charms=hand.charms,
        combo=round(score.combo * 10),
        plays=(),
        last=None,
        **slip.standing._asdict(),
    )
    chips = before.chips + sum(tally.chips - tally.bets for tally in score.tallies)
    points = before.floor_points + score.points
    return before, replace(before, part=Part.SCORED, last=score, chips=chips, floor_points=points)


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
