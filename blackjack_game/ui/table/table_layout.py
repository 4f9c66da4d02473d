"""The places that stay put whatever is dealt."""

from typing import NamedTuple

from blackjack_game.ui.backdrop import TableShape
from blackjack_game.ui.geometry import Box, Canvas, Point

_SHOE_LABEL = 20


class TableLayout(NamedTuple):
    tall: bool
    close: bool
    """The camera for a lone player."""
    shape: TableShape
    heading: Box
    """The table's name and limits. It may be empty."""
    corner: Box
    """The Menu button and its neighbours."""
    bust: Box
    """The dealer, from the hat to the table's edge."""
    bubble: Box
    dealer: Box
    """The dealer's cards."""
    shoe: Box
    tray: Box
    band: Box
    """The felt's print. It gives way to a lone player's chips and verdict, and to a run's sum."""
    panel: Box
    """For the coach, a lesson or a score."""
    home: Box
    """A lone player's face and bankroll. Empty with several players."""
    seats: Box
    status: Box
    bar: Box
    with_panel: bool
    """The seats keep clear of the panel."""
    zoom: float
    """Of the text. Totals and plates take more room with it, and the cards less."""

    @property
    def mouth(self) -> Point:
        """Where cards leave the shoe."""
        return self.shoe.x + self.shoe.w * 0.29, self.shoe.y + self.shoe.h * 0.73

    @property
    def shoe_label(self) -> Box:
        return Box(self.shoe.x - 4, self.shoe.bottom - 8, self.shoe.w + 8, _SHOE_LABEL + 8)

    @property
    def panel_gap(self) -> float:
        """The width to leave open in the panel's middle, where it would hide the dealer.

        Large text needs the whole panel.
        """
        hides = self.panel.contains(self.bust.centre) and self.zoom == 1
        return self.bust.w - 20 if hides else 0

    @property
    def rack(self) -> Box:
        """The house's chips, or the pot."""
        return Box(self.shape.middle - 104, self.shape.far + 2, 208, 48)

    @property
    def dealer_badge(self) -> Box:
        """Where the dealer's total lies when the cards fill their place."""
        if self.close:
            return Box(self.dealer.right + 10, self.dealer.bottom - 58, 180, 58)
        return Box(self.dealer.x - 10 - 160, self.dealer.bottom - 44, 160, 44)

    @property
    def banner(self) -> Box:
        """Across the dealer's waist, where a passing sign hides no card and no face."""
        return Box(self.shape.middle - 460, self.shape.far - 106, 920, 156)

    @property
    def marquee(self) -> Box:
        """For a moment's sign: beside the dealer, whose reaction is half of the moment."""
        if self.tall:
            return self.banner
        if self.with_panel:
            banner = self.banner
            return banner.cut_right(min(banner.w, banner.right - self.panel.right - 24))[0]
        beside = Box(0, 104, self.shape.middle - self.shape.far * 0.62, self.shape.far - 76)
        return beside.cut_right(min(beside.w - 44, 860))[0].cut_bottom(216)[0]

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
            return self.bar.rows(2, 22)[1].cut_right(560)[0]
        return self.bar.cut_right(self.bar.w * 0.24)[0]

    def slots_beside_onward(self, count: int) -> list[Box]:
        if not self.tall:
            row = self.bar.cut_right(self.onward.w, 30)[1]
            return row.cut_right(min(row.w, 378 * count - 18))[0].columns(count, 18)
        upper, lower = self.bar.rows(2, 22)
        beside = lower.cut_right(self.onward.w, 24)[1]
        return [*upper.columns(max(count - 1, 2), 18)[: count - 1], beside][:count]


def lay_out_table(
    canvas: Canvas, seats: int, *, with_panel: bool = False, zoom: float = 1
) -> TableLayout:
    """The table's shape does not depend on `with_panel` or `zoom`, as its picture is costly."""
    return (_tall if canvas.tall else _wide)(canvas.box, seats, with_panel, zoom)


def _shape(room: Box, far: float, felt_bottom: float, reach: float, *, close: bool) -> TableShape:
    shape = TableShape(room.w / 2, far, felt_bottom, reach, 1.2 if close else 1)
    return shape._replace(near=felt_bottom + shape.rail)


def _wide(room: Box, seats: int, with_panel: bool, zoom: float) -> TableLayout:
    close, spare, middle = seats <= 1, room.h - 1080, room.w / 2
    half = min(middle - 24, 1000)
    far, bottom = 304 + min(spare * 0.4, 80), room.h - 156
    shape = _shape(room, far, bottom, half * (1.4 if close else 1.27), close=close)
    centre = min(half * 0.53, 490) if close else 388
    across = min(half * 0.85 - 290, 530) if close else min(half * 0.48, 430)
    dealer = Box(
        middle - across / 2, far + 56, across, (228 if close else 156) + min(spare * 0.2, 40)
    )
    # The shoe stands on the table's edge, where the dealer can reach its mouth.
    shoe = Box(dealer.right + 4, far - 32, *(172, 172) if close else (150, 150))
    tray = Box(dealer.x - 10 - shoe.w * 0.56, far + 30, shoe.w * 0.56, shoe.w * 0.71)
    panel_right = min(tray.x - 8, middle - 280)
    depth = (330 if close else 300) + (zoom - 1) * (280 if close else 92)
    panel = Box(middle - half, 112, min(panel_right - middle + half, 520 + 140 * zoom), depth)
    heading = Box(28, 14, min(middle - 380, 520), 96)
    if with_panel and zoom > 1 and not close:
        # The seats need the felt, so large text takes the heading's room.
        panel, heading = panel._replace(y=8, h=panel.bottom - 8), Box()
    wing = Box(middle + centre + 14, far + 36, half - centre - 26, 0)
    if close:
        band = wing._replace(h=shape.lowest(wing.right, 14) - wing.y)
        home = band._replace(x=room.w - band.right)
        home = home.cut_top(panel.bottom + 12 - home.y)[1] if with_panel else home
        felt = Box(middle - centre, dealer.bottom + 12, 2 * centre, 0)
    else:
        band = home = Box()  # The last seat sits where the print would be.
        felt = Box(middle - half, shape.top + 8, 2 * half, 0)
    return TableLayout(
        tall=False,
        close=close,
        shape=shape,
        heading=heading,
        corner=Box(room.w - 24 - 440, 20, 440, 76),
        bust=Box(middle - far * 0.35, 0, far * 0.7, far),
        bubble=Box(middle + far * 0.4, 100, min(half - far * 0.4, 480 + 160 * zoom), far - 174),
        dealer=dealer,
        shoe=shoe,
        tray=tray,
        band=band,
        panel=panel,
        home=home,
        seats=felt._replace(h=bottom - felt.y),
        status=Box(12, room.h - 154, room.w - 24, 50),
        bar=Box(24, room.h - 98, room.w - 48, 86),
        with_panel=with_panel,
        zoom=zoom,
    )


def _tall(room: Box, seats: int, with_panel: bool, zoom: float) -> TableLayout:
    close, spare, middle = seats <= 1, room.h - 1760, room.w / 2
    far, bottom = 380 + min(spare * 0.25, 60), room.h - 328
    shape = _shape(room, far, bottom, middle + (260 if close else 190), close=close)
    one_row = seats <= 2
    height = (210 if with_panel else 290) + min(spare * 0.2, 50) if one_row else 180
    dealer = Box(middle - 260, far + 64, 520, height)
    band = Box(40, dealer.bottom + 8, room.w - 80, 130 if one_row or spare >= 300 else 0)
    depth = 210 + (zoom - 1) * 100
    # Two rows of seats need all of the felt, so there the panel hangs beside the dealer.
    panel = Box(16, band.bottom + 6 if one_row else 112, room.w - 32, depth)
    top = (panel if with_panel and one_row else band).bottom + 8
    felt, home = Box(16, top, room.w - 32, bottom - top), Box()
    if close:
        home, felt = felt.inset(0, 8).cut_bottom(110 if with_panel else 190, 6)
        home = home.middle(w=620).moved(0, -12)
        felt = felt._replace(h=felt.h - 12)
    return TableLayout(
        tall=True,
        close=close,
        shape=shape,
        heading=Box(20, 14, middle - 158, 96),
        corner=Box(room.w - 12 - 392, 20, 392, 76),
        bust=Box(middle - 130, 56, 260, far - 56),
        bubble=Box(middle + 128, 112, middle - 140, far - 150),
        dealer=dealer,
        shoe=Box(dealer.right + 4, far - 8, 176, 176),
        tray=Box(dealer.x - 24 - 100, far + 36, 100, 127),
        band=band,
        panel=panel,
        home=home,
        seats=felt,
        status=Box(12, room.h - 324, room.w - 24, 90),
        bar=Box(20, room.h - 228, room.w - 40, 208),
        with_panel=with_panel,
        zoom=zoom,
    )
