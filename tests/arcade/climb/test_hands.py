"""One hand: its sum, the combo, lessons, growth and tricks."""

from dataclasses import replace
from itertools import product
from math import prod
from random import Random

import pytest

from blackjack_game.arcade.climb import floors, hands
from blackjack_game.arcade.climb.advice import USUAL_SLACK, Advice
from blackjack_game.arcade.climb.build import Build, Effect
from blackjack_game.arcade.climb.charm import Growth, Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.decks import FEWEST_PIPS
from blackjack_game.arcade.climb.editions import TRICK_SLOTS
from blackjack_game.arcade.climb.hands import Refusal
from blackjack_game.arcade.climb.state import Play, Trick, Verdict
from blackjack_game.arcade.grading import PARTS, SLACK
from blackjack_game.engine import Move, events
from blackjack_game.engine.view import Status
from blackjack_game.odds.pays import finish_of
from tests.arcade.climb.runs import (
    advice_at,
    any_build,
    any_deck,
    at_a_hand,
    dealt,
    finished,
    held,
    moved,
    played_well,
    view_of,
)

HIT, STAND, DOUBLE, SPLIT = Move.HIT, Move.STAND, Move.DOUBLE, Move.SPLIT


def hard(total, up=None):
    def wanted(view):
        fits = view.moves and (view.hand.total, view.hand.soft) == (total, False)
        return fits and up in (None, view.dealer.total)

    return wanted


def using(run, *tricks):
    for trick in tricks:
        run = hands.with_trick(replace(run, tricks=(trick,)), 0, view_of(run))
    return run


def ungraded(run, move):
    """Counted as right, with no calculation."""
    verdict = Verdict((), 2, move, move, 0, right=True, off_chart=False, obvious=False)
    return replace(run, plays=(*run.plays, Play(move, verdict)))


def at_random(run, chance):
    while moves := view_of(run).moves:
        run = ungraded(run, SPLIT if SPLIT in moves else chance.choice(moves))
    return run


@pytest.mark.slow
def test_the_firings_of_a_tally_add_up_to_its_points_and_chips():
    chance, fired = Random(1), set()
    ends = [view_of(at_random(at_a_hand(hand=number), chance)) for number in range(250)]
    builds = [*(Build(held(key)) for key in CHARMS), *(any_build(chance) for _ in range(25))]
    for end, build in product(ends, builds):
        for hand in end.seats[0].hands:
            tally = replace(build, dealt=hand.cards[:2], boost=3).tally(finish_of(end, hand))
            of = {effect: [f for f in tally.firings if f.effect is effect] for effect in Effect}
            adds = sum(f.amount * f.count for f in of[Effect.ADD])
            times = prod(f.amount**f.count for f in of[Effect.TIMES])
            assert (tally.base + adds) * times * tally.bets == pytest.approx(tally.points)
            assert sum(f.count for f in of[Effect.CHIP]) == tally.chips <= tally.bets
            assert tally.base == (20 if of[Effect.SAVE] else 10 + 10 * hand.net / hand.bet)
            slots = [f.slot for f in tally.firings if f.slot >= 0 and f.effect is not Effect.SAVE]
            assert slots == sorted(slots)
            fired |= {build.charms[slot].key for slot in slots}
    assert len(fired) > 0.9 * len(CHARMS)


def test_a_mirror_copies_the_next_charm_unless_there_is_none_or_it_sleeps():
    won = dealt(lambda view: view.seats[0].net > 0)
    finish = finish_of(view_of(won), view_of(won).seats[0].hands[0])

    def points(*keys, twist=""):
        return Build(held(*keys), twist).tally(finish).points

    assert points("mirror", "crown") == points("crown", "crown") > points("crown") > points()
    assert points("crown", "mirror") == points("crown")
    assert points("mirror", "crown", twist="last-sleeps") == points()
    assert points("mirror", "crown", twist="first-sleeps") == points("crown")


@pytest.mark.parametrize(
    ("doubled", "split", "share"), [(False, False, 0.25), (True, False, 1), (False, True, 1)]
)
def test_only_a_double_or_a_split_escapes_the_barons_first_twist(doubled, split, share):
    won = view_of(dealt(lambda view: view.seats[0].net > 0))
    finish = finish_of(won, won.seats[0].hands[0])._replace(doubled=doubled, split=split)
    plain, taxed = (Build(held("crown"), twist).tally(finish) for twist in ("", "one-chip-tax"))
    assert taxed.points == share * plain.points > 0


def test_a_hand_is_paid_at_the_combo_before_it_and_raises_it_won_or_lost():
    runs = [played_well(at_a_hand(hand=number, combo=20)) for number in range(12)]
    assert {run.combo for run in runs} == {21}
    assert all(run.floor_points == 2 * sum(t.points for t in run.last.tallies) for run in runs)
    assert {0, 40} <= {run.floor_points for run in runs}


def test_a_mistake_halves_the_combos_gain_once_and_is_kept_to_be_shown_again():
    run = moved(dealt(hard(20), combo=30), DOUBLE)
    assert (run.combo, run.live_combo) == (30, 20)
    run = hands.scored(run, view_of(run))
    assert (run.combo, run.live_combo, run.floor_flawless, run.chips) == (20, 20, False, 6)
    (slip,) = run.slips
    assert (slip.hand.moves, slip.play.verdict.best) == ((DOUBLE,), STAND)
    assert (run.right, run.decisions) == (0, 1)


@pytest.mark.parametrize(
    ("move", "cost", "right"),
    [
        (DOUBLE, SLACK, True),
        (DOUBLE, SLACK + 1, False),
        (HIT, USUAL_SLACK, True),
        (HIT, USUAL_SLACK + 1, False),
    ],
)
def test_the_usual_move_has_more_room_than_the_others(move, cost, right):
    answer = Advice(view_of(dealt(hard(12))), HIT, {STAND: 0, HIT: PARTS, move: cost})
    assert answer.verdict(move).right == right


def test_the_first_usual_move_that_a_charm_makes_wrong_is_a_lesson_and_the_next_a_mistake():
    start = dealt(hard(16, up=9), charms=held("coupon", "limbo"))
    first = moved(start, HIT)
    assert (first.plays[0].mistake, first.lessons) == (False, ("limbo",))
    assert moved(replace(start, lessons=first.lessons), HIT).plays[0].mistake
    assert moved(start, DOUBLE).plays[0].mistake
    assert moved(start, STAND).plays[0].inspired


def test_only_an_obvious_stand_plays_itself():
    assert advice_at(dealt(hard(19))).plays_itself
    assert advice_at(dealt(hard(7))).obvious and not advice_at(dealt(hard(7))).plays_itself
    assert not advice_at(dealt(hard(16, up=6))).obvious
    assert not advice_at(dealt(hard(17, up=10), charms=held("summit", "parachute"))).obvious


def test_a_wrong_move_never_helps_a_growing_charm():
    growing = tuple(Held(key) for key, charm in CHARMS.items() if charm.grows)
    assert {CHARMS[each.key].grows.by for each in growing} == set(Growth)
    held_back = 0
    for number in range(12):
        start = at_a_hand(hand=number, charms=growing, floor=5)
        well = finished(played_well(start), start.target)
        for move in view_of(start).moves:
            other = finished(played_well(moved(start, move)), start.target)
            gains = [a.growth - b.growth for a, b in zip(well.charms, other.charms, strict=True)]
            assert min(gains) >= 0
            held_back += any(gains)
    assert held_back


def test_a_blackjack_grows_its_charm():
    run = dealt(lambda view: view.seats[0].hands[0].status is Status.NATURAL, charms=held("acorn"))
    assert played_well(run).charms == (Held("acorn", 1),)


def test_the_last_chip_cannot_double_or_split_until_a_trick_adds_some():
    run = replace(dealt(lambda view: SPLIT in view.moves), chips=1)
    assert set(view_of(run).moves) == {HIT, STAND}
    assert set(view_of(using(run, Trick.SPARE_CHIPS)).moves) == {HIT, STAND, DOUBLE, SPLIT}


def test_no_move_changes_the_dealers_cards():
    run = dealt(hard(7, up=2))
    hit = ungraded(run, HIT)
    assert view_of(ungraded(run, STAND)).dealer.cards == view_of(ungraded(hit, STAND)).dealer.cards


def test_nothing_that_is_asked_or_advised_depends_on_the_face_down_card(monkeypatch):
    run, asked = dealt(hard(12, up=5), charms=held("razor", "rose")), set()
    stack = hands.cards(run)
    for place in range(5, 15):
        other = stack.copy()
        other[3], other[place] = other[place], other[3]
        monkeypatch.setattr(hands, "_shuffled", lambda *_, other=other: tuple(other))
        asked.add(hands.question(using(run, Trick.SPYGLASS), view_of(run), 0))
        assert hands.shown(using(run, Trick.KEYHOLE), 0) == (other[3], None)
    assert len(asked) == 1


def test_what_a_trick_shows_is_what_comes():
    run = using(dealt(hard(6)), Trick.SPYGLASS, Trick.KEYHOLE)
    hole, next_card = hands.shown(run, 0)
    run = moved(run, HIT)
    assert (view_of(run).hand.cards[-1], hands.shown(run, 1)) == (next_card, (hole, None))
    assert view_of(moved(run, STAND)).dealer.cards[1] == hole


@pytest.mark.parametrize("moves", [(), (HIT,), (SPLIT,), (SPLIT, STAND)])
def test_a_swap_changes_the_last_card_of_the_hand_in_play_and_no_other(moves):
    run = dealt(lambda view: SPLIT in view.moves and view.hand.total in (4, 6))
    for move in moves:
        run = ungraded(run, move)
    before, swapped = view_of(run), using(run, Trick.SWAP)
    after, place = view_of(swapped), before.turn[1]
    seen = [card for hand in before.seats[0].hands for card in hand.cards]
    top = hands.cards(run)[len(seen) + 2]
    wanted = [hand.cards for hand in before.seats[0].hands]
    wanted[place] = (*before.hand.cards[:-1], top)
    assert [hand.cards for hand in after.seats[0].hands] == wanted
    assert after.dealer.cards[0] == before.dealer.cards[0]
    assert before.hand.cards[-1] not in hands.cards(swapped) and swapped.deck == run.deck


def test_a_swap_is_shown_as_one_card_leaving_and_one_coming():
    run = ungraded(dealt(hard(5)), HIT)
    swapped = using(run, Trick.SWAP)
    hands.played_out(swapped, sitting := hands.sitting(swapped))
    gone, came, *_ = shown = hands.thrown_back(view_of(run), sitting.events)
    assert (type(gone), len(gone.view.hand.cards)) == (events.CardThrownBack, 2)
    assert (came.card, shown[-1].view) == (sitting.view.hand.cards[-1], sitting.view)


def test_a_trick_is_refused_where_it_would_be_wasted():
    run = dealt(lambda view: SPLIT in view.moves and view.hand.total == 6)

    def refusal(run, trick):
        return hands.trick_refusal(run, trick, view_of(run))

    assert not any(refusal(run, trick) for trick in Trick)
    for trick in (Trick.KEYHOLE, Trick.SPYGLASS, Trick.WHISPER):
        assert refusal(using(run, trick), trick) is Refusal.USED
    assert not refusal(using(run, Trick.SPYGLASS, Trick.SWAP), Trick.SPYGLASS)
    assert refusal(ungraded(run, SPLIT), Trick.SPYGLASS) is Refusal.AFTER_SPLIT
    assert {refusal(ungraded(run, STAND), trick) for trick in Trick} == {Refusal.NO_DECISION}


def test_the_match_multiplies_one_hand():
    start = dealt(lambda view: view.moves and view.hand.total == 20 and view.dealer.total == 7)
    plain, lit = (played_well(moved(run, STAND)) for run in (start, using(start, Trick.MATCH)))
    assert lit.floor_points == hands.BOOST * plain.floor_points > 0
    assert hands.build(floors.onward(replace(lit, floor=5))).boost == 1


def test_the_cards_cannot_run_out():
    # The dealer draws only if one of the two hands has not bust. Each trick can lose a ten.
    bust, stood, dealer = 20 + 10, 21, 16 + 10
    assert bust + stood + dealer + 10 * TRICK_SLOTS < FEWEST_PIPS
    chance = Random(2)
    for _ in range(12):
        deck = any_deck(chance, jobs=60)
        assert sum(card.value for card in deck) >= FEWEST_PIPS
        for number in range(4):
            end = view_of(at_random(at_a_hand(deck=deck, hand=number), chance))
            assert end.cards_left > 0 and not end.moves
