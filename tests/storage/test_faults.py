import sqlite3
import threading
from contextlib import closing
from functools import partial

import pytest

from blackjack_game.storage import backups, folder, opening, schema
from blackjack_game.storage.folder import SAVE
from blackjack_game.storage.store import Store
from tests.storage.playing import (
    CREDITS,
    LOSS,
    WIN,
    audit,
    deal,
    play,
    play_at_random,
    sit,
    sql,
    untyped,
)


def scribble_on_the_rounds(save):
    ((page,),) = sql(save.parent, "SELECT rootpage FROM sqlite_master WHERE name = 'rounds'")
    with save.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


HARMS = {
    "empty": lambda save: save.write_bytes(b""),
    "rubbish": lambda save: save.write_bytes(b"not a save" * 999),
    "zeroed": lambda save: save.write_bytes(bytes(save.stat().st_size)),
    "cut short": lambda save: save.write_bytes(save.read_bytes()[:10_000]),
    "one bad page": scribble_on_the_rounds,
    "a table gone": lambda save: sql(save.parent, "DROP TABLE players"),
    "a column renamed": lambda save: sql(save.parent, "ALTER TABLE seats RENAME bet TO bat"),
    "a garbled schema": lambda save: save.write_bytes(
        save.read_bytes().replace(b"CREATE TABLE seats", b"CREATE T\xffBLE seats")
    ),
    "bad contents": lambda save: sql(save.parent, "UPDATE sittings SET log = '{}'"),
    "another program's": lambda save: sql(save.parent, "PRAGMA application_id = 7"),
}


@pytest.fixture
def save(launch, tmp_path):
    """Ann has won $20, and quit."""
    store = launch()
    play(store, "Ann", WIN, WIN)
    store.close()
    return tmp_path / SAVE


@pytest.fixture
def tamper(monkeypatch):
    """Has a function called on each connection that the writer opens."""
    connect = folder.Folder.writer

    def install(change):
        def writer(self):
            db = connect(self)
            change(db)
            return db

        monkeypatch.setattr(folder.Folder, "writer", writer)

    return install


@pytest.mark.parametrize("harm", HARMS)
def test_a_damaged_save_is_kept_aside_and_the_backup_loaded(launch, tmp_path, save, harm):
    HARMS[harm](save)
    damaged = save.read_bytes()
    store = launch()
    (aside,) = tmp_path.glob("damaged-*.sqlite3")
    (notice,) = store.notices()
    assert "the backup of" in notice and aside.name in notice
    assert aside.read_bytes() == damaged
    assert store.saving and store.notices() == []
    play(store, "Ann", WIN)
    assert launch().notices() == []
    assert audit(tmp_path) == {"Ann": 103_000}


def test_with_no_sound_backup_the_game_starts_afresh_and_overwrites_nothing(launch, tmp_path):
    for rubbish in (b"first", b"second"):
        for path in (tmp_path / SAVE, *tmp_path.glob("backups/*")):
            path.write_bytes(rubbish)
        store = launch()
        assert "starts afresh" in store.notices()[0]
        assert play(store, "Ann", WIN).last_write.wait()
        store.close()
    assert {path.read_bytes() for path in tmp_path.glob("damaged-*")} == {b"first", b"second"}


def test_a_damaged_backup_gives_way_to_the_one_before(launch, tmp_path, save):
    store = launch()
    play(store, "Ann", WIN)
    store.close()
    save.write_bytes(b"")
    (tmp_path / "backups/latest.sqlite3").write_bytes(b"rubbish")
    assert launch().player("Ann").bankroll == 102_000


def test_a_missing_save_comes_back_from_its_backup(launch, save):
    save.unlink()
    store = launch()
    assert "was missing" in store.notices()[0]
    assert store.player("Ann").bankroll == 102_000


def test_backups_are_made_during_play_too(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(backups.Backups, "make_last", lambda self: None)
    store = launch()
    store.put(CREDITS, 3).wait()
    store.close()
    (tmp_path / SAVE).write_bytes(b"")
    monkeypatch.undo()
    assert launch().get(CREDITS) == 3


@pytest.mark.parametrize("finder", ["history", "writer", "backup"])
def test_damage_deep_in_a_large_save_is_repaired_at_the_next_launch(
    launch, save, monkeypatch, finder
):
    monkeypatch.setattr(opening, "CHECKED_UP_TO", 0)
    scribble_on_the_rounds(save)
    store = launch()
    assert store.notices() == []
    if finder == "history":
        assert store.history() == []
    elif finder == "writer":
        assert not play(store, "Ann", WIN).last_write.wait()
        assert not store.saving
    else:
        store.put(CREDITS, 1)
    store.close()
    assert "Restart the game" in store.notices()[0]
    store = launch()
    assert "the backup of" in store.notices()[0]
    assert len(store.history()) == 2


def test_a_save_from_a_newer_version_is_left_untouched(launch, tmp_path, save):
    sql(tmp_path, "PRAGMA user_version = 99")
    before = save.read_bytes(), sorted(tmp_path.rglob("*"))
    store = launch()
    assert "newer version" in store.notices()[0] and not store.saving
    assert play(store, "Ann", WIN).last_write.done()
    assert (store.player("Ann").bankroll, len(store.history())) == (101_000, 1)
    store.close()
    assert (save.read_bytes(), sorted(tmp_path.rglob("*"))) == before


def test_an_older_save_is_read_as_it_is_and_migrated_by_the_first_write(
    launch, tmp_path, save, monkeypatch
):
    later = [*schema.MIGRATIONS, "CREATE TABLE medals (name TEXT)"]
    monkeypatch.setattr(schema, "MIGRATIONS", later)
    store = launch()
    assert (store.notices(), len(store.history())) == ([], 2)
    assert sql(tmp_path, "PRAGMA user_version") == [(len(later) - 1,)]
    assert play(store, "Ann", WIN).last_write.wait()
    assert sql(tmp_path, "SELECT * FROM medals") == []
    assert audit(tmp_path) == {"Ann": 103_000}


def test_a_second_copy_plays_on_without_saving(launch, tmp_path, save):
    first = launch()
    deal(sit(first, "Bob"))
    first.flush().wait()
    second = launch(beside=True)
    assert "Another copy" in second.notices()[0] and not second.saving
    assert second.open_log() is None
    assert play(first, "Ann", LOSS, LOSS).last_write.wait()
    assert not play(second, "Ann", WIN).last_write.wait()
    assert [past.nets for past in second.history()] == [(1000,)] * 3
    first.close()
    second.close()
    assert audit(tmp_path) == {"Ann": 100_000, "Bob": 100_000}
    assert launch().open_log(["Bob"])


def test_a_replay_window_reads_the_save_and_leaves_the_folder_free(launch, save):
    viewer = launch(look_only=True)
    assert (viewer.player("Ann").bankroll, viewer.notices()) == (102_000, [])
    assert launch(beside=True).saving
    assert not viewer.put(CREDITS, 1).wait()


def test_a_full_disk_is_told_once_and_nothing_is_lost_if_room_is_made(
    launch, tmp_path, save, tamper
):
    room = [1]
    tamper(lambda db: db.execute(f"PRAGMA max_page_count = {room[0]}"))
    store = launch()
    assert not store.put(untyped("large"), "x" * 50_000).wait()
    sitting = sit(store, "Ann", "Bob")
    play_at_random(sitting, 5)
    assert not store.flush().wait()
    assert store.notices() == ["The disk is full, so the game is not saving."]
    assert not store.saving and len(store.history()) == 7
    assert audit(tmp_path) == {"Ann": 102_000}
    room[0] = 10_000
    assert store.flush().wait()
    assert store.saving and "saving again" in store.notices()[0]
    assert audit(tmp_path) == {player.name: player.bankroll for player in sitting.players}


def test_a_round_is_stored_whole_or_not_at_all(launch, tmp_path, save, tamper):
    def fail_at_the_seats(action, table, *rest):
        refused = action == sqlite3.SQLITE_INSERT and table == "seats"
        return sqlite3.SQLITE_DENY if refused else sqlite3.SQLITE_OK

    tamper(lambda db: db.set_authorizer(fail_at_the_seats))
    assert not play(launch(), "Ann", WIN).last_write.wait()
    assert audit(tmp_path) == {"Ann": 102_000}


@pytest.mark.parametrize("killed", [False, True])
def test_a_read_only_folder_is_read_and_the_game_goes_on(launch, tmp_path, read_only, killed):
    store = launch()
    play(store, "Ann", WIN, WIN).last_write.wait()
    for thread in threading.enumerate():
        if thread.name == "backup":
            thread.join()
    if not killed:
        store.close()
    printed = read_only(
        tmp_path,
        "from tests.storage.playing import *; from blackjack_game.storage.store import Store",
        "store = Store(folder); play(store, 'Ann', WIN)\n"
        "print(store.saving, store.notices(), store.player('Ann').bankroll, len(store.history()))\n"
        "store.close()",
    )
    notice = "The data folder cannot be written to, so the game is not saving."
    assert printed == f"False {[notice]} 103000 3\n"


def test_a_data_folder_that_cannot_be_made_is_told(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "data")
    assert "not saving" in store.notices()[0]
    assert not play(store, "Ann", WIN).last_write.wait()
    store.close()


def test_nothing_waits_for_a_slow_disk(launch, tmp_path, save, tamper):
    committing, release = threading.Event(), threading.Event()

    def stall(statement):
        if statement == "COMMIT":
            committing.set()
            release.wait(20)

    tamper(lambda db: db.set_trace_callback(stall))
    store = launch()
    first = store.put(CREDITS, 1)
    assert committing.wait(20)
    sitting = play(store, "Ann", WIN)
    store.rename("Ann", "Bea")
    assert [past.record.seats[0].name for past in store.history()] == ["Bea"] * 3
    assert (store.player("Bea").bankroll, store.get(CREDITS)) == (103_000, 1)
    assert not first.done() and not sitting.last_write.done()
    release.set()
    assert store.flush().wait() and sitting.last_write.result(0)
    assert audit(tmp_path) == {"Bea": 103_000}


def test_commits_are_synced_to_the_disk(tmp_path):
    db = folder.Folder(tmp_path).writer()
    modes = [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    db.close()
    assert modes == ["wal", 2]


@pytest.mark.parametrize("landed", [True, False])
def test_a_commit_that_is_reported_as_failed_is_stored_once(
    launch, tmp_path, save, monkeypatch, landed
):
    failing = [True]

    class Flaky(sqlite3.Connection):
        def execute(self, statement, *values):
            if statement == "COMMIT" and failing[0]:
                super().execute("COMMIT" if landed else "ROLLBACK")
                error = sqlite3.OperationalError("disk I/O error")
                error.sqlite_errorcode = sqlite3.SQLITE_IOERR_FSYNC
                raise error
            return super().execute(statement, *values)

    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, factory=Flaky))
    store = launch()
    for name in ("Bob", "Ann"):
        play(store, name, WIN)
        store.flush().wait()
    assert not store.saving
    failing[0] = False
    play(store, "Bob", WIN)
    assert store.flush().wait()
    assert audit(tmp_path) == {"Ann": 103_000, "Bob": 102_000}


def test_a_save_that_another_program_has_locked_is_never_opened_without_locks(
    launch, tmp_path, save, monkeypatch
):
    monkeypatch.setattr(folder, "_connect", partial(folder._connect, timeout=0))
    with closing(sqlite3.connect(save)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT;")
        store = launch()
        assert (tmp_path / f"{SAVE}-wal").exists()
        assert "left untouched" in store.notices()[0] and not store.saving
    assert launch().player("Ann").bankroll == 102_000
