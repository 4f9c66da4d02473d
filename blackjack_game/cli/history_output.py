"""The history as hand records, as a spreadsheet, and as text to read."""

import json
from collections.abc import Iterable, Iterator, Mapping

from blackjack_game.cli import saved
from blackjack_game.engine import Card, RecordError, View
from blackjack_game.engine.money import dollars, written
from blackjack_game.engine.record import result
from blackjack_game.engine.view import SeatView
from blackjack_game.odds.coach import Grade, grade_from_a_full_shoe
from blackjack_game.odds.receipt import views_before
from blackjack_game.storage.career import Account
from blackjack_game.storage.rounds import DamagedRound, PastRound

FOR_FUN = "played for fun: the bets are tokens, and no bankroll changed"
COLUMNS = (
    *("round", "played_at", "table", "player", "result", "bet", "net", "bankroll"),
    *("cards", "total", "dealer_cards", "dealer_total", "moves", "grades", "best_moves"),
)
Played = tuple[PastRound, View]


def played(
    rounds: Iterable[PastRound | DamagedRound], accounts: Mapping[int, Account], damaged: list[int]
) -> Iterator[Played]:
    """Each round and how it ended. The ids of those that cannot be played go into `damaged`."""
    for past in rounds:
        if isinstance(past, DamagedRound):
            damaged.append(past.id)
            continue
        past = past.named(accounts)
        try:
            yield past, past.record.play().view
        except RecordError:
            damaged.append(past.id)


def print_json(rounds: Iterable[Played]) -> None:
    for past, view in rounds:
        note = {"note": FOR_FUN} if past.table.for_fun else {}
        extras = {"played_at": saved.utc(past.played_at), "result": result(view)}
        print(json.dumps(past.record.as_json() | note | extras))


def print_csv(rounds: Iterable[Played], *, decimal_comma: bool) -> None:
    rows = (row for past, view in rounds for row in _rows(past, view))
    saved.print_csv(COLUMNS, rows, decimal_comma=decimal_comma)


def _rows(past: PastRound, view: View) -> Iterator[tuple[object, ...]]:
    for placed, seat, grades in zip(past.record.seats, view.seats, _grades(past), strict=True):
        money = placed.bet, seat.net, seat.chips
        totals = [hand.total for hand in seat.hands]
        yield (
            past.id,
            saved.local(past.played_at),
            saved.as_text(past.table.name),
            saved.as_text(seat.name),
            _verdict(seat),
            *("" if past.table.for_fun else dollars(cents) for cents in money),
            " | ".join(_cards(hand.cards) for hand in seat.hands),
            totals[0] if len(totals) == 1 else " | ".join(map(str, totals)),
            _cards(view.dealer.cards),
            view.dealer.total,
            " ".join(grade.move for grade in grades),
            " ".join(map(_mark, grades)),
            " ".join(grade.best for grade in grades if grade.graded),
        )


def _grades(past: PastRound) -> list[list[Grade]]:
    """By seat. The history does not hold the shoe, so they are from a full one."""
    seats: list[list[Grade]] = [[] for _seat in past.record.seats]
    for view, move in zip(views_before(past.record), past.record.moves, strict=True):
        assert view.turn
        seats[view.turn[0]].append(grade_from_a_full_shoe(view, move))
    return seats


def _mark(grade: Grade) -> str:
    return "ungraded" if not grade.graded else "right" if grade.right else "mistake"


def print_text(rounds: Iterable[Played]) -> None:
    past = None
    for past, view in rounds:
        fun = past.table.for_fun
        table = past.table.name + (", for fun" if fun else "")
        print(f"Round {past.id}, {saved.local(past.played_at)}, {table}")
        print(f"  {'Dealer':12}  {_cards(view.dealer.cards)} ({view.dealer.total})")
        for placed, seat in zip(past.record.seats, view.seats, strict=True):
            hands = " | ".join(f"{_cards(hand.cards)} ({hand.total})" for hand in seat.hands)
            line = f"  {seat.name:12}  {hands:22}  {_verdict(seat)}"
            if not fun:
                line += f" {saved.signed(seat.net)}" if seat.net else ""
                line += f" on {written(placed.bet)}, leaving {written(seat.chips)}"
            print(line)
            for side in seat.side_bets:
                won = f"{side.line or 'loss'} {saved.signed(side.net or 0)}"
                print(f"  {'':12}  {'of which ' + side.name:22}  {won} on {written(side.bet)}")
    if past is None:
        print("No rounds have been played yet.")


def _verdict(seat: SeatView) -> str:
    return "win" if seat.net > 0 else "loss" if seat.net < 0 else "push"


def _cards(cards: Iterable[Card | None]) -> str:
    return " ".join(map(str, cards))
