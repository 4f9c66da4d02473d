"""What is at stake at a table. Only this file asks whether there is a pot, or money at all."""

from dataclasses import dataclass
from typing import NamedTuple

from blackjack_game.engine import IllegalMove, Seat, View
from blackjack_game.engine.legality import MAX_SEATS, bet_limits, can_bet
from blackjack_game.engine.money import DOLLAR, FRESH_BANKROLL
from blackjack_game.engine.view import Hand
from blackjack_game.sitting.log import Deal, Player, Players, hands_of
from blackjack_game.sitting.table import Table


def shares_bankroll(players: Players, lineup: Players) -> list[bool]:
    """For each of `lineup`, whether the one before it is a hand of the same player."""
    firsts = [hands_of(players, player)[0].id for player in lineup]
    return [first in firsts[:place] for place, first in enumerate(firsts)]


class Payment(NamedTuple):
    """The chips that move when a hand is settled."""

    stake: int
    net: int


@dataclass(frozen=True)
class Stakes:
    table: Table

    @property
    def has_pot(self) -> bool:
        return self.table.rules.has_pot

    @property
    def has_money(self) -> bool:
        return not self.table.for_fun

    def money(self, cents: int) -> int:
        """What an amount of the engine's is worth to a player: nothing, where bets are tokens."""
        return cents if self.has_money else 0

    def is_broke(self, player: Player) -> bool:
        return self.has_money and not can_bet(self.table.rules, player.bankroll)

    def can_start_over(self, player: Player) -> bool:
        return self.is_broke(player) and player.bankroll < FRESH_BANKROLL

    def most_hands(self, player: Player) -> int:
        """How many minimum bets the bankroll covers."""
        least = self.table.rules.min_bet * DOLLAR
        return player.bankroll // least if self.has_money else MAX_SEATS

    def lineup(self, players: Players, rounds: int) -> Players:
        """Who plays after `rounds` rounds, in playing order. With a pot, the lead moves on."""
        playing: Players = ()
        for player in (player for player in players if not player.further):
            wanted = tuple(hand for hand in hands_of(players, player) if not hand.sits_out)
            playing += wanted[: self.most_hands(player)]
        lead = rounds % len(playing) if playing and self.has_pot else 0
        return playing[lead:] + playing[:lead]

    def bettors(self, lineup: Players) -> Players:
        """Those who choose a bet. With a pot, the lead sets everyone's ante."""
        return () if not self.has_money else lineup[:1] if self.has_pot else lineup

    def limits(self, player: Player, lineup: Players) -> tuple[int, int]:
        """The least and the most that `player` may bet. An ante must suit everyone."""
        payers = lineup if self.has_pot else (player,)
        return bet_limits(self.table.rules, min(payer.bankroll for payer in payers))

    def seats(self, players: Players, lineup: Players, deal: Deal) -> list[Seat]:
        sides = deal.side_bets or ((),) * len(lineup)
        shared = shares_bankroll(players, lineup)
        if not self.has_money:
            # A token bet, with enough behind it for every split.
            token = self.table.rules.min_bet * DOLLAR
            return [
                Seat(player.name, 4 * token * len(hands_of(players, player)), token, (), same)
                for player, same in zip(lineup, shared, strict=True)
            ]
        if not len(deal.bets) == len(sides) == len(lineup):
            raise IllegalMove("every player in the round needs one bet")
        placed = zip(lineup, deal.bets, sides, shared, strict=True)
        return [Seat(p.name, p.bankroll, bet, side, same) for p, bet, side, same in placed]

    def beside(self, hand: Hand) -> int:
        """The player's own chips that lie by the hand until it is settled."""
        return 0 if self.has_pot else self.money(hand.staked)

    def pot(self, view: View) -> int:
        """The chips that lie in the middle."""
        if not self.has_pot:
            return 0
        hands = [hand for seat in view.seats for hand in seat.hands]
        taken = any(hand.net > 0 for hand in hands) or all(hand.outcome for hand in hands)
        return 0 if taken else self.money(hands[0].bet * (len(hands) + 1))

    def payment(self, view: View, hand: Hand) -> Payment | None:
        """None for a hand that loses a pot which another may yet win."""
        if not self.has_pot:
            return Payment(hand.staked, hand.net)
        if hand.net > 0:
            return Payment(hand.bet + hand.net, 0)
        pot = hand.bet * (len(view.seats) + 1)
        return Payment(pot, -pot) if all(seat.hands[0].outcome for seat in view.seats) else None
