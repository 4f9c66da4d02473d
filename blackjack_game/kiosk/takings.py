"""The books: what the cabinet took and how much it was played, day by day."""

import csv
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cached_property
from pathlib import Path

from blackjack_game.storage.folder import replace_durably

KEEP_DAYS = 400
REPORTED = (
    "coins",
    "games",
    "seats",
    "play_seconds",
    "credits_bought",
    "credits_given",
    "credits_spent",
    "credits_refunded",
    "credits_cleared",
    "cents",
    "arcade_games",
    "party_games",
    "table_games",
)
COLUMNS = (*REPORTED, "cents_used")
"""A saved day is a list in this order, so columns are only ever added at the end."""
EARLIER = "earlier"


def games_column(kind: str) -> str:
    return f"{kind}_games"


def credits_gained(amounts: Mapping[str, int]) -> int:
    row = Counter(amounts)
    came = row["credits_bought"] + row["credits_given"] + row["credits_refunded"]
    return came - row["credits_spent"] - row["credits_cleared"]


class Takings:
    def __init__(self, saved: Mapping[str, Sequence[int]]) -> None:
        self.days = {
            day: Counter(dict(zip(COLUMNS, row, strict=False))) for day, row in saved.items()
        }
        """By ISO date. Days too old to keep are summed under EARLIER, so the totals stay true."""

    def as_json(self) -> dict[str, list[int]]:
        return {day: [row[column] for column in COLUMNS] for day, row in self.days.items()}

    def enter(self, day: date, **amounts: int) -> None:
        self.days.setdefault(day.isoformat(), Counter()).update(amounts)
        vars(self).pop("left_over", None)
        for old in sorted(self.days.keys() - {EARLIER})[:-KEEP_DAYS]:
            self.days.setdefault(EARLIER, Counter()).update(self.days.pop(old))

    @property
    def totals(self) -> Counter[str]:
        return sum(self.days.values(), Counter())

    @property
    def credits_owed(self) -> int:
        """What the credit meter must show."""
        return credits_gained(self.totals)

    @cached_property
    def left_over(self) -> int:
        """Cents that have not yet bought a credit. Every frame asks for it."""
        return max(0, sum(row["cents"] - row["cents_used"] for row in self.days.values()))

    def oldest_first(self) -> list[tuple[str, Counter[str]]]:
        return sorted(self.days.items(), key=lambda item: (item[0] != EARLIER, item[0]))

    def export(self, path: Path) -> None:
        """Raises OSError. It is on the disk by the time this returns, so a stick can be pulled."""
        draft = path.with_suffix(".draft")
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                rows = ([day, *(row[key] for key in REPORTED)] for day, row in self.oldest_first())
                csv.writer(file).writerows([("date", *REPORTED), *rows])
            replace_durably(draft, path)
        finally:
            draft.unlink(missing_ok=True)
