"""Why a challenge code is refused."""

from blackjack_game.arcade.codes import LENGTH, Fault
from blackjack_game.i18n import N_, _

_FAULTS = {
    Fault.LENGTH: N_("A code has {count} letters and digits."),
    Fault.CHARACTER: N_("A code holds only the letters A to Z and digits."),
    Fault.TYPO: N_("That code has a typo. Check each character."),
    Fault.NEWER: N_("That code is from a newer version of the game."),
}


def bad_code(fault: Fault) -> str:
    return _(_FAULTS[fault]).format(count=LENGTH)
