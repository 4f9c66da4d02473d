"""The operator's settings, and the reader of their TOML file. See docs/kiosk.md."""

import os
import re
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from blackjack_game import i18n
from blackjack_game.engine import TABLES, spelling
from blackjack_game.engine.legality import can_bet
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.kiosk import currency, logo
from blackjack_game.sitting import names
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules, loose_toml, text
from blackjack_game.ui.input.keymaps import KEY_MAPS, KeyMap
from blackjack_game.ui.input.names import BadBinding

if TYPE_CHECKING:
    import pygame

MAX_TABLES = 24
LONGEST_NAME = 32
SLOTS = ("slot_1", "slot_2", "slot_3", "slot_4")
_SUMS = (*SLOTS, "credit_price")
LANGUAGES = (i18n.SYSTEM, *i18n.LANGUAGES)
_SECONDS = re.compile(r"(.{1,20}?) ?(s|secs?|seconds?|(m|mins?|minutes?))")


@dataclass(frozen=True)
class Config:
    name: str = ""
    venue: str = ""
    logo: str = ""
    free_play: bool = True
    credits_per_coin: int = 1
    credits_per_seat: int = 1
    currency: str = "$"
    slot_1: float = 0
    slot_2: float = 0
    slot_3: float = 0
    slot_4: float = 0
    credit_price: float = 0
    arcade_run: bool = True
    party: bool = True
    tables: tuple[str, ...] = tuple(TABLES)
    rounds: int = 10
    attract_after: int = 20
    walk_away_after: int = 45
    countdown: int = 15
    effects_volume: int = 80
    music_volume: int = 50
    attract_sound: bool = False
    language: str = i18n.SYSTEM
    key_map: str = "desktop"
    export_folder: str = ""


RANGES = {
    "credits_per_coin": (1, 20),
    "credits_per_seat": (1, 20),
    "rounds": (1, 100),
    "attract_after": (5, 600),
    "walk_away_after": (10, 600),
    "countdown": (5, 60),
    "effects_volume": (0, 100),
    "music_volume": (0, 100),
}
KEYS = tuple(asdict(Config()))
_TIMES = ("attract_after", "walk_away_after", "countdown")


class BadSetting(ValueError):
    """The message names the key, the value and what is allowed."""


@dataclass(frozen=True)
class ConfigFile:
    config: Config = field(default_factory=Config)
    house_tables: Mapping[str, Table] = field(default_factory=dict)
    """By the path that `config.tables` gives."""
    keys: Mapping[str, object] = field(default_factory=dict)
    buttons: Mapping[str, object] = field(default_factory=dict)
    """As written: each command, and its keys or its pad buttons."""
    logo: "pygame.Surface | None" = None

    @property
    def tables(self) -> dict[str, Table]:
        """All that the operator could offer."""
        return {**self.house_tables, **{name: Table.built_in(name) for name in TABLES}}


def load(path: Path) -> ConfigFile:
    """Raises BadFile."""
    given = loose_toml.load(path)
    try:
        keys, buttons = (_bindings(given, section) for section in ("keys", "buttons"))
        written = dict(_flattened(given))
        config = Config(**{key: read_setting(key, value) for key, value in written.items()})
        config = replace(config, currency=_one_currency(written))
        if config.credit_price and not any(getattr(config, slot) for slot in SLOTS):
            raise BadSetting("credit_price needs a coin's value: add slot_1 = 0.50, for example")
        picture = _logo(config.logo, path) if config.logo else None
        if not (config.tables or config.arcade_run):
            raise BadSetting("there is nothing to play: list some tables, or turn arcade_run on")
        files = {name: _house_table(name, path) for name in config.tables if name not in TABLES}
        KeyMap.named(config.key_map).with_keys(keys).with_buttons(buttons)
    except (BadSetting, BadBinding) as error:
        raise text.BadFile(path, str(error)) from None
    if config.export_folder:
        config = replace(config, export_folder=str(_beside(path, config.export_folder)))
    return ConfigFile(config, files, keys, buttons, picture)


def _one_currency(written: Mapping[str, object]) -> str:
    """As `currency` or the amounts name it."""
    amounts = (currency.sign_in(written.get(key)) for key in _SUMS)
    signs = [sign for sign in (currency.sign(written.get("currency")), *amounts) if sign]
    if other := next((sign for sign in signs if sign.lower() != signs[0].lower()), None):
        raise BadSetting(f"a cabinet counts in one currency, and this names {signs[0]} and {other}")
    return signs[0] if signs else Config.currency


def _logo(name: str, config: Path) -> "pygame.Surface":
    try:
        return logo.load(_beside(config, name))
    except text.BadFile as error:
        raise BadSetting(f"logo: {error}") from None


def check_playable(table: Table) -> Table:
    if not can_bet(table.rules, FRESH_BANKROLL):
        raise BadSetting(f"a kiosk's fresh bankroll cannot cover the minimum bet at {table.name}")
    return table


def _bindings(given: dict[str, Any], section: str) -> dict[str, object]:
    bindings = given.pop(section, {})
    if not isinstance(bindings, dict):
        raise BadSetting(f'{section} is a heading: write [{section}], and under it hit = "x"')
    if stray := next((key for key in bindings if key in KEYS), None):
        raise BadSetting(f"{stray} must come before the heading [{section}]")
    return bindings


def _flattened(values: Mapping[str, Any]) -> Iterable[tuple[str, Any]]:
    """Headings such as [pricing] are allowed, and mean nothing."""
    flat: dict[str, Any] = {}
    for key, value in values.items():
        heading = isinstance(value, dict) and key not in KEYS
        for inner, item in _flattened(value) if heading else [(key, value)]:
            if inner in flat:
                raise BadSetting(f"{spelling.quoted(inner)} is given twice")
            flat[inner] = item
    return flat.items()


def read_setting(key: str, given: object) -> Any:
    if key == "pin":
        raise BadSetting("the PIN is not kept in this file: set it with `blackjack pin`")
    if key not in KEYS:
        raise BadSetting(spelling.unknown("key", key, KEYS))
    read, allowed = _reader(key)
    if (value := read(given)) is None:
        raise BadSetting(f"{key} cannot be {spelling.quoted(given)}: use {allowed}")
    return value


def _reader(key: str) -> tuple[Callable[[object], object], str]:
    if key in RANGES:
        low, high = RANGES[key]
        unit = " of seconds" if key in _TIMES else ""
        return lambda given: _whole(key, given), f"a whole number{unit} from {low} to {high}"
    if key in _SUMS:
        return currency.amount, f"an amount such as 0.50, up to {currency.MOST}, or 0 for none"
    if key in ("name", "venue"):
        return _name, f"a line of up to {LONGEST_NAME} characters, in quotes"
    readers: dict[str, tuple[Callable[[object], object], str]] = {
        "tables": (_tables, f"a list of up to {MAX_TABLES} table names or house-rules files"),
        "language": (_language, ", ".join(LANGUAGES)),
        "key_map": (lambda given: _one_of(KEY_MAPS, spelling.word(given)), " or ".join(KEY_MAPS)),
        "currency": (currency.sign, 'a sign or a code, such as "€" or "CHF"'),
        "logo": (_path, "the path of a PNG or JPEG picture"),
        "export_folder": (_path, "the path of a folder"),
    }
    return readers.get(key, (spelling.flag, "true or false"))


def _whole(key: str, given: object) -> int | None:
    factor = 1
    if isinstance(given, str):
        if key in _TIMES and (timed := _SECONDS.fullmatch(given.strip().lower())):
            given, factor = timed[1], 60 if timed[3] else 1
        elif key.endswith("_volume"):
            given = given.strip().removesuffix("%")
    number, (low, high) = spelling.amount(given), RANGES[key]
    value = None if number is None else spelling.whole(number * factor)
    return value if value is not None and low <= value <= high else None


def _one_of(allowed: Container[str], word: str | None) -> str | None:
    return word if word and word in allowed else None


def _language(given: object) -> str | None:
    if (word := spelling.word(given)) is None:
        return None
    named = {name.lower(): code for code, name in i18n.LANGUAGES.items()}
    named |= {"spanish": "es", "german": "de", "": i18n.SYSTEM}
    return _one_of(LANGUAGES, named.get(word, re.split(r"[-.]", word)[0]))


def _name(given: object) -> str | None:
    """A cabinet may be called 7."""
    if type(given) not in (str, int):
        return None
    name = names.tidy(str(given))
    return name if len(name) <= LONGEST_NAME and all(map(names.may_hold, name)) else None


def _path(given: object) -> str | None:
    return given.strip() if isinstance(given, str) and given.isprintable() else None


def _tables(given: object) -> tuple[str, ...] | None:
    if isinstance(given, str):
        given = {"all": list(TABLES), "none": []}.get(spelling.word(given) or "", given.split(","))
    if not isinstance(given, list) or len(given) > MAX_TABLES:
        return None
    listed = [_one_of(TABLES, spelling.word(item)) or _path(item) for item in given]
    return None if None in listed else tuple(dict.fromkeys(filter(None, listed)))


def _beside(config: Path, name: str) -> Path:
    return config.absolute().parent / os.path.expanduser(name)


def _house_table(name: str, config: Path) -> Table:
    path = _beside(config, name)
    if not (os.path.exists(path) or path.suffix or os.path.dirname(name)):
        raise BadSetting(
            f"tables: {spelling.unknown('table', name, TABLES)}, or a house-rules file"
        )
    try:
        return check_playable(house_rules.load(path))
    except text.BadFile as error:
        raise BadSetting(f"tables: {error}") from None
