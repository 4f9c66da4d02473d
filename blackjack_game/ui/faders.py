"""How loud the room's loop and its layer are, as they glide to what the game asks for."""

from dataclasses import dataclass

HUSHED = 0.1
DUCKED = 0.45
LONGEST_HUSH = 5.0
"""Seconds. A hush is lifted by then even if a menu has stopped the table."""


@dataclass
class Fader:
    """`rise` and `fall` are the seconds that it takes to cross from 0 to 1, and back."""

    rise: float
    fall: float
    level: float = 0.0
    target: float = 0.0

    def step(self, dt: float) -> None:
        lowest, highest = self.level - dt / self.fall, self.level + dt / self.rise
        self.level = min(highest, max(lowest, self.target))


class Faders:
    def __init__(self) -> None:
        self.volume = Fader(0.15, 0.15)
        self.track = Fader(0.6, 0.4)
        """Goes down and up again around a change of room."""
        self.intensity = Fader(1.0, 2.0)
        self.hush_left = 0.0
        self.duck_left = 0.0
        self._quiet = Fader(0.9, 0.33, level=1, target=1)
        self._all = self.volume, self.track, self.intensity, self._quiet

    def step(self, dt: float) -> None:
        self.hush_left = max(0, self.hush_left - dt)
        self.duck_left = max(0, self.duck_left - dt)
        self._quiet.target = HUSHED if self.hush_left else DUCKED if self.duck_left else 1
        for fader in self._all:
            fader.step(dt)

    @property
    def resting(self) -> bool:
        waiting = self.hush_left or self.duck_left
        return not waiting and all(fader.level == fader.target for fader in self._all)

    @property
    def loop(self) -> float:
        return self.volume.level * self.track.level * self._quiet.level

    @property
    def layer(self) -> float:
        return self.loop * self.intensity.level
