"""An index in words."""

from blackjack_game.engine import Rules
from blackjack_game.i18n import _, number
from blackjack_game.odds.chart_keys import Kind, counted_cards
from blackjack_game.odds.counting import System
from blackjack_game.odds.indices import Index
from blackjack_game.odds.ladder import USUAL_SPREAD
from blackjack_game.words import moves

ORDER = "Where two apply: surrender, then split, then double, then stand."
"""For printed charts, which are in English."""


def situation(index: Index, rules: Rules) -> str:
    """Such as "16 against 10"."""
    if not index.hand:
        return _("Insurance")
    kind, total, _size = index.hand
    if kind is Kind.PAIR:
        held = "{0}, {0}".format("A" if total == 1 else total)
    else:
        held = moves.total(total, kind is Kind.SOFT)
    up = "A" if index.shown == (1,) else moves.total(*index.dealer)
    text = _("{hand} against {card}").format(hand=held, card=up)
    # Where the commonest hand is longer, two cards surrender or double at that count.
    if cards := length(index, rules) or "3+" * (len(index.cards) > 2):
        many = _("{count} cards").format(count=cards).replace(" ", "\N{NO-BREAK SPACE}")
        return f"{text} ({many})"
    return text


def length(index: Index, rules: Rules) -> str:
    """The number of cards that it is for, such as "3" or "6+". Empty for any number."""
    cards = index.hand.cards if index.hand else 0
    return f"{cards}{'+' * (cards == counted_cards(rules) != rules.charlie)}" if cards else ""


def true_count(rules: Rules, system: System) -> str:
    if rules.tens:
        return _("True count = running count ÷ decks left.")
    text = _("True count = (running count − {drift} × decks dealt) ÷ decks left.")
    return text.format(drift=number(system.drift(rules)))


def gain(rules: Rules) -> str:
    """What an index's worth is measured in."""
    if not rules.penetration:
        return _("Gains are in units for 100 rounds, always betting 1.")
    text = _("Gains are in units for 100 rounds, betting {least} to {most}.")
    return text.format(least=USUAL_SPREAD[0], most=USUAL_SPREAD[-1])


def when(index: Index) -> str:
    text = _("at {count} or more") if index.above else _("below {count}")
    return text.format(count=number(index.whole, signed=True))


def otherwise(index: Index) -> str:
    return _("Otherwise: {move}").format(move=moves.name(index.usual))


def spoken(index: Index, rules: Rules) -> str:
    rule = f"{moves.name(index.move)} {when(index)}"
    return f"{situation(index, rules)}: {rule}. {otherwise(index)}."
