"""The rules of a match, with no screen."""

import itertools

import msgspec
import pytest

from blackjack_game.engine import IllegalMove, Move
from blackjack_game.party import race, simulation, words
from blackjack_game.party.awards import Award, prizes
from blackjack_game.party.match import Match
from blackjack_game.party.review import review
from blackjack_game.party.saves import MATCH, StoredMatch
from blackjack_game.sitting.log import Deal, Player
from tests.party.matches import MATCH_TABLES, at_last_round, setup_of

FOUR = ("rookie", "regular", "rookie", "regular")


def played(seed, rivals=FOUR, **choices):
    return simulation.play_match(setup_of(*rivals, seed=seed, **choices))


def stacks(*dollars):
    names = "Ann", "Ben", "Cy", "Di"
    return [Player(names[n], amount * 100, id=n + 1) for n, amount in enumerate(dollars)]


@pytest.mark.parametrize("rounds", [5, 8, 12])
def test_stacks_start_equal_and_the_biggest_wins(rounds):
    match = played(2, rounds=rounds)
    assert {player.bankroll for player in match.rounds[0].opening} == {100_000}
    assert len(match.rounds) == rounds
    assert match.winners == [max(match.round.players, key=lambda player: player.bankroll).id]
    with pytest.raises(IllegalMove):
        match.next_round()


def test_first_to_act_passes_round_the_table():
    orders = [each.order for each in played(1).rounds[:5]]
    assert orders == [(1, 2, 3, 4), (2, 3, 4, 1), (3, 4, 1, 2), (4, 1, 2, 3), (1, 2, 3, 4)]


def test_the_limit_doubles_for_the_last_round_only():
    assert [each.table.rules.max_bet for each in played(1).rounds] == [400] * 7 + [800]
    with pytest.raises(IllegalMove):
        Match(setup_of(*FOUR)).round.submit(Deal((80_000,) * 4))


def test_everyone_is_asked_about_insurance_at_once():
    rounds = (Match(setup_of(*FOUR, seed=seed)).round for seed in range(100))
    now = next(each for each in rounds if each.submit(Deal((5_000,) * 4)) and each.view.dealer.soft)
    assert [view.seat.name for view in now.asked.values()] == [p.name for p in now.lineup]
    for move in Move.DECLINE, Move.INSURE, Move.DECLINE, Move.DECLINE:
        now.submit(move)
    assert [seat.insurance for seat in now.view.seats] == [0, 2_500, 0, 0]


def test_a_short_stack_can_go_all_in():
    assert race.bet_choices(race.BETS, 17_550) == (5_000, 10_000, 17_500)


def test_a_broke_seat_gets_a_last_chance_and_nobody_sits_out():
    rounds = [match.rounds[:8] for match in map(played, range(12))]
    pairs = [
        (old.bankroll, new.bankroll)
        for each in rounds
        for before, after in itertools.pairwise(each)
        for old, new in zip(before.players, after.opening, strict=False)
    ]
    assert (0, 10_000) in pairs
    assert all(new == max(old, 10_000) for old, new in pairs)
    assert all(len(each.order) == 4 for match in rounds for each in match)


def test_a_tie_goes_to_one_more_hand_between_those_who_tied():
    match = next(m for seed in range(200) if (m := played(seed)).round.is_tie_break)
    last, extra = match.rounds[-2:]
    assert sorted(extra.order) == sorted(race.leaders(race.standings(last.players)))
    assert 1 < len(extra.order) < 4
    assert set(match.winners) <= set(extra.order)


def test_losing_the_tie_break_does_not_cost_second_place():
    table = race.standings(stacks(900, 1100, 1700), in_tie_break=(1, 3))
    assert [(place, player.name) for place, player in table] == [(1, "Cy"), (2, "Ann"), (3, "Ben")]


def test_seats_that_are_level_after_the_tie_break_share_the_win():
    match = played(1, ("rookie", "rookie"), same_cards=True)
    assert (len(match.rounds), match.winners) == (9, [1, 2])
    assert simulation.summary([match], 2).wins == [0.5, 0.5]


def test_each_seat_is_told_what_it_needs():
    table = race.standings(stacks(1350, 1000, 1350))
    assert words.need(table, 2) == "Ben must win $350 more than Ann"
    assert words.need(table, 1) == "Ann is level with Cy"
    assert words.need(race.standings(stacks(1350, 1000)), 1) == "Ann leads Ben by $350"


@pytest.mark.parametrize(("second", "is_open"), [(1200, True), (1150, False)])
def test_a_match_is_open_while_the_largest_bet_can_catch_the_leader(second, is_open):
    assert race.is_open(stacks(2000, 100, second), race.LAST_BETS) is is_open


@pytest.mark.parametrize("same_cards", [False, True])
@pytest.mark.parametrize("table", MATCH_TABLES)
def test_a_match_is_played_and_stored_at_every_table(table, same_cards):
    match = played(7, ("rookie", "shark"), table=table, same_cards=same_cards, rounds=5)
    again = MATCH.read(MATCH.change(StoredMatch.of(match)).text).resumed()
    assert again.over
    assert [each.view for each in again.rounds] == [each.view for each in match.rounds]


def test_stored_matches_keep_their_cards():
    """If this fails, a match that someone has left would resume with other hands."""
    firsts = [
        at_last_round(setup_of("rookie", "rookie", seed=3, same_cards=same)).rounds[6].view
        for same in (False, True)
    ]
    assert [" ".join(map(str, view.seats[0].hands[0].cards)) for view in firsts] == [
        "AC 2D",
        "JD 4D 3D",
    ]


def test_a_stored_match_with_an_illegal_move_is_refused():
    data = msgspec.to_builtins(StoredMatch.of(played(1)))
    data["rounds"][0]["moves"] = ["insure"]
    with pytest.raises(ValueError, match="insurance is not on offer"):
        MATCH.read(msgspec.json.encode(data).decode())


def test_every_seat_gets_a_true_award():
    seen = set()
    for seed in range(8):
        match = played(seed, ("rookie", "regular", "shark", "rookie"))
        plays = review(match.setup, [each.entries for each in match.rounds])
        nets = [
            [each.view.seats[each.order.index(seat)].net for each in match.rounds[:8]]
            for seat in (1, 2, 3, 4)
        ]
        handed_out = prizes(match, plays)
        assert len({prize.award for prize in handed_out}) == 4
        for own, play, (award, figure) in zip(nets, plays, handed_out, strict=False):
            seen.add(award)
            assert figure > 0
            if award is Award.BIGGEST_WIN:
                assert figure == max(own) == max(map(max, nets))
            if award is Award.BEST_PLAYED:
                assert (play.cost, figure) == (pytest.approx(0, abs=1e-6), play.decisions)
            if award is Award.COMEBACK:
                assert any(figure == sum(own[n:]) and sum(own[:n]) < 0 for n in range(8))
    assert {Award.BIGGEST_WIN, Award.BEST_PLAYED, Award.COMEBACK} <= seen


def test_nobody_played_best_without_the_calculator():
    assert Award.BEST_PLAYED not in [prize.award for prize in prizes(played(1), None)]
