"""The slate: what the next card could do while the player decides, and then the hand's sum."""

from itertools import groupby
from typing import NamedTuple

from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.prospects import Prospects
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import pictures
from blackjack_game.arcade.words import charms
from blackjack_game.engine import Card
from blackjack_game.i18n import _, percent
from blackjack_game.odds.spot import Values
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.small_card import draw_small_card

_CAPTION = theme.Style("bold", 24, theme.MIST)
_ROW = 40


class Sum(NamedTuple):
    points: float = 0
    times: float = 1
    caption: str = ""
    """What has just fired."""


def sum_boxes(frame: Box) -> list[Box]:
    return frame.inset(14, 10).cut_top(44, 4)[1].middle(h=150).columns(2, 44)


def draw_sum(painter: Painter, frame: Box, now: Sum, pops: tuple[float, ...]) -> None:
    """`pops` are the zooms of its two numbers."""
    painter.panel(frame, theme.NAVY, theme.BRASS, 22, 3)
    painter.text(now.caption, frame.inset(14, 10).cut_top(44)[0], theme.HEADING.sized(30))
    boxes, tones = sum_boxes(frame), (theme.COOL, theme.STOP)
    for box, tone, value, pop in zip(boxes, tones, now[:2], pops, strict=True):
        painter.plaque(box, tone, 16)
        text = charms.short(value)
        size = min(box.h * 0.56, (box.w - 16) / (0.7 * len(text))) // 4 * 4
        parts.big(painter, text, box, size, theme.IVORY, pop)
    parts.big(painter, "×", Box(boxes[0].right, boxes[0].y, 44, boxes[0].h), 48, theme.IVORY)


def draw_outs(painter: Painter, frame: Box, held: tuple[Held, ...], ahead: Prospects) -> None:
    """The likeliest first, as many as there is room for."""
    painter.panel(frame, theme.NAVY, theme.BRASS, 22, 3)
    head, room = frame.inset(16, 6).cut_top(_ROW - 4)
    painter.text(_("Next draw"), head.cut_left(head.w * 0.48)[0], _CAPTION, LEFT)
    bust = _("Bust {chance}").format(chance=percent(ahead.bust))
    painter.text(bust, head.cut_right(head.w * 0.52)[0], _CAPTION.tinted(theme.ROSE), RIGHT)
    outs = sorted(ahead.outs, key=lambda out: -out.chance)[: int(room.h // _ROW)]
    if not outs:
        painter.text(_("No card would fire a charm."), room, theme.SMALL)
    height = min(60, room.h / max(1, len(outs)))
    for out in outs:
        row, room = room.cut_top(height)
        icon, rest = row.cut_left(row.h, 10)
        chance, cards = rest.cut_right(84)
        key = held[out.slot].key
        pictures.draw_still_charm(painter, key, icon.inset(2))
        painter.text(ranks(out.values), cards, theme.STRONG, LEFT)
        style = theme.STRONG.tinted(pictures.look(key).colour)
        painter.text(percent(out.chance), chance, style, RIGHT)


def ranks(values: Values) -> str:
    """Such as "A 3–5 10"."""
    names = []
    for _gap, group in groupby(enumerate(values), lambda pair: pair[1] - pair[0]):
        run = ["A" if value == 1 else str(value) for _place, value in group]
        names += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return " ".join(names)


def draw_shown(
    painter: Painter, frame: Box, cards: list[tuple[str, Card]], *, four_colour: bool
) -> None:
    """What tricks have shown, each under its label."""
    painter.panel(frame, theme.NAVY, theme.CYAN, 22, 3)
    for (label, card), cell in zip(cards, frame.inset(14, 8).columns(len(cards), 8), strict=True):
        caption, room = cell.cut_top(58, 4)
        painter.text(label, caption, _CAPTION)
        height = min(room.h, 130)
        draw_small_card(painter, card, room.middle(height * 0.72, height), four_colour=four_colour)
