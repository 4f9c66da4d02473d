"""Who sits where, and how that changes between rounds."""

from collections.abc import Iterable

from blackjack_game.engine import IllegalMove
from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.sitting import names
from blackjack_game.sitting.log import (
    AddHand,
    Join,
    Leave,
    Player,
    Players,
    Reseating,
    SitOut,
    hands_of,
    in_all,
)
from blackjack_game.sitting.stakes import Stakes


def reseated(players: Players, entry: Reseating, stakes: Stakes, new_id: int) -> Players:
    """Raises IllegalMove or BadName."""
    if isinstance(entry, Join):
        return _joined(players, entry, new_id)
    player = next((player for player in players if player.id == entry.seat), None)
    if player is None:
        raise IllegalMove(f"nobody is in seat {entry.seat}")
    own = hands_of(players, player)
    if isinstance(entry, AddHand):
        return _with_hand(players, own, stakes, new_id)
    if isinstance(entry, Leave):
        if not player.further:
            return tuple(p for p in players if p not in own)
        return _replaced(tuple(p for p in players if p != player), [in_all((own[0], player))])
    if isinstance(entry, SitOut):
        after = _replaced(players, [player._replace(sits_out=entry.out)])
        if entry.out and not stakes.lineup(after, 0):
            raise IllegalMove("somebody must play the round")
        return after
    if not stakes.can_start_over(player):
        raise IllegalMove("only a player who cannot cover the minimum may start over")
    fresh = (p._replace(bankroll=FRESH_BANKROLL, last_bet=0, last_side_bets=()) for p in own)
    return _replaced(players, fresh)


def _joined(players: Players, entry: Join, new_id: int) -> Players:
    if len(players) >= MAX_SEATS:
        raise IllegalMove("the table is full")
    name = names.checked(entry.name, [player.name for player in players], by_key=True)
    return (*players, Player(name, entry.bankroll, id=new_id, rival=entry.rival))


def _with_hand(players: Players, own: Players, stakes: Stakes, new_id: int) -> Players:
    if len(players) >= MAX_SEATS:
        raise IllegalMove("the table is full")
    if stakes.has_pot:
        raise IllegalMove("a player has only one hand in a pot")
    if len(own) >= stakes.most_hands(own[0]):
        raise IllegalMove("the bankroll cannot cover the minimum bet on another hand")
    hand = Player(own[0].name, own[0].bankroll, own[0].last_bet, id=new_id, further=True)
    place = players.index(own[-1]) + 1
    return (*players[:place], hand, *players[place:])


def _replaced(players: Players, changed: Iterable[Player]) -> Players:
    by_id = {player.id: player for player in changed}
    return tuple(by_id.get(player.id, player) for player in players)
