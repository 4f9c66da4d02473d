"""How each rival bets in a match. It knows the stacks, and nobody's secret bet."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from blackjack_game.engine.chance import Chance


class Position(NamedTuple):
    choices: tuple[int, ...]
    lead: int
    """Over the best of the others. Below zero when it trails."""
    rounds_left: int
    """With this one."""


def _on_whim(position: Position, chance: Chance) -> int:
    return chance.take(list(position.choices))


def _steadily(position: Position, chance: Chance) -> int:
    """Small and middling bets, and a big one to catch up at the end."""
    if position.rounds_left == 1 and position.lead < 0:
        return chance.take(list(position.choices[-2:]))
    return chance.take(list(position.choices[:3]))


def _by_the_standings(position: Position, chance: Chance) -> int:
    """It bets just enough to get clear of the others, and then sits on its lead."""
    choices, lead, _rounds_left = position
    wanted = choices[-1] // 2 - lead
    return next((bet for bet in choices if bet >= wanted), choices[-1])


BETTORS: Mapping[str, Callable[[Position, Chance], int]] = {
    "rookie": _on_whim,
    "regular": _steadily,
    "shark": _by_the_standings,
}
