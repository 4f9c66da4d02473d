"""What the pictures are mounted on. Each family of charms has its own colour and outline."""

from dataclasses import dataclass

from tools.art.cards.lean import lean
from tools.art.charms.enamel import INK, WHITE, Art, drawn, silhouette
from tools.art.charms.paths import disc, overlap, polygon, rays, slab, symmetric, towards
from tools.art.drawing import document, group, line, linear, path, place, radial, star
from tools.art.scenery.pen import blend

BRASS = ("#fff2bd", "#ecc260", "#b07c28")
SILVER = ("#ffffff", "#bcc7e2", "#67729f")
IRON = ("#59649c", "#3a4480", "#232c5c")


@dataclass(frozen=True)
class Token:
    outline: str
    colour: str
    glow: str
    metal: tuple[str, str, str] = BRASS
    shine: float = 0.14
    """The opacity of the sunburst."""

    def carrying(self, art: Art) -> str:
        """A whole file: the token with `art` on it."""
        light, middle, dark = self.metal
        edge = blend(self.colour, "#5a0a30", 0.2)
        return sprite(
            linear("rim", (-50, -80), (50, 80), (0, light), (0.5, middle), (1, dark)),
            radial("face", (0, -6), 88, (0.15, self.glow), (0.72, self.colour), (1, edge)),
            place(0, 4, line(self.outline, INK, 12), line(self.outline, blend(dark, INK, 0.45), 8)),
            path(self.outline, "url(#face)"),
            path(overlap(self.outline, rays(14)), WHITE, opacity=self.shine),
            line(self.outline, INK, 11.5),
            line(self.outline, "url(#rim)", 8),
            place(2, 4, group(silhouette(art, INK, 1.4), opacity=0.3)),
            silhouette(art, INK, 1.4),
            drawn(art),
        )


def sprite(*layers: str) -> str:
    return lean(document(200, 200, place(100, 100, *layers)))


_CLOVER = symmetric("M0-89C28-89 46-72 46-46C72-46 91-28 91 0C91 28 72 46 46 46C46 72 28 89 0 89")
_COG = polygon(
    towards(tooth + turn, radius)
    for tooth in range(0, 360, 36)
    for radius, turn in ((76, -12), (90, -7), (90, 7), (76, 12))
)
_TICKET = symmetric("M0-64H78Q78-52 91-52V-17C71-17 71 17 91 17V52Q78 52 78 64H0")

TOTALS = Token(disc(0, 0, 87), "#f2b01e", "#ffeb9e")
CARDS = Token(slab(-79, -82, 79, 82, 18), "#d0213f", "#ff9c8c")
LONG_HANDS = Token(symmetric("M0-80H47L92 0L47 80H0"), "#2c9e45", "#b2ee8c")
DOUBLES = Token(symmetric("M0-92Q58-56 92 0Q58 56 0 89"), "#f56f1a", "#ffc880")
DEALER = Token(symmetric("M0-90Q36-73 80-76V0C80 46 44 74 0 89"), "#7a3fd6", "#cba6ff")
BAD_LUCK = Token(_CLOVER, "#2472e8", "#8fd4ff")
GROWING = Token(symmetric("M0-89C44-89 76-58 76-14V58H88V82H0"), "#f5569f", "#ffc6e0")
MONEY = Token(star(0, -1, 90, 72, 8), "#0c9c96", "#86f0dc")
LOCKED = Token(disc(0, 0, 82), "#151c42", "#2c376e", IRON, shine=0.04)
TRICK = Token(_TICKET, "#ffedc0", "#fffdf4", ("#ff8a80", "#e02a45", "#a3153a"), shine=0.5)
WORK = Token(_COG, "#39477f", "#8496d0", SILVER)
