"""The flags that open the game."""

import argparse
import gc
import re
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from blackjack_game import preflight
from blackjack_game.cli import options
from blackjack_game.cli.options import BadInput
from blackjack_game.engine import spelling
from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.launch import Launch
from blackjack_game.sitting import names

if TYPE_CHECKING:
    from blackjack_game.kiosk.config import ConfigFile

SMALLEST, LARGEST = (320, 240), (8192, 8192)


def add_options(parser: argparse.ArgumentParser) -> None:
    add_window_options(parser)
    options.add_table_options(parser)
    parser.add_argument(
        "--player",
        dest="seated",
        action="append",
        metavar="NAME",
        help="seat this player (up to four times) and go straight to the betting",
    )
    parser.add_argument("--seed", type=options.seed_number, metavar="N", help="repeat a shuffle")
    parser.add_argument("--kiosk", action="store_true", help="run unattended, as a cabinet")
    parser.add_argument(
        "--config", type=options.path, metavar="FILE", help="the kiosk operator's settings"
    )
    parser.set_defaults(run=_play)


def add_window_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--windowed", action="store_true", help="a resizable window")
    parser.add_argument("--size", type=_size, metavar="WxH", help="a window of this size: 1280x720")
    parser.add_argument("--mute", action="store_true", help="no sound")
    parser.add_argument("--speak", action="store_true", help="read the game aloud")
    options.add_data_dir(parser)


def window_from(args: argparse.Namespace) -> Launch:
    return Launch(
        options.data_dir_from(args),
        windowed=args.windowed or args.size is not None,
        size=args.size,
        mute=args.mute,
        speak=args.speak,
    )


def launch_from(args: argparse.Namespace) -> Launch:
    if args.config and not args.kiosk:
        raise BadInput("--config holds a kiosk's settings: add --kiosk")
    if args.seated and args.kiosk:
        raise BadInput("--player cannot go with --kiosk, where players walk up")
    return replace(
        window_from(args),
        table=options.table_from(args) if args.table is not None or args.rule else None,
        players=_players(args.seated or []),
        seed=args.seed,
        kiosk=args.kiosk,
    )


def _kiosk_config(launch: Launch, path: Path | None) -> "ConfigFile | None":
    from blackjack_game.kiosk import config
    from blackjack_game.storage.text import BadFile

    try:
        if launch.table:
            config.check_playable(launch.table)
        return config.load(path) if path else None
    except (BadFile, config.BadSetting) as error:
        raise BadInput(str(error)) from None


def open_window(launch: Launch, config_path: Path | None = None) -> int:
    from blackjack_game import heap

    config = _kiosk_config(launch, config_path) if launch.kiosk else None
    # Keep the garbage collector off the modules: it would slow the launch, and later drop a frame.
    gc.disable()
    try:
        preflight.require_dependencies()
        from blackjack_game import app
    finally:
        heap.put_off_collections()
        gc.enable()
    if not launch.kiosk:
        return app.run(launch)
    from blackjack_game.kiosk.kiosk import Kiosk

    return app.run(launch, partial(Kiosk, file=config))


def _play(args: argparse.Namespace) -> int:
    return open_window(launch_from(args), args.config)


def _players(given: list[str]) -> tuple[str, ...]:
    if len(given) > MAX_SEATS:
        raise BadInput(f"--player is given {len(given)} times, and a table seats {MAX_SEATS}")
    seated: list[str] = []
    for name in given:
        try:
            seated.append(names.checked(name, seated, by_key=True))
        except names.BadName as error:
            raise BadInput(f"--player {spelling.quoted(name)}: {error}") from None
    return tuple(seated)


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"(\d{1,5}) ?[xX×*,] ?(\d{1,5})", text.strip(), re.ASCII):
        width, height = int(found[1]), int(found[2])
        if SMALLEST[0] <= width <= LARGEST[0] and SMALLEST[1] <= height <= LARGEST[1]:
            return width, height
    least, most = (f"{width}x{height}" for width, height in (SMALLEST, LARGEST))
    raise argparse.ArgumentTypeError(
        f"{spelling.quoted(text)} is not a size from {least} to {most}, such as 1280x720"
    )
