"""Twists, tricks, deck work and moves in words."""

from blackjack_game.arcade.climb.dealers import Reward
from blackjack_game.arcade.climb.decks import Job, Work
from blackjack_game.arcade.climb.hands import BOOST, SPARE_CHIPS
from blackjack_game.arcade.climb.state import Play, Trick, Verdict
from blackjack_game.arcade.words import charms
from blackjack_game.engine.cards import count
from blackjack_game.i18n import N_, _, ngettext
from blackjack_game.words import moves

TWISTS = {
    "soft-17": (N_("Hits soft 17"), N_("She draws again on a 17 that counts an ace as 11.")),
    "stands-16": (N_("Stands on 16"), N_("She stops at 16, and seldom busts.")),
    "wins-ties": (N_("Wins ties"), N_("Equal totals go to him.")),
    "no-extras": (N_("No doubles or splits"), N_("You may only hit or stand.")),
    "short-tax": (N_("Likes long hands"), N_("A win with two cards scores half.")),
    "even-tax": (N_("Likes odd totals"), N_("A win with an even total scores half.")),
    "bust-tax": (N_("Busts cheaply"), N_("A win by her bust scores half.")),
    "ten-tax": (N_("Taxes tens"), N_("A win with a 10, J, Q or K scores half.")),
    "one-chip-tax": (N_("Raises the stakes"), N_("Double or split, or a win scores a quarter.")),
    "first-sleeps": (N_("Jams a charm"), N_("Your first charm does nothing.")),
    "last-sleeps": (N_("Steals a charm"), N_("Your last charm does nothing.")),
}
_TRICKS = {
    Trick.SPYGLASS: (N_("Spyglass"), N_("See the next card that you would draw.")),
    Trick.KEYHOLE: (N_("Keyhole"), N_("See the face-down card.")),
    Trick.SWAP: (N_("Swap"), N_("Throw back your last card, and take another.")),
    Trick.WHISPER: (N_("Whisper"), N_("Hear the best moves for this hand.")),
    Trick.MATCH: (N_("Match"), N_("This hand scores {boost} times as much.")),
    Trick.SPARE_CHIPS: (N_("Spare Chips"), N_("{chips} more chips for this floor.")),
}
_JOBS = {
    Job.REMOVE: (
        N_("Remove"),
        N_("Remove up to four of rank {rank}."),
        N_("Remove four cards of any rank."),
    ),
    Job.COPY: (
        N_("Copy"),
        N_("Copy up to four of rank {rank}."),
        N_("Copy four cards of any rank."),
    ),
    Job.CHANGE: (
        N_("Change"),
        N_("Turn up to four of rank {rank} into {into}."),
        N_("Turn four cards of any rank into {into}."),
    ),
}


def floor(number: int) -> str:
    """`number` is from 0."""
    return _("Floor {floor}").format(floor=number + 1)


def twist_name(twist: str) -> str:
    return _(TWISTS[twist][0])


def twist_meaning(twist: str) -> str:
    return _(TWISTS[twist][1])


def trick_name(trick: Trick) -> str:
    return _(_TRICKS[trick][0])


def trick_effect(trick: Trick) -> str:
    return _(_TRICKS[trick][1]).format(boost=BOOST, chips=SPARE_CHIPS)


def work_name(work: Work) -> str:
    return _(_JOBS[work.job][0])


def work_effect(work: Work) -> str:
    return _(_JOBS[work.job][1]).format(rank=work.rank, into=work.into)


def work_offer(work: Work) -> str:
    """Before the buyer has chosen a rank."""
    return _(_JOBS[work.job][2]).format(into=work.into)


def coins(count: int) -> str:
    return ngettext("{count} coin", "{count} coins", count).format(count=count)


def reward(reward: Reward) -> str:
    parts = [coins(reward.coins)] * bool(reward.coins) + [_("a trick")] * reward.tricks
    return " + ".join(parts + [_("one more chip on every floor")] * reward.chips)


def situation(verdict: Verdict) -> str:
    """Which decision this was, such as "16 against 10"."""
    up = "A" if verdict.up == 1 else verdict.up
    return _("{hand} against {card}").format(hand=moves.total(*count(verdict.cards)), card=up)


def cause(verdict: Verdict) -> str:
    """What changed the right move."""
    others = {"twist": _("The twist"), "trick": _("Your trick"), "deck": _("Your deck")}
    return others.get(verdict.cause) or charms.name(verdict.cause)


def mistake(play: Play) -> str:
    assert play.verdict
    verdict = play.verdict
    if verdict.cause and verdict.best is not verdict.usual:
        text = _("{situation}. {cause} makes {best} better than {move}.")
    else:
        text = _("{situation}: {best} was better than {move}.")
    return text.format(
        situation=situation(verdict),
        cause=verdict.cause and cause(verdict),
        best=moves.name(verdict.best),
        move=moves.name(play.move),
    )


def inspired(play: Play) -> str:
    assert play.verdict
    text = _("{cause} makes {move} right. The usual move is {usual}.")
    usual, move = moves.name(play.verdict.usual), moves.name(play.move)
    return text.format(usual=usual, cause=cause(play.verdict), move=move)
