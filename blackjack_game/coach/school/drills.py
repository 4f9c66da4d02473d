"""Every drill, as data. `Go` runs any of them."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple

from blackjack_game.coach.school import count_asks, hand_asks, rule_asks, shoe_asks
from blackjack_game.coach.school.asks import Ask, Setup
from blackjack_game.coach.school.score import Score
from blackjack_game.i18n import N_
from blackjack_game.odds.chart_keys import Kind


class Speed(NamedTuple):
    name: str
    seconds: float
    """For a card. At `inf` each waits for a press."""
    worth: int


SPEEDS = {
    "own": Speed(N_("My own pace"), inf, 1),
    "slow": Speed(N_("Slow"), 1.5, 1),
    "steady": Speed(N_("Steady"), 0.9, 2),
    "fast": Speed(N_("Fast"), 0.55, 3),
    "blazing": Speed(N_("Blazing"), 0.35, 4),
}


class Drill(NamedTuple):
    key: str
    """Saves hold this."""
    title: str
    about: str
    asks: Callable[[Setup], Iterator[Ask]] | None
    """None for the final test, which is played at a table."""
    length: int = 10
    quick: float = 3.0
    """An answer within this many seconds scores more."""
    paced: bool = False
    """Its cards pass at the chosen speed. Otherwise each waits for a press."""
    needs_indices: bool = False
    arrows: bool = False
    """Where it has three answers, Left, Up and Right give them."""
    shares: tuple[float, float, float] = (0.6, 0.85, 1.0)
    """Of right answers, for each star."""
    pars: tuple[float, float, float] = (inf, inf, inf)
    """The most seconds a question, for each star."""

    @property
    def raced(self) -> bool:
        """The clock runs while its cards are turned."""
        return self.pars[-1] < inf

    def stars(self, score: Score, *, timed: bool = True) -> int:
        seconds = score.seconds_each if timed else 0
        marks = zip(self.shares, self.pars, strict=True)
        return sum(score.share >= share and seconds <= par for share, par in marks)


_FEW = (0.5, 0.8, 1.0)
_RETURNS = N_("A hand that you miss, here or at a table, comes back until you know it.")
RULES = Drill(
    "rules",
    N_("Read the table"),
    N_("Totals, the dealer's duty, and who wins."),
    rule_asks.rules,
    quick=5,
    shares=_FEW,
)
HARD = Drill("hard", N_("Hard totals"), _RETURNS, partial(hand_asks.hands_of, Kind.HARD), 15)
SOFT = Drill("soft", N_("Soft totals"), _RETURNS, partial(hand_asks.hands_of, Kind.SOFT), 15)
PAIRS = Drill("pairs", N_("Pairs"), _RETURNS, partial(hand_asks.hands_of, Kind.PAIR), 15)
PRACTICE = Drill("practice", N_("Practice"), _RETURNS, hand_asks.any_hands, 20)
CELLS = Drill("cells", N_("Practice"), _RETURNS, hand_asks.cells, shares=_FEW)
TAGS = Drill(
    "tags",
    N_("Card values"),
    N_("Say what each card counts, as fast as you can."),
    count_asks.tags,
    20,
    quick=1.2,
    arrows=True,
)
SINGLES = Drill(
    "singles",
    N_("One by one"),
    N_("Cards pass one at a time. Keep the count."),
    partial(count_asks.groups, 1),
    6,
    paced=True,
    shares=_FEW,
)
TWOS = Drill(
    "twos",
    N_("Two by two"),
    N_("A high card and a low one cancel out. Read them as a pair."),
    partial(count_asks.groups, 2),
    6,
    paced=True,
    shares=_FEW,
)
ROUNDS = Drill(
    "rounds",
    N_("Whole rounds"),
    N_("Three players and the dealer. Count every card that shows."),
    count_asks.rounds,
    5,
    paced=True,
    shares=_FEW,
)
COUNTDOWN = Drill(
    "countdown",
    N_("Countdown"),
    N_("Turn two decks yourself, against the clock. Three stars take 30 seconds a deck."),
    count_asks.countdown,
    2,
    quick=30,
    shares=(0.5, 1.0, 1.0),
    pars=(inf, 45, 30),
)
TRAY = Drill(
    "tray", N_("The tray"), N_("Judge the discards by eye."), shoe_asks.trays, quick=4, shares=_FEW
)
DIVIDE = Drill(
    "divide",
    N_("Divide"),
    N_("Turn a running count into a true count."),
    partial(shoe_asks.true_counts, by_eye=False),
    quick=5,
    shares=_FEW,
)
GLANCE = Drill(
    "glance",
    N_("At a glance"),
    N_("The true count, with only the tray to go by."),
    partial(shoe_asks.true_counts, by_eye=True),
    quick=7,
    shares=_FEW,
)
SPREAD = Drill(
    "spread",
    N_("Your spread"),
    N_("Name the bet for each true count."),
    partial(shoe_asks.bets, by_eye=False),
    shares=_FEW,
)
TRAY_BETS = Drill(
    "tray-bets",
    N_("From the tray"),
    N_("From the running count and the tray to the bet."),
    partial(shoe_asks.bets, by_eye=True),
    quick=7,
    shares=_FEW,
)
TOP_INDICES = Drill(
    "top-indices",
    N_("The top 6"),
    N_("The indices that are worth the most at this table."),
    partial(hand_asks.index_plays, 6),
    15,
    quick=4,
    needs_indices=True,
)
MORE_INDICES = TOP_INDICES._replace(
    key="more-indices", title=N_("The top 20"), asks=partial(hand_asks.index_plays, 20), length=20
)
FINAL = Drill(
    "final",
    N_("Final test"),
    N_("Ten rounds. Every bet, move and count is marked."),
    None,
    needs_indices=True,
)
