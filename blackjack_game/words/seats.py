"""Further hands and sitting out, in words."""

from blackjack_game.engine import View
from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.engine.view import SeatView, bankroll_groups
from blackjack_game.i18n import _, money
from blackjack_game.sitting.log import AddHand, Player, Players, SitOut, hands_of
from blackjack_game.sitting.sitting import Sitting


def _numbered(name: str, place: int) -> str:
    return f"{name} ({place + 1})" if place else name


def name(players: Players, player: Player) -> str:
    """ "Ann (2)" for her second hand."""
    return _numbered(player.name, [hand.id for hand in hands_of(players, player)].index(player.id))


def told_apart(view: View) -> View:
    """With a number after the name of each further hand."""
    if not any(seat.same_bankroll for seat in view.seats):
        return view
    seats = (
        view.seats[seat]._replace(name=_numbered(view.seats[seat].name, place))
        for group in bankroll_groups(view.seats)
        for place, seat in enumerate(group)
    )
    return view._replace(seats=tuple(seats))


def by_bankroll(view: View) -> list[list[SeatView]]:
    return [[view.seats[place] for place in group] for group in bankroll_groups(view.seats)]


def sum_of_hands(hands: list[SeatView]) -> str:
    """What one player's hands have won or lost together."""
    net = sum(seat.net for seat in hands)
    text = _("In all, {name} wins {amount}.") if net > 0 else _("In all, {name} loses {amount}.")
    text = text if net else _("In all, {name} breaks even.")
    return text.format(name=hands[0].name, amount=money(abs(net)))


def why_no_hand(sitting: Sitting, player: Player) -> str | None:
    if sitting.allows(AddHand(player.id)):
        return None
    if len(sitting.players) == MAX_SEATS:
        return _("The table is full.")
    if sitting.stakes.has_pot:
        return _("A player has only one hand in a pot.")
    return too_few_chips(player)


def too_few_chips(player: Player) -> str:
    return _("{name} cannot cover the minimum bet on another hand.").format(name=player.name)


def why_not_sit_out(sitting: Sitting, player: Player) -> str | None:
    if sitting.allows(SitOut(player.id, not player.sits_out)):
        return None
    return _("Somebody must play the round. Invite a rival, and you can watch.")
