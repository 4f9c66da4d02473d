"""A run's mistakes, each of which can be played again at the table."""

from collections.abc import Callable
from functools import partial

from blackjack_game.arcade.climb.dealers import DEALERS
from blackjack_game.arcade.climb.state import Climb, Slip
from blackjack_game.arcade.screens.climb.controls import paint_trick
from blackjack_game.arcade.screens.climb.panels import Panels, labelled
from blackjack_game.arcade.screens.climb.pictures import draw_charm
from blackjack_game.arcade.screens.climb.places import places
from blackjack_game.arcade.slips import decision_of, record_of, run_around
from blackjack_game.arcade.words import run as words
from blackjack_game.engine import Phase
from blackjack_game.i18n import _, number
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
        self._run = run

    @property
    def title(self) -> str:
        return _("Mistakes")

    def content(self, body: Box) -> list[Widget]:
        height = _TALL_ROW if self.ctx.canvas.tall else _ROW
        rows = body.middle(w=1560).rows(int((body.h + _GAP) // (height + _GAP)), _GAP)
        shown = self.paged(list(enumerate(self._run.slips)), len(rows))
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
        self.ctx.scenes.play(SlipReplay(self.ctx, self._run, slip, self.ctx.scenes.set_aside()))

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
    def __init__(self, ctx: GameContext, run: Climb, slip: Slip, done: Callable[[], None]) -> None:
        self._slip = slip
        self._before, self._after = run_around(run, slip)
        super().__init__(ctx, record_of(slip.hand, _("Player")), decision_of(slip), done)
        self._panels, self._counted = Panels(self.stage, self._before), False
        self._offers_again = False

    @property
    def _at_end(self) -> bool:
        return self._counted and super()._at_end

    def update(self, dt: float) -> None:
        ended = self.stage.view.phase is Phase.RESULT
        if self._counted and not ended:
            self._panels, self._counted = Panels(self.stage, self._before), False
        elif ended and not (self._counted or self.stage.busy):
            self._counted = True
            self._panels.count_out(self._after)
        if self._at_end != self._offers_again:
            self._offers_again = self._at_end
            self.ctx.scenes.refresh()
        super().update(dt)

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
            results=False,
            plates=False,
            verdicts=False,
            panel=True,
        )

    def status(self) -> str | None:
        """Never the table's own line, which would speak of money."""
        return words.mistake(self._slip.play) if self.reached else _where(self._slip)

    def draw(self, painter: Painter) -> None:
        """At the decision, the charm that changed the move is lit."""
        slip, deciding = self._slip, self.at_decision
        keys = [held.key for held in slip.hand.charms if deciding]
        lit = [slot for slot, key in enumerate(keys) if key == slip.verdict.cause]
        self._panels.draw(painter, None, labelled(slip.shown) if deciding else [], lit)
        for trick, box in zip(slip.tricks, places(self.stage.layout).tricks, strict=False):
            painter.reuse(("used-trick", box), trick, partial(paint_trick, trick, painter, box))

    def spoken(self) -> str:
        shown = labelled(self._slip.shown) if self.at_decision else []
        said = [f"{words.trick_name(trick)}." for trick in self._slip.tricks if self.at_decision]
        said += [f"{label}: {card.rank}." for label, card in shown]
        if self._counted:
            said.append(number(self._slip.score.points, signed=True))
        return " ".join(said)
