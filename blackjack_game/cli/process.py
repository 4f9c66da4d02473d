"""The process around a command: its environment and its standard streams."""

import errno
import io
import os
import sys
from contextlib import suppress

from blackjack_game import blas

LONGEST_LINE = 800


def prepare() -> None:
    """Comes before any import of pygame or numpy, which read the environment as they load."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    blas.cap_threads()
    _prepare_streams()
    if getattr(sys, "frozen", False):
        from blackjack_game.odds import serve, worker

        # An executable starts its odds worker by running itself with this flag.
        if sys.argv[1:] == [worker.WORKER_FLAG]:
            serve.serve()


def _prepare_streams() -> None:
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(_fallback_output(), "w", encoding="utf-8"))  # noqa: SIM115
        stream = getattr(sys, name)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _fallback_output() -> str:
    """A windowed Windows executable has no output, but may borrow the terminal that started it."""
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        if kernel.GetConsoleWindow() or kernel.AttachConsole(-1):
            return "CONOUT$"
    return os.devnull


def complain(message: str) -> None:
    """One line on standard error, whatever the user's own text in `message` holds."""
    if len(message) > LONGEST_LINE:
        message = f"{message[: LONGEST_LINE // 2]} ... {message[-LONGEST_LINE // 2 :]}"
    line = "".join(sign if sign.isprintable() else repr(sign)[1:-1] for sign in message)
    with suppress(OSError):
        print(f"blackjack: {line}", file=sys.stderr, flush=True)
    if sys.platform == "win32" and getattr(sys.stderr, "name", None) == os.devnull:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, line, "Blackjack", 0x10)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def drop_output() -> None:
    """If standard output is broken, Python's own flush at exit would print an error."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
