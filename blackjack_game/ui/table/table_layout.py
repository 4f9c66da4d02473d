"""The places that stay put whatever is dealt."""

from typing import NamedTuple

from blackjack_game.ui.backdrop import TableShape
from blackjack_game.ui.geometry import Box, Canvas, Point


class TableLayout(NamedTuple):
    tall: bool
    shape: TableShape
    far_edge: float
    near_edge: float
    heading: Box
    corner: Box
    """The Menu button and its neighbours."""
    bust: Box
    bubble: Box
    dealer: Box
    shoe: Box
    tray: Box
    pot: Box
    band: Box
    """The felt's print, and banners: no card ever lies here."""
    panel: Box
    """For the coach or a score."""
    seats: Box
    status: Box
    bar: Box
    zoom: float = 1
    """Of the text. Totals and plates take more room with it, and the cards less."""

    @property
    def mouth(self) -> Point:
        """Where cards leave the shoe."""
        return self.shoe.x + self.shoe.w * 0.29, self.shoe.y + self.shoe.h * 0.73

    def notices(self, seats: int) -> list[Box]:
        """A place on the band for each seat, in the seats' own order."""
        if not self.tall:
            return self.band.middle(w=max(self.band.w * 0.92, 1552)).columns(seats, 12, 640)
        return self.band.grid(2, 2, 6) if seats > 2 else self.band.middle(h=96).columns(seats, 10)

    def slots(self, count: int, most: float = 340) -> list[Box]:
        """Places for the bar's buttons."""
        if not self.tall:
            return self.bar.columns(count, 18, most)
        if count <= 2:
            return self.bar.middle(h=140).columns(count, 20, 520)
        upper, lower = self.bar.rows(2, 22)
        return upper.columns(count // 2, 18) + lower.columns(count - count // 2, 18)

    @property
    def onward(self) -> Box:
        """The one place of every button that leads to the next deal."""
        if self.tall:
            return self.bar.rows(2, 22)[1].cut_right(500)[0]
        return self.bar.cut_right(400)[0]

    def slots_beside_onward(self, count: int) -> list[Box]:
        if not self.tall:
            row = self.bar.cut_right(self.onward.w, 30)[1]
            return row.cut_right(min(row.w, 358 * count - 18))[0].columns(count, 18)
        upper, lower = self.bar.rows(2, 22)
        beside = lower.cut_right(self.onward.w, 24)[1]
        return [*upper.columns(count - 1, 18), beside][:count]


def lay_out_table(canvas: Canvas, seats: int, *, with_panel: bool = False) -> TableLayout:
    """A wide canvas always has room for the panel; a tall one makes room `with_panel`."""
    return _tall(canvas, seats, with_panel) if canvas.tall else _wide(canvas)


def _wide(canvas: Canvas) -> TableLayout:
    room = canvas.box
    spare, middle = room.h - 1080, room.w / 2
    far, near = 200 + min(spare * 0.3, 90), room.h - 172
    side = max(24, middle - 1040)
    dealer = Box(middle - 260, far + 28, 520, 200 + min(spare * 0.2, 60))
    band = Box(side, dealer.bottom + 8, room.w - 2 * side, 86)
    shoe = Box(room.w - side - 250, far + 20, 190, 190)
    return TableLayout(
        tall=False,
        shape=TableShape.of(canvas, close=True)._replace(far=far, near=near),
        far_edge=far,
        near_edge=near,
        heading=Box(28, 14, min(middle - 380, 520), 96),
        corner=Box(room.w - 24 - 440, 20, 440, 76),
        bust=Box(middle - far / 2, 0, far, far),
        bubble=Box(middle + far * 0.5, far - 98, 520, 88),
        dealer=dealer,
        shoe=shoe,
        tray=Box(side + 60, far + 40, 132, 168),
        pot=Box.around(((middle + 420 + shoe.x) / 2, dealer.centre[1]), 130, 150),
        band=band,
        panel=Box(24, 116, 460, band.y - 120),
        seats=Box(side, band.bottom + 2, band.w, near - band.bottom - 2),
        status=Box(12, near + 4, room.w - 24, 50),
        bar=Box(24, room.h - 104, room.w - 48, 88),
    )


def _tall(canvas: Canvas, seats: int, with_panel: bool) -> TableLayout:
    room = canvas.box
    middle, far, near = room.w / 2, 300, room.h - 345
    # One row of seats leaves room for the dealer's cards to be as large as the players'.
    spare = max(0, near - 1100 - 216 * with_panel) if seats <= 2 else 0
    dealer = Box(middle - 225, far + 32 + spare * 0.32, 450, 220 + min(spare * 0.22, 80))
    band = Box(16, dealer.bottom + 10, room.w - 32, 134)
    panel = Box(16, band.bottom + 4, room.w - 32, 210)
    top = (panel if with_panel and seats <= 2 else band).bottom + 6
    if seats > 2:
        # Two rows of seats need all of the felt, so the panel hangs in front of the dealer.
        panel = panel._replace(y=110)
    return TableLayout(
        tall=True,
        shape=TableShape.of(canvas, close=True)._replace(far=far, near=near),
        far_edge=far,
        near_edge=near,
        heading=Box(20, 14, middle - 158, 96),
        corner=Box(room.w - 12 - 392, 20, 392, 76),
        bust=Box(middle - 135, far - 270, 270, 270),
        bubble=Box(middle + 120, 130, middle - 136, 150),
        dealer=dealer,
        shoe=Box(room.w - 214, far + 22, 196, 196),
        tray=Box(22, far + 60, 110, 140),
        pot=Box(12, far + 56, 130, 150),
        band=band,
        panel=panel,
        seats=Box(16, top, room.w - 32, near - top),
        status=Box(12, near + 8, room.w - 24, 92),
        bar=Box(20, room.h - 228, room.w - 40, 208),
    )
