"""What a walk-up player chooses from: a game, a table, how many seats, and a language."""

from functools import partial

from blackjack_game import i18n
from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.i18n import _, ngettext
from blackjack_game.kiosk import venue_board, words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.sales import choose_game, sell_table
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.menus.table_card import cards_to_a_page, table_tile
from blackjack_game.menus.tables import TableChooser
from blackjack_game.scenes.doors import school_door, tables_door
from blackjack_game.scenes.title import Title
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.marquee import Crest
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import tables

_UNDER_THE_METER = 126


class KioskTitle(Title):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    def doors(self) -> list[Widget]:
        cabinet, push = self.cabinet, self.ctx.scenes.push
        price = words.price(cabinet.price(1))
        games = cabinet.games_on_offer
        doors = [game.button(partial(choose_game, cabinet, game), price) for game in games]
        if cabinet.tables:
            doors.append(tables_door(lambda: push(KioskTables(cabinet)), price))
        table = next(iter(cabinet.tables), Table.built_in("vegas"))
        return [*doors, school_door(lambda: push(HowToPlay(self.ctx, table)), _("How to Play"))]

    def steps(self) -> list[Widget]:
        languages = [
            Button(f"language-{code}", name, partial(self._choose_language, code))
            for code, name in i18n.LANGUAGES.items()
            if code != i18n.language()
        ]
        return [*self._quick_play(), *languages]

    def first(self) -> Widget:
        return (self.doors() if self.cabinet.solo_games else self.steps())[0]

    def build(self) -> list[Widget]:
        widgets = super().build()
        if self.ctx.canvas.tall and self.crest():
            self._sign = self._sign.cut_top(max(0, _UNDER_THE_METER - self._sign.y))[1]
        return widgets

    def crest(self) -> Crest | None:
        return venue_board.crest(self.cabinet)

    def spoken(self) -> str:
        return self.cabinet.config.venue

    def _quick_play(self) -> list[Widget]:
        cabinet = self.cabinet
        if not cabinet.tables:
            return []
        table, price = cabinet.tables[0], words.price(cabinet.price(1))
        about = _("{rounds} at {table}, with fresh chips.").format(
            rounds=words.round_count(cabinet.config.rounds), table=tables.title(table)
        )
        quick = partial(sell_table, cabinet, table, 1)
        return [Button("quick-play", _("Quick Play"), quick, theme.GO, price, about=about)]

    def _choose_language(self, code: str) -> None:
        self.ctx.change_settings(language=code)
        self.focus = self.first().id

    @property
    def status(self) -> str:
        return self.cabinet.shortfall(1) or super().status


class KioskTables(TableChooser):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet, self.seats = cabinet, 1
        self.focus, self.page = "table-0", 0

    @property
    def table(self) -> Table:
        """The one with the focus, or else the first."""
        tables = self.cabinet.tables
        return next((t for n, t in enumerate(tables) if self.focus == f"table-{n}"), tables[0])

    @property
    def status(self) -> str:
        cabinet = self.cabinet
        length = _("A game is {rounds}.").format(rounds=words.round_count(cabinet.config.rounds))
        if cabinet.config.free_play:
            return length
        held = _("You have {credits}.").format(credits=cabinet.meter)
        return f"{length} {held} {cabinet.shortfall(self.seats)}".strip()

    def content(self, body: Box) -> list[Widget]:
        counts, body = body.cut_top(104, 26)
        shown = self.paged(list(enumerate(self.cabinet.tables)), cards_to_a_page(self.ctx))
        self._rules = [table.rules for _index, table in shown]
        zoom = self.ctx.settings.text_size / 100
        if self.ctx.canvas.tall:
            cells = body.rows(len(shown), 16, 280 * zoom)
        else:
            across = len(shown) if len(shown) <= 3 else 2 if len(shown) == 4 else 3
            down = -(-len(shown) // across)
            cells = body.middle(across * 620, down * 340 * zoom**2).grid(across, down, 24)
        cards = []
        for (index, table), cell in zip(shown, cells, strict=False):
            sell = partial(sell_table, self.cabinet, table, self.seats)
            cards.append(table_tile(self.ctx.edges, f"table-{index}", table, sell).at(cell))
        places = counts.columns(MAX_SEATS, 20, 360)
        return [*cards, *(self._count(n).at(place) for n, place in enumerate(places, 1))]

    def _count(self, seats: int) -> Widget:
        label = ngettext("{count} player", "{count} players", seats).format(count=seats)
        tone = theme.RICH if seats == self.seats else theme.PLAIN
        choose = partial(setattr, self, "seats", seats)
        return Button(f"seats-{seats}", label, choose, tone, words.price(self.cabinet.price(seats)))

    def buttons(self) -> list[Widget]:
        return []
