"""The attract loop: the sign, a demonstration, the top scores and how to play, round and round."""

from collections.abc import Callable, Iterator
from itertools import count

from blackjack_game.kiosk.acts import RulesAct, SignAct
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.demo import Demo
from blackjack_game.kiosk.invitation import Invitation
from blackjack_game.sitting.table import Table
from blackjack_game.ui.motion import Span
from blackjack_game.ui.screen import Screen

SCORES_SECONDS = 10
LONGEST_DEMO = 50
"""Cuts a long round short, so that no picture stays long enough to burn in."""
_DEMO_SEATS = (1, 3, 2, 1, 4)


class Attract:
    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.ctx = cabinet.ctx
        self._acts = enumerate(self._programme())
        self._next_act()

    def update(self) -> None:
        if self._act_over():
            self._next_act()

    def _next_act(self) -> None:
        number, self._act_over = next(self._acts)
        self.invitation = Invitation(self.cabinet, number)

    def _programme(self) -> Iterator[Callable[[], bool]]:
        """Starts each act in turn, and yields a function that says whether it is over."""
        ctx, tables = self.ctx, self.cabinet.tables or [Table.built_in("vegas")]
        for loop in count():
            table = tables[loop % len(tables)]
            yield self._show(SignAct(ctx), SignAct.seconds)
            yield self._demonstrate(Demo(ctx, table, _DEMO_SEATS[loop % len(_DEMO_SEATS)]))
            for game in self.cabinet.games_on_offer:
                if board := game.score_board():
                    yield self._show(board, SCORES_SECONDS)
            yield self._show(RulesAct(ctx, tables[0]), RulesAct.seconds)

    def _show(self, screen: Screen, seconds: float) -> Callable[[], bool]:
        self.ctx.scenes.show(screen)
        span = Span(self.ctx.clock, seconds)
        return lambda: span.over

    def _demonstrate(self, demo: Demo) -> Callable[[], bool]:
        self.ctx.scenes.play(demo)
        span = Span(self.ctx.clock, LONGEST_DEMO)
        return lambda: demo.over or span.over
