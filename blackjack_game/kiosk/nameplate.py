"""The cabinet's name and currency, kept in the save for `books`, which reads no configuration."""

from dataclasses import dataclass

from blackjack_game.storage.documents import Document


@dataclass(frozen=True)
class Nameplate:
    name: str = ""
    currency: str = "$"


NAMEPLATE = Document("kiosk.nameplate", Nameplate, Nameplate())
