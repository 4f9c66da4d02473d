"""Each player's face and colour. A face or a name always goes with the colour."""

import zlib
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from blackjack_game.sitting import names
from blackjack_game.sitting.log import Player
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store
from blackjack_game.ui import theme
from blackjack_game.words.faces import FACES

FACE = Document("face", str, "")
"""The one that a saved player has chosen."""
SEAT_TONES = (
    theme.Tone("#ffab45", "#f08c1e", "#ffe0b0", theme.NAVY),
    theme.Tone("#5fb4ff", "#3f97f0", "#cfe8ff", theme.NAVY),
    theme.Tone("#e4fa82", "#c4e352", "#f8ffd6", theme.NAVY),
    theme.Tone("#ff9ccb", "#f277b2", "#ffdcec", theme.NAVY),
)
"""They stay apart for people with red-green colour blindness."""


class SeatLook(NamedTuple):
    face: str
    tone: theme.Tone

    @property
    def colour(self) -> str:
        return self.tone.light


def face_of(store: Store, name: str, taken: Collection[str] = ()) -> str:
    """The player's choice, or else one that follows from the name and is not `taken`."""
    if (chosen := store.get(FACE, player=name)) in FACES:
        return chosen
    first = zlib.crc32(names.key(name).encode(errors="replace")) % len(FACES)
    return next(face for face in (*FACES[first:], *FACES) if face not in taken)


def looks_of(
    store: Store, players: Iterable[Player], before: Mapping[int, SeatLook]
) -> dict[int, SeatLook]:
    """By seat id. Whoever was seated `before` keeps their colour."""
    players, looks = tuple(players), dict[int, SeatLook]()
    owners = {before[player.id].tone: player.id for player in players if player.id in before}
    kept = {id: tone for tone, id in owners.items()}
    free = (tone for tone in SEAT_TONES if tone not in owners)
    for player in players:
        face = face_of(store, player.name, [look.face for look in looks.values()])
        looks[player.id] = SeatLook(face, kept.get(player.id) or next(free))
    return looks
