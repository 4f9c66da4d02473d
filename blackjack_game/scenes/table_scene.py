"""What the five scenes at the table share."""

from collections.abc import Hashable
from functools import partial

from blackjack_game.engine import Move
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.sitting.log import without_rivals
from blackjack_game.ui.geometry import Point
from blackjack_game.ui.input.intents import Command, Device, Intent, PointerDown, Pressed, Typed
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.ui.widgets.moves import command_of, ever_offered, move_button
from blackjack_game.words import moves

_ONWARD = ("deal", "deal-again", "new-game")
"""These lead to the next deal. The one that ends the bar always has the same place."""


class TableScene(Screen):
    ctx: GameContext
    slides_in = True
    status_plate = True
    goes_back = False
    in_play = True

    def __init__(self, ctx: GameContext, mode: Mode) -> None:
        super().__init__(ctx)
        self.mode, self.stage = mode, mode.stage

    def bar(self) -> list[Widget]:
        return self.move_buttons()

    def extras(self) -> list[Widget]:
        """The scene's widgets on the felt, already placed."""
        return []

    def paint_felt(self, painter: Painter) -> None:
        """The scene's own additions to the table."""

    def build(self) -> list[Widget]:
        layout, pause = self.stage.layout, partial(self.ctx.host.pause, self.mode)
        menu = Button("menu", _("Menu"), pause, command=Command.MENU, anytime=True)
        buttons = self.stage.edit_buttons(TableButtons(self.bar(), [menu], self.extras()))
        corner = buttons.corner[::-1]
        slots = layout.corner.columns(max(len(corner), 2), 12)[-len(corner) :]
        widgets = [
            *self._placed(buttons.bar),
            *buttons.felt,
            *map(Widget.at, corner, slots),
        ]
        if buttons.focus and all(widget.id != self.focus for widget in widgets):
            self.focus = buttons.focus
        return widgets

    def _placed(self, bar: list[Widget]) -> list[Widget]:
        layout = self.stage.layout
        if not (bar and bar[-1].id in _ONWARD):
            return list(map(Widget.at, bar, layout.slots(len(bar))))
        return list(map(Widget.at, bar, [*layout.slots_beside_onward(len(bar) - 1), layout.onward]))

    def move_buttons(self) -> list[Widget]:
        return [self.move_button(move) for move in ever_offered(self.stage.view.rules)]

    def move_button(self, move: Move) -> Widget:
        return move_button(self.stage.view, move, self._move)

    def _move(self, move: Move) -> None:
        # A decision opens with nothing focused, so that a stray Enter never hits or insures.
        self.focus = None
        self._claim_pad()
        self.stage.play(move)

    def _claim_pad(self) -> None:
        shown, pad = self.stage.picture.shown, self.ctx.controls.pad_in_use
        seat, name = shown.seat_in_play, shown.view.seat and shown.view.seat.name
        playing = (p.id for p in without_rivals(shown.players) if p.id in shown.order)
        seats = set(map(shown.first_seat, playing))
        if seat and self.stage.claims.moved(shown.first_seat(seat), pad, seats):
            self.ctx.pad_news.say(
                _("Pad {number} now plays for {name}.").format(number=pad, name=name)
            )

    def _is_from_right_pad(self, press: Pressed) -> bool:
        """Refuses a pad's press while another pad's seat decides."""
        view, claims, shown = self.stage.view, self.stage.claims, self.stage.picture.shown
        seat = shown.seat_in_play and shown.first_seat(shown.seat_in_play)
        if not (press.pad and seat and view.seat and view.moves) or claims.admits(seat, press.pad):
            return True
        text = _("This is for {name} to decide, on pad {number}.")
        self.refuse(text.format(name=view.seat.name, number=claims.pad_of(seat)))
        return False

    def _is_unmeant(self, press: Pressed) -> bool:
        """The wheel, or a held button, must not hurry the table or erase the next bet."""
        erasing = Command.ERASE in press.commands and press.device is not Device.KEYBOARD
        return press.device is Device.MOUSE or (press.repeat and (self.stage.busy or erasing))

    @property
    def prompt(self) -> str:
        return self.stage.status

    @property
    def status(self) -> str:
        if not self.mode.has_status_line:
            return ""
        return next(filter(None, (p.status() for p in self.stage.plugins)), None) or self.prompt

    def opened(self) -> None:
        super().opened()
        if not self.slides_in:
            self.entrance = Span(self.ctx.clock)

    def draw(self, painter: Painter) -> None:
        picture = self.stage.picture
        picture.draw(painter)
        self.paint_felt(painter)
        for plugin in self.stage.plugins:
            plugin.draw(painter)
        self.draw_status(painter, self.stage.layout.status)
        self.draw_widgets(painter)
        picture.draw_effects(painter)

    def draw_widgets(self, painter: Painter) -> None:
        controls, lifts = self.ctx.controls, [lift.value for lift in self._lifts.values()]
        hints = self.focus, controls.device, controls.pad
        state = *self.widgets, *lifts, hints, self.entrance.progress
        painter.group("table widgets", state, partial(super().draw_widgets, painter))

    def draw_widget(self, painter: Painter, widget: Widget) -> None:
        if self.entrance.over or widget.refusal or widget.box.y < self.stage.layout.bar.y:
            super().draw_widget(painter, widget)
        else:
            with painter.moved(dy=110 * (1 - SETTLE(self.entrance.progress))):
                super().draw_widget(painter, widget)

    def handle(self, intent: Intent) -> None:
        for plugin in self.stage.plugins:
            if (routed := plugin.route(intent)) is None:
                return
            intent = routed
        if isinstance(intent, Pressed) and self._is_unmeant(intent):
            return
        busy = self.busy
        super().handle(intent)
        if busy and isinstance(intent, Pressed) and Command.NEW_GAME in intent.commands:
            self.unhandled(intent.commands & {Command.NEW_GAME})

    def take(self, intent: Intent) -> None:
        if isinstance(intent, Typed):
            self.type_bet(intent)
        elif (
            not isinstance(intent, Pressed)
            or self.works_anytime(intent, self.keyed(intent.commands))
            or self._is_from_right_pad(intent)
        ):
            super().take(intent)

    def type_bet(self, typed: Typed) -> None:
        """A character, which only the betting and the result have a use for."""

    @property
    def busy(self) -> bool:
        return self.stage.busy

    def hurry(self) -> None:
        self.complaint = ""
        self.stage.director.hurry()

    @property
    def subject(self) -> Hashable:
        return super().subject, self.stage.view.turn

    def works_anytime(self, press: Pressed | PointerDown, widget: Widget | None) -> bool:
        watching = isinstance(press, Pressed) and not self.stage.sitting.has_people
        return watching or super().works_anytime(press, widget)

    def clicked(self, widget: Widget, point: Point) -> None:
        # A click leaves the focus alone, so that Enter still deals after a click on a chip.
        self.activate(widget, point)

    def activate(self, widget: Widget, point: Point | None = None) -> None:
        if self.stage.busy and not widget.anytime:
            self.hurry()
        else:
            super().activate(widget, point)

    def unhandled(self, commands: frozenset[Command]) -> None:
        if not self.stage.sitting.has_people:
            return
        for move in Move:
            if command_of(move) in commands and (reason := moves.why_not(self.stage.view, move)):
                self.refuse(reason)
                break
        if Command.NEW_GAME in commands:
            self.new_game()

    def new_game(self) -> None:
        self.refuse(_("Finish this round before starting a new game."))
