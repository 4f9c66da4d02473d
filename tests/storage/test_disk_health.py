"""The store knows whether it can save, also before it has anything to write."""

import errno
import subprocess
import sys
import time

import pytest

from blackjack_game.cli import saved
from blackjack_game.cli.options import BadInput
from blackjack_game.storage import backups, folder, writer
from blackjack_game.storage.folder import SAVE, commit_count
from blackjack_game.storage.notices import Fault
from tests.storage.playing import CREDITS, sql
from tests.storage.saving import ROOT, contents


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def disk(monkeypatch):
    """While its list holds an error number, every way of writing to the folder fails with it."""
    errors = []

    def unless_failing(owner, name):
        method = getattr(owner, name)

        def guarded(self):
            for number in errors:
                raise OSError(number, "The disk says no")
            return method(self)

        monkeypatch.setattr(owner, name, guarded)

    unless_failing(folder.Folder, "lock")
    unless_failing(folder.Folder, "test_writing")
    unless_failing(writer.Writer, "_commit")
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(writer, "TEST_DISK_SECONDS", 0.01)
    return errors


@pytest.mark.parametrize("at_launch", [True, False])
@pytest.mark.parametrize(
    ("number", "fault"), [(errno.ENOSPC, Fault.FULL), (errno.EROFS, Fault.UNWRITABLE)]
)
def test_a_fault_is_noticed_unprompted_and_clears_by_itself(launch, disk, number, fault, at_launch):
    launch().put(CREDITS, 2).wait()
    launch(look_only=True)
    disk += [number] * at_launch
    store = launch()
    assert store.saving != at_launch
    disk[:] = [number]
    eventually(lambda: store.fault is fault)
    assert not store.put(CREDITS, 7).wait() and not fault.needs_restart
    disk.clear()
    eventually(lambda: store.saving)
    assert launch(beside=True, look_only=True).get(CREDITS) == 7
    eventually(lambda: len(store.disk._notices) == 2)
    assert store.notices() == [fault.value, "The game is saving again, and nothing was lost."]


def test_a_repair_that_found_no_room_is_finished_later(launch, tmp_path, disk):
    launch().put(CREDITS, 2)
    launch(look_only=True)
    (tmp_path / SAVE).write_bytes(b"rubbish")
    disk.append(errno.ENOSPC)
    store = launch()
    store.put(CREDITS, store.get(CREDITS) + 1)
    disk.clear()
    eventually(lambda: store.saving)
    assert launch().get(CREDITS) == 3
    assert [path.read_bytes() for path in tmp_path.glob("damaged-*")] == [b"rubbish"]


def test_it_stays_out_if_another_copy_saved_during_the_fault(launch, disk, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 600)
    disk.append(errno.EROFS)
    late = launch()
    late.put(CREDITS, 1).wait()
    disk.clear()
    other = launch(beside=True)
    other.put(CREDITS, 9)
    other.close()
    assert not late.flush().wait()
    assert late.fault is Fault.IN_USE and late.fault.needs_restart
    assert launch().get(CREDITS) == 9


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on a file's size")
def test_a_process_that_really_cannot_write_keeps_its_changes_until_it_can(launch, tmp_path):
    launch().put(CREDITS, 2)
    launch(look_only=True)
    script = """
import pathlib, resource, sys
from blackjack_game.storage.store import Store
from tests.storage.playing import CREDITS
usual = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
store = Store(pathlib.Path(sys.argv[1]))
print(store.fault.name, store.put(CREDITS, store.get(CREDITS) + 5).wait(), store.flush().wait())
resource.setrlimit(resource.RLIMIT_FSIZE, usual)
print(store.check_disk().wait(), store.saving)
"""
    command = [sys.executable, "-c", script, tmp_path]
    child = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (child.stdout, child.stderr) == ("FULL False False\nTrue True\n", "")
    assert launch().get(CREDITS) == 7


def test_the_last_change_is_backed_up_while_nobody_plays(launch, tmp_path, disk, monkeypatch):
    store = launch()
    store.put(CREDITS, 1).wait()
    store.put(CREDITS, 2).wait()
    monkeypatch.setattr(backups, "MIN_SECONDS_BETWEEN", 0)
    monkeypatch.setattr(backups, "BYTES_PER_SECOND", 10**12)
    eventually(lambda: commit_count(tmp_path / "backups/latest.sqlite3") == 2)


def test_a_command_reads_documents_beside_a_running_game(launch, tmp_path):
    game = launch()
    game.put(CREDITS, 3).wait()
    with saved.read_only_store(tmp_path) as store:
        assert game.put(CREDITS, 4).wait()
        assert store.get(CREDITS) == 3 and not store.put(CREDITS, 9).wait()
    assert launch().get(CREDITS) == 4


def test_a_command_reports_damage_and_repairs_nothing(launch, tmp_path, capsys):
    launch().put(CREDITS, 3)
    launch(look_only=True)
    sql(tmp_path, "UPDATE documents SET value = '7'")
    before = contents(tmp_path)
    with saved.read_only_store(tmp_path) as store:
        assert store.get(CREDITS) == 3
    assert "from the backup" in capsys.readouterr().err and contents(tmp_path) == before
    sql(tmp_path, "PRAGMA user_version = 99")
    with pytest.raises(BadInput, match="newer version"), saved.read_only_store(tmp_path):
        pass
