"""What the Arcade Run adds to the title and to a kiosk."""

from collections.abc import Callable
from functools import partial

from blackjack_game.arcade import words
from blackjack_game.arcade.initials import BLOCKED
from blackjack_game.arcade.saves import Saves
from blackjack_game.arcade.screens.lobby import HOME, ArcadeLobby
from blackjack_game.arcade.screens.scores import TopScores
from blackjack_game.arcade.screens.start import resume_run, start_run
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import CabinetGame, Feature, Place, Sale, TitleEntry
from blackjack_game.ui import theme
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.pictured import Door

KIOSK_RUN = "kiosk.run"
INITIALS_SECONDS = 20


class Arcade(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def title_entries(self) -> list[TitleEntry]:
        def enter() -> None:
            self.ctx.scenes.push(ArcadeLobby(self.ctx))

        about = _("Five floors, five minutes. Skill sets the score.")
        door = Door(
            "arcade", _("Arcade Run"), enter, theme.HOT, _("Skill sets the score"), about=about
        )
        entries = [TitleEntry(Place.DOOR, 10, door)]
        if attempt := Saves(self.ctx.store).load():
            where = f"{words.floor(attempt.run)} · {number(attempt.run.score)}"
            resume, about = partial(resume_run, self.ctx, HOME), _("Your run is waiting")
            step = Button("continue-run", _("Continue Run"), resume, theme.HOT, where, about=about)
            entries.append(TitleEntry(Place.STEP, 20, step))
        return entries

    def cabinet_games(self) -> list[CabinetGame]:
        return [CabinetRun(self.ctx)]


class CabinetRun:
    kind = "arcade"
    setting = "arcade_run"

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.saves = Saves(ctx.store, KIOSK_RUN)

    @property
    def name(self) -> str:
        return _("Arcade Run")

    def button(self, play: Callable[[], object], price: str) -> Widget:
        about = _("Five floors against five dealers. Skill sets your score.")
        return Door(self.kind, self.name, play, theme.HOT, price, about=about)

    def start(self, sale: Sale) -> None:
        venue = Venue(
            key=KIOSK_RUN,
            again=sale.again,
            again_detail=sale.price,
            finished=lambda run: sale.finished(),
            blocked=BLOCKED,
            initials_seconds=INITIALS_SECONDS,
            public=True,
        )
        start_run(self.ctx, venue)

    def abandon(self) -> None:
        self.saves.abandon()

    def score_board(self) -> Screen | None:
        board = TopScores(self.ctx)
        return board if board.scores.all_time else None

    def clear_scores(self) -> None:
        self.saves.clear_scores()
