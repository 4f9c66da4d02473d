"""What a menu is made of: a stage, a felt, a chalkboard, a cage, a switchboard or a ballroom."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

from blackjack_game.ui import shapes, svg, theme
from blackjack_game.ui.backdrop.felts import Colour
from blackjack_game.ui.backdrop.scenery import Piece, Scenery
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

ALONG = None
_RIM = 26
_SECOND_ROW = 110
"""A ledge is deep enough for two rows of buttons, and sinks by this much if there is one."""
_TRINKET = 310
_STUD_EVERY = 52


class Furniture(NamedTuple):
    """`x` and `y` run from 0, against the left or the top, to 1. `ALONG` repeats it that way."""

    sprite: str
    x: float | None
    y: float | None

    def placed(self, room: Box) -> Piece:
        name = f"menus/{self.sprite}"
        size = svg.natural_size(name)
        w, h = room.w if self.x is None else size[0], room.h if self.y is None else size[1]
        return Piece(name, Box((room.w - w) * (self.x or 0), (room.h - h) * (self.y or 0), w, h))


@dataclass(frozen=True, eq=False)
class PageStyle:
    ground: str
    light: tuple[Colour, Colour]
    furniture: tuple[Furniture, ...]
    trinkets: tuple[Furniture, ...]
    """Beside the title, where only a wide screen has room for them."""
    rim: str
    board: str
    """`rim` and `board` make a dialog, and the sign that carries a page's title."""
    stud: str | None
    """The sprite that runs round the rim."""
    sign: bool
    """Otherwise the title is written straight on the ground."""
    colours: Mapping[str, str]
    """What takes the place of the theme's own panels and plain buttons."""

    def draw_backdrop(self, painter: Painter) -> None:
        painter.backdrop(_scenery(self, painter.canvas.box, painter.canvas.tall))

    def draw_title(self, painter: Painter, title: str, box: Box) -> None:
        """`box` is the full width of the page, of which the trinkets take the ends."""
        room = box.inset(44 if painter.canvas.tall else _TRINKET, 6).moved(0, -12 * self.sign)
        if self.sign:
            width = painter.measure(title, theme.TITLE, room.w, room.h).width
            self.draw_board(painter, Box.around(room.centre, 40 * (width // 40) + 150, 132))
        painter.text(title, room, theme.TITLE)

    def draw_board(self, painter: Painter, box: Box) -> None:
        if painter.high_contrast:
            painter.panel(box, theme.NAVY, theme.BRASS, 28, 3)
            return
        layers = (0, theme.BRASS), (3, self.rim), (_RIM - 2, theme.BRASS), (_RIM, self.board)
        pixels = tuple((inset * painter.scale, colour) for inset, colour in layers)
        make = partial(shapes.nested, layers=pixels, radius=34 * painter.scale)
        painter.framed(("board", layers), box, make, max(34, _RIM))
        if self.stud:
            painter.reuse(("studs", box), self, partial(_draw_studs, painter, self.stud, box))


def _draw_studs(painter: Painter, sprite: str, board: Box) -> None:
    path = board.inset(_RIM / 2 + 0.5)
    across, down = (max(1, round((side - 60) / _STUD_EVERY)) for side in (path.w, path.h))
    xs = [path.x + 30 + (path.w - 60) * step / across for step in range(across + 1)]
    ys = [path.y + 30 + (path.h - 60) * step / down for step in range(down + 1)]
    spots = [(x, y) for x in xs for y in (path.y, path.bottom)]
    for spot in spots + [(x, y) for x in (path.x, path.right) for y in ys]:
        painter.sprite(sprite, Box.around(spot, 40, 40))


@lru_cache(maxsize=8)
def _scenery(style: PageStyle, room: Box, tall: bool) -> Scenery:
    furniture = style.furniture if tall else style.trinkets + style.furniture
    room = room if tall else room._replace(h=room.h + _SECOND_ROW)
    return Scenery("page", style.ground, style.light, tuple(f.placed(room) for f in furniture))


def _colours(dark: str, panel: str, raised: str, line: str, edge: str) -> dict[str, str]:
    plain = theme.PLAIN
    return {
        theme.NAVY: dark,
        theme.PANEL: panel,
        theme.RAISED: raised,
        theme.LINE: line,
        plain.light: raised,
        plain.dark: panel,
        plain.edge: edge,
    }


MARQUEE = PageStyle(
    ground="menus/curtain",
    light=((255, 255, 255), (90, 80, 120)),
    furniture=(Furniture("valance", ALONG, 0), Furniture("footlights", ALONG, 1)),
    trinkets=(Furniture("drape-left", 0, 0), Furniture("drape-right", 1, 0)),
    rim="#8c1430",
    board=theme.NAVY,
    stud="fx/bulb-on",
    sign=True,
    colours={},
)
FELT = PageStyle(
    ground="felts/vegas",
    light=((200, 204, 204), (40, 84, 116)),
    furniture=(Furniture("cushion", ALONG, 1),),
    trinkets=(Furniture("spilled-cards", 0, 0), Furniture("spilled-chips", 1, 0)),
    rim="#5c1a34",
    board="#054c4a",
    stud=None,
    sign=False,
    colours=_colours("#04202a", "#06303a", "#0c4650", "#2c7078", theme.BRASS),
)
CHALKBOARD = PageStyle(
    ground="menus/slate",
    light=((255, 255, 255), (150, 160, 170)),
    furniture=(
        Furniture("post", 0, ALONG),
        Furniture("post", 1, ALONG),
        Furniture("beam", ALONG, 0),
        Furniture("ledge", ALONG, 1),
        Furniture("chalks", 0, 1),
    ),
    trinkets=(Furniture("sums", 0, 0), Furniture("doodles", 1, 0)),
    rim="#9a6232",
    board="#1a342e",
    stud=None,
    sign=False,
    colours={
        **_colours("#12261f", "#142a25", "#27483f", "#7c9c90", "#dce8e0"),
        theme.BRASS: "#dce8e0",
        theme.STOCK: "#1f3d36",
        theme.INK: "#eef6f0",
        theme.PIP: theme.GOLD,
    },
)
CAGE = PageStyle(
    ground="menus/bars",
    light=((255, 250, 230), (130, 140, 150)),
    furniture=(
        Furniture("grille", ALONG, 0),
        Furniture("marble", ALONG, 1),
        Furniture("desk-lamp", 0, 1),
        Furniture("takings", 1, 1),
    ),
    trinkets=(),
    rim="#6e5020",
    board="#0a1c20",
    stud=None,
    sign=True,
    colours=_colours("#08181c", "#0e282c", "#17403f", "#5c5a3c", theme.BRASS),
)
SWITCHBOARD = PageStyle(
    ground="menus/veneer",
    light=((255, 255, 255), (110, 100, 110)),
    furniture=(Furniture("inlay", ALONG, 1),),
    trinkets=(Furniture("dials", 0, 0), Furniture("switches", 1, 0)),
    rim="#6e5020",
    board="#170e0e",
    stud=None,
    sign=True,
    colours=_colours("#120a0a", "#1c1212", "#3a2620", "#7a5a2c", theme.BRASS),
)
PARTY = PageStyle(
    ground="menus/ballroom",
    light=((255, 255, 255), (130, 110, 160)),
    furniture=(Furniture("bunting", ALONG, 0), Furniture("dance-floor", ALONG, 1)),
    trinkets=(Furniture("balloons-left", 0, 0), Furniture("balloons-right", 1, 0)),
    rim="#a81c5c",
    board="#140e38",
    stud="fx/bulb-on",
    sign=True,
    colours=_colours("#100a2c", "#1a1246", "#30246e", "#6454b0", theme.BRASS),
)
