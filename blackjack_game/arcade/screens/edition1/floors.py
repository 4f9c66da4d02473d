"""A floor's arrival, and its verdict."""

from contextlib import AbstractContextManager

from blackjack_game.arcade.edition1 import score, words
from blackjack_game.arcade.edition1.dealers import BOSS, FLOORS
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.edition1.mode import ArcadeMode
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.screens.lift import draw_lift, why_unranked
from blackjack_game.i18n import _, ngettext, number
from blackjack_game.ui import theme
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SETTLE, SPRING
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import dealers
from blackjack_game.words.dealers import Occasion

_PUBLIC_WAIT = 12
_LESSON_SPRITES = ("fx/star", "fx/coin", "fx/heart")


class FloorCard(Interlude[Run]):
    skippable = True

    mode: ArcadeMode

    def __init__(self, mode: ArcadeMode) -> None:
        super().__init__(mode)
        self.twist = words.TWISTS[self.run.dealer.key]
        self.focus = "deal"
        self.sound(0, "floor")
        self.sparks(0.55, lambda: self._face.centre)

    @property
    def _teaching(self) -> bool:
        return self.mode.attempt.teaches and not self.run.floor

    @property
    def _goal(self) -> str:
        run = self.run
        text = ngettext(
            "{points} points in {count} hand", "{points} points in {count} hands", run.hands
        )
        return text.format(points=number(run.target), count=run.hands)

    @property
    def status(self) -> str:
        return words.overruled(self.run) or why_unranked(self.mode)

    def spoken(self) -> str:
        twist, run, name = self.twist, self.run, dealers.name(self.run.dealer.key)
        said = f"{words.floor(run)}. {name}. {_(twist.headline)}. {_(twist.meaning)}"
        lives = ngettext("{count} life.", "{count} lives.", run.lives).format(count=run.lives)
        lessons = " ".join(words.lessons()) if self._teaching else ""
        return f"{said} {_('Target')}: {self._goal}. {lives} {lessons}"

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.mode.venue.public and not self.run.floor and self.time > _PUBLIC_WAIT:
            self.mode.go_on()

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        room = canvas.box.inset(44, 30).middle(1560, 1700 if canvas.tall else 1100)
        button, room = room.cut_bottom(120 if canvas.tall else 96, 12)
        self._status, room = room.cut_bottom(76 if canvas.tall else 46, 6)
        if self._teaching:
            self._lessons, room = room.cut_bottom(300 if canvas.tall else 136, 16)
        self._lift_lights, self._frame = room.cut_top(88, 18)
        inside = self._frame.inset(36, 28)
        if canvas.tall:
            face, self._words = inside.cut_top(inside.h - 540, 14)
        else:
            face, self._words = inside.cut_left(min(inside.h, 620), 44)
        self._face = face.middle(min(face.w, face.h), min(face.w, face.h))
        deal = Button("deal", _("Deal"), self.mode.go_on, theme.GO, command=Command.CONFIRM)
        return [deal.at(button.middle(w=520))]

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        # Cached on their own, as these two would push moving pictures out of the cache.
        painter.reuse("floor-frame", (self._frame, self.twist), lambda: self._mat(painter))
        painter.reuse("floor-card", (self._frame, self.moving(0, 1.2)), lambda: self._card(painter))
        self.draw_status(painter, self._status)

    def _mat(self, painter: Painter) -> None:
        neon = parts.neon(self.run.dealer.felt)
        painter.glow(self._frame, neon, 30, 30, 0.7)
        painter.panel(self._frame, theme.NAVY, neon, 30, 4)

    def _card(self, painter: Painter) -> None:
        dealer = self.run.dealer
        below = self.run.met[: self.run.floor]
        draw_lift(painter, self._lift_lights, range(FLOORS), below, self.moving(0, 0.25) == 1)
        risen = self.moving(0.1, 0.5)
        with painter.moved(dy=70 * (1 - SPRING(risen)), alpha=risen * 3):
            mood = Mood.SMUG if dealer is BOSS else Mood.PLEASED
            parts.portrait(painter, dealer.key, dealer.felt, mood, self._face)
        floor, rest = self._words.middle(h=600).cut_top(56)
        name, rest = rest.cut_top(rest.h * 0.24, 6)
        twist, rest = rest.cut_top(88, 8)
        goal, meaning = rest.cut_bottom(104, 8)
        title = _("Top floor") if dealer is BOSS else words.floor(self.run)
        painter.text(title, floor, theme.HEADING.sized(44).tinted(theme.IVORY))
        with self._entering(painter, 0.25):
            painter.text(dealers.name(self.run.dealer.key), name, theme.TITLE.sized(116))
        with self._entering(painter, 0.5):
            painter.plaque(twist, theme.STOP if dealer is BOSS else theme.HOT, 20)
            painter.text(_(self.twist.headline), twist.inset(20, 8), theme.LABEL.sized(50))
            painter.text(_(self.twist.meaning), meaning, theme.BODY.sized(34))
        with self._entering(painter, 0.75):
            painter.panel(goal, parts.WELL, parts.EDGE, 20)
            lives, target = goal.inset(20, 8).cut_right(4 * 48, 8)
            caption, points = target.cut_top(32)
            painter.text(_("Target"), caption, theme.SMALL)
            painter.text(self._goal, points, theme.HEADING.sized(36).tinted(theme.CYAN))
            parts.hearts(painter, lives.middle(h=48), self.run.lives, self.run.most_lives)
        if self._teaching:
            self._paint_lessons(painter)

    def _entering(self, painter: Painter, start: float) -> AbstractContextManager[None]:
        entered = self.moving(start, 0.35)
        return painter.moved(dx=120 * (1 - SETTLE(entered)), alpha=entered * 2)

    def _paint_lessons(self, painter: Painter) -> None:
        box = self._lessons
        cells = box.rows(3, 10) if painter.canvas.tall else box.columns(3, 16)
        for lesson, sprite, cell in zip(words.lessons(), _LESSON_SPRITES, cells, strict=True):
            painter.panel(cell, theme.PANEL, theme.BRASS, 18)
            icon, text = cell.inset(16, 6).cut_left(64, 12)
            painter.sprite(sprite, icon.middle(h=64))
            painter.text(lesson, text, theme.BODY, 0)


class FloorVerdict(Interlude[Run]):
    """The floor's points are counted against its target."""

    skippable = True
    _STAMP = 1.0
    length = 1.3

    mode: ArcadeMode

    def __init__(self, mode: ArcadeMode) -> None:
        super().__init__(mode)
        self.met, self.focus = self.run.met[-1], "go-on"
        self._occasion = Occasion.BEATEN if self.met else Occasion.UNBEATEN
        for tick in range(10):
            self.sound(tick * 0.08, "count")
        self.sound(self._STAMP, "blackjack" if self.met else "life")
        if self.met:
            self.sparks(self._STAMP, lambda: self._stamp.centre)

    @property
    def _headline(self) -> str:
        return _("Floor cleared!") if self.met else _("Target missed")

    @property
    def _outcome(self) -> str:
        if self.met:
            bonus = number(score.PER_FLOOR * (self.run.floor + 1), signed=True)
            return _("Floor bonus {points}").format(points=bonus)
        if self.run.dealer is BOSS and self.run.lives:
            return _("You lose a life, and the run ends here.")
        return _("You lose a life.") if self.run.lives else _("That was your last life.")

    def spoken(self) -> str:
        sums = _("{points} of {target} points.").format(
            points=number(self.run.floor_points), target=number(self.run.target)
        )
        line = dealers.line(self.run.dealer.key, self._occasion)
        return f"{words.floor(self.run)}. {sums} {self._headline}. {self._outcome} {line}"

    def build(self) -> list[Widget]:
        room = self.ctx.canvas.box.inset(44, 30).middle(1100, 1010)
        button, self._frame = room.cut_bottom(96, 24)
        top, rest = self._frame.inset(44, 28).cut_top(330, 16)
        self._face, self._bubble = top.cut_left(330, 30)
        self._count, rest = rest.cut_top(110)
        self._bar, rest = rest.cut_top(48, 26)
        self._stamp, self._rest = rest.cut_top(130, 14)
        go_on = Button("go-on", _("Continue"), self.mode.go_on, theme.GO, command=Command.CONFIRM)
        return [go_on.at(button.middle(w=520))]

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        painter.reuse("verdict", (self._frame, self.since(0, 1.6)), lambda: self._card(painter))

    def _card(self, painter: Painter) -> None:
        run, stamped = self.run, self.time >= self._STAMP
        painter.panel(self._frame, theme.NAVY, parts.neon(run.dealer.felt), 30, 4)
        mood = Mood.CALM if not stamped else Mood.RATTLED if self.met else Mood.SMUG
        parts.portrait(painter, run.dealer.key, run.dealer.felt, mood, self._face)
        title, bubble = self._bubble.cut_top(130, 10)
        painter.text(words.floor(run), title, theme.TITLE.sized(84))
        won = round(run.floor_points * SETTLE(self.since(0, 0.85)))
        colour = theme.MINT if won >= run.target else theme.CYAN
        counted, target = self._count.columns(2, 20)
        parts.counter(painter, won, counted, 88, colour, 1)
        painter.text(f"/ {number(run.target)}", target, theme.LABEL.sized(56), 0)
        parts.bar(painter, self._bar, won / run.target, colour)
        text, lives = self._rest.rows(2)
        parts.hearts(
            painter, lives.middle(h=76), run.lives + (not (stamped or self.met)), run.most_lives
        )
        if not stamped:
            return
        painter.panel(bubble.middle(h=140), theme.IVORY, None, 24)
        painter.text(
            dealers.line(self.run.dealer.key, self._occasion),
            bubble.middle(h=140).inset(20, 8),
            theme.BODY.sized(38).tinted(theme.NAVY),
        )
        tone = theme.RICH if self.met else theme.STOP
        with painter.moved(dy=-60 * (1 - SPRING(self.moving(self._STAMP, 0.25)))):
            painter.glow(self._stamp, tone.edge, 24, 28, 0.6)
            painter.plaque(self._stamp, tone, 24)
            painter.text(
                self._headline, self._stamp.inset(24, 8), theme.Style("display", 80, tone.ink)
            )
        painter.text(
            self._outcome,
            text,
            theme.HEADING.sized(40).tinted(theme.GOLD if self.met else theme.ROSE),
        )
