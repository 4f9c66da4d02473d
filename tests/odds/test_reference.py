"""The whole of the reference figures, where their folder lies beside the repository."""

import json
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from pytest import approx

from blackjack_game.engine import Move, Rules
from blackjack_game.engine.shoe import full_counts
from blackjack_game.odds import hand_odds, house_edge
from blackjack_game.odds.chart import chart
from blackjack_game.odds.exact import moves, openings
from blackjack_game.odds.simulation import nets
from blackjack_game.odds.spot import Spot, without
from tests.odds.tables import lettered

FOLDER = Path(__file__).parents[3] / "shared" / "reference"
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not FOLDER.is_dir(), reason="no figures here")]


def figures(name):
    return json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))


def gap(value, variants):
    return min(abs(value - variant) for variant in variants.values())


def by_up_card(rules, shoe):
    return [
        openings.worth_against(rules, (up,), shoe) if shoe[up - 1] else 0 for up in range(1, 11)
    ]


def test_the_values_of_moves():
    for case in figures("action_evs")["situations"]:
        rules, gone = Rules(**case["rules"]), enumerate(case["removed_before_deal"], 1)
        seen = [value for value, count in gone for _ in range(count)]
        odds = hand_odds(rules, case["player"], case["dealer_up"], seen)
        expected = {move: value for move, value in case["ev"].items() if value is not None}
        assert (set(odds.ev), odds.best) == (set(expected), case["best"]), case
        for move in expected.keys() - {"split"}:
            assert odds.ev[move] == approx(expected[move], abs=1e-9), case
        # Farmer resplits even where that is bad.
        if "split" in expected and (case["best"] == "split" or rules.max_split_hands == 2):
            assert gap(odds.ev["split"], case["split_variants"]) < 0.002, case


def test_the_values_of_moves_without_a_peek():
    file = figures("action_evs_no_hole_card")
    for case in file["situations"]:
        ev = hand_odds(Rules(**file["rules"]), case["player"], case["dealer_up"]).ev
        for move, value in case["ev"].items():
            assert ev[move] == approx(value, abs=0.002 if move == "split" else 1e-6), case


def test_the_dealers_ends():
    for table in figures("dealer_outcomes")["tables"].values():
        rules = Rules(decks=table["decks"], dealer_hits_soft17=table["dealer_hits_soft17"])
        for key, legal in ("unconditional", (Move.DECLINE,)), ("given_no_blackjack", (Move.STAND,)):
            for up, expected in table[key].items():
                spot = Spot(rules, (), int(up), without(full_counts(rules.decks), [int(up)]), legal)
                assert moves.dealer_ends(spot) == approx(expected, abs=1e-9)


def test_house_edges():
    for case in figures("house_edges")["rule_sets"]:
        rules = Rules(**case["rules"])
        assert gap(100 * house_edge(rules), case["house_edge_percent"]) < 0.01, case
        expected = approx(case["player_ev_by_up_card_cdz"], abs=1e-4)
        assert by_up_card(rules, full_counts(rules.decks)) == expected, case


def test_house_edges_of_dealt_shoes():
    for case in figures("house_edges")["depleted_shoes"]:
        shoe = tuple(case["shoe_before_deal"])
        evs = zip(shoe, by_up_card(Rules(**case["rules"]), shoe), strict=True)
        edge = -100 * sum(count * ev for count, ev in evs) / sum(shoe)
        assert gap(edge, case["house_edge_percent"]) < 0.01, case


def test_charts():
    for name, published in figures("basic_strategy")["charts"].items():
        rows = {(r.kind, r.total): lettered(r) for r in chart(Rules(**published["rules"])).rows}
        for kind in ("hard", "soft", "pair"):
            for total, cells in published[kind].items():
                # A pair's row is used only where it may be split, so nothing follows a P.
                expected = ["".join(cell.upper().partition("P")[:2]) for cell in cells]
                if total != "21":
                    assert rows[kind, 1 if total == "A" else int(total)] == expected, (name, total)


@pytest.mark.parametrize("number", range(3))
def test_play_through_the_engine_has_the_exact_distribution(number):
    case, rounds = figures("round_distribution")["cases"][number], 50_000
    published = figures("basic_strategy")["charts"][case["chart"]]
    named = dict(zip("HSDPU", Move, strict=False))

    def choose(view):
        hand, up = view.hand, view.dealer.total
        if Move.SPLIT in view.moves:
            row = published["pair"]["A" if hand.soft else str(hand.total // 2)]
        else:
            row = published["soft" if hand.soft else "hard"].get(str(hand.total), "H" * 10)
        return next(named[code] for code in row[up - 2].upper() if named[code] in view.moves)

    seen = Counter(islice(nets(Rules(**case["rules"], penetration=0), number, choose), rounds))
    expected = {float(net): p * rounds for net, p in case["probability_of_net_result"].items()}
    assert seen.keys() <= expected.keys()
    # Chi-squared with ten degrees of freedom is over this one time in a thousand.
    assert sum((seen[net] - count) ** 2 / count for net, count in expected.items()) < 29.6
