"""The operator's PIN. It has a file of its own, so that it can be set while the kiosk runs."""

import json
import os
import re
from pathlib import Path
from typing import NamedTuple

from blackjack_game.storage.documents import Document
from blackjack_game.storage.folder import replace_durably
from blackjack_game.storage.store import Store

FILE = "kiosk-pin.json"
SHORTEST, LONGEST = 4, 12
ITERATIONS = 200_000
FREE_TRIES = 2
FIRST_WAIT, LONGEST_WAIT = 5, 900
_WRONG_TRIES = Document[dict[str, int]]("kiosk.wrong-pins", dict[str, int], {})
"""By the salt of the PIN."""


class BadPin(ValueError):
    pass


class Digest(NamedTuple):
    salt: bytes
    iterations: int
    hash: bytes

    @classmethod
    def of(cls, pin: str, salt: bytes, iterations: int) -> "Digest":
        import hashlib  # It loads 4 MB of OpenSSL, which nothing else needs.

        return cls(salt, iterations, hashlib.pbkdf2_hmac("sha256", pin.encode(), salt, iterations))

    def matches(self, pin: str) -> bool:
        import hmac

        return hmac.compare_digest(self.of(pin, self.salt, self.iterations).hash, self.hash)


def check(pin: str) -> None:
    if not re.fullmatch(rf"[0-9]{{{SHORTEST},{LONGEST}}}", pin):
        raise BadPin(f"a PIN is {SHORTEST} to {LONGEST} digits, and nothing else")


def save(pin: str, data_dir: Path) -> None:
    """Raises BadPin or OSError."""
    check(pin)
    salt, iterations, hashed = Digest.of(pin, os.urandom(16), ITERATIONS)
    data = {
        "kdf": "pbkdf2-sha256",
        "iterations": iterations,
        "salt": salt.hex(),
        "hash": hashed.hex(),
    }
    data_dir.mkdir(parents=True, exist_ok=True)
    draft = data_dir / f"{FILE}.draft"
    draft.unlink(missing_ok=True)
    draft.touch(0o600)
    draft.write_text(json.dumps(data), encoding="utf-8")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        # Set with sudo, it must still be readable by the kiosk's own user.
        folder = data_dir.stat()
        os.chown(draft, folder.st_uid, folder.st_gid)
    replace_durably(draft, data_dir / FILE)


def read(data_dir: Path) -> Digest | None:
    """None, which keeps the menu shut, if there is no PIN or its file is damaged."""
    try:
        data = json.loads((data_dir / FILE).read_bytes())
        digest = Digest(
            bytes.fromhex(data["salt"]), data["iterations"], bytes.fromhex(data["hash"])
        )
        return digest if type(digest.iterations) is int and 0 < digest.iterations < 10**7 else None
    except (OSError, ValueError, KeyError, TypeError, RecursionError):
        return None


class Lock:
    """Makes each wrong try wait longer. A restart begins the wait again; a new PIN ends it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._digest: Digest | None = None
        self._wrong = 0
        self.wait = 0.0
        self.reload()

    @property
    def is_set(self) -> bool:
        return self._digest is not None

    def reload(self) -> None:
        if (digest := read(self._store.data_dir)) != self._digest:
            self._digest = digest
            tries = self._store.get(_WRONG_TRIES)
            self._count(tries.get(digest.salt.hex(), 0) if digest else 0)

    def update(self, dt: float) -> None:
        self.wait = max(0, self.wait - dt)

    def opens_with(self, pin: str) -> bool:
        if self._digest is None or self.wait:
            return False
        right = self._digest.matches(pin)
        self._count(0 if right else self._wrong + 1)
        self._store.put(_WRONG_TRIES, {self._digest.salt.hex(): self._wrong})
        return right

    def _count(self, wrong: int) -> None:
        self._wrong = wrong
        doublings = min(wrong - FREE_TRIES - 1, 20)
        self.wait = min(FIRST_WAIT << doublings, LONGEST_WAIT) if doublings >= 0 else 0
