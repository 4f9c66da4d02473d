"""How practice looks: the hand, the score, and a light for each answer."""

from collections.abc import Sequence

from blackjack_game.coach.drill import HANDS, Ask, Drill
from blackjack_game.coach.screens.signs import draw_sign
from blackjack_game.engine import Card
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table import labels
from blackjack_game.ui.table.table_layout import TableLayout
from blackjack_game.words import moves

_ASPECT = 0.71
_TALLEST_CARD = 330
_FUSE_STEPS = 40


def streak(drill: Drill) -> str:
    return _("Streak {count}").format(count=number(drill.streak))


def draw_scoreboard(painter: Painter, layout: TableLayout, subtitle: str, drill: Drill) -> None:
    def draw() -> None:
        title, under = layout.heading.cut_top(58)
        painter.text(_("Practice"), title, theme.TITLE.sized(46), LEFT)
        painter.text(subtitle, under, theme.SMALL, LEFT)
        box = layout.band.middle(340, 220)
        if layout.tall:
            box = Box(layout.dealer.right + 12, layout.shoe.y + 30, 250, 196)
        painter.panel(box, theme.NAVY, theme.BRASS, 20, 3)
        name, rest = box.inset(14, 10).cut_top(34)
        score, rest = rest.cut_top(70, 4)
        painter.text(_("Score"), name, theme.SMALL)
        painter.text(number(drill.score), score, theme.TITLE.sized(54))
        times, words = rest.middle(h=58).cut_right(76, 8)
        painter.text(streak(drill), words, theme.STRONG.sized(28))
        tone = theme.HOT if drill.times > 1 else theme.PLAIN
        painter.panel(times, tone.light, tone.edge, 14)
        painter.text(f"×{drill.times}", times, theme.LABEL)

    painter.reuse("scoreboard", (layout, subtitle, drill.score, drill.streak), draw)


def draw_progress(
    painter: Painter, layout: TableLayout, answers: Sequence[bool], quick: float
) -> None:
    """`quick` is the share that is left of the time for a quick answer."""
    plate = layout.band.middle(HANDS * 44 + 28, 62)
    if not layout.tall:
        plate = Box(layout.shape.middle + 150, layout.shape.far - 90, 0, 62)
        plate = plate._replace(w=min(HANDS * 44 + 28, layout.corner.right - plate.x))

    def draw() -> None:
        painter.panel(plate, theme.NAVY, theme.BRASS, 20)
        for place, cell in enumerate(plate.inset(14, 0).columns(HANDS)):
            light = cell.middle(min(34, cell.w - 3), min(34, cell.w - 3)).moved(0, -4)
            if place < len(answers):
                right = answers[place]
                painter.panel(light, theme.MINT if right else theme.ROSE, None, 17)
                draw_sign(painter, "tick" if right else "cross", light.inset(7), theme.NAVY)
            else:
                edge = theme.CYAN if place == len(answers) else theme.PLAIN.edge
                painter.panel(light, theme.PANEL, edge, 17, 4 if place == len(answers) else 2)

    painter.reuse("progress", (plate, tuple(answers)), draw)
    if steps := round(quick * _FUSE_STEPS):
        fuse = Box(plate.x, plate.bottom - 14, plate.w, 7)
        painter.panel(fuse.middle(w=(plate.w - 40) * steps / _FUSE_STEPS), theme.GOLD, None, 3)


def draw_cards(painter: Painter, layout: TableLayout, ask: Ask, dealt: float) -> None:
    """They slide in as `dealt` goes from 0 to 1."""
    view = ask.view
    assert view.hand
    row = layout.seats.middle(h=_TALLEST_CARD).inset(0, 6)
    badge, row = Box(row.right - 180, row.y + 8, 180, 64), row.inset(190, 0)
    with painter.moved(dx=260 * (1 - SETTLE(dealt))):
        _draw_row(painter, view.dealer.cards[::-1], layout.dealer)
        if view.rules.dealer_exposed:
            beside = Box(layout.dealer.centre[0] - 90, layout.dealer.bottom + 6, 180, 52)
            labels.pill(painter, moves.total(view.dealer.total, view.dealer.soft), beside)
    with painter.moved(dx=420 * (1 - SETTLE(dealt))):
        _draw_row(painter, view.hand.cards, row)
        labels.pill(painter, moves.total(view.hand.total, view.hand.soft), badge)


def _draw_row(painter: Painter, cards: Sequence[Card | None], box: Box) -> None:
    width = box.h * _ASPECT
    step = min(width * 1.07, (box.w - width) / max(1, len(cards) - 1))
    for place, card in enumerate(cards):
        x = box.centre[0] + (place - (len(cards) - 1) / 2) * step
        painter.card(card, (x, box.centre[1]), box.h)
