"""The Arcade Run's calculations, in CPU time on one core: grades, offers and whole runs."""

from collections.abc import Iterator
from functools import partial
from statistics import mean, median, quantiles

from blackjack_game.arcade.bots import BOTS
from blackjack_game.arcade.climb import advice, bots, floors, hands, offers, prospects, worth
from blackjack_game.arcade.climb.editions import NEWEST
from blackjack_game.arcade.climb.shoppers import SHOPPERS
from blackjack_game.arcade.climb.state import Climb, Part
from blackjack_game.odds import view_odds
from tools import bench_run_length
from tools.bench_odds import add_up, cpu, line

RUNS = 20
BOT, SHOPPER = BOTS["perfect"], SHOPPERS["best"]


def main() -> None:
    line("Baseline: adding a million numbers", cpu(add_up) * 1e3, "ms")
    runs: list[list[Climb]] = [[] for _ in range(RUNS)]
    times = [cpu(partial(run.extend, _states(number))) for number, run in enumerate(runs)]
    line("A simulated run, mean", mean(times), "s", at_most=2)
    line("  slowest", max(times), "s")
    states = [state for run in runs for state in run]
    decisions([state for state in states if state.part is Part.HAND])
    shops([state for state in states if state.part is Part.SHOP])
    bench_run_length.main()


def _states(number: int) -> Iterator[Climb]:
    run = floors.begin(bots.trial(1, number, NEWEST))
    while run.part is not Part.OVER:
        yield run
        run = bots.step(run, BOT, SHOPPER)


def decisions(runs: list[Climb]) -> None:
    worth.chip_worth.cache_clear()
    prepared, times, plain = [], [], []
    for run in runs:
        prepared.append(cpu(partial(advice.prepare, run.deck, run.build)) * 1e3)
        sitting, made = hands.sitting(run), 0
        hands.played_out(run, sitting)
        while (view := sitting.view).moves:
            question = hands.question(run, view, made)
            times.append(cpu(partial(prospects.answer, question)) * 1e3)
            plain.append(cpu(partial(view_odds, view)) * 1e3)
            sitting.submit(advice.advise(question).best)
            made += 1
    line(f"A graded decision, median of {len(times):,}", median(times), "ms")
    line("  99th percentile", quantiles(times, n=100)[-1], "ms", at_most=20)
    line("  slowest", max(times), "ms")
    line("  baseline: with no schedule, 99th percentile", quantiles(plain, n=100)[-1], "ms")
    line("  preparing its hand, slowest", max(prepared), "ms")


def shops(runs: list[Climb]) -> None:
    times = [cpu(partial(_value_offers, run)) * 1e3 for run in runs]
    line(f"A shop's offers, median of {len(times)}", median(times), "ms")
    line("  slowest", max(times), "ms", at_most=1000)


def _value_offers(run: Climb) -> None:
    for cached in (worth.chip_worth, worth.worth_unsplit, worth.best_rank):
        cached.cache_clear()
    wares = [
        offers.on_rank(ware, worth.best_rank(run.deck, run.build, ware.work)) if ware.work else ware
        for ware in run.wares
    ]
    bought = [after for ware in wares for after in offers.outcomes(run, ware).values()]
    for each in (run, *bought):
        worth.chip_worth(each.deck, each.build)


if __name__ == "__main__":
    main()
