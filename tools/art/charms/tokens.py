"""What the pictures are mounted on. Each family of charms has its own colour and outline."""

from dataclasses import dataclass

from tools.art.cards.lean import lean
from tools.art.charms.enamel import INK, WHITE, Art, drawn, silhouette
from tools.art.charms.paths import disc, mapped, overlap, rays, scallops, slab, symmetric, towards
from tools.art.drawing import document, line, linear, path, place, radial, star
from tools.art.scenery.pen import blend

BRASS = ("#fff2bd", "#e2b654", "#96661f")
SILVER = ("#ffffff", "#bcc7e2", "#67729f")
IRON = ("#59649c", "#3a4480", "#232c5c")


@dataclass(frozen=True)
class Token:
    outline: str
    colour: str
    glow: str
    metal: tuple[str, str, str] = BRASS

    def carrying(self, art: Art) -> str:
        """A whole file: the token with `art` on it."""
        face = mapped(self.outline, lambda z: z * 0.89)
        deep = blend(self.colour, "#1a0630", 0.55)
        light, middle, dark = self.metal
        return sprite(
            linear("rim", (-50, -80), (50, 80), (0, light), (0.45, middle), (1, dark)),
            radial(
                "face",
                (0, -6),
                92,
                (0.1, self.glow),
                (0.68, self.colour),
                (1, blend(self.colour, deep, 0.45)),
            ),
            place(
                0,
                4,
                path(
                    self.outline,
                    blend(dark, INK, 0.4),
                    stroke=INK,
                    stroke_width=3,
                    stroke_linejoin="round",
                ),
            ),
            path(self.outline, "url(#rim)", stroke=INK, stroke_width=2, stroke_linejoin="round"),
            path(face, "url(#face)"),
            path(overlap(face, rays(14)), WHITE, opacity=0.12),
            line(face, deep, 2.5),
            place(2, 4, silhouette(art, deep, 1.4)),
            silhouette(art, INK, 1.4),
            drawn(art),
        )


def sprite(*layers: str) -> str:
    return lean(document(200, 200, place(100, 100, *layers)))


_CLOVER = mapped(scallops(68, 68, 4), lambda z: z * towards(135))
_TICKET = symmetric("M0-68H82Q82-56 94-56V-17C73-17 73 17 94 17V56Q82 56 82 68H0")

TOTALS = Token(disc(0, 0, 90), "#f2b01e", "#ffeb9e")
CARDS = Token(slab(-80, -86, 80, 86, 20), "#d0213f", "#ff8a80")
LONG_HANDS = Token(symmetric("M0-83H49L96 0L49 83H0"), "#2c9e45", "#b2ee8c")
DOUBLES = Token(symmetric("M0-96Q62-58 96 0Q62 58 0 93"), "#f56f1a", "#ffc880")
DEALER = Token(symmetric("M0-93Q38-76 84-80V0C84 48 46 78 0 93"), "#7a3fd6", "#cba6ff")
BAD_LUCK = Token(_CLOVER, "#2472e8", "#8fd4ff")
GROWING = Token(symmetric("M0-92C46-92 78-60 78-16V56H88V86H0"), "#f5569f", "#ffc6e0")
MONEY = Token(star(0, 0, 94, 76, 8), "#0c9c96", "#86f0dc")
LOCKED = Token(disc(0, 0, 86), "#151c42", "#232c5c", IRON)
TRICK = Token(_TICKET, "#ead9b0", "#fffaea", ("#ff8a80", "#d0213f", "#8c1230"))
WORK = Token(symmetric("M0-86H60L86-60V60L60 86H0"), "#39477f", "#8496d0", SILVER)
