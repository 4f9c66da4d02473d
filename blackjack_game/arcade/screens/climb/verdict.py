"""A floor's end: what it paid or the life that it cost, and after the Baron, whether to go on."""

from functools import partial
from typing import NamedTuple

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.state import Climb, Part
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import shop_pictures, tags
from blackjack_game.arcade.screens.climb.appraisal import Appraisal
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.screens.climb.shop_layout import ShopLayout
from blackjack_game.arcade.screens.climb.worths import Worths
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.words import run as words
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.backdrop import draw_table
from blackjack_game.ui.dealer import Mood, sheet
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import GLIDE, SETTLE, SPRING, Span, between
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.table.showers import Shower, Showering, rain
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import dealers
from blackjack_game.words.dealers import Occasion

_FIRST_LINE, _EACH_LINE, _EACH_COIN, _FLIGHT = 0.4, 0.34, 0.045, 0.36
_MOST_FLYING = 7
_TRIUMPH = Shower(rain, ("fx/coin", "fx/star", "fx/crown", "fx/spark#ff3d8b"), 96)


class _Line(NamedTuple):
    text: str
    sprite: str
    coins: int = 0
    points: int = 0


class FloorEnd(Interlude[Climb]):
    mode: ClimbMode

    def __init__(self, mode: ClimbMode) -> None:
        super().__init__(mode)
        run = self.run
        self._after = floors.onward(run)
        self.met = bool(run.takings)
        self.triumph = self.met and run.at_boss
        self.asks = floors.may_retire(run) and self._after.part is not Part.OVER
        self.skippable, self.focus = not self.asks, "retire" if self.asks else "go-on"
        self._start = _FIRST_LINE + 0.8 * self.triumph
        self._lines = self._takings()
        self._coins = [
            (self._due(place) + coin * _EACH_COIN, place, share)
            for place, line in enumerate(self._lines)
            for coin, share in enumerate(_handfuls(line.coins))
        ]
        self.length = self._due(len(self._lines)) + 0.35 if self.met else 1.2
        self._leaves = self.length + (3 if self.triumph else 0.7 if self.met else 1.8)
        self._rain = Showering(Span(self.ctx.clock, 3.6 * self.triumph), _TRIUMPH, (0, 0), 70)
        self._script()
        # The table's pictures give way to the calculator, which needs the most memory now.
        sheet.forget()
        self.ctx.painter.forget_pictures()
        if self._after.part is Part.SHOP:
            # The calculator remembers its answers, so the shop opens with its wares valued.
            self._cues.append((_FIRST_LINE, self._value_wares))

    def _value_wares(self) -> None:
        Appraisal(self._after, Worths(self.ctx.calculator)).ask(None)

    def _takings(self) -> list[_Line]:
        run, paid = self.run, self.run.takings
        if not paid:
            return []
        lines = []
        if run.floor + 1 == run.setup.floors:
            lines.append(_Line(_("Lives left"), "fx/heart", points=floors.life_bonus(run)))
        if run.ending:
            return lines
        reward = _("Reward")
        earned = (
            _Line(words.floor(run.floor), "fx/star", paid.floor),
            _Line(_("Chips left"), "chips/5", paid.chips),
            _Line(reward, "fx/crown", paid.dealer),
            _Line(_("Interest"), "charms/piggy-bank", paid.interest),
        )
        lines += [line for line in earned if line.coins]
        lines += [_Line(f"{reward}: {words.trick_name(t)}", f"tricks/{t}") for t in paid.tricks]
        more = _Line(f"{reward}: {words.reward(run.dealer.reward)}", "chips/5")
        return lines + [more] * bool(run.dealer.reward.chips)

    def _due(self, line: int) -> float:
        return self._start + line * _EACH_LINE

    def _script(self) -> None:
        self.sound(
            0 if self.met else 0.5, "fanfare" if self.triumph else "win" if self.met else "life"
        )
        for burst in range(3 if self.triumph else self.met):
            self.sparks(0.1 + burst * 0.45, lambda: self._stamp.centre)
        for place, line in enumerate(self._lines):
            if not line.coins:
                self.sound(self._due(place), "total-big" if line.points else "trick")
        for leaves, _line, _share in self._coins:
            self.sound(leaves + _FLIGHT, "earn")

    @property
    def title(self) -> str:
        if self.triumph:
            return _("The Baron falls!")
        return _("Floor cleared!") if self.met else _("Target missed")

    @property
    def _remark(self) -> str:
        return dealers.line(self.run.dealer.key, Occasion.BEATEN if self.met else Occasion.UNBEATEN)

    @property
    def _loss(self) -> str:
        if self.run.lives:
            return _("You lose a life, and play this floor again.")
        return _("That was your last life.")

    def spoken(self) -> str:
        run = self.run
        sums = _("{points} of {target} points.").format(
            points=number(run.floor_points), target=number(run.target)
        )
        said = [sums, self._remark, "" if self.met else self._loss]
        for text, _sprite, coins, points in self._lines:
            amount = words.coins(coins) if coins else number(points, signed=True) if points else ""
            said.append(f"{text}: {amount}." if amount else f"{text}.")
        return " ".join(said)

    def update(self, dt: float) -> None:
        super().update(dt)
        # Speech takes longer than the pictures, so a listener goes on by a press.
        if self.time >= self._leaves and not (self.asks or self.ctx.settings.speech):
            self._go_on()

    def _go_on(self) -> None:
        self.mode.go_on(self._after)

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        room = canvas.box.inset(40, 30).middle(1460, 1640 if canvas.tall else 980)
        self._stamp, room = room.cut_top(150, -40)
        self._stamp = self._stamp.middle(w=min(1100, room.w - 60))
        footer, self._frame = room.cut_bottom(120, 26)
        inside = self._frame.cut_top(40)[1].inset(36, 28)
        dealer, sums = inside.cut_top(600, 20) if canvas.tall else inside.cut_left(500, 44)
        self._bubble, face = dealer.cut_bottom(116, 10)
        self._face = face.middle(min(face.w, face.h), min(face.w, face.h))
        self._count, sums = sums.cut_top(84, 4)
        self._bar, self._rest = sums.cut_top(36, 18)
        self._purse, lines = self._rest.cut_bottom(104, 10)
        self._purse = self._purse.middle(w=300)
        self._rows = lines.rows(max(1, len(self._lines)), 8, 88)
        buttons = self._buttons()
        return list(map(Widget.at, buttons, footer.columns(len(buttons), 30, 560)))

    def _buttons(self) -> list[Widget]:
        if not self.asks:
            return [Button("go-on", _("Continue"), self._go_on, theme.GO, command=Command.CONFIRM)]
        run = self.run
        score = _("Score: {points}").format(points=number(run.score))
        target = f"{_('Target')}: {number(run.setup.target(run.floor + 1))}"
        retire = partial(self.mode.go_on, floors.retired(run))
        return [
            Button("retire", _("Finish the run"), retire, theme.RICH, score),
            Button("go-on", _("Climb on"), self._go_on, theme.HOT, target),
        ]

    def paint(self, painter: Painter) -> None:
        draw_table(painter, self.mode.stage.layout.shape, self.run.dealer.felt)
        painter.shade(0.5)
        if wares := len(self._after.wares):
            layout = ShopLayout.of(painter.canvas, wares)
            painter.backdrops.wish(shop_pictures.room(painter.canvas.box, layout))
        painter.reuse((self, "floor-end"), self._frame, partial(self._paint_frame, painter))
        if not (self._rain.span.over or self.reduced_motion):
            self._rain.draw(painter)
        state = self._frame, min(self.time, self.length)
        painter.reuse((self, "floor-sums"), state, partial(self._paint_sums, painter), at_once=True)
        with painter.moved(dy=-160 * (1 - SPRING(self.moving(0, 0.35)))):
            painter.reuse((self, "floor-stamp"), self._stamp, partial(self._paint_stamp, painter))

    def _paint_frame(self, painter: Painter) -> None:
        run, dealer = self.run, self.run.dealer
        painter.panel(self._frame, theme.NAVY, parts.neon(dealer.felt), 30, 4)
        mood = Mood.RATTLED if self.met else Mood.SMUG
        parts.portrait(painter, dealer.key, dealer.felt, mood, self._face)
        painter.panel(self._bubble, theme.IVORY, None, 24)
        painter.text(
            self._remark, self._bubble.inset(20, 8), theme.BODY.sized(34).tinted(theme.NAVY)
        )
        colour = theme.MINT if self.met else theme.ROSE
        counted, target = self._count.columns(2, 20)
        parts.counter(painter, run.floor_points, counted, 76, colour, RIGHT)
        painter.text(f"/ {number(run.target)}", target, theme.LABEL.sized(48), LEFT)
        parts.bar(painter, self._bar, run.floor_points / run.target, colour)

    def _paint_stamp(self, painter: Painter) -> None:
        tone = theme.HOT if self.triumph else theme.RICH if self.met else theme.STOP
        painter.glow(self._stamp, tone.edge, 24, 28, 0.6)
        painter.plaque(self._stamp, tone, 28)
        painter.text(self.title, self._stamp.inset(30, 10), theme.Style("display", 92, tone.ink))

    def _paint_sums(self, painter: Painter) -> None:
        if not self.met:
            self._paint_loss(painter)
            return
        for place, (line, row) in enumerate(zip(self._lines, self._rows, strict=False)):
            if self.time >= self._due(place) - 0.15:
                entered = self.moving(self._due(place) - 0.15, 0.2)
                with painter.moved(dx=90 * (1 - SETTLE(entered)), alpha=entered * 2):
                    _paint_line(painter, line, row)
        if self.run.ending:
            parts.counter(painter, self.run.score, self._purse.inset(-200, 0), 96, theme.GOLD)
            return
        flying = [coin for coin in self._coins if self.time < coin[0] + _FLIGHT]
        painter.panel(self._purse, parts.WELL, theme.BRASS, 52, 3)
        held = self.run.coins - sum(share for *_when, share in flying)
        tags.draw_coins(painter, self._purse.inset(20, 14), held)
        for leaves, place, _share in flying:
            if self.time >= leaves and not self.reduced_motion:
                row = self._rows[place]
                way = GLIDE(self.since(leaves, _FLIGHT))
                point = between((row.right - 90, row.centre[1]), self._purse.centre, way, 60)
                painter.sprite("fx/coin", Box.around(point, 56, 56))

    def _paint_loss(self, painter: Painter) -> None:
        run, most = self.run, self.run.setup.level.lives
        text, hearts = self._rest.middle(h=400).cut_bottom(170, 20)
        hearts = hearts.middle(h=160)
        parts.hearts(painter, hearts, run.lives, most)
        fallen, side = self.since(0.5, 0.6), hearts.h
        lost = hearts.middle(w=most * side).columns(most)[run.lives].inset(2)
        with painter.moved(dy=0 if self.reduced_motion else 220 * fallen**2, alpha=1 - fallen):
            painter.sprite("fx/heart", lost)
        painter.text(self._loss, text, theme.HEADING.sized(40).tinted(theme.ROSE))


def _handfuls(coins: int) -> list[int]:
    """What each flying coin stands for."""
    count = min(coins, _MOST_FLYING)
    return [(coins + place) // count for place in range(count)]


def _paint_line(painter: Painter, line: _Line, row: Box) -> None:
    painter.panel(row, theme.PANEL, parts.EDGE, 18)
    icon, rest = row.inset(16, 6).cut_left(row.h - 12, 18)
    painter.sprite(line.sprite, icon)
    amount, text = rest.cut_right(300 if line.points else 130 if line.coins else 0)
    painter.text(line.text, text, theme.STRONG.sized(38), LEFT)
    if line.coins:
        tags.draw_coins(painter, amount.middle(h=52), line.coins)
    elif line.points:
        painter.text(number(line.points, signed=True), amount, theme.HEADING.sized(48), RIGHT)
