"""The run's lights, board, slate and rack at the table, for a hand in play or in a replay."""

from collections.abc import Callable, Sequence
from functools import partial

from blackjack_game.arcade.climb import hands
from blackjack_game.arcade.climb.prospects import Prospects
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.screens import lights, parts
from blackjack_game.arcade.screens.climb import board, rack, slate
from blackjack_game.arcade.screens.climb.mode import heat
from blackjack_game.arcade.screens.climb.payoff import Payoff
from blackjack_game.arcade.screens.climb.places import Places, places
from blackjack_game.arcade.words import run as words
from blackjack_game.engine import Card
from blackjack_game.i18n import _
from blackjack_game.scenes.stage import Stage
from blackjack_game.ui.motion import Span, Tween
from blackjack_game.ui.painter import Painter

Known = list[tuple[str, Card]]
"""The cards that tricks have shown, each with its label."""


def labelled(shown: tuple[Card | None, Card | None]) -> Known:
    cards = zip((_("Face down"), _("Next draw")), shown, strict=True)
    return [(label, card) for label, card in cards if card]


class Panels:
    def __init__(self, stage: Stage, run: Climb) -> None:
        self._stage, self._ctx = stage, stage.ctx
        self.run = run
        """While a hand is counted out, the run from before it was scored."""
        self._points = Tween(self._ctx.clock, run.floor_points)
        self._bump = Span(self._ctx.clock)
        self._payoff: Payoff | None = None

    def begin_hand(self, run: Climb) -> None:
        self._payoff = None
        self._points.go(run.floor_points)

    def adopt(self, run: Climb) -> None:
        if run.live_combo != self.run.live_combo and not self._ctx.settings.reduced_motion:
            self._bump = Span(self._ctx.clock, 0.35)
        self.run = run

    def count_out(self, run: Climb, landed: Callable[[], None] = lambda: None) -> None:
        """The last hand of `run`. `landed` is called as its points reach the board."""

        def land() -> None:
            self.adopt(run)
            self._points.go(run.floor_points, 0.4)
            landed()

        self._payoff = Payoff(self._stage, run, land)

    def draw(
        self, painter: Painter, prospects: Prospects | None, known: Known, lit: Sequence[int]
    ) -> None:
        """`lit` is slots, which light up beside those that have fired."""
        run, stage, payoff = self.run, self._stage, self._payoff
        layout, at = stage.layout, places(stage.layout)
        glow = round(max(heat(run), payoff.heat if payoff else 0) * 10) / 10
        painter.reuse("run-lights", (layout, glow), partial(lights.draw, painter, layout, glow))
        pop = parts.pop(self._bump.progress, 1.8)
        state = run, at, stage.view, round(self._points.value), pop
        painter.group(
            "run-board", state, lambda: board.draw(painter, at.board, self._figures(run), pop)
        )
        self._draw_slate(painter, at, prospects, known)
        jumps = payoff.jumps if payoff else {}
        draw = partial(self._draw_rack, painter, at, jumps, lit)
        painter.group("run-rack", (run, at, lit, jumps), draw)

    def _figures(self, run: Climb) -> board.Figures:
        return board.Figures(
            points=round(self._points.value),
            target=run.target,
            chips=hands.chips_left(run, self._stage.view),
            floor_chips=run.floor_chips,
            lives=run.lives,
            most_lives=run.setup.level.lives,
            combo=run.live_combo,
            phases=len(run.dealer.twists),
            twist=words.twist_meaning(run.twist),
            tint=lights.colour(heat(run)),
        )

    def _draw_slate(
        self, painter: Painter, at: Places, prospects: Prospects | None, known: Known
    ) -> None:
        payoff, four_colour = self._payoff, self._ctx.settings.four_colour
        if known:
            draw = partial(slate.draw_shown, painter, at.slate, known, four_colour=four_colour)
        elif prospects:
            draw = partial(slate.draw_outs, painter, at.slate, self.run.charms, prospects)
        else:
            now = payoff.sum if payoff else slate.Sum()
            draw = partial(
                slate.draw_sum, painter, at.slate, now, payoff.pops if payoff else (1, 1)
            )
        painter.reuse("run-slate", draw.args[1:], draw)

    def _draw_rack(
        self, painter: Painter, at: Places, jumps: dict[int, float], lit: Sequence[int]
    ) -> None:
        build = self.run.build
        for slot, cell in enumerate(at.charms):
            if slot >= len(build.charms):
                painter.reuse(("run-charm", slot), cell, partial(rack.draw_empty, painter, cell))
                continue
            state = rack.State.LIT if slot in lit or slot in jumps else rack.State.IDLE
            held, state = build.charms[slot], rack.State.ASLEEP if slot == build.asleep else state
            for draw in (
                partial(rack.draw_plate, painter, cell, held, state),
                partial(rack.draw_token, painter, cell, held.key, state, jumps.get(slot, 1)),
            ):
                painter.reuse((draw.func, slot), draw.args[1:], draw)
