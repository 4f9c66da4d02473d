"""A sum in whole dollars, made with chips or digits, for a dialog."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from blackjack_game.engine import spelling
from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import _, money
from blackjack_game.ui.chip_art import CHIPS
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets.base import Widget
from blackjack_game.ui.widgets.button import Button, Tile

_CHIPS = CHIPS[:4]
_LONGEST_TYPED = 24


def paint_chip(chip: int, painter: Painter, box: Box) -> None:
    painter.glow(box.inset(4).moved(0, 6), "#000000", box.w / 2, 12, 0.55)
    painter.sprite(f"chips/{chip}", box)


@dataclass
class Amount:
    """The dialog that holds it passes on typed characters and Erase."""

    most: int
    too_much: str
    """The refusal of a sum above `most`."""
    cents: int = 0
    changed: Callable[[int], object] | None = None
    _typed: str = ""

    @property
    def problem(self) -> str | None:
        """What is typed stays until it is mended, so that "50" never counts as $5."""
        dollars = self._dollars
        if dollars is None or dollars % 1 or dollars < 0:
            return _("Type whole dollars, such as 5.")
        return self.too_much if dollars * DOLLAR > self.most else None

    @property
    def _dollars(self) -> float | None:
        return spelling.amount(self._typed) if self._typed else 0

    def widgets(self, row: Box) -> list[Widget]:
        clear, chips = row.cut_right(280, 24)
        cells = chips.columns(len(_CHIPS), 14, row.h)
        tiles = [
            Tile(
                f"chip-{chip}",
                _("Add {amount}").format(amount=money(chip * DOLLAR)),
                partial(self._set, self.cents + chip * DOLLAR),
                partial(paint_chip, chip),
                cell.w / 2,
                box=cell.middle(h=cell.w),
                refusal=None if self.cents + chip * DOLLAR <= self.most else self.too_much,
                sound="chip",
            )
            for chip, cell in zip(_CHIPS, cells, strict=True)
        ]
        take_back = Button("clear", _("Clear"), partial(self._set, 0), command=Command.CLEAR)
        return [*tiles, take_back.at(clear.middle(h=84))]

    def type(self, text: str) -> bool:
        """False for a character that is no part of a sum."""
        if belongs := text.isdecimal() or text in ".,-":
            self._retype((self._typed + text)[:_LONGEST_TYPED])
        return belongs

    def erase(self) -> None:
        self._retype((self._typed or str(self.cents // DOLLAR))[:-1])

    def _retype(self, typed: str) -> None:
        self._typed = typed
        self._set(0 if self.problem else round(self._dollars or 0) * DOLLAR)
        self._typed = typed

    def _set(self, cents: int) -> None:
        self.cents, self._typed = cents, ""
        if self.changed:
            self.changed(cents)
