"""Sends random input through the real frame loop. It fails unless it reaches every screen.

Where EVENTS are too few for that, it goes on for up to 150,000 more.
"""

import argparse
import logging
import sys
import time

from tools import remembered
from tools.monkey import troop

_EXTRA = 150_000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int, nargs="?", default=20_000)
    # Seeds differ in how soon they reach every screen. This one needs about 27,000 events.
    parser.add_argument("--seed", type=int, default=5)
    args = parser.parse_args()
    logging.disable()
    remembered.pictures()
    everything = troop.everything()
    for findings in troop.let_loose(max(0, args.events) + _EXTRA, args.seed):
        missed = everything - findings.reached.keys()
        if findings.events >= args.events and not missed:
            break
        if sys.stderr.isatty():
            print(f"{findings.events:,} events", end="\r", file=sys.stderr)
    print(f"{findings.events:,} events in {findings.frames:,} frames, and no fault.")
    print(
        f"{findings.rounds:,} saved rounds audited; {time.process_time():.0f} s of processor time."
    )
    print("Launches:", ", ".join(f"{mode} {count}" for mode, count in findings.lives.items()))
    print(f"Walked home from {len(findings.left)} screens. Frames on each screen and in each game:")
    print(", ".join(f"{name} {frames:,}" for name, frames in findings.reached.most_common()))
    if missed:
        print("Never reached:", ", ".join(sorted(missed)))
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
