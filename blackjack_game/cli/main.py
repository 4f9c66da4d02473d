"""Reads the command line, runs the command, and turns each way of failing into one line."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from blackjack_game import __version__, preflight
from blackjack_game.cli import play, process
from blackjack_game.cli.options import BadInput
from blackjack_game.launch import CannotStart, Crashed

COMMANDS = [
    *("replay", "history", "stats", "odds", "edge", "chart", "simulate", "books", "scores", "pin"),
]
"""Modules of this package, each with `register(commands)`, in the order of --help."""

FAILED, BAD_INPUT, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141


class Parser(argparse.ArgumentParser):
    """Subcommands get this class too."""

    def parse_known_args(self, args=None, namespace=None):  # type: ignore[no-untyped-def]
        # An abbreviation that works today would break when a later release adds a flag.
        self.allow_abbrev = False
        return super().parse_known_args(args, namespace)

    def error(self, message: str) -> NoReturn:
        raise BadInput(message)


def main(argv: Sequence[str] | None = None) -> int:
    process.prepare()
    try:
        try:
            args = parse(sys.argv[1:] if argv is None else argv)
            status: int = args.run(args)
            return status
        finally:
            sys.stdout.flush()
    except (CannotStart, Crashed) as error:
        return _fail(error, FAILED)
    except BadInput as error:
        return _fail(error, BAD_INPUT)
    except ModuleNotFoundError as error:
        if error.name not in preflight.DEPENDENCIES:
            raise
        return _fail(preflight.missing([error.name]), FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        process.drop_output()
        return PIPE_CLOSED if process.is_closed_pipe(error) else _fail(error, FAILED)


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = Parser(
        prog="blackjack",
        description="Arcade Blackjack for one to four players. Play money only.",
        epilog="With no command, the game opens. `blackjack COMMAND --help` explains a command.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    play.add_options(parser)
    if not {*argv} & {*COMMANDS, "-h", "--help"}:
        # Opening the game does not wait for every command to load.
        with suppress(BadInput):
            return parser.parse_args(argv)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        import_module(f"blackjack_game.cli.{name}").register(commands)
    return parser.parse_args(_command_first(list(argv), parser, commands.choices))


def _command_first(words: list[str], parser: Parser, commands: dict[str, Parser]) -> list[str]:
    """Hands every flag to the command, wherever it was typed, so none is silently dropped."""
    take_a_value = {
        flag
        for each in (parser, *commands.values())
        for action in each._actions
        for flag in action.option_strings
        if action.nargs != 0
    }
    for place, word in enumerate(words):
        if word in commands and not (place and words[place - 1] in take_a_value):
            return [word, *words[:place], *words[place + 1 :]]
    return words


def _fail(error: Exception, status: int) -> int:
    if isinstance(error, OSError) and error.strerror:
        where = f"{error.filename}: " if error.filename else ""
        process.complain(where + error.strerror)
    else:
        process.complain(str(error))
    return status
