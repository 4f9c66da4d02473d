"""The shop between floors: buying, selling and reordering, each with what it does to a hand."""

import math
from collections.abc import Hashable
from functools import partial

from blackjack_game.arcade.climb import floors, offers, shop
from blackjack_game.arcade.climb.state import Climb, Ware
from blackjack_game.arcade.screens import parts
from blackjack_game.arcade.screens.climb import pictures, shop_pictures, tags
from blackjack_game.arcade.screens.climb.deck_view import DeckView
from blackjack_game.arcade.screens.climb.deck_work import DeckWork
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.screens.climb.shop_layout import ShopLayout
from blackjack_game.arcade.screens.climb.shop_pictures import Offer, Showcase
from blackjack_game.arcade.screens.climb.worths import Worths
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.words import charms
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Point
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SPRING, Glide, Span, Tween
from blackjack_game.ui.page_styles import MARQUEE
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.effects import Effect, Sparks
from blackjack_game.ui.widgets import Button, Widget

PUBLIC_SECONDS = 25
_AFTER_RESTOCK = 12
"""A kiosk leaves at least so many seconds for new wares."""


class Shop(Interlude[Climb]):
    length = 0.45

    mode: ClimbMode

    def __init__(self, mode: ClimbMode) -> None:
        super().__init__(mode)
        clock = self.ctx.clock
        timed = mode.venue.public and self.ctx.settings.decision_clock
        self.seconds_left: float | None = PUBLIC_SECONDS if timed else None
        self.picked: int | None = None
        """The slot of the charm that is being moved or sold."""
        self.wanted: int | None = None
        """The place of the ware for which a charm must be sold."""
        self.worths = Worths(self.ctx.calculator)
        self.focus = "ware-0"
        self._lesson = shop_words.lesson(self.run.floor) if mode.attempt.teaches else ""
        self._coins, self._hand = Tween(clock, self.run.coins), Tween(clock)
        self._glides: dict[str, Glide] = {}
        self._effects: list[Effect] = []
        self._set_out()
        self._value()

    @property
    def title(self) -> str:
        return _("Shop")

    @property
    def subject(self) -> Hashable:
        return "shop", self.run.restocks, self.wanted, self.picked is None

    @property
    def status(self) -> str:
        pointed = super().status
        if self.wanted is not None:
            name = shop_words.name(self.run.wares[self.wanted])
            return pointed or _("Which charm makes room for {charm}?").format(charm=name)
        if self.picked is not None:
            return self._about_held(self.picked)
        return pointed or self.mode.status() or ""

    def spoken(self) -> str:
        run, above = self.run, offers.above(self.run)
        said = [self._lesson, f"{words.coins(run.coins)}."]
        if (worth := self.worths.of(run)) is not None:
            said.append(f"{_('An average hand')}: {number(round(worth))}.")
            said.append(
                f"{_('Expect about')} {number(round(offers.floor_estimate(above, worth)))}."
            )
        needs = _("{floor} needs").format(floor=words.floor(above.floor))
        return " ".join([*said, f"{needs} {number(above.target)}."])

    # Worth.

    def _value(self) -> None:
        """Asks first for the numbers that a buyer needs first."""
        run = self.run
        self._outcomes = [offers.outcomes(run, ware) for ware in run.wares]
        self._sales = [shop.sold(run, slot) for slot in range(len(run.charms))]
        bought = [after for outcomes in self._outcomes for after in outcomes.values()]
        ware = None if self.wanted is None else run.wares[self.wanted]
        swaps = [offers.swapped(run, ware, slot) for slot in range(len(run.charms))] if ware else []
        self.worths.want([run, *swaps, *bought, *self._sales])

    def _best(self, place: int) -> tuple[int | None, Climb] | None:
        """The best way to buy a ware, once all of them are known."""
        outcomes = self._outcomes[place]
        worths = {slot: self.worths.of(after) for slot, after in outcomes.items()}
        if not worths or None in worths.values():
            return None
        slot = max(worths, key=lambda slot: worths[slot] or 0)
        return slot, outcomes[slot]

    def offer(self, place: int) -> Offer:
        run, ware = self.run, self.run.wares[place]
        offer = Offer(
            ware, shop_words.effect(run, ware), shop.price(run, ware), not self._refusal(ware)
        )
        if not (best := self._best(place)):
            return offer
        slot, after = best
        replaces = None if slot is None else run.charms[slot].key
        return offer._replace(gain=self.worths.gain(run, after), replaces=replaces)

    def held_gain(self, slot: int) -> float | None:
        """What the charm adds or, while room is being made, what the exchange would."""
        if self.wanted is None:
            return self.worths.gain(self._sales[slot], self.run)
        return self.worths.gain(
            self.run, offers.swapped(self.run, self.run.wares[self.wanted], slot)
        )

    def _refusal(self, ware: Ware) -> str | None:
        run = self.run
        if offers.needs_a_slot(run, ware) and offers.affordable_swaps(run, ware):
            return None
        if ware.work and not ware.sold:  # Another rank may do where the suggested one does not.
            price = shop.price(run, ware)
            return shop_words.too_dear(price, run.coins) if price > run.coins else None
        return shop_words.refusal(run, ware)

    # Steps.

    def _keep(self, run: Climb) -> None:
        self.run, self.wanted = run, None
        self.mode.keep(run)
        self._value()

    def _press_ware(self, place: int) -> None:
        run, ware = self.run, self.run.wares[place]
        self.picked = self.wanted = None
        if ware.work:
            self.ctx.scenes.push(DeckWork(self.ctx, run, place, self.worths, self._keep))
        elif offers.needs_a_slot(run, ware):
            best, self.wanted = self._best(place), place
            slot = (
                best[0] if best and best[0] is not None else offers.affordable_swaps(run, ware)[0]
            )
            self.focus = f"held-{run.charms[slot].key}"
            self._value()
        else:
            self._buy(place, shop.bought(run, place))

    def _buy(self, place: int, after: Climb) -> None:
        ware, clock = self.run.wares[place], self.ctx.clock
        start = shop_pictures.picture_box(self.layout.wares[place]).centre
        self.ctx.audio.play("buy")
        self._pay(self.layout.purse.centre, start, shop.price(self.run, ware))
        if ware.charm:
            id = f"held-{ware.charm}"
            end = self.layout.slots[[held.key for held in after.charms].index(ware.charm)]
            self.sound(self.time + 0.4, pictures.look(ware.charm).sound)
        else:
            id, end = f"trick-{len(after.tricks) - 1}", self.layout.tricks[len(after.tricks) - 1]
        self._glides[id] = Glide(clock, start)
        self._effects.append(Sparks(Span(clock, 0.8, 0.35), end.centre, 20, 220))
        self.focus = f"ware-{place}"
        self._keep(after)

    def _press_held(self, slot: int) -> None:
        if self.wanted is not None:
            self._buy(self.wanted, shop.bought(shop.sold(self.run, slot), self.wanted))
        elif self.picked == slot:
            self._cancel()
        else:
            self.picked, self.focus = slot, "done"

    def _move(self, slot: int, to: int) -> None:
        self._keep(shop.moved(self.run, slot, to))
        self.picked = None if self.picked is None else to

    def _sell(self, slot: int) -> None:
        coins = shop.sale_price(self.run.charms[slot])
        self._pay(self.layout.slots[slot].centre, self.layout.purse.centre, coins)
        self.picked, self.focus = None, "ware-0"
        self._keep(self._sales[slot])

    def _restock(self) -> None:
        self._pay(self.layout.purse.centre, self.layout.sign.centre, shop.restock_price(self.run))
        self._keep(shop.restocked(self.run))
        self.seconds_left = self.seconds_left and max(self.seconds_left, _AFTER_RESTOCK)
        self._set_out()

    def _cancel(self) -> None:
        if self.picked is not None:
            self.focus = f"held-{self.run.charms[self.picked].key}"
        else:
            self.focus = f"ware-{self.wanted}"
        self.picked = self.wanted = None
        self._value()

    def _leave(self) -> None:
        self.worths.want([])
        self.mode.go_on(floors.onward(self.run))

    def _set_out(self) -> None:
        self._stocked = self.time
        for place in range(len(self.run.wares)):
            self.sound(self.time + place * 0.06, "flip")

    def _pay(self, start: Point, end: Point, coins: int) -> None:
        spans = (Span(self.ctx.clock, 0.35, coin * 0.04) for coin in range(coins))
        self._effects += [tags.FlyingCoin(span, start, end) for span in spans]

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.worths.collect():
            self.refresh()
        self._effects = [effect for effect in self._effects if not effect.span.over]
        if self.seconds_left is not None:
            before, self.seconds_left = self.seconds_left, self.seconds_left - dt
            if self.seconds_left <= 0:
                self._leave()
            elif math.ceil(self.seconds_left) < min(6, math.ceil(before)):
                self.ctx.audio.play("clock")

    # Widgets.

    def build(self) -> list[Widget]:
        run, seconds = self.run, 0 if self.reduced_motion else 0.4
        self.layout = ShopLayout.of(self.ctx.canvas, len(run.wares), lesson=bool(self._lesson))
        self.goes_back = self.picked is not None or self.wanted is not None
        self._coins.go(run.coins, seconds)
        if (worth := self.worths.of(run)) is not None:
            self._hand.go(worth, 2 * seconds)
        mine = [
            *map(self._held_charm, range(len(run.charms))),
            *map(self._trick, range(len(run.tricks))),
        ]
        self._glides = {
            w.id: self._glides.get(w.id) or Glide(self.ctx.clock, w.box.centre) for w in mine
        }
        for widget in mine:
            self._glides[widget.id].go(widget.box.centre, seconds)
        buttons = self._buttons()
        places = self.layout.footer.columns(len(buttons), 16, 440)
        return [*map(self._ware, range(len(run.wares))), *mine, *map(Widget.at, buttons, places)]

    def _ware(self, place: int) -> Widget:
        offer, about = self.offer(place), ""
        ware = offer.ware
        said = [shop_words.name(ware), offer.effect.rstrip("."), words.coins(offer.price)]
        said += [] if offer.gain is None else [shop_words.a_hand(offer.gain)]
        if offer.replaces and self.wanted is None:
            about = _("Valued in place of {charm}.").format(charm=charms.name(offer.replaces))
        elif ware.work and not ware.sold:
            about = _("Press it to choose any rank.")
        return Showcase(
            f"ware-{place}",
            _("Sold") if ware.sold else ". ".join(said),
            partial(self._press_ware, place),
            partial(shop_pictures.draw_offer, offer),
            24,
            dimmed=self.wanted not in (None, place),
            box=self.layout.wares[place],
            refusal=self._refusal(ware),
            about=about,
        )

    def _about_held(self, slot: int) -> str:
        held = self.run.build.charms[slot]
        return f"{charms.name(held.key)}. {charms.effect(held)}"

    def _held_charm(self, slot: int) -> Widget:
        key, gain, refusal = self.run.charms[slot].key, self.held_gain(slot), None
        about = self._about_held(slot)
        if self.wanted is not None:
            ware = self.run.wares[self.wanted]
            refusal = shop_words.refusal(self._sales[slot], ware)
            about = _("Sell {old} to make room for {new}?").format(
                old=f"{charms.name(key)} ({charms.effect(self.run.build.charms[slot])})",
                new=shop_words.name(ware),
            )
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
            refusal=_("Tricks are used at the table."),
            about=words.trick_effect(trick),
        )

    def _buttons(self) -> list[Widget]:
        run, slot = self.run, self.picked
        if self.wanted is not None:
            return [Button("done", _("Cancel"), self._cancel, command=Command.MENU)]
        if slot is not None:
            first = _("It is first already.") if slot == 0 else None
            last = _("It is last already.") if slot == len(run.charms) - 1 else None
            price = words.coins(shop.sale_price(run.charms[slot]))
            left, right = (partial(self._move, slot, slot + step) for step in (-1, 1))
            return [
                Button("left", _("Move left"), left, theme.COOL, refusal=first, sound="slide"),
                Button("right", _("Move right"), right, theme.COOL, refusal=last, sound="slide"),
                Button("done", _("Done"), self._cancel, command=Command.MENU),
                Button(
                    "sell", _("Sell"), partial(self._sell, slot), theme.STOP, price, sound="sell"
                ),
            ]
        price_now, push = shop.restock_price(run), self.ctx.scenes.push
        dear = shop_words.too_dear(price_now, run.coins) if price_now > run.coins else None
        return [
            Button("deck", _("Deck"), lambda: push(DeckView(self.ctx, run.deck))),
            Button(
                "restock",
                _("Restock"),
                self._restock,
                theme.PLUM,
                words.coins(price_now),
                refusal=dear,
                sound="riffle",
            ),
            Button("go-on", _("Next floor"), self._leave, theme.GO, command=Command.DOUBLE),
        ]

    # Drawing.

    def paint(self, painter: Painter) -> None:
        layout = self.layout
        painter.backdrop(shop_pictures.room(painter.canvas.box, layout.counter))
        counts = len(self.run.charms), len(self.run.tricks)
        painter.reuse(
            (self, "shop-fittings"), (layout, counts), partial(self._paint_fittings, painter)
        )
        clock = None if self.seconds_left is None else math.ceil(self.seconds_left)
        painter.reuse(
            (self, "shop-sign"), (layout, clock), partial(self._paint_sign, painter, clock)
        )
        state = layout, round(self._coins.value), self._hand.value, self._preview(), counts
        painter.reuse(
            (self, "shop-gauges"), state, partial(self._paint_gauges, painter), at_once=True
        )
        self.draw_status(painter, layout.status)

    def _paint_fittings(self, painter: Painter) -> None:
        layout = self.layout
        shop_pictures.draw_tray(painter, layout)
        for slot in layout.slots[len(self.run.charms) :]:
            shop_pictures.draw_empty(painter, slot, _("Charm"))
        for slot in layout.tricks[len(self.run.tricks) :]:
            shop_pictures.draw_empty(painter, slot, _("Trick"))
        if self._lesson:
            painter.panel(layout.lesson.middle(w=1500), theme.STOCK, theme.BRASS, 20, 3)
            painter.text(
                self._lesson,
                layout.lesson.middle(w=1500).inset(16, 4),
                theme.STRONG.sized(30).tinted(theme.NAVY),
            )

    def _paint_sign(self, painter: Painter, clock: int | None) -> None:
        MARQUEE.draw_board(painter, self.layout.sign)
        room = self.layout.sign.inset(36, 26)
        if clock is not None:
            dial, room = room.cut_right(96, 6)
            parts.counter(painter, clock, dial, 60, theme.ROSE if clock <= 5 else theme.CYAN)
        painter.text(self.title, room, theme.TITLE)

    def _preview(self) -> float | None:
        """The next floor's points after what is pointed at."""
        kind, _dash, which = (self._hover or self.focus or "").partition("-")
        keys, after = [held.key for held in self.run.charms], None
        if kind == "ware" and self.wanted is None and int(which) < len(self.run.wares):
            after = best[1] if (best := self._best(int(which))) else None
        elif kind == "held" and self.wanted is not None and which in keys:
            after = offers.swapped(self.run, self.run.wares[self.wanted], keys.index(which))
        elif kind == "sell" and self.picked is not None:
            after = self._sales[self.picked]
        worth = after and self.worths.of(after)
        return offers.floor_estimate(offers.above(after), worth) if after and worth else None

    def _paint_gauges(self, painter: Painter) -> None:
        layout, above, worth = self.layout, offers.above(self.run), self._hand.value or None
        painter.panel(layout.purse, theme.NAVY, theme.BRASS, 22, 3)
        tags.draw_coins(painter, layout.purse.inset(12).middle(h=72), round(self._coins.value))
        shop_pictures.draw_hand_gauge(painter, layout.hand, worth)
        now = worth and offers.floor_estimate(above, worth)
        floor = words.floor(above.floor)
        shop_pictures.draw_floor_gauge(
            painter, layout.floor, floor, above.target, now, self._preview()
        )

    def draw_widget(self, painter: Painter, widget: Widget) -> None:
        dx, dy, alpha = 0.0, 0.0, 1.0
        if glide := self._glides.get(widget.id):
            dx, dy = (now - home for now, home in zip(glide.point, widget.box.centre, strict=True))
        elif widget.id.startswith("ware"):
            risen = self.moving(self._stocked + self.widgets.index(widget) * 0.06, 0.35)
            dy, alpha = -110 * (1 - SPRING(risen)), risen * 3
        with painter.moved(dx, dy, alpha):
            super().draw_widget(painter, widget)

    def draw(self, painter: Painter) -> None:
        super().draw(painter)
        for effect in self._effects:
            effect.draw(painter)
