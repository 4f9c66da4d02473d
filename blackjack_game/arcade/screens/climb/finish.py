"""The end of a run: how it went, what it unlocked, and the way to go again."""

from collections.abc import Iterator

from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.screens import medals, scores
from blackjack_game.arcade.screens.climb.mistakes import Mistakes
from blackjack_game.arcade.screens.climb.recap import GRADE_AT, Recap
from blackjack_game.arcade.screens.climb.spoils import Spoils
from blackjack_game.arcade.screens.ending import Ending
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.arcade.words import progress as words
from blackjack_game.i18n import _, ngettext
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SPRING
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget


class Finish(Ending[Climb]):
    public_wait = 20

    def __init__(self, mode: RunMode[Climb]) -> None:
        super().__init__(mode)
        medals.dismiss(self.ctx)
        self._recap, self._spoils = Recap(self), Spoils(self)
        self.length = self._spoils.length
        self._initials = mode.saves.initials if self.listed and not mode.venue.public else None
        self.focus = "go-on" if mode.venue.public else "again"
        self.sound(0, "fanfare" if self.run.cleared else "gameover")
        if self.run.cleared:
            self.sparks(0.1, lambda: self._title.centre)

    @property
    def title(self) -> str:
        if self.run.cleared:
            return _("You beat the Baron!")
        if self.run.at_boss:
            return _("The Baron wins")
        return _("Stopped on floor {floor}").format(floor=self.run.floor + 1)

    @property
    def status(self) -> str:
        if self.time < GRADE_AT:
            return ""
        return super().status or " ".join([self.standing, *self._notes()]).strip()

    def _notes(self) -> Iterator[str]:
        if self.mode.attempt.day and self._progress.streak > 1:
            yield f"{_('Daily Run')}: {words.streak(self._progress.streak)}."
        if self._initials:
            yield _("Go Again signs it {initials}.").format(initials=self._initials)

    def spoken(self) -> str:
        lists = "" if self._spoils.any else scores.spoken(self._scores)
        return f"{self._recap.spoken()} {self._spoils.spoken()} {lists}"

    def _again(self) -> None:
        """A score in the lists takes the last initials, and asks only if there are none."""
        if self.listed and not self._initials:
            self.ask_initials(self.go_again)
        else:
            self.go_again(self._initials)

    def _review(self) -> None:
        self.ctx.scenes.push(Mistakes(self.ctx, self.run))

    def _buttons(self) -> list[Widget]:
        buttons: list[Widget] = []
        if slips := len(self.run.slips):
            count = _("{count} to replay").format(count=slips)
            buttons.append(Button("mistakes", _("Mistakes"), self._review, theme.PLUM, count))
        # In a kiosk, playing again costs a credit, so a hurried press must not reach it.
        if self.mode.venue.public:
            go_on = Button("go-on", _("Continue"), self.go_on, theme.GO, command=Command.CONFIRM)
            return [*buttons, go_on]
        detail = _("Sign your score") if self.listed else _("Top scores")
        again = Button("again", _("Go Again"), self._again, theme.GO, self._next_run())
        return [again, *buttons, Button("go-on", _("Continue"), self.go_on, detail=detail)]

    def _next_run(self) -> str:
        progress, new = self._progress, len(self.mode.attempt.gains.charms)
        if new and progress.deck == progress.decks[0] and not progress.stakes:
            text = ngettext("With {count} new charm", "With {count} new charms", new)
            return text.format(count=new)
        return words.choice(progress.setup(0))

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        self._progress, self._scores = self.mode.saves.progress, self.mode.scores
        room = canvas.box.inset(40, 22).middle(1760, 1800 if canvas.tall else 1036)
        self._title, room = room.cut_top(100, 12)
        footer, room = room.cut_bottom(108, 8)
        self._status, room = room.cut_bottom(90 if canvas.tall else 60, 6)
        recap, spoils = room.rows(2, 16) if canvas.tall else room.cut_left(room.w * 0.54, 20)
        buttons = self._buttons()
        places = footer.columns(len(buttons), 20, 480)
        if canvas.tall and len(buttons) == 3:
            first, rest = footer.cut_left(420, 20)
            places = [first, *rest.columns(2, 20)]
        buttons = list(map(Widget.at, buttons, places))
        return [*buttons, *self._recap.placed(recap), *self._spoils.placed(spoils)]

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        state = self.widgets[0], self.since(0, self.length)
        painter.reuse("finish", state, lambda: self._paint_panels(painter))
        self.draw_status(painter, self._status)

    def _paint_panels(self, painter: Painter) -> None:
        colour = theme.GOLD if self.run.cleared else theme.ROSE
        painter.text(self.title, self._title, theme.TITLE.sized(84).tinted(colour))
        self._recap.paint(painter)
        self._spoils.paint(painter)
        if not self._spoils.any:
            which = int(self.places[0] is None and bool(self._scores.today))
            title, entries = scores.titles()[which], self._scores[which]
            scores.draw_list(painter, self._spoils.spare, title, entries, self.places[which])

    def draw_widget(self, painter: Painter, widget: Widget) -> None:
        at = self._recap.appears(widget) or self._spoils.appears(widget)
        if at is None:
            super().draw_widget(painter, widget)
        elif self.time >= at:
            with painter.moved(dy=-50 * (1 - SPRING(self.moving(at, 0.28)))):
                super().draw_widget(painter, widget)
