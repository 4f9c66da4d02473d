"""Mistakes as tiles, each of which replays its round."""

from collections.abc import Sequence
from functools import partial

from blackjack_game.coach import receipt_words as words
from blackjack_game.coach.screens.mistake_replay import watch
from blackjack_game.coach.tally import COSTLIEST, Mistake
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Tile, Widget


def mistake_tiles(ctx: GameContext, mistakes: Sequence[Mistake], room: Box) -> list[Widget]:
    return list(map(partial(_tile, ctx), range(COSTLIEST), mistakes, room.rows(COSTLIEST, 12)))


def _tile(ctx: GameContext, place: int, mistake: Mistake, box: Box) -> Widget:
    told = words.told(mistake)
    return Tile(
        f"mistake-{place + 1}",
        f"{told.situation}. {told.choice} {told.cost}",
        partial(watch, ctx, mistake),
        partial(_paint_mistake, mistake, told),
        box=box,
        about=_("Press to watch this hand again."),
    )


def _paint_mistake(mistake: Mistake, told: words.MistakeWords, painter: Painter, box: Box) -> None:
    painter.panel(box, theme.PANEL, theme.PLAIN.edge, 20)
    view, room = mistake.view(), box.inset(18, 10)
    assert view.hand
    height = min(room.h, 116)
    shown = [card for card in view.dealer.cards if card]
    cards, room = room.cut_left(height * (1.75 + 0.3 * len(shown)), 16)
    width, held = height * 0.71, view.hand.cards
    step = min(height * 0.4, height * 0.5 / (len(held) - 1))
    for place, card in enumerate(held):
        painter.card(card, (cards.x + width / 2 + place * step, box.centre[1]), height)
    for place, card in enumerate(shown):
        x = cards.right - width / 2 - (len(shown) - 1 - place) * height * 0.3
        painter.card(card, (x, box.centre[1]), height * 0.86)
    play, room = room.cut_right(30, 14)
    make = partial(shapes.arrow, colour=theme.GOLD, direction=1)
    painter.picture(("arrow", theme.GOLD, 1), play.middle(30, 38), make)
    upper, lower = room.middle(h=124).rows(2)
    style = theme.HEADING.sized(32).tinted(theme.ROSE)
    wide = painter.measure(told.cost, style, upper.w * 0.45, upper.h).width if told.cost else 0
    cost, upper = upper.cut_right(wide + 2, 8)
    painter.text(told.cost, cost, style, RIGHT)
    painter.text(told.situation, upper, theme.STRONG, LEFT)
    painter.text(told.choice, lower, theme.SMALL.sized(28), LEFT)
