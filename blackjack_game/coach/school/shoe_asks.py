"""Questions on the discard tray, the true count and the bet that it calls for."""

from collections.abc import Iterator
from functools import partial
from math import ceil, floor
from typing import NamedTuple

from blackjack_game.coach.school.asks import (
    Ask,
    Pick,
    Setup,
    Sight,
    Tray,
    around,
    counts_around,
    figure,
    named,
)
from blackjack_game.engine import Rules
from blackjack_game.engine.cards import DECK
from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import _, money, number
from blackjack_game.odds.counting import bet_units

_decks = partial(figure, signed=False)


class _Position(NamedTuple):
    """A shoe that is partly dealt."""

    running: float
    left: float
    """In decks."""
    tray: Tray

    @property
    def true(self) -> float:
        return self.running / self.left

    @property
    def rounded(self) -> set[int]:
        return {floor(self.true), ceil(self.true)}

    @property
    def division(self) -> str:
        text = _("Running count {running} ÷ {left} decks left = {true}.")
        true = number(self.true, 1, signed=True)
        return text.format(running=figure(self.running), left=_decks(self.left), true=true)

    def sight(self, *, by_eye: bool, marked: bool = False) -> Sight:
        decks = (_("Decks in all"), self.tray.decks) if by_eye else (_("Decks left"), self.left)
        signs = (_("Running count"), figure(self.running)), (decks[0], _decks(decks[1]))
        return Sight(signs=signs, tray=self.tray._replace(marked=marked or not by_eye))


def bet_for(rules: Rules, spread: tuple[int, ...], true: float) -> int:
    """In dollars, within the table's limits."""
    bet = max(bet_units(spread, true), 1) * rules.min_bet
    return min(bet, rules.max_bet or bet)


def spread_signs(rules: Rules, spread: tuple[int, ...]) -> tuple[tuple[str, str], ...]:
    """Each true count at which the bet changes, and that bet."""
    starts = {bet_for(rules, spread, true): true for true in reversed(range(len(spread)))}
    return tuple(
        (_("From {count}").format(count=figure(true)) if true else _("Base"), _dollars(bet))
        for bet, true in sorted(starts.items(), key=lambda each: each[1])
    )


def trays(setup: Setup) -> Iterator[Ask]:
    decks, heights = setup.table.rules.decks, _heights(setup.table.rules)
    for position in _positions(setup):
        gone = decks - position.left
        sight = Sight(signs=((_("Decks in all"), _decks(decks)),), tray=position.tray)
        why = _("A full tray is the whole shoe. Decks gone: {gone}. Decks left: {left}.")
        yield Pick(
            _("How many decks are in the tray?"),
            sight,
            named(around([gone], heights, setup.chance), _decks),
            [gone],
            why.format(gone=_decks(gone), left=_decks(position.left)),
            proof=sight._replace(tray=position.tray._replace(marked=True)),
        )


def true_counts(setup: Setup, *, by_eye: bool) -> Iterator[Ask]:
    for position in _positions(setup):
        yield Pick(
            _("What is the true count? Round it either way."),
            position.sight(by_eye=by_eye),
            counts_around(position.rounded, setup.chance),
            position.rounded,
            position.division,
            proof=position.sight(by_eye=False),
        )


def bets(setup: Setup, *, by_eye: bool) -> Iterator[Ask]:
    bet = partial(bet_for, setup.table.rules, setup.spread)
    amounts = sorted(set(map(bet, range(len(setup.spread)))))
    for position in _positions(setup):
        true = floor(position.true)
        right = set(map(bet, position.rounded if by_eye else [true]))
        why = _("At a true count of {true}, your spread calls for {bet}.")
        why = why.format(true=figure(true), bet=_dollars(bet(true)))
        told = Sight(signs=((_("True count"), figure(true)),))
        yield Pick(
            _("What does your spread call for?"),
            position.sight(by_eye=True) if by_eye else told,
            named(sorted({*right, *around([bet(true)], amounts, setup.chance)}), _dollars),
            right,
            f"{position.division} {why}" if by_eye else why,
            proof=position.sight(by_eye=False) if by_eye else None,
        )


def _dollars(amount: float) -> str:
    return money(round(amount * DOLLAR))


def _heights(rules: Rules) -> list[float]:
    """Half decks, or quarters in a small shoe."""
    step = 0.5 if rules.decks > 2 else 0.25
    return [step * steps for steps in range(1, round(rules.decks / step))]


def _positions(setup: Setup) -> Iterator[_Position]:
    rules, chance = setup.table.rules, setup.chance
    heights = _heights(rules)
    while True:
        for gone in chance.sample(heights, len(heights)):
            left = rules.decks - gone
            running = round(chance.triangular(-4, 7, 2) * left)
            cards = round(gone * len(DECK)) + chance.randint(-1, 1)
            yield _Position(running, left, Tray(cards, rules.decks))
