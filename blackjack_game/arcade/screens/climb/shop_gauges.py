"""The shop's top row: its sign and timer, the coins, and what a hand and a floor should bring."""

from functools import partial

from blackjack_game.arcade.climb import offers
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import tags
from blackjack_game.arcade.screens.climb.shop_layout import ShopLayout
from blackjack_game.arcade.words import run as words
from blackjack_game.i18n import _, ngettext, number
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import Clock, Tween
from blackjack_game.ui.page_styles import MARQUEE
from blackjack_game.ui.painter import LEFT, RIGHT, Painter

_CAPTION = theme.SMALL.sized(24)
LAST_SECONDS = 5


class Gauges:
    def __init__(self, clock: Clock, run: Climb) -> None:
        self._run = run
        self._coins, self._hand, self._floor = Tween(clock, run.coins), Tween(clock), Tween(clock)

    def follow(self, run: Climb, worth: float | None, seconds: float) -> None:
        """The old figures stay until the new worth is known."""
        self._run = run
        self._coins.go(run.coins, seconds)
        if worth is not None:
            seconds *= bool(self._hand.target)
            self._hand.go(round(worth), 2 * seconds)
            self._floor.go(round(offers.floor_estimate(offers.above(run), worth)), 2 * seconds)

    @property
    def _needs(self) -> str:
        return _("{floor} needs").format(floor=words.floor(self._run.floor + 1))

    def spoken(self, seconds_left: int | None) -> str:
        said = [words.coins(self._run.coins)]
        if self._hand.target:
            said.append(f"{_('An average hand')}: {number(self._hand.target)}")
            said.append(f"{_('Expect about')} {number(self._floor.target)}")
        said.append(f"{self._needs} {number(offers.above(self._run).target)}")
        if seconds_left is not None:
            left = LAST_SECONDS if seconds_left <= LAST_SECONDS else 0
            closes = ngettext("{count} second left", "{count} seconds left", left)
            said.append(closes.format(count=left) if left else _("The shop closes soon"))
        return ". ".join(said) + "."

    def draw(
        self, painter: Painter, layout: ShopLayout, seconds_left: int | None, preview: float | None
    ) -> None:
        """`preview` is what the floor would bring after the step that is pointed at."""
        coins, hand, now = (round(each.value) for each in (self._coins, self._hand, self._floor))
        target = offers.above(self._run).target
        for draw in (
            partial(_draw_sign, painter, layout.sign, seconds_left),
            partial(_draw_purse, painter, layout.purse, coins),
            partial(_draw_hand, painter, layout.hand, hand),
            partial(_draw_floor, painter, layout.floor, self._needs, target, now, preview),
        ):
            painter.reuse(draw.func, draw.args[1:], draw)


def _draw_sign(painter: Painter, box: Box, seconds: int | None) -> None:
    MARQUEE.draw_board(painter, box)
    room = box.inset(36, 26)
    if seconds is not None:
        dial, room = room.cut_right(96, 6)
        ink = theme.ROSE if seconds <= LAST_SECONDS else theme.CYAN
        parts.counter(painter, seconds, dial, 60, ink)
    painter.text(_("Shop"), room, theme.TITLE)


def _draw_purse(painter: Painter, box: Box, coins: int) -> None:
    painter.panel(box, theme.NAVY, theme.BRASS, 22, 3)
    tags.draw_coins(painter, box.inset(12).middle(h=72), coins)


def _draw_hand(painter: Painter, box: Box, worth: int) -> None:
    painter.panel(box, theme.NAVY, theme.BRASS, 22, 3)
    caption, figure = box.inset(12, 8).cut_top(32)
    painter.text(_("An average hand"), caption, _CAPTION)
    if worth:
        parts.counter(painter, worth, figure, 60, theme.MINT)


def _draw_floor(
    painter: Painter, box: Box, needs: str, target: int, now: int, then: float | None
) -> None:
    painter.panel(box, theme.NAVY, theme.BRASS, 22, 3)
    captions, rest = box.inset(18, 8).cut_top(32)
    figures, bar = rest.cut_top(42, 2)
    left, right = captions.columns(2)
    painter.text(_("Expect about"), left, _CAPTION, LEFT)
    painter.text(needs, right, _CAPTION, RIGHT)
    mine, preview, goal = figures.columns(3, 6)
    parts.counter(painter, target, goal, 40, theme.CYAN, RIGHT)
    if now:
        parts.counter(painter, now, mine, 40, _outlook(now / target), LEFT)
    if now and then and (change := round(then) - now):
        colour = theme.IVORY if change > 0 else theme.ROSE
        parts.big(painter, "+" if change > 0 else "−", preview.cut_left(20)[0], 28, colour)
        parts.counter(painter, abs(change), preview.cut_left(20)[1], 32, colour, LEFT)
    # The target stands at the middle, so that a margin shows too.
    bar, (low, high) = bar.middle(h=20), sorted((now, then or now))
    parts.bar(painter, bar, high / target / 2, theme.IVORY if high > now else theme.STOP.light)
    room = bar.inset(4)
    filled = min(room.w, max(room.h, round(room.w * low / target / 16) * 8))
    painter.plaque(room._replace(w=filled), theme.Tone(*[_outlook(now / target)] * 3), 4)
    painter.panel(Box.around(bar.centre, 10, 28), theme.NAVY, theme.CYAN, 3, 3)


def _outlook(share: float) -> str:
    return theme.MINT if share >= 1.4 else theme.GOLD if share >= 1 else theme.ROSE
