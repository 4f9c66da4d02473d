from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from blackjack_game.arcade.codes import Code, seed_from
from blackjack_game.arcade.edition1 import words
from blackjack_game.arcade.edition1.dealers import DEALERS
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.screens import lights
from blackjack_game.arcade.screens.edition1.payout import Pop
from blackjack_game.arcade.screens.start import start_coded
from blackjack_game.ui.table.effects import Sparks
from tools.gallery import inspection
from tools.gallery.tours.arcade import enter_code, jump, move


def shown(game):
    return " | ".join(text.words.lower() for text in inspection.texts(game))


def paid(game):
    game.until(lambda: game.mode.run.part is Part.SCORED)
    game.frame(dt=1)
    return game.mode.run


@pytest.mark.slow
def test_a_whole_run_goes_from_the_title_to_the_top_ten_through_the_tables_scenes(game):
    enter_code(game, seed_from(1))
    arcade, screens = game.mode, []
    for _ in game.steps_until(lambda: game.showing == "Standings"):
        screens.append(game.showing)
        move(game) if game.showing == "PlayerTurn" else game.keys("return")
        game.frame(dt=0.2)  # To the end of a verdict's count, which a press would only hurry.
    counts = [screens.count(name) for name in ("FloorCard", "FloorVerdict", "PerkChoice")]
    assert counts == [5, 5, 4]
    assert screens.count("Result") >= 30
    run, (best,) = arcade.run, game.top._scores.all_time
    assert (run.grade, len(run.perks), best.score) == ("S", 4, run.score)
    assert not list(game.app.store.players())


def test_the_sum_is_set_out_term_by_term(game, deal):
    deal()
    game.click("stand")
    assert paid(game).score == 500 + 450 + 50
    assert "flawless | +150 | even | 0 | combo | ×3 | points | +450" in shown(game)
    assert game.status == "A tie, 20 to 20. Clock bonus: 50."


def test_a_mistake_shows_the_better_move_and_its_cost(game, deal, sounds):
    deal()
    game.click("double")
    game.run(0.2)
    lesson = "10, 10 against 10: Stand was better. Double cost 2.25 of a bet."
    assert lesson.lower() in shown(game)
    assert "mistake" in sounds
    assert paid(game).combo == 1
    assert lesson in game.status


@pytest.mark.parametrize(("wait", "bonus"), [(0, 50), (3.5, 35), (60, 0)])
def test_the_clock_only_ever_takes_its_bonus(game, deal, wait, bonus):
    deal()
    game.frame(dt=wait)
    game.click("stand")
    run = paid(game)
    assert (run.clock_bonus, run.points, run.combo) == (bonus, 950, 4)


def test_the_menu_does_not_stop_the_clock(game, deal):
    arcade = deal()
    game.click("menu")
    game.frame(dt=6)
    game.top.back()
    assert arcade.seconds == 4


def test_the_clock_can_be_switched_off(game, deal, sounds):
    game.app.change_settings(decision_clock=False)
    arcade = deal()
    game.run(10, rate=1)
    assert (arcade.seconds, "clock" in sounds) == (None, False)
    game.click("stand")
    assert paid(game).clock_bonus == 0


def test_a_hint_names_the_best_move_and_is_spent_once(game, deal):
    arcade = deal(perks=(Perk.HINTS,), hints=1)
    game.clicks("hint hint")
    assert "the best move: stand" in shown(game)
    assert arcade.run.hints == 0
    game.clicks("stand")
    assert paid(game).combo == 4
    game.clicks("new-game hint")
    assert (game.status, arcade.hint) == ("You have no hints left.", None)


def test_the_combo_raises_the_chimes_and_lights_the_rail(game, deal, sounds, monkeypatch):
    lit, bulbs = [], []
    monkeypatch.setattr(lights, "bulb", lambda painter, centre, tint: bulbs.append(tint))
    for combo in (1, 2, 4):
        deal(combo=combo, streak=combo - 1)
        game.click("stand")
        paid(game)
        bulbs.clear()
        game.frame(dt=1)
        lit.append(sum(map(bool, bulbs)))
    assert [name for name in sounds if "combo" in name] == ["combo0", "combo1", "combo3"]
    assert 0 < lit[0] < lit[1] < lit[2]


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_drops_the_flying_points_and_sparks_and_keeps_the_score(
    game, deal, reduced_motion
):
    game.app.change_settings(reduced_motion=reduced_motion)
    deal()
    game.click("stand")
    assert paid(game).points == 950
    flying = {type(effect) for effect in game.stage.picture.effects} & {Pop, Sparks}
    assert flying == (set() if reduced_motion else {Pop, Sparks})


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_under_reduced_motion_a_floor_is_simply_there(game, reduced_motion, no_pixels):
    no_pixels.undo()
    game.app.change_settings(reduced_motion=reduced_motion)
    start_coded(game.app, Code(1, 7))
    game.frame(dt=0.4)
    early = game.pixels()
    game.frame(dt=0.3)
    assert (early == game.pixels()) == reduced_motion


def test_only_the_first_run_teaches(game):
    lesson = words.lessons()[1].lower()
    enter_code(game)
    assert lesson in shown(game)
    start_coded(game.app, Code(1, 8))
    game.settle()
    assert game.showing == "FloorCard"
    assert lesson not in shown(game)


def test_a_rule_perk_shows_its_worth_and_is_taken_with_one_press(game):
    jump(game, Run(7, Part.PERKS, met=(True,)))
    assert "worth +2.27% of a bet a hand" in shown(game)
    game.clicks("payday deal")
    assert game.stage.view.rules.blackjack_pays == 2


def test_every_dealer_and_perk_has_its_words():
    assert all(all(words.TWISTS[dealer.key]) for dealer in DEALERS)
    assert all(words.perk_name(perk) and words.perk_effect(perk) for perk in Perk)


def test_a_run_is_played_by_ear(game, deal):
    lines = []
    ear = SimpleNamespace(
        missing=False, busy=False, say=lines.append, hush=lambda: None, close=lambda: None
    )
    game.app.speech.make_voice = lambda: ear
    game.keys("v")
    deal()
    game.clicks("double")
    paid(game)
    said = " ".join(line.text for line in lines)
    for part in ("Hits soft 17", "750 points in 6 hands", "Stand was better", "Score 300"):
        assert part in said


def test_a_hand_waits_for_its_grade_without_holding_up_the_frame(game, deal, monkeypatch):
    late = []

    def submit(fn, *args, seconds=0):
        late.append((Future(), fn(*args)))
        return late[-1][0]

    monkeypatch.setattr(game.app.calculator, "submit", submit)
    arcade = deal()
    game.clicks("double new-game")
    assert (game.status, arcade.run.part) == ("Checking your moves…", Part.HAND)
    for future, answer in late:
        future.set_result(answer)
    assert paid(game).combo == 1


def test_if_grading_keeps_failing_the_player_is_told_and_plays_on(game, deal, monkeypatch):
    failed = Future()
    failed.set_exception(OSError())
    monkeypatch.setattr(game.app.calculator, "submit", lambda *_, **__: failed)
    arcade = deal()
    game.click("double")
    game.until(lambda: game.showing == "Dialog")
    assert game.top.title == "This run is no longer ranked"
    game.keys("return")
    assert (paid(game).combo, arcade.ranked) == (4, False)
