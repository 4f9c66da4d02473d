"""One round of a match. Each is a sitting of its own, as its limits and its order change."""

from collections.abc import Sequence
from dataclasses import replace

from blackjack_game.engine import Phase, Seat, Shoe, View
from blackjack_game.engine.legality import offers_insurance
from blackjack_game.engine.money import DOLLAR
from blackjack_game.party import race, same_cards
from blackjack_game.party.setup import Setup
from blackjack_game.party.side_by_side import SideBySide
from blackjack_game.sitting.controllers import Person
from blackjack_game.sitting.log import Deal, Entry, Log, Player
from blackjack_game.sitting.sitting import RoundInPlay, Sitting
from blackjack_game.sitting.table import Table


def table_for(setup: Setup, bets: Sequence[int]) -> Table:
    limits = {"min_bet": 1, "max_bet": bets[-1] // DOLLAR, "side_bets": ()}
    # In Same Cards the dealer never has a blackjack to insure against.
    changes = limits | {"insurance": False} if setup.same_cards else limits
    return replace(setup.table, house_rules=setup.table.house_rules.changed(changes), for_fun=False)


class MatchRound(Sitting):
    def __init__(
        self, setup: Setup, number: int, players: Sequence[Player], order: Sequence[int], shoe: Shoe
    ) -> None:
        """`number` counts from 0. `order` holds the ids of those who play, first to act first."""
        self.setup, self.number, self.opening = setup, number, tuple(players)
        self.is_last, self.is_tie_break = number == setup.rounds - 1, number == setup.rounds
        self.bets = race.LAST_BETS if self.is_last else race.BETS
        if setup.same_cards:
            self.bets = (race.FLAT_BET,)
        self._order = order
        log = Log(table_for(setup, self.bets), setup.seed, self.opening, number)
        # With a stake, no seat is asked for a bet in the open.
        super().__init__(log, cards=shoe, controllers=[Person(self.bets[0]) for _ in players])

    @property
    def lineup(self) -> tuple[Player, ...]:
        return tuple(self.players[id - 1] for id in self._order)

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self._log.entries

    @property
    def placed(self) -> tuple[int, ...]:
        """The bets, in playing order, once they are dealt."""
        return next((entry.bets for entry in self.entries if isinstance(entry, Deal)), ())

    @property
    def finished(self) -> bool:
        return self.view.phase is Phase.RESULT

    @property
    def asked(self) -> dict[int, View]:
        """By seat id, those who must move now, in the order in which their moves are submitted."""
        if isinstance(self._round, SideBySide):
            return {self.order[place]: view for place, view in self._round.asked.items()}
        view = self.view
        if not (view.turn and view.moves):
            return {}
        first = view.turn[0]
        if view.phase is not Phase.INSURANCE:
            return {self.order[first]: view}
        # No answer changes another's question, so nobody need wait for a turn.
        return {
            self.order[place]: view._replace(turn=(place, 0))
            for place, seat in enumerate(view.seats)
            if place >= first and offers_insurance(view.rules, seat)
        }

    @property
    def shared_question(self) -> View | None:
        """In Same Cards, the first decision, which is the same for all."""
        return self._round.first_asked if isinstance(self._round, SideBySide) else None

    def choices(self, seat: int) -> tuple[int, ...]:
        return race.bet_choices(self.bets, self.opening[seat - 1].bankroll)

    def standings(self, players: Sequence[Player]) -> list[race.Standing]:
        return race.standings(players, self._order if self.is_tie_break else ())

    def _deal(self, seats: Sequence[Seat]) -> RoundInPlay:
        if not self.setup.same_cards:
            return super()._deal(seats)
        rules = self.table.rules
        return SideBySide(rules, same_cards.deal(rules, self.setup.seed, self.number), seats)
