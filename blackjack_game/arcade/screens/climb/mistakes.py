"""A run's mistakes, each of which can be played again at the table."""

from collections.abc import Callable
from functools import partial

from blackjack_game.arcade.climb.dealers import DEALERS
from blackjack_game.arcade.climb.editions import SLOTS
from blackjack_game.arcade.climb.state import Climb, Slip
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb.pictures import draw_charm
from blackjack_game.arcade.slips import decision_of, record_of
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import run as words
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.replay import ReplayToDecision
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.small_card import WIDEST, draw_small_card
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets import Tile, Widget
from blackjack_game.words import dealers

_ROW, _TALL_ROW, _GAP = 124, 190, 14


class Mistakes(Page):
    ctx: GameContext
    style = CHALKBOARD

    def __init__(self, ctx: GameContext, run: Climb) -> None:
        super().__init__(ctx)
        self._slips = run.slips

    @property
    def title(self) -> str:
        return _("Mistakes")

    def content(self, body: Box) -> list[Widget]:
        height = _TALL_ROW if self.ctx.canvas.tall else _ROW
        rows = body.middle(w=1560).rows(int((body.h + _GAP) // (height + _GAP)), _GAP)
        shown = self.paged(list(enumerate(self._slips)), len(rows))
        return [
            Tile(
                f"slip-{place}",
                f"{_where(slip)}. {words.mistake(slip.play)}",
                partial(self._watch, slip),
                partial(self._paint_row, slip),
                about=_("Press to see this hand again at the table."),
                box=row,
            )
            for (place, slip), row in zip(shown, rows, strict=False)
        ]

    def _watch(self, slip: Slip) -> None:
        self.ctx.scenes.play(SlipReplay(self.ctx, slip, self.ctx.scenes.set_aside()))

    def _paint_row(self, slip: Slip, painter: Painter, box: Box) -> None:
        verdict = slip.verdict
        painter.panel(box, theme.PANEL, theme.LINE, 20)
        cards, room = box.inset(18, 8).cut_left(290, 16)
        up, own = cards.middle(h=84).cut_right(WIDEST, 34)
        pitch = min(WIDEST + 4, (own.w - WIDEST) / (len(verdict.cards) - 1))
        draw = partial(draw_small_card, painter, four_colour=self.ctx.settings.four_colour)
        for back, card in reversed(list(enumerate(reversed(verdict.cards)))):
            draw(card, Box(own.right - WIDEST - back * pitch, own.y, WIDEST, own.h))
        painter.panel(Box.around((up.x - 17, up.centre[1]), 4, 60), theme.MIST, None, 2)
        draw(slip.hand.cards[1], up)
        if any(held.key == verdict.cause for held in slip.hand.charms):
            picture, room = room.cut_right(100, 10)
            draw_charm(painter, verdict.cause, picture)
        where, sentence = room.cut_top(36)
        painter.text(_where(slip), where, theme.SMALL.tinted(theme.GOLD), LEFT)
        painter.text(words.mistake(slip.play), sentence, theme.BODY, LEFT)


def _where(slip: Slip) -> str:
    where = [words.floor(slip.hand.floor), dealers.name(slip.hand.dealer)]
    return " · ".join(where + [_("A free lesson")] * (not slip.play.mistake))


class SlipReplay(ReplayToDecision):
    def __init__(self, ctx: GameContext, slip: Slip, done: Callable[[], None]) -> None:
        self._slip = slip
        super().__init__(ctx, record_of(slip.hand, _("Player")), decision_of(slip), done)

    def decorate(self, decor: Decor) -> Decor:
        hand = self._slip.hand
        return decor._replace(
            title=words.floor(hand.floor),
            subtitle=words.twist_name(hand.twist),
            felt=DEALERS[hand.dealer].felt,
            dealer=hand.dealer,
            print=("", ""),
            stakes=Stakes(self.sitting.table.played_for_fun(True)),
            dealer_waits=False,
            plates=False,
            verdicts=False,
            panel=True,
        )

    def status(self) -> str | None:
        """Never the table's own line, which would speak of money."""
        return words.mistake(self._slip.play) if self.reached else _where(self._slip)

    def draw(self, painter: Painter) -> None:
        box = self.stage.layout.panel
        painter.reuse("slip", (box, self.reached), partial(self._draw_build, painter, box))

    def _draw_build(self, painter: Painter, box: Box) -> None:
        """The charms that were held, with the one that changed the move lit and explained."""
        held_charms, cause = self._slip.hand.charms, self._slip.verdict.cause
        lit = next((held for held in held_charms if self.reached and held.key == cause), None)
        side = min(box.h - 20, (box.w - 20) / SLOTS, 110)
        beside = box.w > 2 * SLOTS * side
        box = box._replace(h=side + 20 if beside or not lit else min(box.h, side + 130))
        painter.panel(box, theme.NAVY, theme.BRASS, 20, 3)
        room = box.inset(10)
        row, line = room.cut_left(SLOTS * side, 10) if beside else room.cut_top(side)
        cells = row.columns(SLOTS)
        for cell in cells[len(held_charms) :]:
            painter.panel(cell.middle(side - 20, side - 20), parts.WELL, parts.EDGE, 14)
        for held, cell in zip(held_charms, cells, strict=False):
            if held == lit:
                painter.glow(cell.inset(14), theme.PINK, 24, 22, 1)
            draw_charm(painter, held.key, cell.inset(3), 1 if lit in (None, held) else 0.45)
        if lit:
            painter.text(f"{charms.name(lit.key)}: {charms.effect(lit)}", line, theme.BODY)
