"""Each hand's own shoe. It depends on the run's seed alone, so no decision changes a later hand."""

from functools import lru_cache

from blackjack_game.arcade.edition1.dealers import HOUSE_RULES, line_up
from blackjack_game.arcade.edition1.score import HANDS
from blackjack_game.engine import Shoe
from blackjack_game.engine.chance import Chance

TESTS = (1, 2, 2, 3, 3)
"""How many of each floor's hands are sure to open with a real choice."""


@lru_cache(maxsize=16)
def shoe_seed(seed: int, floor: int, hand: int) -> int:
    tests = Chance("arcade-tests", seed, floor).shuffled(range(HANDS))[: TESTS[floor]]
    rules = HOUSE_RULES.changed(line_up(seed)[floor].twist)
    chance = Chance("arcade-hand", seed, floor, hand)
    while True:
        candidate = chance.below(2**63)
        if hand not in tests or _opens_with_a_choice(Shoe(rules, candidate)):
            return candidate


def _opens_with_a_choice(shoe: Shoe) -> bool:
    # Only the three face-up cards are looked at: the rest stay random, and the odds exact.
    first, up, second = (shoe.draw().value for _ in range(3))
    hard = first + second
    if first == second:
        return first != 10
    if 1 in (first, second):
        return hard <= 8
    return 9 <= hard <= 11 or (12 <= hard <= 16 and 2 <= up <= 6)
