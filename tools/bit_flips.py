"""Flips one bit of a save at a time, opens it, and counts what happened.

A third of the flips have an up-to-date backup, a third an older one, and a third none. Half fall
anywhere in the file, and half on a byte that is in use. Each different save that the flips leave
is also played in the window, on the desktop and as a kiosk. Exits with 1 if any flip crashed the
game or changed anything without a message.
"""

import argparse
import logging
import shutil
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random

from blackjack_game.arcade.climb import floors
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.edition1.run import Run
from blackjack_game.arcade.saves import Attempt, Board, Saves
from blackjack_game.arcade.scores import Entry
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.kiosk.till import Till
from blackjack_game.storage.folder import SAVE
from blackjack_game.storage.settings import Settings
from blackjack_game.storage.store import Store
from tools.driver import Driver
from tools.past_play import leave_a_round_open, play_rounds

DAY = date(2030, 1, 31)
BACKUPS = ("up to date", "older", "none")
HARMLESS, REPAIRED, REPORTED = "no effect", "repaired whole, with a message", "loss, with a message"
NOT_SAVING, SILENT, CRASH = "not saving, with a message", "SILENT CHANGE", "CRASH"
OUTCOMES = (HARMLESS, REPAIRED, REPORTED, NOT_SAVING, SILENT, CRASH)


def fill(folder: Path) -> None:
    """Two launches, so that `earlier.sqlite3` is older than the save and `latest` is not."""
    for launch in (1, 2):
        with closing(Store(folder)) as store:
            play_rounds(store, ["Ann", "Bob"], 10)
            play_rounds(store, [f"Zoë {launch}"], 5)
            store.save_settings(Settings(music_volume=launch, rules_offered=True))
            till, saves = Till(store), Saves(store)
            for _coin in range(7):
                till.coin(1)
            for points in (1200, 31_050, 8070):
                saves.add(Board.RUNS, Entry.of(Run(1, points=points * launch), DAY, "ANN"))
            saves.begin(Attempt(floors.begin(Setup(launch)), True, board=Board.RUNS))
            if launch == 2:
                leave_a_round_open(store, ["Bob"])
        if launch == 1:
            shutil.copyfile(folder / SAVE, folder / "older")
    (folder / "older").replace(folder / "backups" / "earlier.sqlite3")


def facts(store: Store) -> object:
    till, saves = Till(store), Saves(store)
    assert till.credits == till.takings.credits_owed, "the books do not balance"
    return (
        (store.accounts(), store.settings, store.open_log(), store.history(limit=1000)),
        (till.credits, till.takings.totals, saves.scores(Board.RUNS, DAY)),
        (saves.load(), saves.has_seen(Code.of(Setup(1)))),
    )


def damaged_copy(sound: Path, folder: Path, backups: str, bit: int) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    left_out = {"up to date": (), "older": ("latest.*",), "none": ("backups",)}[backups]
    shutil.copytree(sound, folder, ignore=shutil.ignore_patterns(*left_out))
    data = bytearray((folder / SAVE).read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    (folder / SAVE).write_bytes(data)
    return folder


def outcome(folder: Path, expected: object) -> tuple[str, object]:
    """With what was loaded. It also writes and launches again, as a flip may do its harm then."""
    with closing(Store(folder)) as store:
        found = facts(store)
        play_rounds(store, ["Ann"], 1)
        store.flush().wait()
        written, saving = facts(store), store.saving
    told = store.notices()
    if saving:
        with closing(Store(folder)) as store:
            changed_later = facts(store) != written
        if changed_later:
            return REPORTED if store.notices() else SILENT, found
        told += store.notices()
    if not told:
        return HARMLESS if found == expected else SILENT, found
    return NOT_SAVING if not saving else REPAIRED if found == expected else REPORTED, found


def play_in_a_window(folder: Path, *, kiosk: bool) -> None:
    config = ConfigFile(Config(free_play=False))
    with closing(Driver(folder, (400, 240), config=config, kiosk=kiosk)) as driver:
        driver.keys("return return return return s")


def flip(count: int, seed: int = 0, *, windows: bool = True) -> Counter[tuple[str, str]]:
    """How often each outcome came, for each kind of backup."""
    chance, counts = Random(seed), Counter[tuple[str, str]]()
    with tempfile.TemporaryDirectory() as scratch:
        sound, copy = Path(scratch, "sound"), Path(scratch, "copy")
        fill(sound)
        with closing(Store(sound, look_only=True)) as store:
            expected = facts(store)
        data = (sound / SAVE).read_bytes()
        played: list[tuple[str, object]] = []
        in_use = [place for place in range(len(data)) if any(data[max(0, place - 1) : place + 2])]
        for number in range(count):
            backups = BACKUPS[number % len(BACKUPS)]
            place = chance.choice(in_use) if number % 2 else chance.randrange(len(data))
            bit = 8 * place + chance.randrange(8)
            try:
                result, found = outcome(damaged_copy(sound, copy, backups, bit), expected)
                if windows and (result, found) not in played:
                    for kiosk in (False, True):
                        play_in_a_window(damaged_copy(sound, copy, backups, bit), kiosk=kiosk)
                    played.append((result, found))
            except Exception:
                traceback.print_exc()
                result = CRASH
            if result in (SILENT, CRASH):
                print(f"{result}: bit {bit % 8} of byte {place}, backup {backups}", file=sys.stderr)
            counts[result, backups] += 1
    return counts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flips", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--no-windows", action="store_true", help="open only the store: quicker")
    args = parser.parse_args()
    logging.disable(logging.WARNING)
    counts = flip(args.flips, args.seed, windows=not args.no_windows)
    print(f"{'Backup':32}" + "".join(f"{backups:>12}" for backups in BACKUPS))
    for result in OUTCOMES:
        print(f"{result:32}" + "".join(f"{counts[result, backups]:12}" for backups in BACKUPS))
    return int(any(result in (SILENT, CRASH) for result, _backups in counts))


if __name__ == "__main__":
    sys.exit(main())
