"""`history`: every finished round, oldest first."""

import argparse

from blackjack_game.cli import options


def register(commands: options.Commands) -> None:
    about = "list every finished round, oldest first"
    parser = commands.add_parser("history", help=about, description=about)
    options.add_data_dir(parser)
    parser.add_argument(
        "--player",
        action=options.Once,
        metavar="NAME",
        help="only the rounds that this player was in",
    )
    options.add_json(parser)
    parser.add_argument("--csv", action="store_true", help="one row a seat, for a spreadsheet")
    parser.add_argument(
        "--decimal-comma",
        action="store_true",
        help="with --csv: semicolons between cells, and 7,5 for 7.5",
    )
    parser.set_defaults(run=_history)


def _history(args: argparse.Namespace) -> int:
    from blackjack_game.cli import history_output, saved
    from blackjack_game.storage import rounds

    if args.json and args.csv:
        raise options.BadInput("give --json or --csv, not both")
    if args.decimal_comma and not args.csv:
        raise options.BadInput("--decimal-comma is for a spreadsheet, so it needs --csv")
    damaged: list[int] = []
    with saved.opened(options.data_dir_from(args)) as (db, state):
        player = None if args.player is None else saved.account(state, args.player).id
        past = history_output.played(rounds.every(db, player), state.accounts, damaged)
        if args.json:
            history_output.print_json(past)
        elif args.csv:
            history_output.print_csv(past, decimal_comma=args.decimal_comma)
        else:
            history_output.print_text(past)
    if damaged:
        more = f" (and {len(damaged) - 1:,} more)" if damaged[1:] else ""
        raise options.BadInput(f"round {damaged[0]} is damaged, and was left out{more}")
    return 0
