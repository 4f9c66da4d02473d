import pygame

from blackjack_game.engine import Card
from blackjack_game.ui import lettering, svg, typefaces
from blackjack_game.ui.cache import SurfaceCache
from blackjack_game.ui.card_art import CardArt
from blackjack_game.ui.dealer import sheet
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.typefaces import font


def test_a_surface_in_use_is_not_made_again_when_the_budget_is_passed():
    cache, made = SurfaceCache(10_000), []

    def get(key):
        return cache.get(key, lambda: made.append(key) or pygame.Surface((40, 40)))

    on_screen = [get(key) for key in "abc"]
    assert [get(key) for key in "abc"] == on_screen
    on_screen.clear()
    get("a")
    assert made == list("abca")


def test_a_compressed_card_comes_back_with_its_own_pixels():
    master = CardArt(350, "ruby", four_colour=False).master(Card.parse("QH"))
    face = svg.rasterise(svg.source("cards/QH"), (250, 350), convert=False)
    margin = (master.get_height() - 350) // 2
    for x, y in ((x, y) for x in range(20, 230, 7) for y in range(20, 330, 7)):
        assert master.get_at((x + margin, y + margin)) == face.get_at((x, y))
    assert master.get_at((0, 0)).a == 0


def test_a_hidden_backdrop_is_dropped_after_a_while_and_at_once_at_a_table(game):
    backdrops = game.app.painter.backdrops
    game.clicks("tables")
    game.run(2)
    assert len(backdrops._kept) == 2
    game.run(35, rate=1)
    assert len(backdrops._kept) == 1
    game.sit("10S 9H 10D 8C")
    game.run(1)
    assert list(backdrops._kept) == ["place"]


def test_a_rationed_picture_that_outgrows_the_cache_is_shown_in_the_end(game):
    painter, room = game.app.painter, game.app.canvas.box

    def draw():
        for key in range(4):
            painter.picture(key, room, pygame.Surface)

    for _frame in range(5):
        painter.ration(1 / 60)
        painter.reuse("large", None, draw)
        stamps = painter.finish()
    assert len(stamps) == 4


def test_a_font_that_has_had_other_sizes_draws_as_a_new_one(game, monkeypatch):
    monkeypatch.setattr(typefaces, "SIZES_KEPT", 2)

    def drawn():
        return pygame.image.tobytes(font("display", 40).render("AV 21", 1, "red"), "RGBA")

    lettering.forget_fonts()
    new = drawn()
    for pixels in range(50, 70):
        assert font("display", pixels).get_height() > pixels * 0.9
    assert drawn() == new


def test_a_compressed_limb_comes_back_with_its_own_pixels(game):
    limb = "vera", "fore", sheet.Warp(turn=35), 1, (0, 0)
    plain, unpacked = sheet.cut(*limb), sheet.cut_limb(*limb)
    assert plain.corner == unpacked.corner
    assert pygame.image.tobytes(plain.image, "RGBA") == pygame.image.tobytes(unpacked.image, "RGBA")


def test_a_fade_pushes_no_picture_out_of_the_cache(game):
    painter, made = game.app.painter, []
    for step in range(25):
        if step in (0, 24):
            painter.picture("dot", Box(0, 0, 9, 9), lambda s: made.append(s) or pygame.Surface(s))
        painter.shade(step / 24)
        painter.finish()
    assert len(made) == 1
