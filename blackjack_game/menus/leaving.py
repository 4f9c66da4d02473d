"""What each player walks away with."""

from functools import partial

from blackjack_game.engine import Phase
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.log import Player, in_all, people
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import results, stakes

_ROW, _REPORT = 96, 56


class Leaving(Dialog):
    ctx: GameContext
    style = CAGE

    def __init__(self, ctx: GameContext, sitting: Sitting) -> None:
        super().__init__(ctx, _("Leaving the table"))
        self.sitting = sitting
        self.players = tuple(in_all(sitting.hands_of(each)) for each in people(sitting.players))

    def refresh(self) -> None:
        self._reports = [r for each in self.ctx.features for r in each.visit_reports(self.players)]
        super().refresh()

    def _report(self, player: Player) -> str:
        return "\n".join(report.lines[player.id] for report in self._reports)

    def _money(self, player: Player) -> tuple[str, str]:
        """The bankroll, and its change."""
        amount = partial(stakes.amount, self.sitting.stakes)
        return amount(player.bankroll), amount(player.net, signed=True)

    def buttons(self) -> list[Widget]:
        return [
            Button("keep-playing", _("Keep Playing"), self.back, theme.GO),
            *(report.button for report in self._reports),
            Button("leave", _("Leave Table"), self.ctx.host.go_home, theme.STOP),
        ]

    @property
    def status(self) -> str:
        if self.sitting.view.phase in (Phase.BETTING, Phase.RESULT):
            return super().status
        return _("This round is kept, with its bets, until you come back.")

    def spoken(self) -> str:
        lines = []
        for player in self.players:
            lines.append(f"{player.name}: {results.tally_of(player)}")
            lines.append(", ".join(filter(None, self._money(player))))
            lines.append(self._report(player))
        return "\n".join(filter(None, lines))

    def body_height(self) -> float:
        return len(self.players) * (_ROW + _REPORT * len(self._reports) + 10)

    def paint_body(self, painter: Painter, body: Box) -> None:
        for player, row in zip(self.players, body.rows(len(self.players), 10), strict=True):
            painter.panel(row, theme.PANEL, theme.LINE, 16)
            receipt, rest = row.inset(24, 6).cut_bottom(_REPORT * len(self._reports))
            painter.text(self._report(player), receipt, theme.BODY.sized(26), LEFT)
            right, left = rest.cut_right(320)
            name, tally = left.cut_top(48)
            painter.text(player.name, name, theme.STRONG.sized(36), LEFT)
            painter.text(results.tally_of(player), tally, theme.SMALL, LEFT)
            (upper, lower), (worth, change) = right.cut_top(48), self._money(player)
            colour = theme.MINT if player.net > 0 else theme.ROSE if player.net else theme.MIST
            painter.text(worth, upper, theme.HEADING.sized(38), RIGHT)
            painter.text(change, lower, theme.SMALL.tinted(colour), RIGHT)
