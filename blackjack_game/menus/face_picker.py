"""A player chooses a face from a dozen."""

from collections.abc import Callable
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.ui.widgets import Button, Tile, Widget
from blackjack_game.words.faces import FACES, face_name

_ACROSS, _CELL = 4, 190


class FacePicker(Dialog):
    def __init__(
        self, ctx: Context, name: str, look: SeatLook, picked: Callable[[str], object]
    ) -> None:
        super().__init__(ctx, _("A face for {name}").format(name=name))
        self._look, self._picked = look, picked
        self.focus = f"face-{look.face}"

    def body_height(self) -> float:
        return len(FACES) // _ACROSS * _CELL

    def content(self, body: Box) -> list[Widget]:
        cells = body.middle(w=_ACROSS * (_CELL + 20)).grid(_ACROSS, len(FACES) // _ACROSS)
        return [
            Tile(
                f"face-{face}",
                face_name(face),
                partial(self._pick, face),
                partial(_paint_face, self._look._replace(face=face)),
                _CELL / 2,
                box=cell.middle(_CELL - 24, _CELL - 24),
            )
            for face, cell in zip(FACES, cells, strict=True)
        ]

    @property
    def status(self) -> str:
        focused = self.widget(self.focus)
        return focused.label if isinstance(focused, Tile) else ""

    def buttons(self) -> list[Widget]:
        return [Button("back", _("Back"), self.back, command=Command.MENU)]

    def _pick(self, face: str) -> None:
        self._picked(face)
        self.back()


def face_button(
    ctx: Context, id: str, name: str, look: SeatLook, picked: Callable[[str], object], box: Box
) -> Widget:
    """Shows the face, in a square `box`, and opens the choice."""

    def choose() -> None:
        ctx.scenes.push(FacePicker(ctx, name, look, picked))

    label = _("{name}'s face: {face}").format(name=name, face=face_name(look.face))
    paint, about = partial(_paint_changeable, look), _("Choose another face.")
    return Tile(id, label, choose, paint, box.w / 2, box=box, about=about)


def _paint_face(look: SeatLook, painter: Painter, box: Box) -> None:
    draw_face(painter, look.face, look.colour, box)


def _paint_changeable(look: SeatLook, painter: Painter, box: Box) -> None:
    """Three dots show that there are more."""
    _paint_face(look, painter, box)
    tag = Box(box.right - 34, box.bottom - 24, 42, 24)
    painter.panel(tag, theme.NAVY, theme.IVORY, 12)
    for cell in tag.inset(7, 0).columns(3):
        painter.panel(cell.middle(6, 6), theme.IVORY, None, 3)
