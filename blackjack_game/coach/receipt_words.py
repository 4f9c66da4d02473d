"""A receipt in words."""

import math
from typing import NamedTuple

from blackjack_game.coach import sentences
from blackjack_game.coach.tally import Mistake, Tally
from blackjack_game.i18n import _, money, ngettext, number, percent
from blackjack_game.words import moves, tables


class Item(NamedTuple):
    name: str
    about: str
    cents: int


def items(tally: Tally) -> list[Item]:
    """They add up to the result."""
    split = tally.split
    bets = _("On {amount} of bets").format(amount=money(tally.bets))
    staked = _("Their average, on {amount}").format(amount=money(tally.side_bets))
    return [
        Item(name, about, cents)
        for name, about, cents, always in (
            (_("House edge"), bets, split.edge, True),
            (_("Too few chips"), _("For a double or a split"), split.short, False),
            (_("Side bets"), staked, split.sides, tally.side_bets),
            (_("Betting"), _("The shoe's worth at your bets"), split.betting, False),
            (_("Count plays"), _("Gained by leaving the chart"), split.count_plays, False),
            (_("Your moves"), _("Against the best from a full shoe"), split.moves, True),
            (_("Luck"), _("The rest: it averages zero"), split.luck, True),
            (_("Shared pots"), _("Not graded"), split.pots, False),
        )
        if cents or always
    ]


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
    view, true = mistake.view(), mistake.true_count
    if true is None:
        text = _("You chose {move}; {best} was best.")
    else:
        text = _("You chose {move}; at a true count of {true}, {best} was best.")
    choice = text.format(
        move=moves.name(mistake.move, view),
        best=moves.name(mistake.best, view),
        true=sentences.true_count(true or 0),
    )
    cost = money(-cents) if (cents := round(mistake.cost)) else ""
    return MistakeWords(f"{moves.situation(view)} · {tables.title(mistake.table)}", choice, cost)
