"""What a floor's arrival shows in every edition: the lift's lights, and whether it is ranked."""

from collections.abc import Sequence
from typing import Any

from blackjack_game.arcade.screens import lights, parts
from blackjack_game.arcade.screens.mode import RunMode
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

_GAP = 56


def draw_lift(painter: Painter, box: Box, floors: range, met: Sequence[bool], lit: bool) -> None:
    """The row of numbers over a lift's door. `met` is for those of `floors` that lie below."""
    for place, cell in enumerate(box.columns(len(floors), _GAP, box.h)):
        here = lit and place == len(met)
        if place:
            tint = theme.GOLD if place <= len(met) else None
            lights.bulb(painter, (cell.x - _GAP / 2, cell.centre[1]), tint)
        if here:
            painter.glow(cell, theme.GOLD, 44, 26, 0.8)
        painter.panel(cell, theme.NAVY, theme.GOLD if here else theme.BRASS, 44, 6 if here else 2)
        if place < len(met):
            painter.sprite("fx/star" if met[place] else "fx/heart-empty", cell.inset(16))
        elif place == len(floors) - 1:
            painter.sprite("fx/crown", cell.inset(16))
        else:
            floor = floors[place] + 1
            ink = theme.GOLD if here else theme.MIST
            parts.big(painter, str(floor), cell, 48 if floor < 10 else 38, ink)


def why_unranked(mode: RunMode[Any]) -> str:
    if mode.ranked:
        return ""
    if mode.run.floor or not mode.ctx.store.saving:
        return _("This run is not ranked.")
    return _("You have met these cards before: this run is not ranked.")
