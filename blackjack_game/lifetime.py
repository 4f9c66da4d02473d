"""What every window needs around it: the log file, signals, and reporting a crash."""

import logging
import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from blackjack_game import __version__
from blackjack_game.launch import CannotStart, Crashed

LOG_BYTES = 256 * 1024
OLD_LOGS = 3

log = logging.getLogger("blackjack_game")


class _LogFile(RotatingFileHandler):
    failed = False

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk must not fill the terminal with tracebacks as well."""
        self.failed = True


@contextmanager
def logged(data_dir: Path) -> Iterator[None]:
    """Keeps the log, and turns an unexpected error into `Crashed`."""
    path = data_dir / "logs" / "blackjack.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    file = _LogFile(path, "a", LOG_BYTES, OLD_LOGS, "utf-8", delay=True, errors="backslashreplace")
    file.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
    log.addHandler(file)
    log.setLevel(logging.INFO)
    try:
        log.info("Blackjack %s started", __version__)
        yield
        log.info("Stopped")
    except CannotStart as error:
        log.error("Cannot start: %s", error)
        raise
    except Exception as error:
        file.failed = False
        log.exception("Stopped by an unexpected error")
        cause = str(error) if isinstance(error, Crashed) else "an unexpected error stopped the game"
        if file.failed:
            raise Crashed(f"{cause} ({error!r}), and {path} cannot be written") from error
        raise Crashed(f"{cause}; the details are in {path}") from error
    finally:
        log.removeHandler(file)
        with suppress(OSError):
            file.close()


@contextmanager
def stop_requests() -> Iterator[Callable[[], bool]]:
    """Tells whether SIGTERM has come. SDL would make it a close request, which a kiosk ignores."""
    received: list[int] = []
    before = signal.signal(signal.SIGTERM, lambda number, _frame: received.append(number))
    try:
        yield lambda: bool(received)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL if before is None else before)
