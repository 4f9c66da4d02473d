"""The Arcade Run as a kiosk sells it."""

from collections import deque
from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

import msgspec

from blackjack_game import i18n
from blackjack_game.arcade.climb import floors, hands
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Climb, Part
from blackjack_game.arcade.edition1 import hands as edition1_hands
from blackjack_game.arcade.initials import BLOCKED
from blackjack_game.arcade.runs import R
from blackjack_game.arcade.saves import Attempt, Board, Saves, run_document
from blackjack_game.arcade.scores import Entry, merged
from blackjack_game.arcade.screens.climb.demo import RunDemo
from blackjack_game.arcade.screens.scores import TopScores
from blackjack_game.arcade.screens.start import play, start_fresh
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Demonstration, ListedScore, Sale, Seller
from blackjack_game.storage.documents import Change
from blackjack_game.ui import theme
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Widget
from blackjack_game.ui.widgets.pictured import Door

OLD_KIOSK_RUN = run_document("kiosk.run")
"""Where release 1 kept a kiosk's run. The till refunds it, as that release promised."""
INITIALS_SECONDS = 20
_BOARDS = Board.KIOSK, Board.EDITION_1


class CabinetRun:
    kind = "arcade"
    setting = "arcade_run"
    at_tables = False

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.saves = Saves(ctx.store)
        if old := ctx.store.get(OLD_KIOSK_RUN):
            settle = partial(edition1_hands.settled, clock=ctx.settings.decision_clock)
            ctx.store.put_all(OLD_KIOSK_RUN.change(None), *self._listing(old, settle))
        self._boards = deque(_BOARDS)

    @property
    def name(self) -> str:
        return _("Arcade Run")

    @property
    def pitch(self) -> str:
        return _("Stack charms, and multiply your score!")

    def demonstrate(self, seller: Seller, turn: int) -> Demonstration:
        demo = RunDemo(self.ctx, turn)
        self.ctx.scenes.play(demo)
        return demo

    def button(self, play: Callable[[], object], price: str) -> Widget:
        about = _("Gather charms, climb five floors and beat the Baron. About six minutes.")
        return Door(self.kind, self.name, play, theme.HOT, price, about=about)

    def choose(self, seller: Seller, seats: int) -> None:
        seller.sell(1, lambda sale: start_fresh(self.ctx, self._venue(sale), Setup(0, short=True)))

    def resume(self, state: Any, sale: Sale) -> None:
        play(self.ctx, self._venue(sale), _attempt(state))

    def _venue(self, sale: Sale) -> Venue:
        return Venue(
            keeper=sale,
            again=lambda last: self.choose(sale.seller, 1),
            again_detail=lambda: sale.seller.price(1),
            blocked=BLOCKED,
            initials_seconds=INITIALS_SECONDS,
            public=True,
        )

    def drop(self, state: Any) -> list[Change]:
        return self._listing(_attempt(state), _settled) if state else []

    def _listing(self, attempt: Attempt[R], settle: Callable[[R], R]) -> list[Change]:
        """For a run whose last move was made, and never shown."""
        if attempt.entry or not attempt.ranked or not (run := settle(attempt.run).ending):
            return []
        return [self.saves.listing(attempt.board, Entry.of(run, self.ctx.real_time.today()))]

    def score_board(self) -> Screen | None:
        """A cabinet that has scores of both editions shows them by turns."""
        for _board in range(len(self._boards)):
            screen = TopScores(self.ctx, self._boards[0])
            self._boards.rotate()
            if screen.scores.all_time:
                return screen
        return None

    def listed_scores(self) -> list[ListedScore]:
        today = self.ctx.real_time.today()
        return [
            ListedScore(
                f"{entry.initials} {number(entry.score)}",
                i18n.date(date.fromisoformat(entry.day)),
                partial(self.saves.remove, board, entry),
            )
            for board in _BOARDS
            for entry in merged(*self.saves.scores(board, today))
        ]

    def clear_scores(self) -> None:
        self.saves.clear_scores()


def _settled(run: Climb) -> Climb:
    run = hands.settled(run)
    return floors.onward(run) if run.part is Part.SCORED else run


def _attempt(state: Any) -> Attempt[Climb]:
    return msgspec.convert(state, Attempt[Climb])
