import math
from itertools import combinations, pairwise

import pygame
import pytest

from blackjack_game.arcade.climb import dealers as climb
from blackjack_game.arcade.edition1.dealers import DEALERS
from blackjack_game.storage.settings import Settings
from blackjack_game.ui import svg
from blackjack_game.ui.compositor import Compositor
from blackjack_game.ui.dealer import HOSTS, Dealer, Mood, draw_portrait, figure, sheet
from blackjack_game.ui.dealer.cast import CAST
from blackjack_game.ui.dealer.poses import HEIGHT
from blackjack_game.ui.dealer.reach import FINGERTIP
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box, Canvas
from blackjack_game.ui.motion import Clock
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.table_layout import lay_out_table
from blackjack_game.words.dealers import LINES, Occasion
from blackjack_game.words.faces import FACES
from tools.gallery import SIZES

BOX = Box(790, 0, 340, 340)
ON_SHOE = 1225, 402
SHOE, RACK, TRAY, SEAT = (1225, 410), (960, 370), (690, 400), (1500, 800)
CARD = Box(815, 430, 140, 196)
GESTURES = {
    "deal": lambda dealer: dealer.deal(SHOE, SEAT, 0.4, 0.2),
    "peek": lambda dealer: dealer.peek(CARD, 0.5, 0.2),
    "turn_over": lambda dealer: dealer.turn_over(CARD, 0.4, 0.2),
    "pay": lambda dealer: dealer.pay(RACK, SEAT, 0.4, 0.2),
    "collect": lambda dealer: dealer.collect(SEAT, RACK, 0.4, 0.2),
    "sweep": lambda dealer: dealer.sweep(CARD.centre, TRAY, 0.4, 0.2),
    "shuffle": lambda dealer: dealer.shuffle((960, 420), 0.9, 0.2),
}


class Studio:
    """A dealer alone, at a quarter of the usual size."""

    def __init__(self, who="vera", **settings):
        self.clock = Clock()
        self.dealer = Dealer(self.clock, self.clock, who)
        self.painter = Painter(Canvas.of((480, 270)), Settings(**settings))

    def stamps(self, time):
        self.clock.now = time
        self.dealer.draw_body(self.painter, BOX)
        self.dealer.draw_hands(self.painter, BOX)
        return self.painter.finish()

    def picture(self, time):
        return composed(self.stamps(time))

    def pixels(self, time):
        return pygame.image.tobytes(self.picture(time), "RGBA")

    def fingertips(self, time, box=BOX):
        """Of the left and the right hand, as they are drawn."""
        self.clock.now = time
        pieces = figure.over_table(self.dealer.who, self.dealer.pose(box))
        hands = [p for p in pieces if p.part.startswith("hand") and p.cut is sheet.cut_limb]
        tips = [(hand.at, hand.warp.apply((0, FINGERTIP))) for hand in hands]
        (middle, _y), scale = box.centre, box.h / HEIGHT
        return [
            (middle + (x + dx) * scale, box.bottom + (y + dy) * scale) for (x, y), (dx, dy) in tips
        ]


def composed(stamps):
    surface = pygame.Surface((480, 270), pygame.SRCALPHA)
    surface.blits([stamp[:2] for stamp in stamps])
    return surface


def test_every_dealer_has_habits_lines_and_the_same_parts():
    employed = {*climb.DEALERS, *(dealer.key for dealer in DEALERS), *HOSTS.values()}
    assert set(CAST) == set(LINES) == employed
    assert len({frozenset(sheet.parts(who)) for who in CAST}) == 1


@pytest.mark.parametrize("who", CAST)
def test_no_part_is_cut_off(who):
    for name, art in sheet.parts(who).items():
        whole = svg.rasterise(f'<svg viewBox="-200 -300 400 500">{art}</svg>', (200, 250))
        part = sheet.cut(who, name, sheet.Warp(), 0.5).image
        assert part.get_bounding_rect(64).size == whole.get_bounding_rect(64).size, name


def test_silhouettes_differ_at_a_quarter_size():
    masks = {who: pygame.mask.from_surface(Studio(who).picture(0)) for who in CAST}
    for (one, a), (other, b) in combinations(masks.items(), 2):
        shared = a.overlap_area(b, (0, 0))
        assert shared / (a.count() + b.count() - shared) < 0.85, (one, other)


@pytest.mark.parametrize("who", CAST)
def test_each_mood_has_a_face_of_its_own(who):
    painter, faces = Studio().painter, set()
    for mood in Mood:
        draw_portrait(painter, who, mood, Box(0, 0, 280, 280))
        faces.add(pygame.image.tobytes(painter.finish()[0][0], "RGBA"))
    assert len(faces) == len(Mood)


@pytest.mark.parametrize("who", CAST)
@pytest.mark.parametrize(
    ("gesture", "time", "point"),
    [
        ("deal", 0.2, ON_SHOE),
        ("deal", 0.6, ON_SHOE),
        ("pay", 0.2, RACK),
        ("collect", 0.6, RACK),
        ("sweep", 0.6, TRAY),
        ("turn_over", 0.2, (823, 457)),
    ],
)
def test_fingertips_meet_what_they_handle(who, gesture, time, point):
    studio = Studio(who)
    GESTURES[gesture](studio.dealer)
    assert min(math.dist(tip, point) for tip in studio.fingertips(time)) < 13


@pytest.mark.parametrize("gesture", GESTURES)
def test_a_gesture_never_jumps_even_when_cut_short_and_ends_at_rest(gesture):
    studio = Studio()
    rest = studio.dealer.pose(BOX)
    GESTURES[gesture](studio.dealer)
    path = [studio.fingertips(step / 240) for step in range(96)]
    studio.dealer.deal(SHOE, SEAT, 0.3, 0.15)
    studio.dealer.sweep(CARD.centre, TRAY, 0.4, 0.15)
    path += [studio.fingertips(step / 240) for step in range(96, 480)]
    steps = [math.dist(*tips) for pair in pairwise(path) for tips in zip(*pair, strict=True)]
    assert 0 < max(steps) < 36
    assert studio.dealer.pose(BOX) == rest


def test_a_fast_deal_moves_the_hand_and_not_the_body():
    studio, bodies, tips = Studio(), set(), set()
    studio.dealer.wait_at(SHOE)
    for card in range(8):
        studio.dealer.deal(SHOE, (1600 - 400 * (card % 4), 800), 0.13, 1 + 0.13 * card)
    for step in range(60):
        tips.add(studio.fingertips(1 + step / 60)[1])
        pieces = figure.behind_table("vera", studio.dealer.pose(BOX))
        bodies |= {piece for piece in pieces if piece.part == "body"}
    assert len(bodies) == 1
    assert math.dist(min(tips), max(tips)) > 50


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
@pytest.mark.parametrize("seats", [1, 2, 4])
def test_the_shoe_is_within_reach_on_every_screen(size, seats):
    layout, studio = lay_out_table(Canvas.of(size), seats), Studio()
    studio.dealer.wait_at(layout.mouth)
    assert math.dist(studio.fingertips(1, layout.bust)[1], layout.mouth) < 20


def test_a_hand_waits_on_the_shoe_until_it_is_let_go():
    studio = Studio()
    rest = studio.fingertips(0)
    studio.dealer.wait_at(SHOE)
    assert math.dist(studio.fingertips(600)[1], ON_SHOE) < 13
    studio.dealer.wait_at(None)
    assert studio.fingertips(601) == rest


def test_eyes_follow_the_seat_in_play():
    studio, seen = Studio(), []
    for x in (300, 800, 1100, 1600):
        studio.dealer.look_at((x, 800))
        studio.clock.now += 1
        seen.append(studio.dealer.pose(BOX).gaze[0])
    assert seen[0] < seen[1] < 0 < seen[2] < seen[3]


@pytest.mark.parametrize("who", CAST)
def test_at_rest_only_the_eyes_are_drawn_again_and_seldom(who):
    studio, compositor, screen = Studio(who), Compositor(), pygame.Surface((480, 270))
    studio.dealer.wait_at(SHOE)
    compositor.compose(screen, studio.stamps(1))
    changes = [compositor.compose(screen, studio.stamps(1 + step / 10)) for step in range(130)]
    pieces = figure.behind_table(who, studio.dealer.pose(BOX))
    x, y = next(piece.at for piece in pieces if piece.part.startswith("whites"))
    eyes = pygame.Rect(*(length / 4 for length in Box.around((960 + x, 340 + y), 120, 72)))
    assert sum(map(bool, changes)) == 6
    assert all(eyes.contains(area) for areas in changes for area in areas)


def test_the_mouth_moves_with_a_line_and_then_stops():
    studio, mouths = Studio(), []
    studio.dealer.say("Good evening to you all.")
    for step in range(60):
        studio.clock.now = step / 20
        mouths.append(studio.dealer.pose(BOX).face.mouth)
    assert set(mouths[:22]) == {"oh", "ah", "smile"}
    assert set(mouths[24:]) == {"smile"}


def test_reduced_motion_holds_still_poses():
    studio = Studio(reduced_motion=True)
    rest = studio.pixels(0)
    for gesture in GESTURES.values():
        gesture(studio.dealer)
    studio.dealer.say("Good evening to you all.")
    assert {studio.pixels(step / 10) for step in range(50)} == {rest}
    studio.dealer.react(Mood.RATTLED, 2)
    (rattled,) = {studio.pixels(4.9 + step / 10) for step in range(19)}
    assert rattled != rest


def test_drawing_changes_nothing():
    watched, unwatched = Studio(), Studio()
    for studio in (watched, unwatched):
        studio.dealer.remark(Occasion.BIG_WIN)
        GESTURES["deal"](studio.dealer)
    for step in range(20):
        watched.stamps(step / 40)
    assert watched.pixels(0.5) == unwatched.pixels(0.5)


def test_everyday_news_gets_a_face_each_time_and_a_line_now_and_then():
    studio, said = Studio(), []
    dealer = studio.dealer
    for _ in range(6):
        studio.clock.now += 2
        dealer.remark(Occasion.DEALER_WIN)
        assert dealer.mood is Mood.SORRY
        said.append(dealer.saying)
    first, second = LINES["vera"][Occasion.DEALER_WIN]
    assert said == [first, "", "", second, "", ""]


def test_everyday_news_does_not_cut_off_a_fresh_line():
    studio = Studio()
    studio.dealer.remark(Occasion.BLACKJACK)
    studio.clock.now += 0.5
    studio.dealer.remark(Occasion.PLAYER_WIN)
    assert studio.dealer.saying in LINES["vera"][Occasion.BLACKJACK]


@pytest.mark.parametrize("who", CAST)
def test_no_dealer_celebrates_with_a_player_who_lost(who):
    for loss in (Occasion.PLAYER_BUST, Occasion.DEALER_WIN, Occasion.MISTAKE, Occasion.UNBEATEN):
        assert CAST[who].temper.mood(loss) in (Mood.SORRY, Mood.SMUG)


@pytest.mark.parametrize("high_contrast", [False, True])
def test_a_dozen_faces_differ_when_small_and_show_the_seats_colour(high_contrast):
    painter, pictures = Studio(high_contrast=high_contrast).painter, []
    for face in FACES:
        draw_face(painter, face, "#01fe02", Box(0, 0, 256, 256))
        pictures.append(composed(painter.finish()).subsurface(0, 0, 64, 64))
        assert pygame.mask.from_threshold(pictures[-1], (1, 254, 2), (2, 2, 2)).count() > 400, face
    assert len(pictures) == 12
    for one, other in combinations(pictures, 2):
        same = pygame.mask.from_threshold(one, (0, 0, 0), (40, 40, 40), other).count()
        assert 64 * 64 - same > 800
