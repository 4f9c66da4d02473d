"""Every charm. Its words are in `arcade/words/charms.py`, and its picture in sprites/charms."""

from itertools import pairwise

from blackjack_game.arcade.climb.charm import Charm, Family, Grows, Growth
from blackjack_game.engine import Card
from blackjack_game.odds.pays import DEALER_BUST, Each, Finish

TOTALS, CARDS, LONG, DOUBLES, DEALER, LUCK, GROWING, MONEY = Family


def _between(value: Each, low: int, high: int) -> Each:
    return (value >= low) & (value <= high)


def _has_pair(hand: Finish) -> Each:
    return sum(count > 1 for count in hand.counts) > 0


def _has_neighbours(hand: Finish) -> Each:
    return sum(low * high for low, high in pairwise(hand.counts)) > 0


def _is_stiff(first: Card, second: Card) -> bool:
    return 12 <= first.value + second.value <= 16


def _hearts(*cards: Card) -> int:
    return sum(card.suit == "H" for card in cards)


def _pictures(*cards: Card) -> int:
    return sum(card.rank in "JQK" for card in cards)


def _won(hand: Finish) -> Each:
    return hand.returned >= 2


# fmt: off
_ALL = (
    Charm("summit", TOTALS, 5, lambda h: h.total == 21, times=3.5, likes=(1,)),
    Charm("limbo", TOTALS, 5, lambda h: h.total <= 16, times=3, likes=(6,)),
    Charm("cake", TOTALS, 4, lambda h: h.total == 17, times=7, likes=(7,)),
    Charm("top-hat", TOTALS, 4, lambda h: _between(h.total, 19, 20), add=80, likes=(9, 10)),
    Charm("odd-sock", TOTALS, 5, lambda h: h.total % 2, times=2.5, likes=(1, 9)),
    Charm("scales", TOTALS, 4, lambda h: 1 - h.total % 2, add=70, likes=(8, 10)),
    Charm("feather", TOTALS, 5, lambda h: h.soft, times=4, likes=(1,)),
    Charm("black-cat", TOTALS, 4, lambda h: _between(h.total, 12, 13), add=200, likes=(2, 3)),

    Charm("horseshoe", CARDS, 4, each=(7,), add=177),
    Charm("sleeve", CARDS, 6, each=(1,), times=2.5),
    Charm("flat-cap", CARDS, 4, lambda h: h.has(10) == 0, add=90, likes=(9,)),
    Charm("crown", CARDS, 4, each=(10,), add=40),
    Charm("mouse", CARDS, 4, each=(2, 3, 4), add=40),
    Charm("starfish", CARDS, 5, each=(5,), times=3),
    Charm("cherries", CARDS, 5, _has_pair, times=3),
    Charm("staircase", CARDS, 5, _has_neighbours, times=3, likes=(9,)),
    Charm("octopus", CARDS, 4, each=(8, 9), add=88),
    Charm("cufflinks", CARDS, 5, dealt=lambda a, b: a.suit == b.suit, times=3.5),
    Charm("rose", CARDS, 5, dealt=_hearts, times=2.25),
    Charm("cameo", CARDS, 5, dealt=_pictures, times=1.8, likes=(10,)),

    Charm("caterpillar", LONG, 4, lambda h: h.cards - 2, add=35, likes=(2, 3)),
    Charm("glove", LONG, 5, lambda h: h.cards >= 5, times=6, rules={"charlie": 5}, likes=(1, 2)),
    Charm("tricycle", LONG, 6, lambda h: h.cards == 3, times=2.5, likes=(5, 6)),
    Charm("train", LONG, 5, lambda h: h.cards >= 4, times=3, likes=(2, 3)),
    Charm("accordion", LONG, 6, lambda h: h.cards - 2, times=1.5, likes=(2, 3)),
    Charm("anchor", LONG, 4, lambda h: h.cards == 2, add=50, likes=(10,)),

    Charm("boomerang", DOUBLES, 5, lambda h: h.doubled & _won(h), times=2, returns_chip=True),
    Charm("dynamite", DOUBLES, 6, lambda h: h.doubled, times=2.5, likes=(5,)),
    Charm("scissors", DOUBLES, 4, lambda h: h.split, times=3, likes=(10,)),
    Charm("dumbbell", DOUBLES, 4, lambda h: h.doubled, add=55, likes=(4,)),
    Charm("wishbone", DOUBLES, 4, lambda h: h.split & _won(h), add=90, returns_chip=True),

    Charm("banana", DEALER, 5, lambda h: h.bust_cards, times=1.25, likes=(6,)),
    Charm("vulture", DEALER, 4, lambda h: h.dealer == DEALER_BUST, add=60, likes=(6,)),
    Charm("slingshot", DEALER, 5, lambda h: (h.up == 1) | (h.up == 10), times=3, likes=(10,)),
    Charm("sabre", DEALER, 5, lambda h: _between(h.dealer, 16, 21), times=2.5, likes=(9,)),
    Charm("umbrella", DEALER, 4, lambda h: _between(h.up, 2, 6), add=65, likes=(5, 6)),
    Charm("razor", DEALER, 4, lambda h: h.total == h.dealer + 1, add=220, likes=(9,)),

    Charm("parachute", LUCK, 5, lambda h: h.total == 22, times=2.5, saves=True, saves_busts=True),
    Charm("dove", LUCK, 5, lambda h: h.total == h.dealer, times=3, saves=True, likes=(10,)),
    Charm("magnet", LUCK, 5, lambda h: (h.total == h.dealer - 1) & (h.total < 21),
          add=130, saves=True),
    Charm("yo-yo", LUCK, 4, lambda h: _between(h.dealer, 20, 21), add=150, returns_chip=True),
    Charm("lifebelt", LUCK, 5, lambda h: (h.total > 21) & (h.cards >= 5), add=40,
          saves=True, saves_busts=True, likes=(2, 3)),
    Charm("bulldog", LUCK, 5, dealt=_is_stiff, times=2.5),

    Charm("acorn", GROWING, 4, add=15, grows=Grows(Growth.BLACKJACK, add=25), likes=(1,)),
    Charm("chisel", GROWING, 5, times=1.5, grows=Grows(Growth.REMOVED_CARD, times=0.1)),
    Charm("halo", GROWING, 5, times=1.4, grows=Grows(Growth.FLAWLESS_FLOOR, times=0.15)),
    Charm("snowball", GROWING, 4, add=10, grows=Grows(Growth.FLAWLESS_HAND, add=2)),
    Charm("mirror", GROWING, 8, copies_next=True),

    Charm("piggy-bank", MONEY, 4, add=15, grows=Grows(Growth.COIN, add=3), interest=4),
    Charm("coupon", MONEY, 3, add=45, discount=1),
    Charm("gold-tooth", MONEY, 5, times=1.4, grows=Grows(Growth.COIN, times=0.05)),
    Charm("purse", MONEY, 5, add=30, chips=2),
)
# fmt: on
CHARMS = {charm.key: charm for charm in _ALL}
