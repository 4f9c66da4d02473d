"""Tells systemd that the frame loop is running, as sd_notify(3) describes."""

import logging
import socket
from collections.abc import Mapping

log = logging.getLogger(__name__)

# Far more often than the half period that systemd asks for, as a slow frame counts for less time
# than it took.
_LONGEST_GAP = 1.0


class Watchdog:
    """Does nothing unless the supervisor named a socket in the environment."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        # WATCHDOG_PID is not checked: under cage it names cage, whose child the game is.
        address = environment.get("NOTIFY_SOCKET", "")
        self._address = "\0" + address[1:] if address.startswith("@") else address
        self._socket: socket.socket | None = None
        if address.startswith(("/", "@")) and hasattr(socket, "AF_UNIX"):
            self._socket = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
            self._socket.setblocking(False)
        period = environment.get("WATCHDOG_USEC", "")
        known = period.isdecimal() and len(period) < 21
        self._gap = min(int(period) / 4e6, _LONGEST_GAP) if known else _LONGEST_GAP
        self._unfed: float | None = None
        self._complained = False

    def feed(self, dt: float) -> None:
        """After each frame."""
        if self._unfed is None:
            self._send(b"READY=1\nWATCHDOG=1")
        elif self._unfed + dt >= self._gap:
            self._send(b"WATCHDOG=1")
        else:
            self._unfed += dt

    def close(self) -> None:
        self._send(b"STOPPING=1")
        if self._socket:
            self._socket.close()
            self._socket = None

    def _send(self, message: bytes) -> None:
        self._unfed = 0
        try:
            if self._socket:
                self._socket.sendto(message, self._address)
        except OSError as error:
            if not self._complained:
                log.warning("The watchdog cannot be reached: %s", error)
            self._complained = True
