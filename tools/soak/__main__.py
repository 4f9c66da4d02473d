import argparse
import tempfile
import time
from contextlib import closing
from pathlib import Path

from blackjack_game import blas, lifetime
from tools import soak
from tools.soak.growth import Reading
from tools.soak.life import MEAN_GAP, MISHAP_SHARE, Soak


def main() -> int:
    parser = argparse.ArgumentParser(description=soak.__doc__)
    parser.add_argument("days", type=int, nargs="?", default=7)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--gap", type=float, default=MEAN_GAP / 60, help="mean minutes between visitors"
    )
    parser.add_argument(
        "--faults", type=float, default=MISHAP_SHARE, help="share of visitors who meet one"
    )
    args = parser.parse_args()
    blas.cap_threads()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "data")
        with (
            lifetime.logged(folder),
            closing(Soak(folder, args.seed, args.gap * 60, args.faults)) as life,
        ):
            print("day", *(f"{name:>10}" for name in Reading._fields))
            for day, reading in enumerate(life.live(args.days), 1):
                print(f"{day:3}", *(f"{value:10,}" for value in reading), flush=True)
            faults, books = life.faults(), life.rig.command("books")
    print("Objects outside the caches, first and last:", *life.growth.uncached)
    print("Seen:", dict(life.rig.seen))
    print("Sold:", dict(sorted(life.rig.sold.items())))
    print("Restarts met:", dict(sorted(life.rig.cut_short.items())))
    print("Counted by the soak:", dict(life.rig.owed), "credits:", life.rig.credits_owed)
    print("The books command:  ", books["totals"], "credits:", books["credits"])
    print(f"{time.process_time():.0f} s of processor time.")
    print("\n".join(faults) or "Nothing grew past its limit, and the books balance.")
    return bool(faults)


if __name__ == "__main__":
    raise SystemExit(main())
