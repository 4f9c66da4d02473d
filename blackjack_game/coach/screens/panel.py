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
HEADING, CAPTION = theme.HEADING.sized(28), theme.SMALL
SENTENCE, MOVE = theme.BODY.sized(28), theme.STRONG.sized(28)
_STEPS = 8
_MORE_DEPTH = 44
_LEAN = 56
"""How far the dealer leans towards the shoe."""
_SHORTEST_TRACK = 40
_LEAST_RANGE = 0.6
"""The least width of the scale, in bets, so that a tiny difference does not look large."""


def draw_panel(
    painter: Painter, box: Box, remark: Remark, opened: float = 1, gap: float = 0
) -> None:
    """The bars grow as `opened` goes from 0 to 1. A `gap` parts them from the sentence."""
    grown = round(SETTLE(opened) * _STEPS) / _STEPS
    draw = partial(_draw_parted, gap=gap) if gap else _draw
    with painter.moved(dx=-24 * (1 - grown)):
        painter.reuse("coach", (box, remark, grown), partial(draw, painter, box, remark, grown))


def _draw_parted(painter: Painter, box: Box, remark: Remark, grown: float, gap: float) -> None:
    one, other = box._replace(h=box.h + _MORE_DEPTH).columns(2, gap)
    halves = one, other.cut_left(_LEAN)[1]
    for half in halves:
        painter.panel(half, theme.NAVY, COLOURS[remark.mood], 18, 3)
    left, words = (half.inset(16, 9) for half in halves)
    if remark.bars:
        heading, bars = left.cut_top(_line(painter) + 6)
        _draw_bars(painter, bars, remark, grown)
        caption, words = words.cut_top(heading.h)
    else:
        heading, caption = left.middle(h=120).rows(2)
    painter.text(remark.heading, heading, HEADING.tinted(COLOURS[remark.mood]), LEFT)
    _draw_situation(painter, caption, remark, LEFT)
    painter.text(remark.sentence, words, SENTENCE, LEFT)


def _draw(painter: Painter, box: Box, remark: Remark, grown: float) -> None:
    painter.panel(box, theme.NAVY, COLOURS[remark.mood], 18, 3)
    room = box.inset(16, 9)
    if box.w > 3 * box.h and remark.bars:
        bars, words = room.cut_left(room.w * 0.46, 22)
        if _head_height(painter, words, remark) + _height(painter, words, remark) <= room.h:
            words = _draw_head(painter, words, remark)
        else:
            bars = _draw_head(painter, bars, remark)
    else:
        room = _draw_head(painter, room, remark)
        row, count = _line(painter), len(remark.bars)
        least = count * 28 if painter.zoom == 1 else min(count, 2) * row
        spare = room.h - _height(painter, room, remark)
        bars, words = room.cut_top(min(max(spare, least), count * row * 1.5))
    painter.text(remark.sentence, words, SENTENCE, LEFT)
    if remark.bars:
        _draw_bars(painter, bars, _with_bars_that_fit(painter, bars, remark), grown)


def _line(painter: Painter) -> float:
    return MOVE.size * painter.zoom * 1.1


def _height(painter: Painter, room: Box, remark: Remark) -> float:
    return painter.measure(remark.sentence, SENTENCE, room.w).height


def _head_height(painter: Painter, room: Box, remark: Remark) -> float:
    """The situation goes under the heading if it does not fit beside."""
    across = painter.measure(remark.heading, HEADING).width + 22
    style = CAPTION.sized(theme.SMALLEST_TEXT) if painter.zoom == 1 else CAPTION
    if across + painter.measure(remark.situation, style).width <= room.w:
        return _line(painter) + 6
    return _line(painter) + painter.measure(remark.situation, CAPTION, room.w).height


def _draw_head(painter: Painter, room: Box, remark: Remark) -> Box:
    """Returns the room that is left."""
    head, left = room.cut_top(_head_height(painter, room, remark))
    style = HEADING.tinted(COLOURS[remark.mood])
    if under := head.h > 1.5 * _line(painter):
        heading, rest = head.cut_top(_line(painter))
    else:
        heading, rest = head.cut_left(painter.measure(remark.heading, style).width + 2, 20)
    painter.text(remark.heading, heading, style, LEFT)
    _draw_situation(painter, rest, remark, LEFT if under else RIGHT)
    return left


def _draw_situation(painter: Painter, box: Box, remark: Remark, align: float) -> None:
    caption = _("{situation} · per $1").format(situation=remark.situation)
    if not remark.bars or painter.measure(caption, CAPTION).width > box.w:
        caption = remark.situation
    painter.text(caption, box, CAPTION, align)


def _with_bars_that_fit(painter: Painter, box: Box, remark: Remark) -> Remark:
    """Large text leaves out the worst moves, but never the best or the one that was chosen."""
    if painter.zoom == 1:
        return remark
    best, *others = remark.bars
    wanted = sorted(others, key=lambda bar: bar.move != remark.chosen)
    kept = wanted[: max(1, int(box.h / _line(painter) + 0.01) - 1)]
    return remark._replace(bars=(best, *(bar for bar in others if bar in kept)))


def _draw_bars(painter: Painter, box: Box, remark: Remark, grown: float) -> None:
    rows = box.rows(len(remark.bars), 0, _line(painter) * 1.5)

    def widest(texts: list[str], most: float) -> float:
        return max(painter.measure(text, MOVE, most, rows[0].h).width for text in texts) + 2

    figures = widest([bar.figure for bar in remark.bars], box.w * 0.4)
    names = widest([bar.name for bar in remark.bars], box.w - figures - 48)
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
        painter.text(bar.name, name, MOVE.tinted(ink), LEFT)
        painter.text(bar.figure, figure, MOVE.tinted(ink), RIGHT)
        if track.w < _SHORTEST_TRACK:
            continue
        zero = track.x + track.w * -low / (high - low)
        length = max(4, track.w * abs(bar.value) / (high - low) * grown)
        lane = track.middle(h=row.h * 0.5)
        fill = theme.MINT if bar.value > 0 else theme.PINK
        start = zero if bar.value > 0 else zero - length
        painter.panel(lane._replace(x=start, w=length), fill, None, 4)
        painter.panel(Box(zero - 1, row.y + 3, 2, row.h - 6), theme.MIST, None, 0)


def _draw_mark(painter: Painter, box: Box, bar: Bar, remark: Remark) -> str:
    """Returns the colour for the row's words."""
    if bar.move == remark.chosen:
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
