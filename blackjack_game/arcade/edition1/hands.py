"""The sitting at which a run's hand is played."""

from functools import lru_cache

from blackjack_game.arcade.edition1.grading import shortfalls
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.edition1.score import STAKE
from blackjack_game.engine import Phase, View
from blackjack_game.sitting.log import Deal, Entry, Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table

DEAL = Deal((STAKE,))
_BANKROLL = 10 * STAKE
"""Enough for insurance and four doubled hands."""


def log_of(run: Run, table: str = "Arcade", player: str = "Player", *, dealt: bool = False) -> Log:
    """Before the deal, or if `dealt`, up to the latest move."""
    dealt = dealt and run.part in (Part.HAND, Part.SCORED)
    entries: tuple[Entry, ...] = (DEAL, *(play.move for play in run.plays)) if dealt else ()
    players = (Player(player, _BANKROLL),)
    return Log(Table(table, run.rules), run.shoe_seed, players, entries=entries)


@lru_cache(maxsize=1)
def decisions_of(run: Run) -> list[View]:
    """The view before each move that has been made in this hand."""
    sitting = Sitting(log_of(run))
    sitting.submit(DEAL)
    return [sitting.submit(play.move).before for play in run.plays]


def settled(run: Run, *, clock: bool) -> Run:
    """Scores a hand that has been played out, with no screen. It may have to grade it first."""
    if run.part is not Part.HAND:
        return run
    end = Sitting(log_of(run, dealt=True)).view
    if end.phase is not Phase.RESULT:
        return run
    for place, (play, view) in enumerate(zip(run.plays, decisions_of(run), strict=True)):
        run = run if play.verdict else run.judged(place, shortfalls(view).verdict(play.move))
    return run.scored(end, clock=clock)
