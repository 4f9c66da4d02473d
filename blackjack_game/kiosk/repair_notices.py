"""Messages about repairs to the save. They are kept until an operator has read them."""

from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store

MOST_KEPT = 10
UNREAD = Document[dict[str, str]]("kiosk.notices", dict[str, str], {})
"""Each message with the day on which it last came, oldest first."""


class RepairNotices:
    def __init__(self, store: Store) -> None:
        self._store = store

    @property
    def unread(self) -> dict[str, str]:
        return self._store.get(UNREAD)

    def add(self, text: str, day: str) -> None:
        kept = [*self._without(text).items(), (text, day)]
        self._store.put(UNREAD, dict(kept[-MOST_KEPT:]))

    def mark_read(self, text: str) -> None:
        self._store.put(UNREAD, self._without(text))

    def _without(self, text: str) -> dict[str, str]:
        return {other: day for other, day in self.unread.items() if other != text}
