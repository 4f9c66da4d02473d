"""`scores`: every high-score board."""

import argparse
import json
from dataclasses import asdict
from typing import TYPE_CHECKING

from blackjack_game.cli import options

if TYPE_CHECKING:
    from blackjack_game.arcade.scores import Entry

    Boards = dict[str, tuple[Entry, ...]]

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
    (_print_json if args.json else _print_csv if args.csv else _print_text)(boards)
    return 0


def _print_json(boards: "Boards") -> None:
    listed = [{"name": name, "entries": list(map(asdict, rows))} for name, rows in boards.items()]
    print(json.dumps({"boards": listed}))


def _print_csv(boards: "Boards") -> None:
    from blackjack_game.cli import saved

    rows = (
        (name, place, saved.as_text(e.initials), e.score, e.floor, int(e.cleared), e.grade, e.day)
        for name, entries in boards.items()
        for place, e in enumerate(entries, 1)
    )
    saved.print_csv(_COLUMNS, rows)


def _print_text(boards: "Boards") -> None:
    from blackjack_game.cli import saved

    filled = {name: entries for name, entries in boards.items() if entries}
    if not filled:
        print("No scores are listed yet.")
    for number, (name, entries) in enumerate(filled.items()):
        print(f"\n{name}" if number else name)
        rows = [
            (f"{place:2}. {e.initials}", e.day, f"{e.score:,}", str(e.floor), e.grade)
            for place, e in enumerate(entries, 1)
        ]
        saved.print_columns([("", "Day", "Score", "Floor", "Grade"), *rows], text_columns=2)
