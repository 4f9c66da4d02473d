"""Names in any script: their fonts, their shapes and their direction."""

import os

import pygame
import pytest

from blackjack_game.menus.seating import Seating
from blackjack_game.menus.table_play import sit_down
from blackjack_game.sitting.table import Table
from blackjack_game.ui import lettering, scripts, system_fonts, theme, typefaces

NAMES = {"王芳": "cjk", "محمد": "arabic", "שרה": "hebrew", "प्रिया": "devanagari", "😀": "emoji"}


@pytest.fixture
def game(launch_game):
    return launch_game((320, 180))


@pytest.fixture
def noto(game):
    needed = {"notosanscjksc", "notosansarabic", "notocoloremoji"}
    if not needed <= set(pygame.font.get_fonts()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Noto's fonts are not installed")


def fonts_found(game):
    game.frame()
    while typefaces.is_searching():
        game.frame()


def drawn(game, text):
    game.app.painter.measure(text, theme.BODY)
    fonts_found(game)
    surface = lettering.render(game.app.painter.measure(text, theme.BODY), theme.BODY, 2, 0)
    return surface.subsurface(surface.get_bounding_rect())


def seating(game):
    game.app.scenes.push(Seating(game.app, Table.built_in("vegas")))
    game.clicks("count-1")


def test_a_name_in_a_sentence_gets_a_font_of_its_script(game, noto):
    for name, script in NAMES.items():
        drawn(game, f"Then {name} wins.")
        before, middle, after = typefaces.pieces(f"Then {name} wins.", "text")
        assert (before, after) == (("Then ", "text", ""), (" wins.", "text", ""))
        assert script in middle.face.lower() and sorted(middle.text) == sorted(name)


@pytest.mark.skipif(not hasattr(pygame, "DIRECTION_RTL"), reason="the reference needs pygame-ce")
@pytest.mark.parametrize("name", ["محمد", "علی\u200cرضا", "مُحَمَّد", "שָׂרָה", "עלי"])
def test_a_name_is_drawn_as_sdl_sets_it_from_right_to_left(name, game, noto):
    ours = drawn(game, name)
    [piece] = typefaces.pieces(name, "text")
    reference = pygame.font.Font(piece.face, round(theme.BODY.size * 2))
    reference.set_script(scripts.code(piece.script))
    reference.set_direction(pygame.DIRECTION_RTL)
    theirs = reference.render(name, True, theme.BODY.colour)
    theirs = theirs.subsurface(theirs.get_bounding_rect())
    assert pygame.image.tobytes(ours, "RGBA")[3::4] == pygame.image.tobytes(theirs, "RGBA")[3::4]


def test_letters_join(game, noto):
    assert len(pygame.mask.from_surface(drawn(game, "محمد")).connected_components()) == 1
    assert drawn(game, "प्रिया").get_width() < drawn(game, "प्\u200cरिया").get_width()


@pytest.mark.parametrize(
    ("line", "on_screen"),
    [
        ("אב גד wins $25.", "דג בא wins $25."),
        ("אב: $25, גד: $5", "בא: $25, דג: $5"),
        ("אב 12", "12 בא"),
        ("אב 🇩🇪👍🏽 wins", "🇩🇪👍🏽 בא wins"),
        ("Seat אב 12 גד is out", "Seat דג 12 בא is out"),
    ],
)
def test_only_the_name_is_turned(line, on_screen):
    assert "".join(scripts.left_to_right(line)) == on_screen


@pytest.mark.parametrize(
    ("text", "left"), [("A❤️", "A"), ("👩\u200d🚀", "👩"), ("कि", "क"), ("", "")]
)
def test_backspace_takes_something_that_shows(text, left):
    assert scripts.without_last(text) == left


def test_the_table_is_drawn_again_when_the_font_is_found(game, noto):
    game.sit("8H 9S 8D 8S", names=["王芳"])
    fonts_found(game)
    game.app.painter.reuse_nothing()
    shown = game.pixels()
    game.frame()
    assert game.pixels() == shown and typefaces.revision() == 1


def test_a_machine_without_the_font_says_so_as_the_name_is_typed(game, monkeypatch):
    monkeypatch.setattr(system_fonts, "installed", dict)
    seating(game)
    game.type("王")
    fonts_found(game)
    assert "no font for some of these letters" in game.status
    game.keys("backspace")
    assert "no font" not in game.status


def test_our_own_scripts_never_start_a_search(game):
    seating(game)
    game.type("Zoë Олег Ελ")
    assert not typefaces.is_searching() and typefaces.revision() == 0


def test_two_saved_players_with_alike_names_stay_two(game):
    store, table = game.app.store, Table.built_in("vegas")
    game.sit("8H 9S 8D 8S", names=["Işık", "IŞIK", "İpek"])
    sit_down(game.app, table, ["ipek", "işik", "işık"])
    assert [player.name for player in game.mode.sitting.players] == ["İpek", "IŞIK", "Işık"]
    assert len(store.accounts()) == 3
    assert store.checked_name("IŞIK", ["Işık"]) == "IŞIK"
    assert [player.name for player in store.players_called(["ipek", "İPEK"])] == ["ipek", "İpek"]
