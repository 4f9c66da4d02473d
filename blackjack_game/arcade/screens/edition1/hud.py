"""The score, the target, the lives, the combo and the clock."""

import math
from functools import partial

from blackjack_game.arcade.edition1 import score, words
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.screens import lights, parts
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import STEADY, Clock, Span, Tween
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.table.table_layout import TableLayout

_CAPTION = theme.Style("display", 24, theme.MIST)


class Hud:
    """It shows the run that it was last given, which may be behind the real one."""

    def __init__(self, clock: Clock, run: Run) -> None:
        self._clock = clock
        self._score = Tween(clock, run.score)
        self._floor_points = Tween(clock, run.floor_points)
        self._heat = Tween(clock, _heat(run))
        self._bump = Span(clock)
        self._jolt = Span(clock)
        self.run = run

    @property
    def counting(self) -> bool:
        return self._score.value != self._score.target

    def show(self, run: Run, *, reduced_motion: bool) -> None:
        if run.live_combo != self.run.live_combo and not reduced_motion:
            rose = run.live_combo > self.run.live_combo
            self._bump = Span(self._clock, 0.4 * rose)
            self._jolt = Span(self._clock, 0.45 * (not rose))
        self._score.go(run.score, 0.7)
        self._floor_points.go(run.floor_points, 0.7 * (run.floor == self.run.floor))
        self._heat.go(_heat(run), 0.5, STEADY)
        self.run = run

    def draw(self, painter: Painter, layout: TableLayout, seconds: int | None) -> None:
        run, heat = self.run, round(self._heat.value * 20) / 20
        glow = partial(lights.draw, painter, layout, heat)
        painter.reuse("arcade-lights", (layout, heat), glow)
        counts = round(self._score.value), round(self._floor_points.value)
        board = partial(self._draw_board, painter, layout, *counts)
        painter.reuse("arcade-board", (layout, id(run), counts), board)
        jolt = self._jolt.progress
        with painter.moved(dx=14 * (1 - jolt) * math.sin(jolt * 6 * math.pi)):
            state = layout, id(run), self._bump.progress
            painter.reuse("arcade-meter", state, partial(self._draw_meter, painter, layout))
        if seconds is not None:
            box = clock_box(layout)
            painter.reuse("arcade-clock", (box, seconds), partial(_clock, painter, box, seconds))

    def _draw_board(self, painter: Painter, layout: TableLayout, total: int, won: int) -> None:
        run, frame = self.run, board_box(layout)
        tint = lights.colour(_heat(run))
        if run.live_combo > 1:
            painter.glow(frame, tint, 22, 22, 0.6)
        painter.panel(frame, theme.NAVY, tint if run.live_combo > 1 else theme.BRASS, 22, 3)
        room = frame.inset(22, 14)
        upper, lower = room.columns(2, 40) if layout.tall else room.cut_top(room.h - 128, 4)
        if layout.tall:
            lower = lower.middle(h=140)
        caption, digits = upper.cut_top(44)
        painter.text(_("Score"), caption._replace(w=caption.w - 180), _CAPTION.sized(28), LEFT)
        parts.hearts(painter, caption, run.lives, run.most_lives, RIGHT)
        parts.counter(painter, total, digits, 92, theme.GOLD, LEFT)

        (line, bar, hands), met = lower.rows(3, 6), won >= run.target
        share, label = line.cut_right(line.w * 0.56)
        colour = theme.MINT if met else theme.IVORY
        painter.text(_("Target"), label, _CAPTION.tinted(theme.MINT if met else theme.MIST), LEFT)
        goal, so_far = share.cut_right(112)
        parts.counter(painter, won, so_far, 32, colour, RIGHT)
        painter.text(f"/ {number(run.target)}", goal, theme.STRONG.sized(28), RIGHT)
        parts.bar(painter, bar.middle(h=30), won / run.target, theme.MINT if met else theme.CYAN)
        if met:
            painter.sprite("fx/star", Box.around((bar.right - 14, bar.centre[1]), 46, 46))
        self._draw_hands(painter, hands)

    def _draw_hands(self, painter: Painter, box: Box) -> None:
        run = self.run
        pips, label = box.cut_right(run.hands * 26, 8)
        text = _("Hand {hand}/{hands}").format(hand=run.hand + 1, hands=run.hands)
        painter.text(text, label, _CAPTION, LEFT)
        for place, pip in enumerate(pips.middle(h=28).columns(run.hands, 6)):
            now = place == run.hand and run.part is Part.HAND
            used = place <= run.hand and run.part is not Part.ARRIVAL
            fill = theme.IVORY if now else parts.WELL if used else theme.RED
            painter.panel(pip, fill, parts.EDGE if used and not now else theme.IVORY, 4)

    def _draw_meter(self, painter: Painter, layout: TableLayout) -> None:
        run, frame = self.run, meter_box(layout)
        combo, tint = run.live_combo, lights.colour(_heat(run))
        if combo > 1:
            painter.glow(frame, tint, 26, 26, 0.8)
        painter.panel(frame, theme.NAVY, tint, 26, 4)
        cells, top = frame.inset(22, 12).cut_bottom(34, 2)
        value, label = top.cut_right(top.h * 1.5, 8)
        label, shields = label.cut_left(136, 4)
        painter.text(_("Combo"), label, _CAPTION.sized(32).tinted(theme.IVORY), LEFT)
        for place, cell in enumerate(cells.columns(run.top_combo, 6)):
            if place < combo:
                lit = lights.colour(place / (score.TOP_COMBO - 1))
                parts.bar(painter, cell.inset(-3), 1, lit)
            else:
                painter.panel(cell, parts.WELL, parts.EDGE, 14)
        size = value.h * 0.95 * parts.pop(self._bump.progress, 1.7)
        parts.big(painter, words.times(combo), value, size, tint)
        for cell in shields.columns(run.live_shields, 0, 52):
            painter.sprite("fx/shield", cell.middle(h=cell.w))


def board_box(layout: TableLayout) -> Box:
    panel = layout.panel
    return panel.inset(4, 6) if layout.tall else panel._replace(w=min(panel.w, 480), h=310)


def meter_box(layout: TableLayout) -> Box:
    """In the player's place, as a run has no bankroll."""
    home = layout.home
    return home.cut_right(home.h, 10)[1] if layout.tall else home.cut_bottom(170)[0]


def clock_box(layout: TableLayout) -> Box:
    meter = meter_box(layout)
    if layout.tall:
        return layout.home.cut_right(layout.home.h)[0]
    return Box.around((meter.centre[0], (board_box(layout).bottom + meter.y) / 2), 150, 150)


def _heat(run: Run) -> float:
    return min(1, (run.live_combo - 1) / (score.TOP_COMBO - 1))


def draw_bonus(painter: Painter, box: Box, points: int) -> None:
    """In the clock's place, what it earned."""
    painter.panel(box, theme.NAVY, theme.CYAN, box.w / 2, 3)
    caption, value = box.middle(box.w - 20, 76).cut_top(30)
    painter.text(_("Clock"), caption, theme.Style("bold", 24, theme.IVORY))
    parts.big(painter, number(points, signed=True), value, 36, theme.CYAN)


def _clock(painter: Painter, box: Box, seconds: int) -> None:
    colour = theme.CYAN if seconds > 3 else theme.GOLD if seconds else theme.MIST
    painter.panel(box, theme.NAVY, theme.BRASS, box.w / 2, 3)
    for tick in range(score.CLOCK_SECONDS):
        angle, reach = math.tau * (tick + 0.5) / score.CLOCK_SECONDS, box.w / 2 - 16
        centre = box.centre[0] + reach * math.sin(angle), box.centre[1] - reach * math.cos(angle)
        if tick < seconds:
            parts.bar(painter, Box.around(centre, 22, 22), 1, colour)
    parts.big(painter, str(seconds), box, box.w * 0.38, colour)
