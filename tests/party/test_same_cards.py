"""Every seat has its own copy of the same cards, and nobody learns one early."""

from random import Random

import pytest

from blackjack_game.engine import TABLES, Card, Move, Round, Seat, events
from blackjack_game.engine.shoe import DeckShoe
from blackjack_game.party import same_cards, simulation
from blackjack_game.party.review import review
from blackjack_game.party.side_by_side import SideBySide
from tests.party.matches import MATCH_TABLES, setup_of

SEATS = [Seat(name, 100_000, 5_000) for name in ("Ann", "Ben", "Cy", "Di")]


def random_play(table, number):
    """Yields the round before each set of moves, and at its end."""
    rules, chance = TABLES[table].changed({"insurance": False}), Random(number)
    cards = same_cards.deal(rules, 1, number)
    together, made = SideBySide(rules, cards, SEATS), [[] for _ in SEATS]
    while not together.finished:
        yield together, cards, made
        for place, view in dict(together.asked).items():
            # Splits are what let one seat run ahead of another.
            keen = [move for move in view.moves if move in (Move.SPLIT, Move.HIT)]
            made[place].append(chance.choice([*view.moves, *keen]))
            together.play(made[place][-1])
    yield together, cards, made


def held(seat):
    return sum(len(hand.cards) for hand in seat.hands)


@pytest.mark.parametrize("table", MATCH_TABLES)
def test_nobody_is_asked_while_another_shows_a_card_that_they_could_still_draw(table):
    asked = 0
    for number in range(40):
        for together, _cards, _made in random_play(table, number):
            most = max(map(held, together.view.seats))
            for place in together.asked:
                asked += 1
                assert held(together.view.seats[place]) == most
                assert not any(isinstance(e, events.DealerTurnBegan) for e in together.events)
    assert asked > 160


@pytest.mark.parametrize("table", MATCH_TABLES)
def test_each_seat_ends_as_it_would_alone_against_one_dealer(table):
    for number in range(24):
        *_before, (together, cards, made) = random_play(table, number)
        view = together.view
        for seat, shown, moves in zip(SEATS, view.seats, made, strict=False):
            alone = Round(view.rules, DeckShoe(view.rules, cards), [seat])
            for move in moves:
                alone.play(move)
            own = alone.view.seats[0]
            assert (shown.net, [h.cards for h in shown.hands]) == (
                own.net,
                [h.cards for h in own.hands],
            )
            dealer = alone.view.dealer.cards
            assert view.dealer.cards[: len(dealer)] == dealer
        serials = [n for seat in view.seats for hand in seat.hands for n in hand.serials]
        assert len({*serials, *view.dealer.serials}) == len(serials) + len(view.dealer.cards)


def test_split_aces_wait_for_a_seat_that_has_yet_to_decide_on_their_second_card():
    cards = [Card.parse(card) for card in ["AS", "6H", "AD", "9C", "3H", "KD", "5S", "7C"]]
    together = SideBySide(TABLES["vegas"], cards, SEATS[:2])
    assert [type(event) for event in together.play(Move.SPLIT)] == [events.MoveMade]
    together.play(Move.HIT)
    ann, ben = together.view.seats
    assert [[str(card) for card in hand.cards] for hand in ann.hands] == [["AS", "3H"], ["AD"]]
    assert (list(together.asked), ben.hands[0].total) == ([1], 15)
    together.play(Move.STAND)
    assert str(together.view.seats[0].hands[1].cards[1]) == "KD"
    assert [str(card) for card in together.view.dealer.cards] == ["6H", "9C", "7C"]


def test_every_deal_is_a_whole_shoe_that_asks_for_a_decision():
    rules = TABLES["downtown"].changed({"insurance": False})
    for number in range(64):
        cards = same_cards.deal(rules, 5, number)
        assert sorted(cards) == sorted(same_cards.deal(rules, 6, 0)) and len(cards) == 104
        view = SideBySide(rules, cards, SEATS).asked[3]
        assert view.hand.soft or view.hand.total < 17 or Move.SPLIT in view.moves


def test_the_review_splits_a_result_into_mistakes_and_luck():
    match = simulation.play_match(setup_of("shark", "rookie", seed=2, same_cards=True))
    shark, rookie = review(match.setup, [each.entries for each in match.rounds])
    assert (shark.right, shark.cost, shark.luck) == (shark.decisions, 0, 0)
    assert rookie.right < rookie.decisions
    behind = match.round.players[1].net - match.round.players[0].net
    assert behind == rookie.luck - round(rookie.cost * 5_000)
