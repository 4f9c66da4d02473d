"""Calculations in a process of their own, so that the frame loop never waits for one.

It is a subprocess with two pipes. `multiprocessing` would add a third process, its resource
tracker, and its workers outlive a killed parent.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
Job = tuple[Future[Any], Callable[..., Any], tuple[object, ...]]

WORKER_FLAG = "--odds-worker"
"""An executable has no `python -m`, so it starts the worker by running itself with this flag."""


class WorkerDied(RuntimeError):
    """Two workers in a row ended during this calculation. Later ones get a new worker."""


class Calculator:
    """Runs one call at a time, in order. `inline` runs each at once, for tests and bots."""

    def __init__(self, *, inline: bool = False) -> None:
        self._inline = inline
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

    def submit(self, fn: Callable[..., T], *args: object) -> Future[T]:
        """Returns at once. `fn` is a module's function; it, `args` and the result are pickled.

        Cancel a future that is no longer wanted, and it is skipped unless it has begun.
        """
        future: Future[T] = Future()
        if self._closed:
            future.cancel()
        elif self._inline:
            _run_into(future, fn, *args)
        else:
            self._jobs.put((future, fn, args))
            if not self._thread:
                self._thread = threading.Thread(target=self._run_jobs, name="odds", daemon=True)
                self._thread.start()
        return future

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
            future, fn, args = job
            if self._closed:
                future.cancel()
            if future.set_running_or_notify_cancel():
                _run_into(future, self._ask, fn, args)
        self._stop_worker()

    def _ask(self, fn: Callable[..., T], args: tuple[object, ...]) -> T:
        question = pickle.dumps((fn, args))
        for _ in range(2):
            try:
                process = self._worker()
            except OSError:
                # No process can be started, so calculate in this thread. Frames may be slower.
                return fn(*args)
            assert process.stdin and process.stdout
            try:
                pickle.dump(question, process.stdin)
                process.stdin.flush()
                answer = pickle.load(process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._stop_worker()
                continue
            result: T
            result, error = pickle.loads(answer)
            if error:
                raise error
            return result
        raise WorkerDied("the calculator's process ended twice during one calculation")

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
