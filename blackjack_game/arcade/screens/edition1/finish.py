"""The end of a run of edition 1: its tally."""

from blackjack_game.arcade.edition1.dealers import FLOORS
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.edition1.mode import ArcadeMode
from blackjack_game.arcade.screens.ending import Ending
from blackjack_game.i18n import _, number, percent
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SETTLE
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.widgets import Button, Widget

_FIRST_ROW, _ROW_SECONDS, _STAMP = 0.6, 0.6, 3.4


class FinalScore(Ending[Run]):
    length = _STAMP + 0.3

    def __init__(self, mode: ArcadeMode) -> None:
        super().__init__(mode)
        # In a kiosk, playing again costs a credit, so a hurried press must not reach it.
        self._offers_again = not self.listed and not mode.venue.public
        self.focus = "again" if self._offers_again else "go-on"
        self.sound(0, "fanfare" if self.run.cleared else "gameover")
        for tick in range(24):
            self.sound(_FIRST_ROW + tick * _ROW_SECONDS / 6, "count")
        self.sound(_STAMP, "combo", step=7 if self.run.grade in "SA" else 2)
        if self.run.cleared:
            self.sparks(0.1, lambda: self._title.centre)
        if self.run.grade in "SA":
            self.sparks(_STAMP, lambda: self._medal.centre)

    @property
    def title(self) -> str:
        if self.run.cleared:
            return _("You beat the Baron!")
        return _("The Baron wins") if len(self.run.met) == FLOORS else _("Game over")

    @property
    def status(self) -> str:
        return self.standing if self.time >= _STAMP or not self.mode.ranked else ""

    def _rows(self) -> list[tuple[str, int]]:
        run = self.run
        return [
            (_("Hands"), run.points),
            (_("Floors cleared: {count}").format(count=sum(run.met)), run.floor_bonus),
            (_("Lives left: {count}").format(count=run.lives), run.life_bonus),
            (_("Clock bonus"), run.clock_bonus),
        ]

    def _accuracy(self) -> tuple[str, str, str]:
        run = self.run
        share = run.right * 100 // run.decisions / 100 if run.decisions else 1
        return (
            _("{share} accuracy").format(share=percent(share)),
            _("Right moves: {right} of {count}").format(right=run.right, count=run.decisions),
            _("Longest flawless streak: {count}").format(count=run.best_streak),
        )

    def spoken(self) -> str:
        rows = [*self._rows(), (_("Score"), self.run.score)]
        said = [f"{label}, {number(points)}" for label, points in rows]
        grade = _("Grade {grade}").format(grade=self.run.grade)
        return ". ".join([*said, grade, *self._accuracy()]) + "."

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        room = canvas.box.inset(44, 30).middle(1560, 1660 if canvas.tall else 1040)
        self._title, room = room.cut_top(130, 16)
        button, room = room.cut_bottom(96, 6)
        self._status, room = room.cut_bottom(90 if canvas.tall else 60, 8)
        self._sums, self._grade = (
            room.rows(2, 24) if canvas.tall else room.cut_left(room.w * 0.6, 28)
        )
        medal, self._notes = self._grade.inset(24).cut_top(self._grade.h - 260, 8)
        self._medal = medal.middle(min(medal.h, 380), min(medal.h, 380))
        if self._offers_again:
            buttons = [
                Button("again", _("Go Again"), self.go_again, theme.GO),
                Button("go-on", _("Continue"), self.go_on),
            ]
            return list(map(Widget.at, buttons, button.columns(2, 24, 480)))
        go_on = Button("go-on", _("Continue"), self.go_on, theme.GO, command=Command.CONFIRM)
        return [go_on.at(button.middle(w=520))]

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        state = self._sums, self.since(0, self.length)
        painter.reuse("tally", state, lambda: self._paint_tally(painter))
        self.draw_status(painter, self._status)

    def _paint_tally(self, painter: Painter) -> None:
        colour = theme.GOLD if self.run.cleared else theme.ROSE
        painter.text(self.title, self._title, theme.TITLE.sized(100).tinted(colour))
        painter.panel(self._sums, theme.NAVY, theme.BRASS, 28, 3)
        well, rows = self._sums.inset(36, 28).cut_bottom(220, 16)
        total = 0
        for place, row in enumerate(rows.rows(4)):
            label, points = self._rows()[place]
            start = _FIRST_ROW + place * _ROW_SECONDS
            if self.time >= start:
                counted = round(points * self.since(start, _ROW_SECONDS * 0.8))
                total += counted
                with painter.moved(dx=-50 * (1 - SETTLE(self.moving(start, 0.2)))):
                    value, name = row.cut_right(260)
                    painter.text(label, name, theme.STRONG.sized(40), LEFT)
                    parts.counter(painter, counted, value, 52, theme.IVORY, RIGHT)
        painter.panel(well, parts.WELL, theme.GOLD, 20, 3)
        caption, digits = well.inset(20, 12).cut_top(44)
        painter.text(_("Score"), caption, theme.HEADING.tinted(theme.MIST))
        parts.counter(painter, max(total, 0), digits, 140, theme.GOLD)
        self._paint_grade(painter)

    def _paint_grade(self, painter: Painter) -> None:
        painter.panel(self._grade, theme.NAVY, theme.BRASS, 28, 3)
        stamped = self.moving(_STAMP, 0.3) if self.time >= _STAMP else None
        parts.grade_medal(painter, self.run.grade, self._medal, stamped)
        if stamped is None:
            return
        colour = parts.grade_colour(self.run.grade)
        share, *notes = self._accuracy()
        first, rest = self._notes.cut_top(76)
        painter.text(share, first, theme.HEADING.sized(46).tinted(colour))
        for note, box in zip(notes, rest.rows(2), strict=True):
            painter.text(note, box, theme.BODY)
