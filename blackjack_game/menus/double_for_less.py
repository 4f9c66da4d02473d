"""Doubling for less than the bet: a plus beside the hand's chips, and the dialog that it opens."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from blackjack_game.engine import Move, Phase, View
from blackjack_game.engine.legality import most_for_less
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.view import DoubleForLess
from blackjack_game.i18n import _, money
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.plugin import TableButtons, TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input.intents import Command, Intent, Pressed
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table import labels
from blackjack_game.ui.widgets import Button, Look, Widget
from blackjack_game.ui.widgets.amount import Amount
from blackjack_game.ui.widgets.base import Pressable, draw_focus
from blackjack_game.words import moves

_PLUS = 30


@dataclass(eq=False)
class _BetTile(Pressable):
    """It lies over the hand's bet, which the table draws."""

    plus: Point

    def draw(self, painter: Painter, look: Look) -> None:
        if look.focused:
            draw_focus(painter, self.box, 18)
        plus = Box.around(self.plus, _PLUS, _PLUS).moved(0, -4 * look.lift)
        painter.panel(plus, theme.NAVY, theme.GOLD if look.lift > 0.5 else theme.BRASS, 15, 2)
        for w, h in (16, 4), (4, 16):
            painter.panel(plus.middle(w, h), painter.ink(theme.GOLD), None, 1)


class DoublingForLess(TablePlugin):
    def __init__(self, ctx: GameContext, stage: Stage) -> None:
        self._ctx, self._stage = ctx, stage
        self._last_try: tuple[View, int] | None = None
        """The coach may hold a move back, to be pressed again."""

    @property
    def _is_persons_turn(self) -> bool:
        stage = self._stage
        deciding = stage.view.phase is Phase.PLAYER_TURN and stage.view.moves and not stage.busy
        return bool(deciding) and not stage.picture.shown.rival_in_play

    def route(self, intent: Intent) -> Intent | None:
        view = self._stage.view
        asked = isinstance(intent, Pressed) and Command.DOUBLE_FOR_LESS in intent.commands
        if not (asked and self._is_persons_turn) or most_for_less(view):
            return intent
        reason = moves.why_not(view, DoubleForLess.of(DOLLAR))
        self._ctx.scenes.top.refuse(reason or _("There is no smaller bet than this one."))
        return None

    def edit_buttons(self, buttons: TableButtons) -> None:
        view = self._stage.view
        if not (self._is_persons_turn and view.turn and (most := most_for_less(view))):
            return
        plan = self._stage.picture.table.plan_of(view.turn[0]).hands[view.turn[1]]
        (x, y), width = labels.chip_foot(plan.chips), plan.chips.w
        plus = (x - width * 0.55 - 8, y - width * 0.2) if width else (plan.amount.x + 10, y)
        buttons.felt.append(
            _BetTile(
                "for-less",
                _("Double for less"),
                self._ask,
                plus,
                box=plan.bet,
                command=Command.DOUBLE_FOR_LESS,
            )
        )
        for button in buttons.bar:
            if isinstance(button, Button) and button.id == Move.DOUBLE and button.refusal:
                button.refusal, button.action = None, self._ask
                button.detail = _("up to {amount}").format(amount=money(most))

    def status(self) -> str | None:
        pointed = self._ctx.scenes.scene.pointed
        if not (pointed and pointed.id == "for-less"):
            return None
        key = self._ctx.controls.hint(Command.DOUBLE_FOR_LESS)
        keyed = _("{button}, key {key}.").format(button=pointed.label, key=key)
        return keyed if key else pointed.label

    def _ask(self) -> None:
        view = self._stage.view
        cents = 0 if Move.DOUBLE in view.moves else most_for_less(view)
        if self._last_try and self._last_try[0] == view:
            cents = self._last_try[1]
        self._ctx.scenes.scene.focus = None
        self._ctx.scenes.push(ForLessDialog(self._ctx, view, cents, self._play))

    def _play(self, cents: int) -> None:
        self._last_try = self._stage.view, cents
        self._ctx.scenes.pop()
        self._stage.play(DoubleForLess.of(cents))


class ForLessDialog(Dialog):
    style = FELT

    def __init__(
        self, ctx: GameContext, view: View, cents: int, play: Callable[[int], None]
    ) -> None:
        assert view.hand
        most = most_for_less(view)
        text = _("{situation}. Add up to {most} to your bet of {bet}, for one more card.").format(
            situation=moves.situation(view), most=money(most), bet=money(view.hand.bet)
        )
        super().__init__(ctx, _("Double for less"), text[0].upper() + text[1:])
        too_much = moves.bad_bet(DOLLAR, most)
        self._amount, self._play = Amount(most, too_much, cents=cents), play
        self.focus = "double" if cents else "chip-1"

    def body_height(self) -> float:
        return super().body_height() + 270

    def content(self, body: Box) -> list[Widget]:
        chips, rest = body.cut_bottom(112, 14)
        self._sum, self._words = rest.cut_bottom(130, 10)
        return self._amount.widgets(chips)

    def buttons(self) -> list[Widget]:
        amount = self._amount
        refusal = amount.problem or (None if amount.cents else amount.too_much)
        play, sum_added = partial(self._play, amount.cents), money(amount.cents, signed=True)
        return [
            Button("cancel", _("Cancel"), self.back, command=Command.MENU),
            Button(
                "double",
                _("Double"),
                play,
                theme.RICH,
                sum_added,
                command=Command.DOUBLE,
                refusal=refusal,
            ),
        ]

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.text(self.text, self._words, theme.BODY)
        chips, figure = self._sum.middle(w=440).cut_left(110, 30)
        foot = labels.chip_foot(chips)
        labels.draw_ring(painter, Box.around(foot, 150, 100), theme.BRASS)
        painter.chips(self._amount.cents, foot, chips.w, labels.stack_limit(chips))
        painter.text(money(self._amount.cents), figure, theme.TITLE.sized(72))

    @property
    def status(self) -> str:
        return self._amount.problem or ""

    def spoken(self) -> str:
        return moves.name(DoubleForLess.of(self._amount.cents)) if self._amount.cents else ""

    def unhandled(self, commands: frozenset[Command]) -> None:
        if Command.ERASE in commands:
            self._amount.erase()
            self.refresh()

    def typed(self, text: str) -> None:
        if self._amount.type(text):
            self.complaint, self.focus = "", "double"
            self.ctx.audio.play("chip")
            self.refresh()
