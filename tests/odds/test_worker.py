import os
import signal
import subprocess
import sys
import time
from concurrent.futures import wait
from pathlib import Path

import pytest

from blackjack_game.odds import OddsError, hand_odds, worker
from blackjack_game.odds.worker import Calculator, WorkerDied
from tests.odds.tables import VEGAS

ROOT = Path(__file__).parents[2]
PATIENCE = 60


@pytest.fixture
def calculator():
    calculator = Calculator()
    yield calculator
    calculator.close()


def python(code, **options):
    return subprocess.Popen(
        [sys.executable, "-c", code], cwd=ROOT, stdout=subprocess.PIPE, **options
    )


def test_answers_and_errors_come_back_from_another_process(calculator):
    assert calculator.pid is None
    bust = calculator.submit(hand_odds, VEGAS, [10, 10, 10], 5)
    assert calculator.submit(os.write, 1, b"not for the pipe").result(PATIENCE) == 16
    assert calculator.submit(os.getpid).result(PATIENCE) == calculator.pid != os.getpid()
    assert isinstance(bust.exception(), OddsError)


def test_a_dead_worker_is_replaced(calculator):
    first = calculator.submit(os.getpid).result(PATIENCE)
    assert isinstance(calculator.submit(os._exit, 1).exception(PATIENCE), WorkerDied)
    second = calculator.submit(os.getpid).result(PATIENCE)
    os.kill(second, 9)
    assert calculator.submit(os.getpid).result(PATIENCE) not in (first, second)


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="it needs SIGSTOP")
@pytest.mark.parametrize("size", [1, 1_000_000], ids=["small", "fills the pipe"])
def test_a_stopped_worker_is_replaced_and_asked_again(calculator, monkeypatch, size):
    stopped = calculator.submit(os.getpid).result(PATIENCE)
    os.kill(stopped, signal.SIGSTOP)
    monkeypatch.setattr(worker, "SILENCE", 0.2)
    assert calculator.submit(len, bytes(size)).result(PATIENCE) == size
    assert calculator.pid != stopped and not calculator.failing
    with pytest.raises(ProcessLookupError):
        os.kill(stopped, 0)


@pytest.mark.slow
def test_a_long_calculation_is_not_taken_for_a_stopped_worker(calculator):
    first = calculator.submit(os.getpid).result(PATIENCE)
    calculator.submit(time.sleep, worker.SILENCE + 1).result(PATIENCE)
    assert calculator.pid == first


def test_a_call_that_misses_its_deadline_twice_fails_and_blocks_no_other(calculator):
    late = calculator.submit(time.sleep, 1000, seconds=0.2)
    assert isinstance(late.exception(PATIENCE), WorkerDied) and calculator.failing
    assert calculator.submit_here(os.getpid).result(PATIENCE) == os.getpid()
    assert calculator.submit(abs, -1).result(PATIENCE) == 1 and not calculator.failing


def test_a_cancelled_call_is_skipped(calculator):
    calculator.submit(time.sleep, 0.2)
    assert calculator.submit(time.sleep, 1000).cancel()
    assert calculator.submit(abs, -1).result(PATIENCE) == 1


def test_closing_does_not_wait_for_a_calculation(calculator):
    calculator.submit(abs, 1).result(PATIENCE)
    long, queued = calculator.submit(time.sleep, 1000), calculator.submit(abs, 1)
    calculator.close()
    assert not wait([long, queued], PATIENCE).not_done
    assert queued.cancelled() and calculator.submit(abs, 1).cancelled()


def test_inline_answers_at_once():
    calculator = Calculator(inline=True)
    assert calculator.submit(os.getpid).result(0) == os.getpid()
    assert isinstance(calculator.submit(int, "x").exception(0), ValueError)


def test_where_no_process_can_start_a_thread_answers(calculator, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert calculator.submit(os.getpid).result(PATIENCE) == os.getpid()


def test_a_busy_worker_ends_with_its_killed_parent():
    code = """
import time
from blackjack_game.odds.worker import Calculator
calculator = Calculator()
calculator.submit(abs, 1).result()
calculator.submit(time.sleep, 100)
time.sleep(0.1)
print(flush=True)
time.sleep(100)
"""
    with python(code, stderr=subprocess.PIPE) as parent:
        parent.stdout.readline()
        parent.kill()
        # The worker shares this standard error, so it closes only when both have ended.
        assert parent.communicate(timeout=PATIENCE)[1] == b""


def test_the_asking_process_never_imports_numpy():
    code = """
import sys
from blackjack_game.odds import chart, coach, counting, receipt, strategy, worker
from tests.odds.tables import dealt
view = dealt("10 10 6 5").view
grade = worker.Calculator().submit(coach.advise, view).result().grade("hit")
print(grade.best, counting.HI_LO.count_in(view).running, "numpy" in sys.modules)
"""
    with python(code) as parent:
        assert parent.communicate(timeout=PATIENCE)[0].split() == [b"surrender", b"-1", b"False"]


@pytest.mark.skipif(os.name != "posix", reason="the stand-in for an executable is a script")
def test_an_executable_is_its_own_worker(calculator, monkeypatch, tmp_path):
    executable = tmp_path / "blackjack"
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    start = "import sys, main; sys.frozen = True; main.main()"
    executable.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{start}" "$@"\n')
    executable.chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(executable))
    asked = calculator.submit(eval, "__import__('sys').argv[1:]")
    assert asked.result(PATIENCE) == [worker.WORKER_FLAG]
