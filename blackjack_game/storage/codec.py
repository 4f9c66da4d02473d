"""Tables, logs and careers as JSON. Saves hold these forms, so they only ever gain keys."""

import json
from typing import Any

import msgspec

from blackjack_game.engine import Move, Rules
from blackjack_game.sitting.log import Deal, Log, Player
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
    moves = [entry for entry in log.entries if isinstance(entry, Move)]
    if log.entries != (*deals[:1], *moves):
        raise ValueError("only a log of one deal and its moves can be stored")
    return {
        "table": table_to_json(log.table),
        "seed": log.seed,
        "players": [_without_id(player) for player in log.players],
        "rounds": log.rounds,
        "shoe": list(log.shoe),
        "bets": list(deals[0].bets) if deals else None,
        "moves": " ".join(moves),
    }


def _without_id(player: Player) -> dict[str, Any]:
    left_out = ("id",) if player.rival else ("id", "rival")
    return {key: value for key, value in player._asdict().items() if key not in left_out}


def log_from_json(data: dict[str, Any]) -> Log:
    deal = () if data["bets"] is None else (Deal(tuple(data["bets"])),)
    shuffles, dealt = data["shoe"]
    return Log(
        table_from_json(data["table"]),
        data["seed"],
        tuple(Player(**player) for player in data["players"]),
        data["rounds"],
        (shuffles, dealt),
        (*deal, *map(Move, data["moves"].split())),
    )


def career_from_json(text: str) -> Career:
    return msgspec.convert(list(Career(**json.loads(text))), Career)
