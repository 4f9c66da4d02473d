"""How to play, made from a table's rules."""

from collections.abc import Iterator
from typing import NamedTuple

from blackjack_game.engine import Rules
from blackjack_game.engine.side_bets import BUSTER, LUCKY_LADIES, PAYS, PERFECT_PAIRS, POKER
from blackjack_game.i18n import _, number
from blackjack_game.sitting.table import Table
from blackjack_game.words import side_bets, tables

_SIDE_BET_CARDS = {
    PERFECT_PAIRS: "8H 8D",
    POKER: "5C 6C 7C",
    LUCKY_LADIES: "QH QH",
    BUSTER: "4S 2H 6D 3C KH",
}


class Lesson(NamedTuple):
    title: str
    cards: str
    """The illustration. "??" is a face-down card."""
    text: str


def lessons(table: Table) -> list[Lesson]:
    rules = table.rules
    parts = _bonuses, _dealer, _doubling, _splitting, _surrender, _other_bets
    return [*_basics(table), *_winning(table), *(each for part in parts for each in part(rules))]


def _say(*sentences: object) -> str:
    return " ".join(str(sentence) for sentence in sentences if sentence)


def _basics(table: Table) -> Iterator[Lesson]:
    rules = table.rules
    ties = (
        _("A tie is a push: nobody wins.") if rules.ties == "push" else _("The dealer wins a tie.")
    )
    goal = _("Get closer to 21 than the dealer. Over 21 you bust and lose.")
    yield Lesson(_("The goal"), "KH QS", _say(goal, ties))
    values = _("Pictures count 10. An ace counts 11 (a soft hand), or 1 if 11 would bust.")
    tens = not rules.tens and _("The 10s are taken out.")
    yield Lesson(_("The cards"), "7D JC AH", _say(values, tens))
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
        pays = not table.for_fun and f"{tables.payout(rules)}."
        wins_ties = rules.on_21 == "win" or rules.tied_blackjack == "wins"
        tied = wins_ties and _("It beats the dealer's too.")
        yield Lesson(_("Blackjack"), "AS KD", _say(natural, pays, tied))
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


def _bonuses(rules: Rules) -> Iterator[Lesson]:
    if rules.bonus_21:
        undoubled = rules.double_on != "none" and _("Not after a double.")
        long = _("21 in five cards pays 3 to 2, in six 2 to 1, and in seven or more 3 to 1.")
        yield Lesson(_("A long 21"), "2S 3H 4D 5C 7H", _say(long, undoubled))
        trio = _("Either pays 3 to 2, or 2 to 1 in one suit, or 3 to 1 in spades.")
        yield Lesson(_("6-7-8 and 7-7-7"), "6S 7S 8S", _say(trio, undoubled))


def _dealer(rules: Rules) -> Iterator[Lesson]:
    draws = _("The dealer plays last, and draws until reaching {total}.")
    if rules.dealer_exposed:
        cards, start = "6C 9H", _("Both cards are face up from the start.")
    elif not rules.hole_card:
        cards, start = "9H 8C", _("The second card is dealt only then.")
    elif rules.dealer_peeks:
        cards, start = "?? 9H", _("A dealer's blackjack ends the round at once.")
    else:
        cards, start = "?? 9H", _("The face-down card stays unseen until then.")
    soft = rules.dealer_hits_soft17 and _("A soft 17 takes another card.")
    text = _say(draws.format(total=rules.dealer_stands_on), soft, start)
    yield Lesson(_("The dealer"), cards, text)
    if not rules.dealer_peeks and (rules.double_on != "none" or rules.max_split_hands > 1):
        if rules.blackjack_takes == "all":
            text = _(
                "The dealer's blackjack shows after your turn, and takes doubles and splits too."
            )
        else:
            text = _("The dealer's blackjack shows after your turn, but takes your first bet only.")
        yield Lesson(_("A late blackjack"), "KC AH", text)
    if rules.dealer_22 == "pushes":
        text = _("A dealer's 22 is no bust: every standing hand pushes. A blackjack is still paid.")
        yield Lesson(_("Dealer's 22"), "6D KC 6S", text)


def _doubling(rules: Rules) -> Iterator[Lesson]:
    if rules.double_on == "none":
        return
    if rules.double_cards == "two":
        text = _("On two cards, double your bet, or add less, and take exactly one more.")
    else:
        text = _("On any number of cards, double your bet, or add less, and take exactly one more.")
    when = rules.double_on != "any" and _("Only on a hard {totals}.").format(totals=rules.double_on)
    after = rules.max_split_hands > 1 and not rules.double_after_split and _("Not after a split.")
    yield Lesson(_("Double"), "6H 5S", _say(text, when, after))
    if rules.free_doubles:
        text = _(
            "On a two-card hard {totals} the house adds the chip. It can win, and costs nothing."
        )
        totals = "10-11" if rules.double_on == "10-11" else "9-11"
        yield Lesson(_("Free doubles"), "6C 4D", text.format(totals=totals))
    if rules.rescue:
        text = _("If a double draws a poor card, you may give up the first bet and keep the rest.")
        yield Lesson(_("Rescue"), "6H 5S 2C", text)


def _splitting(rules: Rules) -> Iterator[Lesson]:
    if rules.max_split_hands == 1:
        return
    text = _("Play a pair as two hands, up to {count} in all.").format(count=rules.max_split_hands)
    if rules.split_aces == "one-card":
        aces = _("Split aces take one card each.")
    elif rules.split_aces == "play" and rules.double_after_split and rules.double_on != "none":
        aces = _("Split aces may hit and double.")
    else:
        aces = _("Split aces may hit.")
    again = rules.resplit_aces and rules.max_split_hands > 2 and _("Aces may be split again.")
    yield Lesson(_("Split"), "8S 8D", _say(text, aces, again))
    if rules.free_splits:
        text = _("On any pair but tens the house adds the chip. It can win, and costs nothing.")
        yield Lesson(_("Free splits"), "4H 4S", text)


def _surrender(rules: Rules) -> Iterator[Lesson]:
    if rules.early_surrender != "none":
        text = _(
            "Give up your first two cards and keep half your bet, even if the dealer has blackjack."
        )
        ace = rules.early_surrender == "not-ace" and _("Not against an ace") + "."
        yield Lesson(_("Early surrender"), "9C 6D", _say(text, ace))
    if rules.late_surrender:
        text = _("As your first move, give up the hand and keep half your bet.")
        yield Lesson(_("Surrender"), "KC 6D", text)


def _other_bets(rules: Rules) -> Iterator[Lesson]:
    if rules.insurance:
        text = _("Against an ace, stake half your bet on a dealer's blackjack. It pays 2 to 1.")
        yield Lesson(_("Insurance"), "?? AD" if rules.hole_card else "AD KS", text)
    for name in rules.side_bets:
        least, most = (number(pick(PAYS[name].values())) for pick in (min, max))
        pays = _("This side bet pays from {least} to 1, up to {most} to 1.")
        text = _say(side_bets.about(name), pays.format(least=least, most=most))
        yield Lesson(side_bets.title(name), _SIDE_BET_CARDS[name], text)
