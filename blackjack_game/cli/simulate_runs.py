"""`simulate --runs`: whole Arcade Runs, played by a bot."""

import argparse
import json
from statistics import median_low

from blackjack_game.arcade.bots import BOTS, BotRuns
from blackjack_game.arcade.dealers import FLOORS
from blackjack_game.cli.options import BadInput
from blackjack_game.cli.progress import with_progress


def play_runs(args: argparse.Namespace, seed: int) -> int:
    for flag in ("rounds", "table", "rule"):
        if getattr(args, flag) is not None:
            raise BadInput(f"--{flag} cannot go with --runs: a run has its own hands and rules")
    runs, bot = args.runs, args.bot or "perfect"
    played = BotRuns(BOTS[bot], runs, seed)
    for _floor in with_progress(played, runs * FLOORS):
        pass
    scores, cleared = played.scores, played.cleared
    if args.json:
        answer = {"runs": runs, "cleared": cleared, "scores": scores, "bot": bot, "seed": seed}
        print(json.dumps(answer))
        return 0
    print(f"Runs: {runs:,} by the {bot} bot (seed {seed})")
    print(f"Cleared: {cleared:,} ({cleared / runs:.1%})")
    print(f"Score: lowest {min(scores):,}, median {median_low(scores):,}, highest {max(scores):,}")
    return 0
