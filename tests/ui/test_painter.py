"""Pictures that are used again, and pictures that wait for a later frame."""

from functools import partial
from itertools import pairwise
from operator import ne

import pygame
import pytest

from blackjack_game.storage.settings import Settings
from blackjack_game.ui import shapes
from blackjack_game.ui.compositor import Compositor, draw
from blackjack_game.ui.framed import Framed, pixels_kept
from blackjack_game.ui.geometry import Box, Canvas
from blackjack_game.ui.motion import Clock, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table import showers


def frame(painter, words, *, rationed=False, dy=0):
    if rationed:
        painter.ration(0)
    with painter.moved(dy=dy):
        for slot, word in enumerate(words):
            painter.reuse(slot, word, partial(painter.text, word, Box(0, 60 * slot, 400, 50)))
    return painter.finish()


def test_a_picture_that_must_wait_leaves_the_old_one_on_the_screen(game):
    painter, new = game.app.painter, [f"new {n}" for n in range(12)]
    old = frame(painter, [f"old {n}" for n in range(12)])
    frames = [frame(painter, new, rationed=True) for _ in range(12)]
    assert {len(stamps) for stamps in frames} == {12}
    assert frames[0][0] != old[0] and frames[0][-1] == old[-1]
    painter.reuse_nothing()
    assert frames[-1] == frame(painter, new)


def test_a_moved_picture_is_the_same_whether_it_was_kept_or_not(game):
    painter = game.app.painter
    still, moved = frame(painter, ["Hit"]), frame(painter, ["Hit"], dy=31.3)
    painter.reuse_nothing()
    assert still != moved == frame(painter, ["Hit"], dy=31.3)


def test_a_slow_picture_comes_a_frame_later_and_is_made_once(game):
    painter, made, counts = game.app.painter, [], []
    for _frame in range(3):
        painter.ration(1 / 60)
        painter.slow_picture("slow", Box(0, 0, 9, 9), lambda s: made.append(s) or pygame.Surface(s))
        counts.append((len(painter.finish()), painter.behind))
    assert counts == [(0, True), (1, False), (1, False)]
    assert len(made) == 1


def pixels(size, stamps, *before):
    screen, compositor = pygame.Surface(size), Compositor()
    for each in (*before, stamps):
        compositor.compose(screen, each)
    return pygame.image.tobytes(screen, "RGB")


@pytest.mark.parametrize("alpha", [255, 100])
@pytest.mark.parametrize(
    "make",
    [
        lambda size: shapes.panel(size, "#204060", "#ffcc00", 12, 3),
        lambda size: shapes.panel(size, "#20406080", None, 12, 1),
        lambda size: shapes.panel(size, None, "#ffcc00", 12, 3),
        lambda size: shapes.glow(size, "#ff00ff", 12, 9, 0.7),
    ],
)
def test_a_picture_kept_as_edges_has_the_pixels_of_a_whole_one(game, make, alpha):
    ground, dot = pygame.Surface((260, 200)), pygame.Surface((8, 8))
    ground.fill("green")
    dot.fill("red")

    def stamps(picture, dot_at):
        place = 7, 5, *picture.get_size()
        return [(ground, (0, 0, 260, 200), 255), (picture, place, alpha), (dot, dot_at, 255)]

    framed, whole = Framed.of(make, (200, 150), 14), make((200, 150))
    earlier = (stamps(framed, (x, 60, 8, 8)) for x in (4, 100, 200))
    end = 120, 90, 8, 8
    assert pixels((260, 200), stamps(framed, end), *earlier) == pixels(
        (260, 200), stamps(whole, end)
    )
    assert pixels_kept(framed) < 0.6 * pixels_kept(whole)


@pytest.mark.parametrize("path", [showers.burst, showers.fountain, showers.rain])
def test_a_shower_keeps_off_bare_words(game, path):
    painter, clock, words = game.app.painter, Clock(), Box(500, 200, 520, 96)
    place = pygame.Rect([length * painter.scale for length in words]).inflate(-2, -2)

    def crossings(*bare):
        clock.now, shower = 0, showers.Shower(path, ("fx/star",), 80)
        effect, count = showers.Showering(Span(clock, 1), shower, (400, 500), 60, bare), 0
        for clock.now in (step / 50 for step in range(50)):
            effect.draw(painter)
            count += len(place.collidelistall([stamp[1] for stamp in painter.finish()]))
        return count

    assert crossings() > 0 == crossings(words)


def under_blinds(size, opened):
    """The brightness of each row of a white screen."""
    painter, screen = Painter(Canvas.of(size), Settings()), pygame.Surface(size)
    screen.fill("white")
    painter.blinds(opened)
    draw(screen, painter.finish())
    return [screen.get_at((size[0] - 1, y)).r for y in range(size[1])]


@pytest.mark.parametrize("size", [(480, 270), (801, 601), (270, 480)])
def test_the_blinds_start_shut_and_open_from_the_middle_to_both_ends(size):
    shut, half_open = under_blinds(size, 0), under_blinds(size, 0.5)
    assert len(set(shut)) == 1 and shut[0] < 40
    assert half_open[0] == half_open[-1] == shut[0] and half_open[size[1] // 2] == 255
    assert set(under_blinds(size, 1)) == {255}


def test_a_frame_of_the_blinds_changes_under_half_of_the_rows():
    frames = [under_blinds((480, 360), frame / 18) for frame in range(19)]
    changed = [sum(map(ne, before, after)) for before, after in pairwise(frames)]
    assert min(changed) > 0 and max(changed) < 180
