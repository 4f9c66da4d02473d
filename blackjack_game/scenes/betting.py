"""Bets are made by chip, by typing or by repeating the last."""

import math
from collections.abc import Callable
from functools import partial

from blackjack_game.engine.money import DOLLAR
from blackjack_game.i18n import _, money
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.side_bets import SideSpots
from blackjack_game.scenes.table_scene import TableScene
from blackjack_game.sitting.log import Player, SitOut, without_rivals
from blackjack_game.sitting.wagers import Wagers
from blackjack_game.ui import theme
from blackjack_game.ui.chip_art import CHIPS
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.bursts import Burst
from blackjack_game.ui.input.intents import Command, Device, Intent, PointerDown, Pressed, Typed
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table import labels
from blackjack_game.ui.table.effects import FlyingChips
from blackjack_game.ui.widgets import Button, Tile, Widget
from blackjack_game.ui.widgets.amount import paint_chip
from blackjack_game.words import moves, seats, side_bets, stakes

_CHIP_FLIGHT = 0.2
_RACK_SIZE = 5
_LARGEST_CHIP = 170


class Betting(TableScene):
    def __init__(self, ctx: GameContext, mode: Mode) -> None:
        super().__init__(ctx, mode)
        self.focus = "deal"
        self.wagers = Wagers(self.mode.sitting)
        self._landing: list[tuple[Span, int]] = []
        self._priced = not self.stage.view.rules.side_bets

    @property
    def _open(self) -> bool:
        """Rivals play by themselves only for someone who has chosen to watch."""
        lineup, watched = self.wagers.lineup, any(p.sits_out for p in self.wagers.players)
        playing = lineup if watched else without_rivals(lineup)
        return self.mode.sitting.asks_for_bets and bool(playing)

    @property
    def _for_chips(self) -> bool:
        return self._open and bool(self.wagers.bettors)

    def refresh(self) -> None:
        sitting = self.mode.sitting
        changed = (sitting.players, sitting.lineup) != (self.wagers.players, self.wagers.lineup)
        if changed and not self.stage.busy:
            earlier, self.wagers = self.wagers, Wagers(sitting)
            self.wagers.take_over(earlier)
        choosing = self._for_chips and len(sitting.players) > 1 and not self.stage.busy
        self.stage.choose(self.wagers.chosen.id if choosing else None)
        super().refresh()

    def bar(self) -> list[Widget]:
        if not self.mode.sitting.asks_for_bets:
            return self.move_buttons()
        wagers = self.wagers
        nobody = None if self._open else _("Nobody can cover the minimum bet.")
        deal = Button(
            "deal", _("Deal"), self.new_game, theme.GO, command=Command.CONFIRM, refusal=nobody
        )
        if not self._for_chips:
            return [deal]
        undo = None if wagers.can_undo else _("There is nothing to undo.")
        buttons: list[Widget] = [
            Button("undo", _("Undo"), wagers.undo, command=Command.UNDO, refusal=undo),
            self._clear_or_sit_out(),
            Button("repeat", _("Repeat"), wagers.repeat, command=Command.REPEAT, sound="chips"),
            Button(
                "max",
                _("Max"),
                partial(wagers.set, wagers.limits[1]),
                command=Command.MAXIMUM,
                sound="chips",
            ),
        ]
        if len(wagers.bettors) > 1:
            next_seat = Button(
                "next-seat",
                _("Next seat"),
                wagers.choose_next,
                theme.COOL,
                command=Command.NEXT_SEAT,
            )
            buttons.append(next_seat)
        return [*buttons, deal]

    def _clear_or_sit_out(self) -> Widget:
        wagers, sit_out = self.wagers, SitOut(self.wagers.chosen.id)
        cleared = not (wagers.bet(wagers.chosen) or wagers.typed)
        if cleared and self.mode.sitting.allows(sit_out):
            press = partial(self.stage.submit, sit_out)
            return Button("sit-out", _("Sit out"), press, theme.PLUM, command=Command.CLEAR)
        return Button("clear", _("Clear"), wagers.clear, command=Command.CLEAR)

    def extras(self) -> list[Widget]:
        if not self.mode.sitting.asks_for_bets or not self.stage.stakes.has_money or self._dealt:
            return []
        table = self.stage.picture.table
        spots = [self._spot(player, table.seats[player.id].spot) for player in table.target.players]
        if self.stage.busy or not self._for_chips:
            return spots
        return [*self._rack(), *spots, *SideSpots(self.ctx, self.stage, self.wagers).widgets()]

    @property
    def _dealt(self) -> bool:
        return self.mode.sitting.view.phase is not self.stage.view.phase

    def _rack(self) -> list[Widget]:
        most = self.wagers.limits[1]
        # The biggest chips that the table has a use for, or the smallest five.
        chips = CHIPS[: max(_RACK_SIZE, sum(chip * DOLLAR <= most for chip in CHIPS))]
        cells = _cells(self.stage.picture.table.seats[self.wagers.chosen.id].picker, len(chips))
        return [
            Tile(
                f"chip-{chip}",
                _("Add {amount}").format(amount=money(chip * DOLLAR)),
                partial(self._add, chip * DOLLAR, cell),
                partial(paint_chip, chip),
                cell.w / 2,
                box=cell,
                refusal=None if chip * DOLLAR <= most else moves.bad_bet(*self.wagers.limits),
                sound=None,
            )
            for chip, cell in zip(chips, cells, strict=True)
        ]

    def _spot(self, player: Player, box: Box) -> Widget:
        press: Callable[[], None]
        if player.sits_out:
            label, press = _("Sits out"), partial(self.stage.submit, SitOut(player.id, out=False))
        elif player not in self.wagers.lineup:
            label, press = _("Out of chips"), partial(self._out_of_chips, player)
        else:
            label = stakes.bet_so_far(self.wagers, player)
            press = partial(self.wagers.choose, player)
        paint = partial(self._paint_spot, player, label)
        name = seats.name(self.stage.picture.table.target.players, player)
        return Tile(f"spot-{player.id}", f"{name}: {label}", press, paint, box.w / 2, box=box)

    def _out_of_chips(self, player: Player) -> None:
        if self.stage.stakes.is_broke(player):
            self.mode.out_of_chips(player)
        else:
            self.refuse(seats.too_few_chips(player))

    def _paint_spot(self, player: Player, label: str, painter: Painter, box: Box) -> None:
        picture = self.stage.picture
        chosen, look = player.id == picture.chosen or picture.layout.close, picture.looks[player.id]
        painter.panel(box, "#00000038", look.colour, box.w / 2, 8 if chosen else 3)
        if chosen:
            painter.panel(box.inset(16), None, look.colour, box.w / 2 - 16, 2)
        if player not in self.wagers.lineup:
            painter.text(label, box.inset(24), theme.STRONG)
            return
        in_air = sum(cents for _span, cents in self._landing) if player == self.wagers.chosen else 0
        width = box.w * 0.48
        painter.chips(max(self.wagers.bet(player) - in_air, 0), _foot(box), width, 8)
        room = box.inset(-16, -6).cut_bottom(max(48, box.h * 0.21))[0]
        labels.pill(painter, label, room, labels.lit(look) if chosen else labels.edged(look))

    def _add(self, cents: int, rack: Box) -> None:
        if not self.wagers.add(cents):
            self.refuse(moves.bad_bet(*self.wagers.limits))
            return
        picture, span = self.stage.picture, Span(self.ctx.clock, _CHIP_FLIGHT)
        spot = picture.table.seats[self.wagers.chosen.id].spot
        picture.effects = [effect for effect in picture.effects if not effect.span.over]
        picture.effects.append(FlyingChips(span, cents, rack.centre, _foot(spot), spot.w * 0.48))
        self._landing.append((span, cents))

    def update(self, dt: float) -> None:
        if (
            not self._priced
            and self._for_chips
            and self.ctx.edges.of_side_bets(self.stage.view.rules)
        ):
            self._priced = True
            self.refresh()
        if self._landing and self._landing[0][0].over:
            del self._landing[0]
            spot = self.widget(f"spot-{self.wagers.chosen.id}") if self._open else None
            self.ctx.audio.play(
                "chip", spot.box.centre[0] / self.ctx.canvas.box.centre[0] - 1 if spot else 0
            )
            self.refresh()

    def is_stray(self, burst: Burst, press: Pressed | PointerDown, widget: Widget | None) -> bool:
        # Deal follows New Game without a pause, so that one key or one place goes on and on.
        deals = widget is None or widget.id == "deal"
        return not deals and super().is_stray(burst, press, widget)

    def take(self, intent: Intent) -> None:
        space = isinstance(intent, Pressed) and intent.types and intent.name == "space"
        # The space in "10 000" must not deal $10. A second one does deal.
        begun = self.wagers.is_typing and not self.wagers.typed.endswith(" ")
        if space and begun and self.focus == "deal":
            self.wagers.type(" ")
        else:
            super().take(intent)

    def type_bet(self, typed: Typed) -> None:
        text = typed.text
        # A slip in the middle is kept, so that "5h0" is refused and does not deal $50.
        belongs = text != " " if self.wagers.is_typing else text in "$-.," and not typed.bound
        if self._for_chips and not self._dealt and (text.isdecimal() or belongs):
            self.wagers.type(text, shifted=typed.shifted)
            self._retyped()

    def unhandled(self, commands: frozenset[Command]) -> None:
        if Command.ERASE in commands and self._for_chips:
            self.wagers.erase()
            self._retyped()
        elif Command.LEAVE in commands and self.mode.sitting.asks_for_bets:
            self.mode.leave()
        else:
            super().unhandled(commands)

    def _retyped(self) -> None:
        self.complaint, self.focus = "", "deal"
        self.ctx.audio.play("chip")
        self.refresh()

    def new_game(self) -> None:
        if self.stage.busy or not self._open:
            return
        if deal := self.wagers.deal():
            self.stage.submit(deal)
        else:
            self.refuse(stakes.why_not_bet(self.wagers))

    def spoken(self) -> str:
        if not self._for_chips:
            return ""
        player = self.wagers.chosen
        has = _("{name} has {amount}.").format(name=player.name, amount=money(player.bankroll))
        bet = money(self.wagers.bet(player))
        name = seats.name(self.wagers.players, player)
        bets = _("{name} bets {amount}.").format(name=name, amount=bet)
        return f"{has} {bets} {side_bets.placed(self.wagers.side_bets(player))}".strip()

    @property
    def prompt(self) -> str:
        if self.stage.busy or not self.mode.sitting.asks_for_bets:
            return self.stage.status
        if not self._open:
            return _("Nobody can cover the minimum bet.")
        if not self._for_chips:
            return _("Deal when you are ready.")
        if self.pointed and self.pointed.about:
            return self.pointed.about
        # A cabinet's number keys may be coins.
        types = (
            self.ctx.controls.device in (Device.KEYBOARD, Device.MOUSE)
            and not self.ctx.launch.kiosk
        )
        return stakes.bet_prompt(self.stage.stakes, self.wagers, can_type=types)


def _cells(room: Box, count: int) -> list[Box]:
    """Squares, as large as fit, in centred rows."""

    def side(rows: int) -> float:
        return min(room.w / math.ceil(count / rows), room.h / rows, _LARGEST_CHIP)

    rows = max((1, 2, 3), key=side)
    lines = room.rows(rows, 0, side(rows))
    # The shorter rows come first, and the smallest chips are in them.
    counts = [(count + row) // rows for row in range(rows)]
    return [
        cell.inset(cell.w * 0.04)
        for line, across in zip(lines, counts, strict=True)
        for cell in line.columns(across, 0, line.h)
    ]


def _foot(spot: Box) -> tuple[float, float]:
    return spot.centre[0], spot.y + spot.h * 0.56
