"""A screenful of widgets: their focus, their presses and the status line."""

from collections.abc import Hashable
from functools import partial

from blackjack_game.i18n import _
from blackjack_game.ui import focus, theme, typefaces
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input.bursts import Burst
from blackjack_game.ui.input.intents import (
    Command,
    Composing,
    Device,
    Intent,
    PointerDown,
    PointerLeft,
    PointerMoved,
    PointerUp,
    Pressed,
    Typed,
)
from blackjack_game.ui.motion import SPRING, Span, Tween
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Choice, Look, Slider, TextField, Widget

_LONG_LIST = 8


class Screen:
    """Subclasses give `build` and `paint`. `build` runs again after every press and resize."""

    opaque = True
    """False for a dialog, through which the screen below shows."""
    goes_back = True
    """False at the table, where the button for Back is a move."""
    status_plate = False
    """The background is busy, so the status line gets a dark plate."""
    in_play = False
    """Its buttons are part of the game. In a menu, Enter may follow Enter as fast as it likes."""
    ways_on: tuple[str, ...] = ()
    """The widgets that go on with the game, where none has the command to confirm."""
    skippable = False
    """Its button for Confirm only goes on, so presses that never pause reach it in the end."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.widgets: list[Widget] = []
        self.focus: str | None = None
        self.complaint = ""
        self.entrance = Span(ctx.clock)
        self._hover: str | None = None
        self._held: str | None = None
        self._lifts: dict[str, Tween] = {}

    def build(self) -> list[Widget]:
        return []

    def paint(self, painter: Painter) -> None:
        """Draws what lies under the widgets. It changes no state."""

    def update(self, dt: float) -> None:
        pass

    def spoken(self) -> str:
        """For speech: what `paint` shows."""
        return ""

    def back(self) -> None:
        """Esc."""
        self.ctx.scenes.pop()

    @property
    def busy(self) -> bool:
        """An animation is playing, and a press only calls `hurry`."""
        return False

    def hurry(self) -> None:
        pass

    @property
    def subject(self) -> Hashable:
        """What the buttons act on. When it changes they count as new, even if they look alike."""
        return type(self).__name__ if self.in_play else None

    def opened(self) -> None:
        self.entrance = Span(self.ctx.clock, 0 if self.ctx.settings.reduced_motion else 0.22)
        self.refresh()

    def refresh(self) -> None:
        self.widgets = self.build()
        self._lifts = {w.id: self._lifts.get(w.id) or Tween(self.ctx.clock) for w in self.widgets}
        self._lift()
        if (field := self.text_field) and typefaces.has_no_font(field.text):
            self.complaint = self.complaint or _(
                "This computer has no font for some of these letters, so they show as boxes."
            )

    def widget(self, id: str | None) -> Widget | None:
        return next((widget for widget in self.widgets if widget.id == id), None)

    @property
    def text_field(self) -> TextField | None:
        """The one that typing goes to."""
        field = self.widget(self.focus)
        return field if isinstance(field, TextField) else None

    def refuse(self, reason: str) -> None:
        """Says why in the status line, until the next press."""
        self.complaint = reason
        self.ctx.audio.play("refuse")

    @property
    def pointed(self) -> Widget | None:
        """The widget under the pointer, or else the one with the focus."""
        return self.widget(self._hover) or self.widget(self.focus)

    @property
    def status(self) -> str:
        return self.pointed.about if self.pointed else ""

    def draw(self, painter: Painter) -> None:
        self.paint(painter)
        self.draw_widgets(painter)

    def draw_widgets(self, painter: Painter) -> None:
        for widget in self.widgets:
            self.draw_widget(painter, widget)

    def draw_widget(self, painter: Painter, widget: Widget) -> None:
        look = Look(self._lifts[widget.id].value, widget.id == self.focus, self.key_hint(widget))
        state = widget.appearance, look, painter.styled(theme.NAVY)
        painter.reuse(("widget", widget.box), state, partial(widget.draw, painter, look))

    def key_hint(self, widget: Widget) -> str:
        hint = self.ctx.controls.hint
        if widget.command is Command.CONFIRM:
            focused = self.widget(self.focus)
            if focused not in (None, widget) and not self._typing_in(focused):
                return ""
        if widget.command is Command.MENU and self.goes_back:
            return hint(Command.BACK) or hint(Command.MENU)
        return hint(widget.command) if widget.command else ""

    def _typing_in(self, widget: Widget | None) -> bool:
        """On a real keyboard. A pad or a stick presses a field, to get the keys on screen."""
        steering = self.ctx.controls.device in (Device.PAD, Device.CABINET)
        return isinstance(widget, TextField) and not steering

    def draw_status(self, painter: Painter, box: Box) -> None:
        state = self.complaint, self.status, self.status_plate, painter.styled(theme.NAVY)
        painter.reuse(("status", box), state, partial(self._draw_status, painter, box))

    def _draw_status(self, painter: Painter, box: Box) -> None:
        if self.complaint:
            fitted = painter.measure(self.complaint, theme.STRONG, box.w - 48, box.h)
            plate = box.middle(fitted.width + 48, fitted.height + 10)
            painter.panel(plate, "#4a0d20", theme.ROSE, 22)
        elif self.status and self.status_plate:
            fitted = painter.measure(self.status, theme.BODY, box.w - 48, box.h)
            plate = box.middle(fitted.width + 40, fitted.height + 8)
            painter.panel(plate, theme.NAVY + "d8", None, 18)
        style = theme.STRONG if self.complaint else theme.BODY
        painter.text(self.complaint or self.status, box.inset(24, 0), style)

    def handle(self, intent: Intent) -> None:
        if not isinstance(intent, Pressed | PointerDown) or self._admits(intent):
            self.take(intent)

    def _admits(self, press: Pressed | PointerDown) -> bool:
        """False for a press that hurries an animation, or that strays onto a new button."""
        bursts, widget = self.ctx.controls.bursts, self._aimed_at(press)
        burst = bursts.add(press)
        if not self.works_anytime(press, widget):
            if self.busy:
                burst.hurry()
                self.hurry()
                return False
            if burst.is_double_click or self.is_stray(burst, press, widget):
                burst.ignore()
                if not burst.insists:
                    return False
                if widget and not (self.skippable and widget.command is Command.CONFIRM):
                    self.complaint = _("Stop pressing for a moment, and then choose.")
                    return False
        # Keys that press no widget, such as Erase, have None for an id.
        ids = [*([None] if isinstance(press, Pressed) else []), *(w.id for w in self.widgets)]
        bursts.take(burst, ((self.subject, id) for id in ids), widget.box if widget else None)
        return True

    def works_anytime(self, press: Pressed | PointerDown, widget: Widget | None) -> bool:
        menu = isinstance(press, Pressed) and Command.MENU in press.commands
        return menu or bool(widget and widget.anytime)

    def is_stray(self, burst: Burst, press: Pressed | PointerDown, widget: Widget | None) -> bool:
        """Whether `widget` has appeared under a burst of presses that began elsewhere."""
        if burst.is_new or (self.subject, widget.id if widget else None) in burst.offered:
            return False
        if isinstance(press, PointerDown):
            return True
        return (self.in_play or burst.hurried) and not press.commands & focus.MOVES

    def _aimed_at(self, press: Pressed | PointerDown) -> Widget | None:
        if isinstance(press, PointerDown):
            return self.widget(self._under(press.point))
        return self.keyed(self._with_aliases(press.commands))

    def keyed(self, commands: frozenset[Command]) -> Widget | None:
        """The widget that a key with these commands presses."""
        focused = self.widget(self.focus)
        if Command.CONFIRM in commands and focused and not self._typing_in(focused):
            return focused
        return next((w for w in self.widgets if w.command in commands), None)

    def take(self, intent: Intent) -> None:
        """Acts on what `handle` has let through."""
        match intent:
            case PointerMoved(point):
                self.ctx.controls.bursts.pointer_moved(intent)
                self._hover = self._under(point)
            case PointerDown(point):
                self._hover = self._held = self._under(point)
            case PointerUp(point, device):
                held, self._held = self.widget(self._held), None
                if held and held.box.contains(point):
                    self.clicked(held, point)
                self.ctx.controls.bursts.pointer_up(animating=self.busy)
                if device is Device.TOUCH or self.ctx.scenes.top is not self:
                    self._hover = None
            case PointerLeft():
                self._hover = self._held = None
            case Typed(text):
                self.typed(text)
            case Composing(text) if self.text_field:
                self.refresh()
                self.text_field.composing = text
            case Pressed(commands, types):
                if not (types and self.text_field):
                    self._hover = None
                    if not (intent.repeat and self._ignores_repeat(commands)):
                        self.pressed(self._with_aliases(commands))
        self._lift()

    def _with_aliases(self, commands: frozenset[Command]) -> frozenset[Command]:
        if Command.BACK in commands and self.goes_back:
            commands |= {Command.MENU}
        if Command.START in commands and all(w.command is not Command.START for w in self.widgets):
            commands |= {Command.CONFIRM}
        return commands

    def _ignores_repeat(self, commands: frozenset[Command]) -> bool:
        """A held arrow runs along a slider or a long list, but must not flicker a switch."""
        choice = self.widget(self.focus)
        if not isinstance(choice, Choice) or isinstance(choice, Slider):
            return False
        return len(choice.options) < _LONG_LIST and bool(commands & {Command.LEFT, Command.RIGHT})

    def clicked(self, widget: Widget, point: Point) -> None:
        self.focus = widget.id
        self.activate(widget, point)

    def typed(self, text: str) -> None:
        if field := self.text_field:
            self.complaint = ""
            if problem := field.type(text):
                self.refuse(problem)
            self.refresh()

    def edit(self, id: str) -> None:
        """Opens the on-screen keyboard for a text field."""
        self.focus = id
        self.refresh()
        if isinstance(field := self.widget(id), TextField):
            self.ctx.scenes.open_keyboard(field)

    def turn_page(self, step: int) -> None:
        """The wheel, Page Up and Page Down, or a pad's shoulder buttons."""

    def neighbour(self, focused: Widget | None, command: Command) -> Widget:
        return focus.neighbour(self.widgets, focused, command)

    def pressed(self, commands: frozenset[Command]) -> None:
        focused = self.widget(self.focus)
        if Command.ERASE in commands and isinstance(focused, TextField):
            self.complaint = ""
            focused.erase()
            self.refresh()
        elif keyed := self.keyed(commands):
            self.activate(keyed)
        elif Command.CONFIRM in commands and isinstance(focused, TextField) and focused.done:
            focused.done()
            self.ctx.scenes.refresh()
        elif Command.MENU in commands:
            self.back()
        elif (moves := commands & focus.MOVES) and self.widgets:
            self._steer(focused, min(moves))
        else:
            if step := (Command.PAGE_DOWN in commands) - (Command.PAGE_UP in commands):
                self.turn_page(step)
            self.unhandled(commands)

    def unhandled(self, commands: frozenset[Command]) -> None:
        """A press that no widget took."""

    def activate(self, widget: Widget, point: Point | None = None) -> None:
        self._lifts[widget.id].go(-1)
        if widget.refusal is not None:
            self.refuse(widget.refusal)
            return
        self.complaint = ""
        if widget.sound:
            self.ctx.audio.play(widget.sound)
        if isinstance(widget, TextField):
            self.edit(widget.id)
        widget.press(point)
        self.ctx.scenes.refresh()

    def _steer(self, focused: Widget | None, command: Command) -> None:
        self.complaint = ""
        self.ctx.audio.play("tick")
        step = focus.DIRECTIONS.get(command, (0, 0))[0]
        if step and focused and focused.refusal is None and focused.adjust(step):
            self.ctx.scenes.refresh()
        else:
            self.focus = self.neighbour(focused, command).id
            if isinstance(focused, TextField) or isinstance(self.widget(self.focus), TextField):
                self.refresh()  # A suggestion is selected while its field has the focus.

    def _under(self, point: Point) -> str | None:
        return next((w.id for w in reversed(self.widgets) if w.box.contains(point)), None)

    def _lift(self) -> None:
        for id, lift in self._lifts.items():
            if id == self._held == self._hover:
                lift.go(-1)
            else:
                lift.go(id in (self._hover, self.focus), 0.22, SPRING)
