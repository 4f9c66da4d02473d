"""How a round of practice went."""

from collections.abc import Callable

from blackjack_game.coach.drill import HANDS, Drill
from blackjack_game.coach.screens.signs import draw_sign
from blackjack_game.i18n import _, ngettext, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SPRING, Span
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget

_BEST = Document[dict[str, int]]("coach.practice_best", dict[str, int], {})
"""By the table's name."""


def best_score(store: Store, name: str, table: Table) -> int:
    return store.get(_BEST, player=name).get(table.name, 0)


def hands_left(count: int) -> str:
    if not count:
        return _("No missed hand is waiting to come back.")
    text = ngettext(
        "{count} missed hand will come back.", "{count} missed hands will come back.", count
    )
    return text.format(count=number(count))


class PracticeResult(Dialog):
    style = CHALKBOARD

    def __init__(
        self, ctx: GameContext, drill: Drill, name: str, again: Callable[[], None]
    ) -> None:
        self.record = drill.score > best_score(ctx.store, name, drill.table)
        super().__init__(ctx, _("A new best!") if self.record else _("Practice over"))
        self.drill, self._again = drill, again
        if self.record:
            bests = ctx.store.get(_BEST, player=name) | {drill.table.name: drill.score}
            ctx.store.put(_BEST, bests, player=name)
        reduced_motion = ctx.settings.reduced_motion
        self._stars = [
            Span(ctx.clock, 0 if reduced_motion else 0.3, 0 if reduced_motion else n / 4)
            for n in (1, 2, 3)
        ]
        ctx.audio.play("fanfare" if drill.stars > 1 else "floor")

    def buttons(self) -> list[Widget]:
        return [
            Button("again", _("Again"), self._go_again, theme.GO),
            Button("done", _("Done"), self.back, command=Command.MENU),
        ]

    def _go_again(self) -> None:
        self._again()
        self.ctx.scenes.pop()

    def back(self) -> None:
        """Also closes the practice screen under this one."""
        self.ctx.scenes.pop()
        self.ctx.scenes.pop()

    @property
    def status(self) -> str:
        return hands_left(len(self.drill.weak.at(self.drill.table)))

    def figures(self) -> list[tuple[str, str]]:
        drill = self.drill
        return [
            (_("Score"), number(drill.score)),
            (_("Correct"), f"{sum(drill.answers)}/{HANDS}"),
            (_("Best streak"), number(drill.best_streak)),
            (_("Seconds a hand"), number(drill.seconds / HANDS, 1)),
        ]

    def spoken(self) -> str:
        stars = ngettext("{count} star", "{count} stars", self.drill.stars)
        said = [stars.format(count=self.drill.stars), *map(": ".join, self.figures())]
        return ". ".join(said) + "."

    def body_height(self) -> float:
        return 330

    def paint_body(self, painter: Painter, body: Box) -> None:
        stars, figures = body.cut_top(160, 20)
        for place, cell in enumerate(stars.columns(3, 16, 160)):
            draw_sign(painter, "star", cell.middle(140, 140), theme.PLAIN.light)
            grown = round(SPRING(self._stars[place].progress) * 10)
            if place < self.drill.stars and grown:
                draw_sign(painter, "star", Box.around(cell.centre, *[grown * 15] * 2), theme.GOLD)
        for (name, value), cell in zip(self.figures(), figures.columns(4, 12), strict=True):
            painter.panel(cell, theme.PANEL, theme.LINE, 16)
            upper, lower = cell.inset(10, 8).cut_top(72)
            painter.text(value, upper, theme.HEADING.sized(46))
            painter.text(name, lower, theme.SMALL)
