"""Computer rivals as guests at an ordinary table. Nothing is saved for them but their seats."""

from collections.abc import Collection, Iterable
from itertools import chain, count

from blackjack_game.engine import Move
from blackjack_game.engine.chance import Chance
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.view import Play
from blackjack_game.i18n import _
from blackjack_game.odds.worker import Calculator
from blackjack_game.scenes.plugin import TableButtons, TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting import names
from blackjack_game.sitting.log import Player, StartOver
from blackjack_game.sitting.rival_bot import RivalBot
from blackjack_game.sitting.sitting import Step
from blackjack_game.words import rivals

BETS = {"rookie": (1, 1, 2, 3, 5), "regular": (2,), "shark": (1,)}
"""Times the table's minimum. The shark knows who has the edge."""
_BETS_IN_HAND = 10
"""It bets more than the minimum only if it could do so this often."""


def guests(keys: Iterable[str], taken: Collection[str]) -> tuple[Player, ...]:
    """One gets a number if a person at the table has its name."""

    def free(name: str) -> str:
        numbered = (f"{name} {number}" for number in count(2))
        return next(each for each in chain([name], numbered) if not names.find(each, taken))

    return tuple(Player(free(rivals.name(key)), rival=key) for key in keys)


class Guests(TablePlugin):
    def __init__(self, stage: Stage, calculator: Calculator) -> None:
        self._stage, self._calculator = stage, calculator
        self._take_seats()
        stage.watchers.append(self._stepped)

    def rebuy(self) -> None:
        """Between rounds."""
        sitting = self._stage.sitting
        for player in sitting.players:
            if player.rival and sitting.can_start_over(player):
                sitting.submit(StartOver(player.id))

    def status(self) -> str | None:
        """The table's own line would ask "you" for a move."""
        rival = self._stage.picture.shown.rival_in_play
        return _("{name} is playing.").format(name=rival.name) if rival else None

    def edit_buttons(self, buttons: TableButtons) -> None:
        if playing := self.status():
            for button in buttons.bar:
                if button.id in tuple(Move):
                    button.refusal = playing

    def _stepped(self, step: Step) -> None:
        if not isinstance(step.entry, Play):
            self._take_seats()

    def _take_seats(self) -> None:
        sitting = self._stage.sitting
        for player in sitting.players:
            if player.rival:
                bot = RivalBot(player.rival, self._bet(player), self._calculator)
                sitting.hand_over(player.id, bot)

    def _bet(self, player: Player) -> int:
        """With a pot it is everyone's ante, so it is the minimum."""
        sitting = self._stage.sitting
        least = sitting.table.rules.min_bet * DOLLAR
        chance = Chance("guest", player.rival, player.bankroll, sitting.rounds)
        bet = least * chance.take(list(BETS[player.rival]))
        return least if sitting.stakes.has_pot or _BETS_IN_HAND * bet > player.bankroll else bet
