"""How long a round makes its players wait: animation time on the stepped clock."""

import statistics
import tempfile
from contextlib import closing
from pathlib import Path

from blackjack_game.scenes.mode import Mode
from blackjack_game.sitting.log import Clear, Entry, Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.sitting.wagers import Wagers
from tools.bench_frames import FOUR, plain_move
from tools.driver import Driver

TARGETS = {1: 2.5, 4: 6.0}
"""Seconds, by the number of seats."""
_STEP = 0.002


def waits(driver: Driver, seats: int, rounds: int) -> list[float]:
    """Seconds in which no press could be a bet or a move, for each round at the minimum bet."""
    players = tuple(map(Player, FOUR[:seats]))
    sitting = Sitting(Log(Table.built_in("vegas"), 21, players))
    driver.app.scenes.play(Mode(driver.app, sitting))
    stage = driver.stage

    def wait_after(entry: Entry | None) -> float:
        assert entry
        stage.submit(entry)
        start = stage.clock.now
        while stage.busy:
            stage.director.advance(_STEP)
        return stage.clock.now - start

    seconds = []
    for _ in range(rounds):
        waited = wait_after(Wagers(sitting).deal())
        while stage.view.moves:
            waited += wait_after(plain_move(stage.view))
        seconds.append(waited + wait_after(Clear()))
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(Driver(Path(folder))) as driver:
        for seats, target in TARGETS.items():
            seconds = waits(driver, seats, 500)
            print(
                f"Pace, {seats} seated: mean {statistics.mean(seconds):.2f} s (target {target}); "
                f"median {statistics.median(seconds):.2f} s; "
                f"90th percentile {statistics.quantiles(seconds, n=10)[8]:.2f} s; "
                f"{len(seconds)} rounds",
                flush=True,
            )
