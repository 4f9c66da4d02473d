"""What is agreed before a match: who plays, where, and for how long."""

from dataclasses import dataclass

from blackjack_game.sitting.table import Table

LENGTHS = (5, 8, 12)
USUAL_LENGTH = 8


@dataclass(frozen=True)
class Entrant:
    name: str
    face: str = ""
    """A person's. A rival has its own."""
    rival: str = ""
    """A key of `RIVALS`, or nothing for a person."""
    pad: int | None = None
    key_set: int | None = None
    """One of a cabinet's four sets of controls."""
    wins: int = 0
    """Matches won this evening, before this one."""

    @property
    def picture(self) -> str:
        return self.face or self.rival

    @property
    def shares_controls(self) -> bool:
        """This person plays with the mouse, the touch screen or the keyboard."""
        return not (self.rival or self.pad or self.key_set)


@dataclass(frozen=True)
class Setup:
    entrants: tuple[Entrant, ...]
    table: Table
    seed: int
    rounds: int = USUAL_LENGTH
    same_cards: bool = False
    timer: bool = True

    @property
    def people(self) -> int:
        return sum(not entrant.rival for entrant in self.entrants)


def suits_a_match(table: Table) -> bool:
    return not table.rules.has_pot
