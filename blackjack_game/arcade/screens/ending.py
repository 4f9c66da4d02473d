"""What the last screen of every edition does: it leads to the initials and the score lists."""

from collections.abc import Callable

from blackjack_game.arcade.runs import R
from blackjack_game.arcade.screens.initials import InitialsEntry
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.arcade.screens.standings import Standings
from blackjack_game.i18n import _, number


class Ending(Interlude[R]):
    skippable = True
    public_wait = 14.0
    """Seconds after which a kiosk goes on by itself."""

    def __init__(self, mode: RunMode[R]) -> None:
        Interlude.__init__(self, mode)  # mypy misreads `super()` under a constrained `R`.
        self.places = mode.scores.places(mode.entry)
        self.listed = self.places != (None, None)
        self._rival = mode.scores.rival(self.run.score, mode.entry)

    @property
    def standing(self) -> str:
        if not self.mode.ranked:
            return _("This run is not ranked.")
        if self.places[0] == 0:
            return _("A new record!")
        lines = [_("You made the top ten!")] * self.listed
        if rival := self._rival:
            gap = number(rival.score - self.run.score + 1)
            text = _("{points} more would have beaten {initials}.")
            lines.append(text.format(points=gap, initials=rival.initials))
        return " ".join(lines)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.mode.venue.initials_seconds and self.time > self.public_wait:
            self.go_on()

    def go_on(self) -> None:
        if self.listed:
            self.ask_initials(self._show_lists)
        else:
            self.ctx.scenes.pop()
            self._show_lists(None)

    def go_again(self, initials: str | None = None) -> None:
        self.mode.finish(initials)
        self.mode.again()

    def ask_initials(self, then: Callable[[str], None]) -> None:
        self.ctx.scenes.pop()
        self.ctx.scenes.push(InitialsEntry(self.mode, self.places, then))

    def _show_lists(self, initials: str | None) -> None:
        self.ctx.scenes.push(Standings(self.mode, self.places))
        self.mode.finish(initials)
        self.ctx.scenes.refresh()
