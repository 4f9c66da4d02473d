"""`edge`: a table's house edge against best play."""

import argparse
import json

from blackjack_game.cli import options
from blackjack_game.odds import house_edge


def register(commands: options.Commands) -> None:
    about = "print a table's house edge: one seat, best play, a full shoe, no insurance"
    parser = commands.add_parser("edge", help=about, description=about)
    options.add_table_options(parser)
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    table = options.table_from(args)
    percent = 100 * house_edge(table.rules)
    if args.json:
        print(json.dumps({"house_edge_percent": percent}))
        return 0
    verb = "wins" if percent < 0 else "loses"
    print(f"House edge: {percent:.3f}%")
    print(f"Best play from a full shoe {verb} ${abs(percent):.2f} on average for each $100 bet.")
    return 0
