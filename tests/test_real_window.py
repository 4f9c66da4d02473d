"""`python main.py` in a real window, worked by xdotool."""

import subprocess
from contextlib import closing
from dataclasses import replace
from math import dist

import pytest

from blackjack_game.arcade import codes
from blackjack_game.kiosk.cash_box import CashBox
from blackjack_game.storage.store import Store
from tests.desktop import PATIENCE, SCREEN
from tools.play_built import running

pytestmark = pytest.mark.slow


class Visitor:
    """Presses, and then waits until the game has taken the press and is ready for another."""

    def __init__(self, desktop):
        self.desktop = desktop
        self._key, self._place = None, (0, 0)

    def start(self, *flags, seed=4, speed="instant"):
        """Seed 4 gives a lone player a hand that can take a card, and then one to stand on."""
        store = Store(self.desktop.data_dir)
        store.save_settings(replace(store.settings, speed=speed))
        store.close()
        self.desktop.play("--seed", str(seed), *flags)
        self._wait(0, "the start")

    def keys(self, names):
        for name in names.split():
            self._pause(name == self._key and name not in ("Right", "Down"))
            before, self._key = self.desktop.game.presses, name
            self.desktop.keys(name)
            self._wait(before + len(name.split("+")), name)

    def clicks(self, ids):
        for id in ids.split():
            game = self.desktop.game
            assert id in game.widgets, f"{game.showing} has no {id}"
            self._pause(dist(self._place, game.widgets[id]) < 40)
            self._place = game.widgets[id]
            self.desktop.click(*self._place)
            self._wait(game.presses + 1, id)

    def sees(self, size):
        """The window has this size, and the X server shows all of what the game has drawn."""

        def shown():
            picture, game = self.desktop.picture(), self.desktop.game
            return picture.size == tuple(game.size) == size and all(
                picture.getpixel(tuple(place)) == tuple(colour) for place, colour in game.spots
            )

        self.desktop.until(shown, f"a whole picture of {size}")

    def rounds(self, count):
        self.desktop.until(lambda: len(self.desktop.history()) == count, "the rounds to be saved")
        return self.desktop.history()

    def _pause(self, needed):
        """The same key or place again would go on with a burst."""
        self.desktop.until(lambda: not needed or self.desktop.game.paused, "a pause")

    def _wait(self, presses, what):
        def ready():
            game = self.desktop.game
            return game.presses >= presses and game.ready

        self.desktop.until(ready, f"the game to be ready after {what}")


@pytest.fixture
def visitor(desktop):
    return Visitor(desktop)


def test_rounds_by_mouse_from_the_title_in_full_screen(visitor, desktop):
    visitor.start(speed="fast")
    assert desktop.size() == SCREEN
    visitor.clicks("tables table-vegas name-1")
    visitor.clicks("key-j key-o done sit-down deal-me-in chip-25 deal hit")
    visitor.sees(SCREEN)
    visitor.clicks("stand new-game deal stand")
    assert desktop.game.showing == "Result"
    first, second = visitor.rounds(2)
    assert first["seats"] == [{"name": "Jo", "bankroll": 1000, "bet": 30}]
    assert (first["moves"], second["moves"]) == ("hit stand", "stand")
    assert second["seats"][0]["bankroll"] == first["result"]["seats"][0]["bankroll"]


def test_rounds_by_keyboard_with_typed_names_and_a_russian_layout(visitor, desktop):
    visitor.start("--size", "800x480", seed=1)
    visitor.keys("Right Up Return Return Right Return")
    # Numbers are the keys' places: Z o ´ e on a German keyboard, о л е г on a Russian one.
    for layout, keys in (("de", "shift+29 32 21 26"), ("ru", "44 45 28 30")):
        subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
        visitor.keys(f"{keys} Down")
    assert desktop.game.texts == {"name-1": "Zoé", "name-2": "олег"}
    visitor.keys("Down Return Return")
    # The keys that carry р, ы and п are where H, S and G would be.
    visitor.keys("11 14 Return 43 39 39 42 Return 39 39")
    assert desktop.game.showing == "Result"
    first, second = visitor.rounds(2)
    assert [(seat["name"], seat["bet"]) for seat in first["seats"]] == [("Zoé", 25), ("олег", 5)]
    assert (first["moves"], second["moves"]) == ("hit stand stand", "stand stand")


# By X11's numbers for the keys' places: how each layout types $45, and where it has M.
LAYOUTS = {
    "fr": ("shift+13 shift+14 shift+59 shift+19", 47),
    "cz": ("13 14 59 19", 58),
    "th": ("13 14", 58),
    "us -variant dvorak-l": ("18 34", 15),
    "tr -variant f": ("13 14", 45),
    "de": ("shift+13 13 14 59 19 19", 58),
    "us": ("Num_Lock 83 84 91 90", 58),
}


def test_bets_are_typed_on_every_layout(visitor, desktop):
    visitor.start("--size", "400x240", "--player", "Ann", "--table", "five-card")
    for layout, (bet, most) in LAYOUTS.items():
        subprocess.run(["setxkbmap", *layout.split()], env=desktop.env, check=True)
        for keys, amount in ((str(most), "$500"), (bet, "$45")):
            desktop.keys(keys)
            desktop.until(lambda a=amount: desktop.game.spoken.endswith(f"bets {a}."), layout)
    desktop.keys("KP_Enter")
    desktop.until(lambda: desktop.game.showing != "Betting", "the deal")


def test_a_coin_is_taken_on_every_layout(desktop, tmp_path):
    (tmp_path / "kiosk.toml").write_text("free_play = false")
    desktop.play("--kiosk", "--config", tmp_path / "kiosk.toml")
    for presses, layout in enumerate(("fr", "cz", "th"), 1):
        subprocess.run(["setxkbmap", layout], env=desktop.env, check=True)
        desktop.keys("14")  # The place of 5.
        desktop.until(lambda n=presses: desktop.game.presses == n and desktop.game.paused, layout)
    desktop.quit()
    with closing(Store(desktop.data_dir)) as store:
        assert CashBox.read(store).credits == 3


def test_a_challenge_code_is_pasted_from_another_program(visitor, desktop):
    visitor.start("--size", "800x480")
    visitor.clicks("arcade code")
    command = ["xclip", "-selection", "clipboard", "-quiet"]
    with running(command, env=desktop.env, stdin=subprocess.PIPE) as owner:
        owner.stdin.write(f"Zoë’s run: {codes.write(codes.Code(1, 7))}\n".encode())
        owner.stdin.close()
        desktop.until(
            lambda: desktop.game.texts["field"], "the code", lambda: visitor.keys("ctrl+v")
        )
    assert desktop.game.texts["field"] == codes.write(codes.Code(1, 7))


@pytest.mark.parametrize("gap", [250, 500])
def test_three_clicks_on_deal_make_no_move(gap, visitor, desktop):
    visitor.start("--size", "800x480", "--player", "Ann", speed="fast")
    before, place = desktop.game.presses, map(round, desktop.game.widgets["deal"])
    desktop.xdotool("mousemove", "--window", desktop.window(), *place)
    desktop.xdotool("click", "--repeat", 3, "--delay", gap, 1)
    desktop.until(lambda: desktop.game.presses == before + 3 and desktop.game.ready, "the cards")
    visitor.keys("h s")
    assert visitor.rounds(1)[0]["moves"] == "hit stand"


def test_f11_and_resizing_in_the_middle_of_a_hand(visitor, desktop):
    visitor.start("--size", "800x480", "--player", "Ann")
    visitor.keys("Return")
    for size in ((500, 640), (900, 500)):
        desktop.xdotool("windowsize", desktop.window(), *size)
        visitor.sees(size)
    desktop.keys("F11")
    visitor.sees(SCREEN)
    visitor.clicks("hit")
    desktop.keys("F11")
    visitor.sees((900, 500))
    desktop.xdotool("windowsize", desktop.window(), 640, 480)
    visitor.sees((640, 480))
    visitor.clicks("stand")
    assert visitor.rounds(1)[0]["moves"] == "hit stand"


def test_a_window_that_began_in_full_screen_can_be_resized_and_closed(visitor, desktop):
    visitor.start("--player", "Ann")
    assert desktop.xdotool("search", "--onlyvisible", "--class", "^blackjack$") == desktop.window()
    desktop.keys("F11")
    visitor.sees((960, 540))
    desktop.xdotool("windowsize", desktop.window(), 700, 500)
    visitor.sees((700, 500))
    desktop.keys("alt+F4")
    assert desktop.process.wait(PATIENCE) == 0
