"""The credit meter: in a corner between games, and for a moment after a coin during one."""

from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.operator.access import OperatorAccess
from blackjack_game.kiosk.title import KioskTitle
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SPRING, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Sparks

_SHOWN_FOR, _DROP = 2.5, 0.14
_STYLE = theme.LABEL.sized(36).tinted(theme.RICH.ink)


class Meter:
    def __init__(self, cabinet: Cabinet, operator: OperatorAccess) -> None:
        self.cabinet, self.ctx, self._operator = cabinet, cabinet.ctx, operator
        self._news = self._sparks = Span(self.ctx.clock)

    @property
    def stays(self) -> bool:
        """On the title, and wherever else a game can be bought."""
        cabinet = self.cabinet
        selling = not (cabinet.config.free_play or cabinet.till.playing or self._operator.is_open)
        return isinstance(self.ctx.scenes.top, KioskTitle) or (selling and not self._over_table)

    @property
    def _over_table(self) -> bool:
        scenes = self.ctx.scenes
        return bool(scenes.stage) and not any(screen.opaque for screen in scenes.stack)

    def ring(self) -> None:
        self._news, self._sparks = Span(self.ctx.clock, _SHOWN_FOR), Span(self.ctx.clock, 0.8)
        self.ctx.audio.play("coin")
        if not self.stays:  # If the meter stays on screen, speech reads it with the rest.
            self.ctx.speech.say(self.cabinet.meter)

    def spoken(self) -> str:
        return self.cabinet.meter if self.stays else ""

    def draw(self, painter: Painter) -> None:
        stays, reduced_motion = self.stays, self.ctx.settings.reduced_motion
        if self._news.over and not stays:
            return
        text, time, room = self.cabinet.meter, self._news.progress, self._room(painter)
        width = painter.measure(text, _STYLE, room.w - 48, room.h - 12).width + 56
        box = room.cut_right(min(width, room.w))[0]
        drop = (
            1
            if reduced_motion
            else SPRING(min(1, time / _DROP, 1 if stays else (1 - time) / _DROP))
        )
        with painter.moved(dy=(drop - 1) * (30 if stays else box.bottom + 20)):
            painter.glow(box, theme.GOLD, box.h / 2, 20, 0.5)
            painter.plaque(box, theme.RICH, box.h / 2)
            painter.text(text, box.inset(24, 6), _STYLE)
        if not (reduced_motion or self._sparks.over):
            Sparks(self._sparks, box.centre, 16, 230).draw(painter)

    def _room(self, painter: Painter) -> Box:
        """Clear of the dealer, the Arcade Run's clock and a page's title."""
        screen, stage = painter.canvas.box, self.ctx.scenes.stage
        if stage and self._over_table:
            beside = Box(stage.layout.bust.right + 10, 28, 220, 60)
            return beside._replace(x=16, y=160) if painter.canvas.tall else beside
        if isinstance(self.ctx.scenes.scene, KioskTitle) and not self.ctx.scenes.stack:
            width = 350 if self.ctx.scenes.scene.crest() else 440
            return Box(screen.right - 52 - width, 48, width, 68)
        return Box(screen.right - 16 - 260, 5, 260, 48)
