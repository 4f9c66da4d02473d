from concurrent.futures import Future
from dataclasses import replace

import pygame
import pytest

from blackjack_game import i18n
from blackjack_game.arcade.climb import floors, shop
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.decks import FEWEST_CARDS, Job, Work
from blackjack_game.arcade.climb.state import Part, Trick, Ware
from blackjack_game.arcade.climb.worth import chip_worth
from blackjack_game.arcade.screens.climb.shop import PUBLIC_SECONDS
from blackjack_game.arcade.screens.start import resume_run
from blackjack_game.arcade.words import shop as shop_words
from blackjack_game.engine.cards import RANKS
from blackjack_game.menus.accessibility import TEXT_SIZES
from tools import devices, faults
from tools.gallery import inspection
from tools.gallery.tours.climb_shop import FIRST, SHOP, WARES, ended, jump

pytestmark = pytest.mark.slow

TWO = SHOP.charms[:2]
RICH = replace(SHOP, coins=30)


@pytest.fixture
def game(launch_game, no_pixels):
    return launch_game((400, 240))


@pytest.fixture
def unvalued(game, monkeypatch):
    """The calculator never answers, which saves most of a test's time."""
    monkeypatch.setattr(game.app.calculator, "submit", lambda *_, **__: Future())


def worth(run):
    return chip_worth(run.deck, run.build)


def keys(game):
    return [held.key for held in game.mode.run.charms]


@pytest.mark.parametrize(
    "presses",
    [
        "ware-0 held-mouse",
        "held-mouse sell ware-1",
        "ware-3 rank-5",
        "ware-5",
        "held-train sell",
        "held-train left",
        "restock",
    ],
)
def test_each_step_survives_a_kill(game, unvalued, launch_game, presses):
    jump(game, RICH)
    *first, last = presses.split()
    game.clicks(" ".join(first))
    before = game.mode.run
    game.click(last)
    after = game.mode.run
    assert after != before
    faults.kill(game)
    game.close = lambda: None
    game = launch_game((400, 240))
    game.app.calculator.submit = lambda *_, **__: Future()
    resume_run(game.app)
    game.settle()
    assert (game.showing, game.mode.run) == ("Shop", after)


@pytest.mark.parametrize("key", ["cake", "gold-tooth", "mirror"])
@pytest.mark.parametrize("held", [2, 5])
def test_a_charm_adds_what_its_showcase_said(game, key, held):
    charms = (Held("piggy-bank"), *SHOP.charms[: held - 1])
    jump(game, RICH, charms=charms, wares=(Ware(charm=key),))
    before, shown = game.mode.run, game.top.offers[0]
    game.keys("return return" if held == 5 else "return")
    assert key in keys(game) and shown.replaces not in keys(game)
    gain = worth(game.mode.run) - worth(before)
    assert gain and shown.gain == pytest.approx(gain, abs=0.01)


def test_with_full_slots_each_exchange_is_valued_and_the_best_is_suggested(game):
    jump(game, RICH)
    game.clicks("ware-0")
    swaps = {h.key: shop.bought(shop.sold(RICH, n), 0) for n, h in enumerate(RICH.charms)}
    for key, after in swaps.items():
        assert shop_words.a_hand(worth(after) - worth(RICH)) in game.widget(f"held-{key}").label
    assert game.top.focus == f"held-{max(swaps, key=lambda key: worth(swaps[key]))}"
    game.keys("escape")
    assert (game.showing, game.mode.run, game.top.focus) == ("Shop", RICH, "ware-0")


def test_a_held_charm_shows_what_selling_it_loses(game):
    jump(game, RICH)
    shown = game.widget("held-train").label
    game.clicks("held-train sell")
    assert shop_words.a_hand(worth(RICH) - worth(game.mode.run)) in shown


def test_deck_work_on_any_rank_adds_what_its_column_said(game):
    jump(game, RICH)
    offer = game.top.offers[4]
    game.clicks("ware-4")
    best = max(RANKS, key=game.top.gain)
    assert (f"rank-{best}", best, game.top.gain(best)) == (game.top.focus, offer.mark, offer.gain)
    assert best != RICH.wares[4].work.rank
    shown = game.top.gain("Q")
    game.clicks("rank-Q")
    game.until(lambda: game.showing == "Shop")
    assert "Q" not in {card.rank for card in game.mode.run.deck}
    assert shown == pytest.approx(worth(game.mode.run) - worth(RICH), abs=0.01)


@pytest.mark.parametrize(
    ("changes", "presses", "cause"),
    [
        ({"coins": 1, "charms": TWO}, "ware-0", "and you have 1."),
        ({"coins": 1}, "ware-4", "and you have 1."),
        ({"coins": 1}, "restock", "and you have 1."),
        ({"coins": 0}, "ware-0", "No charm of yours sells for enough"),
        ({"tricks": (Trick.SWAP, Trick.MATCH)}, "ware-5", "trick slots are full"),
        ({"wares": (WARES[5]._replace(sold=True),)}, "ware-0", "bought that already"),
        ({}, "held-mouse left", "first already"),
        ({}, "held-parachute right", "last already"),
        ({}, "trick-0", "used at the table"),
        ({}, "ware-3 rank-3", "of rank 3 already"),
        ({"deck": Work(Job.REMOVE, "5").done_on(SHOP.deck)}, "ware-4 rank-5", "no card of rank 5"),
        ({"deck": SHOP.deck[:FEWEST_CARDS]}, "ware-4 rank-A", "too small"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_nothing(game, unvalued, changes, presses, cause):
    jump(game, RICH, **changes)
    game.clicks(presses)
    assert cause in game.top.complaint
    assert game.mode.run == replace(RICH, **changes)


def test_a_sold_ware_is_still_named_by_ear(game, unvalued):
    jump(game, RICH)
    name = game.widget("ware-5").spoken.split(".")[0]
    game.clicks("ware-5")
    assert game.mode.run.wares[5].sold and game.widget("ware-5").spoken == name


def test_only_a_charm_that_sells_for_enough_can_make_room(game, unvalued):
    cheap, dear = (Held(f(CHARMS, key=lambda key: CHARMS[key].price)) for f in (min, max))
    coins = shop.price(replace(SHOP, charms=(dear,)), WARES[0]) - shop.sale_price(dear)
    jump(game, SHOP, charms=(cheap, dear, *SHOP.charms[2:]), coins=coins)
    game.clicks(f"ware-0 held-{cheap.key}")
    assert "That costs" in game.top.complaint
    game.clicks(f"held-{dear.key}")
    assert WARES[0].charm in keys(game)


@pytest.mark.parametrize(
    "device", [devices.Finger, devices.Keyboard, devices.Cabinet, devices.Gamepad]
)
def test_every_device_buys_reorders_sells_and_leaves(game, unvalued, device):
    hand = device(game)
    jump(game, RICH)
    hand.presses("ware-0 held-umbrella held-mouse right right done held-train sell")
    assert keys(game) == ["caterpillar", "mouse", "parachute", "accordion"]
    hand.presses("go-on")
    assert (game.showing, game.mode.run.floor) == ("DealerChoice", RICH.floor + 1)


def test_a_charm_is_dragged_to_another_slot(game, unvalued):
    jump(game, RICH)
    start, end = (
        tuple(round(n * game.app.canvas.scale) for n in game.widget(id).box.centre)
        for id in ("held-mouse", "held-train")
    )
    game.frame(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1, touch=False))
    game.frame(pygame.event.Event(pygame.MOUSEMOTION, pos=end, touch=False))
    game.frame(pygame.event.Event(pygame.MOUSEBUTTONUP, pos=end, button=1, touch=False))
    assert keys(game) == ["caterpillar", "umbrella", "train", "mouse", "parachute"]
    assert game.top.picked is None


def test_moving_a_mirror_changes_what_a_hand_is_worth(game):
    jump(game, RICH, charms=(Held("mirror"), *TWO))
    before = game.top.worths.of(game.mode.run)
    game.clicks("held-mirror right right")
    run = game.mode.run
    assert before > game.top.worths.of(run) == worth(run)


def test_the_last_coin_spent_takes_the_focus_to_the_next_floor(game, unvalued):
    jump(game, SHOP, coins=shop.price(SHOP, WARES[5]), charms=TWO)
    game.clicks("ware-5")
    assert game.top.focus == "go-on"


def test_worths_stream_in_and_the_shop_works_without_those_that_fail(game, monkeypatch):
    asked = []

    def later(*call):
        asked.append((Future(), call))
        return asked[-1][0]

    monkeypatch.setattr(game.app.calculator, "submit", later)
    jump(game, RICH, charms=TWO)
    for future, (calculate, *arguments) in asked[:2]:
        future.set_result(calculate(*arguments))
    for future, _call in asked[2:]:
        future.set_exception(MemoryError())
    count = len(asked)
    game.run(1)
    assert [offer.gain is not None for offer in game.top.offers] == [True] + [False] * 5
    assert len(asked) == count
    game.clicks("ware-2")
    assert WARES[2].charm in keys(game)


@pytest.mark.parametrize(
    ("public", "limits", "closes"), [(True, True, True), (True, False, False), (False, True, False)]
)
def test_only_a_kiosk_with_time_limits_closes_its_shop(game, public, limits, closes):
    game.app.change_settings(decision_clock=limits)
    jump(game, SHOP, public=public)
    game.run(PUBLIC_SECONDS - 4, 1)
    assert (game.showing, game.top.seconds_left is not None) == ("Shop", closes)
    game.run(4, 1)
    assert game.mode.run.part is (Part.CHOICE if closes else Part.SHOP)


@pytest.mark.parametrize(("floor", "idea"), [(0, "Charms"), (1, "Deck work"), (2, "trick")])
def test_a_first_run_names_each_idea_in_the_shop_that_brings_it(game, unvalued, floor, idea):
    run = floors.onward(ended(replace(FIRST, floor=floor, dealers=("duke",) * floor), 1))
    jump(game, run)
    assert idea in game.status
    assert run.wares[-1][floor]
    jump(game, replace(run, setup=replace(run.setup, gentle=False)))
    assert idea not in game.status


@pytest.mark.parametrize("size", [(400, 270), (270, 440)])
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_ware_fits_with_the_largest_numbers(game, monkeypatch, size, language):
    """The tour shows only a few of them."""

    def huge(_calculate, deck, build, work=None):
        (future := Future()).set_result("10" if work else 123_456.0 * len(str(build)) / len(deck))
        return future

    monkeypatch.setattr(game.app.calculator, "submit", huge)
    game.resize(size)
    game.app.change_settings(language=language, text_size=TEXT_SIZES[-1])
    wares = [Ware(charm=key) for key in CHARMS] + [Ware(trick=trick) for trick in Trick]
    wares += [Ware(work=Work(job, "10", "A" * (job is Job.CHANGE))) for job in Job]
    for first in range(0, len(wares), 5):
        shown = (wares * 2)[first : first + 6]
        held = [Held(w.charm, 12) for w in (wares * 2)[first + 6 :] if w.charm][:5]
        tricks = (list(Trick)[first % len(Trick)],)
        jump(game, RICH, wares=tuple(shown), charms=tuple(held), tricks=tricks, floor=11)
        inspection.rehearse(game)
        game.clicks("ware-0")
        inspection.rehearse(game)
    assert not game.app.painter.overflows
