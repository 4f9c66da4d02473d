"""Nothing that matters is clipped or hidden, on any shape of screen."""

from itertools import combinations

import pytest

from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.geometry import Box, Canvas
from blackjack_game.ui.table.seat_layout import INDEX_HEIGHT, INDEX_WIDTH, lay_dealer, lay_seats
from blackjack_game.ui.table.table_layout import lay_out_table
from tools.gallery import SIZES, walk

SCREENS = [*SIZES.values(), (3840, 2160), (1280, 1024), (900, 900), (5120, 1440), (1200, 1920)]
TABLES = [
    ((11, 11, 11, 11),) * 4,
    ((11, 2, 2, 2),) * 4,
    ((11, 11, 11, 11), (2,), (2,), (2,)),
    ((2,), (3, 2), (11,), (4, 1, 1)),
    ((2, 2, 2, 2), (11, 5), (2,)),
    ((11,), (11, 11, 11, 11)),
    ((11, 11, 11, 11),),
    ((2,),),
]


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.x, b.x) > 0.1
        and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.1
    )


def inside(box, room):
    room = room.inset(-0.1)
    return (
        room.x <= box.x
        and room.y <= box.y
        and box.right <= room.right
        and box.bottom <= room.bottom
    )


def assert_every_index_shows(fan):
    cards = [Box.around(centre, fan.height * RATIO, fan.height) for centre in fan.centres]
    for place, card in enumerate(cards):
        index = card._replace(w=card.w * INDEX_WIDTH, h=card.h * INDEX_HEIGHT)
        assert inside(card, fan.box)
        assert not any(overlap(index, above) for above in cards[place + 1 :])


@pytest.mark.parametrize("size", SCREENS, ids=str)
@pytest.mark.parametrize("with_panel", [False, True])
def test_nothing_overlaps_or_leaves_the_screen(size, with_panel):
    canvas = Canvas.of(size)
    for shape in TABLES:
        f = lay_out_table(canvas, len(shape), with_panel=with_panel)
        dealer = lay_dealer(f, 11)
        assert_every_index_shows(dealer)
        fixed = [f.heading, f.corner, dealer.box, f.shoe, f.band, f.status, *f.slots(6)]
        fixed += [f.panel] if with_panel else [f.tray, f.bust]
        for active in (None, *range(len(shape))):
            boxes = list(fixed)
            for seat, hands in zip(lay_seats(f, shape, active), shape, strict=True):
                assert len(seat.hands) == len(hands)
                boxes.append(seat.plate)
                for hand in seat.hands:
                    assert_every_index_shows(hand.fan)
                    assert hand.fan.height >= 44
                    boxes += [hand.fan.box, hand.badge, hand.chips, hand.amount]
            assert all(inside(box, canvas.box) for box in boxes)
            assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_the_canvas_fills_the_screen_without_stretching(size):
    canvas = Canvas.of(size)
    assert (canvas.box.w * canvas.scale, canvas.box.h * canvas.scale) == pytest.approx(size)
    assert min(box.h for box in lay_out_table(canvas, 4).slots(6)) >= 72


def test_the_seat_in_play_takes_the_room():
    seats = lay_seats(lay_out_table(Canvas.of((1920, 1080)), 4), ((3, 2, 2, 2),) * 4, 2)
    assert seats[2].hands[0].fan.height > 1.5 * seats[0].hands[0].fan.height


def test_one_players_cards_are_large_and_central():
    (seat,) = lay_seats(lay_out_table(Canvas.of((1920, 1080)), 1), ((2,),), 0)
    assert seat.hands[0].fan.height >= 250
    assert seat.hands[0].fan.box.centre[0] == pytest.approx(960)


@pytest.mark.parametrize("size", [(400, 270), (270, 440)], ids=["narrowest-wide", "shortest-tall"])
def test_the_longest_names_and_sums_fit_a_full_table(size):
    for sight, driver in walk("crowd", size):
        assert not driver.app.painter.overflows, sight
        view = driver.stage.view
    assert [[len(hand.cards) for hand in seat.hands] for seat in view.seats] == [[11, 2, 2, 2]] * 4
