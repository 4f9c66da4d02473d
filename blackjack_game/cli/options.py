"""The flags that several commands share, and the readers of their values."""

import argparse
import errno
import os
import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from blackjack_game.engine import TABLES, RulesError, spelling
from blackjack_game.odds.counting import SYSTEMS, System
from blackjack_game.sitting.table import Table

if TYPE_CHECKING:
    Commands: TypeAlias = argparse._SubParsersAction[Any]
else:
    Commands = argparse._SubParsersAction

DEFAULT_TABLE = "vegas"
_WHOLE = re.compile(r"[+-]?(\d{1,30}|\d{1,3}([,_]\d{3}){1,9})", re.ASCII)


class BadInput(Exception):
    """Ends the command with this one line on standard error, and exit status 2."""


class Once(argparse.Action):
    """For `--player`: the game takes several, so a command must not quietly keep only the last."""

    def __call__(self, parser, namespace, values, option_string=None):  # type: ignore[no-untyped-def]
        if getattr(namespace, self.dest) is not None:
            raise argparse.ArgumentError(self, "this command takes it only once")
        setattr(namespace, self.dest, values)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if _WHOLE.fullmatch(text.strip()) and low <= (value := int(text.replace(",", ""))) <= high:
            return value
        raise argparse.ArgumentTypeError(
            f"{spelling.quoted(text)} is not a whole number from {low:,} to {high:,}"
        )

    return read


seed_number = whole_number(-(2**63), 2**63 - 1)


def path(text: str) -> Path:
    if not text or "\0" in text:
        raise argparse.ArgumentTypeError(f"{spelling.quoted(text)} is not a path")
    # No shell expands the ~ of --flag=~/folder.
    found = Path(os.path.expanduser(text))
    try:
        found.stat()
    except OSError as error:
        if error.errno in (errno.ENAMETOOLONG, errno.ELOOP):
            raise argparse.ArgumentTypeError(f"{spelling.quoted(text)}: {error.strerror}") from None
    return found


def add_json_or_csv(parser: argparse.ArgumentParser, rows: str) -> None:
    either = parser.add_mutually_exclusive_group()
    add_json(either)
    either.add_argument("--csv", action="store_true", help=f"{rows}, for a spreadsheet")


def add_json(parser: argparse._ActionsContainer) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def add_data_dir(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data-dir", type=path, metavar="DIR", help="where saves and logs live")


def data_dir_from(args: argparse.Namespace) -> Path:
    """The folder need not exist yet."""
    folder: Path | None = args.data_dir
    if folder is None:
        import platformdirs

        return platformdirs.user_data_path("blackjack-arcade", appauthor=False)
    if os.path.exists(folder) and not os.path.isdir(folder):
        raise BadInput(f"--data-dir {folder} is a file, not a folder")
    return folder.absolute()


def add_table_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--table", metavar="NAME", help=f"{', '.join(TABLES)}, or a house-rules TOML file"
    )
    parser.add_argument(
        "--rule",
        action="append",
        type=_rule,
        metavar="KEY=VALUE",
        help="change one rule of the table (repeatable)",
    )


def add_system(parser: argparse.ArgumentParser, use: str) -> None:
    parser.add_argument(
        "--system", type=_system, metavar="NAME", help=f"{use}: {', '.join(SYSTEMS)}"
    )


def _system(text: str) -> System:
    for system in SYSTEMS.values():
        if spelling.letters(text) in map(spelling.letters, (system.key, system.name)):
            return system
    raise argparse.ArgumentTypeError(spelling.unknown("counting system", text, SYSTEMS))


def table_from(args: argparse.Namespace) -> Table:
    table = table_called(DEFAULT_TABLE if args.table is None else args.table)
    try:
        return replace(table, house_rules=table.house_rules.changed(dict(args.rule or ())))
    except RulesError as error:
        raise BadInput(f"--rule: {error}") from None


def _rule(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{spelling.quoted(text)} is not KEY=VALUE, as in decks=2")
    return spelling.key(key), value.strip().strip("\"'")


def table_called(given: str) -> Table:
    name = spelling.word(given) or ""
    if name in TABLES:
        return Table.built_in(name)
    file = os.path.expanduser(given)
    if not (os.path.exists(file) or Path(file).suffix or os.path.dirname(file)):
        raise BadInput(spelling.unknown("table", given, TABLES) + ", or a house-rules file")

    from blackjack_game.storage import house_rules, text

    try:
        return house_rules.load(Path(file))
    except text.BadFile as error:
        raise BadInput(str(error)) from None
