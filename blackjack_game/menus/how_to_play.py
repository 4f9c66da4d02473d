"""The rules of one table, illustrated with cards."""

from collections.abc import Callable
from functools import partial

from blackjack_game.engine import Card
from blackjack_game.i18n import _
from blackjack_game.menus.first_lesson import teach
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import tables
from blackjack_game.words.lessons import Lesson, lessons


class HowToPlay(Page):
    ctx: GameContext
    style = FELT

    def __init__(
        self, ctx: GameContext, table: Table, play: Callable[[], None] | None = None
    ) -> None:
        super().__init__(ctx)
        self.table, self._play = table, play
        self.focus = "more"

    @property
    def title(self) -> str:
        return _("How to play {table}").format(table=tables.title(self.table))

    def content(self, body: Box) -> list[Widget]:
        self.lessons = self.paged(lessons(self.table), 3)
        return []

    def buttons(self) -> list[Widget]:
        buttons: list[Widget] = []
        if not self.ctx.scenes.stage:
            lesson = partial(teach, self.ctx, self._play)
            about = _("Learn by playing seven guided hands.")
            buttons.append(Button("lesson", _("First lesson"), lesson, theme.PLUM, about=about))
        if self._play:
            buttons.append(Button("deal-me-in", _("Deal me in"), self._play, theme.GO))
        return buttons

    def spoken(self) -> str:
        return "\n".join(f"{lesson.title}\n{lesson.text}" for lesson in self.lessons)

    def turn(self) -> None:
        super().turn()
        if self.page == self.pages - 1:
            self.focus = "deal-me-in" if self._play else "back"

    def paint_body(self, painter: Painter, body: Box) -> None:
        count = len(self.lessons)
        cells = body.rows(count, 20, 460) if painter.canvas.tall else body.columns(count, 28, 570)
        for lesson, cell in zip(self.lessons, cells, strict=True):
            self._paint_lesson(painter, lesson, cell)

    def _paint_lesson(self, painter: Painter, lesson: Lesson, box: Box) -> None:
        if painter.canvas.tall:
            felt, words = box.cut_left(box.w * 0.48, 8)
        else:
            felt, words = box.cut_top(box.h * 0.52, 4)
        painter.panel(words, theme.NAVY, theme.BRASS, 22, 3)
        names = lesson.cards.split()
        height = (
            min(felt.h - 60, 300, (felt.w - 60) / RATIO / (1 + 0.3 * (len(names) - 1))) // 4 * 4
        )
        step = min(height * 0.46, (felt.w - 60 - height * RATIO) / (len(names) - 1))
        for place, name in enumerate(names):
            off = place - (len(names) - 1) / 2
            centre = felt.centre[0] + off * step, felt.centre[1] + off * off * 3
            painter.card(
                None if name == "??" else Card.parse(name), centre, height, -off * 18 / len(names)
            )
        title, text = words.inset(24, 12).cut_top(70)
        painter.text(lesson.title, title, theme.HEADING.sized(40))
        painter.text(lesson.text, text, theme.BODY.sized(34), valign=0.3)
