"""The receipt's sums, on a slip of paper."""

from functools import partial

import pygame

from blackjack_game.coach import receipt_words as words
from blackjack_game.coach.tally import Tally
from blackjack_game.i18n import _, money
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, RIGHT, Painter, Size

_WON, _LOST, _FAINT = "#09603b", "#98142d", "#474d6b"
_TEETH = 24
_TWO_LINES = 68
"""A lower row has no room for what its line means."""


def draw_slip(painter: Painter, box: Box, name: str, span: str, tally: Tally) -> None:
    # High contrast lightens all text, so there the paper is dark.
    dark = painter.high_contrast
    paper, ink = (theme.PANEL, theme.IVORY) if dark else (theme.IVORY, theme.NAVY)
    faint = theme.SMALL.tinted(theme.MIST if dark else _FAINT)
    won, lost = (theme.MINT, theme.ROSE) if dark else (_WON, _LOST)

    def colour(cents: int) -> str:
        return won if cents > 0 else lost if cents else ink

    torn, sheet = box.cut_bottom(16, -2)
    painter.panel(sheet, paper, None, 2)
    painter.picture(("torn", paper), torn, partial(_torn_edge, paper))
    head, room = sheet.inset(32, 14).cut_top(96, 6)
    title, subtitle = head.cut_top(58)
    painter.text(name, title, theme.Style("display", 46, ink))
    painter.text(span, subtitle, faint.sized(28))
    total, room = room.cut_bottom(84, 6)
    for y in (room.y, total.y - 4):
        painter.panel(Box(room.x, y, room.w, 3), ink, None, 0)
    items = words.items(tally)
    most = max(1, *(abs(item.cents) for item in items))
    for item, row in zip(items, room.inset(0, 6).rows(len(items)), strict=True):
        figures, label = row.middle(h=min(row.h, 100)).cut_right(row.w * 0.36, 8)
        roomy = row.h >= _TWO_LINES
        upper, lower = label.cut_top(label.h * 0.55 if roomy else label.h - 8)
        painter.text(item.name, upper, theme.STRONG.sized(38).tinted(ink), LEFT)
        painter.text(item.about * roomy, lower, faint, LEFT, 0)
        amount, track = figures.cut_top(upper.h)
        style = theme.STRONG.sized(40).tinted(colour(item.cents))
        painter.text(money(item.cents, signed=True), amount, style, RIGHT)
        if item.cents:
            bar = track.cut_right(max(5, track.w * abs(item.cents) / most))[0]
            painter.panel(
                bar._replace(y=bar.y + 6 * roomy, h=14 if roomy else 6), colour(item.cents), None, 4
            )
    amount, label = total.cut_right(total.w * 0.58, 8)
    painter.text(_("Result"), label, theme.Style("display", 40, ink), LEFT)
    result = theme.Style("display", 54, colour(tally.net))
    painter.text(money(tally.net, signed=True), amount, result, RIGHT)


def _torn_edge(colour: str, size: Size) -> pygame.Surface:
    w, h = size
    points = " ".join(
        f"{w * n / (2 * _TEETH):.1f},{h if n % 2 else h * 0.15:.1f}" for n in range(2 * _TEETH + 1)
    )
    return shapes.picture(size, f'<polygon points="0,0 {points} {w},0" fill="{colour}"/>')
