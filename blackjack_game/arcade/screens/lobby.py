"""The way into a run: fresh cards, today's, or a friend's."""

from collections.abc import Callable
from functools import partial

from blackjack_game.arcade import codes
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.screens.boards import Boards
from blackjack_game.arcade.screens.climb.collection import Collection
from blackjack_game.arcade.screens.climb.next_run import NextRun
from blackjack_game.arcade.screens.start import resume_run, start_coded, start_daily, start_new
from blackjack_game.arcade.words import progress as progress_words
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words.codes import bad_code
from blackjack_game.i18n import _, number
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog, Page
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Look, TextField, Widget
from blackjack_game.ui.widgets.pictured import MenuCard


class TaggedCard(MenuCard):
    tag = ""
    """Pinned to its top edge."""

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (super().spoken, self.tag)))

    def draw(self, painter: Painter, look: Look) -> None:
        super().draw(painter, look)
        if self.tag:
            style = theme.STRONG.sized(26).tinted(theme.GOLD)
            width = painter.measure(self.tag, style, h=34).width + 70
            box = Box(self.box.right - width - 4, self.box.y - 16 - 10 * look.lift, width, 40)
            painter.panel(box, theme.NAVY, theme.GOLD, 20)
            star, text = box.inset(10, 3).cut_left(34)
            painter.sprite("fx/star", star)
            painter.text(self.tag, text, style)


class ArcadeLobby(Page):
    ctx: GameContext

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        self._saves = Saves(ctx.store)

    @property
    def title(self) -> str:
        return _("Arcade Run")

    def spoken(self) -> str:
        return self._next_run.spoken()

    def content(self, body: Box) -> list[Widget]:
        runs = self._run_buttons()
        if self.ctx.canvas.tall:
            menu, rest = body.cut_top(140 * len(runs), 24)
        else:
            menu, rest = body.cut_left(min(body.w * 0.36, 600), 30)
        places = menu.rows(len(runs), 20)
        best = self._saves.scores(Board.RUNS, self.ctx.real_time.today()).all_time
        self._next_run = NextRun(self._saves, best[0] if best else None, rest)
        return [*map(Widget.at, runs, places), *self._next_run.widgets]

    def buttons(self) -> list[Widget]:
        ctx, progress = self.ctx, self._saves.progress
        return [
            Button(
                "collection",
                _("Collection"),
                lambda: ctx.scenes.push(Collection(ctx, progress)),
                theme.TEAL,
                about=_("Your charms, decks and badges."),
            ),
            Button("boards", _("Top scores"), lambda: ctx.scenes.push(Boards(ctx)), theme.COOL),
        ]

    def _run_buttons(self) -> list[Widget]:
        ctx, progress = self.ctx, self._saves.progress
        may_choose = len(progress.decks) > 1 or progress.gains.stakes
        runs: list[Widget] = [
            MenuCard(
                "new-run",
                _("New Run"),
                partial(self._start, partial(start_new, ctx)),
                theme.HOT,
                progress_words.choice(progress.setup(0)) if may_choose else _("Fresh cards"),
                about=_("Gather charms, climb seven floors and beat the Baron. About ten minutes."),
            ),
            self._daily_button(),
            MenuCard(
                "code",
                _("Enter a Code"),
                lambda: ctx.scenes.push(
                    CodeEntry(ctx, lambda code: self._start(partial(start_coded, ctx, code)))
                ),
                theme.PLUM,
                _("A friend's cards"),
                about=_("Every run ends with a code that deals the same cards on any machine."),
            ),
        ]
        if attempt := self._saves.load():
            detail = f"{words.floor(attempt.run.floor)} · {number(attempt.run.score)}"
            resume = partial(resume_run, ctx)
            runs.insert(0, MenuCard("resume", _("Continue"), resume, theme.RICH, detail))
        return runs

    def _daily_button(self) -> Widget:
        """A streak is shown while it lasts. Nothing is said of one that has ended."""
        today = self.ctx.real_time.today()
        setup, days = codes.daily(today), self._saves.progress.streak_on(today)
        detail = progress_words.deck_name(setup.deck)
        about = _("The same cards for everyone today, with every charm. The first try is ranked.")
        start: Callable[[], object] = partial(self._start, partial(start_daily, self.ctx))
        if (waiting := self._saves.load()) and waiting.day == today.isoformat():
            start, about = partial(resume_run, self.ctx), _("Your run is waiting")
        elif self._saves.has_seen(Code.of(setup)):
            detail, about = _("Played"), _("You can play today's cards again, unranked.")
        card = TaggedCard("daily", _("Daily Run"), start, theme.COOL, detail, about=about)
        card.tag = progress_words.streak(days) if days > 1 else ""
        return card

    def _start(self, start: Callable[[], object]) -> None:
        ctx = self.ctx
        if not self._saves.load() or not ctx.store.saving:
            start()
            return
        buttons = [
            Button("keep", _("Keep It"), ctx.scenes.pop, theme.GO),
            Button("abandon", _("Start Anew"), start, theme.STOP),
        ]
        text = _("Your unfinished run will be lost, and its cards will not be ranked again.")
        ctx.scenes.push(Dialog(ctx, _("Abandon your run?"), text, buttons))

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.reuse("next-run", self._next_run, partial(self._next_run.paint, painter))


class CodeEntry(Dialog):
    def __init__(self, ctx: GameContext, start: Callable[[Code], None]) -> None:
        super().__init__(ctx, _("Challenge code"))
        self._start, self._code = start, ""

    def body_height(self) -> float:
        return 120

    def content(self, body: Box) -> list[Widget]:
        limit = 3 * codes.LENGTH
        field = TextField("field", self.title, self._code, self._change, limit, done=self._play)
        field.pick = codes.picked_out
        return [field.at(body.middle(w=760))]

    def buttons(self) -> list[Widget]:
        return [
            Button("play", _("Play"), self._play, theme.GO, command=Command.CONFIRM),
            Button("back", _("Back"), self.back, command=Command.MENU),
        ]

    def _change(self, text: str) -> None:
        self._code = text.upper()

    def _play(self) -> None:
        try:
            code = codes.read(self._code)
        except codes.BadCode as bad:
            self.refuse(bad_code(bad.fault))
        else:
            self.back()
            self._start(code)
