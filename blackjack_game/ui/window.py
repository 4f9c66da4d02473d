"""The window: full screen at the desktop's own size, or resizable and where it was left."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame

from blackjack_game.launch import CannotStart, Launch
from blackjack_game.storage.settings import Settings
from blackjack_game.ui import display, sdl, svg
from blackjack_game.ui.motion import Clock, Span
from blackjack_game.ui.placement import Pair, Placement, centred

_MOUSE_EVENTS = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
_MOVING_EVENTS = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)
_SETTLE_SECONDS = 0.4
"""A desktop reports a new size before it reports that the window is maximised."""
_KEY_REPEAT_SECONDS = 1.0
_TITLE_BAR = 64


class Window:
    def __init__(
        self,
        launch: Launch,
        settings: Settings,
        placement: Placement,
        clock: Clock,
        moved: Callable[[], None],
    ) -> None:
        """`moved` is called when the player has changed `placement` or `monitor`."""
        self.full_screen = (settings.full_screen or launch.kiosk) and not launch.windowed
        self._clock, self._moved = clock, moved
        self._settling: Span | None = None
        self._switching = Span(clock, 0)
        self._keys_reset = False
        try:
            display.start(allow_screen_saver=not launch.kiosk)
            pygame.font.init()
            self.monitor = self._existing(settings.display)
            room = self._bounds.size
            self.placement = centred(launch.size, room) if launch.size else placement.on(room)
            self._open()
        except pygame.error as error:
            raise CannotStart(
                f"no window could be opened ({error}): run the game on a desktop, "
                "or check DISPLAY and SDL_VIDEODRIVER"
            ) from None

    @property
    def surface(self) -> pygame.Surface:
        # Resizing replaces the surface, so it is never kept.
        surface = (
            self.native.get_surface() if display.HIGH_DENSITY else pygame.display.get_surface()
        )
        assert surface is not None
        return surface

    @property
    def hidden(self) -> bool:
        return bool(sdl.window_flags(self.native.id) & (sdl.HIDDEN | sdl.MINIMISED))

    @property
    def density(self) -> float:
        """Pixels for each of the desktop's units, in which the mouse and input methods count."""
        return float(self.surface.get_width() / self.native.size[0])

    @property
    def refresh_rate(self) -> int:
        """Zero if unknown."""
        return sdl.refresh_rate(self.monitor)

    @property
    def may_toggle(self) -> bool:
        """Some desktops take the focus during a switch, and a held key then seems pressed anew."""
        return self._switching.over or not self._keys_reset

    @staticmethod
    def displays() -> int:
        return len(pygame.display.get_desktop_sizes())

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        sdl.update_window(self.native.id, changed)

    def read(self, event: pygame.event.Event) -> pygame.event.Event:
        """Notes what `event` says of the window, and returns it with its position in pixels."""
        if event.type in _MOVING_EVENTS:
            self._settling = Span(self._clock, _SETTLE_SECONDS)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._keys_reset = True
        elif event.type in _MOUSE_EVENTS and (density := self.density) != 1:
            position = event.pos[0] * density, event.pos[1] * density
            return pygame.event.Event(event.type, event.dict | {"pos": position})
        return event

    def update(self) -> None:
        if self._settling and self._settling.over:
            self.note_placement()

    def note_placement(self) -> None:
        self._settling = None
        if self.hidden:
            return
        before = self.monitor, self.placement
        self._adopt(sdl.monitor_of(self.native.id))
        if not self.full_screen:
            self.placement = self._observed()
        if (self.monitor, self.placement) != before:
            self._moved()

    def change(self, *, full_screen: bool, monitor: int | None = None) -> None:
        """Without a `monitor`, the window stays on the one where it is."""
        self.note_placement()
        monitor = self.monitor if monitor is None else self._existing(monitor)
        if (full_screen, monitor) == (self.full_screen, self.monitor):
            return
        self._switching, self._keys_reset = Span(self._clock, _KEY_REPEAT_SECONDS), False
        if self.full_screen or monitor != self.monitor:
            self.native.set_windowed()
            self.native.restore()
            self._adopt(monitor)
            self._place(maximise=not full_screen)
        if full_screen:
            # At the desktop's own size no video mode changes, so Alt-Tab still works.
            self.native.set_fullscreen(desktop=True)
        self.full_screen = full_screen

    def close(self) -> None:
        if display.HIGH_DENSITY:
            self.native.destroy()

    @property
    def _bounds(self) -> pygame.Rect:
        return sdl.monitor_bounds(self.monitor)

    @property
    def _area(self) -> pygame.Rect:
        """The placement, on the whole desktop."""
        assert self.placement.size and self.placement.corner
        return pygame.Rect(self.placement.corner, self.placement.size).move(self._bounds.topleft)

    def _existing(self, monitor: int) -> int:
        return monitor if 0 <= monitor < self.displays() else 0

    def _adopt(self, monitor: int) -> None:
        if monitor != self.monitor:
            self.monitor = monitor
            self.placement = self.placement.on(self._bounds.size)

    def _open(self) -> None:
        # With no window manager, as on some cabinets, nothing else would make it fill the screen.
        self.native = display.hidden_window(self._bounds if self.full_screen else self._area)
        self.native.set_icon(svg.rasterise(svg.source("icon"), (64, 64), convert=False))
        self._just_placed = True
        if self.full_screen:
            self.native.set_fullscreen(desktop=True)
        # SDL may make the window anew for its first surface, which nobody should see.
        self.surface.fill("black")
        self.native.show()
        if not self.full_screen:
            self._place(maximise=True)

    def _place(self, *, maximise: bool) -> None:
        # X11 places a window by its frame, whose size SDL learns from an event.
        pygame.event.pump()
        area = self._area
        self.native.size, self.native.position = area.size, area.topleft
        if maximise and self.placement.maximised:
            self.native.maximize()
        self._just_placed = True

    def _observed(self) -> Placement:
        if sdl.window_flags(self.native.id) & sdl.MAXIMISED:
            return replace(self.placement, maximised=True)
        bounds, (x, y) = self._bounds, self.native.position
        size: Pair = self.native.size
        if size == bounds.size:
            return self.placement  # It is still on its way out of full screen.
        corner = x - bounds.x, y - bounds.y
        # Some desktops misplace a window by its frame. That must not add up over many launches.
        asked, self._just_placed = self.placement.corner if self._just_placed else None, False
        if asked and math.dist(corner, asked) < _TITLE_BAR:
            corner = asked
        return Placement(size, corner)
