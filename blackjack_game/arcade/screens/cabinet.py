"""The Arcade Run as a kiosk sells it."""

from collections.abc import Callable
from typing import Any

import msgspec

from blackjack_game.arcade.edition1 import hands
from blackjack_game.arcade.initials import BLOCKED
from blackjack_game.arcade.saves import Attempt, Saves, run_document
from blackjack_game.arcade.scores import Entry
from blackjack_game.arcade.screens.scores import TopScores
from blackjack_game.arcade.screens.start import play, start_run
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Sale
from blackjack_game.storage.documents import Change
from blackjack_game.ui import theme
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Widget
from blackjack_game.ui.widgets.pictured import Door

OLD_KIOSK_RUN = run_document("kiosk.run")
"""Where release 1 kept a kiosk's run. The till refunds it, as that release promised."""
INITIALS_SECONDS = 20


class CabinetRun:
    kind = "arcade"
    setting = "arcade_run"

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.saves = Saves(ctx.store)
        if old := ctx.store.get(OLD_KIOSK_RUN):
            ctx.store.put_all(OLD_KIOSK_RUN.change(None), *self._listing(old))

    @property
    def name(self) -> str:
        return _("Arcade Run")

    def button(self, play: Callable[[], object], price: str) -> Widget:
        about = _("Five floors against five dealers. Skill sets your score.")
        return Door(self.kind, self.name, play, theme.HOT, price, about=about)

    def start(self, sale: Sale) -> None:
        start_run(self.ctx, _venue(sale))

    def resume(self, state: Any, sale: Sale) -> None:
        play(self.ctx, _venue(sale), msgspec.convert(state, Attempt))

    def drop(self, state: Any) -> list[Change]:
        return self._listing(msgspec.convert(state, Attempt)) if state else []

    def _listing(self, attempt: Attempt) -> list[Change]:
        """For a run whose last move was made, and never shown."""
        if attempt.entry or not attempt.ranked:
            return []
        run = hands.settled(attempt.run, clock=self.ctx.settings.decision_clock).ending
        return [self.saves.listing(Entry.of(run, self.ctx.real_time.today()))] if run else []

    def score_board(self) -> Screen | None:
        board = TopScores(self.ctx)
        return board if board.scores.all_time else None

    def clear_scores(self) -> None:
        self.saves.clear_scores()


def _venue(sale: Sale) -> Venue:
    return Venue(
        keeper=sale,
        again=sale.again,
        again_detail=sale.price,
        blocked=BLOCKED,
        initials_seconds=INITIALS_SECONDS,
        public=True,
    )
