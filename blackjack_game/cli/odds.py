"""`odds`: the exact expected value of each move of one hand."""

import argparse
import json

from blackjack_game.cli import cards, options
from blackjack_game.cli.options import BadInput
from blackjack_game.engine import Move, Rules
from blackjack_game.engine.cards import count
from blackjack_game.engine.legality import is_free
from blackjack_game.engine.view import Hand
from blackjack_game.odds import Odds, OddsError, hand_odds, suits
from blackjack_game.odds.coach import TOSS_UP
from blackjack_game.odds.values import card_of


def register(commands: options.Commands) -> None:
    about = "print the exact expected value of each legal move"
    parser = commands.add_parser("odds", help=about, description=about)
    options.add_table_options(parser)
    parser.add_argument(
        "--player",
        action=options.Once,
        required=True,
        type=cards.cards,
        metavar="CARDS",
        help="the hand, as in A,7 or A7",
    )
    parser.add_argument(
        "--dealer",
        required=True,
        type=cards.cards,
        metavar="CARD",
        help="the dealer's up card, or both cards where both are face up",
    )
    parser.add_argument(
        "--seen",
        action="extend",
        type=cards.cards,
        metavar="CARDS",
        help="the other cards seen since the shuffle, as in 2,K,5 (repeatable)",
    )
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    rules = options.table_from(args).rules
    if len(args.dealer) != 1 + rules.dealer_exposed:
        both = "two cards at this table, where both are face up, as in 10,6"
        one = "one card, the one that is face up"
        raise BadInput(f"--dealer takes {both if rules.dealer_exposed else one}")
    try:
        odds = hand_odds(rules, args.player, args.dealer, args.seen or ())
    except OddsError as error:
        raise BadInput(str(error)) from None
    if args.json:
        answer = {"ev": odds.ev, "best": odds.best, "bust": odds.bust, "dealer": odds.dealer}
        print(json.dumps(answer))
    else:
        _describe(odds)
        _add_notes(rules, args.player, odds)
    return 0


def _describe(odds: Odds) -> None:
    print("Expected result, in bets")
    for move in sorted(odds.ev, key=lambda move: (move is not odds.best, -odds.ev[move])):
        print(f"  {move:<10}{odds.ev[move]:+8.4f}{'  best' if move is odds.best else ''}")
    if len(level := [move for move in odds.ev if odds.ev[odds.best] - odds.ev[move] < TOSS_UP]) > 1:
        print(f"It is a toss-up between {' and '.join(level)}.")
    if "hit" in odds.ev:
        print(f"One more card busts {odds.bust:.1%} of the time.")
    print("The dealer ends with")
    for end, chance in odds.dealer.items():
        print(f"  {end:<10}{chance:8.1%}")


def _add_notes(rules: Rules, player: list[str], odds: Odds) -> None:
    held = sorted(map(card_of, player), key=lambda card: card.value)
    if rules.dealer_peeks and "blackjack" in odds.dealer:
        print("Surrender comes before the peek, so these values do too.")
    suited = suits.mean_extra(rules, tuple(card.value for card in held), suits.UNKNOWN)
    if suited and not all(card.suit for card in held):
        print("Suits change the bonus. This is their average: give them, as in 6S,7S.")
    for move in sorted(odds.ev.keys() & {Move.DOUBLE, Move.SPLIT}):
        if is_free(rules, Hand(1, tuple(held), (), *count(held)), move):
            print(f"The {move} is free: the house puts up the chip.")
