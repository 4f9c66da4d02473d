"""All the benchmarks, each beside its baseline. docs/performance.md gives the method."""

import argparse
import importlib
import subprocess
import sys

from blackjack_game import heap
from tools.bench_frames import arcade_frames, room_frames, table_frames
from tools.bench_process import ENV, PLACES, launch, waiting

SCREENS = {"1080p": (1920, 1080), "4K": (3840, 2160)}
COACHING = {"coach off": {}, "coach on": {"coach": "always"}}
PARTS = ("frames", "waiting", "arcade", "launch", "memory", "pace", "odds", "climb", "storage")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--memory-rounds", type=int, default=10_000)
    args = parser.parse_args()
    heap.put_off_collections()  # As the game does once its modules are loaded.
    for name, size in SCREENS.items():
        for coaching, settings in COACHING.items():
            if "frames" in args.only:
                print(f"Frames, {name}, {coaching}: {table_frames(size, 10, settings)}", flush=True)
        if "waiting" in args.only:
            for place in PLACES:
                print(f"Waiting, {name}, {place}: {waiting(place, size, 13)}", flush=True)
            coached = waiting("table", size, 13, coach="always")
            print(f"Waiting, {name}, table with the coach on: {coached}", flush=True)
        if "frames" in args.only:
            print(f"Frames, {name}, changes of room: {room_frames(size)}", flush=True)
        if "arcade" in args.only:
            print(f"Frames, {name}, Arcade Run: {arcade_frames(size)}", flush=True)
        if "launch" in args.only:
            print(f"Launch, {name}: {launch(size)}", flush=True)
    for coaching, settings in COACHING.items() if "memory" in args.only else ():
        print(f"Memory, 1080p, {coaching}: ", end="", flush=True)
        pairs = [f"{name}={value}" for name, value in settings.items()]
        command = [sys.executable, "-m", "tools.bench_memory", str(args.memory_rounds), *pairs]
        subprocess.run(command, env=ENV, check=True)
    if "memory" in args.only:
        print("Memory, 1080p, Arcade Run: ", end="", flush=True)
        subprocess.run([sys.executable, "-m", "tools.bench_memory", "run"], env=ENV, check=True)
    for part in ("pace", "odds", "climb", "storage"):
        if part in args.only:
            importlib.import_module(f"tools.bench_{part}").main()


if __name__ == "__main__":
    main()
