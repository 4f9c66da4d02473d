"""Small drawn signs, so that nothing that the coach marks depends on colour alone."""

from blackjack_game.ui import shapes
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

_LINE = 'fill="none" stroke="{0}" stroke-width="17" stroke-linecap="round" stroke-linejoin="round"'
_SIGNS = {
    "star": '<path d="M50 2L63 35L99 38L71 61L80 96L50 77L20 96L29 61L1 38L37 35Z" fill="{0}"/>',
    "tick": f'<path d="M12 54L39 80L88 22" {_LINE}/>',
    "cross": f'<path d="M20 20L80 80M80 20L20 80" {_LINE}/>',
}


def draw_sign(painter: Painter, name: str, box: Box, colour: str) -> None:
    """A star, a tick or a cross, in a square `box`."""
    body = _SIGNS[name].format(painter.ink(colour))
    painter.picture(
        ("sign", name, colour),
        box,
        lambda size: shapes.picture(size, f'<g transform="scale({size[0] / 100})">{body}</g>'),
    )
