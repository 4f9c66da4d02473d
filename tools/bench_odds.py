"""The calculator's speed, each figure beside a baseline from the same run.

Times are CPU time on one core, except that frames use wall-clock time.
"""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

from blackjack_game.engine import Move, Round, Rules, Seat, Shoe, View
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds import house_edge, view_odds
from blackjack_game.odds.simulation import nets
from blackjack_game.odds.spot import Values, spot_in, total_of, without
from blackjack_game.odds.strategy import best_move
from blackjack_game.odds.worker import Calculator

VEGAS = Rules()
SEATS = (Seat("Bench", 100_000, 1000),)
DECISIONS, PLAIN_DECISIONS, ROUNDS = 2000, 21, 100_000
FRAME, FRAME_WORK, FRAMES = 1 / 60, 40, 180


def main() -> None:
    for measure in (edge, decisions, simulation, frames):
        measure()


def edge() -> None:
    print(f"{'Baseline: adding a million numbers':<46}{cpu(add_up) * 1e3:9.0f} ms")
    first = median(float(_new_process("_first_edge()")) for _ in range(3))
    later = median(cpu(partial(house_edge, Rules(max_bet=limit))) for limit in range(101, 106))
    line("Six-deck house edge, first in a process", first * 1e3, "ms", at_most=1000)
    line("  under other rules after that", later * 1e3, "ms")


def decisions() -> None:
    views = _decisions_of_play()
    times = [cpu(partial(view_odds, view)) * 1e3 for view in views]
    line("Decision from a dealt shoe, median", median(times), "ms", at_most=2)
    line("  99th percentile, with splits", quantiles(times, n=100)[-1], "ms", at_most=100)
    line("  slowest", max(times), "ms")
    plain = [cpu(partial(_plain_recursion, view)) * 1e3 for view in views[:PLAIN_DECISIONS]]
    line("  baseline: plain recursion, no splits, median", median(plain), "ms")


def simulation() -> None:
    rate = ROUNDS / float(_new_process("_simulate()"))
    line(f"Simulated rounds, {ROUNDS:,} from a cold start", rate, "a second", at_least=10_000)
    line("  baseline: the same with events", 3000 / cpu(partial(_with_events, 3000)), "a second")


def frames() -> None:
    for where in ("nowhere", "thread", "process"):
        worst, late, megabytes = map(float, _new_process(f"_frames({where!r})").split())
        print(
            f"{f'Frames, calculating: {where}':<46}{worst:9.1f} ms at the 99th percentile, "
            f"{late:.0f} of {FRAMES} late, {megabytes:.0f} MB more"
        )


def line(what: str, value: float, unit: str, at_most: float = 0, at_least: float = 0) -> None:
    met = value <= at_most if at_most else value >= at_least
    target = at_most or at_least
    verdict = f"  (target {target:,}: {'met' if met else 'MISSED'})" if target else ""
    print(f"{what:<46}{value:9,.{1 if value < 100 else 0}f} {unit}{verdict}")


def cpu(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def _new_process(call: str) -> str:
    """Runs `call` where nothing is cached or imported yet."""
    command = [sys.executable, "-c", f"from tools import bench_odds; print(bench_odds.{call})"]
    return subprocess.check_output(command, cwd=Path(__file__).parents[1], text=True)


def add_up(count: int = 1_000_000) -> int:
    return sum(number for number in range(count))


def _first_edge() -> float:
    return cpu(partial(house_edge, VEGAS))


def _simulate() -> float:
    return cpu(lambda: sum(islice(nets(VEGAS, seed=1), ROUNDS)))


def _decisions_of_play() -> list[View]:
    shoe = Shoe(VEGAS, seed=1)
    views: list[View] = []
    while len(views) < DECISIONS:
        game = Round(VEGAS, shoe, SEATS, quiet=True)
        while (view := game.view).moves:
            views.append(view)
            game.play(best_move(view))
    return views


def _with_events(rounds: int) -> None:
    shoe = Shoe(VEGAS, seed=1)
    for _ in range(rounds):
        game = Round(VEGAS, shoe, SEATS)
        while (view := game.view).moves:
            game.play(Move.DECLINE if Move.DECLINE in view.moves else best_move(view))


def _plain_recursion(view: View) -> float:
    """Hit or stand, card by card, with no peek."""
    spot = spot_in(view, full_shoe=False)

    def drawn(then: Callable[[Values, Counts], float], cards: Values, shoe: Counts) -> float:
        return sum(
            count * then(tuple(sorted((*cards, value))), without(shoe, (value,)))
            for value, count in enumerate(shoe, 1)
            if count
        ) / sum(shoe)

    @cache
    def stand(player: int, dealer: Values, shoe: Counts) -> float:
        if (total := total_of(dealer)[0]) < 17:
            return drawn(partial(stand, player), dealer, shoe)
        return 1 if total > 21 else (player > total) - (player < total)

    @cache
    def best(hand: Values, shoe: Counts) -> float:
        if (player := total_of(hand)[0]) > 21:
            return -1
        return max(stand(player, (spot.up,), shoe), drawn(best, hand, shoe))

    return best(spot.hand, spot.unseen)


def _frames(where: str) -> str:
    """A stand-in for the frame loop while house edges are calculated without a pause.

    Like pygame's drawing, it releases the interpreter's lock many times in a frame.
    """
    before, calculator, thread = _megabytes(os.getpid()), Calculator(), ThreadPoolExecutor(1)
    job: Future[float] | None = None
    times = []
    for frame in range(FRAMES):
        start = time.perf_counter()
        if where != "nowhere" and (job is None or job.done()):
            rules = Rules(max_bet=100 + frame)
            job = (thread if where == "thread" else calculator).submit(house_edge, rules)
        for _ in range(FRAME_WORK):
            add_up(1000)
            os.getcwd()
        times.append(time.perf_counter() - start)
        time.sleep(max(0, FRAME - times[-1]))
    grown = _megabytes(os.getpid()) - before + (_megabytes(calculator.pid) if calculator.pid else 0)
    calculator.close()
    return f"{quantiles(times, n=100)[-1] * 1e3} {sum(t > FRAME for t in times)} {grown}"


def _megabytes(pid: int) -> float:
    """The process's peak memory. Only Linux reports it."""
    status = Path(f"/proc/{pid}/status")
    if not status.exists():
        return float("nan")
    return int(status.read_text().partition("VmHWM:")[2].split()[0]) / 1024


if __name__ == "__main__":
    main()
