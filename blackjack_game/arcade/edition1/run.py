"""One run, as a value: each step gives a new one, and any of them can be stored."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple

from blackjack_game.arcade.edition1 import perks, score, shoes
from blackjack_game.arcade.edition1.dealers import FLOORS, Dealer, line_up
from blackjack_game.arcade.edition1.grading import Verdict
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.score import HandScore
from blackjack_game.arcade.grading import grade
from blackjack_game.engine import Move, Rules, View


class Part(StrEnum):
    ARRIVAL = auto()
    """The floor's card."""
    HAND = auto()
    SCORED = auto()
    VERDICT = auto()
    """The floor's target has been met or missed."""
    PERKS = auto()
    OVER = auto()


class Play(NamedTuple):
    move: Move
    seconds: int
    """Left on the decision clock."""
    verdict: Verdict | None = None
    """None until the calculator has answered."""


@dataclass(frozen=True)
class Run:
    seed: int
    part: Part = Part.ARRIVAL
    floor: int = 0
    hand: int = 0
    perks: tuple[Perk, ...] = ()
    met: tuple[bool, ...] = ()
    """For each finished floor, whether its target was met."""
    lives: int = score.LIVES
    shields: int = 0
    hints: int = 0
    hinted: int | None = None
    """The decision of this hand for which a hint was last spent."""
    plays: tuple[Play, ...] = ()
    last: HandScore | None = None
    combo: int = 1
    """The multiplier. A hand's mistakes reach it when the hand is scored: see `live_combo`."""
    streak: int = 0
    best_streak: int = 0
    decisions: int = 0
    right: int = 0
    points: int = 0
    """From hands, on every floor."""
    floor_points: int = 0
    """Once they reach the target they never fall below it, so playing safe never pays."""
    clock_bonus: int = 0

    @property
    def dealer(self) -> Dealer:
        return line_up(self.seed)[self.floor]

    @property
    def rules(self) -> Rules:
        return perks.rules_on(self.seed, self.floor, self.perks)

    @property
    def shoe_seed(self) -> int:
        return shoes.shoe_seed(self.seed, self.floor, self.hand)

    @property
    def hands(self) -> int:
        return score.HANDS + (Perk.EXTRA_HAND in self.perks)

    @property
    def target(self) -> int:
        off = perks.SHORTCUT_PERCENT if Perk.SHORTCUT in self.perks else 0
        return score.TARGETS[self.floor] * (100 - off) // 100

    @property
    def most_lives(self) -> int:
        return score.LIVES + (Perk.EXTRA_LIFE in self.perks)

    @property
    def flawless(self) -> int:
        """What a hand without a mistake earns, before the multiplier."""
        return score.FLAWLESS + sum(map(perks.flawless_bonus, self.perks))

    @property
    def top_combo(self) -> int:
        return score.OVERDRIVE if Perk.OVERDRIVE in self.perks else score.TOP_COMBO

    @property
    def offer(self) -> tuple[Perk, ...]:
        return perks.offer(self.seed, self.floor + 1, self.perks)

    @property
    def cleared(self) -> bool:
        """The boss's target has been met."""
        return len(self.met) == FLOORS and self.met[-1]

    @property
    def ending(self) -> "Run | None":
        """The finished run, once nothing that is left can change the score."""
        run = self
        while run.part in (Part.SCORED, Part.VERDICT):
            run = run.onward()
        return run if run.part is Part.OVER else None

    @property
    def share_played(self) -> float:
        """By its finished hands, of a run that goes to the last floor."""
        hands = self.hand + (self.part not in (Part.ARRIVAL, Part.HAND))
        return 1 if self.ending else (self.floor + hands / self.hands) / FLOORS

    @property
    def floor_bonus(self) -> int:
        return sum(score.PER_FLOOR * number for number, met in enumerate(self.met, 1) if met)

    @property
    def life_bonus(self) -> int:
        return score.PER_LIFE * self.lives if self.part is Part.OVER else 0

    @property
    def score(self) -> int:
        total = self.points + self.clock_bonus + self.floor_bonus + self.life_bonus
        # Not before the end: a player with nothing to lose could double on anything.
        return max(total, 0) if self.part is Part.OVER else total

    @property
    def grade(self) -> str:
        return grade(self.right, self.decisions)

    @property
    def mistakes(self) -> list[Play]:
        """In this hand, so far."""
        return [play for play in self.plays if play.verdict and not play.verdict.right]

    @property
    def graded(self) -> bool:
        return all(play.verdict for play in self.plays)

    @property
    def live_combo(self) -> int:
        """What the hand on the table will be multiplied by."""
        if self.part is not Part.HAND or not self.mistakes:
            return self.combo
        # A split keeps its multiplier, or its busted hands could be made cheap by a mistake.
        before = self.plays[: self.plays.index(self.mistakes[0])]
        return self.combo if any(play.move is Move.SPLIT for play in before) else self._broken

    @property
    def _broken(self) -> int:
        """The combo after a mistake."""
        if self.shields:
            return self.combo
        return max(1, self.combo // 2) if Perk.SAFETY_NET in self.perks else 1

    @property
    def live_shields(self) -> int:
        """One shield covers all of a hand's mistakes. None is spent where there is no combo."""
        spent = self.part is Part.HAND and self.mistakes and self.shields and self.combo > 1
        return self.shields - bool(spent)

    def played(self, move: Move, seconds: int = 0, verdict: Verdict | None = None) -> "Run":
        return replace(self, plays=(*self.plays, Play(move, seconds, verdict)))

    def judged(self, place: int, verdict: Verdict) -> "Run":
        plays = list(self.plays)
        plays[place] = plays[place]._replace(verdict=verdict)
        return replace(self, plays=tuple(plays))

    def with_hint(self) -> "Run":
        return replace(self, hints=self.hints - 1, hinted=len(self.plays))

    def scored(self, end: View, *, clock: bool = False) -> "Run":
        """`end` is the finished hand, all of whose moves are graded."""
        assert self.part is Part.HAND and self.graded
        hand, slips = self._worth(end, clock), len(self.mistakes)
        won = self.floor_points + hand.points
        streak = 0 if slips else self.streak + 1
        return replace(
            self,
            part=Part.SCORED,
            last=hand,
            combo=self._broken if slips else min(self.combo + 1, self.top_combo),
            shields=self.live_shields,
            streak=streak,
            best_streak=max(streak, self.best_streak),
            decisions=self.decisions + len(self.plays),
            right=self.right + len(self.plays) - slips,
            points=self.points + hand.points,
            floor_points=max(won, self.target) if self.floor_points >= self.target else won,
            clock_bonus=self.clock_bonus + hand.clock,
        )

    def _worth(self, end: View, clock: bool) -> HandScore:
        per_bet = score.HIGH_ROLLER if Perk.HIGH_ROLLER in self.perks else score.PER_BET
        result = end.seats[0].net * per_bet // score.STAKE
        if self.mistakes:
            return HandScore(0, result, self.live_combo, 0)
        # The slowest decision counts, so that more decisions never earn more.
        seconds = min((play.seconds for play in self.plays), default=score.CLOCK_SECONDS)
        return HandScore(self.flawless, result, self.combo, score.PER_SECOND * seconds * clock)

    def onward(self) -> "Run":
        """From a floor's card, a scored hand or a verdict to whatever follows it."""
        if self.part is Part.ARRIVAL:
            return replace(self, part=Part.HAND)
        if self.part is Part.VERDICT:
            ended = not self.lives or len(self.met) == FLOORS
            return replace(self, part=Part.OVER if ended else Part.PERKS)
        assert self.part is Part.SCORED
        swept = replace(self, plays=(), hinted=None, last=None)
        if self.hand + 1 < self.hands:
            return replace(swept, part=Part.HAND, hand=self.hand + 1)
        met = self.floor_points >= self.target
        return replace(swept, part=Part.VERDICT, met=(*self.met, met), lives=self.lives - (not met))

    def picked(self, perk: Perk) -> "Run":
        assert self.part is Part.PERKS and perk in self.offer
        return replace(
            self,
            part=Part.ARRIVAL,
            floor=self.floor + 1,
            hand=0,
            floor_points=0,
            perks=(*self.perks, perk),
            lives=self.lives + (perk is Perk.EXTRA_LIFE),
            shields=self.shields + perks.SHIELDS * (perk is Perk.SHIELDS),
            hints=self.hints + perks.HINTS * (perk is Perk.HINTS),
        )
