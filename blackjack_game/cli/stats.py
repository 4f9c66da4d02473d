"""`stats`: each player's bankroll and totals."""

import argparse
import json
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from blackjack_game.cli import options
from blackjack_game.engine.money import dollars, written

if TYPE_CHECKING:
    from blackjack_game.storage.career import Account
    from blackjack_game.storage.ledger import Line

_HEADINGS = (
    *("Player", "Bankroll", "Peak", "Net"),
    *("Rounds", "Wins", "Pushes", "Losses", "Blackjacks", "Best streak"),
)


def register(commands: options.Commands) -> None:
    about = "show each player's bankroll and totals"
    parser = commands.add_parser("stats", help=about, description=about)
    options.add_data_dir(parser)
    parser.add_argument("--player", action=options.Once, metavar="NAME", help="only this player")
    parser.add_argument("--ledger", action="store_true", help="also account for every cent")
    options.add_json(parser)
    parser.set_defaults(run=_stats)


def _stats(args: argparse.Namespace) -> int:
    from blackjack_game.cli import saved
    from blackjack_game.storage import ledger

    with saved.opened(options.data_dir_from(args)) as (db, state):
        accounts = sorted(state.accounts.values())
        if args.player is not None:
            accounts = [saved.account(state, args.player)]
        ledgers: dict[int, list[Line]] = {}
        for line in ledger.lines(db) if args.ledger else ():
            ledgers.setdefault(line.player, []).append(line)
    if args.json:
        print(json.dumps({"players": [_as_json(each, ledgers.get(each.id)) for each in accounts]}))
    elif not accounts:
        print("Nobody has played yet.")
    else:
        saved.print_columns([_HEADINGS, *map(_row, accounts)])
        for account in accounts if args.ledger else ():
            _print_ledger(account.name, ledgers.get(account.id, ()))
    return 0


def _as_json(account: "Account", lines: "Sequence[Line] | None") -> dict[str, Any]:
    from blackjack_game.cli.saved import utc

    career = account.career
    player: dict[str, Any] = {
        "name": account.name,
        "bankroll": dollars(account.bankroll),
        "rounds": career.rounds,
        "wins": career.wins,
        "pushes": career.pushes,
        "losses": career.losses,
        "blackjacks": career.blackjacks,
        "best_streak": career.best_streak,
        "peak_bankroll": dollars(career.peak),
        "net": dollars(career.net),
        "start_overs": career.start_overs,
    }
    if lines:
        player["ledger"] = [
            {"kind": line.kind, "amount": dollars(line.amount), "at": utc(line.at)}
            | ({"round": line.round} if line.kind == "round" else {})
            for line in lines
        ]
    return player


def _row(account: "Account") -> Sequence[str]:
    from blackjack_game.cli.saved import signed

    career = account.career
    money = written(account.bankroll), written(career.peak), signed(career.net)
    tallies = career.rounds, career.wins, career.pushes, career.losses
    counts = *tallies, career.blackjacks, career.best_streak
    return account.name, *money, *(f"{count:,}" for count in counts)


def _print_ledger(name: str, lines: "Sequence[Line]") -> None:
    from blackjack_game.cli import saved

    rows, balance = [("When", "What", "Amount", "Balance")], 0
    for line in lines:
        balance += line.amount
        what = f"round {line.round}" if line.kind == "round" else line.kind.replace("_", " ")
        rows.append((saved.local(line.at), what, saved.signed(line.amount), written(balance)))
    print(f"\nLedger of {name}")
    saved.print_columns(rows, text_columns=2)
