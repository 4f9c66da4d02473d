"""Calculations in a process of their own, so that the frame loop never waits for one.

It is a subprocess with two pipes. `multiprocessing` would add a third process, its resource
tracker, and its workers outlive a killed parent.
"""

import logging
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")
Job = tuple[Future[Any], Callable[..., Any], tuple[object, ...], float]

WORKER_FLAG = "--odds-worker"
"""An executable has no `python -m`, so it starts the worker by running itself with this flag."""
DEADLINE = 120
"""Seconds for one calculation, unless its caller sets another limit."""
SILENCE, SILENCE_AT_START = 5, 15
"""Seconds without a pulse after which a worker is taken to have stopped."""
_TICK = 0.1


class WorkerDied(RuntimeError):
    """Two workers in a row ended or missed the deadline. Later ones get a new worker."""


class Calculator:
    """Runs one call at a time, in order. `inline` runs each at once, for tests and bots."""

    def __init__(self, *, inline: bool = False) -> None:
        self.failing = False
        """The latest call ended in WorkerDied."""
        self._inline = inline
        self._one_at_a_time = threading.Lock()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    @property
    def pid(self) -> int | None:
        """The worker's process id, once it has started."""
        process = self._process
        return process.pid if process else None

    def submit(self, fn: Callable[..., T], *args: object, seconds: float = DEADLINE) -> Future[T]:
        """Returns at once. `fn` is a module's function; it, `args` and the result are pickled.

        Cancel a future that is no longer wanted, and it is skipped unless it has begun.
        A worker that takes over `seconds` is replaced, and the new one is asked again.
        """
        future: Future[T] = Future()
        if self._closed:
            future.cancel()
        elif self._inline:
            _run_into(future, fn, *args)
        else:
            self._jobs.put((future, fn, args, seconds))
            if not self._thread:
                self._thread = threading.Thread(target=self._run_jobs, name="odds", daemon=True)
                self._thread.start()
        return future

    def submit_here(self, fn: Callable[..., T], *args: object) -> Future[T]:
        """On a thread of this process, for when no worker answers. Frames may be slower."""
        future: Future[T] = Future()
        job = future, self._call_here, fn, args
        threading.Thread(target=_run_into, args=job, name="odds-here", daemon=True).start()
        return future

    def _call_here(self, fn: Callable[..., T], args: tuple[object, ...]) -> T:
        with self._one_at_a_time:
            return fn(*args)

    def close(self) -> None:
        """Ends the worker now. Calls that are waiting are cancelled, and one in progress fails."""
        with self._lock:
            self._closed = True
            if self._process:
                self._process.kill()
        self._jobs.put(None)
        if self._thread:
            self._thread.join(timeout=1)

    def _run_jobs(self) -> None:
        while job := self._jobs.get():
            future, fn, args, seconds = job
            if self._closed:
                future.cancel()
            if future.set_running_or_notify_cancel():
                _run_into(future, self._ask, fn, args, seconds)
        self._stop_worker()

    def _ask(self, fn: Callable[..., T], args: tuple[object, ...], seconds: float) -> T:
        question = pickle.dumps((fn, args))
        for _ in range(2):
            silence = SILENCE if self._process else SILENCE_AT_START
            try:
                process = self._worker()
            except OSError:
                self.failing = False
                return self._call_here(fn, args)  # No process can be started.
            try:
                answer = _exchange(process, question, seconds, silence)
            except (OSError, EOFError, pickle.UnpicklingError):
                if not (self._closed or self.failing):
                    log.warning("The calculator's process ended or did not answer")
                self._stop_worker()
                continue
            self.failing = False
            result: T
            result, error = pickle.loads(answer)
            if error:
                raise error
            return result
        self.failing = True
        raise WorkerDied("the calculator's process failed twice during one calculation")

    def _worker(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise WorkerDied("the calculator is closed")
            self._process = self._process or _start()
            return self._process

    def _stop_worker(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass  # Leaving the block closes its pipes and waits for it.


def answer_of(future: Future[T]) -> T | None:
    """None until the call has ended, and for good if it failed. It never waits."""
    answered = future.done() and not (future.cancelled() or future.exception())
    return future.result() if answered else None


def load_solver() -> None:
    """A short call that tests a worker, and readies it for its first real one."""
    import_module("blackjack_game.odds.exact.openings")


def _exchange(
    process: subprocess.Popen[bytes], question: bytes, seconds: float, silence: float
) -> bytes:
    assert process.stdin and process.stdout
    answered, pulse = threading.Event(), threading.Event()

    def kill_if_late() -> None:
        # It counts its own ticks, so that time in which the whole game was stopped is left out.
        left, quiet_left = seconds, silence
        while not answered.wait(_TICK):
            left, quiet_left = left - _TICK, SILENCE if pulse.is_set() else quiet_left - _TICK
            pulse.clear()
            if min(left, quiet_left) <= 0:
                process.kill()
                return

    threading.Thread(target=kill_if_late, name="odds-deadline", daemon=True).start()
    try:
        pickle.dump(question, process.stdin)
        process.stdin.flush()
        while not (answer := pickle.load(process.stdout)):
            pulse.set()
        return bytes(answer)
    finally:
        answered.set()


def _run_into(future: Future[T], fn: Callable[..., T], *args: object) -> None:
    try:
        result = fn(*args)
    except Exception as error:
        future.set_exception(error)
    else:
        future.set_result(result)


def _start() -> subprocess.Popen[bytes]:
    command, environment = [sys.executable, WORKER_FLAG], dict(os.environ)
    if not getattr(sys, "frozen", False):
        command = [sys.executable, "-P", "-m", "blackjack_game.odds.serve"]
        environment["PYTHONPATH"] = os.pathsep.join(map(os.path.abspath, sys.path))
    return subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=environment,
        # Keep Ctrl-C from reaching the worker: the game closes it.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
