"""The attract loop's screens. They take no input, and each knows how long it lasts."""

import math

from blackjack_game.engine import Card
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting.table import Table
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.backdrop.felts import hex_of
from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.dealer import Mood, draw_portrait
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.marquee import Crest, draw_marquee
from blackjack_game.ui.motion import SETTLE, SPRING, between
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.words.lessons import Lesson, lessons

FOOT = 150
"""Kept free for the invitation."""
_RAIN = "AS 100 KH 5 QC 25 AD 500 JS 1000 10H 25 AH 5 KC 100 QD 500 AC 25".split()  # noqa: SIM905
_DEALERS = ("otto", "lola", "duke", "vera", "baron", "mei", "nico", "hazel", "cog")
_ACROSS, _DOWN = 0.7549, 0.5698  # Steps that scatter evenly: 1/p and 1/p² for the plastic ratio.
_LESSONS, _LESSON_SECONDS = 4, 5


class Act(Screen):
    seconds: float = 9

    def __init__(self, ctx: GameContext) -> None:
        super().__init__(ctx)
        self._began = ctx.clock.now

    @property
    def time(self) -> float:
        return self.ctx.clock.now - self._began

    def arrival(self, delay: float, seconds: float = 0.5) -> float:
        """From 0 to 1, as something comes on."""
        if self.ctx.settings.reduced_motion:
            return 1
        return min(max((self.time - delay) / seconds, 0), 1)


class SignAct(Act):
    """The sign in a shower of cards and chips, and the dealers lined up under it."""

    def __init__(self, ctx: GameContext, crest: Crest | None) -> None:
        super().__init__(ctx)
        self._crest = crest

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        room, reduced_motion = painter.canvas.box, self.ctx.settings.reduced_motion
        if not reduced_motion:
            draw_shower(painter, self.ctx.clock.now)
        side = 330 if painter.canvas.tall else 290
        row, sign = room.cut_bottom(FOOT - 24)[1].cut_bottom(side, -30)
        sway = 0 if reduced_motion else math.sin(self.time * 0.9) * 14
        with painter.moved(sway, -260 * (1 - SPRING(self.arrival(0, 0.7)))):
            draw_marquee(
                painter,
                sign.inset(30, 24),
                self.ctx.clock.now,
                still=reduced_motion,
                crest=self._crest,
            )
        self._paint_dealers(painter, row)

    def _paint_dealers(self, painter: Painter, row: Box) -> None:
        reduced_motion, pitch = self.ctx.settings.reduced_motion, row.h * 0.72
        reach = min(int((row.w - row.h) / pitch / 2), len(_DEALERS) // 2)
        for place in sorted(range(-reach, reach + 1), key=abs, reverse=True):
            wave = 0 if reduced_motion else max(0, math.sin(self.time * 1.7 - place * 0.7)) ** 3
            sunk = 1 - SPRING(self.arrival(0.4 + abs(place) * 0.14))
            centre = row.centre[0] + place * pitch, row.centre[1] + 30 - 26 * wave + sunk * 440
            who = _DEALERS[place + len(_DEALERS) // 2]
            mood = Mood.PLEASED if wave > 0.2 else Mood.CALM
            draw_portrait(painter, who, mood, Box.around(centre, row.h, row.h))


class RulesAct(Act):
    """How to play, one idea at a time, large enough to read across a room."""

    seconds = _LESSONS * _LESSON_SECONDS

    def __init__(self, ctx: GameContext, table: Table) -> None:
        super().__init__(ctx)
        self._table = table
        self._lessons = lessons(table)[:_LESSONS]

    @property
    def title(self) -> str:
        return _("How to Play")

    @property
    def _place(self) -> int:
        return min(int(self.time / _LESSON_SECONDS), _LESSONS - 1)

    def spoken(self) -> str:
        lesson = self._lessons[self._place]
        return f"{lesson.title}\n{lesson.text}"

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        place = self._place
        lesson, began = self._lessons[place], place * _LESSON_SECONDS
        title, room = painter.canvas.box.cut_bottom(FOOT)[1].inset(70, 44).cut_top(110, 16)
        dots, room = room.cut_bottom(22, 26)
        painter.text(self.title, title, theme.TITLE.sized(80))
        for index, dot in enumerate(dots.columns(_LESSONS, 14, 70)):
            painter.panel(dot, theme.GOLD if index <= place else theme.NAVY, theme.BRASS, 11)
        board = room.middle(1640, 1300 if painter.canvas.tall else 700)
        painter.panel(board, theme.NAVY, theme.BRASS, 30, 4)
        inside = board.inset(22)
        if painter.canvas.tall:
            felt, words = inside.cut_top(inside.h * 0.55, 20)
        else:
            felt, words = inside.cut_left(inside.w * 0.52, 20)
        colour = hex_of(backdrop.felt_colour(self._table.based_on))
        painter.panel(felt, colour, None, 18)
        shown = SETTLE(self.arrival(began))
        with painter.moved(dy=30 * (1 - shown), alpha=shown):
            heading, text = words.inset(20).middle(h=480).cut_top(130, 10)
            painter.text(lesson.title, heading, theme.TITLE.sized(68))
            painter.text(lesson.text, text, theme.BODY.sized(50), valign=0.1)
        self._deal(painter, lesson, felt, began)

    def _deal(self, painter: Painter, lesson: Lesson, felt: Box, began: float) -> None:
        names = lesson.cards.split()
        height = 360
        step = min(height * 0.5, (felt.w - 120 - height * RATIO) / (len(names) - 1))
        shoe = painter.canvas.box.right + height, -height
        for index, name in enumerate(names):
            off = index - (len(names) - 1) / 2
            rest = felt.centre[0] + off * step, felt.centre[1] + off * off * 12
            point = between(shoe, rest, SETTLE(self.arrival(began + index * 0.3, 0.6)), -120)
            painter.card(Card.parse(name), point, height, round(-off * 9))


def draw_shower(painter: Painter, time: float) -> None:
    """Cards and chips drifting down. Each falls a little further along every time round."""
    room = painter.canvas.box
    for index, name in enumerate(_RAIN * 2):
        size = (100, 140, 180)[index % 3]
        falls, fallen = divmod(time * size * 0.9 / (room.h + 400) + index * _DOWN, 1)
        across = (index * _ACROSS + falls * 0.02) % 1
        x, y = across * room.w + 36 * math.sin(time * 0.8 + index), fallen * (room.h + 400) - 200
        if name.isdigit():
            painter.sprite(f"chips/{name}", Box.around((x, y), size * 0.6, size * 0.6))
        else:
            painter.card(Card.parse(name), (x, y), size, (index * 23) % 70 - 35)
