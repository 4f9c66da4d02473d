"""A table as players meet it: rules, a name and a look."""

from dataclasses import dataclass, replace
from functools import cached_property

from blackjack_game.engine import TABLES, Rules
from blackjack_game.engine.record import Record

# Where nothing is staked, these rules would mean nothing.
_NO_STAKES = {
    "double_on": "none",
    "late_surrender": False,
    "insurance": False,
    "early_surrender": "none",
    "rescue": False,
    "bonus_21": False,
    "free_doubles": False,
    "free_splits": False,
    "side_bets": (),
}


@dataclass(frozen=True)
class Table:
    name: str
    """A built-in table's key, or the name that its maker gave it."""
    house_rules: Rules
    based_on: str = "vegas"
    """The built-in table that lends its felt, its dealer and its pace."""
    for_fun: bool = False
    """No betting, only a tally of wins."""

    @classmethod
    def built_in(cls, name: str) -> "Table":
        return cls(name, TABLES[name], name)

    @classmethod
    def of_record(cls, record: Record) -> "Table":
        if record.table not in TABLES:
            return cls(record.table, record.rules)
        # A record of version 1 does not list the side bets that were on offer.
        usual = cls.built_in(record.table)
        same = record.rules == replace(usual.rules, side_bets=())
        return usual if same else replace(usual, house_rules=record.rules)

    @cached_property
    def rules(self) -> Rules:
        """The rules in play."""
        return self.house_rules.changed(_NO_STAKES) if self.for_fun else self.house_rules

    def played_for_fun(self, for_fun: bool) -> "Table":
        return replace(self, for_fun=for_fun)
