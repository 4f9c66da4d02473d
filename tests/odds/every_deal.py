"""The true value of each move, from playing every order of a small shoe through the engine."""

from collections import Counter, defaultdict

from blackjack_game.engine import Round, Seat, Shoe
from blackjack_game.engine.cards import DECK

BET = 1000


class Undecided(Exception):
    """The shoe was asked for a card that has not been chosen yet."""


class ChosenShoe(Shoe):
    def __init__(self, rules, left, discards, chosen):
        super().__init__(rules, 0)
        self._left = [DECK[value - 1] for value in left]
        self._discards = [DECK[value - 1] for value in discards]
        self._chosen = iter(chosen)
        self._take = self._take_chosen

    def _take_chosen(self, left):
        value = next(self._chosen, None)
        if value is None:
            raise Undecided(Counter(card.value for card in left))
        return left.pop([card.value for card in left].index(value))


def _walker(rules, cards, discards, spare):
    seats = [Seat("Ann", BET * (1 + spare), BET)]

    def views(chosen, chance, moves):
        try:
            shoe = ChosenShoe(rules, cards, discards, chosen)
            game = Round(rules, shoe, seats, quiet=True)
            for move in moves:
                if game.finished:
                    return
                game.play(move)
        except Undecided as undecided:
            (left,) = undecided.args
            for value, count in left.items():
                yield from views((*chosen, value), chance * count / left.total(), moves)
        else:
            yield game.view, chosen, chance

    def worth(worlds, moves):
        """Worlds that look the same to the player must be played the same way."""
        net, alike = 0, defaultdict(list)
        for world in worlds:
            for view, chosen, chance in views(*world, moves):
                if view.moves:
                    alike[view.seats, view.moves].append((chosen, chance))
                else:
                    net += chance * view.seats[0].net / BET
        for (_, legal), same in alike.items():
            net += max(worth(same, (*moves, move)) for move in legal)
        return net

    return views, worth


def whole_round(rules, hand, up, unseen, discards):
    """The value of the first two cards, before any peek."""
    opening = (hand[0], up, hand[1])
    _, worth = _walker(rules, (*opening, *unseen), discards, spare=7)
    return worth([(opening, 1)], ())


def by_every_deal(rules, hand, up, unseen, discards=(), spare=7, first=(), moves=(), exposed=0):
    """The view of a decision, and its values. `first` are cards drawn by the `moves` before it."""
    opening = (hand[0], up, hand[1], *[exposed] * rules.dealer_exposed)
    views, worth = _walker(rules, (*opening, *first, *unseen), discards, spare)
    worlds = []
    hidden = rules.hole_card and not rules.dealer_exposed
    for hole, count in Counter((card,) * hidden for card in unseen).items():
        for view, chosen, chance in views((*opening, *hole, *first), count, moves):
            if view.moves:
                worlds.append((chosen, chance))
                asked = view
    whole = sum(chance for _, chance in worlds)
    return asked, {move: worth(worlds, (*moves, move)) / whole for move in asked.moves}
