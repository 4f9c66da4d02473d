"""The coach's panel: a bar for each move, and one sentence."""

from functools import partial

from blackjack_game.coach.remarks import Bar, Mood, Remark
from blackjack_game.coach.screens.signs import draw_sign
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter

OPENS_IN = 0.25
"""Seconds."""
COLOURS = {
    Mood.HINT: theme.CYAN,
    Mood.WARNING: theme.GOLD,
    Mood.RIGHT: theme.MINT,
    Mood.WRONG: theme.ROSE,
}
_STEPS = 8
_LEAST_RANGE = 0.6
"""The least width of the scale, in bets, so that a tiny difference does not look large."""


def draw_panel(painter: Painter, box: Box, remark: Remark, opened: float = 1) -> None:
    """The bars grow as `opened` goes from 0 to 1."""
    grown = round(SETTLE(opened) * _STEPS) / _STEPS
    with painter.moved(dx=-24 * (1 - grown)):
        painter.reuse("coach", (box, remark, grown), partial(_draw, painter, box, remark, grown))


def _draw(painter: Painter, box: Box, remark: Remark, grown: float) -> None:
    colour = COLOURS[remark.mood]
    painter.panel(box, theme.NAVY, colour, 18, 3)
    room = box.inset(16, 9)
    if box.w > 3 * box.h and remark.bars:
        bars, words = room.cut_left(room.w * 0.52, 22)
        head, words = words.cut_top(48, 4)
    else:
        head, room = room.cut_top(40, 2)
        bars, words = room.cut_top(min(len(remark.bars) * 52, room.h - 90), 4)
    _draw_head(painter, head, remark, colour)
    painter.text(remark.sentence, words, theme.BODY.sized(28), LEFT)
    if remark.bars:
        _draw_bars(painter, bars, remark, grown)


def _draw_head(painter: Painter, box: Box, remark: Remark, colour: str) -> None:
    style = theme.HEADING.sized(28).tinted(colour)
    width = painter.measure(remark.heading, style, box.w * 0.45, box.h).width
    heading, rest = box.cut_left(width + 2, 20)
    painter.text(remark.heading, heading, style, LEFT)
    caption = _("{situation} · per $1").format(situation=remark.situation)
    if not remark.bars or not painter.measure(caption, theme.SMALL, rest.w, rest.h).fits:
        caption = remark.situation
    painter.text(caption, rest, theme.SMALL, RIGHT)


def _draw_bars(painter: Painter, box: Box, remark: Remark, grown: float) -> None:
    rows = box.rows(len(remark.bars), 0, 52)
    style = theme.STRONG.sized(min(30, int(rows[0].h * 0.75)))

    def widest(texts: list[str], most: float) -> float:
        return max(painter.measure(text, style, most, rows[0].h).width for text in texts) + 2

    names = widest([bar.name for bar in remark.bars], box.w * 0.4)
    figures = widest([bar.figure for bar in remark.bars], box.w * 0.25)
    values = [bar.value for bar in remark.bars]
    low, high = min(*values, 0), max(*values, 0)
    slack = max(0, _LEAST_RANGE - (high - low)) / 2
    low, high = low - slack, high + slack
    for bar, row in zip(remark.bars, rows, strict=True):
        best = bar is remark.bars[0]
        if best:
            painter.panel(row.inset(-7, 1), theme.RAISED, theme.GOLD, 10, 2)
        sign, rest = row.cut_left(26, 8)
        name, rest = rest.cut_left(names, 12)
        figure, track = rest.cut_right(figures, 10)
        ink = _draw_mark(painter, sign.middle(26, 26), bar, remark)
        painter.text(bar.name, name, style.tinted(ink), LEFT)
        painter.text(bar.figure, figure, style.tinted(ink), RIGHT)
        zero = track.x + track.w * -low / (high - low)
        length = max(4, track.w * abs(bar.value) / (high - low) * grown)
        lane = track.middle(h=min(22, row.h - 14))
        fill = theme.MINT if bar.value > 0 else theme.PINK
        start = zero if bar.value > 0 else zero - length
        painter.panel(lane._replace(x=start, w=length), fill, None, 4)
        painter.panel(Box(zero - 1, row.y + 3, 2, row.h - 6), theme.MIST, None, 0)


def _draw_mark(painter: Painter, box: Box, bar: Bar, remark: Remark) -> str:
    """Returns the colour for the row's words."""
    if bar.move is remark.chosen:
        right = remark.mood is Mood.RIGHT
        ink = theme.MINT if right else theme.ROSE
        draw_sign(painter, "tick" if right else "cross", box, ink)
        return ink
    if bar is remark.bars[0]:
        draw_sign(painter, "star", box, theme.GOLD)
        return theme.GOLD
    return theme.IVORY


def draw_pointer(painter: Painter, button: Box) -> None:
    """Lights the best move's button. Draw it under the widgets."""
    painter.glow(button, theme.GOLD, 18, 20, 0.9)
    painter.panel(button.inset(-5, -6).moved(0, -1), None, theme.GOLD, 22, 3)
