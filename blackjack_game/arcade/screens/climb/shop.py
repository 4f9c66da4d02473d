"""The shop between floors: buying, selling and reordering, each with what it does to a hand."""

import math
from collections.abc import Hashable
from functools import partial

from blackjack_game.arcade.climb import floors, offers, shop
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.screens.climb import pictures, shop_pictures, tags
from blackjack_game.arcade.screens.climb.appraisal import Appraisal
from blackjack_game.arcade.screens.climb.build_chart import BuildChart
from blackjack_game.arcade.screens.climb.deck_view import DeckView
from blackjack_game.arcade.screens.climb.deck_work import DeckWork
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.screens.climb.shop_gauges import LAST_SECONDS, Gauges
from blackjack_game.arcade.screens.climb.shop_layout import ShopLayout
from blackjack_game.arcade.screens.climb.shop_pictures import Showcase
from blackjack_game.arcade.screens.climb.tray import Tray
from blackjack_game.arcade.screens.climb.worths import Worths
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Point
from blackjack_game.ui.input.intents import Command, Intent, PointerDown, PointerMoved
from blackjack_game.ui.motion import SPRING, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Effect, Sparks
from blackjack_game.ui.widgets import Button, Widget

PUBLIC_SECONDS = 25
_FIRST_WARE, _EACH_WARE = 0.15, 0.09
_AFTER_RESTOCK = 12
"""A kiosk leaves at least so many seconds for new wares."""


class Shop(Interlude[Climb]):
    ways_on = ("go-on",)
    length = 0.7

    mode: ClimbMode

    def __init__(self, mode: ClimbMode) -> None:
        super().__init__(mode)
        timed = mode.venue.public and self.ctx.settings.decision_clock
        self._closes: float | None = PUBLIC_SECONDS if timed else None
        self.picked: int | None = None
        """The slot of the charm that is being moved or sold."""
        self.wanted: int | None = None
        """The place of the ware for which a charm must be sold."""
        self.worths = Worths(self.ctx.calculator)
        self.appraisal = Appraisal(self.run, self.worths)
        self.focus = "ware-0"
        self._lesson = shop_words.lesson(self.run.floor) if mode.attempt.teaches else ""
        self._gauges, self._tray = Gauges(self.ctx.clock, self.run), Tray(self.ctx.clock)
        self._effects: list[Effect] = []
        self._set_out()

    @property
    def title(self) -> str:
        return _("Shop")

    @property
    def subject(self) -> Hashable:
        return "shop", self.run.coins, self.wanted, self.picked is None

    @property
    def seconds_left(self) -> int | None:
        return None if self._closes is None else math.ceil(self._closes - self.time)

    @property
    def status(self) -> str:
        if self.picked is not None:
            return self._about_held(self.picked)
        pointed = self.widget(self._hover or self.focus)
        teaching = self._lesson if pointed in self.widgets[: len(self.offers)] else ""
        return self.mode.status() or teaching or super().status or self._lesson

    def spoken(self) -> str:
        wares = ", ".join(shop_words.name(ware) for ware in self.run.wares if not ware.sold)
        held = ", ".join(charms.name(each.key) for each in self.run.charms)
        said = [f"{_('Your build')}: {held}."] if held else []
        said.append(self._gauges.spoken(self.seconds_left))
        said += [_("For sale: {wares}.").format(wares=wares)] if wares else []
        return " ".join(said)

    def update(self, dt: float) -> None:
        before = self.seconds_left
        super().update(dt)
        if self.worths.collect():
            self.refresh()
        self._effects = [effect for effect in self._effects if not effect.span.over]
        if (left := self.seconds_left) is not None and left <= 0:
            self._leave()
        elif left and left != before and left <= LAST_SECONDS:
            self.ctx.audio.play("clock")

    # Steps.

    def _keep(self, run: Climb) -> None:
        self.run, self.wanted, self.appraisal = run, None, Appraisal(run, self.worths)
        self.mode.keep(run)

    def _press_ware(self, place: int) -> None:
        run, ware = self.run, self.run.wares[place]
        self.picked = self.wanted = None
        if ware.work:
            self.ctx.scenes.push(DeckWork(self.ctx, run, place, self.worths, self._paid_for))
        elif offers.needs_a_slot(run, ware):
            self.wanted, best = place, self.offers[place].slot
            slot = offers.affordable_swaps(run, ware)[0] if best is None else best
            self.focus = f"held-{run.charms[slot].key}"
        else:
            self._buy(place, shop.bought(run, place))

    def _buy(self, place: int, after: Climb) -> None:
        ware, layout = self.run.wares[place], self.layout
        start = shop_pictures.picture_box(layout.wares[place]).centre
        self.ctx.audio.play("buy")
        self._pay(layout.purse.centre, start, shop.price(self.run, ware))
        if ware.charm:
            slot = [held.key for held in after.charms].index(ware.charm)
            id, end = f"held-{ware.charm}", layout.slots[slot]
            self.sound(self.time + 0.4, pictures.look(ware.charm).sound)
        else:
            id, end = f"trick-{len(self.run.tricks)}", layout.tricks[len(self.run.tricks)]
        self._tray.comes_from(id, start)
        self._effects.append(Sparks(Span(self.ctx.clock, 0.8, 0.35), end.centre, 24, 260))
        self.focus = f"ware-{place}"
        self._paid_for(after)

    def _paid_for(self, after: Climb) -> None:
        self._keep(after)
        if all(self.appraisal.offer(place).refusal for place in range(len(after.wares))):
            self.focus = "go-on"

    def _press_held(self, slot: int) -> None:
        if self.wanted is not None:
            self._buy(self.wanted, shop.bought(self.appraisal.sales[slot], self.wanted))
        elif self.picked == slot:
            self._cancel()
        else:
            self.picked, self.focus = slot, "done"

    def _move(self, slot: int, to: int) -> None:
        self.picked = to if self.picked == slot else None
        self.ctx.audio.play("slide")
        self._keep(shop.moved(self.run, slot, to))

    def _sell(self, slot: int) -> None:
        coins = shop.sale_price(self.run.charms[slot])
        self._pay(self.layout.slots[slot].centre, self.layout.purse.centre, coins)
        self.picked, self.focus = None, "ware-0"
        self._keep(self.appraisal.sales[slot])

    def _restock(self) -> None:
        self._pay(self.layout.purse.centre, self.layout.sign.centre, shop.restock_price(self.run))
        self._keep(shop.restocked(self.run))
        self._closes = self._closes and max(self._closes, self.time + _AFTER_RESTOCK)
        self._set_out()

    def _cancel(self) -> None:
        if self.picked is None:
            self.focus = f"ware-{self.wanted}"
        else:
            self.focus = f"held-{self.run.charms[self.picked].key}"
        self.picked = self.wanted = None

    def _leave(self) -> None:
        self.worths.want([])
        self.mode.go_on(floors.onward(self.run))

    def _set_out(self) -> None:
        self._stocked = self.time + _FIRST_WARE * (not self.time)
        for place in range(len(self.run.wares)):
            self.sound(self._stocked + place * _EACH_WARE, "flip")

    def _pay(self, start: Point, end: Point, coins: int) -> None:
        spans = (Span(self.ctx.clock, 0.35, coin * 0.04) for coin in range(coins))
        self._effects += [tags.FlyingCoin(span, start, end) for span in spans]

    def take(self, intent: Intent) -> None:
        """A held charm can also be dragged to another slot."""
        ids = [f"held-{held.key}" for held in self.run.charms]
        if isinstance(intent, PointerDown):
            under = self._under(intent.point)
            self._tray.grab(under if under in ids and self.wanted is None else None, intent.point)
        elif not isinstance(intent, PointerMoved):
            if self._tray.drop():
                self._held = None
                self.refresh()
        elif dragged := self._tray.drag(intent.point):
            slots, x = self.layout.slots, intent.point[0]
            to = min(range(len(ids)), key=lambda slot: abs(slots[slot].centre[0] - x))
            if to != ids.index(dragged):
                self._move(ids.index(dragged), to)
                self.focus = dragged
                self.refresh()
        super().take(intent)

    # Widgets.

    def build(self) -> list[Widget]:
        run, seconds = self.run, 0 if self.reduced_motion else 0.4
        self.appraisal.ask(self.wanted)
        self.offers = [self.appraisal.offer(place) for place in range(len(run.wares))]
        self.layout = ShopLayout.of(self.ctx.canvas, len(run.wares))
        self.goes_back = self.picked is not None or self.wanted is not None
        self._gauges.follow(run, self.worths.of(run), seconds)
        self._previews: dict[str | None, float | None] = {}
        """By widget: what the next floor would bring after a press on it."""
        mine = [self._held_charm(slot) for slot in range(len(run.charms))]
        mine += map(self._trick, range(len(run.tricks)))
        self._tray.arrange(mine, seconds)
        if self.wanted is not None:
            buttons: list[Widget] = [
                Button("done", _("Cancel"), self._cancel, command=Command.MENU)
            ]
        else:
            buttons = self._buttons() if self.picked is None else self._charm_buttons(self.picked)
        places = self.layout.footer.columns(len(buttons), 16, 440)
        return [*map(self._ware, range(len(run.wares))), *mine, *map(Widget.at, buttons, places)]

    def _ware(self, place: int) -> Widget:
        offer, id, about = self.offers[place], f"ware-{place}", ""
        name = shop_words.name(offer.ware)
        said = [name, offer.effect.rstrip("."), words.coins(offer.price)]
        said += [] if offer.gain is None else [shop_words.a_hand(offer.gain)]
        if self.wanted == place:
            about = _("Which charm makes room for {charm}?").format(charm=name)
        elif offer.replaces:
            about = _("Valued in place of {charm}.").format(charm=charms.name(offer.replaces))
        elif offer.ware.work and not offer.ware.sold:
            about = _("Press it to choose any rank.")
            if offer.mark:
                about = f"{words.work_effect(offer.ware.work)} {about}"
        if self.wanted is None and offer.after and offers.grows(offer.ware):
            about = f"{about} {_('It grows, and this is its worth today.')}".strip()
        if offer.after:
            self._previews[id] = self.appraisal.next_floor(offer.after)
        return Showcase(
            id,
            name if offer.ware.sold else ". ".join(said),
            partial(self._press_ware, place),
            partial(shop_pictures.draw_offer, offer),
            24,
            dimmed=self.wanted not in (None, place),
            box=self.layout.wares[place],
            refusal=offer.refusal,
            about=about,
        )

    def _about_held(self, slot: int) -> str:
        held = self.run.build.charms[slot]
        return f"{charms.name(held.key)} ({charms.effect(held)})"

    def _held_charm(self, slot: int) -> Widget:
        """It shows what it adds or, while room is being made, what the exchange would."""
        run, key, sale = self.run, self.run.charms[slot].key, self.appraisal.sales[slot]
        gain, refusal, about = self.worths.gain(sale, run), None, self._about_held(slot)
        if self.wanted is not None:
            ware, after = run.wares[self.wanted], self.appraisal.swapped(self.wanted, slot)
            gain, refusal = self.worths.gain(run, after), shop_words.refusal(sale, ware)
            about = _("Sell {old} to make room for {new}?").format(
                old=about, new=shop_words.name(ware)
            )
            self._previews[f"held-{key}"] = self.appraisal.next_floor(after)
        return Showcase(
            f"held-{key}",
            f"{charms.name(key)}. {'' if gain is None else shop_words.a_hand(gain)}",
            partial(self._press_held, slot),
            partial(shop_pictures.draw_held, key, gain, slot == self.picked),
            18,
            dimmed=refusal is not None,
            box=self.layout.slots[slot],
            refusal=refusal,
            about=about,
            sound=pictures.look(key).sound,
        )

    def _trick(self, slot: int) -> Widget:
        trick = self.run.tricks[slot]
        return Showcase(
            f"trick-{slot}",
            words.trick_name(trick),
            lambda: None,
            partial(shop_pictures.draw_trick, trick),
            18,
            box=self.layout.tricks[slot],
            refusal=f"{words.trick_effect(trick)} {_('Tricks are used at the table.')}",
            about=words.trick_effect(trick),
        )

    def _charm_buttons(self, slot: int) -> list[Widget]:
        first = _("It is first already.") if slot == 0 else None
        last = _("It is last already.") if slot == len(self.run.charms) - 1 else None
        left, right = (partial(self._move, slot, slot + step) for step in (-1, 1))
        price = words.coins(shop.sale_price(self.run.charms[slot]))
        self._previews["sell"] = self.appraisal.next_floor(self.appraisal.sales[slot])
        return [
            Button("left", _("Move left"), left, theme.COOL, refusal=first),
            Button("right", _("Move right"), right, theme.COOL, refusal=last),
            Button("done", _("Done"), self._cancel, command=Command.MENU),
            Button("sell", _("Sell"), partial(self._sell, slot), theme.STOP, price, sound="sell"),
        ]

    def _buttons(self) -> list[Widget]:
        run, ctx, price = self.run, self.ctx, shop.restock_price(self.run)
        restock = Button("restock", _("Restock"), self._restock, theme.PLUM, words.coins(price))
        # Wares that were seen and not stored could be had for nothing, by starting again.
        dear = shop_words.too_dear(price, run.coins) if price > run.coins else self.mode.status()
        restock.refusal, restock.about = dear, _("Replaces all the wares.")
        return [
            self.menu_button(),
            Button("deck", _("Deck"), lambda: ctx.scenes.push(DeckView(ctx, run.deck))),
            Button(
                "chart",
                _("Chart"),
                lambda: ctx.scenes.push(BuildChart(ctx, run.deck, run.build)),
                command=Command.HINT,
            ),
            restock,
            Button("go-on", _("Next floor"), self._leave, theme.GO, command=Command.DEAL_AGAIN),
        ]

    # Drawing.

    def paint(self, painter: Painter) -> None:
        layout, counts = self.layout, (len(self.run.charms), len(self.run.tricks))
        painter.backdrop(shop_pictures.room(painter.canvas.box, layout))
        tray = partial(shop_pictures.draw_tray, painter, layout, *counts)
        painter.reuse((self, "tray"), (layout, counts), tray)
        preview = self._previews.get(self._hover or self.focus)
        self._gauges.draw(painter, layout, self.seconds_left, preview)
        if self._lesson and self.status == self._lesson and not self.complaint:
            lesson = partial(shop_pictures.draw_lesson, painter, layout.status, self._lesson)
            painter.reuse((self, "lesson"), layout, lesson)
        else:
            self.draw_status(painter, layout.status)

    def draw_widgets(self, painter: Painter) -> None:
        for place, widget in sorted(enumerate(self.widgets), key=lambda w: self._tray.layer(w[1])):
            is_ware = place < len(self.offers)
            risen = self.moving(self._stocked + place * _EACH_WARE, 0.35) if is_ware else 1
            dx, dy = self._tray.offset(widget)
            with painter.moved(dx, dy - 110 * (1 - SPRING(risen)), risen * 3):
                if risen:
                    self.draw_widget(painter, widget)
        for effect in self._effects:
            effect.draw(painter)
