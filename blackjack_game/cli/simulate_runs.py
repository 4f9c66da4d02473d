"""`simulate --runs`: whole Arcade Runs, played by a bot."""

import argparse
import json
from statistics import median_low
from typing import Any

from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.climb import bots
from blackjack_game.arcade.climb.shoppers import SHOPPERS
from blackjack_game.arcade.edition1.bots import BotRuns
from blackjack_game.arcade.edition1.dealers import FLOORS
from blackjack_game.cli.options import BadInput
from blackjack_game.cli.progress import with_progress


def play_runs(args: argparse.Namespace, seed: int) -> int:
    for flag in ("rounds", "table", "rule"):
        if getattr(args, flag) is not None:
            raise BadInput(f"--{flag} cannot go with --runs: a run has its own hands and rules")
    runs, bot = args.runs, args.bot or "perfect"
    results = (
        _first_edition(args, bot, seed) if args.edition in (None, 1) else _climbs(args, bot, seed)
    )
    if args.json:
        print(json.dumps({"runs": runs, **results, "bot": bot, "seed": seed}))
        return 0
    scores, cleared = results["scores"], results["cleared"]
    print(f"Runs: {runs:,} by the {bot} bot (seed {seed})")
    print(f"Cleared: {cleared:,} ({cleared / runs:.1%})")
    print(f"Score: lowest {min(scores):,}, median {median_low(scores):,}, highest {max(scores):,}")
    if "builds" in results:
        print(f"Best hand: median {median_low(results['best_hands']):,}")
        print(f"Off the chart, on the last two floors: {results['off_chart']:.1%} of decisions")
        print(f"Obvious: {results['obvious']:.1%} of the decisions asked")
    return 0


def _first_edition(args: argparse.Namespace, bot: str, seed: int) -> dict[str, Any]:
    for flag in ("shop", "stakes"):
        if getattr(args, flag):
            raise BadInput(f"--{flag} needs --edition 2: edition 1 has no {flag}")
    played = BotRuns(BOTS[bot], args.runs, seed)
    for _floor in with_progress(played, args.runs * FLOORS):
        pass
    return {"cleared": played.cleared, "scores": played.scores}


def _climbs(args: argparse.Namespace, bot: str, seed: int) -> dict[str, Any]:
    shop, stakes = args.shop or "best", args.stakes or 1
    setups = (bots.trial(seed, number, args.edition, stakes - 1) for number in range(args.runs))
    played = (bots.play_run(setup, BOTS[bot], SHOPPERS[shop]) for setup in setups)
    return bots.summary(with_progress(played, args.runs)) | {"shop": shop, "stakes": stakes}
