from random import Random

import pytest

from blackjack_game.engine import TABLES, RulesError
from blackjack_game.engine.conflicts import knock_on
from blackjack_game.engine.rules import KINDS
from blackjack_game.engine.side_bets import PAYS
from blackjack_game.scenes.usual import usual_table
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.words import house_rules as words
from tests.engine.tables import random_rules
from tools.past_play import play_rounds

pytestmark = pytest.mark.slow


@pytest.fixture
def editor(game):
    game.clicks("tables house-rules new-table from-vegas")
    return game


def written(game):
    game.until(lambda: game.showing != "TableEditor" or game.top.complaint, 0, most=10**6)
    return house_rules.saved_tables(game.app.store.tables_dir)


def test_every_rule_has_a_row_that_explains_it(editor):
    rows = {}
    for group in words.GROUPS:
        editor.click(f"group-{group}")
        rows |= {widget.id: widget for widget in editor.top.widgets}
        if "rare" in (widget.id for widget in editor.top.widgets):
            editor.click("rare")
            rows |= {widget.id: widget for widget in editor.top.widgets}
    for key in KINDS.keys() - {"side_bets"}:
        assert rows[key].about and rows[key].options.keys() >= set(KINDS[key].choices)
    assert all(rows[f"side-{name}"].about for name in PAYS)


def test_any_value_can_be_chosen_once_the_rules_in_its_way_have_changed():
    chance = Random(1)
    for rules in (*TABLES.values(), *(random_rules(chance) for _ in range(10))):
        for key, value in ((k, choice) for k in KINDS for choice in KINDS[k].choices):
            others, need = knock_on(rules.every_value(), key, value)
            assert getattr(rules.changed({key: value, **others}), key) == value
            if need:
                assert "_" not in words.why(need)
                with pytest.raises(RulesError):
                    rules.changed({key: value})
            assert bool(others) == bool(need)


def test_a_refused_combination_gives_its_reason_and_offers_the_way_out(editor):
    editor.clicks("group-dealer rare hole_card")
    assert editor.top.text.splitlines() == [
        "Without a hole card, the dealer has nothing to peek at.",
        "",
        "Dealer peeks: No",
        "Surrender: No",
    ]
    editor.clicks("cancel")
    assert editor.top.table.rules == TABLES["vegas"]
    editor.clicks("hole_card confirm")
    assert editor.top.table.rules == TABLES["london"].changed({"side_bets": "none"})


def test_the_limits_cannot_cross(editor):
    for _ in range(7):
        editor.click("min_bet")
    assert editor.status == "The maximum bet cannot be below the minimum."
    assert editor.top.table.rules.min_bet == 500


def test_back_leaves_the_rare_rules_whose_link_names_those_in_use(editor):
    editor.clicks("group-moves rare")
    assert editor.top.focus == "early_surrender"
    editor.keys("right escape")
    assert editor.top.focus == "rare"
    assert editor.widget("rare").spoken.endswith("In use: 1. Early surrender")


def test_a_side_bets_price_follows_the_rules_before_it_is_offered(editor):
    editor.clicks("group-sides")
    assert editor.widget("side-buster").label == "Buster · costs 8¢ a dollar"
    editor.clicks("group-dealer dealer_hits_soft17 group-sides")
    assert editor.widget("side-buster").label == "Buster · costs 6¢ a dollar"


def test_side_bets_are_chosen_one_by_one_and_saved(editor):
    editor.clicks("group-sides side-buster side-21+3 side-lucky-ladies side-21+3 save ok")
    assert [table.rules.side_bets for table in written(editor)] == [("lucky-ladies", "buster")]


def test_a_table_is_saved_played_renamed_and_deleted(editor):
    editor.clicks("decks save")
    editor.type("Vegas")
    editor.clicks("ok")
    assert "already taken" in editor.status
    editor.type(' "7"')
    editor.clicks("ok")
    (table,) = written(editor)
    assert (table.name, table.rules) == ('Vegas "7"', TABLES["vegas"].changed({"decks": 7}))
    editor.clicks("back group-own")
    editor.click('table-Vegas "7"')
    assert editor.top.table == table
    editor.clicks("back house-rules own-1 rename")
    editor.type("Den")
    editor.clicks("ok save")
    assert [table.name for table in written(editor)] == ["Den"]
    editor.clicks("own-1 delete confirm")
    assert written(editor) == []


@pytest.mark.parametrize("name", ["Den", "vegas"])
@pytest.mark.parametrize("fate", ["deleted", "removed by hand", "broken"])
def test_quick_play_seats_nobody_at_a_table_that_is_gone(game, fate, name):
    table = Table(name, TABLES["downtown"].changed({"decks": 7}), "downtown")
    file = house_rules.save(table, game.app.store.tables_dir)
    play_rounds(game.app.store, ["Ann"], 1, table.played_for_fun(True))
    assert usual_table(game.app) == table.played_for_fun(True)
    if fate == "deleted":
        game.clicks("tables house-rules own-1 delete confirm")
        written(game)
        game.clicks("back back")
    elif fate == "broken":
        file.write_text("decks = 99")
    else:
        file.unlink()
    game.clicks("quick-play deal-me-in")
    assert game.mode.sitting.table == Table.built_in("downtown").played_for_fun(True)


def test_quick_play_follows_a_table_to_its_new_name(editor):
    editor.clicks("decks save ok")
    (table,) = written(editor)
    play_rounds(editor.app.store, ["Ann"], 1, table)
    editor.clicks("own-1 rename")
    editor.type("Den")
    editor.clicks("ok save")
    (renamed,) = written(editor)
    assert usual_table(editor.app) == renamed != table


def test_quick_play_follows_an_edit_of_its_table(editor):
    editor.clicks("save ok")
    (table,) = written(editor)
    play_rounds(editor.app.store, ["Ann"], 1, table)
    editor.clicks("own-1 decks save")
    written(editor)
    editor.clicks("back back quick-play deal-me-in")
    assert editor.stage.view.rules.decks == 7


def test_changes_are_not_dropped_without_asking(editor):
    editor.clicks("decks back cancel")
    assert editor.top.table.rules.decks == 7
    editor.clicks("back confirm")
    assert (editor.showing, written(editor)) == ("OwnTables", [])


def test_a_table_that_cannot_be_written_stays_in_the_editor(editor):
    editor.app.store.tables_dir.write_text("a file is in the folder's way")
    editor.clicks("decks save ok")
    assert written(editor) == []
    assert "could not be changed" in editor.status and editor.top.table.rules.decks == 7


def test_files_written_by_hand_keep_their_values_and_have_their_mistakes_named(game):
    folder = game.app.store.tables_dir
    folder.mkdir()
    (folder / "odd.toml").write_text("min_bet = 7")
    (folder / "wrong.toml").write_text("decks = 9")
    game.clicks("tables house-rules faults")
    assert game.top.text.startswith("wrong.toml") and "1 to 8" in game.top.text
    game.clicks("ok own-1 min_bet")
    game.keys("left")
    assert game.top.table.rules.min_bet == 7
