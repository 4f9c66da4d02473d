from collections import Counter
from hashlib import sha256

import pytest

from blackjack_game.engine import TABLES, Round, Rules, Seat, Shoe
from blackjack_game.engine.cards import DECK


def draw(shoe, cards):
    return [shoe.draw() for _ in range(cards)]


def test_a_seed_gives_the_same_order_in_every_release_and_python():
    """Saved hands resume from their seed, so these values may never change."""
    shoe, order = Shoe(TABLES["vegas"], 1), []
    for _ in range(3):
        order += map(str, draw(shoe, 312))
        shoe.clear_table()
    assert " ".join(order[:12]) == "5S JH 7C 3S KD KH QD 9H 9D 4C JC QC"
    assert sha256(" ".join(order).encode()).hexdigest()[:16] == "21c46ea8ea1ac2ff"


def test_a_shoe_holds_each_card_once_a_deck():
    assert Counter(draw(Shoe(Rules(decks=3), 7), 156)) == Counter(DECK * 3)


@pytest.mark.parametrize("place", [0, 9])
def test_every_card_is_as_likely_as_any_other(place):
    rules = Rules(decks=1)
    seen = Counter(draw(Shoe(rules, seed), place + 1)[-1] for seed in range(2600))
    chi_squared = sum((seen[card] - 50) ** 2 / 50 for card in DECK)
    assert chi_squared < 88  # A fair shuffle passes 999 times in 1,000.


def test_the_order_does_not_depend_on_the_bets():
    def dealt(bet):
        rules, order = TABLES["first-to-21"], []
        shoe = Shoe(rules, 3)
        for _ in range(20):
            game = Round(rules, shoe, [Seat("Ann", 3 * bet, bet)])
            if not game.finished:
                game.play("stand")
            order.append(game.transcript().cards)
        return order

    assert dealt(500) == dealt(900_000)


@pytest.mark.parametrize(
    ("penetration", "dealt", "shuffled"), [(0.75, 38, False), (0.75, 39, True), (0, 4, True)]
)
def test_it_is_shuffled_between_rounds_once_the_penetration_is_dealt(penetration, dealt, shuffled):
    shoe = Shoe(Rules(decks=1, penetration=penetration), 1)
    draw(shoe, dealt)
    assert shoe.clear_table() is shuffled
    assert len(shoe) == (52 if shuffled else 52 - dealt)


def test_a_dry_shoe_takes_the_discards_and_then_a_fresh_deck():
    shoe = Shoe(Rules(decks=1, penetration=0.9), 1)
    discards = draw(shoe, 40)
    shoe.clear_table()
    draw(shoe, 12)
    shoe.refill()
    assert Counter(draw(shoe, len(shoe))) == Counter(discards)
    shoe.refill()
    assert Counter(draw(shoe, len(shoe))) == Counter(DECK)
    assert shoe.clear_table()
    assert len(shoe) == 52
