"""A table as a TOML file, written by hand or by the table editor. See docs/formats.md."""

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from blackjack_game.engine import TABLES, RulesError, spelling
from blackjack_game.engine.rules import KINDS
from blackjack_game.sitting import names
from blackjack_game.sitting.table import Table
from blackjack_game.storage.folder import replace_durably
from blackjack_game.storage.text import BadFile

MAX_NAME = 40
_KEYS = ("name", "based_on", *KINDS)
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def load(path: Path) -> Table:
    """Raises BadFile."""
    from blackjack_game.storage import loose_toml

    values = loose_toml.load(path)
    try:
        return _table(values, path.stem)
    except RulesError as error:
        raise BadFile(path, str(error)) from None


def save(table: Table, folder: Path) -> Path:
    """Replaces the saved table of that name, if any. Raises OSError, or RulesError for the name."""
    import tomli_w

    name = checked_name(table.name)
    # Every rule is written, so a later change to the `based_on` table does not change this one.
    values = {"name": name, "based_on": table.based_on, **table.house_rules.every_value()}
    folder.mkdir(parents=True, exist_ok=True)
    path = next(_files_of(name, folder), None) or _free_path(name, folder)
    draft = folder / f".{os.getpid()}.draft"
    try:
        draft.write_text(tomli_w.dumps(values), encoding="utf-8")
        replace_durably(draft, path)
    finally:
        draft.unlink(missing_ok=True)
    return path


def delete(table: Table, folder: Path) -> None:
    """Raises OSError."""
    if path := next(_files_of(table.name, folder), None):
        path.unlink(missing_ok=True)


def saved_tables(folder: Path) -> list[Table]:
    """By name. The files that cannot be read are left out, and `faults` says why."""
    tables = [found for _, found in _load_all(folder) if isinstance(found, Table)]
    return sorted(tables, key=lambda table: names.key(table.name))


def faults(folder: Path) -> list[str]:
    return [str(found) for _, found in _load_all(folder) if isinstance(found, BadFile)]


def checked_name(given: object) -> str:
    # TOML reads `name = 21` as a number.
    if type(given) is int and abs(given) < 10**MAX_NAME:
        given = str(given)
    name = names.tidy(given) if isinstance(given, str) else ""
    if not 0 < len(name) <= MAX_NAME or not all(map(names.may_hold, name)):
        raise RulesError(
            f"name cannot be {spelling.quoted(given)}: use text of 1 to {MAX_NAME} characters"
        )
    return name


def _table(values: dict[str, Any], file_name: str) -> Table:
    for key in values:
        if key not in _KEYS:
            raise RulesError(spelling.unknown("key", key, _KEYS))
    fallback = "".join(filter(names.may_hold, file_name))[:MAX_NAME].strip() or "House rules"
    written = values.pop("name", "")
    name = checked_name(fallback if written == "" else written)
    given = values.pop("based_on", "vegas")
    based_on = spelling.word(given) or ""
    if based_on not in TABLES:
        raise RulesError("based_on: " + spelling.unknown("table", given, TABLES))
    return Table(name, TABLES[based_on].changed(values), based_on)


def _load_all(folder: Path) -> Iterator[tuple[Path, Table | BadFile]]:
    try:
        paths = sorted(folder.iterdir())
    except OSError:
        return
    for path in paths:
        if path.suffix.lower() == ".toml" and path.name[0] != "." and os.path.isfile(path):
            try:
                yield path, load(path)
            except BadFile as error:
                yield path, error


def _files_of(name: str, folder: Path) -> Iterator[Path]:
    for path, found in _load_all(folder):
        if isinstance(found, Table) and names.key(found.name) == names.key(name):
            yield path


def _free_path(name: str, folder: Path) -> Path:
    # Some file systems allow only ASCII. The name itself is in the file.
    stem = "-".join(re.findall(r"[a-z0-9]+", names.key(name)))[:MAX_NAME] or "table"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += "-table"
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.toml" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))
