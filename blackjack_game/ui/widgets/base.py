"""What every control has."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import NamedTuple, Self

from blackjack_game.ui import shapes, theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.painter import Painter


class Look(NamedTuple):
    lift: float
    """1 when hovered or focused, -1 when pressed."""
    focused: bool
    hint: str


@dataclass(eq=False)
class Widget:
    """Holds no state of its own: a screen builds its widgets again whenever something changes."""

    id: str
    """Keeps the focus across a rebuild, and finds the widget in tests. Never translated."""
    label: str
    _: KW_ONLY
    box: Box = field(default_factory=Box)
    command: Command | None = None
    refusal: str | None = None
    """Disables the widget; pressing it says this."""
    about: str = ""
    """Shown in the status line while it has the focus."""
    sound: str | None = "press"
    anytime: bool = False
    """It works during an animation instead of hurrying it."""

    def at(self, box: Box) -> Self:
        self.box = box
        return self

    @property
    def spoken(self) -> str:
        return self.label

    @property
    def appearance(self) -> Hashable:
        """Widgets with the same are drawn alike, so a rebuild need not draw them again."""
        return self

    def press(self, point: Point | None) -> None:
        """`point` is None for a key or a pad."""

    def adjust(self, step: int) -> bool:
        """Left and right. False leaves them to move the focus."""
        return False

    def draw(self, painter: Painter, look: Look) -> None:
        raise NotImplementedError


@dataclass(eq=False)
class Pressable(Widget):
    action: Callable[[], object]

    def press(self, point: Point | None) -> None:
        self.action()


def draw_focus(painter: Painter, box: Box, radius: float) -> None:
    painter.glow(box, theme.CYAN, radius, 22, 0.75)
    line = 8 if painter.high_contrast else 4
    painter.panel(box.inset(-2 - line), None, theme.CYAN, radius + 2 + line, line)


def draw_unavailable(painter: Painter, box: Box, radius: float) -> None:
    """A broken outline, so that colour alone does not tell it."""
    colour = painter.ink(theme.OFF.ink) if painter.high_contrast else theme.OFF.edge
    make = partial(shapes.dashed, colour=colour, radius=radius * painter.scale, unit=painter.scale)
    painter.picture(("dashed", radius), box, make)


def draw_row(painter: Painter, box: Box, look: Look) -> None:
    """The plate behind a setting."""
    if look.focused:
        draw_focus(painter, box, 16)
    lit = look.lift > 0.5
    painter.panel(
        box, theme.RAISED if lit else theme.PANEL, theme.PLAIN.edge if lit else theme.LINE, 16
    )
