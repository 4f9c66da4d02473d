"""On a made-up clock whose every sleep is a millisecond too long."""

import pytest

from blackjack_game import pacer


class Time:
    def __init__(self):
        self.now, self.wakings = 100.0, 0

    def sleep(self, seconds):
        self.now += seconds + 0.001 * bool(seconds)
        self.wakings += 1


@pytest.fixture
def time(monkeypatch):
    time = Time()
    monkeypatch.setattr(pacer, "perf_counter", lambda: time.now)
    monkeypatch.setattr(pacer, "sleep", time.sleep)
    monkeypatch.setattr("pygame.event.get", list)
    return time


def steps(time, costs, **how):
    paced, found = pacer.Pacer(), []
    for cost in costs:
        time.now += cost
        found.append(paced.wait(**how)[1])
    return found


@pytest.mark.parametrize(("rate", "frames"), [(0, 60), (60, 60), (75, 75), (240, 144)])
def test_frames_keep_the_monitors_rate_whatever_each_costs(time, rate, frames):
    found = steps(time, [0.001, 0.005, 0.002] * 50, moving=True, rate=rate)
    assert found[1:] == pytest.approx([1 / frames] * 149)


def test_no_rush_of_frames_follows_a_slow_one(time):
    found = steps(time, [0.001] * 3 + [0.1] + [0.001] * 5, moving=True)
    assert min(found) == pytest.approx(1 / 60)


@pytest.mark.parametrize(("hidden", "most"), [(False, 85), (True, 10)])
def test_a_resting_window_wakes_seldom(time, hidden, most):
    seconds = sum(steps(time, [0] * 20, moving=False, hidden=hidden))
    assert 0 < time.wakings / seconds <= most
