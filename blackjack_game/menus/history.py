"""Past rounds, newest first. Pressing one plays it again on the table."""

from functools import partial

from blackjack_game.engine import spelling
from blackjack_game.i18n import N_, _, number
from blackjack_game.menus.history_row import HistoryRow
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.replay import Replay
from blackjack_game.storage.rounds import PastRound
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.questions import TextPrompt
from blackjack_game.ui.widgets import Button, Choice, Tile, Widget
from blackjack_game.words import rivals


class History(Page):
    ctx: GameContext
    style = CAGE
    fixed_title = N_("History")

    def __init__(self, ctx: GameContext, name: str | None = None) -> None:
        super().__init__(ctx)
        self.name = name
        self._before: int | None = None
        self._loaded: object = None
        self._rows: list[HistoryRow] = []

    @property
    def status(self) -> str:
        return _("Choose a round to watch it again.") if self._rows else ""

    def spoken(self) -> str:
        return "" if self._rows else _("No rounds have been played yet.")

    def content(self, body: Box) -> list[Widget]:
        whose, body = body.cut_bottom(72, 16)
        cells = body.rows(5, 14)
        self._load(len(cells))
        tiles: list[Widget] = [
            Tile(
                f"round-{row.past.id}",
                row.spoken,
                partial(self._watch, row.past),
                row.paint,
                18,
                refusal=row.refusal,
            )
            for row in self._rows
        ]
        names = {None: _("Everyone")} | {p.name: p.name for p in self.ctx.store.players()}
        choice = Choice("whose", _("Rounds of"), names, self.name, self._show_player)
        return [*map(Widget.at, tiles, cells), choice.at(whose.middle(w=760))]

    def _load(self, room: int) -> None:
        """Reads one page, and only when another is wanted."""
        if self._loaded != (self.name, self._before, room):
            self._loaded = self.name, self._before, room
            store = self.ctx.store
            found = store.history(self.name, before=self._before, limit=room + 1)
            colours = self.ctx.settings.four_colour
            self._rows = [HistoryRow(past, self.name, four_colour=colours) for past in found[:room]]
            self._has_older = len(found) > room
            self._newer = store.history(self.name, after=found[0].id, limit=room) if found else []

    def buttons(self) -> list[Widget]:
        newest = None if self._newer else _("There are no newer rounds.")
        oldest = None if self._has_older else _("There are no older rounds.")
        empty = None if self._rows else _("No rounds have been played yet.")
        return [
            Button("go-to", _("Go to…"), self._ask_round, refusal=empty),
            Button("newer", _("Newer"), self._go_newer, theme.COOL, refusal=newest),
            Button("older", _("Older"), self._go_older, theme.COOL, refusal=oldest),
        ]

    def paint_body(self, painter: Painter, body: Box) -> None:
        if not self._rows:
            note = body.middle(900, 180)
            painter.panel(note, theme.NAVY, theme.BRASS, 24)
            painter.text(self.spoken(), note.inset(40, 16), theme.STRONG)

    def _show_player(self, name: str | None) -> None:
        self.name, self._before = name, None

    def _go_newer(self) -> None:
        self._before = self._newer[0].id + 1

    def _go_older(self) -> None:
        self._before = self._rows[-1].past.id

    def _ask_round(self) -> None:
        about = _("Type the number of a round. The latest is {number}.")
        about = about.format(number=number(self.ctx.store.last_round_id))
        self.ctx.scenes.push(TextPrompt(self.ctx, _("Go to a round"), about, "", 12, self._go_to))

    def _go_to(self, typed: str) -> None:
        store = self.ctx.store
        wanted = spelling.whole_amount(typed.strip().removeprefix("#"))
        if wanted is None or wanted < 1:
            raise ValueError(_("Type a round's number, in digits."))
        # If that round is gone or someone else's, the nearest one stands in.
        nearest = store.history(self.name, before=wanted + 1, limit=1)
        for past in nearest or store.history(self.name, after=wanted, limit=1):
            self._before, self.focus = past.id + 1, f"round-{past.id}"

    def _watch(self, past: PastRound) -> None:
        scenes = self.ctx.scenes
        menus = list(scenes.stack)

        def come_back() -> None:
            self.ctx.host.go_home()
            for menu in menus:
                scenes.push(menu)

        seats = zip(past.record.seats, past.players, strict=True)
        faces = tuple("" if who else rivals.key_of(seat.name) for seat, who in seats)
        scenes.play(Replay(self.ctx, [past.record], come_back, past.table, faces))
