from concurrent.futures import Future
from contextlib import closing

from pytest import approx

from blackjack_game.coach.index_keeper import KEPT, MOST_KEPT, IndexKeeper
from blackjack_game.engine import TABLES
from blackjack_game.odds.counting import HI_LO, SYSTEMS
from blackjack_game.odds.indices import indices
from blackjack_game.odds.worker import Calculator, WorkerDied
from blackjack_game.storage.store import Store

RULES = TABLES["first-to-21"]


class ByHand:
    def __init__(self):
        self.futures = []

    def submit(self, *call):
        self.futures.append(Future())
        return self.futures[-1]


def finish(keeper, rules):
    shares = []
    while not keeper.get(rules, HI_LO):
        shares.append(keeper.progress(rules, HI_LO))
        keeper.update()
    return shares


def test_indices_come_with_progress_and_are_there_at_the_next_launch(tmp_path):
    with closing(Store(tmp_path)) as store:
        store.put(KEPT, {str(n): () for n in range(MOST_KEPT)})
        shares = finish(IndexKeeper(store, Calculator(inline=True)), RULES)
    assert shares == sorted(shares) and len(set(shares)) == 100
    with closing(Store(tmp_path)) as store:
        assert list(store.get(KEPT))[:-1] == [str(n) for n in range(1, MOST_KEPT)]
        keeper = IndexKeeper(store, ByHand())
        assert keeper.get(RULES.changed({"min_bet": 25}), HI_LO) == indices(RULES, HI_LO)
        assert keeper.progress(RULES, HI_LO) == 1
        assert not keeper.get(RULES, SYSTEMS["zen"])
        assert not keeper.get(RULES.changed({"decks": 2}), HI_LO)


def test_one_slice_waits_at_a_time_and_a_failure_is_not_repeated_unasked(tmp_path):
    with closing(Store(tmp_path)) as store:
        calculator = ByHand()
        keeper = IndexKeeper(store, calculator)
        for _ in range(3):
            keeper.get(RULES, HI_LO)
            keeper.update()
        (only,) = calculator.futures
        only.set_exception(WorkerDied())
        for _ in range(3):
            keeper.get(RULES, HI_LO)
            keeper.update()
        assert keeper.failed(RULES, HI_LO) and calculator.futures == [only]
        keeper.retry()
        keeper.get(RULES, HI_LO)
        keeper.update()
        assert not keeper.failed(RULES, HI_LO) and len(calculator.futures) == 2


def test_each_slice_brings_on_the_next_without_a_frame_until_another_system_is_wanted(tmp_path):
    with closing(Store(tmp_path)) as store:
        calculator = ByHand()
        keeper = IndexKeeper(store, calculator)
        keeper.get(RULES, HI_LO)
        keeper.update()
        for _ in range(5):
            calculator.futures[-1].set_result(None)
        assert keeper.progress(RULES, HI_LO) == approx(0.05)
        keeper.get(RULES, SYSTEMS["zen"])
        calculator.futures[-1].set_result(None)
        assert len(calculator.futures) == 6
