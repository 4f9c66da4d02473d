"""`books`: a kiosk's credits, and what it took day by day."""

import argparse
import json
from collections import Counter

from blackjack_game.cli import options, process

_HEADINGS = (
    *("Day", "Coins", "Games", "Seats", "Seconds"),
    *("Bought", "Given", "Spent", "Refunded", "Cleared"),
)


def register(commands: options.Commands) -> None:
    about = "show a kiosk's credits and takings"
    parser = commands.add_parser("books", help=about, description=about)
    options.add_data_dir(parser)
    options.add_json_or_csv(parser, "one row a day")
    parser.set_defaults(run=_books)


def _books(args: argparse.Namespace) -> int:
    from blackjack_game.cli import saved
    from blackjack_game.kiosk.cash_box import CashBox
    from blackjack_game.kiosk.repair_notices import RepairNotices
    from blackjack_game.kiosk.takings import COLUMNS

    with saved.read_only_store(options.data_dir_from(args)) as store:
        box = CashBox.read(store)
        for text, day in RepairNotices(store).unread.items():
            process.complain(f"{day}: {text}")
    days, totals = box.takings.oldest_first(), box.takings.totals

    def figures(row: Counter[str]) -> dict[str, int]:
        return {column: row[column] for column in COLUMNS}

    if args.json:
        listed = [{"date": day} | figures(row) for day, row in days]
        print(json.dumps({"credits": box.credits, "totals": figures(totals), "days": listed}))
    elif args.csv:
        saved.print_csv(("date", *COLUMNS), ([day, *figures(row).values()] for day, row in days))
    elif not days:
        print("The kiosk has taken nothing yet.")
    else:
        rows = [*days, ("total", totals)]
        saved.print_columns(
            [_HEADINGS, *([day, *(f"{n:,}" for n in figures(row).values())] for day, row in rows)]
        )
        print(f"\nCredits on the meter: {box.credits:,}")
    return 0
