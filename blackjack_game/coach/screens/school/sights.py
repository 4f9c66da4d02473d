"""Draws what a question or a lesson shows: signs, the tray, and small cards with their values."""

from collections.abc import Sequence
from math import ceil

from blackjack_game.coach.school.asks import Sight, Tray, figure
from blackjack_game.engine import Card
from blackjack_game.engine.cards import DECK, count
from blackjack_game.i18n import _, percent
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.small_card import draw_small_card
from blackjack_game.ui.table import tray
from blackjack_game.words import moves

_SMALL_CARD = 1.4
_TAG = 46


def draw_things(painter: Painter, box: Box, sight: Sight, *, four_colour: bool) -> None:
    """All but the full-sized cards."""
    if sight.tagged:
        _draw_tagged(painter, box, sight.tagged, four_colour=four_colour)
    elif sight.tray:
        signs, holder = box.middle(w=820).columns(2, 10)
        _draw_tray(painter, tray.fitted(holder.inset(30, 0)).moved(-16, 0), sight.tray)
        draw_signs(painter, signs, sight.signs, 1)
    else:
        draw_signs(painter, box, sight.signs, min(len(sight.signs), 3))


def draw_signs(painter: Painter, box: Box, signs: Sequence[tuple[str, str]], across: int) -> None:
    down, lone = ceil(len(signs) / max(across, 1)), len(signs) == 1
    room = box.middle(across * (480 if lone else 380), down * (300 if lone else 220))
    for (name, value), place in zip(signs, room.grid(across, down, 14), strict=False):
        painter.panel(place, theme.NAVY, theme.BRASS, 22, 4)
        painter.panel(place.inset(9), None, theme.LINE, 14, 2)
        upper, lower = place.inset(14, 14).cut_top(max(place.h * 0.26, 58))
        painter.text(name, upper, theme.STRONG.sized(30).tinted(theme.MIST))
        painter.text(value, lower, theme.TITLE.sized(lower.h * 0.72 / painter.zoom))


def _draw_tray(painter: Painter, box: Box, shown: Tray) -> None:
    tray.draw(painter, box, shown.cards / (shown.decks * len(DECK)))
    for decks in range(1, shown.decks + 1) if shown.marked else ():
        y = tray.level(box, decks / shown.decks)
        painter.panel(Box(box.x + 8, y - 2, box.w - 4, 4), theme.CYAN, None, 2)
        painter.text(str(decks), Box(box.right + 10, y - 15, 40, 30), theme.STRONG.sized(24), LEFT)


def _draw_tagged(
    painter: Painter, box: Box, tagged: Sequence[tuple[Card, float]], *, four_colour: bool
) -> None:
    def width(down: int) -> float:
        return min(box.w / ceil(len(tagged) / down), (box.h / down - _TAG) / _SMALL_CARD + 10, 120)

    down = max(range(1, 5), key=width)
    across, pitch = ceil(len(tagged) / down), width(down)
    room = box.middle(across * pitch, down * ((pitch - 10) * _SMALL_CARD + _TAG))
    for (card, tag), cell in zip(tagged, room.grid(across, down), strict=False):
        label, face = cell.inset(5, 0).cut_bottom(_TAG - 4, 4)
        draw_small_card(painter, card, face, four_colour=four_colour)
        tone = theme.WARM if tag < 0 else theme.COOL if tag else theme.PLAIN
        label = label.inset(-3, 0).cut_top(34)[0]
        painter.panel(label, tone.dark, tone.edge, 12, 2)
        painter.text(figure(tag), label, theme.STRONG.sized(28))


def total(cards: Sequence[Card | None]) -> str:
    return moves.total(*count(filter(None, cards)))


def ranks(cards: Sequence[Card | None]) -> str:
    return ", ".join(moves.rank(card) for card in cards if card)


def spoken(sight: Sight) -> str:
    said = [f"{_('Dealer')}: {ranks(sight.dealer)}"] if sight.dealer else []
    said += [*map(ranks, sight.hands), *(": ".join(s) for s in sight.signs if s[1] != "?")]
    said += [f"{moves.rank(card)}: {figure(tag)}" for card, tag in sight.tagged]
    if sight.tray:
        share = percent(sight.tray.cards / (sight.tray.decks * len(DECK)))
        said.append(_("The tray is {share} full").format(share=share))
    return "".join(f"{part}. " for part in said if part)
