"""The bets being chosen, before they are dealt."""

from blackjack_game.engine import IllegalMove, spelling
from blackjack_game.engine.legality import check_bet
from blackjack_game.engine.money import DOLLAR
from blackjack_game.sitting.log import Deal, Player
from blackjack_game.sitting.sitting import Sitting

_LONGEST_TYPED = 24
_MOST_SHOWN = 10**12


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
        self._keys: list[tuple[str, bool]] = []
        """Each character that has been typed for this bet, and whether Shift was held."""
        self.is_typing = False
        """The next character extends what is typed, and does not replace it."""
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

    @property
    def typed(self) -> str:
        """Empty unless the chosen player's bet is being typed."""
        # Shift and 4 is the dollar sign, except on layouts where every digit needs Shift.
        dollar = any(key.isdecimal() and not shifted for key, shifted in self._keys)
        return "".join("$" if dollar and key == ("4", True) else key[0] for key in self._keys)

    def bet(self, player: Player) -> int:
        return self._bets.get(player, next(iter(self._bets.values())))

    def choose(self, player: Player) -> None:
        self.is_typing = False
        if player in self.bettors and player != self.chosen:
            self._chosen, self._keys = self.bettors.index(player), []

    def choose_next(self) -> None:
        self.choose(self.bettors[(self._chosen + 1) % len(self.bettors)])

    def set(self, cents: int) -> None:
        self._keys, self.is_typing = [], False
        if cents != self.bet(self.chosen):
            self._undone = [*self._undone[-99:], (self.chosen, self.bet(self.chosen))]
            self._bets[self.chosen] = cents

    def add(self, cents: int) -> bool:
        """False, and no change, if that would pass the most that may be bet."""
        fits = self.bet(self.chosen) + cents <= self.limits[1]
        if fits:
            self.set(self.bet(self.chosen) + cents)
        return fits

    def type(self, character: str, *, shifted: bool = False) -> None:
        """The first replaces the bet, and the rest extend it."""
        if not self.is_typing:
            self.set(0)
        # An ellipsis makes too long a text unreadable, where cutting it would change its number.
        key = (character, shifted) if len(self._keys) < _LONGEST_TYPED else ("…", False)
        self._keys = [*self._keys[:_LONGEST_TYPED], key]
        self._read_keys()

    def erase(self) -> None:
        if not self._keys:
            dollars = self.bet(self.chosen) // DOLLAR
            for digit in str(dollars):
                self.type(digit)
        self._keys.pop()
        self._read_keys()

    def _read_keys(self) -> None:
        """What is not a sum of money is no bet, and cannot be dealt."""
        dollars = spelling.amount(self.typed) or 0
        cents = round(dollars * DOLLAR)
        readable = 0 < dollars < _MOST_SHOWN and cents / DOLLAR == dollars
        self._bets[self.chosen] = cents if readable else 0
        self.is_typing = bool(self._keys)

    def repeat(self) -> None:
        self.set(self._usual(self.chosen))

    def undo(self) -> None:
        player, self._bets[player] = self._undone.pop()
        self._keys = []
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
