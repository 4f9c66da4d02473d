"""The bets being chosen, before they are dealt."""

from blackjack_game.engine import IllegalMove, spelling
from blackjack_game.engine.legality import check_bet
from blackjack_game.engine.money import DOLLAR
from blackjack_game.sitting.controllers import Recording
from blackjack_game.sitting.log import Deal, Player, SideBets
from blackjack_game.sitting.sitting import Sitting

_LONGEST_TYPED = 24
_MOST_SHOWN = 10**12


class Wagers:
    """Opens with each player's last bet, or the minimum. Where all ante alike, there is one bet.

    It opens with no side bets: a player has to ask for them.
    """

    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self.players, self.lineup = sitting.players, sitting.lineup
        setters = sitting.stakes.bettors(self.lineup)
        self.bettors = tuple(p for p in setters if sitting.controller(p.id).stake is None)
        """Those who are asked."""
        # Read now: once dealt, the round may be over before the screen has left the betting.
        self._limits = {player: sitting.limits(player) for player in setters}
        self._rules = sitting.table.rules
        self._own = {p: [h for h in sitting.hands_of(p) if h in self.lineup] for p in self.lineup}
        self._bets: dict[Player, int] = {}
        self._sides: dict[Player, dict[str, int]] = {player: {} for player in self.lineup}
        for player in setters:
            self._bets[player] = self._usual(player)
            if isinstance(recording := sitting.controller(player.id), Recording):
                self._sides[player] = dict(recording.side_bets)
        self._undone: list[tuple[Player, int]] = []
        self._keys: list[tuple[str, bool]] = []
        """Each character that has been typed for this bet, and whether Shift was held."""
        self.is_typing = False
        """The next character extends what is typed, and does not replace it."""
        self._chosen = 0

    @property
    def chosen(self) -> Player:
        """Where nobody is asked, whoever leads."""
        return (self.bettors or self.lineup)[self._chosen]

    @property
    def limits(self) -> tuple[int, int]:
        """Of the chosen bet. The most allows for all else that the bankroll has staked."""
        least, most = self._limits[self.chosen]
        room = self.bet(self.chosen) + self.spare(self.chosen)
        return least, max(least, min(most, room // DOLLAR * DOLLAR))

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

    def side_bets(self, player: Player) -> SideBets:
        """In the table's order. They shrink with the main bet, which none may exceed."""
        placed, most = self._sides[player], self._bets.get(player, 0) // DOLLAR * DOLLAR
        names = self._rules.side_bets if most else ()
        return tuple((name, min(placed[name], most)) for name in names if placed.get(name))

    def spare(self, player: Player) -> int:
        """The bankroll, less the bets and side bets of all its hands."""
        hands = self._own[player]
        sides = sum(cents for hand in hands for _name, cents in self.side_bets(hand))
        return player.bankroll - sum(map(self.bet, hands)) - sides

    def most_on_side(self, name: str) -> int:
        """For the chosen player."""
        room = dict(self.side_bets(self.chosen)).get(name, 0) + self.spare(self.chosen)
        most = min(self.bet(self.chosen), room) if name in self._rules.side_bets else 0
        return max(most, 0) // DOLLAR * DOLLAR

    def set_side(self, name: str, cents: int) -> bool:
        """For the chosen player; 0 takes it back. False, and no change, if it is refused."""
        fits = cents % DOLLAR == 0 and 0 <= cents <= self.most_on_side(name)
        if fits:
            self._sides[self.chosen][name] = cents
        return fits

    def repeat_side_bets(self) -> bool:
        """Places everyone's side bets of the last round. False if some do not fit."""
        chosen, fitted = self._chosen, []
        for place, player in enumerate(self.bettors):
            self._chosen = place
            fitted += [self.set_side(name, cents) for name, cents in player.last_side_bets]
        self._chosen = chosen
        return all(fitted)

    def take_over(self, earlier: "Wagers") -> None:
        """After a change of seats: the bets that were being made, as far as they still fit."""
        before = {player.id: player for player in earlier.bettors}
        for place, player in enumerate(self.bettors):
            self._chosen = place
            if (old := before.get(player.id)) and earlier.bet(old) >= self.limits[0]:
                self._bets[player] = min(earlier.bet(old) // DOLLAR * DOLLAR, self.limits[1])
                for name, cents in earlier.side_bets(old):
                    self.set_side(name, cents)
        ids = [player.id for player in self.bettors]
        chosen = earlier.chosen.id if earlier.bettors else 0
        self._chosen = ids.index(chosen) if chosen in ids else 0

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
        """The chosen player's last bet, with its side bets."""
        self._sides[self.chosen] = {}
        self.set(self._usual(self.chosen))
        for name, cents in self.chosen.last_side_bets:
            self.set_side(name, cents)

    def clear(self) -> None:
        self._sides[self.chosen] = {}
        self.set(0)

    def undo(self) -> None:
        player, self._bets[player] = self._undone.pop()
        self._keys = []
        self.choose(player)

    def deal(self) -> Deal | None:
        """None if a bet is refused: its player is then the chosen one."""
        for player in self.bettors:
            if not self._fits_alone(player):
                self.choose(player)
                return None
        if over := [player for player in self.bettors if self.spare(player) < 0]:
            self.choose(over[-1])
            return None
        sides = tuple(self.side_bets(player) for player in self.lineup)
        bets = tuple(self.bet(player) for player in self.lineup if self._bets)
        return Deal(bets, sides if any(sides) else ())

    def _fits_alone(self, player: Player) -> bool:
        try:
            check_bet(self._rules, self._limits[player][1], self.bet(player))
        except IllegalMove:
            return False
        return True

    def _usual(self, player: Player) -> int:
        """It leaves the minimum for each of the player's hands that has no bet yet."""
        least, most = self._limits[player]
        others = sum(self._bets.get(p, least) for p in self._own[player] if p != player)
        most = min(most, (player.bankroll - others) // DOLLAR * DOLLAR)
        wanted = self._sitting.controller(player.id).stake or player.last_bet
        return max(min(wanted, most), least)
