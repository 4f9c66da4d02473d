"""What a run of any edition does at the table: it keeps itself stored, and lists its score."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Generic

from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.grader import Grader
from blackjack_game.arcade.runs import R
from blackjack_game.arcade.saves import Attempt, Saves
from blackjack_game.arcade.scores import Entry, Scores
from blackjack_game.arcade.screens import medals
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.mode import Mode
from blackjack_game.sitting.sitting import PendingWrite, Sitting
from blackjack_game.storage.store import Store
from blackjack_game.ui.page import Dialog


@dataclass
class _UntilStored:
    """A write that is not done when it fails, but only when the save has caught up."""

    write: PendingWrite
    store: Store

    def done(self) -> bool:
        return self.write.done() and self.store.saving


class RunMode(Mode, Generic[R]):
    ctx: GameContext
    _grader: Grader[Any, Any]

    def __init__(self, ctx: GameContext, venue: Venue, attempt: Attempt[R]) -> None:
        self.ctx, self.venue = ctx, venue
        self.attempt: Attempt[R] = attempt
        self.saves = Saves(ctx.store, venue.keeper)
        self.over = False
        self._announced = len(attempt.gains.badges)
        super().__init__(ctx, self._sitting(dealt=True))
        if self._is_unlisted:
            self.keep(self.run)

    def _sitting(self, *, dealt: bool = False) -> Sitting:
        """For the run's hand: before the deal, or if `dealt`, up to the latest move."""
        raise NotImplementedError

    def _judged(self, place: int, answer: Any) -> R:
        """The run, with the grader's answer to one of this hand's moves."""
        raise NotImplementedError

    def _collect_grades(self) -> None:
        if self.unstored:
            return
        for place, play in enumerate(self.run.plays):
            if play.verdict is None and (answer := self._grader.answer(place)):
                if self._grader.gave_up:
                    self.lose_rank()
                self.keep(self._judged(place, answer))

    @property
    def run(self) -> R:
        return self.attempt.run

    @property
    def ranked(self) -> bool:
        return self.attempt.ranked

    @property
    def entry(self) -> Entry | None:
        return self.attempt.entry

    def again(self) -> None:
        self.venue.again(self.attempt)

    def keep(self, run: R) -> PendingWrite:
        """Goes on with `run`, and stores it."""
        self.attempt, also = self.saves.credited(replace(self.attempt, run=run))
        if self._is_unlisted and run.ending:
            entry = Entry.of(run.ending, self._day)
            self.attempt = replace(self.attempt, entry=entry)
            also.append(self.saves.listing(self.attempt.board, entry))
        write = self.saves.keep(self.attempt, *also)
        self._announce_badges()
        return _UntilStored(write, self.ctx.store) if self._waits_for_disk else write

    def _announce_badges(self) -> None:
        """Not while a hand's points are being counted, which a badge would give away."""
        new = self.attempt.gains.badges[self._announced :]
        if new and self.run.part is not Part.SCORED:
            self._announced += len(new)
            medals.announce(self.ctx, new)

    def lose_rank(self) -> None:
        if self.ranked:
            self.attempt = replace(self.attempt, ranked=False)
            text = _("A move could not be graded. You can still play to the end.")
            self.ctx.scenes.push(Dialog(self.ctx, _("This run is no longer ranked"), text))

    @property
    def unstored(self) -> bool:
        """A move is stored before its grade is shown, so cutting the power undoes no mistake."""
        return bool(self.sitting.last_write and not self.sitting.last_write.done())

    @property
    def deciding(self) -> bool:
        return bool(self.stage.view.moves) and not self.stage.busy

    @property
    def _day(self) -> date:
        day = self.entry.day if self.entry else self.attempt.day
        return date.fromisoformat(day) if day else self.ctx.real_time.today()

    @property
    def _is_unlisted(self) -> bool:
        return bool(self.ranked and not self.entry and self.run.ending)

    @property
    def _waits_for_disk(self) -> bool:
        """Unsaved cards could be played again. Only a kiosk goes on: its run has been paid for."""
        return self.ranked and not self.venue.public

    @property
    def held_up(self) -> bool:
        return self._waits_for_disk and not self.ctx.store.saving

    def status(self) -> str | None:
        return _("This ranked run waits until the game can save again.") if self.held_up else None

    @property
    def shows_code(self) -> bool:
        """Not while the save may lack this seed, which would then be ranked again."""
        return not self.venue.public and self.ctx.store.saving

    @property
    def scores(self) -> Scores:
        return self.saves.scores(self.attempt.board, self._day)

    def finish(self, initials: str | None) -> None:
        """Takes the run out of the save. Its score is in the lists already, with no initials."""
        if self.entry and initials and initials != self.entry.initials:
            self.saves.sign(self.attempt.board, self.entry, initials)
        else:
            self.saves.abandon()
        self.over = True

    def leave(self) -> None:
        self.ctx.host.go_home()
