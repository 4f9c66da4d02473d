"""`simulate --spread`: a card counter's win rate, and the risk."""

import argparse
import json
from collections.abc import Iterable

from tqdm import tqdm

from blackjack_game.cli import options
from blackjack_game.cli.progress import indices_with_progress
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.win_rate import WinRate, win_rates

BANKROLL = 1000
TARGET = 0.001
"""The standard error, in units a round, at which it stops."""
LEAST_ROUNDS, MOST_ROUNDS = 50_000, 500_000
"""Unless --rounds is given. After fewer, the standard error itself is too unsure to stop by."""


def play_spread(args: argparse.Namespace, seed: int) -> int:
    for flag in ("runs", "matches"):
        if getattr(args, flag):
            raise options.BadInput(f"--{flag} cannot go with --spread, which is for one table")
    rules, system = options.table_from(args).rules, args.system or HI_LO
    bankroll, most = args.bankroll or BANKROLL, args.rounds or MOST_ROUNDS
    rates = win_rates(rules, indices_with_progress(rules, system), args.spread, seed, most)
    rate = until_sure(rates, args.rounds or LEAST_ROUNDS, most)
    error = None if rate.standard_error is None else 100 * rate.standard_error
    if args.json:
        answer = {
            "units_per_100": 100 * rate.mean,
            "standard_error": error,
            "sd": rate.sd,
            "risk_of_ruin": rate.risk_of_ruin(bankroll),
            "mean_bet": rate.mean_bet,
            "rounds": rate.rounds,
            "system": system.key,
            "spread": args.spread,
            "bankroll": bankroll,
            "seed": seed,
        }
        print(json.dumps(answer))
        return 0
    print(f"{system.name} with its indices, betting {', '.join(map(str, args.spread))} units")
    print(f"Rounds: {rate.rounds:,} (seed {seed})")
    within = "" if error is None else f" (standard error {error:.2f})"
    print(f"Win rate: {100 * rate.mean:+.2f} units in 100 rounds{within}")
    print(f"Standard deviation: {rate.sd:.2f} units a round, {10 * rate.sd:.0f} in 100 rounds")
    print(f"Mean bet: {rate.mean_bet:.2f} units")
    print(f"Risk of ruin: {rate.risk_of_ruin(bankroll):.1%} with {bankroll:,} units")
    if rules.max_bet and max(args.spread) * rules.min_bet > rules.max_bet:
        print("The largest bet is beyond this table's limit, even if a unit is the minimum bet.")
    if not args.rounds and error and error > 100 * TARGET:
        print("For a smaller standard error, give more --rounds.")
    return 0


def until_sure(rates: Iterable[WinRate], least: int, most: int) -> WinRate:
    """The first with enough rounds and a small enough error, or else the last."""
    with tqdm(None, "Rounds", least, disable=None, leave=False, unit="", unit_scale=True) as bar:
        for rate in rates:
            needed = rate.rounds * ((rate.standard_error or 0) / TARGET) ** 2
            if rate.rounds >= max(least, needed):
                break
            if rate.rounds >= least / 2:
                bar.total = min(most, max(least, round(needed)))
            bar.update(rate.rounds - bar.n)
    return rate
