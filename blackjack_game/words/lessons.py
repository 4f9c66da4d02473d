"""How to play, made from a table's rules."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.i18n import _
from blackjack_game.sitting.table import Table
from blackjack_game.words import tables


class Lesson(NamedTuple):
    title: str
    cards: str
    """The illustration. "??" is a face-down card."""
    text: str


def lessons(table: Table) -> list[Lesson]:
    rules = table.rules
    return [*_basics(table), *_winning(table), _dealer(rules), *_moves(rules)]


def _say(*sentences: object) -> str:
    return " ".join(str(sentence) for sentence in sentences if sentence)


def _basics(table: Table) -> Iterator[Lesson]:
    rules = table.rules
    ties = (
        _("A tie is a push: nobody wins.") if rules.ties == "push" else _("The dealer wins a tie.")
    )
    goal = _("Get closer to 21 than the dealer. Over 21 you bust and lose.")
    yield Lesson(_("The goal"), "KH QS", _say(goal, ties))
    yield Lesson(
        _("The cards"),
        "7D JC AH",
        _("Pictures count 10. An ace counts 11 (a soft hand), or 1 if 11 would bust."),
    )
    at_21 = {"choose": _("You may play on at 21."), "stand": _("At 21 you stand."), "win": ""}
    turn = _("Hit to take another card. Stand to keep what you have.")
    yield Lesson(_("Hit or stand"), "9S 4H 6C", _say(turn, at_21[rules.on_21]))


def _winning(table: Table) -> Iterator[Lesson]:
    rules = table.rules
    if rules.has_pot:
        ante = not table.for_fun and _(
            "Everyone puts in the same ante, and the winner takes it all."
        )
        best = _("Only the best hand meets the dealer. The lead moves on each round.")
        yield Lesson(_("The best hand"), "10H JS", _say(ante, best))
    else:
        natural = _("An ace and a ten-value card as your first two cards.")
        yield Lesson(
            _("Blackjack"), "AS KD", _say(natural, not table.for_fun and f"{tables.payout(rules)}.")
        )
    if rules.on_21 == "win":
        text = _("Reach exactly 21 and you win at once, whatever the dealer holds.")
        yield Lesson(_("Twenty-one"), "8H 3S QD", text)
    if rules.charlie:
        if rules.has_pot:
            worth = _("{count} cards without busting outrank any total.")
        else:
            worth = _("{count} cards without busting win at once.")
        dealers = rules.dealer_charlie and _("If the dealer gets there, every standing hand loses.")
        cards = " ".join(["2S", "3H", "2D", "4C", "3S", "AH", "2C"][: rules.charlie])
        yield Lesson(_("Charlie"), cards, _say(worth.format(count=rules.charlie), dealers))


def _dealer(rules: Rules) -> Lesson:
    draws = _("The dealer plays last, and draws until reaching {total}.")
    if rules.dealer_peeks:
        peek = _("A dealer's blackjack ends the round at once.")
    else:
        peek = _("The face-down card stays unseen until then.")
    soft = rules.dealer_hits_soft17 and _("A soft 17 takes another card.")
    return Lesson(
        _("The dealer"), "?? 9H", _say(draws.format(total=rules.dealer_stands_on), soft, peek)
    )


def _moves(rules: Rules) -> Iterator[Lesson]:
    if rules.double_on != "none":
        when = _("Only on a hard {totals}.").format(totals=rules.double_on)
        after = (
            rules.max_split_hands > 1 and not rules.double_after_split and _("Not after a split.")
        )
        text = _("On two cards, double your bet and take exactly one more.")
        yield Lesson(_("Double"), "6H 5S", _say(text, rules.double_on != "any" and when, after))
    if rules.max_split_hands > 1:
        text = _("Play a pair as two hands, up to {count} in all. Split aces take one card each.")
        again = rules.resplit_aces and rules.max_split_hands > 2 and _("Aces may be split again.")
        yield Lesson(_("Split"), "8S 8D", _say(text.format(count=rules.max_split_hands), again))
    if rules.late_surrender:
        yield Lesson(
            _("Surrender"),
            "10C 6D",
            _("As your first move, give up the hand and keep half your bet."),
        )
    if rules.insurance:
        text = _("Against an ace, stake half your bet on a dealer's blackjack. It pays 2 to 1.")
        yield Lesson(_("Insurance"), "?? AD", text)
