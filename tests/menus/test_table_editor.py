import pytest

from blackjack_game.engine import TABLES, RulesError
from blackjack_game.engine.rules import KINDS
from blackjack_game.scenes.usual import usual_table
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.words import house_rules as words
from tools.past_play import play_rounds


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
    for key, kind in KINDS.items():
        assert rows[key].about and rows[key].options.keys() >= set(kind.choices)


@pytest.mark.parametrize("name", TABLES)
def test_each_refusal_is_the_engines_and_is_put_in_a_players_words(name):
    rules = TABLES[name].changed({"min_bet": 25})
    for key in KINDS:
        for value in words.options(key):
            reason = words.why_not(rules, key, value)
            try:
                rules.changed({key: value})
            except RulesError:
                assert reason and "_" not in reason
            else:
                assert reason is None
    assert rules.changed({"showdown": "best", **words.pot_changes(rules)})


def test_a_refused_combination_is_prevented_with_its_reason(editor):
    editor.clicks("group-dealer dealer_peeks")
    assert "needs a dealer who peeks" in editor.status
    assert editor.top.table.rules == TABLES["vegas"]
    editor.clicks("group-moves late_surrender group-dealer dealer_peeks")
    assert not editor.top.table.rules.dealer_peeks


def test_a_table_is_saved_played_renamed_and_deleted(editor):
    editor.clicks("decks save")
    editor.type("Vegas")
    editor.clicks("ok")
    assert "already taken" in editor.status
    editor.type(' "7"')
    editor.clicks("ok")
    (table,) = written(editor)
    assert (table.name, table.rules) == ('Vegas "7"', TABLES["vegas"].changed({"decks": 7}))
    editor.clicks("back more")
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
