"""Tables, logs and careers as JSON. Saves hold these forms, so they only ever gain keys."""

import json
from collections.abc import Iterable
from typing import Any

import msgspec

from blackjack_game.engine import Rules
from blackjack_game.engine.view import Play, Seat, read_play
from blackjack_game.sitting.log import Deal, Log, Player, SideBets
from blackjack_game.sitting.table import Table
from blackjack_game.storage.career import Career


def dumps(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), allow_nan=False)


def table_to_json(table: Table) -> dict[str, Any]:
    return {
        "name": table.name,
        "based_on": table.based_on,
        "for_fun": table.for_fun,
        "rules": table.house_rules.as_dict(),
    }


def table_from_json(data: dict[str, Any]) -> Table:
    return Table(data["name"], Rules(**data["rules"]), data["based_on"], data["for_fun"])


def log_to_json(log: Log) -> dict[str, Any]:
    """A sitting's log holds at most one round: earlier ones are part of its starting point."""
    deals = [entry for entry in log.entries if isinstance(entry, Deal)]
    moves = [entry for entry in log.entries if isinstance(entry, Play)]
    if log.entries != (*deals[:1], *moves):
        raise ValueError("only a log of one deal and its moves can be stored")
    return {
        "table": table_to_json(log.table),
        "seed": log.seed,
        "players": [_without_id(player) for player in log.players],
        "rounds": log.rounds,
        "shoe": list(log.shoe),
        "bets": list(deals[0].bets) if deals else None,
        "side_bets": deals[0].side_bets if deals else (),
        "moves": " ".join(moves),
    }


def _without_id(player: Player) -> dict[str, Any]:
    left_out = ("id",) if player.rival else ("id", "rival")
    return {key: value for key, value in player._asdict().items() if key not in left_out}


def log_from_json(data: dict[str, Any]) -> Log:
    sides = tuple(map(_side_bets, data.get("side_bets", ())))
    deal = () if data["bets"] is None else (Deal(tuple(data["bets"]), sides),)
    shuffles, dealt = data["shoe"]
    return Log(
        table_from_json(data["table"]),
        data["seed"],
        tuple(map(_player, data["players"])),
        data["rounds"],
        (shuffles, dealt),
        (*deal, *map(read_play, data["moves"].split())),
    )


def _player(data: dict[str, Any]) -> Player:
    return Player(**data)._replace(last_side_bets=_side_bets(data.get("last_side_bets", ())))


def _side_bets(pairs: Iterable[tuple[str, int]]) -> SideBets:
    return tuple((name, cents) for name, cents in pairs)


def seat_extras(seat: Seat) -> str | None:
    """What a seat has besides its name, bankroll and bet. Most have nothing."""
    extras = {"side_bets": seat.side_bets, "same_bankroll": seat.same_bankroll}
    return dumps(extras) if any(extras.values()) else None


def seat_from_row(name: str, bankroll: int, bet: int, extras: str | None) -> Seat:
    if extras is None:
        return Seat(name, bankroll, bet)
    data = json.loads(extras)
    return Seat(name, bankroll, bet, _side_bets(data["side_bets"]), data["same_bankroll"])


def career_from_json(text: str) -> Career:
    return msgspec.convert(list(Career(**json.loads(text))), Career)
