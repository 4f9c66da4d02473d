"""A floor's arrival: its target, and the choice of who deals it."""

from dataclasses import replace
from functools import partial

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.dealers import BOSS, Dealer
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import pictures, tags
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.screens.climb.worths import Worths
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.screens.lift import draw_lift, why_unranked
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.i18n import _, ngettext, number
from blackjack_game.ui import theme
from blackjack_game.ui.backdrop import prepare_table
from blackjack_game.ui.dealer import Mood
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SPRING
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table.choreography import rehearse
from blackjack_game.ui.widgets import Tile, Widget
from blackjack_game.words import dealers

PUBLIC_WAIT = 15
"""Seconds after which a kiosk deals by itself."""
_PARTS_A_FRAME = 2


class DealerChoice(Interlude[Climb]):
    length = 0.35

    mode: ClimbMode

    def __init__(self, mode: ClimbMode) -> None:
        super().__init__(mode)
        run = self.run
        self.rivals = floors.rivals(run)
        self.focus, self.skippable = self.rivals[0].key, len(self.rivals) == 1
        self.ways_on = tuple(dealer.key for dealer in self.rivals)
        self._first = not (run.floor or run.tries)
        self._timed = mode.venue.public and self.ctx.settings.decision_clock
        layout, scale = mode.stage.layout, self.ctx.canvas.scale
        self._figures = {d.key: rehearse(d.key, layout, scale) for d in self.rivals}
        self._worths = Worths(self.ctx.calculator)
        self._worths.want([run, *(each for dealer in self.rivals for each in self._phases(dealer))])
        self.sound(0, "boss" if run.at_boss else "floor")

    @property
    def _likeliest(self) -> Dealer:
        """Their room and their figure are made ahead."""
        return self._rival(self._hover or self.focus)

    def _rival(self, key: str | None) -> Dealer:
        """The first, if `key` is not a dealer's."""
        return next((dealer for dealer in self.rivals if dealer.key == key), self.rivals[0])

    def _phases(self, dealer: Dealer) -> list[Climb]:
        """The run under each of the dealer's twists."""
        run, count = floors.chosen(self.run, dealer), len(dealer.twists)
        return [replace(run, floor_points=-(-run.target * n // count)) for n in range(count)]

    def _effects(self, dealer: Dealer) -> list[tuple[str, float | None]]:
        return [(run.twist, self._worths.gain(self.run, run)) for run in self._phases(dealer)]

    @property
    def title(self) -> str:
        return words.floor(self.run.floor)

    @property
    def status(self) -> str:
        run, said = self.run, [why_unranked(self.mode)]
        if run.tries:
            said.append(_("The same floor, with new cards."))
        if self._first and self.mode.attempt.teaches:
            said.append(_("Each hand costs a chip. Reach the target before they run out."))
        elif run.at_boss:
            said.append(_("He changes his twist at each third of the target."))
        elif len(self.rivals) > 1:
            said.append(_("Choose your dealer."))
        if self._first and self.mode.ranked and not self.mode.venue.public:
            said.append(_("This run is ranked."))
        return " ".join(filter(None, said))

    def spoken(self) -> str:
        run, held = self.run, self.run.build.charms
        lives = ngettext("{count} life.", "{count} lives.", run.lives).format(count=run.lives)
        goal = f"{_('Target')}: {number(run.target)}. {_('Chips')}: {run.floor_chips}. {lives}"
        said = [goal, f"{self._gift}. {charms.effect(held[0])}."] if self._first else [goal]
        if len(self.rivals) > 1:
            names = ", ".join(dealers.name(dealer.key) for dealer in self.rivals)
            said.append(_("Dealers: {names}.").format(names=names))
        return " ".join(said)

    @property
    def _gift(self) -> str:
        return _("Your first charm: {charm}").format(charm=charms.name(self.run.charms[0].key))

    def _describe(self, dealer: Dealer) -> str:
        said = [f"{dealers.name(dealer.key)}."]
        for twist, gain in self._effects(dealer):
            said += f"{words.twist_name(twist)}.", words.twist_meaning(twist)
            said += [] if gain is None else [f"{shop_words.a_hand(gain)}."]
        return " ".join([*said, f"{_('Reward')}: {words.reward(dealer.reward)}.", _("Deal")])

    def update(self, dt: float) -> None:
        super().update(dt)
        for _part in range(0 if self.busy or self.ctx.painter.behind else _PARTS_A_FRAME):
            next(self._figures[self._likeliest.key], None)
        if self._worths.collect():
            self.refresh()
        if self._timed and self.time > PUBLIC_WAIT:
            self._deal(self._rival(self.focus))

    def _deal(self, dealer: Dealer) -> None:
        self._worths.want([])
        self.mode.go_on(floors.chosen(self.run, dealer))

    def build(self) -> list[Widget]:
        canvas = self.ctx.canvas
        room = canvas.box.inset(40, 30).middle(1640, 1760 if canvas.tall else 1060)
        self._lift_lights, room = room.cut_top(84, 20)
        self._goal, room = room.cut_top(124, 30)
        self._status, room = room.cut_bottom(100 if canvas.tall else 60, 12)
        self._charms, room = room.cut_bottom(124, 26)
        menu = self._charms.cut_right(200)[0].middle(h=88)
        if canvas.tall:
            menu, self._status = self._status.cut_right(200, 12)
        count = len(self.rivals)
        if canvas.tall:
            cells = room.rows(count, 30, 1200 if count == 1 else 640)
        else:
            cells = room.columns(count, 40, 1400 if self.run.at_boss else 1000)
        tiles: list[Widget] = [
            Tile(
                dealer.key,
                self._describe(dealer),
                partial(self._deal, dealer),
                partial(self._paint_dealer, dealer),
                30,
                box=cell,
            )
            for dealer, cell in zip(self.rivals, cells, strict=True)
        ]
        return [*tiles, self.menu_button().at(menu)]

    def paint(self, painter: Painter) -> None:
        draw_lobby(painter)
        prepare_table(painter, self.mode.stage.layout.shape, self._likeliest.felt)
        lit = self.moving(0, 0.25) == 1
        painter.reuse((self, "choice"), (self._goal, lit), partial(self._paint_floor, painter, lit))
        self.draw_status(painter, self._status)
        if self._timed:
            left = 1 - int(self.time) / PUBLIC_WAIT
            parts.bar(
                painter, self._goal.cut_bottom(16)[0].moved(0, 20).middle(600), left, theme.GOLD
            )

    def draw_widget(self, painter: Painter, widget: Widget) -> None:
        risen = self.moving(self.widgets.index(widget) * 0.1, 0.4)
        with painter.moved(dy=140 * (1 - SPRING(risen)), alpha=risen * 3):
            super().draw_widget(painter, widget)

    def _paint_floor(self, painter: Painter, lit: bool) -> None:
        run = self.run
        below = run.floor % run.setup.floors
        shaft = range(run.floor - below, run.floor - below + run.setup.floors)
        draw_lift(painter, self._lift_lights, shaft, [True] * below, lit)
        plate = self._goal.middle(w=1240)
        painter.panel(plate, theme.NAVY, theme.BRASS, 26, 3)
        name, rest = plate.inset(24, 10).cut_left(plate.w * 0.27, 10)
        target, rest = rest.cut_left(plate.w * 0.3, 10)
        chips, lives = rest.columns(2, 10)
        painter.text(self.title, name, theme.TITLE.sized(64))
        caption = theme.SMALL.sized(24)
        painter.text(_("Target"), target.cut_top(32)[0], caption)
        parts.counter(painter, run.target, target.cut_top(32)[1], 72, theme.CYAN)
        painter.text(_("Chips"), chips.cut_top(32)[0], caption)
        chip, count = chips.cut_top(32)[1].middle(150, 60).cut_left(60, 8)
        painter.sprite("chips/5", chip)
        parts.counter(painter, run.floor_chips, count, 52, theme.IVORY, LEFT)
        painter.text(_("Lives"), lives.cut_top(32)[0], caption)
        parts.hearts(painter, lives.cut_top(32)[1].middle(h=56), run.lives, run.setup.level.lives)
        self._paint_charms(painter)

    def _paint_charms(self, painter: Painter) -> None:
        held, side = self.run.build.charms, self._charms.h - 16
        if self._first:
            plate = self._charms.middle(w=900)
            painter.panel(plate, theme.NAVY, pictures.look(held[0].key).colour, 26, 3)
            picture, text = plate.inset(20, 8).cut_left(side, 20)
            pictures.draw_still_charm(painter, held[0].key, picture)
            name, effect = text.rows(2)
            painter.text(self._gift, name, theme.HEADING, LEFT)
            painter.text(charms.effect(held[0]), effect, theme.STRONG, LEFT)
        elif held:
            plate = self._charms.middle(w=len(held) * (side + 16) + 32)
            painter.panel(plate, theme.NAVY, theme.BRASS, 26, 3)
            for charm, cell in zip(held, plate.inset(24, 8).columns(len(held), 16), strict=True):
                pictures.draw_still_charm(painter, charm.key, cell)

    def _paint_dealer(self, dealer: Dealer, painter: Painter, box: Box) -> None:
        boss, room = dealer is BOSS, box.inset(24)
        painter.panel(box, theme.NAVY, parts.neon(dealer.felt), 30, 4)
        foot, room = room.cut_bottom(88, 16)
        if painter.canvas.tall and len(self.rivals) == 1:
            face, text = room.cut_top(room.h * (0.42 if boss else 0.62), 8)
        else:
            face, text = room.cut_left(min(room.h, room.w * 0.5), 22)
        side = min(face.w, face.h)
        mood = Mood.SMUG if boss else Mood.PLEASED
        parts.portrait(painter, dealer.key, dealer.felt, mood, face.middle(side, side))
        name, text = text.cut_top(84, 6)
        painter.text(dealers.name(dealer.key), name, theme.TITLE.sized(76))
        if boss:
            for place, (effect, row) in enumerate(
                zip(self._effects(dealer), text.rows(len(dealer.twists), 10), strict=True), 1
            ):
                _paint_phase(painter, place, *effect, row)
        else:
            _paint_twist(painter, *self._effects(dealer)[0], text)
        deal, reward = foot.cut_right(min(280, foot.w * 0.3), 16)
        _paint_reward(painter, dealer, reward)
        painter.plaque(deal, theme.GO)
        painter.text(_("Deal"), deal.inset(14, 8), theme.LABEL.sized(40))


def _paint_twist(painter: Painter, twist: str, gain: float | None, box: Box) -> None:
    name, rest = box.cut_top(92, 6)
    worth, meaning = rest.cut_bottom(48, 6)
    painter.plaque(name, theme.HOT)
    painter.text(words.twist_name(twist), name.inset(14, 8), theme.LABEL)
    painter.text(words.twist_meaning(twist), meaning, theme.BODY.sized(32))
    tags.draw_hand_gain(painter, worth.middle(w=280), gain)


def _paint_phase(painter: Painter, place: int, twist: str, gain: float | None, box: Box) -> None:
    painter.panel(box, parts.WELL, theme.STOP.light, 18)
    badge, rest = box.inset(12, 6).cut_left(64, 14)
    painter.plaque(badge.middle(h=64), theme.STOP, 14)
    parts.big(painter, str(place), badge, 40, theme.IVORY)
    top, meaning = rest.cut_top(rest.h * 0.5)
    worth, name = top.cut_right(230, 8)
    painter.text(words.twist_name(twist), name, theme.LABEL.sized(32).tinted(theme.ROSE), LEFT)
    painter.text(words.twist_meaning(twist), meaning, theme.BODY.sized(28), LEFT)
    tags.draw_hand_gain(painter, worth.middle(h=42), gain)


def _paint_reward(painter: Painter, dealer: Dealer, box: Box) -> None:
    reward = dealer.reward
    painter.panel(box, parts.WELL, theme.BRASS, 18)
    icons = ["fx/coin"] * bool(reward.coins) + ["tricks/spyglass"] * reward.tricks
    room = box.inset(14, 4)
    for name in icons + ["chips/5"] * reward.chips:
        icon, room = room.cut_left(60, 8)
        painter.sprite(name, icon.middle(h=60))
    text = f"{_('Reward')}: {words.reward(reward)}"
    painter.text(text, room.inset(4, 0), theme.STRONG.sized(30).tinted(theme.GOLD), LEFT)
