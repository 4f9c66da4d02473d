"""Questions on the rules. The engine plays a round, so the answers hold at any table."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from random import Random

from blackjack_game.coach.school.asks import Ask, Pick, Setup, Sight, around, named
from blackjack_game.engine import Card, Move, Round, Rules, Seat, Shoe, View
from blackjack_game.engine.cards import count
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.view import Outcome
from blackjack_game.i18n import _
from blackjack_game.words import moves, results

_COMPARED = (Outcome.HIGHER, Outcome.LOWER, Outcome.DEALER_BUST)


def played_round(rules: Rules, shoe: Shoe, seats: int, chance: Random) -> Round:
    """Each seat hits up to a total of its own, and makes no other move."""
    bet = rules.min_bet * DOLLAR
    game = Round(rules, shoe, [Seat(f"Seat {seat}", 20 * bet, bet) for seat in range(seats)])
    goals = [chance.randint(13, 17) for _seat in range(seats)]
    while not game.finished:
        view = game.view
        assert view.hand and view.turn
        hits = view.hand.total < goals[view.turn[0]] and Move.HIT in view.moves
        game.play(Move.DECLINE if Move.DECLINE in view.moves else Move.HIT if hits else Move.STAND)
    return game


def rules(setup: Setup) -> Iterator[Ask]:
    table, chance = setup.table.rules, setup.chance
    for make in cycle((_total, _winner, _total, _dealer_draws, _winner)):
        ask = None
        while not ask:
            shoe = Shoe(table, chance.getrandbits(64))
            ask = make(setup, played_round(table, shoe, 1, chance).view)
        yield ask


def _total(setup: Setup, view: View) -> Ask | None:
    hand, chance = view.seats[0].hands[0], setup.chance
    if all(card.value > 1 for card in hand.cards) and chance.random() < 0.7:
        return None  # Aces are what beginners get wrong.
    totals = around([hand.total], range(2, 32), chance)
    prompt = _("What is this hand worth?")
    return Pick(prompt, Sight((hand.cards,)), named(totals, str), [hand.total], _sum(hand.cards))


def _sum(cards: Sequence[Card]) -> str:
    total, soft = count(cards)
    values = [card.value for card in cards]
    text = _("An ace counts 1 here, as 11 would bust.") if 1 in values else _("Pictures count 10.")
    if soft:
        values[values.index(1)] = 11
        text = _("An ace counts 11 as long as that does not bust.")
    return f"{' + '.join(map(str, values))} = {total}. {text}"


def _dealer_draws(setup: Setup, view: View) -> Ask | None:
    cards = tuple(filter(None, view.dealer.cards))
    if len(cards) < 2 or view.seats[0].hands[0].outcome not in _COMPARED:
        return None
    held = cards[: setup.chance.randint(2, len(cards))]
    total, soft = count(held)
    if total > 21:
        return None
    draws = held != cards
    why = _("The dealer must draw to {total}.") if draws else _("The dealer must stand on {total}.")
    return Pick(
        _("What must the dealer do now?"),
        Sight((view.seats[0].hands[0].cards,), held),
        {1: moves.name(Move.HIT), 0: moves.name(Move.STAND)},
        [draws],
        f"{why.format(total=moves.total(total, soft))} {_('Your own hand makes no difference.')}",
    )


def _winner(setup: Setup, view: View) -> Ask:
    seat = view.seats[0]
    sight = Sight((seat.hands[0].cards,), view.dealer.cards)
    return Pick(
        _("The round is over. Who wins?"),
        sight,
        {1: _("I win"), 0: _("Push"), -1: _("Dealer wins")},
        [(seat.net > 0) - (seat.net < 0)],
        f"{results.reason(view, seat)}.",
        proof=sight._replace(totals=True),
    )
