import pygame
import pytest

from blackjack_game import i18n
from blackjack_game.arcade.saves import Board
from blackjack_game.engine import Card, Phase
from blackjack_game.engine.money import FRESH_BANKROLL
from blackjack_game.engine.shoe import StackedShoe
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.kiosk.paid_game import GAME
from blackjack_game.kiosk.sales import sell_table
from blackjack_game.storage.settings import Settings
from tools.gallery import inspection

Event = pygame.event.Event


def play_out(game):
    for _ in game.steps_until(lambda: game.showing == "Summary"):
        game.keys("n s" if game.showing == "PlayerTurn" else "return")


@pytest.mark.parametrize("arcade_run", [True, False])
@pytest.mark.parametrize(("key_map", "button"), [("desktop", "return"), ("cabinet", "1")])
def test_three_presses_deal_a_stranger_in(cabinet, arcade_run, key_map, button):
    game = cabinet(arcade_run=arcade_run, key_map=key_map)
    game.frame(dt=20)
    game.keys(f"{button} {button}")
    game.frame(dt=2)
    game.keys(button)
    assert game.stage.sitting.view.phase is not Phase.BETTING


def test_a_sitting_is_fresh_chips_and_a_set_number_of_rounds(cabinet):
    game = cabinet(rounds=3)
    game.clicks("tables seats-2 table-1")
    sitting = game.stage.sitting
    assert sitting.table.name == "downtown"
    play_out(game)
    assert [player.rounds for player in game.top.players] == [3, 3]
    game.frame(dt=2)
    game.clicks("again")
    assert [player.bankroll for player in game.stage.sitting.players] == [FRESH_BANKROLL] * 2
    assert not game.app.store.players() and not game.app.store.history()


def test_it_ends_early_when_the_chips_are_gone(cabinet, monkeypatch):
    cards = [Card.parse(name) for name in ("10S", "10H", "7D", "9C")]
    monkeypatch.setattr(StackedShoe, "wind_to", lambda *_: None)
    monkeypatch.setattr(
        "blackjack_game.sitting.sitting.Shoe", lambda rules, seed: StackedShoe(rules, cards)
    )
    game = cabinet(tables=("first-to-21",))
    game.clicks("quick-play")
    game.keys("m return s return")
    assert (game.showing, game.top.players[0].bankroll) == ("Summary", 0)


def test_a_press_too_many_after_the_last_round_spends_nothing(cabinet):
    game = cabinet(free_play=False, rounds=1)
    game.keys("5 5")
    game.clicks("quick-play")
    for _ in game.steps_until(lambda: game.showing == "Result"):
        game.keys("n s" if game.showing == "PlayerTurn" else "return")
    game.key(pygame.K_RETURN)
    game.key(pygame.K_RETURN)
    assert (game.showing, game.till.credits) == ("Summary", 1)


@pytest.mark.parametrize("choice", ["quick-play", "arcade"])
def test_an_abandoned_game_counts_down_and_leaves_nothing(cabinet, choice):
    game = cabinet(language="es", free_play=False)
    game.keys("5 5")
    game.clicks(f"language-de {choice}")
    game.keys("return")
    game.app.change_settings(coach="always")
    game.frame(dt=45)
    assert (game.showing, i18n.language()) == ("StillThere", "de")
    before = game.stage.sitting.view
    game.frame(dt=14)
    game.key(pygame.K_h)
    assert game.showing != "StillThere" and game.stage.sitting.view == before
    game.frame(dt=45)
    game.frame(dt=15)
    assert game.kiosk.cabinet.attracting and game.app.store.get(GAME) is None
    assert (i18n.language(), game.app.settings.coach, game.till.credits) == ("es", "off", 1)
    assert game.app.store.settings == Settings()


def test_a_game_is_priced_by_the_seat(cabinet):
    game = cabinet(free_play=False, credits_per_coin=2, credits_per_seat=3, key_map="cabinet")
    game.keys("5 2")
    assert (game.showing, game.status) == ("KioskTitle", "Insert 2 coins to play.")
    game.keys("6 7 9 2")
    assert (len(game.stage.sitting.players), game.till.credits) == (2, 1)


def test_the_credits_show_wherever_a_game_can_be_bought_and_briefly_in_one(cabinet):
    game = cabinet(free_play=False, rounds=1)

    def metered():
        return "2 credits" in [text.words for text in inspection.texts(game)]

    game.keys("5 5")
    game.frame(dt=3)
    assert metered()
    game.clicks("quick-play")
    game.keys("5")
    assert metered()
    game.frame(dt=3)
    assert not metered()
    play_out(game)
    assert metered()


def test_coins_count_in_every_scene_and_do_nothing_else(cabinet):
    game = cabinet(free_play=False, rounds=1)
    seen = []

    def coin():
        game.type("5")
        seen.append(game.showing)
        assert game.till.takings.totals["coins"] == len(seen)

    game.frame(dt=20)
    coin()
    game.clicks("quick-play")
    bet = game.top.wagers.bet(game.top.wagers.chosen)
    coin()
    coin()
    assert game.top.wagers.bet(game.top.wagers.chosen) == bet
    game.keys("escape")
    coin()
    game.keys("escape")
    for _ in game.steps_until(lambda: game.showing == "Summary"):
        if not game.stage.busy:
            game.key(pygame.K_s if game.showing == "PlayerTurn" else pygame.K_RETURN)
        game.frame(dt=0.4)
        coin()
    game.keys("f2")
    coin()
    assert {"Deal", "PlayerTurn", "DealerTurn", "Result", "Summary", "NoPin"} < set(seen)


@pytest.mark.slow
def test_a_run_ends_in_the_top_ten_and_going_again_costs_a_credit(cabinet):
    game = cabinet(free_play=False)
    game.keys("5")
    game.clicks("arcade")
    for _ in game.steps_until(lambda: not game.till.playing):
        game.keys({"PlayerTurn": "s", "Shop": "d"}.get(game.showing, "return"))
    game.until(lambda: game.top.widget("again"), 2)
    game.frame(dt=2)
    assert (
        len(game.kiosk.cabinet.games[0].saves.scores(Board.KIOSK, game.till.today()).all_time) == 1
    )
    game.clicks("again")
    assert game.status == "Insert 1 coin to play."
    game.keys("5")
    game.frame(dt=2)
    game.clicks("again")
    assert (game.till.playing, game.till.credits) == (True, 0)


def test_no_key_or_close_request_leaves_or_shrinks_it(launch_game):
    game = launch_game(kiosk=True, windowed=False, size=None)
    for _place in ("title", "table"):
        for key, mod in ((pygame.K_F11, 0), (pygame.K_F4, pygame.KMOD_LALT), (pygame.K_ESCAPE, 0)):
            game.key(key, mod)
        game.key(pygame.K_RETURN, pygame.KMOD_LALT)
        game.frame(Event(pygame.QUIT), Event(pygame.WINDOWCLOSE))
        assert game.app.running and game.app.window.full_screen
        sell_table(game.kiosk.cabinet, game.kiosk.cabinet.tables[0], 1)
    assert not pygame.display.get_allow_screensaver()


@pytest.mark.slow
def test_no_button_leads_out_of_the_kiosk(launch_game):
    """Presses every button of every screen that buttons lead to."""
    game = launch_game((320, 240), kiosk=True, config=ConfigFile(Config(tables=("vegas",))))
    game.app.change_settings(speed="instant")
    paths, seen, visited = [()], set(), set()
    for path in paths:
        game.app.host.go_home()
        game.frame(dt=2)
        for id in path:
            if game.top.widget(id):
                game.click(id)
                game.settle()
        assert game.app.running
        # Ending a game leads to another screen in each kind of game.
        if (place := (game.showing, type(game.app.scenes.mode))) not in visited:
            visited.add(place)
            seen.add(game.showing)
            ids = [w.id for w in game.top.widgets if not w.id.startswith(("language", "chip"))]
            paths += [(*path, id) for id in ids]
    ours = {"KioskTitle", "KioskTables", "KioskPause", "EndGame", "Summary", "HowToPlay", "Lobby"}
    table = {"Betting", "PlayerTurn", "Result"}
    run = {"DealerChoice", "DeckView", "ChartPage", "ThisRun"}
    assert ours <= seen <= ours | table | run


def test_the_pointer_shows_only_while_a_mouse_moves(cabinet):
    game = cabinet()
    finger = {"x": 0.5, "y": 0.1, "finger_id": 1, "touch_id": 1}
    game.frame(Event(pygame.FINGERDOWN, finger), Event(pygame.FINGERUP, finger))
    assert not pygame.mouse.get_visible()
    game.frame(Event(pygame.MOUSEMOTION, pos=(9, 9), rel=(1, 1), buttons=(0, 0, 0)), dt=2)
    assert pygame.mouse.get_visible()
    game.frame(dt=3)
    assert not pygame.mouse.get_visible()
