"""`books`: a kiosk's credits, and what it took day by day."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict

from blackjack_game.cli import options, process

_HEADINGS = (
    *("Day", "Coins", "Games", "Seats", "Seconds"),
    *("Bought", "Given", "Spent", "Refunded", "Cleared", "Money", "Runs", "Parties", "Tables"),
)


def register(commands: options.Commands) -> None:
    about = "show a kiosk's credits and takings"
    parser = commands.add_parser("books", help=about, description=about)
    options.add_data_dir(parser)
    options.add_json_or_csv(parser, "one row a day")
    parser.set_defaults(run=_books)


def _books(args: argparse.Namespace) -> int:
    from blackjack_game.cli import saved
    from blackjack_game.i18n import money
    from blackjack_game.kiosk.cash_box import CashBox
    from blackjack_game.kiosk.nameplate import NAMEPLATE
    from blackjack_game.kiosk.periods import periods
    from blackjack_game.kiosk.repair_notices import RepairNotices
    from blackjack_game.kiosk.takings import REPORTED

    with saved.read_only_store(options.data_dir_from(args)) as store:
        box, plate = CashBox.read(store), store.get(NAMEPLATE)
        *collected, current = periods(store, box.takings.totals)
        for text, day in RepairNotices(store).unread.items():
            process.complain(f"{day}: {text}")
    days, totals = box.takings.oldest_first(), box.takings.totals

    def figures(row: Counter[str]) -> dict[str, int]:
        return {column: row[column] for column in REPORTED}

    def cells(row: Counter[str]) -> Iterator[str]:
        for column, n in figures(row).items():
            yield money(n, currency=plate.currency) if column == "cents" else f"{n:,}"

    def dated(since: int | None, until: int | None, row: Counter[str]) -> dict[str, object]:
        start, end = (None if at is None else saved.utc(at) for at in (since, until))
        return {"since": start, "until": end, **figures(row)}

    if args.json:
        listed = [{"date": day} | figures(row) for day, row in days]
        report = {"credits": box.credits, "totals": figures(totals), "days": listed}
        report |= {"uncollected": dated(*current), "collections": [dated(*p) for p in collected]}
        print(json.dumps(report | asdict(plate)))
    elif args.csv:
        saved.print_csv(("date", *REPORTED), ([day, *figures(row).values()] for day, row in days))
    elif not days:
        print("The kiosk has taken nothing yet.")
    else:
        if plate.name:
            print(f"{plate.name}\n")
        rows = [*days, ("total", totals), ("uncollected", current.amounts)]
        saved.print_columns([_HEADINGS, *([day, *cells(row)] for day, row in rows)])
        print(f"\nLast collection: {saved.local(current.since) if current.since else 'none'}")
        print(f"Credits on the meter: {box.credits:,}")
    return 0
