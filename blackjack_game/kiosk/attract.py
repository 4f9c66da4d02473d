"""The attract loop: the sign, each game in play with its top scores, and how to play."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from blackjack_game.i18n import _
from blackjack_game.kiosk import venue_board
from blackjack_game.kiosk.acts import RulesAct, SignAct
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.demo import Demo
from blackjack_game.kiosk.invitation import Invitation, Pitch
from blackjack_game.kiosk.sales import Seller
from blackjack_game.scenes.features import Demonstration
from blackjack_game.sitting.table import Table
from blackjack_game.ui.motion import Span
from blackjack_game.ui.screen import Screen
from blackjack_game.words import tables as table_words

SCORES_SECONDS = 8
LONGEST_DEMO = 40
"""Cuts a long round short, so that no picture stays long enough to burn in."""
_DEMO_SEATS = (1, 3, 2, 1, 4)


class _Playing(NamedTuple):
    over: Callable[[], bool]
    pitch: Pitch | None = None


class Attract:
    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self.ctx = cabinet.ctx
        self._acts = enumerate(self._programme())
        self._next_act()

    def update(self) -> None:
        if self._act.over():
            self._next_act()

    def _next_act(self) -> None:
        number, self._act = next(self._acts)
        self.invitation = Invitation(self.cabinet, number, self._act.pitch)

    def _programme(self) -> Iterator[_Playing]:
        """Starts each act in turn. A table and the rules take turns, to keep the loop short."""
        ctx, cabinet, tables = self.ctx, self.cabinet, self.cabinet.tables
        for loop in count():
            yield self._show(SignAct(ctx, venue_board.crest(cabinet)), SignAct.seconds)
            for game in cabinet.games_on_offer:
                demo = game.demonstrate(Seller(cabinet, game.kind), loop)
                yield self._watch(demo, Pitch(game.name, game.pitch))
                if board := game.score_board():
                    yield self._show(board, SCORES_SECONDS)
            turn, is_odd = divmod(loop, 2)
            if is_odd:
                table = next(iter(tables), Table.built_in("vegas"))
                yield self._show(RulesAct(ctx, table), RulesAct.seconds)
            elif tables:
                yield self._show_table(tables[turn % len(tables)], turn)

    def _show(self, screen: Screen, seconds: float) -> _Playing:
        self.ctx.scenes.show(screen)
        span = Span(self.ctx.clock, seconds)
        return _Playing(lambda: span.over)

    def _show_table(self, table: Table, turn: int) -> _Playing:
        demo = Demo(self.ctx, table, _DEMO_SEATS[turn % len(_DEMO_SEATS)])
        self.ctx.scenes.play(demo)
        return self._watch(
            demo, Pitch(table_words.title(table), _("Get closer to 21 than the dealer!"))
        )

    def _watch(self, demo: Demonstration, pitch: Pitch) -> _Playing:
        span = Span(self.ctx.clock, LONGEST_DEMO)
        return _Playing(lambda: demo.over or span.over, pitch)
