"""The lobby's picture of the next run: the Baron, and the choice of deck and stakes."""

from collections.abc import Callable
from functools import partial

from blackjack_game.arcade.climb.dealers import BOSS
from blackjack_game.arcade.progress import FIRST_CHARMS
from blackjack_game.arcade.saves import Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import exhibits
from blackjack_game.arcade.screens.climb.exhibits import Exhibit
from blackjack_game.arcade.screens.climb.pictures import draw_charm
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Widget

_DECKS, _STAKES, _LINE = 250, 190, 54
_CHARMS_SHOWN = 7


class NextRun:
    def __init__(self, saves: Saves, best: Entry | None, box: Box) -> None:
        progress = self._progress = saves.progress
        self._best = best
        self._rows: list[tuple[Box, Exhibit]] = []
        self.widgets: list[Widget] = []
        if progress.gains.stakes:
            row, box = box.cut_bottom(_STAKES, 14)
            levels = exhibits.stakes_of(progress)
            actions = [partial(saves.choose, stakes=level) for level in range(len(levels))]
            self._add_row(row, levels, actions, exhibits.stakes(progress.stakes))
        if len(progress.decks) > 1:
            row, box = box.cut_bottom(_DECKS, 14)
            actions = [partial(saves.choose, deck=key) for key in progress.setup(0).numbers.decks]
            self._add_row(row, exhibits.decks_of(progress), actions, exhibits.deck(progress.deck))
        self._poster = box

    def _add_row(
        self, row: Box, options: list[Exhibit], actions: list[partial[None]], chosen: Exhibit
    ) -> None:
        self._rows.insert(0, (row, chosen))
        cells = row.inset(20, 12).cut_bottom(_LINE)[1].columns(len(options), 14)
        self.widgets[:0] = [
            each.tile(cell, action, partial(_draw_option, each.draw, each.id == chosen.id))
            for each, action, cell in zip(options, actions, cells, strict=True)
        ]
        for tile, each in zip(self.widgets, options, strict=False):
            tile.refusal = each.line if each.locked else None

    def _pitch(self) -> str:
        if self._best:
            return _("Your best: {score}").format(score=number(self._best.score))
        return _("Win hands to score, and buy charms that multiply the points.")

    def _goal(self) -> str:
        floor = self._progress.setup(0).floors
        return _("The Baron waits on floor {floor}").format(floor=floor)

    def spoken(self) -> str:
        choices = (f"{chosen.name}: {chosen.line}" for _row, chosen in self._rows)
        return " ".join([f"{self._goal()}.", self._pitch().rstrip(".") + ".", *choices])

    def paint(self, painter: Painter) -> None:
        self._paint_poster(painter)
        for row, chosen in self._rows:
            painter.panel(row, theme.NAVY, theme.BRASS, 26, 3)
            line = row.inset(20, 6).cut_bottom(_LINE + 2)[0]
            painter.text(f"{chosen.name}: {chosen.line}", line, theme.BODY.sized(28))

    def _paint_poster(self, painter: Painter) -> None:
        painter.panel(self._poster, theme.NAVY, theme.BRASS, 26, 3)
        room = self._poster.inset(26, 20)
        if room.h > 380:
            shelf, room = room.cut_bottom(min(room.h * 0.26, room.w / _CHARMS_SHOWN), 22)
            newest = (*FIRST_CHARMS, *self._progress.gains.charms)[-_CHARMS_SHOWN:]
            for key, cell in zip(newest, shelf.columns(_CHARMS_SHOWN, 8), strict=True):
                draw_charm(painter, key, cell)
        side = min(room.h, room.w * 0.5)
        picture, text = room.middle(h=side).cut_left(side, 30)
        parts.portrait(painter, BOSS.key, BOSS.felt, Mood.SMUG, picture)
        goal, pitch = text.cut_top(text.h * 0.56, 10)
        painter.text(self._goal(), goal, theme.TITLE.sized(min(64, side / 4)), LEFT, 1)
        painter.text(self._pitch(), pitch, theme.BODY.sized(34), LEFT, 0)


def _draw_option(
    draw: Callable[[Painter, Box], None], chosen: bool, painter: Painter, box: Box
) -> None:
    exhibits.draw_pocket(painter, box, chosen=chosen)
    draw(painter, box.inset(10))
