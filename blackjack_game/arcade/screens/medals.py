"""A badge's medal, and the sign that announces it while play goes on."""

from collections import deque
from collections.abc import Iterable

from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.words import progress as words
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.pad_news import badge_box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.service import Service

_SECONDS, _SLIDE = 3.6, 0.08
_READ = 0.4
"""A sign that is cut off before this share of its time is shown again."""
_WIDEST = 404


def draw_medal(painter: Painter, key: str, box: Box, *, earned: bool = True) -> None:
    side = min(box.w, box.h)
    painter.sprite("badges/medal" if earned else "badges/medal-empty", box.middle(side, side))
    if earned:
        painter.sprite(f"charms/{BADGES[key].charm}", box.middle(side / 2, side / 2))


def announce(ctx: GameContext, badges: Iterable[str]) -> None:
    news = next((each for each in ctx.services if isinstance(each, BadgeNews)), None)
    if not news:
        ctx.services.append(news := BadgeNews(ctx))
    news.waiting += badges


def dismiss(ctx: GameContext) -> None:
    """For a screen that shows the new badges itself."""
    ctx.services[:] = [each for each in ctx.services if not isinstance(each, BadgeNews)]


class BadgeNews(Service):
    """One badge after another, over the table's name. It takes no press.

    Other screens have no room for it, so there it waits for the next hand.
    """

    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.waiting: deque[str] = deque()
        self._key, self._span = "", Span(ctx.clock)

    @property
    def _at_table(self) -> bool:
        return bool(self.ctx.scenes.stage) and not self.ctx.scenes.stack

    def update(self, dt: float) -> None:
        if not self._at_table:
            if self._span.progress < _READ:
                self.waiting.appendleft(self._key)
            self._span = Span(self.ctx.clock)
        elif self._span.over and self.waiting:
            self._key, self._span = self.waiting.popleft(), Span(self.ctx.clock, _SECONDS)
            self.ctx.audio.play("unlock")

    def spoken(self) -> str:
        if self._span.over:
            return ""
        return f"{_('New badge')}: {words.badge_name(self._key)}. {words.badge_goal(self._key)}"

    def draw(self, painter: Painter) -> None:
        if self._span.over or not self._at_table:
            return
        box, time = badge_box(painter.canvas), self._span.progress
        box = box._replace(w=min(box.w, _WIDEST))
        shown = 1 if painter.reduced_motion else SETTLE(min(1, time / _SLIDE, (1 - time) / _SLIDE))
        with painter.moved(dy=-box.bottom * (1 - shown)):
            painter.panel(box, theme.NAVY, theme.GOLD, 24, 3)
            medal, text = box.inset(8).cut_left(box.h - 16, 10)
            draw_medal(painter, self._key, medal)
            caption, name = text.cut_top(34)
            painter.text(_("New badge"), caption, theme.SMALL, LEFT)
            painter.text(words.badge_name(self._key), name, theme.HEADING, LEFT)
