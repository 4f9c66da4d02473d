"""A computer rival is invited to a free seat."""

from collections.abc import Callable, Collection
from functools import partial

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.i18n import _
from blackjack_game.sitting.log import Player
from blackjack_game.sitting.rivals import RIVALS
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table.looks import SEAT_TONES
from blackjack_game.ui.widgets import Button, Tile, Widget
from blackjack_game.words import rivals

_ROW, _GAP = 170, 14


class RivalPicker(Dialog):
    style = FELT

    def __init__(
        self, ctx: Context, seated: Collection[str], picked: Callable[[str], object]
    ) -> None:
        super().__init__(ctx, _("Invite a rival"))
        self._seated, self._picked = seated, picked
        self.focus = next(f"rival-{key}" for key in RIVALS if key not in seated)

    def body_height(self) -> float:
        return len(RIVALS) * (_ROW + _GAP)

    def content(self, body: Box) -> list[Widget]:
        seated = _("{name} already has a seat.")
        return [
            Tile(
                f"rival-{key}",
                f"{rivals.name(key)}: {rivals.about(key)}",
                partial(self._pick, key),
                partial(self._paint, key, tone.light),
                box=row,
                refusal=seated.format(name=rivals.name(key)) if key in self._seated else None,
            )
            for key, tone, row in zip(
                RIVALS, SEAT_TONES[1:], body.rows(len(RIVALS), _GAP), strict=True
            )
        ]

    @property
    def status(self) -> str:
        return _("Rivals bring their own chips.")

    def buttons(self) -> list[Widget]:
        return [Button("back", _("Back"), self.back, command=Command.MENU)]

    def _paint(self, key: str, colour: str, painter: Painter, box: Box) -> None:
        painter.panel(box, theme.PANEL, colour, 20)
        face, words = box.inset(16, 8).cut_left(box.h - 16, 24)
        mood = "-glad" if self.focus == f"rival-{key}" else ""
        draw_face(painter, key + mood, colour, face)
        name, about = words.cut_top(words.h * 0.45)
        painter.text(rivals.name(key), name, theme.HEADING.sized(42).tinted(colour), LEFT)
        painter.text(rivals.about(key), about, theme.BODY, LEFT)

    def _pick(self, key: str) -> None:
        self._picked(key)
        self.back()


def invite_button(
    ctx: Context, stakes: Stakes, seats: Collection[str], picked: Callable[[str], object]
) -> Widget:
    """`seats` has a key for each rival at the table, and an empty one for each person."""
    refusal = None
    if len(seats) == MAX_SEATS:
        refusal = _("The table is full.")
    elif stakes.is_broke(Player("")):
        refusal = _("This table's minimum is above a fresh bankroll.")

    def pick() -> None:
        ctx.scenes.push(RivalPicker(ctx, seats, picked))

    return Button("invite", _("Invite a rival"), pick, theme.PLUM, refusal=refusal)
