"""How a walk-up sitting went."""

from collections.abc import Callable
from functools import partial

from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import _, money
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.sitting.log import Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Sparks
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import results, tables

_COUNTING = 1.2
_CHIPS_A_PILE = 14


class Summary(Page):
    in_play = True
    style = CAGE

    def __init__(self, cabinet: Cabinet, sitting: Sitting, again: Callable[[], None]) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet, self._again = cabinet, again
        self.table, self.players, self.rounds = sitting.table, sitting.players, sitting.rounds
        self.focus = "again"
        best = max(player.bankroll for player in self.players)
        leaders = [player for player in self.players if player.bankroll == best]
        self._leader = leaders[0] if len(leaders) == 1 else None
        self._ahead = bool(self._leader and self._leader.net > 0)
        self._counting = Span(self.ctx.clock, _COUNTING)
        self._cheer = Span(self.ctx.clock, 1.4, _COUNTING)

    def opened(self) -> None:
        super().opened()
        self.ctx.audio.play("fanfare" if self._ahead else "chips")

    @property
    def title(self) -> str:
        if len(self.players) > 1 and self._leader:
            return _("{name} finishes on top").format(name=self._leader.name)
        return _("You beat the dealer!") if self._ahead else _("Thanks for playing")

    @property
    def status(self) -> str:
        return _("{table}, {rounds}. Chips are play money: nothing is paid out.").format(
            table=tables.title(self.table), rounds=words.round_count(self.rounds)
        )

    def spoken(self) -> str:
        return " ".join(
            f"{p.name}: {money(p.bankroll)}. {results.tally_of(p)}." for p in self.players
        )

    def build(self) -> list[Widget]:
        widgets = super().build()
        widgets[0].label, widgets[0].command = _("Done"), Command.MENU
        return widgets

    def buttons(self) -> list[Widget]:
        price = words.price(self.cabinet.price(len(self.players)))
        return [Button("again", _("Play Again"), self._again, theme.GO, price)]

    def back(self) -> None:
        self.cabinet.ctx.host.go_home()

    @property
    def busy(self) -> bool:
        # One press too many after the last round must not skip the results.
        return not self._counting.over

    def paint_body(self, painter: Painter, body: Box) -> None:
        count, reduced_motion = len(self.players), self.ctx.settings.reduced_motion
        if painter.canvas.tall and count > 1:
            cells = body.middle(h=700 * -(-count // 2)).grid(2, -(-count // 2), 24)
        else:
            cells = body.middle(h=700).inset(0, 12).columns(count, 28, 620)
        counted = 1 if reduced_motion else round(SETTLE(self._counting.progress) * 20) / 20
        for player, cell in zip(self.players, cells, strict=False):
            cheered = player is self._leader and (self._ahead or count > 1)
            draw = partial(self._paint_player, painter, player, cell, counted, cheered)
            painter.reuse(("summary", player.name), (player, cell, counted), draw)
            if cheered and not (reduced_motion or self._cheer.over):
                Sparks(self._cheer, (cell.centre[0], cell.y + 130), 40, 380).draw(painter)

    def _paint_player(
        self, painter: Painter, player: Player, box: Box, counted: float, cheered: bool
    ) -> None:
        if cheered:
            painter.glow(box, theme.GOLD, 26, 30, 0.7)
        painter.panel(box, theme.NAVY, theme.GOLD if cheered else theme.BRASS, 26, 3)
        name, rest = box.inset(18).cut_top(76, 6)
        tally, rest = rest.cut_bottom(76)
        change, rest = rest.cut_bottom(64)
        worth, felt = rest.cut_bottom(104, 8)
        tone = theme.RICH if cheered else theme.PLAIN
        painter.plaque(name, tone)
        painter.text(player.name, name.inset(16, 6), theme.LABEL.sized(44).tinted(tone.ink))
        net = player.net if counted == 1 else round(player.net * counted / DOLLAR) * DOLLAR
        shown = player.bankroll - player.net + net
        painter.panel(felt, "#0a5a56", None, 16)
        _paint_piles(painter, shown, felt)
        colour = theme.MINT if net > 0 else theme.ROSE if net else theme.MIST
        painter.text(money(shown), worth, theme.TITLE.sized(84))
        painter.text(money(net, signed=True), change, theme.STRONG.sized(48).tinted(colour))
        painter.text(results.tally_of(player), tally, theme.SMALL.sized(30))


def _paint_piles(painter: Painter, cents: int, felt: Box) -> None:
    """Mostly hundreds, and never a bigger chip, so that more money is a taller heap."""
    width = min(felt.w / 3.6, felt.h / 2.2)
    for place, chip, share in ((-1, 25, 0.15), (1, 5, 0.02), (0, 100, 0.8)):
        count = min(-(-int(cents * share) // (chip * DOLLAR)), _CHIPS_A_PILE)
        for level in range(count):
            x = felt.centre[0] + place * width * 1.04
            y = felt.bottom - width * (0.62 if place else 0.48) - level * width * 0.09
            painter.chips(chip * DOLLAR, (x, y), width)
