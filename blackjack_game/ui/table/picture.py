"""Draws the table from the shown view."""

from functools import partial
from typing import NamedTuple

from blackjack_game.engine import Phase, View
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.view import SeatView
from blackjack_game.sitting.log import Player
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.dealer import Dealer
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import Clock, Span, Tween
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table import labels, plates, props, side_markers, suspense
from blackjack_game.ui.table.arrangement import Arrangement, Snapshot, hand_key
from blackjack_game.ui.table.director import Action
from blackjack_game.ui.table.effects import Effect, Layer
from blackjack_game.ui.table.form import Form
from blackjack_game.ui.table.lights import Lights
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.ui.table.signs import MomentSign
from blackjack_game.ui.table.table_layout import TableLayout
from blackjack_game.words import stakes


class Decor(NamedTuple):
    """How the table looks, sounds and moves. Each plug-in may change it."""

    title: str
    subtitle: str
    felt: str
    dealer: str
    print: tuple[str, str]
    stakes: Stakes
    dealer_waits: bool
    """Each of the dealer's draws waits for a press."""
    pace: float = 1
    """Times the speed of the settings."""
    intensity: float = 0
    """The least that the music has."""
    plates: bool = True
    verdicts: bool = True
    """A sign says who won."""
    results: bool = True
    """Each hand is labelled with its result, and a rare win gets a sign."""
    tense: bool = False
    """The round matters as much as a big bet."""
    big_from: int = 0
    """No smaller bet is a big one, in cents."""
    faces: tuple[str, ...] = ()
    """By seat, in place of the saved players' own. An empty one changes nothing."""
    records: bool = False
    """A player's best bankroll gets a moment."""
    counts_shoe: bool = True
    """The shoe is labelled with the cards that are left."""
    panel: bool = False
    """The seats make room for `layout.panel`."""


class TablePicture:
    """`clock` follows the game's speed and is hurried; `real_time` is not."""

    def __init__(
        self, clock: Clock, real_time: Clock, layout: TableLayout, shown: Snapshot, decor: Decor
    ) -> None:
        self.clock = clock
        self.real_time = real_time
        self.decor = decor
        self.reduced_motion = False
        """No shake and nothing in the air."""
        self.table = Arrangement(clock, layout, shown)
        self.dealer = Dealer(clock, real_time, decor.dealer)
        self.lights = Lights(clock, real_time)
        self.effects: list[Effect] = []
        self.looks: dict[int, SeatLook] = {}
        self.forms: dict[int, Form] = {}
        self.headlines: list[str] = []
        """Of this round's moments, for speech."""
        self.chosen: int | None = None
        """The player whose bet is being set."""
        self._counters: dict[int, Tween] = {}
        self._later: list[tuple[Span, Action]] = []
        self.adopt(shown)

    @property
    def layout(self) -> TableLayout:
        return self.table.layout

    @property
    def bare_words(self) -> tuple[Box, ...]:
        """Where text has no plate behind it."""
        layout = self.layout
        boxes = layout.heading, layout.shoe_label, None if layout.close else self._print_box()
        return tuple(box for box in boxes if box and box.h)

    def pan(self, box: Box) -> float:
        """Where a sound from `box` lies between the speakers."""
        return box.centre[0] / self.layout.shape.middle - 1

    def is_big(self, view: View, seat: SeatView) -> bool:
        bet = self.decor.stakes.money(sum(hand.bet for hand in seat.hands))
        return self.decor.tense or bet >= max(suspense.big_bet(view, seat), self.decor.big_from) > 0

    @property
    def intensity(self) -> float:
        """For the music, from 0 to 1. It rises with a streak, and while a big bet is in play."""
        view = self.shown.view
        streak = max((self.forms[player.id].streak for player in self.shown.players), default=0)
        in_play = view.phase not in (Phase.BETTING, Phase.RESULT)
        big = in_play and any(self.is_big(view, seat) for seat in view.seats)
        return max(min(1, (streak - 1) / 3), 0.7 * big)

    def after(self, seconds: float, action: Action) -> None:
        """On the real clock. Clearing the table calls it off."""
        self._later.append((Span(self.real_time, seconds), action))
        self.update()

    def update(self) -> None:
        while self._later and self._later[0][0].over:
            self._later.pop(0)[1]()

    def clear_effects(self) -> None:
        self.effects, self._later = [], []

    def adopt(self, shown: Snapshot) -> None:
        self.shown = shown
        self.effects = [effect for effect in self.effects if not effect.span.over]
        self.table.dim_losers(shown.view)
        old, self._counters = self._counters, {}
        for player in shown.players:
            chips = shown.chips_of(player)
            self._counters[player.id] = old.get(player.id) or Tween(self.clock, chips)
            self._counters[player.id].go(chips, 0.6)

    def draw(self, painter: Painter) -> None:
        layout, view, decor = self.layout, self.shown.view, self.decor
        backdrop.draw_table(painter, layout.shape, decor.felt)
        for sign in self.effects:
            if isinstance(sign, MomentSign):
                sign.prepare(painter)
        self.lights.draw(painter, layout.shape, decor.felt)
        self._draw_layer(painter, Layer.FELT)
        pose = self.dealer.draw_body(painter, layout.bust)
        fixed = decor, layout, view.cards_left, view.discarded, self._print_box()
        painter.reuse("props", fixed, partial(self._draw_props, painter))
        self._draw_layer(painter, Layer.UNDER_CARDS)
        looks = tuple(self.looks.values())
        state = self.shown, self.table.target, layout, decor, looks, self.table.label_time
        painter.reuse("under cards", state, partial(self._draw_under_cards, painter))
        painter.group("labels", state, partial(self._draw_labels, painter))
        self.table.draw(painter)
        counts = [counter.value for counter in self._counters.values()]
        painter.group(
            "players", (state, self.chosen, *counts), partial(self._draw_players, painter)
        )
        self.dealer.draw_hands(painter, layout.bust, pose)
        if view.phase is not Phase.BETTING and (pot := decor.stakes.pot(self.table.target.view)):
            painter.reuse("pot", (layout, pot), partial(props.draw_pot, painter, layout, pot))

    def draw_effects(self, painter: Painter) -> None:
        self._draw_layer(painter, Layer.TOP)
        self.dealer.draw_line(painter, self.layout.bubble, self.layout.bust)

    def _draw_layer(self, painter: Painter, layer: Layer) -> None:
        for effect in self.effects:
            if effect.layer is layer and not effect.span.over:
                effect.draw(painter)

    def _print_box(self) -> Box | None:
        layout, view = self.layout, self.shown.view
        if view.phase is Phase.BETTING:
            clear = self.table.target.view.phase is Phase.BETTING and not self.table.sweeping
            return layout.dealer if clear else None
        if not (layout.close or layout.tall):
            # Two players leave the middle free, until one of them splits.
            middle = Box(
                layout.dealer.x - 60, layout.dealer.bottom + 40, layout.dealer.w + 120, 250
            )
            felts = (plan.felt for plan in self.table.seats.values())
            return middle if all(f.right < middle.x or middle.right < f.x for f in felts) else None
        noted = view.phase is Phase.RESULT or any(map(_is_insured, view.seats))
        if layout.close and self.table.seats:
            return None if noted else next(iter(self.table.seats.values())).verdict
        return layout.band

    def _draw_props(self, painter: Painter) -> None:
        layout, view, decor = self.layout, self.shown.view, self.decor
        if layout.heading.h:
            title, subtitle = layout.heading.cut_top(58)
            painter.text(decor.title, title, theme.TITLE.sized(46), LEFT)
            painter.text(decor.subtitle, subtitle, theme.SMALL, LEFT)
        if (box := self._print_box()) and box.h and any(decor.print):
            props.draw_print(painter, box, decor.print)
        props.draw_shoe(painter, layout, view.cards_left if decor.counts_shoe else None)
        props.draw_tray(painter, layout, view)
        if decor.stakes.has_money and not decor.stakes.has_pot:
            painter.sprite("table/rack", layout.rack)

    def _draw_under_cards(self, painter: Painter) -> None:
        table, view = self.table, self.shown.view
        for id, plan in table.seats.items():
            if len(plan.hands) > 1 and len(table.seats) > 1:
                # Among several seats, a mat shows whose the split hands are.
                painter.panel(plan.mat, "#0000002e", self.looks[id].colour, 18)
            seat, coming = self.shown.seat_of(id), table.target.seat_of(id)
            if seat and coming and _is_insured(seat) and _is_insured(coming):
                labels.draw_insurance(painter, coming.insurance, plan.insurance, self.looks[id])
            if seat and coming and seat.side_bets and coming.side_bets:
                side_markers.draw_markers(painter, plan.side_bets, seat.side_bets, self.looks[id])
        if not view.rules.hole_card and len(view.dealer.cards) == 1 and table.cards:
            props.draw_missing_card(painter, table.dealer)
        if view.moves and table.target.view.moves and view.seat and view.turn:
            id = self.shown.order[view.turn[0]]
            if (key := hand_key(id, view.seat, view.turn[1])) in table.hands:
                lit = table.now(("fan", key), table.hands[key].fan.box)
                painter.glow(lit, self.looks[id].colour, 16, 36, 0.9)

    def _draw_labels(self, painter: Painter) -> None:
        view, table, decor = self.shown.view, self.table, self.decor
        state = view.dealer, table.now("dealer", table.dealer.box)
        if table.target.view.dealer.cards:
            painter.reuse("dealer", state, partial(labels.draw_dealer_badge, painter, table, view))
        judged = view.phase is Phase.RESULT and decor.verdicts
        for index, (id, seat) in enumerate(self.shown.seats.items()):
            # Once a hand is being paid, its chips are in the air.
            coming = table.target.seat_of(id)
            for place, hand in enumerate(seat.hands):
                if coming and (key := hand_key(id, seat, place)) in table.hands:
                    lying = not coming.hands[place].outcome
                    look = labels.HandLook(
                        hand,
                        self.looks[id],
                        view.turn == (index, place),
                        decor.stakes.beside(hand) if lying else 0,
                        ""
                        if (judged and len(seat.hands) == 1) or not decor.results
                        else stakes.of_hand(decor.stakes, hand),
                        labels.free_chips(hand) if lying else 0,
                    )
                    labels.draw_hand(painter, table, key, look)

    def _draw_players(self, painter: Painter) -> None:
        for player in self.shown.players if self.decor.plates else ():
            self._draw_player(painter, player)

    def _draw_player(self, painter: Painter, player: Player) -> None:
        if not (plan := self.table.seats.get(player.id)):
            return
        judged = self.shown.view.phase is Phase.RESULT and self.decor.verdicts
        covered = judged and plan.verdict.contains(plan.plate.centre)
        counter, look = self._counters[player.id], self.looks[player.id]
        active = player.id == (self.shown.seat_in_play or self.chosen) and not self.layout.close
        cents = int(counter.target)
        counted = cents - round((cents - counter.value) / DOLLAR) * DOLLAR

        def draw() -> None:
            whole = counted - counted % DOLLAR
            worths = [stakes.standing(self.decor.stakes, player, n) for n in (counted, whole)]
            if not player.further:
                plates.draw_stack(painter, plan.stack, self.decor.stakes.money(counted))
            if not covered:
                plates.draw_plate(painter, plan, look, player.name, worths, active=active)
            draw_face(painter, look.face, look.colour, plan.face)

        slot = "plate", player.id
        state = plan.plate, plan.stack, look, active, covered, counted, player, self.decor.stakes
        painter.reuse_moved(slot, state, draw, self.table.lag(slot))


def _is_insured(seat: SeatView) -> bool:
    return bool(seat.insurance) and seat.insurance_net is None
