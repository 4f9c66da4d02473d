"""Sends random input through the real frame loop. It fails unless it reaches every screen.

After EVENTS, the gallery's tours lead it to each screen that it has missed, and it goes on there.
"""

import argparse
import logging
import sys
import time

from tools import remembered
from tools.monkey import troop
from tools.monkey.life import Findings


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", type=int, nargs="?", default=10_000)
    parser.add_argument("--seed", type=int, default=5)
    args = parser.parse_args()
    logging.disable()
    remembered.pictures()
    remembered.odds()
    everything, findings = troop.everything(), Findings()
    for findings in troop.let_loose(args.events, args.seed):
        if sys.stderr.isatty():
            print(f"{findings.events:,} events", end="\r", file=sys.stderr)
    troop.guide(findings, everything, args.seed)
    missed = everything - findings.reached.keys()
    print(f"{findings.events:,} events in {findings.frames:,} frames, and no fault.")
    print(
        f"{findings.rounds:,} saved rounds audited; {time.process_time():.0f} s of processor time."
    )
    print("Launches:", ", ".join(f"{mode} {count}" for mode, count in findings.lives.items()))
    print(f"Walked home from {len(findings.left)} screens. Frames on each screen and in each game:")
    print(", ".join(f"{name} {frames:,}" for name, frames in findings.reached.most_common()))
    if missed:
        print("Never reached, and in no tour of the gallery:", ", ".join(sorted(missed)))
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
