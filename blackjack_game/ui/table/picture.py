"""Draws the table from the shown view."""

from functools import partial
from typing import NamedTuple

from blackjack_game.engine import Phase
from blackjack_game.i18n import _, money
from blackjack_game.sitting.log import Player
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui import backdrop, theme
from blackjack_game.ui.dealer import Dealer
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import Clock, Tween
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table import labels, props
from blackjack_game.ui.table.arrangement import Arrangement, Snapshot, hand_key
from blackjack_game.ui.table.effects import Banner, Effect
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
    music: str = "lounge"
    pace: float = 1
    """Times the speed of the settings."""
    plates: bool = True
    verdicts: bool = True
    """A banner says who won."""
    panel: bool = False
    """Makes room for `layout.panel` on a tall screen."""


class TablePicture:
    """`clock` follows the game's speed and is hurried; `real_time` is not."""

    def __init__(
        self, clock: Clock, real_time: Clock, layout: TableLayout, shown: Snapshot
    ) -> None:
        self.clock = clock
        self.real_time = real_time
        self.table = Arrangement(clock, layout, shown)
        self.dealer = Dealer(clock, real_time)
        self.effects: list[Effect] = []
        self.chosen: int | None = None
        """The player whose bet is being set."""
        self._counters: dict[int, Tween] = {}
        self.adopt(shown)

    def adopt(self, shown: Snapshot) -> None:
        self.shown = shown
        self.effects = [effect for effect in self.effects if not effect.span.over]
        old, self._counters = self._counters, {}
        for player in shown.players:
            seat = shown.seat_of(player.id)
            chips = seat.chips if seat else player.bankroll
            self._counters[player.id] = old.get(player.id) or Tween(self.clock, chips)
            self._counters[player.id].go(chips, 0.6)

    def draw(self, painter: Painter, decor: Decor) -> None:
        layout, view = self.table.layout, self.shown.view
        backdrop.draw_table(painter, layout.shape, decor.felt)
        self._draw_band(painter, decor)
        pot = 0 if view.phase is Phase.BETTING else decor.stakes.pot(self.table.target.view)
        fixed = decor, layout, view.cards_left, view.discarded, pot
        painter.reuse("props", fixed, partial(self._draw_props, painter, decor, pot))
        self.dealer.draw_body(painter, layout.bust)
        for plan in self.table.seats.values():
            if len(plan.hands) > 1 and len(self.table.seats) > 1:
                # Among several seats, a mat shows whose the split hands are.
                painter.panel(plan.mat, "#0000002e", None, 18)
        if view.moves and view.seat and view.turn:
            key = hand_key(self.shown.order[view.turn[0]], view.seat, view.turn[1])
            if key in self.table.hands:
                lit = self.table.now(("fan", key), self.table.hands[key].fan.box)
                painter.glow(lit, theme.CYAN, 16, 34, 0.8)
        self._draw_labels(painter, decor)
        self.table.draw(painter)
        self.dealer.draw_hands(painter, layout.bust)
        self.dealer.draw_line(painter, layout.bubble)
        for player in self.shown.players if decor.plates else ():
            self._draw_plate(painter, player, decor)

    def draw_effects(self, painter: Painter) -> None:
        for effect in self.effects:
            if not effect.span.over:
                effect.draw(painter)

    def _draw_band(self, painter: Painter, decor: Decor) -> None:
        """Insurance bets lie on the print, as in a casino; it gives way to them and to banners."""
        layout, shown = self.table.layout, self.shown
        insured = False
        for player, box in zip(shown.players, layout.notices(len(shown.players)), strict=False):
            seat, coming = shown.seat_of(player.id), self.table.target.seat_of(player.id)
            if seat and seat.insurance and coming and coming.insurance_net is None:
                labels.draw_insurance(painter, coming.insurance, box)
                insured = True
        banner = any(isinstance(e, Banner) and not e.span.over for e in self.effects)
        if not (insured or banner or shown.view.phase is Phase.RESULT):
            props.draw_print(painter, layout, decor.print)

    def _draw_props(self, painter: Painter, decor: Decor, pot: int) -> None:
        layout, view = self.table.layout, self.shown.view
        title, subtitle = layout.heading.cut_top(58)
        painter.text(decor.title, title, theme.TITLE.sized(46), LEFT)
        painter.text(decor.subtitle, subtitle, theme.SMALL, LEFT)
        props.draw_shoe(painter, layout, view)
        if not (pot and layout.tall):
            props.draw_tray(painter, layout, view)
        if pot:
            amount, chips = layout.pot.cut_bottom(40)
            painter.chips(pot, labels.chip_foot(chips.middle(w=88)), 88, 5)
            labels.pill(painter, money(pot), amount)
            painter.text(
                _("Pot"),
                Box(amount.x, amount.bottom, amount.w, 32),
                theme.SMALL.tinted(theme.IVORY),
            )

    def _draw_labels(self, painter: Painter, decor: Decor) -> None:
        view, table = self.shown.view, self.table
        state = view.dealer, table.now("dealer", table.dealer.box)
        if table.target.view.dealer.cards:
            painter.reuse("dealer", state, partial(labels.draw_dealer_badge, painter, table, view))
        for index, (id, seat) in enumerate(self.shown.seats.items()):
            # Once a hand is being paid, its chips are in the air.
            coming = table.target.seat_of(id)
            for place, hand in enumerate(seat.hands):
                if coming and (key := hand_key(id, seat, place)) in table.hands:
                    chips = 0 if coming.hands[place].outcome else decor.stakes.beside(hand)
                    look = labels.HandLook(hand, view.turn == (index, place), chips, decor.stakes)
                    draw = partial(labels.draw_hand, painter, table, key, look)
                    painter.reuse(key, (look, table.hands[key], table.label_points(key)), draw)

    def _draw_plate(self, painter: Painter, player: Player, decor: Decor) -> None:
        if player.id not in self.table.seats:
            return
        box = self.table.now(("plate", player.id), self.table.seats[player.id].plate)
        counter = self._counters[player.id]
        active = player.id == (self.shown.seat_in_play or self.chosen)
        cents = int(counter.target)
        counted = cents - round((cents - counter.value) / 100) * 100

        def draw() -> None:
            worth, widest = (stakes.standing(decor.stakes, player, n) for n in (counted, cents))
            labels.draw_plate(painter, box, player.name, worth, widest, active=active)

        painter.reuse(("plate", player.id), (box, active, counted, player, decor), draw)
