"""Three perks, of which the player takes one."""

from concurrent.futures import Future
from functools import partial

from blackjack_game.arcade.edition1 import perks, score, words
from blackjack_game.arcade.edition1.dealers import line_up
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.edition1.mode import ArcadeMode
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.engine import Card
from blackjack_game.i18n import _, percent
from blackjack_game.ui import theme
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SPRING
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Tile, Widget
from blackjack_game.words import dealers

_HANDS = {
    Perk.PAYDAY: "AS KH",
    Perk.SURRENDER: "10C 6H",
    Perk.ACES: "AS AH AC",
    Perk.CHARLIE: "2S 3H 4C 5D 6S",
    Perk.SUDDEN_21: "7S 7H 7C",
    Perk.LAZY_DEALER: "QS 6D",
    Perk.FAIR_TIES: "JH JS",
    Perk.EXTRA_HAND: "?? ??",
}
_SPRITES = {
    Perk.SHIELDS: ("fx/shield", ""),
    Perk.EXTRA_LIFE: ("fx/heart", "+1"),
    Perk.OVERDRIVE: ("fx/spark", words.times(score.OVERDRIVE)),
    Perk.SAFETY_NET: ("fx/shield", "½"),
    Perk.HIGH_ROLLER: ("chips/500", ""),
    Perk.PERFECTIONIST: ("fx/crown", ""),
    Perk.SHORTCUT: ("fx/star", ""),
}


class PerkChoice(Interlude[Run]):
    length = 0.6

    mode: ArcadeMode

    def __init__(self, mode: ArcadeMode) -> None:
        super().__init__(mode)
        run = self.run
        self.offer, self.next = run.offer, line_up(run.seed)[run.floor + 1]
        self.focus = self.offer[1].value
        self._worths: dict[Perk, float | None] = {}
        self._asked: dict[Perk, Future[float]] = {
            perk: self.ctx.calculator.submit(perks.worth, run.seed, run.floor + 1, run.perks, perk)
            for perk in self.offer
            if perk in perks.BETTER_RULES
        }
        for place in range(len(self.offer)):
            self.sound(place * 0.12, "flip")

    @property
    def title(self) -> str:
        return _("Pick a perk")

    @property
    def _coming(self) -> str:
        name, twist = dealers.name(self.next.key), words.TWISTS[self.next.key]
        return _("Next: {dealer}. {twist}.").format(dealer=name, twist=_(twist.headline))

    @property
    def status(self) -> str:
        return _("A perk lasts for the rest of the run.")

    def spoken(self) -> str:
        return self._coming

    def update(self, dt: float) -> None:
        super().update(dt)
        for perk, future in self._asked.items():
            if future.done() and perk not in self._worths:
                self._worths[perk] = None if future.exception() else future.result()
                self.refresh()

    def _worth(self, perk: Perk) -> str:
        if perk not in self._asked:
            return ""
        if perk not in self._worths:
            return _("Working out its worth…")
        if (worth := self._worths[perk]) is None:
            return ""
        return _("Worth {share} of a bet a hand").format(share=percent(worth, 2, signed=True))

    def _take(self, perk: Perk) -> None:
        for future in self._asked.values():
            future.cancel()
        self.mode.go_on(perk)

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        room = canvas.box.inset(50, 34).middle(1560, 1700 if canvas.tall else 1040)
        self._title, room = room.cut_top(110, 24)
        self._status, room = room.cut_bottom(56, 6)
        self._next, room = room.cut_bottom(132, 30)
        cells = room.rows(3, 30) if canvas.tall else room.columns(3, 36)
        return [
            Tile(
                perk.value,
                f"{words.perk_name(perk)}. {words.perk_effect(perk)} {self._worth(perk)}",
                partial(self._take, perk),
                partial(self._paint_perk, perk),
                28,
                box=cell,
                sound="perk",
            )
            for perk, cell in zip(self.offer, cells, strict=True)
        ]

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        painter.text(self.title, self._title, theme.TITLE.sized(84))
        frame = self._next.middle(w=980)
        painter.panel(frame, theme.NAVY, parts.neon(self.next.felt), 24, 3)
        face, text = frame.inset(24, 10).cut_left(frame.h - 20, 24)
        parts.portrait(painter, self.next.key, self.next.felt, Mood.SMUG, face)
        painter.text(self._coming, text, theme.STRONG.sized(40), LEFT)
        self.draw_status(painter, self._status)

    def draw_widget(self, painter: Painter, widget: Widget) -> None:
        dealt = self.moving(self.widgets.index(widget) * 0.12, 0.35)
        with painter.moved(dy=160 * (1 - SPRING(dealt)), alpha=dealt * 3):
            super().draw_widget(painter, widget)

    def _paint_perk(self, perk: Perk, painter: Painter, box: Box) -> None:
        rule = perk in perks.BETTER_RULES
        painter.panel(box, theme.NAVY, theme.GOLD if rule else theme.PLUM.edge, 28, 4)
        room = box.inset(18)
        art, rest = (
            room.cut_left(340, 20) if painter.canvas.tall else room.cut_top(room.h * 0.48, 8)
        )
        painter.plaque(art, theme.GO if rule else theme.PLUM, 16)
        _paint_emblem(painter, perk, art)
        name, rest = rest.cut_top(80)
        worth, effect = rest.cut_bottom(72)
        painter.text(words.perk_name(perk), name, theme.TITLE.sized(46))
        painter.text(words.perk_effect(perk), effect.inset(8, 0), theme.BODY.sized(36))
        painter.text(self._worth(perk), worth, theme.STRONG.sized(28).tinted(theme.MINT))


def _paint_emblem(painter: Painter, perk: Perk, box: Box) -> None:
    if perk is Perk.HINTS:
        bubble = box.middle(220, min(box.h * 0.6, 160))
        painter.panel(bubble, theme.IVORY, theme.BRASS, 48, 4)
        parts.big(painter, "!", bubble, 110, theme.PINK)
        for place, width in enumerate((36, 22)):
            dot = Box.around((bubble.x - 22 * place, bubble.bottom + 4 + 22 * place), width, width)
            painter.panel(dot, theme.IVORY, theme.BRASS, width / 2, 3)
        return
    if perk in _SPRITES:
        (sprite, mark), side = _SPRITES[perk], min(box.w, box.h) * 0.76
        painter.sprite(sprite, box.middle(side, side))
        if mark:
            badge = Box.around((box.centre[0] + side * 0.42, box.centre[1] + side * 0.32), 1, 1)
            parts.big(painter, mark, badge, 76, theme.IVORY)
        return
    names = _HANDS[perk].split()
    height = min(box.h * 0.68, box.w * 0.56) // 4 * 4
    step = min(height * 0.42, (box.w - height * 0.72 - 70) / (len(names) - 1))
    for place, name in enumerate(names):
        off = place - (len(names) - 1) / 2
        centre = box.centre[0] + off * step, box.centre[1] + off * off * 4
        card = None if name == "??" else Card.parse(name)
        painter.card(card, centre, height, -off * 24 / len(names))
