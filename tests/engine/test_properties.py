"""What holds for any rules, seats and legal moves. The rounds are seeded, and played once."""

import json
from collections import Counter
from random import Random

import pytest

from blackjack_game.engine import (
    TABLES,
    IllegalMove,
    Move,
    Round,
    Rules,
    Seat,
    Shoe,
    events,
    replay,
)
from blackjack_game.engine.bonuses import PAYS
from blackjack_game.engine.cards import DECK, count
from blackjack_game.engine.legality import refusal
from blackjack_game.engine.record import Record, result
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.engine.view import Outcome, bankroll_groups, move_of
from tests.engine.tables import NAMES, random_play, random_rules, random_seats, with_further_bets

# Sixteen hands that each take 21 cards, and eight answers before the turns.
MOST_MOVES = 16 * 21 + 8


def played_out(game, choose):
    for _ in range(MOST_MOVES):
        if game.finished:
            return game
        game.play(choose(game.view))
    raise AssertionError("the round does not end")


@pytest.fixture(scope="module")
def rounds():
    chance, played = Random(1), []
    # Random play seldom makes a bonus 21, so its table comes up more often.
    tables = [*TABLES.values(), *[TABLES["spanish-21"]] * 10]
    for seed, rules in enumerate([*tables, *(random_rules(chance) for _ in range(130))]):
        shoe = Shoe(rules, seed)
        for _ in range(10):
            game = Round(rules, shoe, with_further_bets(chance, rules, random_seats(chance, rules)))
            played.append(played_out(game, lambda view: random_play(chance, view)))
    return played


def hands(view):
    return [hand for seat in view.seats for hand in seat.hands]


def on_table(view):
    return [card for hand in (*hands(view), view.dealer) for card in hand.cards]


def test_the_rounds_reach_every_move_and_every_outcome(rounds):
    assert {move_of(move) for game in rounds for move in game.transcript().moves} == set(Move)
    assert {hand.outcome for game in rounds for hand in hands(game.view)} == set(Outcome)


def at_stake(seat):
    hands = sum(hand.bet - hand.free for hand in seat.hands if hand.outcome is None)
    sides = sum(side.bet for side in seat.side_bets if side.net is None)
    return hands + sides + (seat.insurance if seat.insurance_net is None else 0)


def test_money_is_conserved(rounds):
    for game in rounds:
        for view in (event.view for event in game.events):
            for group in bankroll_groups(view.seats):
                own = [view.seats[place] for place in group]
                chips = own[0].bankroll + sum(seat.net - at_stake(seat) for seat in own)
                assert chips >= 0
                assert {seat.chips for seat in own} == {chips}
        for seat in game.view.seats:
            assert type(seat.net) is int
            assert at_stake(seat) == 0


def test_a_pot_goes_whole_to_the_dealer_or_whole_to_the_players(rounds):
    pots = [game.view for game in rounds if game.view.rules.showdown == "best"]
    assert len(pots) > 50
    for view in pots:
        ante = hands(view)[0].bet
        assert sum(seat.net for seat in view.seats) in (ante, -ante * len(view.seats))


def test_every_other_hand_nets_what_its_outcome_says(rounds):
    wins = {"even_money", "charlie", "twenty_one", "dealer_bust", "higher"}
    for view in (game.view for game in rounds if game.view.rules.showdown == "each"):
        odds = dict.fromkeys(wins, 1) | dict.fromkeys(("push", "dealer_22", "returned"), 0)
        odds |= {"blackjack": view.rules.blackjack_pays, "surrender": -0.5}
        first_only = {"rescue", view.rules.blackjack_takes == "original" and "dealer_blackjack"}
        for hand in hands(view):
            if hand.outcome == "bonus":
                assert hand.net == hand.bet * PAYS[hand.bonus]
            elif hand.outcome in odds:
                assert hand.net == round(hand.bet * odds[hand.outcome])
            else:
                spared = hand.added if hand.outcome in first_only else hand.free
                assert hand.net == spared - hand.bet


def test_cards_are_conserved(rounds):
    for game in rounds:
        size = (52 if game.view.rules.tens else 48) * game.view.rules.decks
        for view in (event.view for event in game.events):
            assert len(on_table(view)) + view.cards_left + view.discarded == size
        assert Counter(on_table(game.view)) == Counter(game.transcript().cards)
        assert max(Counter(on_table(game.view)).values()) <= game.view.rules.decks


def test_the_face_down_card_is_in_no_view_before_its_reveal(rounds):
    for game in rounds:
        kinds = [type(event) for event in game.events]
        if game.view.rules.dealer_exposed or not game.view.rules.hole_card:
            assert events.HoleRevealed not in kinds
            assert not any(None in event.view.dealer.cards for event in game.events)
            continue
        assert kinds.count(events.HoleRevealed) == 1
        for event in game.events[: kinds.index(events.HoleRevealed)]:
            dealer, view = event.view.dealer, event.view
            assert dealer.cards[1:] in ((), (None,))
            assert (dealer.total, dealer.soft) == count(dealer.cards[:1])
            assert sum(view.unseen) == view.cards_left + dealer.cards.count(None)


def test_a_record_replays_to_the_same_result(rounds):
    for game in rounds[::2]:
        written = json.dumps(Record("Any name", *game.transcript()).as_json())
        assert replay(json.loads(written)) == result(game.view)


def test_an_illegal_move_gives_its_reason_and_changes_nothing(rounds):
    for original in rounds[::3]:
        rules, seats, drawn, moves = original.transcript()
        game = Round(rules, StackedShoe(rules, drawn), seats)
        for legal in (*moves, None):
            before = game.view, game.events
            for move in Move:
                reason = refusal(game.view, move)
                assert (reason is None) == (move in game.view.moves)
                if reason:
                    with pytest.raises(IllegalMove) as refused:
                        game.play(move)
                    assert str(refused.value) == reason.value
            assert (game.view, game.events) == before
            if legal:
                game.play(legal)
        assert game.view.seats == original.view.seats


def test_four_seats_splitting_from_one_deck_always_finish():
    def greedy(view):
        return next(move for move in ("split", "hit", "stand", "decline") if move in view.moves)

    rules = Rules(decks=1, penetration=0.9, resplit_aces=True, on_21="choose")
    shoe, ran_out = Shoe(rules, 4), 0
    for _ in range(200):
        game = played_out(Round(rules, shoe, [Seat(name, 10**6, 500) for name in NAMES]), greedy)
        ran_out += any(isinstance(event, events.Shuffled) for event in game.events[1:])
        assert len(set(on_table(game.view))) == len(on_table(game.view))
    assert ran_out > 20


def test_sixteen_hands_that_need_more_than_the_deck_finish():
    rules = Rules(decks=1, on_21="choose")
    twos = StackedShoe(rules, [DECK[1]] * 200)
    game = Round(rules, twos, [Seat(name, 10**6, 500) for name in NAMES])
    played_out(game, lambda view: "split" if "split" in view.moves else "hit")
    assert len(hands(game.view)) == 16
    assert len(on_table(game.view)) > 3 * 52
