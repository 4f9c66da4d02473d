"""Side bets during the betting: their spots on the felt, and the dialog that places them."""

from collections.abc import Callable
from functools import partial

from blackjack_game.i18n import _, money
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import Player
from blackjack_game.sitting.wagers import Wagers
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.table import seat_layout, side_markers
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.amount import Amount
from blackjack_game.ui.widgets.button import KeyedTile
from blackjack_game.words import seats, side_bets

_TABS, _ABOUT, _LINE, _CHIPS = 176, 72, 42, 112
_MOST_LINES = 5


class SideSpots:
    def __init__(self, ctx: GameContext, stage: Stage, wagers: Wagers) -> None:
        self.ctx, self.stage, self.wagers = ctx, stage, wagers
        self.names = stage.view.rules.side_bets

    @property
    def edges(self) -> dict[str, float]:
        return self.ctx.edges.of_side_bets(self.stage.view.rules)

    def widgets(self) -> list[Widget]:
        """A lone player has a spot for each bet. Of several players, each has one for them all."""
        table = self.stage.picture.table
        if not self.names:
            return []
        if not table.layout.close:
            return [self._shared(player) for player in self.wagers.bettors]
        player = self.wagers.chosen
        boxes = seat_layout.lone_side_spots(table.layout, table.seats[player.id], len(self.names))
        spots = [self.spot(name, partial(self._open, player, name)) for name in self.names]
        spots[0].command = Command.SIDE_BETS
        return list(map(Widget.at, spots, boxes))

    def spot(self, name: str, press: Callable[[], None]) -> Widget:
        """For the chosen player."""
        player, price = self.wagers.chosen, side_bets.price(self.edges.get(name))
        cents = dict(self.wagers.side_bets(player)).get(name, 0)
        spot = side_markers.Spot(name, cents, price, self.stage.picture.looks[player.id])
        label = ", ".join([side_bets.title(name), price, *[money(cents)] * bool(cents)])
        return KeyedTile(f"side-{name}", label, press, partial(side_markers.draw_spot, spot))

    def title(self, player: Player) -> str:
        who = "" if self.stage.layout.close else f"{seats.name(self.wagers.players, player)}: "
        return who + _("Side bets")

    def _shared(self, player: Player) -> Widget:
        picture, placed = self.stage.picture, self.wagers.side_bets(player)
        look = picture.looks[player.id]
        prices = side_bets.prices(self.edges)
        return KeyedTile(
            f"side-bets-{player.id}",
            f"{self.title(player)}. {side_bets.placed(placed)}",
            partial(self._open, player, placed[0][0] if placed else self.names[0]),
            partial(side_markers.draw_shared_spot, self.names, dict(placed), look),
            box=seat_layout.shared_side_spot(picture.table.seats[player.id]),
            command=Command.SIDE_BETS if player == self.wagers.chosen else None,
            about=prices,
        )

    def _open(self, player: Player, name: str) -> None:
        self.wagers.choose(player)
        # Enter deals once the dialog has closed, and does not open it again.
        self.ctx.scenes.scene.focus = "deal"
        self.ctx.scenes.push(SideBetDialog(self, name))


class SideBetDialog(Dialog):
    """It shows one bet's pay table. The chips go onto that bet."""

    style = FELT
    width = 1160.0

    def __init__(self, spots: SideSpots, name: str) -> None:
        self._spots, self._wagers, self._edges = spots, spots.wagers, spots.edges
        super().__init__(spots.ctx, spots.title(spots.wagers.chosen))
        self._show(name)

    def _show(self, name: str) -> None:
        wagers, most = self._wagers, self._wagers.most_on_side(name)
        if not wagers.bet(wagers.chosen):
            too_much = _("Place your main bet first.")
        elif most < wagers.bet(wagers.chosen):
            too_much = _("Your chips cover no more than {amount} here.")
        else:
            too_much = _("A side bet may be up to your main bet, {amount}.")
        self._amount = Amount(
            most,
            too_much.format(amount=money(most)),
            dict(wagers.side_bets(wagers.chosen)).get(name, 0),
            partial(wagers.set_side, name),
        )
        self._name, self.focus = name, f"side-{name}"

    def body_height(self) -> float:
        return _TABS + _ABOUT + _LINE * _MOST_LINES + _CHIPS + 40

    def content(self, body: Box) -> list[Widget]:
        names = self._spots.names
        tabs, rest = body.cut_top(_TABS, 8)
        chips, self._card = rest.cut_bottom(_CHIPS, 16)
        spots = [self._spots.spot(name, partial(self._show, name)) for name in names]
        spots = list(map(Widget.at, spots, tabs.columns(len(names), 8, 280)))
        self._tab = spots[names.index(self._name)].box
        return [*spots, *self._amount.widgets(chips.middle(w=860))]

    def buttons(self) -> list[Widget]:
        problem = self._amount.problem
        return [Button("done", _("Done"), self.back, theme.GO, refusal=problem)]

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.panel(self._tab.inset(0, -6)._replace(h=_TABS + 50), theme.PANEL, None, 18)
        painter.panel(self._card, theme.PANEL, None, 18)
        about, lines = self._card.inset(24, 8).cut_top(_ABOUT)
        painter.text(side_bets.about(self._name), about, theme.BODY)
        rows = lines.middle(w=760).rows(_MOST_LINES)
        for (line, odds), row in zip(side_bets.pay_table(self._name), rows, strict=False):
            painter.panel(row.cut_top(2)[0], theme.LINE, None, 1)
            right, left = row.cut_right(190)
            painter.text(line, left, theme.BODY.sized(28), LEFT)
            painter.text(odds, right, theme.STRONG.sized(30).tinted(theme.GOLD), RIGHT)

    @property
    def status(self) -> str:
        return self._amount.problem or _("The price is what a dollar loses on average.")

    def spoken(self) -> str:
        lines = (f"{line}: {odds}." for line, odds in side_bets.pay_table(self._name))
        placed = side_bets.placed(self._wagers.side_bets(self._wagers.chosen))
        return "\n".join(
            [side_bets.about(self._name), *lines, placed or _("No side bet is placed.")]
        )

    def update(self, dt: float) -> None:
        if self._edges != self._spots.edges:
            self._edges = self._spots.edges
            self.refresh()

    def pressed(self, commands: frozenset[Command]) -> None:
        names, before = self._spots.names, self.focus
        if Command.SIDE_BETS in commands:
            self.focus = f"side-{names[(names.index(self._name) + 1) % len(names)]}"
        elif Command.ERASE in commands:
            self._amount.erase()
        else:
            super().pressed(commands)
        focused = (self.focus or "").removeprefix("side-")
        if focused in names and focused != self._name:
            # Coming up from the chips leads to the bet that they are for.
            came_up = Command.UP in commands and not (before or "").startswith("side-")
            self._show(self._name if came_up else focused)
        self.ctx.scenes.refresh()

    def typed(self, text: str) -> None:
        if self._amount.type(text):
            self.complaint, self.focus = "", "done"
            self.ctx.audio.play("chip")
            self.ctx.scenes.refresh()
