"""The targets of docs/arcade.md, on the runs from which its figures come."""

import json
from collections import Counter
from contextlib import redirect_stdout
from functools import cache
from io import StringIO
from itertools import compress
from statistics import median

import pytest

from blackjack_game.arcade.climb.build import PER_CHIP, WIN
from blackjack_game.arcade.climb.editions import EDITIONS
from blackjack_game.arcade.climb.shoppers import SHOPPERS
from blackjack_game.cli.main import main

pytestmark = pytest.mark.long
RUNS = 500


@cache
def simulated(bot, shop, stakes=1):
    flags = f"--runs {RUNS} --edition 2 --bot {bot} --shop {shop} --stakes {stakes} --seed 5 --json"
    with redirect_stdout(StringIO()) as printed:
        assert main(["simulate", *flags.split()]) == 0
    return json.loads(printed.getvalue())


def cleared(*how):
    return simulated(*how)["cleared"] / RUNS


@pytest.mark.parametrize(
    ("bot", "shop", "least", "most"),
    [
        ("perfect", "best", 0.55, 0.85),
        ("casual", "best", 0.1, 0.4),
        ("perfect", "random", 0.1, 0.35),
    ],
)
def test_moves_and_shopping_both_count(bot, shop, least, most):
    assert least <= cleared(bot, shop) <= most


@pytest.mark.parametrize(
    ("bot", "shop"),
    [("perfect", "none"), *((bot, shop) for bot in ("dealer", "random") for shop in SHOPPERS)],
)
def test_a_run_is_seldom_cleared_without_skill_or_a_build(bot, shop):
    assert cleared(bot, shop) < 0.05


def test_the_usual_chart_is_not_enough():
    assert cleared("chart", "best") <= cleared("perfect", "best") - 0.1


def test_the_better_player_has_the_higher_score():
    scores = (simulated(bot, "best")["scores"] for bot in ("perfect", "casual"))
    assert sum(map(int.__gt__, *scores)) >= 0.8 * RUNS


def test_the_top_stakes_are_hard():
    assert 0 < cleared("perfect", "best", len(EDITIONS[2].stakes)) < 0.25


def test_builds_change_the_moves_and_the_points_and_no_charm_rules_them():
    runs = simulated("perfect", "best")
    assert runs["off_chart"] >= 0.15 and runs["obvious"] <= 0.15
    assert median(compress(runs["best_hands"], runs["cleared_runs"])) >= 50 * WIN * PER_CHIP
    held = Counter(key for build in compress(runs["builds"], runs["cleared_runs"]) for key in build)
    assert held.keys() == set(EDITIONS[2].charms)
    assert max(held.values()) <= 0.4 * runs["cleared"]
