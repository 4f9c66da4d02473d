"""Every charm, deck, stakes and badge, unlocked or not."""

import math
from enum import StrEnum, auto
from functools import partial

from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.editions import EDITIONS, NEWEST
from blackjack_game.arcade.progress import CHARMS_A_RUN, Progress
from blackjack_game.arcade.screens.climb import exhibits
from blackjack_game.arcade.screens.climb.exhibits import Exhibit
from blackjack_game.arcade.words import progress as words
from blackjack_game.i18n import _, ngettext
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget

_EDITION = EDITIONS[NEWEST]


class Shelf(StrEnum):
    CHARMS = auto()
    DECKS = auto()
    BADGES = auto()


class Collection(Page):
    ctx: GameContext
    style = FELT

    def __init__(self, ctx: GameContext, progress: Progress) -> None:
        super().__init__(ctx)
        self._progress, self.shelf = progress, Shelf.CHARMS
        self._looked_at = ""

    @property
    def title(self) -> str:
        return _("Collection")

    @property
    def status(self) -> str:
        return {
            Shelf.CHARMS: _("Each run that you finish unlocks more. A daily run has them all."),
            Shelf.DECKS: _("Badges unlock decks. Beating the Baron opens the next stakes."),
            Shelf.BADGES: _("Any run at home can earn a badge."),
        }[self.shelf] * bool(self.shelf is not Shelf.CHARMS or self._progress.locked)

    def spoken(self) -> str:
        return "" if self.focus == self._shown.id else f"{self._shown.name}: {self._shown.line}"

    def _exhibits(self) -> list[Exhibit]:
        progress = self._progress
        if self.shelf is Shelf.CHARMS:
            return list(map(self._charm, _EDITION.charms))
        if self.shelf is Shelf.BADGES:
            return [exhibits.badge(key, earned=key in progress.gains.badges) for key in BADGES]
        return [*exhibits.decks_of(progress), *exhibits.stakes_of(progress)]

    def _charm(self, key: str) -> Exhibit:
        charm, locked = exhibits.charm(Held(key)), self._progress.locked
        if key not in locked:
            return charm
        runs = locked.index(key) // CHARMS_A_RUN + 1
        line = ngettext("Finish {count} more run.", "Finish {count} more runs.", runs)
        draw = partial(exhibits.draw_silhouette, key)
        return Exhibit(charm.id, _("Locked"), line.format(count=runs), draw, theme.MIST)

    def content(self, body: Box) -> list[Widget]:
        self._case, self._tray = (
            body.cut_bottom(250, 16) if self.ctx.canvas.tall else body.cut_right(400, 20)
        )
        self._all = {each.id: each for each in self._exhibits()}
        room, count = self._tray.inset(18), len(self._all)
        across = max(
            range(1, count + 1), key=lambda n: min(room.w / n, room.h / math.ceil(count / n))
        )
        named = self.shelf is Shelf.DECKS
        across = len(_EDITION.decks) if named else across
        rows = room.rows(math.ceil(count / across), 6, room.w / across + 90)
        cells = [cell for row in rows for cell in row.columns(across, 6)]
        return [
            each.tile(cell, draw=each.draw_named if named else None)
            for each, cell in zip(self._all.values(), cells, strict=False)
        ]

    def buttons(self) -> list[Widget]:
        progress, charms = self._progress, len(_EDITION.charms)
        counts = {
            Shelf.CHARMS: (_("Charms"), charms - len(progress.locked), charms),
            Shelf.DECKS: (_("Decks"), len(progress.decks), len(_EDITION.decks)),
            Shelf.BADGES: (_("Badges"), len(progress.gains.badges), len(BADGES)),
        }
        return [
            Button(
                shelf.value,
                name,
                partial(self._show, shelf),
                theme.RICH if shelf is self.shelf else theme.COOL,
                words.out_of(have, count),
            )
            for shelf, (name, have, count) in counts.items()
        ]

    def _show(self, shelf: Shelf) -> None:
        self.shelf = shelf
        self.ctx.scenes.open_blinds()  # Meanwhile new pictures are made a few to a frame.

    def turn_page(self, step: int) -> None:
        shelves = list(Shelf)
        self._show(shelves[(shelves.index(self.shelf) + step) % len(shelves)])
        self.ctx.audio.play("tick")
        self.refresh()

    def update(self, dt: float) -> None:
        pointed = (id for id in (self._hover, self.focus) if id and id in self._all)
        self._looked_at = next(pointed, self._looked_at)

    @property
    def _shown(self) -> Exhibit:
        return self._all.get(self._looked_at) or next(iter(self._all.values()))

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.panel(self._tray, theme.NAVY, theme.BRASS, 28, 3)
        painter.reuse("case", (self._case, self._shown), partial(self._paint_case, painter))

    def _paint_case(self, painter: Painter) -> None:
        shown, room = self._shown, self._case.inset(24)
        painter.panel(self._case, theme.NAVY, shown.colour, 28, 3)
        picture, room = room.cut_left(room.h, 24) if room.w > room.h else room.cut_top(room.w, 10)
        shown.draw(painter, picture.inset(picture.w * 0.06))
        name, line = room.cut_top(room.h * 0.36, 6)
        painter.text(shown.name, name, theme.HEADING.sized(40).tinted(shown.colour))
        painter.text(shown.line, line, theme.BODY.sized(34), valign=0)
