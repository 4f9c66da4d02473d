"""The answers of one go at a drill, and their points."""

_POINTS, _QUICK_POINTS = 100, 50
_STREAK_STEP, _MOST_TIMES = 3, 5


class Score:
    def __init__(self, worth: int = 1) -> None:
        """Every answer's points are multiplied by `worth`."""
        self.answers: list[bool] = []
        self.points = self.streak = self.best_streak = 0
        self.seconds = 0.0
        self._worth = worth

    @property
    def times(self) -> int:
        """What the streak multiplies the next right answer by."""
        return min(1 + self.streak // _STREAK_STEP, _MOST_TIMES)

    @property
    def share(self) -> float:
        return sum(self.answers) / max(len(self.answers), 1)

    @property
    def seconds_each(self) -> float:
        return self.seconds / max(len(self.answers), 1)

    def add(self, right: bool, seconds: float = 0, *, quick: bool = True) -> int:
        """Returns the points that it earned."""
        points = (_POINTS + _QUICK_POINTS * quick) * self.times * self._worth * right
        self.answers.append(right)
        self.points += points
        self.seconds += seconds
        self.streak = self.streak + 1 if right else 0
        self.best_streak = max(self.best_streak, self.streak)
        return points
