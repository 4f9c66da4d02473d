"""A table's indices for the chosen system, the most valuable first."""

from collections.abc import Sequence
from functools import partial

from blackjack_game.coach import index_words as words
from blackjack_game.coach.choices import system_of
from blackjack_game.coach.index_keeper import IndexKeeper
from blackjack_game.coach.screens.chart_marks import PAINTS
from blackjack_game.engine import Card, Move
from blackjack_game.i18n import _, number, percent
from blackjack_game.odds.counting import SYSTEMS, System
from blackjack_game.odds.indices import Index
from blackjack_game.odds.spot import Values
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Button, Choice, Widget
from blackjack_game.words import moves, tables

_ROW, _GAP = 104, 10
_CARD, _ROOM_FOR_CARDS = 84, 840
_PAINTS = PAINTS | {Move.INSURE: (theme.CYAN, theme.NAVY), Move.DECLINE: (theme.MIST, theme.NAVY)}
_LEAST_WORTH = 0.001


class IndicesPage(Page):
    style = CHALKBOARD

    def __init__(self, ctx: Context, table: Table, keeper: IndexKeeper) -> None:
        super().__init__(ctx)
        self.table, self._keeper = table, keeper
        self.listed: tuple[Index, ...] | None = None
        self.shown: Sequence[tuple[int, Index]] = ()
        """Each with its place in the list, from 1."""
        self._failed = False
        keeper.retry()

    @property
    def title(self) -> str:
        return _("Indices: {table}").format(table=tables.title(self.table))

    @property
    def _system(self) -> System:
        return system_of(self.ctx.settings)

    @property
    def status(self) -> str:
        if self.listed is None:
            return "" if self._failed else _("This is done once for each table and system.")
        if not self.shown:
            return ""
        count, whole = self.shown[-1][0], sum(index.worth for index in self.listed)
        share = sum(index.worth for index in self.listed[:count]) / whole
        text = _("The first {count} of {all} give {share} of the gain. Learn them from the top.")
        return text.format(count=count, all=len(self.listed), share=percent(share))

    @property
    def _notice(self) -> str:
        """In place of the list."""
        if self._failed:
            return _("The indices could not be worked out.")
        if self.listed is None:
            return _("Working out the indices…")
        return _("At this table the count never changes the move.")

    @property
    def _legend(self) -> str:
        rules = self.table.rules
        return f"{words.true_count(rules, self._system)}\n{words.gain(rules)}"

    def spoken(self) -> str:
        rules = self.table.rules
        said = [words.spoken(index, rules) for _, index in self.shown]
        return " ".join([*said, self._legend] if said else [self._notice])

    def update(self, dt: float) -> None:
        if self.listed is None and self._ask() != (None, self._failed):
            self.refresh()

    def _ask(self) -> tuple[tuple[Index, ...] | None, bool]:
        indices = self._keeper.get(self.table.rules, self._system)
        return indices.listed if indices else None, self._keeper.failed(
            self.table.rules, self._system
        )

    def _choose(self, key: str) -> None:
        self.page = 0
        self.ctx.change_settings(count_system=key)

    def content(self, body: Box) -> list[Widget]:
        self.listed, self._failed = self._ask()
        tall = self.ctx.canvas.tall
        top, self._list = body.cut_top(160 if tall else 76, 14)
        choice, self._legend_box = top.rows(2, 8) if tall else top.columns(2, 2 * _GAP)
        down = int((self._list.h + _GAP) // (_ROW + _GAP))
        columns = self._list.columns(1 if tall else 2, 2 * _GAP)
        self._places = [place for column in columns for place in column.rows(down, _GAP)]
        self.shown = self.paged(list(enumerate(self.listed or (), 1)), len(self._places))
        names = {key: system.name for key, system in SYSTEMS.items()}
        label = _("Counting system")
        return [Choice("count_system", label, names, self._system.key, self._choose, box=choice)]

    def buttons(self) -> list[Widget]:
        return [Button("retry", _("Try again"), self._keeper.retry, theme.GO)] * self._failed

    def paint_body(self, painter: Painter, body: Box) -> None:
        if not self.shown:
            self._paint_notice(painter)
            return
        legend = partial(self._paint_legend, painter)
        painter.reuse((self, "legend"), (self._legend_box, self._system), legend)
        for (place, index), box in zip(self.shown, self._places, strict=False):
            draw = partial(self._paint_index, painter, box, place, index)
            painter.reuse((self, box), (place, index), draw)

    def _paint_legend(self, painter: Painter) -> None:
        painter.panel(self._legend_box, theme.NAVY, None, 16)
        painter.text(self._legend, self._legend_box.inset(18, 2), theme.SMALL.tinted(theme.IVORY))

    def _paint_notice(self, painter: Painter) -> None:
        plate = self._list.middle(940, 240)
        painter.panel(plate, theme.NAVY, theme.BRASS, 20)
        room = plate.inset(44, 30)
        if self.listed is None and not self._failed:
            # In fiftieths, as each length of the bar is a new picture.
            share = int(50 * self._keeper.progress(self.table.rules, self._system)) / 50
            line, room = room.cut_bottom(60, 10)
            figure, track = line.cut_right(130, 16)
            _bar(painter, track.middle(h=30), share)
            painter.text(percent(share), figure, theme.STRONG.tinted(theme.GOLD), RIGHT)
        painter.text(self._notice, room, theme.STRONG.sized(38))

    def _paint_index(self, painter: Painter, box: Box, place: int, index: Index) -> None:
        assert self.listed
        painter.panel(box, theme.NAVY, theme.LINE, 16)
        rank, room = box.inset(12, 8).cut_left(46, 6)
        painter.text(str(place), rank, theme.SMALL)
        if box.w >= _ROOM_FOR_CARDS:
            cards, room = room.cut_left(170, 12)
            _paint_cards(painter, cards, index.cards if index.hand else (), index.shown)
        worth, room = room.cut_right(96, 10)
        figure, track = worth.middle(h=64).cut_top(44, 6)
        gain = number(max(index.worth, _LEAST_WORTH), 3)
        painter.text(
            "<" * (index.worth < _LEAST_WORTH) + gain, figure, theme.SMALL.tinted(theme.MINT)
        )
        _bar(painter, track, index.worth / self.listed[0].worth)
        rule, room = room.cut_right(210, 10)
        move, count = rule.rows(2, 2)
        fill, ink = _PAINTS[index.move]
        painter.panel(move, fill, theme.MINT if index.move is Move.HIT else None, 10, 1)
        painter.text(moves.name(index.move), move.inset(6, 0), theme.STRONG.tinted(ink))
        painter.text(words.when(index), count, theme.STRONG.sized(28).tinted(theme.GOLD))
        hand, usual = room.cut_top(room.h - 32)
        painter.text(words.situation(index, self.table.rules), hand, theme.STRONG, LEFT)
        painter.text(words.otherwise(index), usual, theme.SMALL.sized(24), LEFT)


def _bar(painter: Painter, track: Box, share: float) -> None:
    painter.panel(track, theme.PANEL, theme.LINE, track.h / 2, 1)
    if share * track.w >= 1:
        painter.panel(
            track._replace(w=max(track.h, track.w * share)), theme.MINT, None, track.h / 2
        )


def _paint_cards(painter: Painter, box: Box, hand: Values, dealer: Values) -> None:
    """The commonest hand of the index on the left, and the dealer's on the right."""
    half, y = _CARD * 0.355, box.centre[1]
    step = min(24, (box.w - 4 * half - 6) / max(1, len(hand) + len(dealer) - 2))
    for place, value in enumerate(reversed(hand)):
        painter.card(_card(value, place), (box.x + half + place * step, y), _CARD)
    for place, value in enumerate(dealer):
        x = box.right - half - (len(dealer) - 1 - place) * step
        painter.card(_card(value, 3 - place), (x, y), _CARD * 0.86)


def _card(value: int, place: int) -> Card:
    """A king stands for the tens, as some tables have no 10s."""
    return Card({1: "A", 10: "K"}.get(value, str(value)), "SHCD"[place % 4])
