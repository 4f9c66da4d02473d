from dataclasses import replace

from blackjack_game.arcade.climb import floors, hands
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.dealers import DEALERS
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part, Play, Trick, Verdict
from blackjack_game.arcade.slips import decision_of, record_of
from blackjack_game.engine import Move
from blackjack_game.engine.chance import Chance


def wild_hand(seed):
    """Random moves, all called mistakes, with splits whenever it can and a swap now and then."""
    chance = Chance("test", seed)
    run = replace(
        floors.begin(Setup(seed, "court" if seed % 2 else "plain")),
        part=Part.HAND,
        dealers=(chance.take(list(DEALERS)),),
        charms=(Held("glove"), Held("parachute")),
        chips=1 + chance.below(3),
        tricks=(Trick.SWAP,),
    )
    while (view := hands.played_out(run, hands.sitting(run))[-1]).moves:
        if run.tricks and not chance.below(4):
            run = hands.with_trick(run, 0, view)
            continue
        move = Move.SPLIT if Move.SPLIT in view.moves else chance.take(list(view.moves))
        verdict = Verdict(view.hand.cards, 1, move, move, 1, False, False, False)
        run = replace(run, plays=(*run.plays, Play(move, verdict)))
    return hands.scored(run, view), view


def test_a_mistake_is_replayed_with_the_same_cards_and_stops_at_its_decision():
    splits = 0
    for seed in range(150):
        run, end = wild_hand(seed)
        again = record_of(run.last.hand).play().view
        assert (again.dealer, again.seats[0].hands) == (end.dealer, end.seats[0].hands)
        assert list(map(decision_of, run.slips)) == list(range(len(run.plays)))
        splits += len(end.seats[0].hands) > 1
    assert splits > 5
