"""The hand record: all that is needed to play a round again."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from blackjack_game.engine import side_bets, spelling
from blackjack_game.engine.cards import Card
from blackjack_game.engine.legality import MAX_SEATS, IllegalMove
from blackjack_game.engine.money import DOLLAR, dollars
from blackjack_game.engine.round import Round
from blackjack_game.engine.rules import KINDS, TABLES, Rules, rule_keys, versions_needed
from blackjack_game.engine.shoe import OutOfCards, StackedShoe
from blackjack_game.engine.view import (
    DealerView,
    DoubleForLess,
    Hand,
    Move,
    Play,
    Seat,
    SeatView,
    View,
    read_play,
)

VERSION = 2
"""The newest version. A round is written in the oldest version that can describe it."""
MAX_WORDS = 1000
MAX_TEXT = 200
MAX_DOLLARS = 10**12
_NEEDED = ("seats", "cards")
_KEYS = ("version", "table", "rules", *_NEEDED, "moves", "note", "played_at", "result")
_SEAT_NEEDS = ("name", "bankroll", "bet")
_SEAT_KEYS = (*_SEAT_NEEDS, "side_bets", "same_bankroll")
_DEFAULTS = Rules()
_COLON = re.compile(": +")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)")
"""Between two digits, a comma is part of an amount."""


class RecordError(ValueError):
    """A hand record cannot be played."""


class Record(NamedTuple):
    table: str
    rules: Rules
    seats: tuple[Seat, ...]
    cards: tuple[Card, ...]
    moves: tuple[Play, ...]

    @classmethod
    def read(cls, data: object) -> "Record":
        """From parsed JSON."""
        fields = _fields(data, "hand record", _KEYS, _NEEDED)
        version = spelling.whole(given := fields.get("version", 1))
        if version is None or not 1 <= version <= VERSION:
            found, known = spelling.quoted(given), f"1 to {VERSION}"
            raise RecordError(f"version {found} is not one that this game reads: it reads {known}")
        table = _text(fields.get("table", "vegas"), "table")
        try:
            cards = tuple(map(Card.parse, _words(fields["cards"], "cards")))
            moves = tuple(map(_move, _words(fields.get("moves", ""), "moves")))
            rules = _rules(table, fields.get("rules", {}), version)
        except ValueError as error:
            raise RecordError(str(error)) from None
        record = cls(table=table, rules=rules, seats=_seats(fields), cards=cards, moves=moves)
        if version < 2 and (feature := record._feature_of_version_2()):
            raise RecordError(f"{feature} needs a record of version 2")
        return record

    def _feature_of_version_2(self) -> str | None:
        if any(isinstance(move, DoubleForLess) for move in self.moves):
            return "a double for less"
        if any(seat.side_bets for seat in self.seats):
            return "a side bet"
        return "same_bankroll" if any(seat.same_bankroll for seat in self.seats) else None

    def as_json(self) -> dict[str, Any]:
        version = max([2 if self._feature_of_version_2() else 1, *_versions(self.rules).values()])
        rules = {key: getattr(self.rules, key) for key in rule_keys(version)}
        return {
            "version": version,
            "table": self.table,
            "rules": {key: list(v) if isinstance(v, tuple) else v for key, v in rules.items()},
            "seats": list(map(_seat_as_json, self.seats)),
            "cards": " ".join(map(str, self.cards)),
            "moves": " ".join(self.moves),
        }

    def play(self, *, quiet: bool = True) -> Round:
        """The finished round."""
        try:
            game = Round(self.rules, StackedShoe(self.rules, self.cards), self.seats, quiet=quiet)
            for played, move in enumerate(self.moves):
                if game.finished:
                    raise RecordError(f"too many moves: the round is over after {played}")
                game.play(move)
        except OutOfCards:
            raise RecordError(f"too few cards: the round needs over {len(self.cards)}") from None
        except IllegalMove as error:
            raise RecordError(str(error)) from None
        if seat := game.view.seat:
            raise RecordError(f"too few moves: {seat.name} still has a decision to make")
        return game


def replay(record: Mapping[str, Any]) -> dict[str, Any]:
    """The result of a hand record. Both are as in JSON, with money in dollars."""
    return result(Record.read(record).play().view)


def result(view: View) -> dict[str, Any]:
    return {"dealer": _cards_and_total(view.dealer), "seats": list(map(_seat_result, view.seats))}


def _seat_result(seat: SeatView) -> dict[str, Any]:
    sides = {b.name: {"line": b.line, "net": dollars(b.net or 0)} for b in seat.side_bets}
    return {
        "name": seat.name,
        "net": dollars(seat.net),
        "bankroll": dollars(seat.chips),
        "hands": [_cards_and_total(hand) for hand in seat.hands],
        **({"side_bets": sides} if sides else {}),
    }


def _seat_as_json(seat: Seat) -> dict[str, Any]:
    sides = {name: dollars(cents) for name, cents in seat.side_bets}
    return {
        "name": seat.name,
        "bankroll": dollars(seat.bankroll),
        "bet": dollars(seat.bet),
        **({"side_bets": sides} if sides else {}),
        **({"same_bankroll": True} if seat.same_bankroll else {}),
    }


def _cards_and_total(hand: Hand | DealerView) -> dict[str, Any]:
    return {"cards": [str(card) for card in hand.cards], "total": hand.total}


def _fields(data: object, what: str, known: Sequence[str], needed: Sequence[str]) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise RecordError(f"a {what} must be a JSON object, not {spelling.quoted(data)}")
    fields: dict[str, Any] = {}
    for given, value in data.items():
        name = given if given in known else spelling.key(str(given))
        if name not in known:
            raise RecordError(spelling.unknown("key", given, known))
        if name in fields:
            raise RecordError(f"{name} is given twice")
        if value is not None:
            fields[name] = value
    for name in needed:
        if name not in fields:
            raise RecordError(f"the {what} has no {name}")
    return fields


def _rules(table: str, changes: object, version: int) -> Rules:
    if not isinstance(changes, Mapping):
        raise RecordError(f"rules must be a JSON object, not {spelling.quoted(changes)}")
    # With every rule of its version, `table` is only a label, and later rules take their defaults.
    given = {name if name in KINDS else spelling.key(str(name)) for name in changes}
    base = _DEFAULTS if given >= {*rule_keys(version)} else TABLES.get(spelling.word(table) or "")
    if base is None:
        raise RecordError(spelling.unknown("table", table, TABLES) + "; or give every rule")
    rules = base.changed(changes)
    for key, needed in (versions_needed if "side_bets" in given else _versions)(rules).items():
        if needed > version:
            what = f"this value of {key}" if key in given else f"the table {spelling.word(table)}"
            raise RecordError(f"{what} needs a record of version {needed}")
    return rules


def _versions(rules: Rules) -> dict[str, int]:
    """Side bets that are only on offer change nothing in a round, so they need no version."""
    return {key: version for key, version in versions_needed(rules).items() if key != "side_bets"}


def _seats(fields: Mapping[str, Any]) -> tuple[Seat, ...]:
    seats = fields["seats"]
    if not isinstance(seats, list | tuple) or not 1 <= len(seats) <= MAX_SEATS:
        raise RecordError(f"seats must be a list of 1 to {MAX_SEATS} seats")
    return tuple(_seat(_fields(seat, "seat", _SEAT_KEYS, _SEAT_NEEDS)) for seat in seats)


def _seat(fields: Mapping[str, Any]) -> Seat:
    shared = spelling.flag(given := fields.get("same_bankroll", False))
    if shared is None:
        raise RecordError(f"same_bankroll must be true or false, not {spelling.quoted(given)}")
    return Seat(
        name=_text(fields["name"], "name"),
        bankroll=_cents(fields, "bankroll"),
        bet=_cents(fields, "bet"),
        side_bets=_side_bets(fields.get("side_bets", {})),
        same_bankroll=shared,
    )


def _side_bets(given: object) -> tuple[tuple[str, int], ...]:
    if not isinstance(given, Mapping):
        raise RecordError(f"side_bets must be a JSON object, not {spelling.quoted(given)}")
    bets = []
    for typed, amount in given.items():
        if (name := side_bets.named(str(typed))) is None:
            raise RecordError(spelling.unknown("side bet", typed, side_bets.PAYS))
        bets.append((name, _cents({name: amount}, name)))
    return tuple(sorted(bets, key=lambda bet: list(side_bets.PAYS).index(bet[0])))


def _text(value: object, what: str) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= MAX_TEXT:
        raise RecordError(f"{what} must be text of 1 to {MAX_TEXT} characters")
    return value.strip()


def _cents(seat: Mapping[str, Any], what: str) -> int:
    amount = spelling.amount(seat[what])
    if amount is None or abs(amount) > MAX_DOLLARS:
        found = spelling.quoted(seat[what])
        raise RecordError(f"{what} must be a number of dollars up to {MAX_DOLLARS:,}, not {found}")
    cents = round(amount * DOLLAR)
    if abs(amount * DOLLAR - cents) > 0.02:
        raise RecordError(f"{what} must be in whole cents, not {amount}")
    return cents


def _words(value: object, what: str) -> list[str]:
    if isinstance(value, list | tuple) and all(isinstance(word, str) for word in value):
        value = " ".join(value)
    if not isinstance(value, str):
        raise RecordError(f"{what} must be text, with spaces between the {what}")
    words = _COMMA.sub(" ", _COLON.sub(":", value)).split(maxsplit=MAX_WORDS)
    if len(words) > MAX_WORDS:
        raise RecordError(f"a record holds at most {MAX_WORDS:,} {what}")
    return words


def _move(word: str) -> Play:
    try:
        return read_play(spelling.word(word) or "")
    except ValueError:
        raise RecordError(spelling.unknown("move", word, Move)) from None
