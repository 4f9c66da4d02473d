"""The worker's side of `Calculator`: pickled calls on standard input, answers on its output."""

import os
import pickle
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import BinaryIO, NoReturn

from blackjack_game import heap

PULSE_SECONDS = 0.5
_IDLE_SECONDS = 0.1


def serve() -> NoReturn:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(5)
    # A windowed executable has no sys.stdin, so use descriptors. Keep prints out of the pipe.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    questions: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls, questions), daemon=True).start()
    busy, writing = threading.Event(), threading.Lock()

    def send(message: bytes) -> None:
        with writing:
            pickle.dump(message, answers)
            answers.flush()

    threading.Thread(target=_pulse, args=(busy, send), daemon=True).start()
    with suppress(OSError):
        while True:
            question = _next(questions)
            busy.set()
            answer = _answer(question)
            busy.clear()
            send(answer)
    os._exit(0)


def _next(questions: SimpleQueue[bytes]) -> bytes:
    try:
        return questions.get(timeout=_IDLE_SECONDS)
    except Empty:
        free_memory()
        return questions.get()


def free_memory() -> None:
    # Only a run loads these. The game's own process loads this file, and must not load numpy.
    if "blackjack_game.odds.scheduled" in sys.modules:
        from blackjack_game.odds.scheduled import dealer, decision, game

        game.forget_trees()
        decision.forget_trees()
        dealer.forget_plans()
    heap.trim()


def _pulse(busy: threading.Event, send: Callable[[bytes], None]) -> None:
    """An empty message now and then tells a long calculation from a stopped process."""
    with suppress(OSError):
        while busy.wait():
            time.sleep(PULSE_SECONDS)
            if busy.is_set():
                send(b"")


def _listen(calls: BinaryIO, questions: SimpleQueue[bytes]) -> NoReturn:
    """Exits when the pipe closes, even mid-calculation, so the worker never outlives the game."""
    try:
        while True:
            questions.put(pickle.load(calls))
    finally:
        os._exit(0)


def _answer(question: bytes) -> bytes:
    try:
        fn, args = pickle.loads(question)
        return pickle.dumps((fn(*args), None))
    except Exception as error:
        error.add_note("In the calculator's process:\n" + traceback.format_exc())
        return pickle.dumps((None, error))


if __name__ == "__main__":
    serve()
