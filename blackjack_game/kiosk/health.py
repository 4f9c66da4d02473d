"""Whether the cabinet can do what a coin pays for: save, and grade."""

import logging
from collections.abc import Callable
from concurrent.futures import Future

from blackjack_game.i18n import _
from blackjack_game.odds.worker import load_solver
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.motion import Span

log = logging.getLogger(__name__)

CHECK_EVERY = 5


class Health:
    def __init__(
        self, ctx: GameContext, paid: Callable[[], bool], reopened: Callable[[], None]
    ) -> None:
        self._ctx, self._paid, self._reopened = ctx, paid, reopened
        self._rest = Span(ctx.clock)
        self._test: Future[None] | None = None
        self._cannot_grade = False

    @property
    def fault(self) -> str:
        """Why nothing may be sold, for the operator. A cabinet on free play has none."""
        if not self._paid():
            return ""
        if self._cannot_grade or self._ctx.calculator.failing:
            return _("The odds calculator does not answer, so moves cannot be graded.")
        return self._ctx.store.why_not_saving or ""

    def update(self) -> None:
        """Between games."""
        if self._paid() and not self._test and self._rest.over:
            self._rest = Span(self._ctx.clock, CHECK_EVERY)
            self._test = self._ctx.calculator.submit(load_solver)
            self._reopen_store()
        if self._test and self._test.done():
            error = None if self._test.cancelled() else self._test.exception()
            if error and not self._cannot_grade:
                log.warning("The calculator fails its test: %r", error)
            self._cannot_grade, self._test = error is not None, None

    def _reopen_store(self) -> None:
        """Nobody is there to restart a cabinet, so it does what a restart would do."""
        store = self._ctx.store
        if store.fault and store.fault.needs_restart:
            store.reopen()
            if not (store.fault and store.fault.needs_restart):
                self._reopened()
