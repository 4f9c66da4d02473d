"""The small labels of the screens between floors: coins, and what something adds to a hand."""

from dataclasses import dataclass
from typing import ClassVar

from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import GLIDE, between
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Effect

_GOOD, _BAD, _FLAT = ("#0a3d2a", theme.MINT), ("#4a0d20", theme.ROSE), (parts.WELL, theme.MIST)


def draw_gain(painter: Painter, box: Box, gain: float | None, text: str) -> None:
    """None is a gain that is still being worked out."""
    fill, ink = _FLAT if gain is None or abs(gain) < 0.05 else _GOOD if gain > 0 else _BAD
    painter.panel(box, fill, ink if fill != parts.WELL else parts.EDGE, box.h / 2)
    painter.text(text or "…", box.inset(8, 2), theme.STRONG.sized(28).tinted(ink))


def draw_hand_gain(painter: Painter, box: Box, gain: float | None) -> None:
    """With its unit, where there is room for that."""
    text = "" if gain is None else shop_words.a_hand(gain)
    if gain is not None and not painter.measure(text, theme.STRONG, box.w - 16, box.h - 4).fits:
        text = shop_words.points(gain, signed=True)
    draw_gain(painter, box, gain, text)


def draw_coins(painter: Painter, box: Box, count: int, ink: str = theme.GOLD) -> None:
    """A coin and a number, in the middle of `box`."""
    side, digits = box.h, 0.6 * box.h * len(str(count))
    coin, figure = box.middle(w=side + 8 + digits).cut_left(side, 8)
    painter.sprite("fx/coin", coin)
    parts.counter(painter, count, figure, side * 0.82, ink)


@dataclass
class FlyingCoin(Effect):
    start: Point
    end: Point
    side: ClassVar[int] = 56

    def draw(self, painter: Painter) -> None:
        if self.span.begun and not painter.reduced_motion:
            point = between(self.start, self.end, GLIDE(self.span.progress), 70)
            painter.sprite("fx/coin", Box.around(point, self.side, self.side))
