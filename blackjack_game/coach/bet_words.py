"""The facts before a bet. Nothing here tells anyone to bet."""

from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import _, money, number, percent
from blackjack_game.odds.counting import bet_units
from blackjack_game.odds.spread_risk import ByCount


class BetFacts(NamedTuple):
    edge: str
    bet: str
    risk: str

    @property
    def figures(self) -> list[tuple[str, str]]:
        return [(_("Your edge next round"), self.edge), (_("Your spread's bet"), self.bet)]

    @property
    def spoken(self) -> str:
        return "".join(f"{name}: {figure}. " for name, figure in self.figures) + self.risk


def edge(share: float | None) -> str:
    return "…" if share is None else percent(share, 2, signed=True)


def bet(rules: Rules, spread: tuple[int, ...], true: float, most: int) -> str:
    """A unit is the table's minimum. `most` is what the table and the bankroll allow."""
    units = bet_units(spread, true)
    return money(min(units * rules.min_bet * DOLLAR, most)) if units else _("No bet")


def risk(rules: Rules, table: ByCount | None, spread: tuple[int, ...], bankroll: int) -> str:
    if not table:
        return _("This is play money.")
    outlook = table.outlook(_within_limits(rules, spread))
    if outlook.mean <= 0:
        return _("This is play money. With real money, your spread would lose it all in the end.")
    chance = outlook.risk_of_ruin(bankroll / (rules.min_bet * DOLLAR))
    text = _(
        "This is play money. With a real {bankroll} and no mistakes, "
        "the risk of losing it all would be about {risk}."
    )
    return text.format(bankroll=money(bankroll), risk=percent(min(max(chance, 0.01), 0.99)))


def outlook(rules: Rules, table: ByCount, spread: tuple[int, ...]) -> str:
    mean, variance = table.outlook(_within_limits(rules, spread))
    return _("In 100 rounds: about {mean} units, give or take {swing}.").format(
        mean=number(100 * mean, 1, signed=True), swing=number((100 * variance) ** 0.5)
    )


def _within_limits(rules: Rules, spread: tuple[int, ...]) -> tuple[int, ...]:
    most = rules.max_bet // rules.min_bet or max(spread)
    return tuple(min(units, most) for units in spread)
