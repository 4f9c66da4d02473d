"""The books: what the cabinet took and how much it was played, day by day."""

import csv
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path

from blackjack_game.storage.folder import replace_durably

KEEP_DAYS = 400
COLUMNS = (
    "coins",
    "games",
    "seats",
    "play_seconds",
    "credits_bought",
    "credits_given",
    "credits_spent",
    "credits_refunded",
    "credits_cleared",
)
"""A saved day is a list in this order, so columns are only ever added at the end."""
EARLIER = "earlier"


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
        for old in sorted(self.days.keys() - {EARLIER})[:-KEEP_DAYS]:
            self.days.setdefault(EARLIER, Counter()).update(self.days.pop(old))

    @property
    def totals(self) -> Counter[str]:
        return sum(self.days.values(), Counter())

    @property
    def credits_owed(self) -> int:
        """What the credit meter must show."""
        return credits_gained(self.totals)

    def oldest_first(self) -> list[tuple[str, Counter[str]]]:
        return sorted(self.days.items(), key=lambda item: (item[0] != EARLIER, item[0]))

    def export(self, path: Path) -> None:
        """Raises OSError. It is on the disk by the time this returns, so a stick can be pulled."""
        draft = path.with_suffix(".draft")
        try:
            with draft.open("w", encoding="utf-8", newline="") as file:
                rows = ([day, *(row[key] for key in COLUMNS)] for day, row in self.oldest_first())
                csv.writer(file).writerows([("date", *COLUMNS), *rows])
            replace_durably(draft, path)
        finally:
            draft.unlink(missing_ok=True)
