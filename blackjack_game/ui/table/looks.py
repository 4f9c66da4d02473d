"""Each player's face and colour. A face or a name always goes with the colour."""

import zlib
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from blackjack_game.sitting import names
from blackjack_game.sitting.log import Player, hands_of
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


def faces_of(
    store: Store, seated: Sequence[str], picked: Mapping[int, str] | None = None
) -> list[str]:
    """Each one's choice, or else a face that follows from the name and that nobody else has.

    `picked` holds choices that are not stored yet, by place.
    """
    picked = picked or {}
    faces = [picked.get(n) or store.get(FACE, player=name) for n, name in enumerate(seated)]
    for place, name in enumerate(seated):
        if faces[place] not in FACES:
            first = zlib.crc32(names.key(name).encode(errors="replace")) % len(FACES)
            faces[place] = next(face for face in (*FACES[first:], *FACES) if face not in faces)
    return faces


def look_of(store: Store, name: str) -> SeatLook:
    """Away from a table, where a player has no seat's colour."""
    return SeatLook(faces_of(store, [name])[0], SEAT_TONES[0])


def looks_of(
    store: Store, players: Sequence[Player], before: Mapping[int, SeatLook]
) -> dict[int, SeatLook]:
    """By seat id. Whoever was seated `before` keeps their colour. Further hands share theirs."""
    firsts = _first_looks(store, [player for player in players if not player.further], before)
    return {player.id: firsts[hands_of(tuple(players), player)[0].id] for player in players}


def _first_looks(
    store: Store, players: Sequence[Player], before: Mapping[int, SeatLook]
) -> dict[int, SeatLook]:
    owners = {before[player.id].tone: player.id for player in players if player.id in before}
    kept = {id: tone for tone, id in owners.items()}
    free = (tone for tone in SEAT_TONES if tone not in owners)
    faces = iter(faces_of(store, [player.name for player in players if not player.rival]))
    return {
        player.id: SeatLook(player.rival or next(faces), kept.get(player.id) or next(free))
        for player in players
    }
