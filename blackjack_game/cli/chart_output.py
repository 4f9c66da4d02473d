"""A chart as text, JSON or CSV."""

import json
from itertools import groupby
from typing import Any

from blackjack_game.cli import saved
from blackjack_game.coach import index_words
from blackjack_game.coach.chart_letters import KINDS, Mark, marks_in, short
from blackjack_game.coach.printed_chart import Entry, PrintedChart
from blackjack_game.odds.chart import Kind
from blackjack_game.odds.indices import Index
from blackjack_game.words import tables

_CSV = ("entry", "hand", "cards", "dealer", "move", "other", "when", "count", "worth")


def print_json(printed: PrintedChart) -> None:
    answer: dict[str, Any] = {"hard": {}, "soft": {}, "pairs": {}}
    longer: dict[str, Any] = {}
    for row, cards, dealer, mark, _ in printed.entries:
        section = "pairs" if row.kind is Kind.PAIR else row.kind.replace(" ", "_")
        total = _total(row.kind, row.total)
        # A total's first row is for its shortest hands.
        answer.setdefault(section, {}).setdefault(total, {}).setdefault(short(dealer), mark.letters)
        if cards:
            rows = longer.setdefault(section, {}).setdefault(total, {})
            rows.setdefault(_plain(cards), {})[short(dealer)] = mark.letters
    if longer:
        answer["by_cards"] = longer
    if printed.indices:
        answer["system"] = printed.indices.system.key
        answer["indices"] = _indices(printed)
    if printed.other:
        answer["differences"] = list(map(_cell, printed.differences))
    print(json.dumps(answer))


def print_csv(printed: PrintedChart, *, decimal_comma: bool) -> None:
    rows = [{"entry": "cell"} | _cell(entry) for entry in printed.entries]
    rows += [{"entry": "index"} | index for index in _indices(printed)]
    for row in rows:
        # A spreadsheet would take 2-3 for a date.
        row["cards"] = row.get("cards", "").replace("-", " to ")
    cells = ([row.get(key, "") for key in _CSV] for row in rows)
    saved.print_csv(_CSV, cells, decimal_comma=decimal_comma)


def print_text(printed: PrintedChart) -> None:
    print("".join(filter(str.isprintable, tables.title(printed.table))))
    counted = any(line.cards for line in printed.lines)
    for kind, lines in groupby(printed.lines, lambda line: line.kind):
        rows = [["", *["Cards"] * counted, *map(short, printed.columns)]]
        for line in lines:
            marks = enumerate(Mark.of(cell, line) for cell in line.cells)
            cells = [mark.letters + "*" * (column in line.lit) for column, mark in marks]
            rows.append([_plain(line.label), *[_plain(line.cards)] * counted, *cells])
        print(f"\n{KINDS[kind]}")
        for label, *cells in rows:
            cards = f"{cells.pop(0):<7}" if counted else ""
            print(f"{label:<7}{cards}{''.join(f'{cell:<4}' for cell in cells)}".rstrip())
    print()
    for mark in marks_in(printed.lines):
        print(f"{mark.letters:<4}{mark.meaning}")
    if printed.other:
        _print_differences(printed)
    if printed.indices:
        _print_indices(printed)


def _print_differences(printed: PrintedChart) -> None:
    found = list(map(_cell, printed.differences))
    if not found:
        print("\nNo cell differs from the other table's.")
        return
    print(f"\n* Cells that differ from the other table's: {len(found)}")
    rows = ([_with_cards(each), each["dealer"], each["move"], each["other"]] for each in found)
    saved.print_columns([["Hand", "Dealer", "Here", "There"], *rows])


def _print_indices(printed: PrintedChart) -> None:
    assert printed.indices
    if not (found := _indices(printed)):
        print("\nAt this table the count never changes the move.")
        return
    system = printed.indices.system
    print(f"\n{system.name} indices")
    print(index_words.true_count(printed.table.rules, system))
    print(index_words.ORDER)
    print(index_words.gain(printed.table.rules))
    rows = [["Hand", "Dealer", "Move", "When", "Otherwise", "Gain"]]
    for each in found:
        when = ("at {:+.1f} or more" if each["when"] == "above" else "below {:+.1f}").format
        hand, worth = _with_cards(each), f"{each['worth']:.4f}"
        rows.append([hand, each["dealer"], each["move"], when(each["count"]), each["other"], worth])
    saved.print_columns(rows, text_columns=5)


def _indices(printed: PrintedChart) -> list[dict[str, Any]]:
    listed = printed.indices.listed if printed.indices else None
    return [_index(index, printed) for index in listed or ()]


def _index(index: Index, printed: PrintedChart) -> dict[str, Any]:
    cards = index_words.length(index, printed.table.rules)
    return {
        "hand": _hand(*index.hand[:2]) if index.hand else "insurance",
        **({"cards": cards} if cards else {}),
        "dealer": short(index.dealer),
        "move": index.move.value,
        "when": "above" if index.above else "below",
        "count": index.count,
        "other": index.usual.value,
        "worth": index.worth,
    }


def _cell(entry: Entry) -> dict[str, Any]:
    return {
        "hand": _hand(entry.row.kind, entry.row.total),
        **({"cards": _plain(entry.cards)} if entry.cards else {}),
        "dealer": short(entry.dealer),
        "move": entry.mark.letters,
        **({"other": entry.other.letters} if entry.other else {}),
    }


def _with_cards(each: dict[str, Any]) -> str:
    return f"{each['hand']}, {each['cards']} cards" if "cards" in each else str(each["hand"])


def _hand(kind: Kind, total: int) -> str:
    return f"{kind} {_total(kind, total)}"


def _total(kind: Kind, total: int) -> str:
    return "A" if (kind, total) == (Kind.PAIR, 1) else str(total)


def _plain(span: str) -> str:
    return span.replace("–", "-")
