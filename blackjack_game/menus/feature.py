"""The title's entries for ordinary play and its menus."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.doors import tables_door
from blackjack_game.scenes.features import Feature, Place, TitleEntry
from blackjack_game.scenes.usual import usual_names, usual_table
from blackjack_game.sitting.log import people
from blackjack_game.ui import theme
from blackjack_game.ui.widgets import Button
from blackjack_game.words import tables

if TYPE_CHECKING:
    from blackjack_game.scenes.plugin import TablePlugin
    from blackjack_game.scenes.stage import Stage


class Menus(Feature):
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx

    def title_entries(self) -> list[TitleEntry]:
        page = self._opener
        guided = _("Learn by playing seven guided hands.")
        lesson = Button("lesson", _("First lesson"), self._teach, about=guided)
        illustrated = _("The rules in a minute, with pictures.")
        rules = Button("how-to-play", _("How to Play"), page("how-to-play"), about=illustrated)
        players = Button(
            "players", _("Players"), page("players"), about=_("Bankrolls and statistics.")
        )
        past = Button(
            "history", _("History"), page("history"), about=_("Watch any past round again.")
        )
        return [
            *self._continue(),
            TitleEntry(Place.STEP, 30, self._quick_play()),
            TitleEntry(Place.DOOR, 30, tables_door(page("tables"), _("Pick your game"))),
            TitleEntry(Place.SCHOOL, 10, lesson),
            TitleEntry(Place.SCHOOL, 20, rules),
            TitleEntry(Place.MORE, 10, Button("settings", _("Settings"), page("settings"))),
            TitleEntry(Place.MORE, 20, players),
            TitleEntry(Place.MORE, 30, past),
        ]

    def table_plugins(self, stage: Stage, *, saved: bool) -> list[TablePlugin]:
        from blackjack_game.menus.tips import Tips

        return [Tips(stage, saved=saved)]

    def _opener(self, name: str) -> Callable[[], None]:
        def show() -> None:
            from blackjack_game.menus.pages import PAGES

            self.ctx.scenes.push(PAGES[name](self.ctx))

        return show

    def _teach(self) -> None:
        from blackjack_game.menus.first_lesson import FirstLesson

        self.ctx.scenes.play(FirstLesson(self.ctx, go_back=self.ctx.scenes.set_aside()))

    def _quick_play(self) -> Button:
        title, names = tables.title(usual_table(self.ctx)), usual_names(self.ctx)

        def play() -> None:
            from blackjack_game.menus.seating import begin

            # Looked up again, as its file may have gone while the title was showing.
            begin(self.ctx, usual_table(self.ctx), names)

        about = _("Straight to {table} with {names}.").format(table=title, names=", ".join(names))
        return Button("quick-play", _("Quick Play"), play, theme.GO, title, about=about)

    def _continue(self) -> list[TitleEntry]:
        """One, if a round was left unfinished."""
        if not (log := self.ctx.store.open_log()):
            return []

        def resume() -> None:
            from blackjack_game.menus.table_play import TablePlay

            self.ctx.scenes.play(TablePlay(self.ctx, log))

        table, names = (
            tables.title(log.table),
            ", ".join(player.name for player in people(log.players)),
        )
        about = _("Finish the round at {table} with {names}.").format(table=table, names=names)
        button = Button("continue", _("Continue"), resume, theme.RICH, table, about=about)
        return [TitleEntry(Place.STEP, 10, button)]
