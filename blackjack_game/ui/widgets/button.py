"""Things to press."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.input import legends
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets.base import Look, Pressable, draw_focus, draw_unavailable

_RADIUS = 18
_DEPTH = 8
_SHADOW = "#05071a"
_KEY = theme.STRONG.sized(24)


def _key_width(painter: Painter, hint: str) -> float:
    return 38 if legends.shape(hint) else max(38, painter.measure(hint, _KEY, h=28).width + 18)


def _draw_key_cap(painter: Painter, key: Box, hint: str, tone: theme.Tone) -> None:
    painter.panel(key, theme.NAVY, tone.edge, 9, 1.5)
    if shape := legends.shape(hint):
        painter.picture(shape, key.middle(26, 26), partial(svg.rasterise, shape))
    else:
        ink = tone.ink if tone is theme.OFF else theme.IVORY
        painter.text(hint, key.middle(h=28), _KEY.tinted(ink))


@dataclass(eq=False)
class Button(Pressable):
    tone: theme.Tone = theme.PLAIN
    detail: str = ""
    """A second, smaller line."""
    of: str = ""
    """For speech: what it acts on, where only its place on the screen shows that."""

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.of, self.label, self.detail)))

    @property
    def appearance(self) -> Hashable:
        if type(self) is not Button:
            return self
        return self.label, self.detail, self.tone, self.refusal is None

    def draw(self, painter: Painter, look: Look) -> None:
        self.draw_in(painter, self.box, look)

    def draw_in(self, painter: Painter, box: Box, look: Look) -> None:
        tone = theme.OFF if self.refusal is not None else self.tone
        base = box._replace(y=box.y + _DEPTH, h=box.h - _DEPTH)
        rise = _DEPTH + look.lift * (6 if look.lift < 0 else 4)
        face = base.moved(0, -2 - look.lift if tone is theme.OFF else -rise)
        if look.focused:
            draw_focus(painter, box._replace(y=box.y - 4, h=box.h + 4), _RADIUS)
        if tone is theme.OFF:
            painter.panel(face, tone.dark, None, _RADIUS)
            draw_unavailable(painter, face, _RADIUS)
        else:
            painter.plaque(base, theme.Tone(_SHADOW, _SHADOW, tone.dark), _RADIUS)
            painter.plaque(face, tone._replace(edge=theme.IVORY) if look.lift > 0.5 else tone)
        room = self._draw_key(painter, face, look.hint, tone)
        self.draw_words(painter, room, tone, min(44, max(28, box.h * 0.38)))

    def _draw_key(self, painter: Painter, face: Box, hint: str, tone: theme.Tone) -> Box:
        """Returns the room that is left for the label."""
        room = face.inset(12, 6)
        if not hint:
            return room
        width = _key_width(painter, hint)
        key, beside = room.inset(2, 0).cut_left(width, 6)
        if painter.measure(self.label, theme.LABEL, h=34).width <= beside.w:
            key, room = key.middle(h=38), beside
        else:
            key = Box(face.x + 10, face.y - 16, width, 30)
            room = room.cut_top(6)[1]
        _draw_key_cap(painter, key, hint, tone)
        return room

    def draw_words(self, painter: Painter, room: Box, tone: theme.Tone, size: float) -> None:
        if self.detail:
            under, room = room.inset(0, room.h * 0.04).cut_bottom(max(28, room.h * 0.36))
            painter.text(self.detail, under, theme.SMALL.tinted(tone.ink))
        style = theme.Style("display", size, tone.ink, shadow=tone.ink == theme.IVORY)
        painter.text(self.label, room, style)


@dataclass(eq=False)
class Tile(Pressable):
    """A button that is a picture: a table's card, a chip, a betting spot."""

    paint: Callable[[Painter, Box], None]
    radius: float = 20

    def draw(self, painter: Painter, look: Look) -> None:
        with painter.moved(dy=-6 * look.lift, alpha=1 if self.refusal is None else 0.4):
            if look.focused:
                draw_focus(painter, self.box, self.radius)
                self._draw_focused_ground(painter)
            self.paint(painter, self.box)
        if self.refusal is not None:
            draw_unavailable(painter, self.box.moved(0, -6 * look.lift), self.radius)

    def _draw_focused_ground(self, painter: Painter) -> None:
        """For a picture that does not hide the glow of the focus."""


class KeyedTile(Tile):
    """A picture with words and no ground. It shows its key above and left of its middle."""

    def _draw_focused_ground(self, painter: Painter) -> None:
        painter.panel(self.box, theme.PANEL, None, self.radius)

    @property
    def key_at(self) -> Point:
        small = self.box.w < 100
        return max(self.box.x + 22, self.box.centre[0] - 92), self.box.y - (32 if small else 0)

    def draw(self, painter: Painter, look: Look) -> None:
        super().draw(painter, look)
        if look.hint:
            key = Box(*self.key_at, _key_width(painter, look.hint), 30)
            _draw_key_cap(painter, key, look.hint, theme.PLAIN)
