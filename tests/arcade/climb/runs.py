"""Decks, builds and runs in a chosen state, for the tests."""

from dataclasses import replace
from itertools import count

from blackjack_game.arcade.climb import advice, floors, hands
from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import TWISTS
from blackjack_game.arcade.climb.decks import STARTING_DECKS, Job, Work
from blackjack_game.arcade.climb.editions import SLOTS, Setup
from blackjack_game.arcade.climb.state import Part
from blackjack_game.engine import Card
from blackjack_game.engine.cards import RANKS


def cards(text):
    return tuple(map(Card.parse, text.split()))


def held(*keys):
    return tuple(map(Held, keys))


def any_build(chance):
    keys = chance.sample(list(CHARMS), chance.randint(2, SLOTS))
    charms = tuple(Held(key, chance.randrange(9)) for key in keys)
    return Build(charms, chance.choice(list(TWISTS)))


def any_deck(chance, jobs=6):
    deck = chance.choice(list(STARTING_DECKS.values())).cards
    for _ in range(jobs):
        deck = Work(chance.choice(list(Job)), *chance.sample(RANKS, 2)).done_on(deck) or deck
    return deck


def at_a_hand(seed=7, **state):
    """With no charms, at a dealer whose twist only changes the soft 17, far from the target."""
    start = {"charms": (), "part": Part.HAND, "dealers": ("vera",), "chips": 8, "floor": 5}
    return replace(floors.begin(Setup(seed)), **start | state)


def view_of(run):
    return hands.played_out(run, hands.sitting(run))[-1]


def dealt(wanted, **state):
    """The first hand whose view, after the deal, is a wanted one."""
    runs = (at_a_hand(hand=number, **state) for number in count())
    return next(run for run in runs if wanted(view_of(run)))


def advice_at(run):
    return advice.explained(hands.question(run, view_of(run), len(run.plays)))


def moved(run, move):
    return hands.judged(hands.played(run, move), len(run.plays), advice_at(run))


def played_well(run):
    while view_of(run).moves:
        run = moved(run, advice_at(run).best)
    return hands.scored(run, view_of(run))


def finished(run, points):
    """After the floor's last chip, with these points on the floor."""
    return floors.onward(replace(run, part=Part.SCORED, chips=0, floor_points=points))
