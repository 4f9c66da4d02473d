"""The player's deck, laid out by rank."""

from functools import partial

from blackjack_game.arcade.climb.decks import Deck
from blackjack_game.arcade.screens import parts
from blackjack_game.engine.cards import RANKS
from blackjack_game.i18n import _, percent
from blackjack_game.ui import theme
from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Widget

_HEAD = 84
_EACH_RANK = 0.035


class DeckView(Page):
    style = FELT
    foot = 0.0
    """Room that a pile leaves free at the bottom of its column."""

    def __init__(self, ctx: Context, deck: Deck) -> None:
        super().__init__(ctx)
        self.deck = deck
        # One rank after another, which also spreads the drawing of the cards over many frames.
        self._dealt = {r: Span(ctx.clock, 0.2, n * _EACH_RANK) for n, r in enumerate(RANKS)}
        ctx.audio.play("riffle")

    @property
    def title(self) -> str:
        return _("Your deck: {count} cards").format(count=len(self.deck))

    @property
    def status(self) -> str:
        tens = sum(card.value == 10 for card in self.deck) / len(self.deck)
        text = _("Both sides draw from it, shuffled before each hand. {share} of it counts ten.")
        return text.format(share=percent(tens))

    def pile(self, rank: str) -> Deck:
        return tuple(card for card in self.deck if card.rank == rank)

    def spoken(self) -> str:
        return " ".join(f"{rank}: {len(self.pile(rank))}." for rank in RANKS)

    def content(self, body: Box) -> list[Widget]:
        if self.ctx.canvas.tall:
            upper, lower = body.rows(2, 16)
            cells = upper.columns(7, 8)
            cells += lower.columns(6, 8, cells[0].w)
        else:
            cells = body.middle(h=720).columns(len(RANKS), 8)
        self.columns = dict(zip(RANKS, cells, strict=True))
        return []

    def paint_body(self, painter: Painter, body: Box) -> None:
        for rank, column in self.columns.items():
            pile, dealt = self.pile(rank), self._dealt[rank]
            painter.reuse(
                ("rank", rank), (column, pile), partial(self._paint_column, painter, rank)
            )
            if dealt.begun:
                way = 1 if painter.reduced_motion else dealt.progress
                with painter.moved(dy=-50 * (1 - SETTLE(way)), alpha=way * 3):
                    self.draw_pile(painter, rank)

    def _paint_column(self, painter: Painter, rank: str) -> None:
        column, count = self.columns[rank], len(self.pile(rank))
        painter.panel(column, theme.NAVY + "c0", theme.LINE, 14)
        name, many = column.cut_top(_HEAD)[0].inset(0, 4).cut_top(46)
        parts.big(painter, rank, name, 40, theme.GOLD if count else theme.MIST)
        painter.text(f"×{count}", many, theme.STRONG.sized(28))

    def draw_pile(self, painter: Painter, rank: str) -> None:
        pile = self.pile(rank)

        def draw() -> None:
            for card, centre in zip(pile, self.places(rank, len(pile)), strict=True):
                painter.card(card, centre, self.card_height)

        painter.reuse(("pile", rank), (self.columns[rank], pile), draw)

    @property
    def card_height(self) -> float:
        return (self.columns["A"].w - 10) / RATIO

    def places(self, rank: str, count: int) -> list[Point]:
        """Of the cards' centres in a pile of `count`."""
        room, height = self.columns[rank].cut_top(_HEAD)[1], self.card_height
        step = min(height * 0.55, (room.h - self.foot - height - 10) / max(1, count - 1))
        return [(room.centre[0], room.y + height / 2 + n * step) for n in range(count)]
