"""One go at a drill: its flashes, its questions and its score. Time is an argument."""

from blackjack_game.coach.school.asks import Answer, Decision, Flash, Setup, Sight, Verdict
from blackjack_game.coach.school.drills import SPEEDS, Drill, Speed
from blackjack_game.coach.school.score import Score

_LEAD_IN = 1.3
"""Seconds for the first flash, which has the count to start from."""
_MOST_MADE_UP = 0.1
"""Seconds. A flash that stayed too long shortens the next, so that the speed holds."""


class Go:
    def __init__(self, drill: Drill, setup: Setup, speed: Speed, *, timed: bool = True) -> None:
        """Untimed, every answer counts as quick."""
        assert drill.asks
        self.drill, self.setup, self.timed = drill, setup, timed
        self.speed = speed if drill.paced else SPEEDS["own"]
        self.score = Score(self.speed.worth)
        self.earned = 0
        """By the last answer."""
        self._asks = drill.asks(setup)
        self.ask_next()

    def ask_next(self) -> None:
        self.ask = next(self._asks)
        self.answer: Answer | None = None
        self.verdict: Verdict | None = None
        self.flashed = 0
        self.seconds = self._shown_for = 0.0

    @property
    def over(self) -> bool:
        return len(self.score.answers) >= self.drill.length

    @property
    def stars(self) -> int:
        return self.drill.stars(self.score, timed=self.timed)

    @property
    def flash(self) -> Flash | None:
        """None once the question is open."""
        flashes = self.ask.flashes
        return flashes[self.flashed] if self.flashed < len(flashes) else None

    @property
    def by_hand(self) -> bool:
        """Each flash waits for `turn`."""
        return self.speed is SPEEDS["own"]

    @property
    def missed(self) -> bool:
        return bool(self.verdict and not self.verdict.right)

    @property
    def sight(self) -> Sight:
        if self.flash:
            return self.flash.sight
        return self.ask.proof if self.missed and self.ask.proof else self.ask.sight

    def turn(self) -> None:
        self.flashed, self._shown_for = self.flashed + 1, 0.0

    def advance(self, dt: float) -> None:
        """At most one flash passes, so that a slow frame skips no card."""
        flash = self.flash
        if self.answer is None and (not flash or (self.drill.raced and self.flashed)):
            self.seconds += dt
        if flash and not self.by_hand:
            self._shown_for += dt
            due = flash.cards * self.speed.seconds if self.flashed else _LEAD_IN
            if (late := self._shown_for - due) >= 0:
                self.turn()
                self._shown_for = min(late, _MOST_MADE_UP)

    def give(self, answer: Answer) -> None:
        """Only the first answer counts."""
        if self.answer is None and not self.flash:
            self.answer = answer

    @property
    def can_mark(self) -> bool:
        return self.answer is not None and not self.verdict and self.ask.ready

    def mark(self) -> Verdict | None:
        """None if the answer could not be worked out. Another question then takes its place."""
        assert self.answer is not None
        self.verdict = verdict = self.ask.verdict(self.answer)
        if not verdict:
            self.ask_next()
            return None
        quick = self.seconds <= self.drill.quick or not self.timed
        self.earned = self.score.add(verdict.right, self.seconds, quick=quick)
        if isinstance(self.ask, Decision):
            weak = self.setup.weak
            (weak.answered if verdict.right else weak.missed)(self.ask.spot)
        return verdict
