"""What follows from keeping secrets, the engine and time apart from the screen."""

import zlib

import pygame
import pytest

from blackjack_game.engine import TABLES, Phase, events
from blackjack_game.menus.table_play import sit_down
from blackjack_game.sitting.table import Table
from tools.bench_frames import FOUR, next_key

SMALL = (400, 270)
EARLY = Table("Early", TABLES["free-bet"].changed({"early_surrender": "any"}), "free-bet")


def watch_until_reveal(game, table, cards, keys):
    """Every frame and sound up to the instant at which the face-down card starts to turn."""
    seen, presses = [], keys.split()
    game.app.audio.play = lambda name, pan=0: seen.append((name, pan))
    game.sit(cards, table)
    for _ in range(400):
        if not game.stage.busy:
            game.key(pygame.key.key_code(presses.pop(0)))
        game.run(0.05, rate=20)
        if any(game.stage.picture.table.target.view.dealer.cards[1:]):
            return list(seen)
        seen.append(zlib.crc32(game.pixels()))
    raise AssertionError("the card was never turned over")


@pytest.mark.parametrize(
    ("table", "up", "holes", "keys"),
    [
        ("vegas", "KD", ("9C", "2H"), "return h s"),
        ("riviera", "AD", ("KC", "5H"), "return i h s"),
        ("london", "AD", ("KC", "5H"), "b 5 b b b 1 return return i h s"),
        ("spanish-21", "KD", ("9C", "2H"), "return d r"),
        (EARLY, "AD", ("KC", "5H"), "b b b b 5 return return r"),
    ],
)
def test_the_face_down_card_changes_no_frame_or_sound(launch_game, table, up, holes, keys):
    films = []
    for hole in holes:
        game = launch_game(SMALL)
        # With no hole card, the secret is the card that the dealer will draw.
        rest = f"3C {hole}" if table == "london" else f"{hole} 3C"
        films.append(watch_until_reveal(game, table, f"KS {up} 4H {rest} 5S 6S 7S", keys))
        game.settle()
        game.app.host.go_home()
        game.app.store.delete("Ann")
    assert len(set(films[0])) > 30
    assert films[0] == films[1]


def test_a_peek_looks_the_same_with_a_blackjack_as_without(launch_game):
    films = []
    for hole in ("AC", "7C"):
        game, film, peeked = launch_game(SMALL), [], []
        game.sit(f"10S KD 9H {hole}")
        game.stage.listeners.append(
            lambda e, peeked=peeked: isinstance(e, events.Peeked) and peeked.append(e)
        )
        game.key(pygame.K_RETURN)
        while not peeked:
            film.append(zlib.crc32(game.pixels()))
            game.run(0.05, rate=20)
        films.append(film)
        game.app.host.go_home()
        game.app.store.delete("Ann")
    assert films[0] == films[1]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("names", [FOUR[:1], FOUR], ids=["one", "four"])
def test_with_no_animation_left_the_shown_view_is_the_engines(game, table, names):
    sit_down(game.app, Table.built_in(table), names)
    sitting, scenes = game.stage.sitting, set()
    game.stage.listeners.append(lambda event: scenes.add(type(game.app.scenes.scene).__name__))
    while sitting.rounds < 3:
        game.key(next_key(game))
        game.settle()
        if not game.stage.busy:
            assert game.stage.picture.shown == (sitting.view, sitting.players, sitting.order)
            faces = [sprite.face for sprite in game.stage.picture.table.cards.values()]
            dealt = [
                card for seat in sitting.view.seats for hand in seat.hands for card in hand.cards
            ]
            assert sorted(map(str, faces)) == sorted(map(str, [*sitting.view.dealer.cards, *dealt]))
    assert scenes == {"Betting", "Deal", "PlayerTurn", "DealerTurn", "Result"}


def play_out(game, dt, *, skip=False):
    heard = []
    game.app.audio.play = lambda name, pan=0: heard.append(name)
    game.sit("8S 6D 8H 10C 3C 9S KD 7H")
    for key in (pygame.K_RETURN, pygame.K_p, pygame.K_d, pygame.K_s):
        game.key(key)
        if skip:
            game.key(pygame.K_h)
        game.until(lambda: not game.stage.busy, dt)
        game.frame(dt=0.5)
    game.frame(dt=30.5 - game.app.clock.now)
    ending = game.stage.view, game.pixels()
    game.app.host.go_home()
    game.app.store.delete("Ann")
    return ending, heard


def test_skipping_or_another_frame_rate_reaches_the_same_ending(launch_game):
    ending, heard = play_out(launch_game(SMALL), 1 / 30)
    assert ending[0].phase is Phase.RESULT
    assert play_out(launch_game(SMALL), 1 / 144) == (ending, heard)
    assert play_out(launch_game(SMALL), 1 / 30, skip=True)[0] == ending


def test_motion_is_the_same_at_30_and_144_frames_a_second(launch_game):
    frames = []
    for rate in (30, 144):
        game = launch_game(SMALL)
        game.sit("8S 6D 9H 10C")
        game.key(pygame.K_RETURN)
        game.run(0.5, rate)
        assert any(sprite.airborne for sprite in game.stage.picture.table.cards.values())
        frames.append(game.pixels())
        game.app.host.go_home()
        game.app.store.delete("Ann")
    assert frames[0] == frames[1]


def finished_picture(game):
    """New pictures are made a few to a frame."""
    for _ in range(8):
        game.frame()
    return game.pixels()


def test_redrawing_only_what_changed_gives_the_whole_picture(launch_game):
    game = launch_game(SMALL)
    game.sit("AS 8S 6D KH 8H 10C 3C 9S KD 7H", names=FOUR[:2])
    for key in (pygame.K_RETURN, pygame.K_p, pygame.K_d, pygame.K_s, pygame.K_RETURN):
        game.key(key)
        while game.stage.busy:
            game.run(0.2)
            patched = finished_picture(game)
            game.app.painter.reuse_nothing()
            game.app.window.surface.fill("magenta")
            game.frame(pygame.event.Event(pygame.WINDOWEXPOSED))
            assert finished_picture(game) == patched
        game.settle()
