"""Runs one scene at a time, with menus and dialogs stacked above it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.backdrop import FELTS, prepare_table
from blackjack_game.ui.backdrop.table import TableBackdrop
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.screen import Screen
from blackjack_game.ui.widgets import TextField

if TYPE_CHECKING:
    from blackjack_game.scenes.mode import Mode
    from blackjack_game.scenes.stage import Stage

_CHANGE_SECONDS = 0.3


class SceneManager:
    def __init__(self, ctx: GameContext) -> None:
        self.ctx = ctx
        self.scene = Screen(ctx)
        self.stack: list[Screen] = []
        self.mode: Mode | None = None
        self._blinds = Span(ctx.clock)
        self._step = 0.0
        self._felt_shown = ""
        self.changing = Span(ctx.clock)
        """Just after a change of screen or of the table, new pictures are made a few to a frame."""

    @property
    def top(self) -> Screen:
        return self.stack[-1] if self.stack else self.scene

    @property
    def stage(self) -> Stage | None:
        return self.mode.stage if self.mode else None

    def show(self, scene: Screen) -> None:
        """Leaves the table, if there is one, and every menu."""
        self._clear()
        self.scene = scene
        scene.opened()

    def play(self, mode: Mode) -> None:
        self._clear()
        self.mode = mode
        mode.stage.restyle()
        mode.stage.listeners.append(lambda event: self._follow_phase())
        self._follow_phase()

    def set_aside(self) -> Callable[[], None]:
        """Keeps the table and its menus as they are. Returns what brings them back."""
        kept = self.scene, self.stack, self.mode

        def bring_back() -> None:
            self._clear()
            self.scene, self.stack, self.mode = kept
            self.refresh()

        return bring_back

    def push(self, screen: Screen) -> None:
        self.stack.append(screen)
        self.changing = Span(self.ctx.clock, _CHANGE_SECONDS)
        screen.opened()

    def pop(self) -> None:
        if self.stack:
            self.stack.pop()
            self.changing = Span(self.ctx.clock, _CHANGE_SECONDS)
            self.refresh()

    def open_keyboard(self, field: TextField) -> None:
        from blackjack_game.ui.on_screen_keyboard import OnScreenKeyboard

        self.push(OnScreenKeyboard(self.ctx, field))

    def open_blinds(self) -> None:
        self.changing = Span(self.ctx.clock, _CHANGE_SECONDS)
        still = self.ctx.settings.reduced_motion
        self._blinds = Span(self.ctx.clock, 0 if still else _CHANGE_SECONDS)

    def refresh(self) -> None:
        if self.stage:
            self.stage.restyle()
        for screen in self._visible():
            screen.refresh()

    def update(self, dt: float) -> None:
        self._step = dt
        backdrops = self.ctx.painter.backdrops
        if backdrops.late and not (backdrops.blank or self._blinds.over):
            self.open_blinds()  # The screen stays dark until its backdrop is painted.
        if self.stage:
            self.ctx.audio.music(FELTS[self.stage.decor.felt].room)
        if self.stage and not self.stack:
            self.stage.update(dt)
        # Asked again, as a plug-in may have opened a screen.
        if self.stage and not self.stack:
            self.stage.play_for_controllers(dt)
        self.top.update(dt)

    def draw(self, painter: Painter) -> None:
        if self.top.busy or painter.behind or not self.changing.over:
            # The blinds take some of the frame's time.
            painter.ration(self._step, 1 if self._blinds.over else 0.6)
        painter.backdrops.dark = not self._blinds.over
        visible = self._visible()
        table_shows = self.stage and visible[0] is self.scene
        if self.stage and table_shows:
            self._felt_shown = self.stage.decor.felt
        elif self.stage and self.stage.decor.felt != self._felt_shown:
            # The room may change while a screen hides it, as between the floors of a run.
            prepare_table(painter, self.stage.layout.shape, self.stage.decor.felt)
        elif self.stage:
            painter.backdrops.keep(TableBackdrop.slot)
        for screen in visible:
            screen.draw(painter)
        if not self._blinds.over:
            painter.blinds(self._blinds.progress)
        if table_shows:
            # Saves memory. Done before drawing, it would drop the room on the way back from a menu.
            painter.backdrops.forget_hidden()

    def _visible(self) -> list[Screen]:
        screens = [self.scene, *self.stack]
        ground = next(
            screen for screen in reversed(screens) if screen.opaque or screen is self.scene
        )
        return [ground] if ground is self.top else [ground, self.top]

    def _clear(self) -> None:
        self.mode, self.stack, self._felt_shown = None, [], ""
        self.ctx.audio.intensity(0)
        self.ctx.audio.hush(False)
        self.open_blinds()

    def _follow_phase(self) -> None:
        from blackjack_game.scenes.phases import scene_for

        if not self.mode:
            return
        old, self.scene = self.scene, scene_for(self.ctx, self.mode, self.scene)
        self.changing = Span(self.ctx.clock, _CHANGE_SECONDS)
        if self.scene is old:
            old.refresh()
        else:
            self.scene.opened()
