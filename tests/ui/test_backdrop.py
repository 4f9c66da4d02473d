import json
import math
import weakref
from itertools import pairwise

import pygame
import pytest

from blackjack_game.assets import SPRITES
from blackjack_game.storage.settings import Settings
from blackjack_game.ui import backdrop, svg, theme
from blackjack_game.ui.backdrop import TableShape
from blackjack_game.ui.geometry import Box, Canvas
from blackjack_game.ui.page import draw_lobby
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.table_layout import lay_out_table

IVORY, PRINT = (pygame.Color(colour)[:3] for colour in (theme.IVORY, theme.PRINT))

SCREENS = [(800, 480), (801, 601), (1280, 540), (1920, 540), (540, 960)]
ROOMS = {felt.room: name for name, felt in backdrop.FELTS.items()}


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (channel / 255 for channel in colour[:3])
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(text, ground):
    return (luminance(text) + 0.05) / (luminance(ground) + 0.05)


def colours(surface, area=None):
    data = pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")
    return set(zip(data[0::3], data[1::3], data[2::3], strict=True))


def painter_for(size=(480, 270), **settings):
    return Painter(Canvas.of(size), Settings(**settings))


def shown(painter, felt="vegas", close=False):
    backdrop.draw_table(painter, TableShape.of(painter.canvas, close=close), felt)
    return painter.finish()[0][0]


def small_table(felt="vegas", plain=False):
    return shown(painter_for(high_contrast=plain), felt)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("plain", [False, True])
@pytest.mark.parametrize("size", SCREENS)
def test_backdrops_are_opaque_and_painted_to_the_last_pixel(size, plain):
    lobby = painter_for(size, high_contrast=plain)
    draw_lobby(lobby)
    for picture in (shown(painter_for(size, high_contrast=plain)), lobby.finish()[0][0]):
        assert picture.get_size() == size
        assert not picture.get_flags() & pygame.SRCALPHA
        assert pygame.mask.from_threshold(picture, (0, 0, 0), (1, 1, 1, 255)).count() == 0


@pytest.mark.parametrize("close", [False, True])
@pytest.mark.parametrize("size", SCREENS)
def test_the_painted_rail_follows_the_shape(size, close):
    painter = painter_for(size, high_contrast=True)
    shape, table = TableShape.of(painter.canvas, close=close), shown(painter, close=close)
    for share in (0.3, 0.5, 0.7):
        x = round(size[0] * share)
        rows = range(round((shape.top + 10) * painter.scale), size[1])
        lit = [y / painter.scale for y in rows if table.get_at((x, y)).r > 60]
        assert lit[0] == pytest.approx(shape.lowest(x / painter.scale), abs=4)
        assert lit[-1] == pytest.approx(shape.lowest(x / painter.scale, -shape.rail), abs=4)


@pytest.mark.parametrize("size", SCREENS)
def test_points_on_the_arc_are_evenly_spaced_and_on_the_felt(size):
    shape = TableShape.of(Canvas.of(size))
    points = shape.arc(30, inset=40, spread=0.7)
    steps = [math.dist(*pair) for pair in pairwise(points)]
    assert max(steps) < 1.03 * min(steps)
    assert all(shape.holds(Box.around(point, 40, 40)) for point in points)
    assert not any(shape.holds(Box.around(point, 120, 120)) for point in points)


@pytest.mark.parametrize("felt", backdrop.FELTS)
def test_text_can_be_read_on_every_felt_and_in_the_top_corners(felt):
    table = small_table(felt)
    brightest = max(colours(table, (90, 92, 300, 100)), key=luminance)
    assert contrast(PRINT, brightest) >= 4.5
    assert contrast(IVORY, brightest) >= 4.5
    for corner in ((7, 0, 110, 27), (363, 0, 110, 27)):
        brightest = max(colours(table, corner), key=luminance)
        assert contrast(pygame.Color(theme.MIST), brightest) >= 4.5


@pytest.mark.parametrize("felt", backdrop.FELTS)
def test_a_swatch_matches_the_lit_cloth(felt):
    lit = pygame.transform.average_color(small_table(felt), (220, 132, 40, 40))
    assert math.dist(lit[:3], backdrop.felt_colour(felt)) < 14


@pytest.mark.parametrize("felt", ROOMS.values())
def test_a_room_is_dimmer_than_a_card_and_not_a_mirrored_half(felt):
    room = small_table(felt).subsurface(0, 0, 480, 84)
    assert luminance(pygame.transform.average_color(room)) < luminance(IVORY) / 8
    differences = zip(pixels(room), pixels(pygame.transform.flip(room, True, False)), strict=True)
    assert sum(abs(a - b) > 24 for a, b in differences) > 0.06 * 480 * 84 * 3


def test_the_plain_felt_has_no_pattern():
    assert len(colours(small_table(plain=True), (90, 92, 300, 100))) == 1


@pytest.mark.parametrize("size", [(1, 1), (7, 3), (300, 20)])
def test_a_window_dragged_very_small_still_has_backdrops(size):
    assert shown(painter_for(size)).get_size() == size
    draw_lobby(painter := painter_for(size))
    assert painter.finish()[0][0].get_size() == size


def test_an_unknown_felt_is_named_in_the_error():
    with pytest.raises(ValueError, match=r"'tartan'.*vegas"):
        small_table("tartan")


def test_a_room_that_was_prepared_is_shown_at_once():
    painter = painter_for()
    shown(painter)
    slices = 0
    while True:
        backdrop.prepare_table(painter, TableShape.of(painter.canvas), "boss")
        if not painter.backdrops.paint_ahead():
            break
        slices += 1
    assert slices > 2
    assert pixels(shown(painter, "boss")) == pixels(small_table("boss"))


def test_a_room_that_was_not_prepared_replaces_the_last_only_when_it_is_whole():
    painter = painter_for()
    before, frames = shown(painter), 0
    while shown(painter, "boss") is before:
        assert painter.backdrops.late
        painter.backdrops.catch_up(1 / 60)
        frames += 1
    assert frames > 2
    assert pixels(shown(painter, "boss")) == pixels(small_table("boss"))


def test_in_the_dark_the_last_room_is_let_go_before_the_next_is_whole():
    painter = painter_for()
    before = weakref.ref(shown(painter))
    painter.backdrops.dark = True
    shown(painter, "boss")
    painter.backdrops.forget_hidden()
    assert painter.backdrops.late and before() is None


def lamps(*how, **settings):
    painter = painter_for(**settings)
    backdrop.draw_lamps(painter, TableShape.of(painter.canvas), "vegas", *how)
    return [place for _, place, _ in painter.finish()]


def test_lamps_at_rest_draw_nothing_and_a_hush_leaves_the_felt_lit():
    assert not lamps(1)
    assert max(y + h for _, y, _, h in lamps(0.2)) == 340 / 4


def test_a_chase_lights_each_lamp_in_turn_but_not_under_reduced_motion():
    turns = [lamps(2, None, step / 6 + 0.01) for step in range(3)]
    assert all(turns)
    assert sorted(place for turn in turns for place in turn) == sorted(lamps(2))
    assert lamps(2, None, 0.2, reduced_motion=True) == lamps(2)


def test_each_bulb_sits_in_a_socket_next_to_the_one_before():
    bulbs = json.loads((SPRITES / "logo-bulbs.json").read_text(encoding="utf-8"))
    logo = svg.load("logo", (600, 210))
    assert len(bulbs) % 3 == 0
    for before, (x, y) in zip([bulbs[-1], *bulbs], bulbs, strict=False):
        assert math.dist(before, (x, y)) == pytest.approx(45, abs=1)
        assert logo.get_at((int(x / 2) + 1, int(y / 2) + 1))[:3] == (216, 168, 80)


@pytest.mark.parametrize("felt", ROOMS.values())
def test_text_in_the_top_corners_can_be_read_while_the_lamps_flare(felt):
    painter, screen = painter_for(), pygame.Surface((480, 270))
    shape = lay_out_table(painter.canvas, 4).shape
    backdrop.draw_table(painter, shape, felt)
    backdrop.draw_lamps(painter, shape, felt, 2, "#ffffff")
    screen.blits([stamp[:2] for stamp in painter.finish()])
    for corner in ((7, 0, 90, 25), (383, 0, 90, 25)):
        assert (
            contrast(pygame.Color(theme.MIST), max(colours(screen, corner), key=luminance)) >= 4.5
        )
