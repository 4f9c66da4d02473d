"""What a challenge code deals, and why one is refused."""

from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.codes import LENGTH, Fault, write
from blackjack_game.arcade.runs import AnyRun, code_of
from blackjack_game.i18n import N_, _

_FAULTS = {
    Fault.LENGTH: N_("A code has {count} letters and digits."),
    Fault.CHARACTER: N_("A code holds only the letters A to Z and digits."),
    Fault.TYPO: N_("That code has a typo. Check each character."),
    Fault.NEWER: N_("That code is from a newer version of the game."),
}


def invitation(run: AnyRun) -> str:
    """A code says nothing of locked charms, so its shops may differ from this run's."""
    if isinstance(run, Climb) and (run.setup.locked or run.setup.gentle):
        text = _("The code {code} deals the same cards, but with every charm unlocked.")
    else:
        text = _("Challenge a friend to the same cards with the code {code}.")
    return text.format(code=write(code_of(run)))


def bad_code(fault: Fault) -> str:
    return _(_FAULTS[fault]).format(count=LENGTH)
