"""Damage that leaves the file readable: single rows, single letters, single bits."""

import shutil
from contextlib import closing
from datetime import date

import pytest

from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.kiosk.choices import Choices
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.kiosk.till import Till
from blackjack_game.storage import opening
from blackjack_game.storage.folder import SAVE
from blackjack_game.storage.settings import Settings
from blackjack_game.storage.store import Store
from tests.storage.playing import CREDITS, LOSS, WIN, audit, deal, play, sit, sql, untyped
from tools import bit_flips

DAY = date(2030, 1, 31)
PAID = ConfigFile(Config(free_play=False))


def change_a_letter(folder, old, new):
    data = (folder / SAVE).read_bytes()
    assert old in data
    (folder / SAVE).write_bytes(data.replace(old, new))


def without_new_backups(folder, launch, work):
    """Leaves the save newer than its backups."""
    shutil.copytree(folder / "backups", folder / "kept")
    store = launch()
    work(store)
    store.close()
    shutil.rmtree(folder / "backups")
    (folder / "kept").rename(folder / "backups")


@pytest.fixture
def folder(launch, tmp_path):
    """Ann has won $20, Bob has lost $10, and there are 3 credits."""
    store = launch()
    play(store, "Ann", WIN, WIN)
    play(store, "Bob", LOSS)
    store.put(CREDITS, 3)
    store.close()
    return tmp_path


@pytest.mark.parametrize("backed_up", [True, False])
@pytest.mark.parametrize(
    ("old", "new", "part"),
    [(b'"score"', b'"scord"', "the high scores"), (b'"menu"', b'"meou"', "the kiosk's settings")],
)
def test_one_changed_letter_does_not_stop_the_kiosk(
    launch_game, tmp_path, caplog, old, new, part, backed_up
):
    with closing(Store(tmp_path / "data")) as store:
        Saves(store).add(Board.EDITION_1, Entry.of(Run(1, points=500), DAY, "ANN"))
        Choices(PAID, store).change("rounds", 3)
        Till(store).coin(7)
    change_a_letter(tmp_path / "data", old, new)
    if not backed_up:
        shutil.rmtree(tmp_path / "data/backups")
    game = launch_game((400, 240), kiosk=True, config=PAID)
    store = game.app.store
    scores = [entry.score for entry in Saves(store).scores(Board.EDITION_1, DAY).all_time]
    assert scores == ([500] if backed_up or old == b'"menu"' else [])
    assert Choices(PAID, store).config.rounds == (3 if backed_up or old == b'"score"' else 10)
    assert (Till(store).credits, store.saving) == (7, True)
    assert f"{part}. The damaged file is kept" in caplog.text
    assert ("Not restored" in caplog.text) != backed_up


def test_the_player_is_told_what_was_restored(launch_game, tmp_path):
    launch_game().app.change_settings(music_volume=5)
    game = launch_game()
    game.app.store.close()
    change_a_letter(tmp_path / "data", b'"music_volume":5', b'"music_volume":7')
    game = launch_game()
    assert game.app.settings.music_volume == 5
    assert game.showing == "Dialog" and "the settings" in game.top.text


@pytest.mark.parametrize("checked_up_to", [0, opening.CHECKED_UP_TO], ids=["large", "small"])
@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE players SET bankroll = 7 WHERE name = 'Ann'",
        "UPDATE players SET id = 99 WHERE name = 'Ann'",
        "DELETE FROM players WHERE name = 'Ann'",
        "UPDATE documents SET value = '7'",
        "UPDATE documents SET key = 'credjts'",
        "DELETE FROM documents",
        "UPDATE meta SET value = '1'",
        "DELETE FROM meta",
    ],
)
def test_a_damaged_or_missing_row_comes_back_from_the_backup(
    launch, folder, monkeypatch, harm, checked_up_to
):
    monkeypatch.setattr(opening, "CHECKED_UP_TO", checked_up_to)
    sql(folder, harm)
    store = launch()
    assert "Part of the save was damaged" in store.notices()[0]
    assert store.get(CREDITS) == 3
    assert play(store, "Cy", WIN).last_write.wait()
    assert audit(folder) == {"Ann": 102_000, "Bob": 99_000, "Cy": 101_000}
    assert launch().notices() == []


def test_only_the_damaged_row_goes_back_to_an_older_backup(launch, folder):
    def later(store):
        play(store, "Ann", WIN)
        store.delete("Bob")
        store.put(CREDITS, 4)

    without_new_backups(folder, launch, later)
    sql(folder, "UPDATE documents SET value = '7'")
    store = launch()
    assert store.get(CREDITS) == 3 and store.was_repaired(CREDITS)
    assert [past.id for past in store.history()] == [4, 2, 1]
    assert audit(folder) == {"Ann": 103_000}


@pytest.mark.parametrize("backed_up", [True, False])
def test_the_ledger_gives_a_damaged_bankroll_back_to_the_cent(launch, folder, backed_up):
    without_new_backups(folder, launch, lambda store: play(store, "Ann", WIN))
    if not backed_up:
        shutil.rmtree(folder / "backups")
    sql(folder, "UPDATE players SET bankroll = 7 WHERE name = 'Ann'")
    assert "a player" in launch().notices()[0]
    assert audit(folder) == {"Ann": 103_000, "Bob": 99_000}


def test_a_lost_ledger_line_is_made_up_for_and_the_bankroll_stays(launch, folder):
    shutil.rmtree(folder / "backups")
    sql(folder, "UPDATE ledger SET amount = 7 WHERE round = 1")
    store = launch()
    assert "Not restored: part of the history" in store.notices()[0]
    assert store.player("Ann").bankroll == 102_000
    assert sql(folder, "SELECT amount FROM ledger WHERE kind = 'repair'") == [(1000,)]


def test_a_backup_does_not_bring_back_a_round_that_has_been_paid(launch, folder):
    deal(sit(launch(), "Ann"))
    assert launch().open_log()
    launch(look_only=True)
    without_new_backups(folder, launch, lambda store: play(store, "Bob", WIN))
    sql(folder, "UPDATE sittings SET seen = 0")
    store = launch()
    assert "Not restored: the last table played" in store.notices()[0]
    assert store.open_log() is None


def test_a_backup_does_not_bring_back_pruned_rounds(launch, folder):
    without_new_backups(folder, lambda: launch(keep_rounds=2), lambda s: play(s, "Ann", WIN, WIN))
    sql(folder, "UPDATE documents SET value = '7'")
    assert [past.id for past in launch().history()] == [5, 4]
    assert audit(folder) == {"Ann": 104_000, "Bob": 99_000}


def test_damage_in_a_long_history_is_told_and_reaches_no_backup(launch, folder, monkeypatch):
    monkeypatch.setattr(opening, "CHECKED_UP_TO", 0)
    sql(folder, "UPDATE seats SET net = 7 WHERE round = 2")
    backup = (folder / "backups/latest.sqlite3").read_bytes()
    store = launch()
    assert [past.id for past in store.history()] == [3, 1]
    assert "Restart the game" in store.notices()[0]
    store.delete("Bob")
    store.close()
    assert (folder / "backups/latest.sqlite3").read_bytes() == backup
    assert [past.nets for past in launch().history()] == [(1000,), (1000,)]


@pytest.mark.parametrize("backed_up", [True, False])
def test_a_document_of_the_wrong_type_is_restored_or_set_aside(launch, folder, backed_up):
    without_new_backups(folder, launch, lambda store: store.put(untyped("credits"), "many"))
    if not backed_up:
        shutil.rmtree(folder / "backups")
    store = launch()
    assert store.get(CREDITS) == store.get(CREDITS) == (3 if backed_up else 0)
    (notice,) = store.notices()
    assert ("Restored from the backup" if backed_up else "Not restored: credits") in notice
    assert launch().get(untyped("damaged.credits")) == "many"


def test_settings_of_the_wrong_type_are_set_aside(launch):
    launch().put(untyped("settings"), {"display": "x"})
    store = launch()
    assert store.settings == Settings() and "the settings" in store.notices()[0]


@pytest.mark.parametrize("key", ["kiosk.till", "kiosk.books"])
def test_the_credits_and_the_books_restore_each_other(launch, tmp_path, key):
    Till(launch()).coin(2)
    launch(look_only=True)
    without_new_backups(tmp_path, launch, lambda store: Till(store).coin(5))
    sql(tmp_path, "UPDATE documents SET value = '{}' WHERE key = ?", key)
    till = Till(launch())
    assert till.credits == till.takings.credits_owed == 7


@pytest.mark.parametrize(
    "flips",
    [24, pytest.param(100, marks=pytest.mark.slow), pytest.param(1000, marks=pytest.mark.long)],
)
def test_no_flipped_bit_crashes_the_game_or_changes_anything_in_silence(flips, shared_pictures):
    counts = bit_flips.flip(flips, windows=flips > 24)
    outcomes = {outcome for outcome, _backups in counts}
    assert bit_flips.REPAIRED in outcomes and not outcomes & {bit_flips.SILENT, bit_flips.CRASH}
    assert not counts[bit_flips.REPORTED, "up to date"]
