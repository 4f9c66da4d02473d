"""A receipt in words."""

import math
from typing import NamedTuple

from blackjack_game.coach.tally import Mistake, Tally
from blackjack_game.i18n import _, money, ngettext, number, percent
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.words import moves, tables


class Item(NamedTuple):
    name: str
    about: str
    cents: int


def items(tally: Tally) -> list[Item]:
    """They add up to the result."""
    split = tally.split
    bets = _("On {amount} of bets").format(amount=money(tally.bets))
    listed = [
        Item(_("House edge"), bets, split.edge),
        Item(_("Your moves"), _("Against the best from a full shoe"), split.moves),
        Item(_("Luck"), _("The rest: it averages zero"), split.luck),
    ]
    if tally.side_bets:
        staked = _("Their average, on {amount}").format(amount=money(tally.side_bets))
        listed.insert(1, Item(_("Side bets"), staked, split.sides))
    if split.short:
        listed.insert(1, Item(_("Too few chips"), _("For a double or a split"), split.short))
    if split.pots:
        listed.append(Item(_("Shared pots"), _("Not graded"), split.pots))
    return listed


def accuracy(tally: Tally) -> str:
    """Rounded down, so that 100% means no mistake."""
    share = tally.accuracy
    return "–" if share is None else percent(math.floor(share * 100 + 1e-9) / 100)


def decisions(tally: Tally) -> str:
    text = ngettext(
        "{right} of {count} move right", "{right} of {count} moves right", tally.decisions
    )
    return text.format(right=number(tally.right), count=number(tally.decisions))


def summary(tally: Tally) -> str:
    """One line, for a seat at the table that is being left."""
    staked = [item for item in items(tally) if tally.bets or item.cents]
    parts = [f"{item.name} {money(item.cents, signed=True)}" for item in staked]
    if tally.decisions:
        parts.append(_("Accuracy {share}").format(share=accuracy(tally)))
    return "  ·  ".join(parts)


class MistakeWords(NamedTuple):
    situation: str
    choice: str
    cost: str


def told(mistake: Mistake) -> MistakeWords:
    view = mistake.view()
    choice = _("You chose {move}; {best} was best.").format(
        move=moves.name(mistake.move, view), best=moves.name(mistake.best, view)
    )
    cents = round(mistake.cost)
    # With money at stake, a mistake that costs nothing from a full shoe is one of counting.
    of_counting = Stakes(mistake.table).has_money and not mistake.cost
    cost = money(-cents) if cents else _("Count") if of_counting else ""
    return MistakeWords(f"{moves.situation(view)} · {tables.title(mistake.table)}", choice, cost)
