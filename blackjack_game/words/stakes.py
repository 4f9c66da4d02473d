"""Amounts in words. At a table with no money they are empty, so screens need not ask."""

from collections.abc import Collection, Sequence

from blackjack_game.engine import spelling
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.view import Hand
from blackjack_game.i18n import _, money, ngettext, number
from blackjack_game.sitting.log import Player, people
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.sitting.wagers import Wagers
from blackjack_game.words import moves, results, seats


def amount(stakes: Stakes, cents: int, *, signed: bool = False) -> str:
    return money(cents, signed=signed) if stakes.has_money else ""


def with_amount(stakes: Stakes, sentence: str, cents: int, name: str = "") -> str:
    """`sentence` has an {amount}, and may have a {name}."""
    return sentence.format(amount=money(cents), name=name) if stakes.has_money else ""


def standing(stakes: Stakes, player: Player, cents: int) -> str:
    """For a name plate: the money, or else the wins."""
    if player.further and stakes.has_money:
        return _("Extra hand")
    wins = ngettext("{count} win", "{count} wins", player.wins).format(count=player.wins)
    return amount(stakes, cents) or wins


def of_hand(stakes: Stakes, hand: Hand) -> str:
    """The bet or, once the hand is settled, its result."""
    if hand.outcome is None:
        return amount(stakes, hand.bet) if hand.staked else _("Free")
    if not hand.net and results.is_lost(hand):
        return _("Lost")
    return result(stakes, hand.net)


def result(stakes: Stakes, net: int) -> str:
    if not net:
        return _("Push")
    return amount(stakes, net, signed=True) or (_("Won") if net > 0 else _("Lost"))


def bets(stakes: Stakes, players: Sequence[Player]) -> str:
    """These players' last bets, in a few words."""
    if not players:
        return _("Sit out")
    if len({player.last_bet for player in players}) > 1:
        main = _("Same bets")
    else:
        each = "{amount}" if len(players) == 1 else _("{amount} each")
        main = with_amount(stakes, each, players[0].last_bet)
    side = sum(cents for player in players for _name, cents in player.last_side_bets)
    if side and len(players) > 1:
        return _("With side bets")
    return _("{bets} + {amount} side").format(bets=main, amount=money(side)) if side else main


def why_not_again(sitting: Sitting, played: Collection[int]) -> str:
    """Empty if everyone who played the last round can make the same bets again."""
    for player in people(sitting.players) if sitting.stakes.has_money else ():
        hands = [hand for hand in sitting.hands_of(player) if hand.id in played]
        staked = sum(hand.last_bet + sum(dict(hand.last_side_bets).values()) for hand in hands)
        if staked > player.bankroll:
            text = _("{name} has {bankroll}, which does not cover another bet of {bet}.")
            return text.format(name=player.name, bankroll=money(player.bankroll), bet=money(staked))
    return ""


def bet_prompt(stakes: Stakes, wagers: Wagers, *, can_type: bool) -> str:
    if stakes.has_pot:
        text = _("{name} leads, and sets everyone's ante: {least} to {most}.")
    elif can_type:
        text = _("{name}: choose chips or type your bet, {least} to {most}. Then deal.")
    else:
        text = _("{name}: choose chips, {least} to {most}. Then deal.")
    least, most = map(money, wagers.limits)
    return text.format(name=seats.name(wagers.players, wagers.chosen), least=least, most=most)


def why_not_bet(wagers: Wagers) -> str:
    """Why the chosen player's bet cannot be dealt."""
    typed, (least, most) = wagers.typed.strip(), wagers.limits
    dollars = spelling.amount(typed) if typed else wagers.bet(wagers.chosen) / DOLLAR
    if dollars is None and not typed.rstrip("…").isdecimal():
        text = _("“{typed}” is not an amount. Write it like 25 or {thousand}.")
        return text.format(typed=typed, thousand=number(1000))
    if dollars and least <= dollars * DOLLAR <= most:
        return _("Bets are in whole dollars, with no cents.")
    return moves.bad_bet(least, most)


def bet_so_far(wagers: Wagers, player: Player) -> str:
    """The amount or, while what is typed is none, that text."""
    cents, typed = wagers.bet(player), wagers.typed.strip() if player == wagers.chosen else ""
    return money(cents) if cents or not typed.strip("0") else typed[-8:]
