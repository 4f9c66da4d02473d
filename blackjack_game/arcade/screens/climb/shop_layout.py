"""Where everything in the shop lies."""

from typing import NamedTuple

from blackjack_game.arcade.climb.editions import SLOTS, TRICK_SLOTS
from blackjack_game.ui.geometry import Box, Canvas


class ShopLayout(NamedTuple):
    sign: Box
    purse: Box
    hand: Box
    floor: Box
    wares: tuple[Box, ...]
    counter: float
    """The y of the counter's top."""
    tray: Box
    slots: tuple[Box, ...]
    tricks: tuple[Box, ...]
    status: Box
    footer: Box

    @classmethod
    def of(cls, canvas: Canvas, wares: int) -> "ShopLayout":
        tall = canvas.tall
        room = canvas.box.inset(28, 18).middle(1760, 1900 if tall else 1120)
        head, room = room.cut_top(240 if tall else 124, 22)
        footer, room = room.cut_bottom(100 if tall else 88, 12)
        status, room = room.cut_bottom(76 if tall else 50, 10)
        mine, room = room.cut_bottom(316 if tall else 216, 56)
        if tall:
            top, head = head.cut_top(116, 10)
            sign, (purse, hand) = top.middle(w=400), (top.cut_left(290)[0], top.cut_right(290)[0])
            floor = head.middle(w=800)
            tray, pocket = mine.cut_top(226, 10)
            tricks = pocket.columns(TRICK_SLOTS, 16, 380)
            down = -(-wares // 3)
            rows = room.cut_bottom(min(room.h, 580 * down))[0].rows(down, 40)
            cells = [
                c for n, row in enumerate(rows) for c in row.columns(min(3, wares - 3 * n), 20, 328)
            ]
        else:
            sign, side = head.middle(w=400), (head.w - 400) / 2 - 20
            purse, hand = head.cut_left(side)[0].inset(0, 6).middle(w=500).cut_left(200, 14)
            floor = head.cut_right(side)[0].inset(0, 6).middle(w=552)
            pocket, tray = mine.cut_right(290, 16)
            tricks = pocket.rows(TRICK_SLOTS, 12)
            cells = room.columns(wares, 16 if wares > 4 else 44, 330)
        slots = tuple(tray.inset(14, 12).columns(SLOTS, 10))
        return cls(
            sign, purse, hand, floor, tuple(cells), mine.y - 48, tray, slots,
            tuple(tricks), status, footer,
        )  # fmt: skip
