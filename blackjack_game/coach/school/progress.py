"""A pupil's stars and best scores."""

from dataclasses import dataclass, field

from blackjack_game.coach.school import drills
from blackjack_game.coach.school.drills import SPEEDS, Drill, Speed
from blackjack_game.coach.school.steps import STEPS, Step
from blackjack_game.i18n import N_
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store

ALL_STARS = 3 * sum(len(step.drills) for step in STEPS)
RANKS = {
    0: N_("Beginner"),
    6: N_("Pupil"),
    12: N_("Strategist"),
    24: N_("Apprentice"),
    39: N_("Card counter"),
    ALL_STARS: N_("Professor"),
}
"""By the stars that each takes."""


@dataclass
class Marks:
    """The first three are by the drill's key. Saves hold this."""

    stars: dict[str, int] = field(default_factory=dict)
    points: dict[str, int] = field(default_factory=dict)
    seconds: dict[str, float] = field(default_factory=dict)
    """The best of a raced drill, with every answer right."""
    speed: str = "slow"


MARKS = Document("coach.school", Marks, Marks())
PRACTICE_BEST = Document[dict[str, int]]("coach.practice_best", dict[str, int], {})
"""By the table's name."""
LAST_PUPIL = Document("coach.pupil", str, "")


class Pupil:
    def __init__(self, store: Store, name: str) -> None:
        self._store, self.name = store, name
        self.marks = store.get(MARKS, player=name)
        self._practice = store.get(PRACTICE_BEST, player=name)

    @property
    def speed(self) -> Speed:
        return SPEEDS.get(self.marks.speed, SPEEDS[Marks.speed])

    def choose_speed(self, key: str) -> None:
        self.marks.speed = key
        self._store.put(MARKS, self.marks, player=self.name)

    def stars(self, *of: Drill) -> int:
        return sum(min(max(self.marks.stars.get(drill.key, 0), 0), 3) for drill in of)

    def best(self, drill: Drill, table: Table) -> int:
        if drill is drills.PRACTICE:
            return self._practice.get(table.name, 0)
        return self.marks.points.get(drill.key, 0)

    @property
    def total(self) -> int:
        return sum(self.stars(*step.drills) for step in STEPS)

    @property
    def rank(self) -> str:
        return RANKS[max(stars for stars in RANKS if stars <= self.total)]

    @property
    def next_step(self) -> Step:
        """The first with a drill that has no star, or else the first with the fewest."""
        return min(STEPS, key=lambda step: self.stars(self.next_drill(step)))

    def next_drill(self, step: Step) -> Drill:
        return min(step.drills, key=self.stars)

    def record(self, drill: Drill, table: Table, stars: int, points: int, seconds: float) -> bool:
        """Keeps the best of each, and says whether any is new. `seconds` is 0 if it has no time."""
        if drill is drills.CELLS:
            return False  # Its hands differ from one go to the next.
        marks, key, best = self.marks, drill.key, self.best(drill, table)
        faster = 0 < seconds < marks.seconds.get(key, seconds + 1)
        beaten = faster or stars > self.stars(drill) or points > best
        marks.stars[key] = max(stars, self.stars(drill))
        if faster:
            marks.seconds[key] = seconds
        if drill is drills.PRACTICE:
            self._practice[table.name] = max(points, best)
        else:
            marks.points[key] = max(points, best)
        changes = MARKS.change(marks), PRACTICE_BEST.change(self._practice)
        self._store.put_all(*changes, player=self.name)
        return beaten
