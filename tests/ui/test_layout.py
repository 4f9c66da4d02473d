"""Nothing that matters is clipped or hidden, on any shape of screen."""

from itertools import combinations, product

import pytest

from blackjack_game.arcade.screens.edition1 import hud
from blackjack_game.coach.screens.count import count_box
from blackjack_game.ui.card_art import RATIO
from blackjack_game.ui.geometry import Box, Canvas
from blackjack_game.ui.table.hand_layout import INDEX_HEIGHT, INDEX_WIDTH
from blackjack_game.ui.table.seat_layout import (
    SeatNeeds,
    lay_dealer,
    lay_seats,
    lone_side_spots,
    shared_side_spot,
)
from blackjack_game.ui.table.table_layout import lay_out_table
from tools.gallery import SIZES, walk
from tools.gallery.inspection import overlap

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


def seated(size, hands, active=None, **layout):
    f = lay_out_table(Canvas.of(size), len(hands), **layout)
    return f, lay_seats(f, tuple(map(SeatNeeds, hands)), active)


def fixed_places(f):
    fixed = [f.heading, f.corner, f.dealer, f.dealer_badge, f.shoe, f.tray, f.rack, f.band]
    # Four seats on a tall screen leave the panel no felt: it hangs in front of the dealer.
    hangs = f.with_panel and f.tall and f.panel.y < f.shape.far
    return [*fixed, f.status, *[f.panel] * f.with_panel, *[f.bust] * (not hangs)]


def assert_apart(boxes):
    assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == []


@pytest.mark.slow
@pytest.mark.parametrize("size", SCREENS, ids=str)
@pytest.mark.parametrize(("with_panel", "zoom"), [(False, 1), (True, 1), (True, 1.5)])
def test_nothing_overlaps_or_leaves_the_felt(size, with_panel, zoom):
    for shape in TABLES:
        for active in (None, *range(len(shape))):
            f, seats = seated(size, shape, active, with_panel=with_panel, zoom=zoom)
            assert_every_index_shows(lay_dealer(f, 11))
            boxes = []
            for seat, hands in zip(seats, shape, strict=True):
                assert len(seat.hands) == len(hands)
                assert not overlap(seat.face, seat.stack)
                boxes += [seat.plate, seat.stack]
                for hand in seat.hands:
                    assert_every_index_shows(hand.fan)
                    assert hand.fan.height >= 44
                    boxes += [hand.fan.box, hand.badge, hand.chips, hand.amount]
            assert [
                box for box in (*boxes, *(s.face for s in seats)) if not f.shape.holds(box)
            ] == []
            boxes += [*fixed_places(f), *f.slots(6)]
            assert all(inside(box, Canvas.of(size).box) for box in boxes)
            assert_apart(boxes)


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_verdicts_cover_no_card_and_no_other_verdict(size):
    for shape in TABLES:
        _f, seats = seated(size, shape)
        hands = [hand for seat in seats for hand in seat.hands]
        boxes = [box for seat in seats for box in (seat.verdict, seat.face, seat.stack)]
        assert_apart([*boxes, *(box for hand in hands for box in (hand.fan.box, hand.badge))])


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_the_chips_to_bet_with_are_clear_of_every_seat_and_of_the_dealers_things(size):
    for count, with_panel in product(range(1, 5), (False, True)):
        f, seats = seated(size, ((),) * count, with_panel=with_panel)
        boxes = [box for seat in seats for box in (seat.spot, seat.plate, seat.stack)]
        for seat in seats:
            assert f.shape.holds(seat.picker) and f.shape.holds(seat.spot)
            assert_apart([*boxes, seat.picker, f.dealer, f.shoe, f.tray, f.onward])


@pytest.mark.parametrize("size", SCREENS, ids=str)
@pytest.mark.parametrize("zoom", [1, 1.5])
def test_the_runs_and_the_coachs_displays_are_clear_of_the_table(size, zoom):
    f, (seat,) = seated(size, ((5,),), with_panel=True, zoom=zoom)
    (hand,) = seat.hands
    table = [box for box in fixed_places(f) if box != f.panel] + [hand.fan.box, *hand[1:]]
    assert_apart([*table, hud.board_box(f), hud.meter_box(f), hud.clock_box(f)])
    for count in range(1, 5):
        f, _seats = seated(size, ((2,),) * count, with_panel=True, zoom=zoom)
        assert_apart([*fixed_places(f), count_box(f)])
        assert not overlap(count_box(f), f.bubble)


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_larger_text_gets_a_larger_panel(size):
    for count in range(1, 5):
        usual, large = (lay_out_table(Canvas.of(size), count, zoom=z).panel for z in (1, 1.5))
        assert large.w * large.h >= 1.15 * usual.w * usual.h


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_four_seats_follow_the_arc_and_each_bet_lies_on_its_players_side(size):
    _f, seats = seated(size, ((2,),) * 4)
    first, second, third, fourth = (seat.plate.y for seat in seats)
    assert first < second - 40 and fourth < third - 40
    for seat in seats:
        assert seat.hands[0].fan.box.bottom <= seat.hands[0].chips.y < seat.plate.y


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_the_canvas_fills_the_screen_without_stretching(size):
    canvas = Canvas.of(size)
    assert (canvas.box.w * canvas.scale, canvas.box.h * canvas.scale) == pytest.approx(size)
    assert min(box.h for box in lay_out_table(canvas, 4).slots(6)) >= 72


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_a_moments_sign_hides_no_card_and_on_a_wide_screen_none_of_the_dealer(size):
    for count in range(1, 5):
        f, seats = seated(size, ((3,),) * count)
        hidden = [f.dealer, *(seat.cards for seat in seats), *[f.bust] * (not f.tall)]
        assert inside(f.marquee, Canvas.of(size).box)
        assert not any(overlap(f.marquee, box) for box in hidden)


@pytest.mark.parametrize("size", SCREENS, ids=str)
def test_the_betting_circles_are_of_one_size(size):
    for count, with_panel in product(range(2, 5), (False, True)):
        _f, seats = seated(size, ((),) * count, with_panel=with_panel)
        assert [seat.spot.w for seat in seats] == pytest.approx([seats[0].spot.h] * count)


def test_the_seat_in_play_takes_the_room():
    _f, seats = seated((1920, 1080), ((3, 2, 2, 2),) * 4, 2)
    assert seats[2].hands[0].fan.height > 1.5 * seats[0].hands[0].fan.height


def test_one_players_cards_are_large_and_central():
    _f, (seat,) = seated((1920, 1080), ((2,),), 0)
    assert seat.hands[0].fan.height >= 300
    assert seat.hands[0].fan.box.centre[0] == pytest.approx(960)


@pytest.mark.slow
@pytest.mark.parametrize("size", [(400, 270), (270, 440)], ids=["narrowest-wide", "shortest-tall"])
def test_the_longest_names_and_sums_fit_a_full_table(size, shared_pictures):
    for sight, driver in walk("crowd", size):
        assert not driver.app.painter.overflows, sight
        view = driver.stage.view
    assert [[len(hand.cards) for hand in seat.hands] for seat in view.seats] == [[11, 2, 2, 2]] * 4


@pytest.mark.parametrize("size", [size for size in SCREENS if size[0] > size[1]], ids=str)
def test_two_players_mirror_each_other_and_stay_put_when_the_cards_come(size):
    f, (left, right) = seated(size, ((2,), (2,)))
    assert left.hands[0].fan.height == right.hands[0].fan.height
    assert left.felt.centre[0] + right.felt.centre[0] == pytest.approx(2 * f.shape.middle)
    assert [seat.plate for seat in seated(size, ((), ()))[1]] == [left.plate, right.plate]


@pytest.mark.slow
@pytest.mark.parametrize("size", SCREENS, ids=str)
@pytest.mark.parametrize(("with_panel", "zoom"), [(False, 1), (True, 1.5)])
def test_side_bets_have_room_on_the_felt_before_and_after_the_deal(size, with_panel, zoom):
    for count in range(1, 5):
        f, seats = seated(size, ((),) * count, with_panel=with_panel, zoom=zoom)
        spots = lone_side_spots(f, seats[0], 4) if f.close else list(map(shared_side_spot, seats))
        assert all(f.shape.holds(spot) and spot.h >= 72 for spot in spots)
        boxes = [box for seat in seats for box in (seat.spot, seat.plate, seat.stack)]
        for seat in seats:
            assert_apart([*spots, *boxes, seat.picker, f.dealer, f.shoe, f.tray])
    for shape in TABLES:
        f = lay_out_table(Canvas.of(size), len(shape), with_panel=with_panel, zoom=zoom)
        seats = lay_seats(f, tuple(SeatNeeds(hands, side_bets=4) for hands in shape), None)
        hands = [hand for seat in seats for hand in seat.hands]
        assert min(hand.fan.height for hand in hands) >= 24
        boxes = [box for hand in hands for box in (hand.fan.box, *hand[1:])]
        assert_apart([*boxes, *(seat.side_bets for seat in seats), f.dealer, f.dealer_badge])
