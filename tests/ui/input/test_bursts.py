"""Presses that are meant to hurry never become a move, and a fast player never waits."""

import pygame
import pytest
from pygame.event import Event

from blackjack_game.arcade.edition1.run import Run
from blackjack_game.ui.input.bursts import PAUSE
from blackjack_game.ui.questions import TextPrompt
from blackjack_game.ui.table.director import SPEEDS
from tools.devices import Cabinet, Gamepad, Keyboard
from tools.gallery.tours.arcade import jump

LOW_CARDS = "2H 9S 3D 8S 2C 2D 2S 3H 3C 4H 4D 4S 10H 10D"
GAPS = (0.1, 0.25, 0.4, 0.6)
TICK = 0.05


@pytest.fixture
def game(launch_game, monkeypatch):
    monkeypatch.setattr("blackjack_game.app.App._draw", lambda self: False)
    return launch_game((1920 // 4, 1080 // 4))


def wait(game, seconds):
    game.run(seconds, 1 / TICK)


def click(game, point, touch=False):
    pos = tuple(round(n * game.app.canvas.scale) for n in point)
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    game.frame(*(Event(kind, pos=pos, button=1, touch=touch) for kind in kinds))


def burst(game, press, gap, count):
    for _ in range(count):
        press()
        wait(game, gap)
    game.settle()


def places(box):
    """Across a button, since each move's button covers a different part of it."""
    return [(box.x + box.w * share, box.centre[1]) for share in (0.1, 0.5, 0.9)]


def hands(game):
    """Each seat's hand, as its number of cards and its state."""
    assert game.mode.sitting.rounds == 0
    seats = game.mode.sitting.view.seats
    return [(len(seat.hands[0].cards), seat.hands[0].status.value) for seat in seats]


def landed(game):
    game.until(lambda: not game.stage.busy, TICK)


@pytest.fixture(params=SPEEDS)
def speed(request, game):
    game.app.change_settings(speed=request.param)
    return request.param


@pytest.mark.parametrize("touch", [False, True])
def test_a_burst_on_deal_makes_no_move(touch, speed, game):
    for gap in GAPS:
        for place, count in ((1, 3), (2, 7)):
            game.sit(LOW_CARDS)
            point = places(game.widget("deal").box)[place]
            burst(game, lambda point=point: click(game, point, touch), gap, count)
            assert hands(game) == [(2, "playing")], gap


def test_a_burst_on_next_hand_makes_no_move(speed, game):
    for gap in (0.25, 0.6):
        for place in range(3):
            jump(game, Run(7, hand=2))
            game.clicks("deal stand")
            point, decisions = places(game.widget("new-game").box)[place], game.mode.run.decisions
            burst(game, lambda point=point: click(game, point), gap, 3)
            assert (game.showing, game.mode.run.decisions) == ("PlayerTurn", decisions), gap
            assert len(game.stage.view.hand.cards) == 2


@pytest.mark.parametrize(("hand", "hit"), [(Keyboard, "h"), (Gamepad, "x"), (Cabinet, "left alt")])
def test_a_moves_key_that_hurries_the_deal_never_makes_its_move(hand, hit, game):
    hand = hand(game)
    for gap in GAPS:
        game.sit(LOW_CARDS)
        hand.tap(hand.confirm)
        burst(game, lambda: game.frame(*hand.events(hit)), gap, 6)
        assert hands(game) == [(2, "playing")], gap
        hand.tap(hit)
        assert hands(game) == [(3, "playing")]


def test_drumming_on_two_keys_is_a_burst_too(game):
    game.sit(LOW_CARDS)
    game.key(pygame.K_RETURN)
    burst(game, lambda: [game.key(key) for key in (pygame.K_h, pygame.K_s)], 0.25, 6)
    assert hands(game) == [(2, "playing")]


def test_a_burst_on_stand_does_not_stand_for_the_next_seat(speed, game):
    for gap in GAPS:
        game.sit(LOW_CARDS, names=("Ann", "Ben"))
        game.keys("return")
        burst(game, lambda: game.key(pygame.K_s), gap, 3)
        assert hands(game) == [(2, "stood"), (2, "playing")], gap


def test_the_pads_button_for_back_does_not_go_on_to_stand(game):
    game.sit(LOW_CARDS)
    game.keys("return escape")
    pad = Gamepad(game)
    burst(game, lambda: pad.tap("b"), 0.25, 3)
    assert (game.showing, hands(game)) == ("PlayerTurn", [(2, "playing")])


def test_three_presses_never_skip_the_result_but_steady_ones_go_on(game):
    for count, showing in ((3, "Result"), (5, "Betting")):
        game.sit(LOW_CARDS)
        game.keys("return")
        game.key(pygame.K_s)
        burst(game, lambda: game.key(pygame.K_RETURN), 0.6, count)
        assert game.showing == showing


def test_a_long_burst_is_told_to_pause(game):
    game.sit(LOW_CARDS)
    game.key(pygame.K_RETURN)
    burst(game, lambda: game.key(pygame.K_h), 0.4, 8)
    assert game.status == "Stop pressing for a moment, and then choose."


def test_a_double_click_on_a_field_types_nothing_on_the_keyboard_that_it_opens(game):
    game.app.scenes.push(TextPrompt(game.app, "Name", "", "Ann", 12, print))
    point = game.widget("answer").box.centre
    burst(game, lambda: click(game, point), 0.25, 3)
    assert any(widget.box.contains(point) for widget in game.top.widgets)
    assert (game.showing, game.top.text_field.text) == ("OnScreenKeyboard", "Ann")


def test_a_moved_pointer_or_another_key_counts_at_once(speed, game):
    for hit in (lambda: game.click("hit"), lambda: game.key(pygame.K_h)):
        game.sit(LOW_CARDS)
        point = places(game.widget("deal").box)[-1]
        while game.showing != "PlayerTurn" or game.stage.busy:
            click(game, point)
            wait(game, TICK)
        hit()
        assert hands(game) == [(3, "playing")]


def test_the_button_under_the_pointer_counts_after_a_pause_or_a_shake(game):
    def shake():
        game.frame(Event(pygame.MOUSEMOTION, pos=(0, 0), touch=False))

    for deliberate in (shake, lambda: wait(game, PAUSE + TICK)):
        game.sit(LOW_CARDS)
        game.keys("return")
        point = game.widget("hit").box.centre
        game.sit(LOW_CARDS)
        game.key(pygame.K_RETURN)
        click(game, point)
        landed(game)
        deliberate()
        click(game, point)
        assert hands(game) == [(3, "playing")]


def test_hit_follows_hit_as_soon_as_the_card_has_landed(speed, game):
    pad = Gamepad(game)
    for hit in (lambda: game.click("hit"), lambda: game.key(pygame.K_h), lambda: pad.tap("x")):
        game.sit(LOW_CARDS)
        game.keys("return")
        for _ in range(3):
            hit()
            wait(game, 0.25)
            landed(game)
        assert hands(game) == [(5, "playing")]


def test_enter_follows_enter_into_the_next_round_and_through_menus(speed, game):
    game.sit(LOW_CARDS * 2)
    game.keys("return s")
    for _ in range(2):
        game.key(pygame.K_RETURN)
        landed(game)
    assert game.showing == "PlayerTurn"
    for key in (pygame.K_ESCAPE, pygame.K_RETURN):
        game.key(key)
    assert game.showing == "PlayerTurn"
