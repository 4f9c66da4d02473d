"""A match: its setup and its rounds. Playing their entries again gives it back."""

from collections.abc import Iterable, Sequence

from blackjack_game.engine import IllegalMove, Shoe
from blackjack_game.engine.chance import Chance
from blackjack_game.party import race
from blackjack_game.party.match_round import MatchRound
from blackjack_game.party.rival_bets import BETTORS, Position
from blackjack_game.party.setup import Setup
from blackjack_game.sitting.log import Entry, Player


class Match:
    def __init__(self, setup: Setup, played: Iterable[Sequence[Entry]] = ()) -> None:
        self.setup = setup
        self._shoe = Shoe(setup.table.rules, setup.seed)
        players = [
            Player(entrant.name, race.STACK, id=id, rival=entrant.rival)
            for id, entrant in enumerate(setup.entrants, 1)
        ]
        self.rounds = [MatchRound(setup, 0, players, [p.id for p in players], self._shoe)]
        for number, entries in enumerate(played):
            if number:
                self.next_round()
            for entry in entries:
                self.round.submit(entry)

    @property
    def round(self) -> MatchRound:
        return self.rounds[-1]

    @property
    def standings(self) -> list[race.Standing]:
        return self.round.standings(self.round.players)

    @property
    def winners(self) -> list[int]:
        """Seat ids. Those who are still level after the tie-break share the win."""
        return race.leaders(self.standings)

    @property
    def over(self) -> bool:
        last = self.round
        return last.finished and (last.is_tie_break or (last.is_last and len(self.winners) == 1))

    @property
    def played(self) -> float:
        """From 0 to 1."""
        done = self.round.number + self.round.finished
        return 1 if self.over else min(done / self.setup.rounds, 0.99)

    def next_round(self) -> MatchRound:
        last = self.round
        if self.over or not last.finished:
            raise IllegalMove("the match has no next round now")
        number = last.number + 1
        playing = self.winners if last.is_last else [player.id for player in last.players]
        first = 0 if self.setup.same_cards else number % len(playing)
        players = [
            p._replace(bankroll=max(p.bankroll, race.LAST_CHANCE)) if p.id in playing else p
            for p in last.players
        ]
        order = playing[first:] + playing[:first]
        self.rounds.append(MatchRound(self.setup, number, players, order, self._shoe))
        return self.round

    def rival_bet(self, seat: int, rival: str) -> int:
        now = self.round
        others = max(player.bankroll for player in now.lineup if player.id != seat)
        left = max(1, self.setup.rounds - now.number)
        position = Position(now.choices(seat), now.players[seat - 1].bankroll - others, left)
        return BETTORS[rival](position, Chance("bet", self.setup.seed, now.number, seat))
