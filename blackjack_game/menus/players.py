"""The saved players: a list to pick from, or to look into."""

from collections.abc import Callable, Iterable
from functools import partial

from blackjack_game.i18n import N_, _, money, ngettext, number
from blackjack_game.menus.bankroll_chart import draw_trend
from blackjack_game.menus.statistics import Statistics
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting import names as naming
from blackjack_game.storage.career import Account
from blackjack_game.ui import theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CAGE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.questions import ask_name
from blackjack_game.ui.table.looks import SEAT_TONES, look_of
from blackjack_game.ui.widgets import Button, TextField, Tile, Widget
from blackjack_game.words.faces import FACES

_GAP = 20


def _centred(body: Box, across: int, down: int, count: int) -> list[Box]:
    """`count` cells of a grid, in the middle of `body` if they do not fill it."""
    cell, cells = body.grid(across, down, _GAP)[0], []
    for place, row in enumerate(body.rows(-(-count // across), _GAP, cell.h) if count else ()):
        cells += row.columns(min(across, count - place * across), _GAP, cell.w)
    return cells


class Roster(Page):
    """A player's card opens their statistics."""

    ctx: GameContext
    style = CAGE
    fixed_title = N_("Players")

    @property
    def status(self) -> str:
        return _("Choose a player for statistics, or to rename or delete.") if self._shown else ""

    def spoken(self) -> str:
        return (
            "" if self._shown else _("Nobody has played yet. Whoever sits down is remembered here.")
        )

    def choose(self, name: str) -> None:
        self.ctx.scenes.push(Statistics(self.ctx, name))

    def refusal(self, name: str) -> str | None:
        return None

    def content(self, body: Box) -> list[Widget]:
        across, down = (2, 5) if self.ctx.canvas.tall else (3, 3)
        self._shown = self.paged(self.ctx.store.accounts(), across * down)
        cells = _centred(body, across, down, len(self._shown))
        return [
            Tile(
                f"player-{account.name}",
                f"{account.name}, {money(account.bankroll)}, {self._standing(account)}",
                partial(self.choose, account.name),
                partial(self._paint_card, account),
                refusal=self.refusal(account.name),
                box=cell,
            )
            for account, cell in zip(self._shown, cells, strict=True)
        ]

    def buttons(self) -> list[Widget]:
        return [Button("new-player", _("New Player"), self._ask_name, theme.GO)]

    def paint_body(self, painter: Painter, body: Box) -> None:
        if not self._shown:
            crowd, note = body.middle(980, 430).cut_top(240, 10)
            for face, tone, place in zip(FACES, SEAT_TONES, crowd.columns(4, 20), strict=False):
                draw_face(painter, face, tone.light, place.middle(220, 220))
            painter.panel(note, theme.NAVY, theme.BRASS, 24)
            painter.text(self.spoken(), note.inset(140, 16), theme.STRONG)

    def _standing(self, account: Account) -> str:
        if self.ctx.store.open_log([account.name]):
            return _("In a round")
        rounds = account.career.rounds
        return ngettext("{count} round", "{count} rounds", rounds).format(count=number(rounds))

    def _paint_card(self, account: Account, painter: Painter, box: Box) -> None:
        painter.panel(box, theme.PANEL, theme.BRASS, 20, 2)
        head, trend = box.inset(20, 14).cut_top(112, 4)
        draw_trend(painter, trend.inset(-6, 0), account.chart())
        badge, words = head.cut_left(96, 18)
        face = look_of(self.ctx.store, account.name).face
        draw_face(painter, face, SEAT_TONES[account.id % len(SEAT_TONES)].light, badge.middle(h=96))
        name, lower = words.middle(h=108).cut_top(60)
        painter.text(account.name, name, theme.STRONG.sized(42), LEFT)
        worth, standing = lower.cut_left(lower.w * 0.5)
        painter.text(money(account.bankroll), worth, theme.STRONG.tinted(theme.GOLD), LEFT)
        painter.text(self._standing(account), standing, theme.SMALL, RIGHT)

    def _ask_name(self) -> None:
        suggested = naming.suggest(player.name for player in self.ctx.store.players())
        ask_name(self.ctx, _("New Player"), suggested, self._add)

    def _add(self, name: str) -> None:
        self.ctx.store.add_player(name)
        self.page, self.focus = 0, f"player-{naming.tidy(name)}"


class PlayerPicker(Roster):
    fixed_title = N_("Pick a Player")

    def __init__(
        self, ctx: GameContext, seated: Iterable[str], picked: Callable[[str], object]
    ) -> None:
        super().__init__(ctx)
        self._seated = set(map(naming.key, seated))
        self._picked = picked
        free = (player.name for player in ctx.store.players() if not self.refusal(player.name))
        self.focus = f"player-{next(free, '')}"

    @property
    def status(self) -> str:
        return _("Each player keeps one bankroll at every table.")

    def refusal(self, name: str) -> str | None:
        if naming.key(name) in self._seated:
            return _("{name} already has a seat.").format(name=name)
        return None

    def choose(self, name: str) -> None:
        self._picked(name)
        self.back()


def pick_button(
    ctx: GameContext, id: str, seated: Iterable[str], picked: Callable[[str], object]
) -> Widget:
    def pick() -> None:
        ctx.scenes.push(PlayerPicker(ctx, seated, picked))

    return Button(id, _("Pick"), pick, theme.COOL, about=_("Pick from the saved players."))


def name_field(id: str, label: str, name: str, change: Callable[[str], object]) -> TextField:
    return TextField(id, label, name, change, naming.MAX_LENGTH, about=naming.prompt())
