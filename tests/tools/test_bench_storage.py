from contextlib import closing

from blackjack_game.storage.store import Store
from tools import bench_storage


def test_the_long_save_that_is_measured_fits_todays_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(bench_storage, "REALLY_PLAYED", 10)
    bench_storage.fill(tmp_path, 30)
    with closing(Store(tmp_path)) as store:
        assert (len(list(store.history(limit=99))), store.notices()) == (30, [])
