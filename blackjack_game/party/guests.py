"""The seats of a match, as people and rivals take and leave them in the lobby."""

from collections.abc import Iterable
from dataclasses import replace

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.party.setup import Entrant
from blackjack_game.sitting import names
from blackjack_game.sitting.rivals import RIVALS
from blackjack_game.words import rivals
from blackjack_game.words.faces import FACES, face_name


class Guests:
    """A person is called after their face, unless they have typed a name."""

    def __init__(self, entrants: Iterable[Entrant] = ()) -> None:
        self.seats = list(entrants)

    @property
    def people(self) -> int:
        return sum(not entrant.rival for entrant in self.seats)

    def place_of(self, pad: int | None, key_set: int | None) -> int | None:
        own = (n for n, e in enumerate(self.seats) if (e.pad, e.key_set) == (pad, key_set))
        return next(own, None) if pad or key_set else None

    def join(self, pad: int | None = None, key_set: int | None = None) -> bool:
        """At a full table a person takes a rival's seat. False if there is none."""
        if self.people == MAX_SEATS:
            return False
        if len(self.seats) == MAX_SEATS:
            del self.seats[max(n for n, entrant in enumerate(self.seats) if entrant.rival)]
        face = self._free_faces()[0]
        self.seats.append(Entrant(face_name(face), face, pad=pad, key_set=key_set))
        # At a cabinet, people sit on the screen as they stand at its controls.
        self.seats.sort(key=lambda entrant: (bool(entrant.rival), entrant.key_set or MAX_SEATS))
        return True

    def leave(self, place: int) -> None:
        del self.seats[place]

    def add_rival(self) -> None:
        seated = [entrant.rival for entrant in self.seats]
        self.seats.append(self._rival(min(RIVALS, key=seated.count), self.seats))

    def fill_with_rivals(self) -> None:
        while len(self.seats) < MAX_SEATS:
            self.add_rival()

    def turn(self, place: int, step: int = 1) -> None:
        """Gives a person the next free face, or changes a rival for the next."""
        old = self.seats[place]
        if old.rival:
            keys = list(RIVALS)
            key = keys[(keys.index(old.rival) + step) % len(keys)]
            self.seats[place] = self._rival(key, [e for e in self.seats if e is not old])
            return
        faces = [face for face in FACES if face == old.face or face in self._free_faces(old)]
        face = faces[(faces.index(old.face) + step) % len(faces)]
        name = face_name(face) if old.name == face_name(old.face) else old.name
        self.seats[place] = replace(old, face=face, name=name)

    def rename(self, place: int, name: str) -> None:
        """Raises BadName."""
        others = [entrant.name for n, entrant in enumerate(self.seats) if n != place]
        self.seats[place] = replace(self.seats[place], name=names.checked(name, others))

    def _free_faces(self, but: Entrant | None = None) -> list[str]:
        others = [entrant for entrant in self.seats if entrant is not but]
        worn, called = {e.face for e in others}, [e.name for e in others]
        return [f for f in FACES if f not in worn and not names.find(face_name(f), called)]

    @staticmethod
    def _rival(key: str, others: list[Entrant]) -> Entrant:
        name, taken = rivals.name(key), [entrant.name for entrant in others]
        numbered = (f"{name} {number}" for number in range(2, MAX_SEATS + 1))
        return Entrant(next(n for n in (name, *numbered) if not names.find(n, taken)), rival=key)
