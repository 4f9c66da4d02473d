"""Keeps a cabinet running through an unexpected error, and gives up when they keep coming."""

import logging
from collections import deque
from collections.abc import Callable

from blackjack_game.launch import Crashed

log = logging.getLogger(__name__)

MOST_ERRORS, WITHIN_SECONDS = 3, 600


class Recovery:
    def __init__(self, start_afresh: Callable[[], None]) -> None:
        self._start_afresh = start_afresh
        self._now = 0.0
        self._errors: deque[float] = deque(maxlen=MOST_ERRORS)

    def attempt(self, frame: Callable[[], bool], dt: float) -> bool:
        """Raises Crashed, or whatever starting afresh raises, for the supervisor to deal with."""
        self._now += dt
        try:
            return frame()
        except Exception as error:
            self._errors.append(self._now)
            if len(self._errors) == MOST_ERRORS and self._now - self._errors[0] <= WITHIN_SECONDS:
                raise Crashed(
                    f"the kiosk stopped after {MOST_ERRORS} unexpected errors "
                    f"within {WITHIN_SECONDS // 60} minutes"
                ) from error
            log.exception("An unexpected error in a frame")
            self._start_afresh()
            return True
