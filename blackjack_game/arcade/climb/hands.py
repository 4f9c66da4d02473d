"""One hand of a run: its cards, its sitting, the tricks used in it, and its score."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache

from blackjack_game.arcade.climb.advice import Advice, Question, explained
from blackjack_game.arcade.climb.build import Build
from blackjack_game.arcade.climb.charm import Growth
from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.dealers import DEALERS
from blackjack_game.arcade.climb.decks import Deck
from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import (
    Climb,
    Dealt,
    HandScore,
    Part,
    Play,
    Slip,
    Standing,
    Trick,
    Used,
    grown,
)
from blackjack_game.engine import Card, Event, Move, Phase, View, events
from blackjack_game.engine.cards import DECK, count
from blackjack_game.engine.chance import Chance
from blackjack_game.engine.money import DOLLAR
from blackjack_game.engine.shoe import DeckShoe
from blackjack_game.engine.view import Status
from blackjack_game.odds.pays import finish_of
from blackjack_game.sitting.controllers import Person
from blackjack_game.sitting.log import Deal, Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table

CHIP = 100 * DOLLAR
DEAL = Deal((CHIP,))
BOOST, SPARE_CHIPS = 3, 2
MOST_SLIPS = 60
_HOLE = 3
"""The face-down card's place in the deck."""


class Refusal(Enum):
    NO_DECISION = auto()
    USED = auto()
    AFTER_SPLIT = auto()


def cards(run: Climb) -> list[Card]:
    """The deck in this hand's order, less any card that has been thrown back."""
    stack = list(_shuffled(run.deck, run.setup.seed, run.floor, run.tries, run.hand))
    for used in run.used:
        if used.trick is Trick.SWAP:
            stack[used.last - 1] = stack.pop(used.dealt)
    return stack


@lru_cache(maxsize=4)
def _shuffled(deck: Deck, *labels: int) -> Deck:
    """Each card draws its own lot, so that deck work leaves the order of the others as it was."""
    counts, lots = Counter(deck), []
    for copy in range(max(counts.values())):
        chance = Chance("climb-hand", *labels, copy)
        drawn = [(chance.below(2**60), card) for card in DECK]
        lots += [(lot, card) for lot, card in drawn if counts[card] > copy]
    return tuple(card for _lot, card in sorted(lots))


def build(run: Climb) -> Build:
    stack = cards(run)
    boost = BOOST ** sum(used.trick is Trick.MATCH for used in run.used)
    return replace(run.build, dealt=(stack[0], stack[2]), boost=boost)


def sitting(run: Climb, table: str = "Arcade", player: str = "Player") -> Sitting:
    """Before the deal. `played_out` brings it up to the latest move."""
    rules = run.build.rules
    log = Log(Table(table, rules), 0, (Player(player, max(1, run.chips) * CHIP),))
    return Sitting(log, cards=DeckShoe(rules, cards(run)), controllers=[Person(CHIP)])


def played_out(run: Climb, at: Sitting) -> list[View]:
    """Deals and makes the run's moves. Gives the view before each move, and the last one."""
    at.submit(DEAL)
    return [*(at.submit(play.move).before for play in run.plays), at.view]


def question(run: Climb, view: View, decision: int) -> Question:
    """`decision` is how many moves came before `view`."""
    hole, next_card = shown(run, decision)
    return Question(
        view=view,
        deck=run.deck,
        build=build(run),
        hole=hole.value if hole else 0,
        next_card=next_card.value if next_card else 0,
        needed=(run.target - run.floor_points) * 10 / run.combo,
    )


def shown(run: Climb, decision: int) -> tuple[Card | None, Card | None]:
    """The face-down card and the next card, where a trick has shown them."""
    hole = next_card = None
    for used in run.used:
        if used.trick is Trick.KEYHOLE and used.at <= decision:
            hole = cards(run)[_HOLE]
        elif used.at == decision and used.trick in (Trick.SPYGLASS, Trick.SWAP):
            next_card = cards(run)[used.dealt] if used.trick is Trick.SPYGLASS else None
    return hole, next_card


def hinted(run: Climb) -> bool:
    """A hint lasts for the rest of its hand."""
    return any(used.trick is Trick.WHISPER for used in run.used)


def trick_refusal(run: Climb, trick: Trick, view: View) -> Refusal | None:
    if run.part is not Part.HAND or not view.moves:
        return Refusal.NO_DECISION
    hole, next_card = shown(run, len(run.plays))
    if trick is Trick.SPYGLASS and len(view.seats[0].hands) > 1:
        return Refusal.AFTER_SPLIT  # The card might go to either hand, which is not valued.
    known = {Trick.KEYHOLE: hole, Trick.SPYGLASS: next_card, Trick.WHISPER: hinted(run)}
    return Refusal.USED if known.get(trick) else None


def with_trick(run: Climb, slot: int, view: View) -> Climb:
    """Every earlier move must have been graded, as a trick changes what the hand is graded on."""
    trick = run.tricks[slot]
    assert view.hand and run.graded and not trick_refusal(run, trick, view)
    return replace(
        run,
        tricks=run.tricks[:slot] + run.tricks[slot + 1 :],
        used=(*run.used, Used(trick, len(run.plays), _count_dealt(view), view.hand.serials[-1])),
        chips=run.chips + SPARE_CHIPS * (trick is Trick.SPARE_CHIPS),
    )


def played(run: Climb, move: Move, *, asked: bool = True) -> Climb:
    return replace(run, plays=(*run.plays, Play(move, asked=asked)))


def judged(run: Climb, decision: int, advice: Advice) -> Climb:
    play = run.plays[decision]
    verdict, lessons = advice.verdict(play.move), run.lessons
    if not verdict.right and play.move is verdict.usual and verdict.cause not in lessons:
        verdict, lessons = verdict._replace(lesson=True), (*lessons, verdict.cause)
    plays = (*run.plays[:decision], play._replace(verdict=verdict), *run.plays[decision + 1 :])
    return replace(run, plays=plays, lessons=lessons)


def chips_left(run: Climb, view: View) -> int:
    if run.part is not Part.HAND:
        return run.chips
    return run.chips - sum(hand.bet for hand in view.seats[0].hands) // CHIP


def scored(run: Climb, end: View) -> Climb:
    """`end` is the finished hand, all of whose moves are graded."""
    assert run.part is Part.HAND and run.graded and end.phase is Phase.RESULT
    hands, schedule = end.seats[0].hands, build(run)
    tallies = tuple(schedule.tally(finish_of(end, hand)) for hand in hands)
    combo, flawless = run.live_combo, not any(play.mistake for play in run.plays)
    points = round(sum(tally.points for tally in tallies) * combo / 10)
    top = max(zip(tallies, hands, strict=True), key=lambda pair: pair[0].points)[1]
    last = HandScore(tallies, combo / 10, points, top.cards, _dealt(run, end))
    charms = grown(run.charms, Growth.BLACKJACK, hands[0].status is Status.NATURAL)
    return replace(
        run,
        part=Part.SCORED,
        last=last,
        best=last if points > (run.best.points if run.best else 0) else run.best,
        chips=chips_left(run, end) + sum(tally.chips for tally in tallies),
        charms=grown(charms, Growth.FLAWLESS_HAND, flawless),
        combo=combo + flawless,
        floor_points=run.floor_points + points,
        floor_flawless=run.floor_flawless and flawless,
        slips=(*run.slips, *_slips(run, last))[-MOST_SLIPS:],
        hands_played=run.hands_played + 1,
        hands_asked=run.hands_asked + run.decided,
        decisions=run.decisions + sum(play.asked for play in run.plays),
        right=run.right + sum(play.asked and not play.mistake for play in run.plays),
        inspired=run.inspired + sum(play.inspired for play in run.plays),
    )


def _slips(run: Climb, score: HandScore) -> list[Slip]:
    standing = Standing(run.floor_points, run.chips, run.lives, run.coins)
    tricks = tuple(used.trick for used in run.used)
    return [
        Slip(play, score, standing, tricks, shown(run, decision))
        for decision, play in enumerate(run.plays)
        if play.verdict and not play.verdict.right
    ]


def _dealt(run: Climb, end: View) -> Dealt:
    hands = [(hand.serials, hand.cards) for hand in end.seats[0].hands]
    piles = [*hands, (end.dealer.serials, tuple(filter(None, end.dealer.cards)))]
    numbered = [pair for pile in piles for pair in zip(*pile, strict=True)]
    in_turn, moves = (card for _, card in sorted(numbered)), (play.move for play in run.plays)
    return Dealt(run.floor, run.dealer.key, run.twist, run.build.charms, (*in_turn,), (*moves,))


def settled(run: Climb) -> Climb:
    """Scores a hand that has been played out, with no screen. It may have to grade it first."""
    if run.part is not Part.HAND:
        return run
    *decisions, end = played_out(run, sitting(run))
    if end.phase is not Phase.RESULT:
        return run
    for place, view in enumerate(decisions):
        if not run.plays[place].verdict:
            run = judged(run, place, explained(question(run, view, place)))
    return scored(run, end)


def check(run: Climb) -> None:
    """Raises if a stored run names what this game lacks, or its hand cannot be played."""
    setup = run.setup
    charms = {held.key for held in run.charms} | {ware.charm for ware in run.wares if ware.charm}
    unknown = (charms - CHARMS.keys()) | (set(run.dealers) - DEALERS.keys())
    if unknown or Setup.unpacked(setup.edition, setup.packed) is None:
        raise ValueError(f"this game has no {unknown or setup}")
    if run.part is Part.HAND:
        played_out(run, sitting(run))


def thrown_back(before: View, happened: Sequence[Event]) -> list[Event]:
    """What to show after a swap. `happened` is the whole hand, played again with the new card."""
    hand = before.hand
    assert before.turn and hand
    seat, place = before.seats[0], before.turn[1]
    total, soft = count(hand.cards[:-1])
    short = hand._replace(cards=hand.cards[:-1], serials=hand.serials[:-1], total=total, soft=soft)
    seat = seat._replace(hands=(*seat.hands[:place], short, *seat.hands[place + 1 :]))
    gone = before._replace(seats=(seat,), moves=())
    first, *rest = (each for each in happened if _count_dealt(each.view) >= _count_dealt(before))
    new = first.view.seats[0].hands[place].cards[-1]
    return [
        events.CardThrownBack(gone, seat=0, hand=place),
        events.CardDealt(first.view, seat=0, hand=place, card=new),
        *(event for event in rest if not isinstance(event, events.Peeked)),
    ]


def _count_dealt(view: View) -> int:
    return len(view.dealer.cards) + sum(len(hand.cards) for hand in view.seats[0].hands)
