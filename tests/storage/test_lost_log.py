"""SQLite silently drops a damaged write-ahead log, and with it the latest commits."""

import shutil
from contextlib import closing

import pytest

from blackjack_game.storage.folder import SAVE, commit_count
from blackjack_game.storage.store import Store
from tests.storage.playing import CREDITS, WIN, audit, play


def flip_a_bit(log):
    data = bytearray(log.read_bytes())
    data[100] ^= 1
    log.write_bytes(data)


HARMS = {
    "emptied": lambda log: log.write_bytes(b""),
    "deleted": lambda log: log.unlink(),
    "cut short": lambda log: log.write_bytes(log.read_bytes()[:9000]),
    "one bit": flip_a_bit,
}


@pytest.fixture
def killed(tmp_path_factory, tmp_path):
    """The files after a kill: 6 credits in the save, and 47 and a won round in its log."""

    def killed(*, backed_up):
        live = tmp_path_factory.mktemp("live")
        with closing(Store(live)) as store:
            store.put(CREDITS, 6)
        with closing(Store(live)) as store:
            play(store, "Ann", WIN)
            store.put(CREDITS, 47).wait()
            shutil.copytree(live, tmp_path, dirs_exist_ok=True)
        if backed_up:
            shutil.copytree(live / "backups", tmp_path / "backups", dirs_exist_ok=True)
        return tmp_path / f"{SAVE}-wal"

    return killed


def test_a_whole_log_needs_no_message(launch, killed):
    killed(backed_up=False)
    store = launch()
    assert (store.get(CREDITS), store.notices()) == (47, [])


@pytest.mark.parametrize("harm", HARMS)
def test_a_newer_backup_is_loaded_and_the_player_told(launch, killed, tmp_path, harm):
    HARMS[harm](killed(backed_up=True))
    (tmp_path / "commits").unlink()
    store = launch()
    assert store.get(CREDITS) == 47
    assert "older than its backup" in store.notices()[0]
    assert audit(tmp_path) == {"Ann": 101_000}
    store.put(CREDITS, 48)
    assert launch().notices() == []
    assert commit_count(tmp_path / "backups/latest.sqlite3") == commit_count(tmp_path / SAVE)


@pytest.mark.parametrize("harm", HARMS)
def test_a_loss_that_no_backup_covers_is_told_once(launch, killed, harm):
    HARMS[harm](killed(backed_up=False))
    store = launch()
    assert store.get(CREDITS) == 6
    assert "last changes before the game stopped could not be recovered" in store.notices()[0]
    assert launch().notices() == []


def test_a_backup_never_replaces_a_newer_one(launch, tmp_path, tmp_path_factory):
    other = tmp_path_factory.mktemp("other")
    with closing(Store(other)) as ahead:
        for credits in range(5):
            ahead.put(CREDITS, credits).wait()
    store = launch()
    shutil.copytree(other / "backups", tmp_path / "backups")
    newer = (tmp_path / "backups/latest.sqlite3").read_bytes()
    store.put(CREDITS, 1)
    store.close()
    assert (tmp_path / "backups/latest.sqlite3").read_bytes() == newer


@pytest.mark.parametrize("note", [b"", b"\xff\0", b"1 99999"])
def test_a_damaged_note_of_the_commit_count_is_ignored(launch, tmp_path, note):
    launch().put(CREDITS, 3).wait()
    launch(look_only=True)
    (tmp_path / "commits").write_bytes(note)
    store = launch()
    assert (store.get(CREDITS), store.notices()) == (3, [])
