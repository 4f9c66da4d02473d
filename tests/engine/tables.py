"""Rounds for the tests: stacked ones, and ones left to a seeded chance."""

from blackjack_game.engine import TABLES, Card, Round, Rules, RulesError, Seat
from blackjack_game.engine.conflicts import NEEDS, POT_NEEDS
from blackjack_game.engine.legality import most_for_less
from blackjack_game.engine.rules import KINDS
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.engine.view import DoubleForLess

NAMES = ("Ann", "Ben", "Cy", "Dee")


def cards(text):
    """Ranks alone: the suit never matters."""
    return [Card.parse(rank + "S") for rank in text.split()]


def deal(ranks, moves="", *, table="vegas", seats=1, bankroll=1000, bet=100, **changes):
    """The cards leave the shoe in this order: seats, up card, seats, face-down card, the rest."""
    rules = TABLES[table].changed(changes)
    seated = [Seat(name, round(bankroll * 100), round(bet * 100)) for name in NAMES[:seats]]
    game = Round(rules, StackedShoe(rules, cards(ranks)), seated)
    for move in moves.split():
        game.play(move)
    return game


def nets(game):
    assert game.finished
    return [seat.net / 100 for seat in game.view.seats]


def ranks(hand):
    return " ".join(card.rank for card in hand.cards)


def random_rules(chance):
    while True:
        values = {key: chance.choice(kind.choices) for key, kind in KINDS.items() if kind.choices}
        values["penetration"] = chance.choice([0, 0.3, 0.75, 0.9])
        values["min_bet"], values["max_bet"] = chance.choice([(1, 0), (5, 500), (25, 25)])
        values["showdown"] = "each"
        # These two rule out so much that they are kept rare, and then given what they need.
        values |= {key: chance.random() < 0.15 for key in ("bonus_21", "dealer_exposed")}
        for need in NEEDS:
            values |= {key: chance.choice(need.others[key]) for key in need.unmet(values)}
        if chance.random() < 0.15:
            values |= {**POT_NEEDS, "showdown": "best"}
        try:
            return Rules(**values)
        except RulesError:
            continue


def random_seats(chance, rules):
    """Most bankrolls are tight, so that doubles, splits and insurance are often unaffordable."""
    bets = [100 * chance.randint(rules.min_bet, rules.max_bet or 999) for _ in NAMES]
    if rules.showdown == "best":
        bets = bets[:1] * len(NAMES)
    seats = [
        Seat(name, bet + chance.randint(0, bet * chance.choice([1, 3, 20])), bet)
        for name, bet in zip(NAMES, bets, strict=True)
    ]
    return seats[: chance.randint(1, len(NAMES))]


def with_further_bets(chance, rules, seats):
    """Some of the seats get side bets, and some share the bankroll of the seat before."""
    groups = []
    for seat in seats:
        names = [name for name in rules.side_bets if chance.random() < 0.3]
        sides = tuple((name, 100 * chance.randint(1, seat.bet // 100)) for name in names)
        shares = bool(groups) and not rules.has_pot and chance.random() < 0.3
        if not shares:
            groups.append([])
        groups[-1].append(seat._replace(side_bets=sides, same_bankroll=shares))
    return [
        seat._replace(bankroll=sum(s.bankroll + sum(dict(s.side_bets).values()) for s in group))
        for group in groups
        for seat in group
    ]


def random_play(chance, view):
    """As `random_move`, with some doubles for less."""
    if (most := most_for_less(view)) and chance.random() < 0.1:
        return DoubleForLess.of(100 * chance.randint(1, most // 100))
    return random_move(chance, view)


def random_move(chance, view):
    # Pairs are rare, so they are split whenever that is allowed.
    return next((move for move in view.moves if move == "split"), chance.choice(view.moves))
