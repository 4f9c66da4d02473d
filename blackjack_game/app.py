"""The window and the frame loop, where the features are wired."""

import os
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import pygame

from blackjack_game import heap, i18n, lifetime
from blackjack_game.arcade.feature import Arcade
from blackjack_game.coach.feature import Coaching
from blackjack_game.launch import Launch
from blackjack_game.menus.desktop import Desktop
from blackjack_game.menus.feature import Menus
from blackjack_game.odds.worker import Calculator
from blackjack_game.pacer import Pacer
from blackjack_game.party.feature import Party
from blackjack_game.real_time import RealTime
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Feature
from blackjack_game.scenes.host import Host
from blackjack_game.scenes.manager import SceneManager
from blackjack_game.speech.service import Speech
from blackjack_game.storage.store import Store
from blackjack_game.ui import lettering, typefaces
from blackjack_game.ui.audio import Audio
from blackjack_game.ui.compositor import Compositor
from blackjack_game.ui.geometry import Canvas
from blackjack_game.ui.input import remapping
from blackjack_game.ui.input.controls import Controls
from blackjack_game.ui.input.intents import Closed, Command, Intent, Pressed
from blackjack_game.ui.motion import Clock, Span
from blackjack_game.ui.not_saving import NotSaving
from blackjack_game.ui.pad_news import PadNews
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.placement import PLACEMENT
from blackjack_game.ui.service import Service
from blackjack_game.ui.warmer import Warmer
from blackjack_game.ui.window import Window
from blackjack_game.words.edges import Edges

FEATURES: list[Callable[[GameContext], Feature]] = [Menus, Coaching, Arcade, Party]
SCREENS = ["scenes", "menus", "coach.screens", "arcade.screens", "party.screens"]
"""Packages that the title does without. They are loaded while it waits for a press."""
MakeHost = Callable[[GameContext], Host]

_LOOKS = {"card_back", "four_colour", "high_contrast", "text_size", "reduced_motion"}
_LOST_PIXELS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    """Everything below this module sees it only as a `Context` or a `GameContext`."""

    def __init__(
        self,
        launch: Launch,
        make_host: MakeHost = Desktop,
        calculator: Calculator | None = None,
        real_time: RealTime | None = None,
    ) -> None:
        heap.tune_for_pictures()
        self.real_time = real_time or RealTime()
        self.calculator = calculator or Calculator()
        self.edges = Edges(self.calculator)
        self.launch = launch
        self.running = True
        self.clock = Clock()
        self.store = Store(launch.data_dir, look_only=bool(launch.replays))
        self.settings = settings = self.store.settings
        i18n.use(settings.language)
        placement = self.store.get(PLACEMENT)
        self.window = Window(launch, settings, placement, self.clock, self._window_moved)
        self.audio = Audio(mute=launch.mute)
        self.audio.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)
        self.controls = Controls(self.clock, remapping.recall(self.store))
        self.controls.pads.sensitivity = settings.stick_sensitivity
        self.speech = Speech(self)
        self.pad_news = PadNews(self.controls.pads, self.clock)
        self.scenes = SceneManager(self)
        self._compositor = Compositor()
        self._warmer = Warmer(SCREENS)
        self._seeds = 0
        self._strained = False
        """The last frame had no time to spare."""
        self._at_rest = False
        """The last frame had no input, and nothing moved."""
        self._events: deque[pygame.event.Event] = deque()
        self._repaint()
        self.features = [make(self) for make in FEATURES]
        self.host = make_host(self)
        badges = NotSaving(self.store), self.pad_news
        self.services: list[Service] = [self.host, self.speech, *badges, *self.features]

    def quit(self) -> None:
        self.running = False

    def new_seed(self) -> int:
        """For a new sitting. `--seed` gives the first, and those after it follow from it."""
        if self.launch.seed is None:
            return int.from_bytes(os.urandom(16))
        self._seeds += 1
        return self.launch.seed + self._seeds - 1

    def change_settings(self, **changes: Any) -> None:
        self.settings = settings = replace(self.settings, **changes)
        self.host.remember(settings)
        self.audio.set_volumes(settings.effects_volume / 100, settings.music_volume / 100)
        self.controls.pads.sensitivity = settings.stick_sensitivity
        if changes.keys() & {"full_screen", "display"}:
            full_screen = changes.get("full_screen", self.window.full_screen)
            self.window.change(full_screen=full_screen, monitor=changes.get("display"))
            self._compositor.forget()
        if "language" in changes:
            self.use_language(settings.language)
        if changes.keys() & _LOOKS:
            self._repaint()
        self.scenes.refresh()

    def use_language(self, choice: str) -> None:
        """It does not change the `language` setting."""
        before = i18n.language()
        i18n.use(choice)
        if i18n.language() != before:
            if self.scenes.stage:
                self.scenes.stage.reword()
            self._repaint()

    def frame(self, events: Sequence[pygame.event.Event], dt: float) -> bool:
        """One turn of the loop. Returns whether anything is moving."""
        # Queued, so that a frame that fails in a kiosk loses no coin.
        self._events += events
        if self.window.surface.get_size() != self.canvas.size:
            self._repaint()
        # Advance time before reading presses, or what they start would skip ahead by `dt`.
        self._update(dt)
        while self._events:
            event = self.window.read(self._events.popleft())
            if event.type in _LOST_PIXELS:
                self._compositor.forget()
            for intent in self.controls.read(event, self.canvas):
                self.handle(intent)
        for intent in self.controls.repeats():
            self.handle(intent)
        if events:
            self._update(0)
        field = self.scenes.top.text_field
        self.controls.type_in(field.box if field else None, self.canvas.scale / self.window.density)
        stage = self.scenes.stage
        playing = stage and stage.busy and not (stage.director.waiting or self.scenes.stack)
        moving = (
            self._draw()
            or bool(playing)
            or self.controls.holding
            or typefaces.is_searching()
            or self.painter.backdrops.late
        )
        self._at_rest = not (moving or events)
        return moving

    def hosted_frame(
        self, events: Sequence[pygame.event.Event], dt: float, *, warm: bool = False
    ) -> bool:
        """`frame` and `warm`, inside a kiosk's watchdog and recovery from errors."""
        return self.host.run_frame(lambda: self.frame(events, dt) | (warm and self.warm()), dt)

    def handle(self, intent: Intent) -> None:
        if any(service.intercept(intent) for service in self.services):
            return
        if isinstance(intent, Closed):
            self.quit()
        elif isinstance(intent, Pressed) and Command.FULL_SCREEN in intent.commands:
            if self.window.may_toggle:
                self.change_settings(full_screen=not self.window.full_screen)
        else:
            self.scenes.top.handle(intent)

    def loop(self, stopped: Callable[[], bool] = bool) -> None:
        pacer, window = Pacer(), self.window
        # The title's street is painted while the blinds open on its sign and doors.
        self.painter.backdrops.blank = not self.scenes.stage
        moving = self.hosted_frame([], 0)
        self.audio.start()
        self.controls.pads.start()
        while self.running and not stopped():
            events, dt = pacer.wait(moving=moving, rate=window.refresh_rate, hidden=window.hidden)
            moving = self.hosted_frame(events, dt, warm=True)

    def warm(self) -> bool:
        """Prepares what will be needed soon. Returns whether to come back at once."""
        if not self._resizing.over:
            return False
        self._warmer.warm(self.painter)
        strained, self._strained = self._strained, False
        busy = (
            not self.scenes.changing.over
            or strained
            or self.painter.backdrops.paint_ahead()
            or self._warmer.load_module()
        )
        if self._at_rest and not busy:
            heap.collect_if_due()
        return busy

    def close(self) -> None:
        for service in self.services:
            service.close()
        self.window.note_placement()
        self._warmer.close()
        self.calculator.close()
        self.store.close()
        self.audio.close()
        lettering.forget_fonts()
        self.controls.pads.close()
        self.window.close()
        pygame.quit()

    def _window_moved(self) -> None:
        self.store.put(PLACEMENT, self.window.placement)
        if self.window.monitor != self.settings.display:
            self.settings = replace(self.settings, display=self.window.monitor)
            self.host.remember(self.settings)

    def _update(self, dt: float) -> None:
        self.clock.now += dt
        self.window.update()
        self.painter.backdrops.catch_up(dt)
        for service in self.services:
            service.update(dt)
        self.scenes.update(dt)
        if lettering.find_fonts():
            self.painter.reuse_nothing()
            self.scenes.refresh()
        for notice in self.store.notices():
            self.host.report(notice)

    def _draw(self) -> bool:
        if self.window.hidden:
            self._compositor.forget()
            return False
        made = self.painter.pictures_made
        self.scenes.draw(self.painter)
        for service in self.services:
            service.draw(self.painter)
        dirty = self._compositor.compose(self.window.surface, self.painter.finish())
        if dirty:
            self.window.show(dirty)
        heavy = self.painter.behind or self.window.surface.get_rect() in dirty
        self._strained = heavy or self.painter.pictures_made > made
        if not heavy and self.scenes.changing.over:
            self.painter.tidy()
        return bool(dirty) or self.painter.behind

    def _repaint(self) -> None:
        self.canvas = Canvas.of(self.window.surface.get_size())
        self.painter = Painter(self.canvas, self.settings)
        self._resizing = Span(self.clock, 0.2)
        self._compositor.forget()
        self.scenes.refresh()


def run(launch: Launch, make_host: MakeHost = Desktop) -> int:
    with lifetime.stop_requests() as stopped, lifetime.logged(launch.data_dir):
        app = App(launch, make_host)
        try:
            app.host.start()
            app.loop(stopped)
        finally:
            app.close()
    return 0
