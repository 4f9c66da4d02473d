"""The first lesson's stacked hands, and what is said about each. Every move is the best one."""

from typing import NamedTuple

from blackjack_game.engine import Move
from blackjack_game.i18n import N_

TIPS = {
    "betting": N_(
        "Choose chips for your bet, then deal. Beat the dealer, and you win as much again."
    ),
    "blackjack": N_(
        "An ace with a 10 or a picture, as the first two cards, is a blackjack: the best hand."
    ),
    "insurance": N_(
        "Insurance is a side bet that the dealer has a blackjack. "
        "It pays 2 to 1, but loses in the long run."
    ),
}
"""Told the first time that each comes up: in the lesson, and at a real table."""


class Hand(NamedTuple):
    title: str
    cards: str
    """In the order in which they leave the shoe."""
    steps: tuple[tuple[Move, str], ...]
    moral: str


HANDS = (
    Hand(
        N_("Hit or stand"),
        "5S 10D 3H 7C QS",
        (
            (Move.HIT, N_("Get closer to 21 than the dealer. You have only 8, so take a card.")),
            (Move.STAND, N_("A picture counts 10. Over 21 you bust and lose, so keep your 18.")),
        ),
        N_("The dealer plays last, and stops at 17. The higher total wins."),
    ),
    Hand(
        N_("Let the dealer bust"),
        "10H 6S 3C KC 9D",
        ((Move.STAND, N_("The dealer must draw to 17, and often busts from a 6. Take no risk.")),),
        N_("When the dealer busts, every hand that stood wins, even a 13."),
    ),
    Hand(
        N_("Soft totals"),
        "AH 9S 5D JH 10C 4H",
        (
            (Move.HIT, N_("An ace counts 11 or 1. This 16 is soft: one more card cannot bust it.")),
            (Move.HIT, N_("Now the ace counts 1, and 16 is hard. That is too weak against a 9.")),
            (Move.STAND, N_("Only 21 beats 20. Keep it.")),
        ),
        N_("An ace counts 11 for as long as that does not bust the hand."),
    ),
    Hand(
        N_("Double"),
        "6C 5D 5H 10S 9S 4C",
        ((Move.DOUBLE, N_("11 is a strong start. Double your bet, and get exactly one card.")),),
        N_("A doubled hand wins twice as much, or loses twice as much."),
    ),
    Hand(
        N_("Blackjack"),
        "AS 8D KH 9C",
        (),
        N_(
            "An ace with a 10 or a picture, as the first two cards, is a blackjack. It pays 3 to 2."
        ),
    ),
    Hand(
        N_("Insurance"),
        "KS AD QH 8C",
        (
            (Move.DECLINE, TIPS["insurance"]),
            (Move.STAND, N_("The dealer has checked, and has no blackjack. Keep your 20.")),
        ),
        N_("Insurance is offered only under an ace. Declining it costs nothing."),
    ),
    Hand(
        N_("Split"),
        "8S 7H 8D QD KH 9C",
        (
            (Move.SPLIT, N_("16 is weak, but a pair can become two hands, each with its own bet.")),
            (Move.STAND, N_("You play one hand at a time. The first has a good 18.")),
            (Move.STAND, N_("The second has 17. Always stand on a hard 17 or more.")),
        ),
        N_("A tie returns the bet. Real cards are shuffled, so good moves can lose too."),
    ),
)
