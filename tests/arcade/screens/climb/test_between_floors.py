from dataclasses import replace

import pygame
import pytest

from blackjack_game import i18n
from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.dealers import BOSS, DEALERS, RIVALS
from blackjack_game.arcade.climb.state import Part, Trick
from blackjack_game.arcade.climb.worth import chip_worth
from blackjack_game.arcade.screens.climb.choice import PUBLIC_WAIT
from blackjack_game.arcade.screens.climb.deck_view import DeckView
from blackjack_game.arcade.words import run as words
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.menus.accessibility import TEXT_SIZES
from blackjack_game.words import dealers
from tools.gallery.tours.climb_shop import FIRST, LATE, at_boss, ended, jump


@pytest.fixture
def game(launch_game, no_pixels):
    return launch_game((400, 240))


def test_one_press_picks_a_dealer_whose_twist_costs_what_the_card_said(game):
    jump(game, LATE)
    second = floors.rivals(LATE)[1]
    shown = game.widget(second.key).label
    game.click(second.key)
    run = game.mode.run
    assert (run.part, run.dealer) == (Part.HAND, second)
    gain = chip_worth(run.deck, run.build) - chip_worth(LATE.deck, LATE.build)
    assert shop_words.a_hand(gain) in shown


def test_the_barons_card_has_his_twists_in_order(game):
    jump(game, at_boss(LATE))
    shown = game.widget(BOSS.key).label
    places = [shown.index(words.twist_name(twist)) for twist in BOSS.twists]
    assert places == sorted(set(places))


def test_the_first_floor_says_whether_the_run_is_ranked(game):
    jump(game, FIRST)
    assert "This run is ranked." in game.status
    game.mode.attempt = replace(game.mode.attempt, ranked=False)
    assert "not ranked" in game.status


@pytest.mark.parametrize("public", [True, False])
def test_only_a_kiosk_deals_by_itself(game, public):
    jump(game, FIRST, public=public)
    game.run(PUBLIC_WAIT, 1)
    assert (game.mode.run.part is not Part.CHOICE) == public


@pytest.mark.parametrize(
    ("share", "lives", "then"), [(1, 2, Part.SHOP), (0.5, 2, Part.CHOICE), (0.5, 1, Part.OVER)]
)
def test_a_floors_end_goes_on_by_itself(game, share, lives, then):
    jump(game, ended(replace(LATE, lives=lives), share))
    assert game.showing == "FloorEnd"
    game.run(2)
    assert game.mode.run.part is then


def test_presses_that_hurry_a_floors_end_buy_nothing(game):
    run = ended(replace(LATE, charms=LATE.charms[:1], coins=30), 1)
    jump(game, run)
    for _ in range(25):
        game.key(pygame.K_RETURN)
        game.frame(dt=0.15)
    assert (game.showing, game.mode.run) == ("Shop", floors.onward(run))


@pytest.mark.parametrize(("press", "then"), [("retire", Part.OVER), ("go-on", Part.SHOP)])
def test_after_the_baron_the_player_chooses_whether_to_climb_on(game, press, then):
    jump(game, run := ended(at_boss(LATE), 1))
    game.run(20, 1)
    assert i18n.number(floors.life_bonus(run), signed=True) in game.top.spoken()
    game.click(press)
    assert game.mode.run.part is then


def test_a_kiosks_run_ends_with_the_baron(game):
    jump(game, ended(at_boss(replace(LATE, setup=replace(LATE.setup, short=True))), 1), public=True)
    assert not game.top.widget("retire")
    game.run(5)
    assert game.mode.run.part is Part.OVER


def test_the_deck_is_counted_by_rank(game):
    deck = tuple(card for card in LATE.deck if card.rank != "5") + LATE.deck[:1]
    game.app.scenes.push(DeckView(game.app, deck))
    assert "49" in game.top.title
    assert "A: 5. 2: 4. 3: 4. 4: 4. 5: 0." in game.top.spoken()


@pytest.mark.slow
@pytest.mark.parametrize("size", [(400, 270), (270, 440)])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_dealer_fits_on_a_high_floor(game, monkeypatch, size, language):
    """The tour meets only a few of them."""
    game.resize(size)
    game.app.change_settings(language=language, text_size=TEXT_SIZES[-1])
    for dealer in DEALERS.values():
        offered = (dealer,) if dealer is BOSS else (RIVALS[dealer is RIVALS[0]], dealer)
        monkeypatch.setattr(floors, "rivals", lambda run, offered=offered: offered)
        floor = LATE.setup.floors * 4 - 2 + (dealer is BOSS)
        run = replace(LATE, floor=floor, dealers=("vera",) * floor, tries=1, cleared=True)
        jump(game, run)
        for share in (0.9, 1.5):
            jump(game, ended(replace(run, tricks=(Trick.SWAP,)), share))
            game.run(1)
    assert not game.app.painter.overflows


def test_a_listener_hears_which_dealers_and_wares_there_are(game):
    jump(game, LATE)
    assert ", ".join(dealers.name(d.key) for d in floors.rivals(LATE)) in game.top.spoken()
    jump(game, run := floors.onward(ended(LATE, 1)))
    assert f"For sale: {', '.join(map(shop_words.name, run.wares))}." in game.top.spoken()


@pytest.mark.parametrize("screen", ["DealerChoice", "Shop"])
def test_a_mouse_or_a_finger_can_pause_between_floors(game, screen):
    jump(game, floors.onward(ended(LATE, 1)) if screen == "Shop" else LATE)
    game.clicks("menu")
    assert game.showing == "Pause"
    game.clicks("resume")
    assert game.showing == screen


def test_a_kiosk_deals_the_focused_dealer_wherever_the_pointer_rests(game):
    jump(game, LATE, public=True)
    first, second = game.top.rivals
    game.top.focus, game.top._hover = second.key, first.key
    game.run(PUBLIC_WAIT + 1, 1)
    assert game.mode.run.dealer == second


def test_a_kiosk_deals_by_itself_even_with_the_focus_on_the_menu(game):
    jump(game, LATE, public=True)
    game.top.focus = "menu"
    game.run(PUBLIC_WAIT + 1, 1)
    assert game.mode.run.part is Part.HAND
