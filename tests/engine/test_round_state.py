"""RoundState copies values field by field, so these fail if it leaves a new field behind."""

from blackjack_game.engine import Card, Rules, Seat
from blackjack_game.engine.round_state import RoundState
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.engine.view import DealerView, Hand, SeatView, View

CARD_FIELDS = {"cards", "serials", "total", "soft"}


def new_state():
    shoe = StackedShoe(Rules(), [Card("5", "S")] * 3)
    return RoundState(Rules(), shoe, [Seat("Ann", 1000, 500)], quiet=True)


def marked(value, but):
    """With a unique object in every other field."""
    return value._replace(**{name: object() for name in value._fields if name not in but})


def changed(before, after):
    return {name for name in before._fields if getattr(before, name) != getattr(after, name)}


def test_a_card_changes_nothing_else_in_the_hand_or_the_seat():
    state = new_state()
    # These four have their defaults for as long as a hand takes cards.
    hand = marked(Hand(bet=500), but=CARD_FIELDS | {"status", "outcome", "net", "bonus"})
    # `elsewhere` is worked out again after every change.
    seat = state.seats[0] = marked(state.seats[0], but={"elsewhere"})._replace(hands=(hand,))
    state.deal_to(0, 0)
    assert changed(seat, state.seats[0]) == {"hands"}
    assert changed(hand, state.seats[0].hands[0]) <= CARD_FIELDS


def test_a_card_changes_nothing_else_of_the_dealers():
    state = new_state()
    before = state.dealer = marked(state.dealer, but=CARD_FIELDS)
    for step in (state.deal_to_dealer, state.deal_hole, state.reveal_hole):
        step()
        assert changed(before, state.dealer) <= CARD_FIELDS


def test_a_view_and_its_parts_have_their_own_types_and_every_field():
    view = new_state().view()
    seat = view.seats[0]
    made = {View: view, SeatView: seat, Hand: seat.hands[0], DealerView: view.dealer}
    assert all((type(value), len(value)) == (k, len(k._fields)) for k, value in made.items())
