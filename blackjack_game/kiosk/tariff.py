"""What coins buy, and what a seat costs in money. Money is counted in cents."""

import math
from typing import NamedTuple

from blackjack_game import i18n
from blackjack_game.i18n import _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.config import SLOTS, Config


class Coin(NamedTuple):
    credits: int
    cents: int = 0
    cents_used: int = 0
    """For those credits. It may include what earlier coins left over."""


class Tariff:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.slots: list[int] = [round(getattr(config, slot) * 100) for slot in SLOTS]
        """0 for a slot with no value, such as one for tokens."""
        self._smallest = min(filter(None, self.slots), default=0)
        priced = bool(self._smallest and config.credit_price)
        # Credits are sold in lots.
        self._lot_cents = round(config.credit_price * 100) if priced else self._smallest
        self._lot_credits = 1 if priced else config.credits_per_coin

    @property
    def has_money(self) -> bool:
        return bool(self._smallest)

    def coin(self, slot: int, left_over: int) -> Coin:
        """`slot` is from 0."""
        if not (cents := self.slots[slot]):
            return Coin(self._config.credits_per_coin)
        lots = (left_over + cents) // self._lot_cents
        return Coin(lots * self._lot_credits, cents, lots * self._lot_cents)

    def money(self, cents: int) -> str:
        return i18n.money(cents, currency=self._config.currency)

    @property
    def seat(self) -> str:
        """The price of a seat, in money if the slots have values."""
        credits = self._config.credits_per_seat
        lots, odd = divmod(credits, self._lot_credits)
        if self.has_money and not odd:
            return _("{price} a seat").format(price=self.money(lots * self._lot_cents))
        seat = _("{price} a seat").format(price=words.credit_count(credits))
        if not self.has_money:
            return seat
        lot = _("{money} buys {credits}").format(
            money=self.money(self._lot_cents), credits=words.credit_count(self._lot_credits)
        )
        return f"{lot}, {seat}"

    def to_insert(self, credits: int, left_over: int) -> str:
        """How to get so many more credits."""
        lots = math.ceil(credits / self._lot_credits)
        if not self.has_money:
            return words.coins_needed(lots)
        cents = max(lots * self._lot_cents - left_over, self._smallest)
        return _("Insert {money} to play.").format(money=self.money(cents))
