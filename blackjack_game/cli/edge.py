"""`edge`: a table's house edge against best play, or that of a side bet."""

import argparse
import json

from blackjack_game.cli import options
from blackjack_game.engine import side_bets, spelling
from blackjack_game.odds import house_edge
from blackjack_game.odds.side_bets import side_bet_edge


def register(commands: options.Commands) -> None:
    about = "print a table's house edge: one seat, best play, a full shoe, no insurance"
    parser = commands.add_parser("edge", help=about, description=about)
    options.add_table_options(parser)
    parser.add_argument(
        "--side-bet",
        action=options.Once,
        type=_side_bet,
        metavar="NAME",
        help=f"the edge of this side bet instead: {', '.join(side_bets.PAYS)}",
    )
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _side_bet(text: str) -> str:
    for name in side_bets.PAYS:
        if spelling.letters(name) == spelling.letters(text):
            return name
    raise argparse.ArgumentTypeError(spelling.unknown("side bet", text, side_bets.PAYS))


def _run(args: argparse.Namespace) -> int:
    rules, side_bet = options.table_from(args).rules, args.side_bet
    percent = 100 * (side_bet_edge(rules, side_bet) if side_bet else house_edge(rules))
    if args.json:
        print(json.dumps({"house_edge_percent": percent}))
        return 0
    what, verb = side_bet or "Best play", "wins" if percent < 0 else "loses"
    print(f"House edge: {percent:.3f}%")
    print(f"{what} from a full shoe {verb} ${abs(percent):.2f} on average for each $100 bet.")
    if side_bet and side_bet not in rules.side_bets:
        print("This table does not offer it. That is what it would cost here.")
    return 0
