"""`scores`: every high-score board."""

import argparse
import json
from dataclasses import asdict

from blackjack_game.cli import options

_COLUMNS = ("board", "place", "initials", "score", "floor", "cleared", "grade", "day")


def register(commands: options.Commands) -> None:
    about = "show every high-score board"
    parser = commands.add_parser("scores", help=about, description=about)
    options.add_data_dir(parser)
    options.add_json_or_csv(parser, "one row a score")
    parser.set_defaults(run=_scores)


def _scores(args: argparse.Namespace) -> int:
    from blackjack_game.arcade.saves import Saves
    from blackjack_game.cli import saved

    with saved.read_only_store(options.data_dir_from(args)) as store:
        boards = Saves(store).boards()
    if args.json:
        listed = [{"name": name, "entries": [*map(asdict, rows)]} for name, rows in boards.items()]
        print(json.dumps({"boards": listed}))
    elif args.csv:
        rows = (
            (name, n, saved.as_text(e.initials), e.score, e.floor, int(e.cleared), e.grade, e.day)
            for name, entries in boards.items()
            for n, e in enumerate(entries, 1)
        )
        saved.print_csv(_COLUMNS, rows)
    elif filled := {name: entries for name, entries in boards.items() if entries}:
        for number, (name, entries) in enumerate(filled.items()):
            print(f"\n{name}" if number else name)
            lines = [
                (f"{place:2}. {e.initials}", e.day, f"{e.score:,}", str(e.floor), e.grade)
                for place, e in enumerate(entries, 1)
            ]
            saved.print_columns([("", "Day", "Score", "Floor", "Grade"), *lines], text_columns=2)
    else:
        print("No scores are listed yet.")
    return 0
