"""Feeds damaged files and odd typing to their readers: python -m tools.fuzz [CASES] [SEED].

Each input must be read or refused. Any other exception is a fault, and stops the run.
"""

import argparse
import json
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from io import StringIO
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from blackjack_game.arcade import codes
from blackjack_game.cli import main, options, play
from blackjack_game.engine import RecordError
from blackjack_game.engine.rules import KINDS
from blackjack_game.kiosk import config
from blackjack_game.storage import house_rules, records, text

ROOT = Path(__file__).resolve().parents[1]
ODD_VALUES = [
    *'nan inf -inf NaN Infinity 1e999 -1 0 2 0.5 -0.0 1e-400 true null [] {} "" 3:0 3:2'.split(),  # noqa: SIM905
    *['"\\ud800"', "\0", "\x1b[2J", "\n", "\u2028", "“", "٣", "²", "2026-01-01", "~", ".", "-"],
    *["9" * 30, "9" * 5000, "0x" + "f" * 5000, "x" * 70_000, " " * 20_000, "a." * 5000],
    *["[" * 5000, '{"a":' * 5000, "{a=" * 5000, "[" * 500 + "]" * 500, '"' * 5001, "\\" * 5001],
]
ENCODINGS = ["utf-8"] * 6 + ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]
FLAGS = ["--size", "--seed", "--table", "--rule", "--player", "--data-dir", "--config"]
COMMANDS = [
    "odds --player A,7 --dealer 9 --seen 2,K --table five-card --rule decks=2",
    "edge --table first-to-21 --rule penetration=0.5",
    "simulate --rounds 1 --seed 1 --table game-21",
    "simulate --runs 1 --bot dealer --seed 1 --rounds 1",  # Refused on purpose: runs are slow.
    "history --data-dir {folder} --player Ann",
    "stats --data-dir {folder}",
    "replay {folder}/absent",
]


class Counts(NamedTuple):
    read: int
    refused: int
    slowest: float
    """In seconds of processor time."""


def damaged(source: str, chance: Random) -> bytes:
    words = source.split(" ")
    for _ in range(chance.randint(0, 2)):
        place = chance.randrange(len(words))
        ending = "," if words[place].endswith(",") else ""
        words[place] = chance.choice(ODD_VALUES) + ending
    data = bytearray(" ".join(words).encode(chance.choice(ENCODINGS), "replace"))
    for _ in range(chance.choice([0, 0, 1, 5])):
        place = chance.randrange(len(data) + 1)
        data[place : place + chance.choice([0, 1, 30])] = chance.randbytes(chance.randint(0, 2))
    return bytes(data)


def hand_records(chance: Random, file: Path) -> bool:
    lines = (ROOT / "tests/engine/hands.jsonl").read_text().splitlines()
    chosen: list[Any] = [json.loads(line) for line in chance.sample(lines, 2)]
    pieces = [chosen] if chance.random() < 0.3 else chosen
    indent = chance.choice([None, None, 1])
    file.write_bytes(damaged("\n".join(json.dumps(p, indent=indent) for p in pieces), chance))
    found = [each.record for each in records.read(file)]
    return all([not isinstance(each, RecordError) and each.play().finished for each in found])  # noqa: C419


def tables(chance: Random, file: Path) -> bool:
    lines = (ROOT / "examples/house-rules.toml").read_text().splitlines()
    file.write_bytes(damaged("\n".join(line.split("#")[0].strip() for line in lines), chance))
    return bool(house_rules.load(file))


def kiosk_settings(chance: Random, file: Path) -> bool:
    lines = (ROOT / "examples/kiosk.toml").read_text().splitlines()
    kept = [line.split("#")[0].strip() for line in lines] + ["[keys]", 'coin = [ "5", "c" ]']
    file.write_bytes(damaged("\n".join(kept), chance))
    return bool(config.load(file))


def command_lines(chance: Random, file: Path) -> bool:
    words = []
    for flag in chance.sample(FLAGS, chance.randint(1, 2)):
        key = chance.choice(list(KINDS)) + "=" if flag == "--rule" else ""
        words += [flag, key + chance.choice(ODD_VALUES)]
    return bool(play.launch_from(main.parse(words)))


def commands(chance: Random, file: Path) -> bool:
    """Runs a whole printing command, with one value changed."""
    line = chance.choice(COMMANDS)
    words = [word.format(folder=file.parent) for word in line.split()]
    place = chance.choice([at for at, word in enumerate(words) if at and word[0] != "-"])
    odd = chance.choice(ODD_VALUES)
    if os.sep in words[place]:
        words[place] = f"{file.parent}{os.sep}{odd}"
    elif words[place - 1] == "--rule":
        words[place] = f"{chance.choice(list(KINDS))}={odd}"
    else:
        words[place] = chance.choice([odd, f"{words[place]},{odd}"])
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        status = main.main([*words, "--json"])
    assert (status, err.getvalue().count("\n")) in ((0, 0), (2, 1)), err.getvalue()
    for answer in out.getvalue().splitlines():
        json.dumps(json.loads(answer), allow_nan=False)
    return status == 0


def challenge_codes(chance: Random, file: Path) -> bool:
    code = codes.Code(chance.randint(1, 2), codes.seed_from(chance.getrandbits(32)))
    letters = list(codes.write(code))
    for _ in range(chance.randint(0, 3)):
        place = chance.randrange(len(letters) + 1)
        any_character = chr(chance.randrange(chance.choice([0x80, 0x2200, 0x110000])))
        letters[place : place + chance.randint(0, 1)] = chance.choice(
            ["", any_character, any_character, chance.choice(ODD_VALUES)]
        )
    typed = "".join(chance.choice([letter, letter.lower()]) for letter in letters)
    # Whatever is accepted must be the same code that the game writes for its run.
    assert codes.tidy(codes.write(codes.read(typed))) == codes.tidy(typed)
    return True


READERS: list[Callable[[Random, Path], bool]] = [
    hand_records,
    tables,
    kiosk_settings,
    command_lines,
    commands,
    challenge_codes,
]


def fuzz(reader: Callable[[Random, Path], bool], cases: int, seed: int = 0) -> Counts:
    read, slowest = 0, 0.0
    with tempfile.TemporaryDirectory() as folder:
        for case in range(seed, seed + cases):
            began = time.process_time()
            try:
                read += reader(Random(case), Path(folder, "input"))
            except (text.BadFile, RecordError, options.BadInput, codes.BadCode):
                pass
            except Exception as error:
                error.add_note(f"To see it again: python -m tools.fuzz 1 {case}")
                raise
            slowest = max(slowest, time.process_time() - began)
    return Counts(read, cases - read, slowest)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=int, nargs="?", default=10_000)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    args = parser.parse_args()
    for each in READERS:
        counts = fuzz(each, args.cases, args.seed)
        print(
            f"{each.__name__}: {counts.read:,} read, {counts.refused:,} refused, "
            f"slowest {counts.slowest * 1000:.0f} ms"
        )
