"""Runs in a chosen state, for the tests."""

from types import SimpleNamespace

from blackjack_game.arcade.edition1 import score
from blackjack_game.arcade.edition1.grading import PARTS, Verdict
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.engine import Card, Move, Round, Seat
from blackjack_game.engine.shoe import StackedShoe

RIGHT, WRONG = Verdict(Move.HIT, 0), Verdict(Move.STAND, PARTS // 5)


def at_a_hand(**state):
    return Run(7, Part.HAND, **state)


def ending(bets):
    return SimpleNamespace(seats=[SimpleNamespace(net=round(bets * score.STAKE))])


def hand(run, bets, *verdicts):
    """Scores a hand of one hit for each verdict, which ends `bets` up."""
    for verdict in verdicts or [RIGHT]:
        run = run.played(Move.HIT, verdict=verdict)
    return run.scored(ending(bets))


def floor(run, bets, verdict=RIGHT):
    """From a floor's card to its verdict, with every hand alike."""
    run = run.onward()
    while run.part is Part.HAND:
        run = hand(run, bets, verdict).onward()
    return run


def decision(rules, cards, *moves):
    shoe = StackedShoe(rules, map(Card.parse, cards.split()))
    played = Round(rules, shoe, [Seat("Ann", 10 * score.STAKE, score.STAKE)])
    for move in moves:
        played.play(move)
    return played.view
