"""Sets the PIN of the kiosk's operator menu."""

import argparse
import sys

from blackjack_game.cli import options
from blackjack_game.cli.options import BadInput
from blackjack_game.storage import text


def register(commands: options.Commands) -> None:
    parser = commands.add_parser(
        "pin",
        help="set the PIN of the kiosk's operator menu",
        description="Asks for a new PIN of 4 to 12 digits, or reads it from standard input.",
    )
    parser.add_argument("misplaced", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--remove", action="store_true", help="remove the PIN, and shut the menu")
    options.add_data_dir(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from blackjack_game.kiosk import pin

    if args.misplaced:
        raise BadInput("a PIN on the command line shows in `ps`: run `blackjack pin`, and type it")
    folder = options.data_dir_from(args)
    if args.remove:
        (folder / pin.FILE).unlink(missing_ok=True)
        print(f"The kiosk in {folder} has no PIN, so its operator menu stays shut.")
        return 0
    try:
        pin.save(_from_terminal() if sys.stdin and sys.stdin.isatty() else _from_stdin(), folder)
    except pin.BadPin as error:
        raise BadInput(str(error)) from None
    print(f"The PIN is set for the kiosk in {folder}.")
    return 0


def _from_terminal() -> str:
    from getpass import getpass

    from blackjack_game.kiosk import pin

    try:
        first = getpass("New PIN: ").strip()
        pin.check(first)
        if getpass("The same again: ").strip() != first:
            raise BadInput("the two PINs differ, so nothing was changed")
    except (EOFError, UnicodeError):
        raise BadInput("no PIN was typed") from None
    return first


def _from_stdin() -> str:
    try:
        return text.read(text.STDIN, text.KB).strip()
    except text.BadFile as error:
        raise BadInput(str(error)) from None
