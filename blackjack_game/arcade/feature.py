"""What the Arcade Run adds to the title and to a kiosk."""

from collections.abc import Callable

from blackjack_game.arcade.initials import BLOCKED
from blackjack_game.arcade.saves import Saves
from blackjack_game.arcade.screens.lobby import ArcadeLobby
from blackjack_game.arcade.screens.scores import TopScores
from blackjack_game.arcade.screens.start import start_run
from blackjack_game.arcade.venue import Venue
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import CabinetGame, Feature, Sale, TitleEntry
from blackjack_game.ui import theme
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget

KIOSK_RUN = "kiosk.run"
INITIALS_SECONDS = 20


class Arcade(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def title_entries(self) -> list[TitleEntry]:
        def enter() -> None:
            self.ctx.scenes.push(ArcadeLobby(self.ctx))

        waiting = Saves(self.ctx.store).load() is not None
        detail = _("Your run is waiting") if waiting else _("Skill sets the score")
        about = _("Five floors, five minutes. Skill sets the score.")
        button = Button("arcade", _("Arcade Run"), enter, theme.HOT, detail, about=about)
        return [TitleEntry(30, button, big=True)]

    def cabinet_games(self) -> list[CabinetGame]:
        return [CabinetRun(self.ctx)]


class CabinetRun:
    setting = "arcade_run"

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.saves = Saves(ctx.store, KIOSK_RUN)

    @property
    def name(self) -> str:
        return _("Arcade Run")

    def button(self, play: Callable[[], object], price: str) -> Widget:
        about = _("Five floors against five dealers. Skill sets your score.")
        return Button("arcade", self.name, play, theme.HOT, price, about=about)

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
