"""The calculator's speed, each figure beside a baseline from the same run.

Times are CPU time on one core, except that frames use wall-clock time.
"""

import io
import os
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, partial
from itertools import islice
from pathlib import Path
from statistics import median, quantiles

from blackjack_game.engine import TABLES, Move, Round, Rules, Seat, Shoe, View
from blackjack_game.engine.shoe import Counts
from blackjack_game.odds import house_edge, view_odds
from blackjack_game.odds.chart import chart
from blackjack_game.odds.coach import advise
from blackjack_game.odds.side_bets import side_bet_edges
from blackjack_game.odds.simulation import nets
from blackjack_game.odds.spot import Values, spot_in, total_of, without
from blackjack_game.odds.strategy import best_move
from blackjack_game.odds.worker import Calculator

ROOT = Path(__file__).parents[1]
RELEASE = "0cc4944"
"""The commit of release 1."""
TIME_EDGES = """
from time import process_time
from blackjack_game import blas
from blackjack_game.engine import Rules
from blackjack_game.odds import house_edge
blas.cap_threads()
start = process_time()
import numpy
loaded = process_time()
house_edge(Rules())
first = process_time()
house_edge(Rules(max_bet=101))
print(process_time() - first, first - loaded, first - start)
"""
VEGAS = Rules()
SEATS = (Seat("Bench", 100_000, 1000),)
DECISIONS, PLAIN_DECISIONS, ROUNDS = 2000, 21, 100_000
FRAME, FRAME_WORK, FRAMES = 1 / 60, 40, 180


def main() -> None:
    for measure in (edge, decisions, tables, simulation, frames):
        measure()


def edge() -> None:
    """The release and today's code take turns, each in a new process."""
    archive = subprocess.check_output(
        ["git", "archive", "--format=zip", RELEASE, "blackjack_game"], cwd=ROOT
    )
    with tempfile.TemporaryDirectory() as folder:
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
        # Both run from compiled modules, as installed code does. The first turn compiles them.
        kept = {"PYTHONPATH": ".", "PYTHONPYCACHEPREFIX": folder, "PYTHONDONTWRITEBYTECODE": ""}

        def times(root: str | Path) -> list[float]:
            command = [sys.executable, "-c", TIME_EDGES]
            printed = subprocess.check_output(command, cwd=root, env=os.environ | kept)
            return [float(seconds) * 1e3 for seconds in printed.split()]

        turns = [times(ROOT) + times(folder) for _ in range(10)][1:]
    medians = [median(figures) for figures in zip(*turns, strict=True)]
    names = "Vegas house edge", "  the first in a process", "  with the import of numpy too"
    for name, now, released in zip(names, medians[:3], medians[3:], strict=True):
        print(f"{name:<46}{now:9.0f} ms, against {released:.0f} ms in release 1")
        line("    share of the release's time", 100 * now / released, "%", at_most=50)


def decisions() -> None:
    views = _decisions_of_play(VEGAS)
    times = [cpu(partial(view_odds, view)) * 1e3 for view in views]
    line("Decision from a dealt shoe, median", median(times), "ms", at_most=2)
    line("  99th percentile, with splits", quantiles(times, n=100)[-1], "ms", at_most=20)
    line("  slowest", max(times), "ms")
    plain = [cpu(partial(_plain_recursion, view)) * 1e3 for view in views[:PLAIN_DECISIONS]]
    line("  baseline: plain recursion, no splits, median", median(plain), "ms")


def tables() -> None:
    for name in TABLES:
        edge, odds, advice, drawn = map(float, _new_process(f"_table({name!r})").split())
        line(f"{name}: house edge, first in a process", edge, "ms", at_most=1000)
        line("  a decision, 99th percentile", odds, "ms", at_most=20)
        line("  the coach's whole advice, likewise", advice, "ms", at_most=20)
        line("  the chart", drawn, "ms")
    calculator = Calculator()
    for rules in TABLES.values():
        for job in house_edge, side_bet_edges, chart:
            calculator.submit(job, rules).result()
        for view in _decisions_of_play(rules)[:300]:
            calculator.submit(advise, view).result()
    line("The calculator's peak memory over them all", _megabytes(calculator.pid or 0), "MB")
    calculator.close()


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
    return subprocess.check_output(command, cwd=ROOT, text=True)


def add_up(count: int = 1_000_000) -> int:
    return sum(number for number in range(count))


def _table(name: str) -> str:
    rules = TABLES[name]
    edge = cpu(partial(house_edge, rules))
    drawn = cpu(partial(chart, rules))
    views = _decisions_of_play(rules)
    # Each has decisions of its own, so that neither finds the other's answers cached.
    odds = quantiles([cpu(partial(view_odds, view)) for view in views[::2]], n=100)[-1]
    advice = quantiles([cpu(partial(advise, view)) for view in views[1::2]], n=100)[-1]
    return " ".join(str(seconds * 1e3) for seconds in (edge, odds, advice, drawn))


def _simulate() -> float:
    return cpu(lambda: sum(islice(nets(VEGAS, seed=1), ROUNDS)))


def _decisions_of_play(rules: Rules) -> list[View]:
    shoe = Shoe(rules, seed=1)
    views: list[View] = []
    while len(views) < DECISIONS:
        game = Round(rules, shoe, SEATS, quiet=True)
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
