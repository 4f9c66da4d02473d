"""A hand's sum, set out term by term, and the notices that take its place."""

from dataclasses import dataclass

from blackjack_game.arcade.edition1 import words
from blackjack_game.arcade.edition1.score import HandScore
from blackjack_game.arcade.screens import parts
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import GLIDE, SPRING, Span, between
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Effect

SECONDS = 0.8
"""From the first term to the total."""
_TERMS = 4
_SIGNS, _GAP = ("(", "", ")", "="), 48
"""What stands before each term, and the room for it."""
_DULL = theme.Tone(theme.PANEL, theme.NAVY, theme.STOP.edge)
_CAPTION = theme.Style("bold", 24)


def terms_shown(progress: float) -> int:
    return min(_TERMS, 1 + int(progress * _TERMS))


def draw_sum(
    painter: Painter, band: Box, hand: HandScore, progress: float, *, reduced_motion: bool
) -> None:
    won = _("Won") if hand.result > 0 else _("Lost") if hand.result else _("Even")
    result = theme.GO if hand.result > 0 else _DULL if hand.result else theme.PLAIN
    combo = theme.HOT if hand.multiplier > 1 else theme.PLAIN
    play = (_("Flawless"), theme.COOL) if hand.flawless else (_("Mistake"), theme.STOP)
    terms = [
        (play[0], hand.flawless, play[1]),
        (won, hand.result, result),
        (_("Combo"), None, combo),
        (_("Points"), hand.points, theme.RICH if hand.points > 0 else _DULL),
    ]
    places = _places(band)
    for place, ((caption, value, tone), box) in enumerate(zip(terms, places, strict=True)):
        opened = min(1, progress * _TERMS - place)
        if opened < 0:
            return
        with painter.moved(dy=0 if reduced_motion else 40 * (1 - SPRING(opened)), alpha=opened * 3):
            if tone is theme.RICH:
                painter.glow(box, theme.GOLD, 16, 26, 0.7)
            painter.plaque(box, tone, 16)
            upper, lower = box.inset(8, 4).cut_top(28)
            painter.text(caption, upper, _CAPTION.tinted(tone.ink))
            text = words.times(hand.multiplier) if value is None else number(value, signed=True)
            painter.text(text, lower, theme.Style("display", lower.h * 0.8, tone.ink))
            if sign := _SIGNS[place]:
                before = Box(box.x - _GAP, box.y, _GAP, box.h)
                if sign == ")" and not painter.canvas.tall:
                    before = before._replace(x=places[1].right - 6, y=places[1].y)
                parts.big(painter, sign, before, 48 if sign == "=" else 76, theme.IVORY)


def total_box(band: Box) -> Box:
    return _places(band)[-1]


def _places(band: Box) -> list[Box]:
    if band.h > 200:
        pair, rest = band.middle(h=380).cut_top(96, 16)
        combo, total = rest.cut_top(96, 16)
        total = total.cut_left(_GAP)[1]
        return [*pair.inset(30, 0).columns(2, 10), combo.middle(w=190), total]
    total, rest = band.middle(1000, 96).cut_right(270, _GAP)
    combo, rest = rest.cut_right(160, _GAP)
    return [*rest.cut_left(_GAP)[1].columns(2, 10), combo, total]


def draw_notice(painter: Painter, band: Box, text: str, tone: theme.Tone, opened: float) -> None:
    style = theme.STRONG.sized(52 if band.h > 200 else 38).tinted(tone.ink)
    room = band.middle(1300, 300 if band.h > 200 else 120)
    width = painter.measure(text, style, room.w - 60, room.h - 12).width
    box = room.middle(max(width + 60, 920))
    with painter.moved(dy=-24 * (1 - SPRING(opened))):
        painter.plaque(box, tone, 18)
        painter.text(text, room.inset(30, 6), style)


@dataclass
class Pop(Effect):
    """Points on their way to the score."""

    text: str
    start: Point
    end: Point
    colour: str = theme.GOLD
    size: float = 64

    def draw(self, painter: Painter) -> None:
        if self.span.begun:
            time = self.span.progress
            box = Box.around(between(self.start, self.end, GLIDE(time), 70), 1, 1)
            with painter.moved(alpha=min(time * 4, (1 - time) * 8)):
                parts.big(painter, self.text, box, self.size, self.colour)


def pop(span: Span, points: int, start: Box, end: Box, colour: str = theme.GOLD) -> Pop:
    text = number(points, signed=True)
    return Pop(span, text, start.centre, end.centre, colour if points > 0 else theme.ROSE)
