"""The title: the marquee, and the entries that the features offer."""

from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import expect_table, usual_names, usual_table
from blackjack_game.ui import theme
from blackjack_game.ui.marquee import draw_marquee, logo_box
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget


class Title(Screen):
    ctx: GameContext
    status_plate = True

    def opened(self) -> None:
        super().opened()
        self.focus = self.widgets[0].id
        self._lift()
        self.ctx.audio.music("lounge")

    def games(self) -> list[Widget]:
        """The big buttons."""
        return self._entries(big=True)

    def others(self) -> list[Widget]:
        return [*self._entries(big=False), Button("quit", _("Quit"), self.ctx.quit)]

    def _entries(self, *, big: bool) -> list[Widget]:
        entries = [entry for feature in self.ctx.features for entry in feature.title_entries()]
        entries.sort(key=lambda entry: entry.order)
        return [entry.button for entry in entries if entry.big == big]

    def build(self) -> list[Widget]:
        games, others, room = self.games(), self.others(), self.ctx.canvas.box
        self._usual = usual_table(self.ctx), len(usual_names(self.ctx))
        self._status, rest = room.inset(70, 48).cut_bottom(70 if self.ctx.canvas.tall else 50, 14)
        if self.ctx.canvas.tall:
            rows = -(-len(others) // 2)
            small, rest = rest.cut_bottom(rows * 104 - 16, 30)
            big, self._sign = rest.cut_bottom(len(games) * 146 - 18, 20)
            places = big.rows(len(games), 18) + small.grid(2, rows, 16)
        else:
            small, rest = rest.cut_bottom(80, 26)
            big, self._sign = rest.cut_bottom(132, 10)
            places = big.columns(len(games), 24, 460) + small.columns(len(others), 16, 300)
        return list(map(Widget.at, games + others, places))

    def paint(self, painter: Painter) -> None:
        expect_table(painter, *self._usual)
        # These two are most of the wait for the first frame.
        with painter.rasterising("logo", logo_box(self._sign)):
            draw_lobby(painter)
        draw_marquee(
            painter, self._sign, self.ctx.clock.now, still=self.ctx.settings.reduced_motion
        )
        self.draw_status(painter, self._status)
        # Clear of the frame's ornament.
        corner = painter.canvas.box.inset(176, 48).cut_top(90)[0].cut_left(310)[0]
        painter.text(self.ctx.speech.switch_hint(), corner, theme.SMALL, LEFT, 0)

    @property
    def status(self) -> str:
        return super().status or _("Play money only.")

    def back(self) -> None:
        self.focus = "quit"
