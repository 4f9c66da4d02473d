"""`replay`: plays hand records, in the window or as JSON."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from blackjack_game.cli import options, play, process
from blackjack_game.cli.options import BadInput
from blackjack_game.engine import RecordError, View
from blackjack_game.engine.record import Record, result
from blackjack_game.storage import records, text

MAX_WATCHED = 10_000


def register(commands: options.Commands) -> None:
    about = "play hand records again, in the window or with --json"
    parser = commands.add_parser("replay", help=about, description=about)
    parser.add_argument("file", type=options.path, metavar="FILE", help="- is standard input")
    options.add_json(parser)
    play.add_window_options(parser)
    parser.set_defaults(run=_replay)


def _replay(args: argparse.Namespace) -> int:
    return _print(args.file) if args.json else _watch(args)


def _print(file: Path) -> int:
    first_fault, faults = "", 0
    for where, played in _played(file):
        if isinstance(played, RecordError):
            first_fault, faults = first_fault or f"{where}: {played}", faults + 1
            answer = {"error": str(played)}
        else:
            answer = result(played[1])
        # Flushed, so that a program can ask about one record at a time.
        print(json.dumps(answer), flush=True)
    if faults:
        raise BadInput(first_fault + (f" (and {faults - 1:,} more)" if faults > 1 else ""))
    return 0


def _watch(args: argparse.Namespace) -> int:
    launch = play.window_from(args)
    playable: list[Record] = []
    status = 0
    for where, played in _played(args.file):
        if isinstance(played, RecordError):
            process.complain(f"{where}: {played}")
            status = 2
        elif len(playable) == MAX_WATCHED:
            raise BadInput(f"{where}: the window plays at most {MAX_WATCHED:,} records; try --json")
        else:
            playable.append(played[0])
    if playable:
        return play.open_window(replace(launch, replays=tuple(playable))) or status
    if not status:
        raise BadInput(f"{args.file} holds no hand record")
    return status


def _played(file: Path) -> Iterator[tuple[str, tuple[Record, View] | RecordError]]:
    try:
        for line, record in records.read(file):
            where = f"{text.name_of(file)}, line {line}"
            try:
                played = record if isinstance(record, RecordError) else (record, record.play().view)
            except RecordError as error:
                played = error
            yield where, played
    except text.BadFile as error:
        raise BadInput(str(error)) from None
