"""The bets being chosen, before they are dealt."""

from blackjack_game.engine import IllegalMove
from blackjack_game.engine.legality import check_bet
from blackjack_game.engine.money import DOLLAR
from blackjack_game.sitting.log import Deal, Player
from blackjack_game.sitting.sitting import Sitting

MAX_DIGITS = 9


class Wagers:
    """Opens with each player's last bet, or the minimum. Where all ante alike, there is one bet."""

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.lineup = sitting.lineup
        setters = sitting.stakes.bettors(self.lineup)
        self.bettors = tuple(p for p in setters if sitting.controller(p.id).stake is None)
        """Those who are asked."""
        # Read now: once dealt, the round may be over before the screen has left the betting.
        self._limits = {player: sitting.limits(player) for player in setters}
        self._bets = {player: self._usual(player) for player in setters}
        self._undone: list[tuple[Player, int]] = []
        self._typing = False
        self._chosen = 0

    @property
    def chosen(self) -> Player:
        return self.bettors[self._chosen]

    @property
    def limits(self) -> tuple[int, int]:
        return self._limits[self.chosen]

    @property
    def can_undo(self) -> bool:
        return bool(self._undone)

    def bet(self, player: Player) -> int:
        return self._bets.get(player, next(iter(self._bets.values())))

    def choose(self, player: Player) -> None:
        if player in self.bettors:
            self._chosen, self._typing = self.bettors.index(player), False

    def choose_next(self) -> None:
        self.choose(self.bettors[(self._chosen + 1) % len(self.bettors)])

    def set(self, cents: int) -> None:
        self._typing = False
        if cents != self.bet(self.chosen):
            self._undone = [*self._undone[-99:], (self.chosen, self.bet(self.chosen))]
            self._bets[self.chosen] = cents

    def add(self, cents: int) -> bool:
        """False, and no change, if that would pass the most that may be bet."""
        fits = self.bet(self.chosen) + cents <= self.limits[1]
        if fits:
            self.set(self.bet(self.chosen) + cents)
        return fits

    def type(self, digit: int) -> None:
        """The first digit replaces the bet, and the rest extend it."""
        if not self._typing:
            self.set(digit * DOLLAR)
        elif self.bet(self.chosen) < 10 ** (MAX_DIGITS - 1) * DOLLAR:
            self._bets[self.chosen] = self.bet(self.chosen) * 10 + digit * DOLLAR
        self._typing = True

    def erase(self) -> None:
        self.set(self.bet(self.chosen) // (10 * DOLLAR) * DOLLAR)
        self._typing = True

    def repeat(self) -> None:
        self.set(self._usual(self.chosen))

    def undo(self) -> None:
        player, self._bets[player] = self._undone.pop()
        self.choose(player)

    def deal(self) -> Deal | None:
        """None if a bet is refused: its player is then the chosen one."""
        for player in self.bettors:
            try:
                check_bet(
                    self._sitting.table.rules, self._sitting.limits(player)[1], self.bet(player)
                )
            except IllegalMove:
                self.choose(player)
                return None
        return Deal(tuple(self.bet(player) for player in self.lineup if self._bets))

    def _usual(self, player: Player) -> int:
        least, most = self._sitting.limits(player)
        return min(max(self._sitting.controller(player.id).stake or player.last_bet, least), most)
