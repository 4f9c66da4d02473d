"""The soak's visitors, day after day, and the audit at its end."""

from collections.abc import Callable, Iterator
from pathlib import Path

import pygame

from blackjack_game.kiosk.periods import KEEP
from blackjack_game.kiosk.takings import REPORTED
from tools.soak import games, mishaps
from tools.soak.growth import Growth, Reading
from tools.soak.rig import PLAY_STEP, Rig

MEAN_GAP = 25 * 60
"""Seconds from one visitor's leaving to the next one's coming."""
MISHAP_SHARE = 0.35
_RESTARTS_UNTIL = 2 / 3
"""Of the days. A restart would hide a leak, so the last third is one unbroken run."""
_USUAL = (mishaps.played_out, mishaps.walked_away, mishaps.walked_away)


class Soak:
    def __init__(
        self,
        folder: Path,
        seed: int = 0,
        mean_gap: float = MEAN_GAP,
        mishap_share: float = MISHAP_SHARE,
    ) -> None:
        self.rig, self.growth = Rig(folder, seed), Growth(folder)
        self._mean_gap, self._mishap_share = mean_gap, mishap_share

    def close(self) -> None:
        self.rig.close()

    def live(self, periods: int, seconds: float = mishaps.DAY) -> Iterator[Reading]:
        """Gives a reading at the end of each period."""
        rig = self.rig
        for period in range(1, periods + 1):
            while rig.time.steady() < period * seconds:
                self.visit(self._pick(restarts=period - 1 < periods * _RESTARTS_UNTIL))
                rig.idle(rig.chance.expovariate(1 / self._mean_gap))
            yield self.take_reading(count_objects=period in (1, periods))

    def take_reading(self, *, count_objects: bool) -> Reading:
        self.rig.app.store.flush().wait()
        reading = self.growth.read()
        if count_objects:
            self.growth.count_uncached()
        return reading

    def _pick(self, *, restarts: bool) -> Callable[[Rig], None]:
        """The mishap that was met least, so that even a short soak meets each."""
        if self.rig.chance.random() > self._mishap_share:
            return self.rig.chance.choice(_USUAL)
        possible = (*mishaps.IN_ONE_PROCESS, *(mishaps.RESTARTS if restarts else ()))
        return min(possible, key=lambda mishap: self.rig.seen[mishap.__name__])

    def _pick_game(self, *, restarts: bool) -> str:
        """The one that has had the least of its share, so that even a short soak kills each."""
        had = self.rig.cut_short if restarts else self.rig.sold
        shuffled = self.rig.chance.sample(list(games.SHARES), len(games.SHARES))
        return min(shuffled, key=lambda game: had[game] / games.SHARES[game])

    def visit(self, mishap: Callable[[Rig], None], game: str = "") -> None:
        rig, chance = self.rig, self.rig.chance
        rig.seen["visitors"] += 1
        rig.frame(PLAY_STEP, pygame.K_UP)
        if chance.random() < 0.03:
            rig.collect()
        if mishap in _USUAL and chance.random() < 0.3:
            ids = [widget.id for widget in rig.driver.top.widgets]
            rig.press(chance.choice([id for id in ids if id not in ("arcade", "quick-play")]))
        else:
            rig.buy(game := game or self._pick_game(restarts=mishap in mishaps.RESTARTS))
            if game == games.RUN and chance.random() < 0.5:
                rig.play(until="Shop")
            late = mishap in (mishaps.long_kill, mishaps.unset_clock) and chance.random() < 0.6
            rig.play(
                chance.randrange(40, 110) if late else chance.randrange(chance.choice((4, 20)))
            )
            if late:
                rig.let_hand_be_scored()
            met = mishap if rig.playing else mishaps.played_out
            if met in mishaps.RESTARTS:
                rig.cut_short.update((game, rig.driver.showing))
            met(rig)
            rig.seen[met.__name__] += 1
        rig.idle(0)
        shown, owed = rig.kiosk.till.credits, rig.credits_owed
        assert shown == owed, f"after {mishap.__name__}, the meter has {shown} credits, not {owed}"

    def faults(self) -> list[str]:
        rig = self.rig
        books, till = rig.command("books"), rig.kiosk.till
        boards = rig.command("scores")["boards"]
        listed = {b["name"]: [entry["score"] for entry in b["entries"]] for b in boards}
        counted = [column for column in REPORTED if column != "play_seconds"]
        must_agree = {
            **{column: (books["totals"][column], rig.owed[column]) for column in counted},
            "the credit meter": (till.credits, rig.credits_owed),
            "the stored credits": (books["credits"], rig.credits_owed),
            "the collections": ([c["cents"] for c in books["collections"]], rig.collected[-KEEP:]),
            "the boards": (listed, {"all-time": [], **rig.scores}),
            "errors": (rig.seen["errors logged"], rig.seen["errors planted"]),
            "saved players": (rig.app.store.players(), []),
        }
        differ = [f"{name}: {a} and {b} differ" for name, (a, b) in must_agree.items() if a != b]
        return differ + self.growth.faults()
