"""The strip at the bottom of every attract screen, which asks passers-by to play."""

from functools import cached_property, partial
from typing import NamedTuple

from blackjack_game.i18n import _
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.painter import Painter

_AWAY, _RISING = 0.2, 0.4
_BULB_PITCH = 44
# Each step wakes the frame loop, which otherwise rests on a still screen.
_STEPS_A_SECOND = 2.5


class Pitch(NamedTuple):
    """Says what is being shown."""

    name: str
    line: str


class Invitation:
    """So that it cannot burn in, it leaves between acts and comes back the other way round."""

    def __init__(self, cabinet: Cabinet, act: int, pitch: Pitch | None) -> None:
        self.cabinet, self.ctx, self._mirrored, self._pitch = cabinet, cabinet.ctx, act % 2, pitch
        self._rising = Span(self.ctx.clock, _RISING, _AWAY)

    # Any press or coin ends the attract loop, so the words are worked out once, when first shown.

    @cached_property
    def _call(self) -> str:
        return _("Insert Coin") if self.cabinet.shortfall(1) else _("Press to Play")

    @cached_property
    def _terms(self) -> tuple[str, str]:
        cabinet, till = self.cabinet, self.cabinet.till
        if cabinet.config.free_play:
            return cabinet.meter, _("Play money only.")
        has_paid = till.credits or till.left_over
        return cabinet.tariff.seat, cabinet.meter if has_paid else _("Play money only.")

    def spoken(self) -> str:
        return "\n".join((*(self._pitch or ()), self._call, *self._terms))

    def draw(self, painter: Painter) -> None:
        if not (risen := self._rising.progress):
            return
        still, stage = self.ctx.settings.reduced_motion, self.ctx.scenes.stage
        # At the table it takes the place of the status line and the buttons.
        room = painter.canvas.box
        plain = 280 if painter.canvas.tall and self._pitch else 146
        counter = room.cut_bottom(room.h - stage.layout.status.y + 2 if stage else plain)[0]
        step = 0 if still else int(self.ctx.clock.now * _STEPS_A_SECOND)
        sign, terms, pitch = self._places(counter, tall=painter.canvas.tall)
        with painter.moved(dy=0 if still else max(0, 1 - SETTLE(risen)) * counter.h):
            for slot, draw in {
                "counter": partial(_draw_counter, painter, counter),
                "bulbs": partial(_draw_bulbs, painter, counter, step % 3),
                "call": partial(_draw_call, painter, sign, self._call, step % 3 != 2),
                "terms": partial(_draw_lines, painter, terms, *self._terms),
                "pitch": partial(_draw_lines, painter, pitch, *(self._pitch or ("", ""))),
            }.items():
                painter.reuse(("invitation", slot), draw.args[1:], draw, at_once=True)

    def _places(self, counter: Box, *, tall: bool) -> tuple[Box, Box, Box]:
        """For the sign, the terms and the pitch."""
        row, pitch = counter.cut_top(28)[1].inset(30, 4), Box()
        if self._pitch and tall:
            pitch, row = row.cut_top(row.h * 0.52)
        elif self._pitch:
            pitch, row = (row.cut_right if self._mirrored else row.cut_left)(row.w * 0.38, 24)
        row = row.middle(1400, 112)
        sign, terms = (row.cut_right if self._mirrored else row.cut_left)(row.w * 0.54, 24)
        return sign.middle(h=88), terms, pitch.middle(h=112)


def _draw_counter(painter: Painter, box: Box) -> None:
    painter.panel(box.inset(-10, 0)._replace(h=box.h + 10), theme.NAVY, theme.BRASS, 0, 4)
    for centre in _sockets(box):
        painter.panel(Box.around(centre, 11, 11), theme.BRASS, None, 6)


def _draw_bulbs(painter: Painter, box: Box, step: int) -> None:
    for centre in _sockets(box)[step::3]:
        painter.sprite("fx/bulb-on", Box.around(centre, 44, 44))


def _sockets(box: Box) -> list[tuple[float, float]]:
    return [((n + 0.5) * _BULB_PITCH, box.y + 15) for n in range(int(box.w / _BULB_PITCH) + 1)]


def _draw_call(painter: Painter, sign: Box, call: str, lit: bool) -> None:
    if lit:
        painter.glow(sign, theme.PINK, 22, 22, 0.9)
    painter.plaque(sign, theme.HOT, 22)
    painter.text(call, sign.inset(24, 6), theme.TITLE.sized(58).tinted(theme.IVORY))


def _draw_lines(painter: Painter, box: Box, head: str, line: str) -> None:
    upper, lower = box.cut_top(box.h * 0.58)
    painter.text(head, upper, theme.HEADING.sized(54))
    painter.text(line, lower, theme.STRONG.sized(36))
