"""What `history` and `stats` share: reading a save, and setting it out as text or CSV."""

import csv
import io
import re
import sqlite3
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from blackjack_game.cli import process
from blackjack_game.cli.options import BadInput
from blackjack_game.engine import spelling
from blackjack_game.engine.money import written
from blackjack_game.storage import opening, schema
from blackjack_game.storage.career import Account
from blackjack_game.storage.folder import Folder, reader
from blackjack_game.storage.state import SaveState
from blackjack_game.storage.store import Store

# What a spreadsheet would take for a formula, a number, a date or a truth value, in our languages.
_MONTH = (
    "jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|"
    "oct(ober)?|nov(ember)?|dec(ember)?|"
    "januar|februar|mär(z)?|mrz|mai|ju[nl]io?|okt(ober)?|dez(ember)?|"
    "ene(ro)?|febrero|marzo|abr(il)?|mayo|ago(sto)?|septiembre|octubre|noviembre|dic(iembre)?"
)
_FIGURES = rf"(?=.*\d)[\W\de]*(?:(?:{_MONTH}|[ap]m?)[\W\d]*)?"
_TRUTH = "true|false|wahr|falsch|verdadero|falso"
_NOT_TEXT = re.compile(rf"[=+\-@'#\t\r].*|{_FIGURES}|{_TRUTH}", re.IGNORECASE | re.DOTALL)


@contextmanager
def opened(data_dir: Path) -> Iterator[tuple[sqlite3.Connection, SaveState]]:
    """The save as it is at this moment. It takes no lock from the game, and repairs nothing."""
    folder = Folder(data_dir)
    with _explained(folder):
        found = opening.find(folder, check_history=False)
        _warn_of_damage(folder, found)
        if found.salvage:
            db = found.salvage.db
        else:
            db = reader(found.source) if found.source else schema.blank()
        with closing(db):
            yield db, SaveState.read(db)


@contextmanager
def read_only_store(data_dir: Path) -> Iterator[Store]:
    """For reading documents, as they are at this moment, while a game may be running."""
    folder = Folder(data_dir)
    with _explained(folder), closing(Store(data_dir, look_only=True)) as store:
        if store.disk.read_error:
            raise store.disk.read_error
        _warn_of_damage(folder, store.disk.found)
        yield store
        for notice in store.notices():
            process.complain(notice)


@contextmanager
def _explained(folder: Folder) -> Iterator[None]:
    try:
        yield
    except schema.Newer as error:
        raise BadInput(f"{folder.save} is from a newer version of the game: {error}") from None
    except (sqlite3.Error, schema.Damaged, PermissionError) as error:
        raise BadInput(f"{folder.save} cannot be read: {error}") from None


def _warn_of_damage(folder: Folder, found: opening.Found) -> None:
    if salvage := found.salvage:
        damaged = f"{folder.save} is damaged ({found.damage})"
        if not salvage.base:
            raise BadInput(f"{damaged} and has no backup; the game will keep it aside")
        if salvage.base != folder.save:
            damaged += f", so this is from the backup {salvage.base}"
        elif salvage.filler:
            damaged += f", so part of this is from the backup {salvage.filler}"
        lost = f"; not restored: {', '.join(sorted(salvage.lost))}" if salvage.lost else ""
        process.complain(damaged + lost)


def account(state: SaveState, name: str) -> Account:
    if found := state.called(name):
        return found
    raise BadInput(f"no saved player is called {spelling.quoted(name)}")


def utc(seconds: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(seconds))


def local(seconds: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(seconds))


def signed(cents: int) -> str:
    return ("-" if cents < 0 else "+" if cents else "") + written(abs(cents))


def print_columns(rows: Sequence[Sequence[str]], text_columns: int = 1) -> None:
    """The first `text_columns` go to the left, and the figures after them to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        cells = enumerate(zip(row, gaps, strict=True))
        print("  ".join(c + gap if place < text_columns else gap + c for place, (c, gap) in cells))


def _width(text: str) -> int:
    signs = (sign for sign in text if not unicodedata.combining(sign))
    return sum(2 if unicodedata.east_asian_width(sign) in "WF" else 1 for sign in signs)


def as_text(cell: str) -> str:
    """Spreadsheets do not evaluate what follows an apostrophe."""
    return f"'{cell}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", cell)) else cell


class _WithComma(float):
    """Still a number, so that the CSV writer does not quote it."""

    def __str__(self) -> str:
        return float.__repr__(self).replace(".", ",")


def print_csv(
    header: Sequence[str], rows: Iterable[Sequence[object]], *, decimal_comma: bool = False
) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    # Without the byte-order mark, Excel reads UTF-8 as the system's old code page.
    sys.stdout.write("\ufeff")
    between = ";" if decimal_comma else ","
    if decimal_comma:
        rows = ([_WithComma(c) if isinstance(c, float) else c for c in row] for row in rows)
    csv.writer(sys.stdout, delimiter=between).writerow(header)
    # Quoted, since some countries' spreadsheets would start a new cell at a name's semicolon.
    csv.writer(sys.stdout, delimiter=between, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
