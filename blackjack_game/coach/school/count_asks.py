"""Questions on the running count: cards pass, and then the count is asked."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from random import Random

from blackjack_game.coach.school.asks import (
    Ask,
    Flash,
    Pick,
    Setup,
    Sight,
    counts_around,
    figure,
    named,
)
from blackjack_game.coach.school.rule_asks import played_round
from blackjack_game.engine import Card, Shoe
from blackjack_game.engine.cards import DECK
from blackjack_game.i18n import _, number
from blackjack_game.odds.counting import System

KEPT_BACK = 4
"""Cards of a countdown. A whole deck always counts zero."""
_SEATS, _LAST_LOOK = 3, 2.5


def running_choices(system: System, running: float, chance: Random) -> dict[float, str]:
    return counts_around([running], chance, 0.5 if system.decimals else 1)


def tagged(system: System, cards: Sequence[Card]) -> Sight:
    return Sight(tagged=tuple((card, system.running([card.value])) for card in cards))


def tags(setup: Setup) -> Iterator[Ask]:
    system = setup.system
    for card in _cards(setup.chance):
        tag = system.running([card.value])
        alike = [each for each in DECK if each.suit == "S" and system.running([each.value]) == tag]
        yield Pick(
            _("What does this card count?"),
            Sight(((card,),)),
            named(sorted(set(system.tags))),
            [tag],
            _("In {system}, these all count {tag}.").format(system=system.name, tag=figure(tag)),
            proof=tagged(system, alike),
        )


def groups(size: int, setup: Setup) -> Iterator[Ask]:
    """Cards `size` at a time. The count carries on, and each question has more of them."""
    cards, running = _cards(setup.chance), 0.0
    for asked in count():
        shown = [tuple(islice(cards, size)) for _group in range(4 + asked + (size == 1))]
        flashes = [Flash(Sight((group,)), size**0.5) for group in shown]
        seen = [card for group in shown for card in group]
        yield _running(setup, running, flashes, seen)
        running += setup.system.running(card.value for card in seen)


def rounds(setup: Setup) -> Iterator[Ask]:
    rules, chance, running = setup.table.rules, setup.chance, 0.0
    shoe = Shoe(rules, chance.getrandbits(64))
    while True:
        views = (event.view for event in played_round(rules, shoe, _SEATS, chance).events)
        sights = dict.fromkeys(
            Sight(tuple(h.cards for seat in view.seats for h in seat.hands), view.dealer.cards)
            for view in views
        )
        *dealing, last = (sight for sight in sights if any(sight.hands))
        flashes = [Flash(sight, sweeps=sight is dealing[0]) for sight in dealing]
        seen = [card for cards in (*last.hands, last.dealer) for card in cards if card]
        yield _running(setup, running, [*flashes, Flash(last, _LAST_LOOK, sweeps=False)], seen)
        running += setup.system.running(card.value for card in seen)
        if shoe.clear_table():
            running = 0


def countdown(setup: Setup) -> Iterator[Ask]:
    system, chance = setup.system, setup.chance
    while True:
        deck = chance.sample(DECK, len(DECK))
        kept, shown = deck[:KEPT_BACK], deck[KEPT_BACK:]
        running = system.running(card.value for card in shown)
        flashes = [Flash(Sight(signs=((_("Fresh deck"), figure(0)),)))]
        for place in range(0, len(shown), 2):
            left = _("Cards to go"), number(len(shown) - place - 2)
            flashes.append(Flash(Sight((tuple(shown[place : place + 2]),), signs=(left,))))
        why = _("A whole deck counts 0. These were kept back and count {kept}, so the rest {rest}.")
        yield Pick(
            _("What is the running count?"),
            Sight(signs=((_("Running count"), "?"),)),
            running_choices(system, running, chance),
            [running],
            why.format(kept=figure(-running), rest=figure(running)),
            flashes=flashes,
            proof=tagged(system, kept),
        )


def _running(setup: Setup, before: float, flashes: list[Flash], seen: list[Card]) -> Ask:
    added = setup.system.running(card.value for card in seen)
    why = _("The count was {before}. These cards add {added}, which makes {after}.")
    return Pick(
        _("What is the running count?"),
        Sight(signs=((_("Running count"), "?"),)),
        running_choices(setup.system, before + added, setup.chance),
        [before + added],
        why.format(before=figure(before), added=figure(added), after=figure(before + added)),
        flashes=[Flash(Sight(signs=((_("Count on from"), figure(before)),))), *flashes],
        proof=tagged(setup.system, seen),
    )


def _cards(chance: Random) -> Iterator[Card]:
    while True:
        yield from chance.sample(DECK, len(DECK))
