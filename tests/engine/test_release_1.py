"""The six tables of release 1 deal as they did. Its code gave the digests: never change one."""

from hashlib import sha256

import pytest

from blackjack_game.engine import TABLES, Round, Seat, Shoe

DIGESTS = {
    "vegas": "83bdd90418343517",
    "downtown": "fd2f094bb754968c",
    "riviera": "299e487d0511330f",
    "five-card": "824249cb9c20914a",
    "game-21": "3a126e42b3b80521",
    "first-to-21": "4999a7478021be7c",
}


def public(view):
    seats = [
        (seat.insurance, seat.net, [(hand.cards, hand.bet, hand.net) for hand in seat.hands])
        for seat in view.seats
    ]
    return view.phase.value, list(map(str, view.moves)), view.cards_left, view.dealer.cards, seats


def digest(rules):
    """Of every event of 120 rounds, with one to four seats, tight bankrolls and every move."""
    shoe, seen = Shoe(rules, seed=1), []
    for number in range(120):
        seats = [Seat(name, 1000 + number % 7 * 500, 1000) for name in "ABCD"[: 1 + number % 4]]
        game = Round(rules, shoe, seats)
        while moves := game.view.moves:
            game.play("split" if "split" in moves else moves[game.view.cards_left % len(moves)])
        seen += [(type(event).__name__, public(event.view)) for event in game.events]
    return sha256(repr(seen).encode()).hexdigest()[:16]


@pytest.mark.parametrize("table", DIGESTS)
def test_a_released_table_deals_as_it_did(table):
    assert digest(TABLES[table]) == DIGESTS[table]
