"""Deck work: the choice of a rank, each with its worth, and the cards as they change."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from blackjack_game.arcade.climb import offers, shop
from blackjack_game.arcade.climb.decks import Deck, Job
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.screens.climb import tags
from blackjack_game.arcade.screens.climb.deck_view import DeckView
from blackjack_game.arcade.screens.climb.worths import Worths
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.engine import Card
from blackjack_game.engine.cards import RANKS
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import GLIDE, Span, between
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Sparks
from blackjack_game.ui.widgets import Look, Tile, Widget

_SOUNDS = {Job.REMOVE: "remove", Job.COPY: "change", Job.CHANGE: "change"}
_MOVING, _SHOWN = 0.7, 1.3


class _Column(Tile):
    def draw(self, painter: Painter, look: Look) -> None:
        """Only an outline, as the cards lie under it."""
        if look.focused or look.lift > 0.5:
            painter.panel(
                self.box.inset(-3), None, theme.CYAN if look.focused else theme.IVORY, 16, 6
            )
        self.paint(painter, self.box)


class DeckWork(DeckView):
    in_play = True
    foot = 62.0

    def __init__(
        self, ctx: Context, run: Climb, place: int, worths: Worths, keep: Callable[[Climb], None]
    ) -> None:
        """`keep` is given the run as soon as the work is bought."""
        super().__init__(ctx, run.deck)
        self._run, self._place, self._worths, self._keep = run, place, worths, keep
        ware = run.wares[place]
        assert ware.work
        self._work = ware.work
        self.focus = f"rank-{worths.best_rank(run, ware.work) or ware.work.rank}"
        self._wares = {rank: offers.on_rank(ware, rank) for rank in RANKS}
        outcomes = {rank: offers.outcomes(run, each) for rank, each in self._wares.items()}
        self._after = {rank: outcome[None] for rank, outcome in outcomes.items() if outcome}
        self._change: Span | None = None
        self._sparks: Sparks | None = None
        worths.want([run, *self._after.values()])

    @property
    def title(self) -> str:
        price = words.coins(shop.price(self._run, self._wares["A"]))
        return f"{words.work_name(self._work)}: {price}"

    @property
    def status(self) -> str:
        if self._change:
            return _("Your deck: {count} cards").format(count=len(self.deck))
        rank = (self._hover or self.focus or "").removeprefix("rank-")
        said = words.work_effect(self._work._replace(rank=rank)) if rank in RANKS else ""
        return f"{said} {_('Under each rank is what a hand would gain.')}".strip()

    def spoken(self) -> str:
        return ""

    def gain(self, rank: str) -> float | None:
        return self._worths.gain(self._run, self._after[rank]) if rank in self._after else None

    def content(self, body: Box) -> list[Widget]:
        super().content(body)
        return [] if self._change else [self._column(rank) for rank in RANKS]

    def _column(self, rank: str) -> Widget:
        gain = self.gain(rank)
        worth = "" if gain is None else shop_words.a_hand(gain)
        return _Column(
            f"rank-{rank}",
            f"{rank}: {len(self.pile(rank))}. {worth}",
            partial(self._buy, rank),
            partial(self._paint_gain, rank),
            box=self.columns[rank],
            refusal=shop_words.refusal(self._run, self._wares[rank]),
            sound=_SOUNDS[self._work.job],
        )

    def _paint_gain(self, rank: str, painter: Painter, column: Box) -> None:
        if rank in self._after:
            gain = self.gain(rank)
            text = "" if gain is None else shop_words.points(gain, signed=True)
            tags.draw_gain(painter, column.cut_bottom(self.foot)[0].inset(4, 8), gain, text)

    def _buy(self, rank: str) -> None:
        bought = shop.bought(self._run, self._place, rank)
        self._keep(bought)
        self._work, self.deck = self._work._replace(rank=rank), bought.deck
        self._change = Span(self.ctx.clock, _SHOWN)
        centre = self.places(self._work.into or rank, 3)[-1]
        self._sparks = Sparks(
            Span(self.ctx.clock, 0.9, 0.4 * bool(self._work.into)), centre, 22, 260
        )

    def update(self, dt: float) -> None:
        if self._change and self._change.over:
            self.back()
        elif self._worths.collect():
            self.refresh()

    @property
    def busy(self) -> bool:
        return bool(self._change)

    def hurry(self) -> None:
        self._change = Span(self.ctx.clock)

    def draw_pile(self, painter: Painter, rank: str) -> None:
        if not (self._change and rank in (self._work.rank, self._work.into)):
            with painter.moved(alpha=0.3 if self._change else 1):
                super().draw_pile(painter, rank)

    def paint_body(self, painter: Painter, body: Box) -> None:
        super().paint_body(painter, body)
        if self._change and self._sparks:
            way = GLIDE(min(1, self._change.progress * _SHOWN / _MOVING))
            self._draw_change(painter, 1 if painter.reduced_motion else way)
            self._sparks.draw(painter)

    def _draw_change(self, painter: Painter, way: float) -> None:
        """Each card goes from its old place to its new one. Those without one fade."""
        old, new, work = self._spots(self._run.deck), self._spots(self.deck), self._work
        gone = [spot for spot in old if spot not in new]
        for spot, end in new.items():
            card, start = spot[0], old.get(spot)
            if start is None and work.job is Job.CHANGE:
                source = next(each for each in gone if each[0].suit == card.suit)
                gone.remove(source)
                point = between(old[source], end, way, 120)
                painter.card(card if way > 0.5 else source[0], point, self.card_height)
            else:
                with painter.moved(alpha=1 if start else way * 3):
                    point = between(start or (end[0], end[1] - 260), end, way)
                    painter.card(card, point, self.card_height)
        for place, spot in enumerate(gone):
            with painter.moved(dx=(place % 2 * 2 - 1) * 90 * way, dy=260 * way**2, alpha=1 - way):
                painter.card(spot[0], old[spot], self.card_height)

    def _spots(self, deck: Deck) -> dict[tuple[Card, int], Point]:
        """Of the ranks that change, by each card and which copy of it that is."""
        spots, seen = {}, Counter[Card]()
        for rank in filter(None, (self._work.rank, self._work.into)):
            pile = [card for card in deck if card.rank == rank]
            for card, point in zip(pile, self.places(rank, len(pile)), strict=True):
                seen[card] += 1
                spots[card, seen[card]] = point
        return spots
