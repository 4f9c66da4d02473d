"""The title's entries for ordinary play and its menus."""

from collections.abc import Callable
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.menus.doors import party_door, school_door, tables_door
from blackjack_game.menus.first_lesson import teach
from blackjack_game.menus.history import History
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.menus.party import PartySeating
from blackjack_game.menus.players import Roster
from blackjack_game.menus.school import School
from blackjack_game.menus.seating import begin
from blackjack_game.menus.settings import SettingsPage
from blackjack_game.menus.table_play import TablePlay
from blackjack_game.menus.tables import TableChooser
from blackjack_game.menus.tips import Tips
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Feature, Place, TitleEntry
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.scenes.usual import usual_names, usual_table
from blackjack_game.ui import theme
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button
from blackjack_game.words import tables


class Menus(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def title_entries(self) -> list[TitleEntry]:
        ctx, page = self.ctx, self._opener
        rules = page(lambda ctx: HowToPlay(ctx, usual_table(ctx)))
        guided = _("Learn by playing seven guided hands.")
        lesson = Button("lesson", _("First lesson"), partial(teach, ctx), about=guided)
        illustrated = _("The rules in a minute, with pictures.")
        players = Button(
            "players", _("Players"), page(Roster), about=_("Bankrolls and statistics.")
        )
        past = Button(
            "history", _("History"), page(History), about=_("Watch any past round again.")
        )
        return [
            *self._continue(),
            TitleEntry(Place.STEP, 30, self._quick_play()),
            TitleEntry(Place.DOOR, 20, party_door(page(PartySeating), _("Two to four friends"))),
            TitleEntry(Place.DOOR, 30, tables_door(page(TableChooser), _("Pick your game"))),
            TitleEntry(Place.DOOR, 40, school_door(page(School), _("Learn and practise"))),
            TitleEntry(Place.SCHOOL, 10, lesson),
            TitleEntry(
                Place.SCHOOL, 20, Button("how-to-play", _("How to Play"), rules, about=illustrated)
            ),
            TitleEntry(Place.MORE, 10, Button("settings", _("Settings"), page(SettingsPage))),
            TitleEntry(Place.MORE, 20, players),
            TitleEntry(Place.MORE, 30, past),
        ]

    def table_plugins(self, stage: Stage, *, saved: bool) -> list[TablePlugin]:
        return [Tips(stage, saved=saved)]

    def _opener(self, make: Callable[[GameContext], Screen]) -> Callable[[], None]:
        return lambda: self.ctx.scenes.push(make(self.ctx))

    def _quick_play(self) -> Button:
        title, names = tables.title(usual_table(self.ctx)), usual_names(self.ctx)

        def play() -> None:
            # Looked up again, as its file may have gone while the title was showing.
            begin(self.ctx, usual_table(self.ctx), names)

        about = _("Straight to {table} with {names}.").format(table=title, names=", ".join(names))
        return Button("quick-play", _("Quick Play"), play, theme.GO, title, about=about)

    def _continue(self) -> list[TitleEntry]:
        """One, if a round was left unfinished."""
        if not (log := self.ctx.store.open_log()):
            return []

        def resume() -> None:
            self.ctx.scenes.play(TablePlay(self.ctx, log))

        table, names = tables.title(log.table), ", ".join(player.name for player in log.players)
        about = _("Finish the round at {table} with {names}.").format(table=table, names=names)
        button = Button("continue", _("Continue"), resume, theme.RICH, table, about=about)
        return [TitleEntry(Place.STEP, 10, button)]
