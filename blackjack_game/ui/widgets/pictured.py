"""Buttons with a picture: the title's doors, and the cards that a menu lays out."""

import math
from collections.abc import Sequence
from dataclasses import fields
from functools import cache

from blackjack_game.assets import SPRITES
from blackjack_game.ui import svg, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets.base import Look, Widget, draw_focus, draw_unavailable
from blackjack_game.ui.widgets.button import Button

PLAQUE_HEIGHT = 112
DOOR_HEIGHT = 322 + PLAQUE_HEIGHT
_RADIUS = 20
_GAP = 24


class Door(Button):
    """Above its name stands the doorway `sprites/title/<id>.svg`."""

    def draw(self, painter: Painter, look: Look) -> None:
        plaque, above = self.box.cut_bottom(PLAQUE_HEIGHT)
        picture = f"title/{self.id}"
        w, h = svg.natural_size(picture)
        zoom = min((above.w - 16) / w, (above.h + 8) / h)
        doorway = above.moved(0, 8).cut_bottom(h * zoom)[0].middle(w * zoom)
        if look.focused:
            draw_focus(painter, doorway, 4)
        elif look.lift > 0.5:
            painter.glow(doorway, theme.GOLD, 4, 30, 0.9)
        painter.sprite(picture, doorway)
        self.draw_in(painter, plaque, look)


class MenuCard(Button):
    """Its emblem is `sprites/emblems/<id>.svg`, or a spade."""

    def draw(self, painter: Painter, look: Look) -> None:
        off, box = self.refusal is not None, self.box
        # A ring alone is easily missed round a pale card.
        tone = theme.OFF if off else theme.RICH if look.focused else self.tone
        if box.w > 1.7 * box.h:
            picture, label = box.inset(10).cut_left(min(box.h - 20, box.w * 0.26), 6)
        else:
            label, picture = box.inset(10).cut_bottom(
                max(92, box.h * (0.4 if self.detail else 0.3))
            )
        painter.panel(box.moved(0, 7), "#00000066", None, _RADIUS)
        with painter.moved(dy=-10 * look.lift):
            if look.focused:
                draw_focus(painter, box, _RADIUS)
            painter.panel(
                box, tone.dark if off else theme.STOCK, None if off else theme.BRASS, _RADIUS, 3
            )
            if off:
                draw_unavailable(painter, box, _RADIUS)
            else:
                painter.plaque(label, tone, 14)
            self._draw_emblem(painter, picture, off)
            self.draw_words(painter, label.inset(10, 6), tone, 34 if label.w > 300 else 26)

    def _draw_emblem(self, painter: Painter, room: Box, off: bool) -> None:
        name, side = _emblem(self.id), min(room.w, room.h, 260) * 0.84
        ink, pip = (theme.OFF.ink if off else painter.styled(c) for c in (theme.INK, theme.PIP))

        def text() -> str:
            return svg.source(name).replace(theme.INK, ink).replace(theme.PIP, pip)

        painter.picture(
            (name, ink, pip), room.middle(side, side), lambda s: svg.rasterise(text(), s)
        )


def draw_vacant(painter: Painter, cells: Sequence[Box]) -> None:
    """The places of a grid that nothing has filled yet."""
    for cell in cells:
        painter.panel(cell, "#00000044", None, _RADIUS)


def as_card(widget: Widget) -> Widget:
    """Any widget but a button stays as it is."""
    if not isinstance(widget, Button):
        return widget
    return MenuCard(**{field.name: getattr(widget, field.name) for field in fields(Button)})


@cache
def _emblem(id: str) -> str:
    return f"emblems/{id if (SPRITES / f'emblems/{id}.svg').exists() else 'other'}"


def centred_rows(count: int, room: Box, across: int, widest: float) -> list[Box]:
    """Equal cells that fill `room` from top to bottom, in rows that are as even as can be."""
    down = math.ceil(count / across)
    across = math.ceil(count / max(down, 1))
    width = min(widest, (room.w + _GAP) / max(across, 1) - _GAP)
    return [
        place
        for number, row in enumerate(room.rows(down, _GAP))
        for place in row.columns(min(across, count - number * across), _GAP, width)
    ]


def lay_cards(widgets: Sequence[Widget], room: Box, across: int, widest: float) -> list[Widget]:
    places = centred_rows(len(widgets), room, across, widest)
    return [as_card(widget).at(place) for widget, place in zip(widgets, places, strict=True)]
