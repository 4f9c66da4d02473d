"""The path: nine steps, each with a few lines of teaching, a picture and its drills."""

from collections.abc import Callable
from typing import NamedTuple

from blackjack_game.coach.school import count_asks, drills, shoe_asks
from blackjack_game.coach.school.asks import Setup, Sight, Tray, figure
from blackjack_game.coach.school.drills import Drill
from blackjack_game.engine import Card, Rules
from blackjack_game.i18n import N_, _
from blackjack_game.odds.chart_keys import Kind

_LEAST_PENETRATION = 0.5


def _any_table(rules: Rules) -> bool:
    return True


def _countable(rules: Rules) -> bool:
    """Whole decks, dealt deep enough for a count to build up, against the house."""
    return rules.tens and not rules.has_pot and rules.penetration >= _LEAST_PENETRATION


class Step(NamedTuple):
    key: str
    title: str
    lines: tuple[str, ...]
    picture: Callable[[Setup], Sight]
    drills: tuple[Drill, ...]
    links: tuple[str, ...] = ()
    """The ids of the school's other pages that go with it."""
    suits: Callable[[Rules], bool] = _any_table
    vegas_lines: bool = False
    """Its lines give Vegas's chart. Its drills follow the chosen table's."""
    section: Kind | None = None
    """Of the chosen table's chart, which takes the picture's place where it fits."""
    indices: int = 0
    """How many of the best take the picture's place, once they are known."""


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def _hand(text: str) -> Callable[[Setup], Sight]:
    return lambda setup: Sight((_cards(text),))


def _tags(setup: Setup) -> Sight:
    return count_asks.tagged(setup.system, _cards("2H 3S 4D 5C 6H 7S 8D 9C 10H AS"))


def _division(setup: Setup) -> Sight:
    signs = (_("Running count"), figure(8)), (_("True count"), figure(2))
    return Sight(signs=signs, tray=Tray(104, 6, marked=True))


def _spread(setup: Setup) -> Sight:
    return Sight(signs=shoe_asks.spread_signs(setup.table.rules, setup.spread)[:6])


STEPS = (
    Step(
        "rules",
        N_("The rules"),
        (
            N_("Get closer to 21 than the dealer. Over 21 you bust and lose."),
            N_("Pictures count 10. An ace counts 11 (a soft hand), or 1 if 11 would bust."),
            N_("The dealer plays last and has no choices: draw to 16, stand on 17."),
        ),
        _hand("AS KD"),
        (drills.RULES,),
        ("lesson", "how-to-play"),
        vegas_lines=True,
    ),
    Step(
        "hard",
        N_("Hard totals"),
        (
            N_("A hard hand has no ace that counts 11. Stand on 17 or more."),
            N_("With 13 to 16, stand against 2 to 6; with 12, against 4 to 6. Otherwise hit."),
            N_("Double 11 against 2 to 10, 10 against 2 to 9, and 9 against 3 to 6."),
            N_("Surrender 16 against 9, 10 or an ace, and 15 against 10."),
        ),
        _hand("10S 6H"),
        (drills.HARD,),
        ("chart",),
        vegas_lines=True,
        section=Kind.HARD,
    ),
    Step(
        "soft",
        N_("Soft totals"),
        (
            N_("A soft hand has an ace that counts 11, so one more card cannot bust it."),
            N_("Stand on 19 or more. With 18, hit against 9, 10 or an ace. Never stand on less."),
            N_("Double 13 to 18 against 5 and 6, from 15 also against 4, and from 17 against 3."),
        ),
        _hand("AH 7C"),
        (drills.SOFT,),
        ("chart",),
        vegas_lines=True,
        section=Kind.SOFT,
    ),
    Step(
        "pairs",
        N_("Pairs"),
        (
            N_("Always split aces and 8s. Never split tens or 5s."),
            N_("Split 2s, 3s and 7s against 2 to 7, 6s against 2 to 6, and 4s against 5 and 6."),
            N_("Split 9s against 2 to 9, but stand against 7."),
        ),
        _hand("8S 8D"),
        (drills.PAIRS,),
        ("chart",),
        lambda rules: rules.max_split_hands > 1,
        vegas_lines=True,
        section=Kind.PAIR,
    ),
    Step(
        "running",
        N_("Running count"),
        (
            N_("Tens and aces left in the shoe help you. Small cards help the dealer."),
            N_("Start at 0 after a shuffle, and add the value of every card that you see."),
            N_("A high count means that small cards have gone, and the rest is rich in tens."),
        ),
        _tags,
        (drills.TAGS, drills.SINGLES, drills.TWOS, drills.ROUNDS, drills.COUNTDOWN),
        ("coach",),
        _countable,
    ),
    Step(
        "true",
        N_("True count"),
        (
            N_("The same running count means more when few cards are left."),
            N_("Judge the decks in the tray, and take them from the decks of the whole shoe."),
            N_("Divide by what is left: +8 with four decks to go is a true count of +2."),
        ),
        _division,
        (drills.TRAY, drills.DIVIDE, drills.GLANCE),
        (),
        _countable,
    ),
    Step(
        "betting",
        N_("Betting"),
        (
            N_("In Hi-Lo, each point of true count moves the edge about half a percent your way."),
            N_("A spread fixes your bet for each true count. Wins and losses never change it."),
            N_("This is play money. The edge is small, and a good counter can still lose it all."),
        ),
        _spread,
        (drills.SPREAD, drills.TRAY_BETS),
        ("coach",),
        _countable,
    ),
    Step(
        "indices",
        N_("Indices"),
        (
            N_("The chart is for a full shoe. As the count moves, a few close calls tip over."),
            N_("An index is the true count at which one does: in Hi-Lo, insure from about +3."),
            N_("A handful bring most of the gain. Learn the top of the list first."),
        ),
        _hand("QH 2C 4D"),
        (drills.TOP_INDICES, drills.MORE_INDICES),
        ("indices", "coach"),
        _countable,
        indices=6,
    ),
    Step(
        "final",
        N_("Final test"),
        (
            N_("Take the last seat at a full table, part of the way through a shoe."),
            N_("Count every card, bet by your spread, and play by the chart and its indices."),
            N_("Only your choices are marked, never your luck. Nothing of yours is staked."),
        ),
        _hand("10H JC QD KS AS"),
        (drills.FINAL,),
        ("indices", "coach"),
        _countable,
    ),
)
PRACTICE = Step(
    "practice",
    N_("Practice"),
    (
        N_("Twenty hands of every kind, one decision each."),
        N_("Quick answers and streaks score more."),
        drills.PRACTICE.about,
    ),
    _hand("10S 6H"),
    (drills.PRACTICE,),
    ("chart", "trouble"),
)
"""Beside the path."""


def numbered(step: Step) -> str:
    return (f"{STEPS.index(step) + 1}. " if step in STEPS else "") + _(step.title)
