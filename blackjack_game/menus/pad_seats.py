"""Each seat claims a pad, or gives it up."""

from functools import partial

from blackjack_game.i18n import _
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import people
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.widgets import Button, Choice, Widget

_ROW, _GAP = 100, 16


def pad_entries(stage: Stage) -> list[Widget]:
    """For the pause menu, when there are pads to share out."""
    if not stage.claims.are_needed([player.id for player in people(stage.sitting.players)]):
        return []
    return [Button("pads", _("Pads"), lambda: stage.ctx.scenes.push(PadSeats(stage)))]


class PadSeats(Dialog):
    style = FELT

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.ctx, _("Whose pad is whose?"))
        self._claims = stage.claims
        self._seats = people(stage.sitting.players)
        self._pads: list[int] = []

    def body_height(self) -> float:
        return len(self._seats) * _ROW + _GAP

    def content(self, body: Box) -> list[Widget]:
        self._pads = self.ctx.controls.pads.numbers
        options = {None: _("Any pad")} | {n: _("Pad {number}").format(number=n) for n in self._pads}
        rows = body.cut_bottom(_GAP)[1].rows(len(self._seats), _GAP)
        return [
            Choice(
                f"seat-{seat.id}",
                seat.name,
                options,
                self._claims.pad_of(seat.id),
                partial(self._claims.claim, seat.id),
                box=row,
                about=_("Press your name with your own pad."),
            )
            for seat, row in zip(self._seats, rows, strict=True)
        ]

    def buttons(self) -> list[Widget]:
        return [Button("done", _("Done"), self.back, theme.GO)]

    def activate(self, widget: Widget, point: Point | None = None) -> None:
        pad = self.ctx.controls.pad_in_use
        if pad and isinstance(widget, Choice):
            self.ctx.audio.play("press")
            widget.change(None if widget.value == pad else pad)
            self.refresh()
        else:
            super().activate(widget, point)

    def update(self, dt: float) -> None:
        if self._pads != self.ctx.controls.pads.numbers:
            self.refresh()
