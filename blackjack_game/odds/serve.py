"""The worker's side of `Calculator`: pickled calls on standard input, answers on its output."""

import os
import pickle
import sys
import threading
import traceback
from contextlib import suppress
from queue import SimpleQueue
from typing import BinaryIO, NoReturn


def serve() -> NoReturn:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(5)
    # A windowed executable has no sys.stdin, so use descriptors. Keep prints out of the pipe.
    calls, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    questions: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(calls, questions), daemon=True).start()
    with suppress(OSError):
        while True:
            pickle.dump(_answer(questions.get()), answers)
            answers.flush()
    os._exit(0)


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
