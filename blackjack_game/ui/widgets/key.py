"""A key of the on-screen keyboard."""

from dataclasses import dataclass
from functools import partial

import pygame

from blackjack_game.ui import svg, theme
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets.base import Look, Pressable, draw_focus

_RADIUS = 16
_DEPTH = 7
_ICONS = {
    "shift": "M24 7L42 26H32V40H16V26H6Z",
    "paste": "M17 10H10V43H38V10H31M17 6H31V15H17ZM17 25H31M17 33H27",
    "erase": "M16 10H44V38H16L3 24ZM23 18L35 30M35 18L23 30",
}


@dataclass(eq=False)
class Key(Pressable):
    """Its label is in the text face, as the buttons' face has no small letters."""

    tone: theme.Tone = theme.PLAIN
    icon: str = ""
    """Drawn in place of the label."""

    def draw(self, painter: Painter, look: Look) -> None:
        base = self.box.cut_top(_DEPTH)[1]
        face = base.moved(0, -_DEPTH - look.lift * (5 if look.lift < 0 else 3))
        if look.focused:
            draw_focus(painter, self.box._replace(y=self.box.y - 3, h=self.box.h + 3), _RADIUS)
        painter.panel(base, "#05071a", self.tone.dark, _RADIUS)
        painter.plaque(face, self.tone, _RADIUS)
        if look.lift > 0.5:
            painter.panel(face, None, theme.IVORY, _RADIUS, 3)
        room = face.inset(8, 6)
        if look.hint:
            hint, room = room.cut_bottom(30)
            painter.text(look.hint, hint, theme.SMALL.sized(24).tinted(self.tone.ink))
        if self.icon:
            make = partial(_icon, _ICONS[self.icon], self.tone.ink)
            side = min(56, room.h)
            painter.picture((self.icon, self.tone.ink), room.middle(side, side), make)
        else:
            size = self.box.h * (0.5 if len(self.label) == 1 else 0.33)
            painter.text(self.label, room, theme.STRONG.sized(size).tinted(self.tone.ink))


def _icon(path: str, colour: str, size: tuple[int, int]) -> pygame.Surface:
    line = f'stroke="{colour}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round"'
    return svg.rasterise(
        f'<svg viewBox="0 0 48 48"><path d="{path}" fill="none" {line}/></svg>', size
    )
