"""For a kiosk's attract loop: one real hand, chosen because all five charms fire in it."""

from dataclasses import replace
from typing import NamedTuple

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Climb, Part
from blackjack_game.arcade.saves import Attempt
from blackjack_game.arcade.screens.climb.display import RunDisplay
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Unsaved
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.ui.motion import Span
from blackjack_game.ui.table.effects import Banner
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets.moves import MOVE_TONES
from blackjack_game.words import moves

_THINKING, _AFTERWARDS = 0.7, 1.2


class Show(NamedTuple):
    dealer: str
    floor: int
    seed: int
    charms: str

    @property
    def run(self) -> Climb:
        return replace(
            floors.begin(Setup(self.seed, short=True, edition=2)),
            part=Part.HAND,
            floor=self.floor,
            dealers=(self.dealer,) * (self.floor + 1),
            charms=tuple(map(Held, self.charms.split())),
            chips=5,
            combo=24,
        )


SHOWS = (
    Show("baron", 4, 176, "crown top-hat dumbbell dynamite tricycle"),
    Show("hazel", 3, 1012, "horseshoe mouse caterpillar train summit"),
    Show("vera", 3, 401, "starfish octopus vulture staircase odd-sock"),
)


class RunDemo(ClimbMode):
    has_status_line = False

    def __init__(self, ctx: GameContext, turn: int) -> None:
        venue = Venue(again=bool, keeper=Unsaved(), public=True)
        super().__init__(ctx, venue, Attempt(SHOWS[turn % len(SHOWS)].run, ranked=False), {})
        self.stage.plugins.append(RunDisplay(self))
        self._waited = 0.0

    def _sitting(self, *, dealt: bool = False) -> Sitting:
        """The deal is part of the show."""
        return super()._sitting()

    def decorate(self, decor: Decor) -> Decor:
        decor = super().decorate(decor)
        return decor._replace(title=_("Demonstration"), subtitle=decor.title, pace=0.85)

    def edit_buttons(self, buttons: TableButtons) -> None:
        buttons.clear()

    @property
    def stands_unasked(self) -> bool:
        return False

    def next_round(self) -> None:
        """The hand stays on the table."""

    def update(self, dt: float) -> None:
        super().update(dt)
        self._waited = 0 if self.stage.busy else self._waited + dt
        if self.run.part is Part.SCORED:
            self.over = self._waited >= _AFTERWARDS
        elif self._waited >= _THINKING and (answer := self.answer):
            move, picture = answer.advice.best, self.stage.picture
            name, span = moves.name(move, self.stage.view), Span(picture.clock, 0.8)
            self.stage.submit(move)
            picture.effects.append(Banner(span, name, picture.layout.banner, MOVE_TONES[move]))
