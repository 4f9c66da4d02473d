from collections import Counter

import pytest

from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.edition1 import bots, hands
from blackjack_game.arcade.edition1.dealers import BOSS, DEALERS, FLOORS, line_up
from blackjack_game.arcade.edition1.perks import BETTER_RULES
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.engine import Shoe
from blackjack_game.sitting.sitting import Sitting


def opening(run):
    sitting = Sitting(hands.log_of(run))
    sitting.submit(hands.DEAL)
    return sitting.view.seats[0].hands[0].cards, sitting.view.dealer.cards[0]


def openings(seed, bot):
    run, seen = Run(seed).onward(), []
    while run.part is Part.HAND:
        seen.append(opening(run))
        run = bots.play_hand(run, BOTS[bot]).onward()
    return seen, run.decisions


def test_different_decisions_never_change_a_later_hand():
    (careful, few), (reckless, many) = openings(3, "perfect"), openings(3, "random")
    assert few != many
    assert careful == reckless
    assert len(set(careful)) == 6


@pytest.mark.parametrize("perk", BETTER_RULES)
def test_nor_does_a_different_perk(perk):
    for hand in range(7):
        assert opening(Run(3, floor=4, hand=hand, perks=(perk,))) == opening(
            Run(3, floor=4, hand=hand)
        )


def test_no_two_hands_share_a_shoe():
    runs = [Run(s, floor=f, hand=h) for s in range(10) for f in range(FLOORS) for h in range(7)]
    assert len({run.shoe_seed for run in runs}) == len(runs)


def test_choosing_testing_hands_leaves_the_hidden_cards_fair():
    values = Counter()
    for run in (Run(seed, floor=4, hand=hand) for seed in range(150) for hand in range(6)):
        shoe = Shoe(run.rules, run.shoe_seed)
        values.update([shoe.draw().value for _ in range(7)][3:])
    expected = {value: values.total() * (4 if value == 10 else 1) / 13 for value in range(1, 11)}
    chi_square = sum((values[value] - count) ** 2 / count for value, count in expected.items())
    assert chi_square < 27.9  # Nine degrees of freedom, one in a thousand.


def test_five_different_dealers_are_drawn_from_at_least_eight_and_the_boss_is_last():
    towers = [[dealer.key for dealer in line_up(seed)] for seed in range(40)]
    assert all(len(set(tower)) == FLOORS and tower[-1] == BOSS.key for tower in towers)
    assert len({key for tower in towers for key in tower}) == len(DEALERS) >= 8
    assert len({dealer.felt for dealer in DEALERS}) == len(DEALERS)
