"""The coach's settings, each with its name and what it does."""

from blackjack_game.i18n import N_
from blackjack_game.odds.coach import Level
from blackjack_game.odds.counting import System, parse_spread, system_named
from blackjack_game.storage.settings import Settings

MODES = {
    "off": (N_("Off"), N_("The coach speaks only when you press Hint.")),
    "warn": (N_("Warn before a mistake"), N_("A mistake is held back until you press it again.")),
    "review": (N_("Review after the move"), N_("You decide first, and then see the odds.")),
    "always": (N_("Always show"), N_("The odds are shown at every decision.")),
}
LEVELS = {
    Level.BASIC: (N_("Basic"), N_("Reckons from a full shoe, less your hand and the up card.")),
    Level.INDICES: (
        N_("Indices"),
        N_("Grades by the chart and your system's indices. You may round the count either way."),
    ),
    Level.COUNTER: (N_("Counter"), N_("Reckons from every card seen since the shuffle.")),
}


def mode_of(settings: Settings) -> str:
    return settings.coach if settings.coach in MODES else "off"


def level_of(settings: Settings) -> Level:
    return Level(settings.coach_level) if settings.coach_level in LEVELS else Level.BASIC


def system_of(settings: Settings) -> System:
    return system_named(settings.count_system)


def spread_of(settings: Settings) -> tuple[int, ...]:
    try:
        return parse_spread(settings.bet_spread)
    except ValueError:
        return parse_spread(Settings.bet_spread)
