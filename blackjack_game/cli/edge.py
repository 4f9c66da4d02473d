"""`edge`: a table's house edge against best play, or that of a side bet."""

import argparse
import json

from blackjack_game.cli import cards, options
from blackjack_game.engine import side_bets, spelling
from blackjack_game.odds import OddsError, house_edge, next_round
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.side_bets import side_bet_edge
from blackjack_game.odds.values import card_of, shoe_without


def register(commands: options.Commands) -> None:
    about = "print a table's house edge: one seat, best play, a full shoe, no insurance"
    parser = commands.add_parser("edge", help=about, description=about)
    options.add_table_options(parser)
    parser.add_argument(
        "--side-bet",
        action=options.Once,
        type=_side_bet,
        metavar="NAME",
        help=f"the edge of this side bet instead: {', '.join(side_bets.PAYS)}",
    )
    parser.add_argument(
        "--seen",
        action="extend",
        type=cards.cards,
        metavar="CARDS",
        help="the edge of the next round with these cards gone, as in 2,K,5 (repeatable)",
    )
    options.add_system(parser, "with --seen, whose count to print (hi-lo unless given)")
    options.add_json(parser)
    parser.set_defaults(run=_run)


def _side_bet(text: str) -> str:
    for name in side_bets.PAYS:
        if spelling.letters(name) == spelling.letters(text):
            return name
    raise argparse.ArgumentTypeError(spelling.unknown("side bet", text, side_bets.PAYS))


def _next_round(args: argparse.Namespace) -> int:
    if args.side_bet:
        raise options.BadInput("--seen cannot go with --side-bet, which is priced from a full shoe")
    rules, system = options.table_from(args).rules, args.system or HI_LO
    try:
        unseen = shoe_without(rules, map(card_of, args.seen))
        percent = 0 - 100 * next_round.edge(rules, unseen)
    except OddsError as error:
        raise options.BadInput(f"--seen: {error}") from None
    insurance = 100 * next_round.insurance_gain(rules, unseen)
    running, true = system.count(rules, unseen)
    if args.json:
        counts = {"cards_left": sum(unseen), "running_count": running, "true_count": true}
        print(json.dumps({"house_edge_percent": percent, "insurance_percent": insurance} | counts))
        return 0
    verb = "wins" if percent < 0 else "loses"
    print(f"House edge of the next round: {percent:.3f}%")
    print(f"Best play from these {sum(unseen)} cards {verb} ${abs(percent):.2f}", end=" ")
    print("on average for each $100 bet.")
    if insurance >= 0.005:
        print(f"Insuring at the right times adds ${insurance:.2f}.")
    print(f"{system.name}: running count {running:+g}, true count {true:+.1f}")
    return 0


def _run(args: argparse.Namespace) -> int:
    if args.seen is not None:
        return _next_round(args)
    if args.system:
        raise options.BadInput("--system counts the cards of --seen, so it needs --seen")
    rules, side_bet = options.table_from(args).rules, args.side_bet
    percent = 100 * (side_bet_edge(rules, side_bet) if side_bet else house_edge(rules))
    if args.json:
        print(json.dumps({"house_edge_percent": percent}))
        return 0
    what, verb = side_bet or "Best play", "wins" if percent < 0 else "loses"
    print(f"House edge: {percent:.3f}%")
    print(f"{what} from a full shoe {verb} ${abs(percent):.2f} on average for each $100 bet.")
    if side_bet and side_bet not in rules.side_bets:
        print("This table does not offer it. That is what it would cost here.")
    return 0
