"""A small file that is written in place, so that coins outlast a restart on a full disk."""

import json
import logging
import os
import zlib
from contextlib import suppress
from pathlib import Path

log = logging.getLogger(__name__)

FILE = "kiosk-reserve"
_BYTES = 512


class Reserve:
    """It is blank while the save works, and has its full size before the disk can fill up."""

    def __init__(self, data_dir: Path) -> None:
        self._path = data_dir / FILE
        self._written = self.read()

    def read(self) -> list[int] | None:
        """None if it is missing or damaged."""
        with suppress(OSError, ValueError):
            checksum, text = self._path.read_bytes().strip().split(b" ", 1)
            if int(checksum) == zlib.crc32(text):
                return list(json.loads(text))
        return None

    def write(self, numbers: list[int]) -> None:
        if numbers == self._written:
            return
        self._written, text = numbers, json.dumps(numbers).encode()
        try:
            with open(os.open(self._path, os.O_WRONLY | os.O_CREAT, 0o666), "wb") as file:
                file.write((b"%d %s" % (zlib.crc32(text), text)).ljust(_BYTES))
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            log.warning("Coins are counted in memory only: %s", error)
