"""`simulate`: rounds at best play or by a counter, Arcade Runs or Party matches, in the engine."""

import argparse
import json
from collections import Counter
from itertools import islice

from blackjack_game.cli import options
from blackjack_game.odds.counting import parse_spread

DEFAULT_ROUNDS = 100_000
MOST_ROUNDS = 10**9
MOST_RUNS = 100_000
BOTS = ("perfect", "chart", "casual", "dealer", "random")
SHOPPERS = ("best", "random", "none")
RIVALS = ("rookie", "regular", "shark")
_ONLY_WITH = {
    "runs": ("Arcade Runs", ("bot", "edition", "shop", "stakes")),
    "spread": ("a card counter's bets", ("system", "bankroll")),
    "matches": ("Party matches", ("rival", "same_cards")),
}


def register(commands: options.Commands) -> None:
    about = "play many rounds with the best move for a full shoe, and count the results"
    parser = commands.add_parser("simulate", help=about, description=about)
    options.add_table_options(parser)
    parser.add_argument(
        "--rounds",
        type=options.whole_number(1, MOST_ROUNDS),
        metavar="N",
        help=f"how many rounds to play ({DEFAULT_ROUNDS:,} unless given)",
    )
    parser.add_argument(
        "--spread",
        type=_spread,
        metavar="BETS",
        help="count cards instead, and bet these units at true counts of 0 or less, 1, 2 and so on",
    )
    options.add_system(parser, "how to count (hi-lo unless given)")
    parser.add_argument(
        "--bankroll",
        type=options.whole_number(1, MOST_ROUNDS),
        metavar="UNITS",
        help="for the risk of ruin (1,000 unless given)",
    )
    parser.add_argument(
        "--runs",
        type=options.whole_number(1, MOST_RUNS),
        metavar="N",
        help="play this many Arcade Runs instead",
    )
    parser.add_argument(
        "--bot",
        type=lambda text: text.strip().lower(),
        choices=BOTS,
        help="who plays the runs (perfect unless given)",
    )
    parser.add_argument(
        "--edition",
        type=options.whole_number(1, 2),
        metavar="N",
        help="the edition of the run (1 unless given; the game plays 2)",
    )
    parser.add_argument(
        "--shop",
        type=lambda text: text.strip().lower(),
        choices=SHOPPERS,
        help="how the bot shops in edition 2 (best unless given)",
    )
    parser.add_argument(
        "--stakes",
        type=options.whole_number(1, 5),
        metavar="N",
        help="the stakes in edition 2 (1 unless given)",
    )
    parser.add_argument(
        "--matches",
        type=options.whole_number(1, MOST_RUNS),
        metavar="N",
        help="play this many Party matches instead",
    )
    parser.add_argument(
        "--rival",
        action="append",
        type=lambda text: text.strip().lower(),
        choices=RIVALS,
        help="who plays a seat of the matches (two to four times)",
    )
    parser.add_argument("--same-cards", action="store_true", help="the matches are Same Cards")
    parser.add_argument(
        "--seed", type=options.seed_number, metavar="S", help="a repeatable shuffle"
    )
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _spread(text: str) -> tuple[int, ...]:
    try:
        return parse_spread(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _run(args: argparse.Namespace) -> int:
    import secrets

    seed = secrets.randbits(63) if args.seed is None else args.seed
    for needed, (game, flags) in _ONLY_WITH.items():
        given = [flag.replace("_", "-") for flag in flags if getattr(args, flag)]
        if given and not getattr(args, needed):
            raise options.BadInput(f"--{given[0]} is for {game}, so it needs --{needed}")
    if args.spread:
        from blackjack_game.cli.simulate_spread import play_spread

        return play_spread(args, seed)
    if args.matches:
        from blackjack_game.cli.simulate_matches import play_matches

        return play_matches(args, seed)
    if args.runs:
        from blackjack_game.cli.simulate_runs import play_runs

        return play_runs(args, seed)
    return _play_rounds(args, seed)


def _play_rounds(args: argparse.Namespace, seed: int) -> int:
    from blackjack_game.cli.progress import with_progress
    from blackjack_game.odds.simulation import NetResults, nets

    rules, rounds = options.table_from(args).rules, args.rounds or DEFAULT_ROUNDS
    tally = NetResults(Counter(with_progress(islice(nets(rules, seed), rounds), rounds)))
    counts, error = sorted(tally.counts.items()), tally.standard_error
    if args.json:
        answer = {
            "rounds": rounds,
            "mean": tally.mean,
            "standard_error": error,
            "net_counts": {f"{net:g}": count for net, count in counts},
            "seed": seed,
        }
        print(json.dumps(answer))
        return 0
    print(f"Rounds: {rounds:,} (seed {seed})")
    print(f"Mean result: {tally.mean:+.5f} bets a round")
    if error is not None:
        print(f"Standard error: {error:.5f}")
    print(f"{'Net, in bets':>12}{'Rounds':>15}{'Share':>10}")
    for net, count in counts:
        print(f"{f'{net:+g}' if net else '0':>12}{count:>15,}{count / rounds:>10.3%}")
    return 0
