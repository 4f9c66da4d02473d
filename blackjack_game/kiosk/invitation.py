"""The strip at the bottom of every attract screen, which asks passers-by to play."""

import math

from blackjack_game.i18n import _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.painter import Painter

_AWAY, _RISING = 0.6, 0.5
_BULB_PITCH = 44


class Invitation:
    """So that it cannot burn in, it leaves between acts and comes back with its sign elsewhere."""

    def __init__(self, cabinet: Cabinet, act: int) -> None:
        self.cabinet, self.ctx, self._act = cabinet, cabinet.ctx, act
        self._rising = Span(self.ctx.clock, _RISING, _AWAY)

    @property
    def _call(self) -> str:
        return _("Insert Coin") if self.cabinet.shortfall(1) else _("Press to Play")

    @property
    def _terms(self) -> str:
        if price := self.cabinet.price(1):
            return _("{price} a seat").format(price=words.credit_count(price))
        return _("Play money only.")

    def spoken(self) -> str:
        return "\n".join((self._call, self._terms, self.cabinet.meter))

    def draw(self, painter: Painter) -> None:
        if not (risen := self._rising.progress):
            return
        reduced_motion = self.ctx.settings.reduced_motion
        # At the table it takes the place of the buttons, and must leave the status line clear.
        counter = painter.canvas.box.cut_bottom(118 if self.ctx.scenes.stage else 138)[0]
        if not reduced_motion:
            counter = counter.moved(0, max(0, 1 - SETTLE(risen)) * counter.h)
        time = 0 if reduced_motion else self.ctx.clock.now
        step = int(time * 6) % 3
        painter.reuse("counter", (counter, step), lambda: _draw_counter(painter, counter, step))
        sign, meter, *terms = self._places(counter, tall=painter.canvas.tall)
        with painter.moved(dx=math.sin(time * 0.7) * (12 if painter.canvas.tall else 24)):
            with painter.moved(alpha=0.65 + 0.35 * round(math.sin(time * 4) * 8) / 8):
                painter.glow(sign, theme.PINK, 22, 26, 0.9)
            painter.plaque(sign, theme.HOT, 22)
            painter.text(self._call, sign.inset(24, 6), theme.TITLE.sized(58).tinted(theme.IVORY))
        painter.text(self.cabinet.meter, meter, theme.HEADING.sized(40))
        for box in terms:
            painter.text(self._terms, box, theme.BODY.sized(34))

    def _places(self, counter: Box, *, tall: bool) -> list[Box]:
        """For the sign, the meter and, where there is room, the terms."""
        row = counter.cut_top(26)[1].middle(h=80).inset(44, 0)
        if tall:
            return list((row.cut_right if self._act % 2 else row.cut_left)(660, 30))
        if self._act % 3 == 0:
            sign = row.middle(760)
            terms = row._replace(w=sign.x - row.x - 44)
            return [sign, terms._replace(x=sign.right + 44), terms]
        sign, rest = (row.cut_left if self._act % 3 == 1 else row.cut_right)(760, 44)
        return [sign, *rest.columns(2, 20)]


def _draw_counter(painter: Painter, box: Box, step: int) -> None:
    painter.panel(box.inset(-10, 0)._replace(h=box.h + 10), theme.NAVY, theme.BRASS, 0, 4)
    for index in range(int(box.w / _BULB_PITCH) + 1):
        centre = (index + 0.5) * _BULB_PITCH, box.y + 15
        painter.panel(Box.around(centre, 11, 11), theme.BRASS, None, 6)
        if index % 3 == step:
            painter.sprite("fx/bulb-on", Box.around(centre, 44, 44))
