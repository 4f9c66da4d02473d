"""The dealers' twists, the perks and the lessons in words."""

from typing import NamedTuple

from blackjack_game.arcade.edition1 import perks, score
from blackjack_game.arcade.edition1.hands import decisions_of
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Play, Run
from blackjack_game.arcade.grading import PARTS
from blackjack_game.engine import Move
from blackjack_game.i18n import N_, _, number
from blackjack_game.words import moves


class Twist(NamedTuple):
    headline: str
    meaning: str


TWISTS = {
    "vera": Twist(
        N_("Hits soft 17"),
        N_("She draws again on a 17 that counts an ace as 11. Double a little more often."),
    ),
    "otto": Twist(
        N_("Five cards win"),
        N_("Five cards without a bust win at once, for you or for him. Hit more, double less."),
    ),
    "mei": Twist(
        N_("21 wins at once"),
        N_("Reach 21 and you are paid before she plays. Close calls lean toward a hit."),
    ),
    "hazel": Twist(
        N_("Stands on 16"),
        N_("She stops at 16 and seldom busts. Hit 12 to 14 even against a low card."),
    ),
    "lola": Twist(
        N_("Never peeks"),
        N_("Her blackjack shows last, and takes doubles and splits too. Beware of tens and aces."),
    ),
    "duke": Twist(
        N_("Wins ties"),
        N_("Equal totals go to him. Stand sooner, and double and split less."),
    ),
    "nico": Twist(
        N_("Pays 6 to 5"),
        N_("Blackjack pays less, and you may double on hard 10 or 11 only."),
    ),
    "cog": Twist(
        N_("One deck, no splits"),
        N_("Play a pair as its total. With one deck, each card in your hand shifts the odds."),
    ),
    "baron": Twist(
        N_("The house always wins"),
        N_("He wins ties, hits soft 17 and pays blackjack 1 to 1. Reach his target to win."),
    ),
}
_PERKS = {
    Perk.PAYDAY: (N_("Payday"), N_("Blackjack pays 2 to 1.")),
    Perk.SURRENDER: (N_("White Flag"), N_("You may surrender a bad hand for half the bet.")),
    Perk.ACES: (N_("Aces High"), N_("Split aces may be split again.")),
    Perk.CHARLIE: (N_("High Five"), N_("Five cards without a bust win at once.")),
    Perk.SUDDEN_21: (N_("Bullseye"), N_("Any 21 wins at once.")),
    Perk.LAZY_DEALER: (N_("Early Night"), N_("Dealers stand on 16, so hit more.")),
    Perk.FAIR_TIES: (N_("Fair Play"), N_("No dealer wins a tie.")),
    Perk.SHIELDS: (N_("Combo Shield"), N_("Your combo survives {shields} hands with a mistake.")),
    Perk.HINTS: (N_("Whisper"), N_("{hints} hints that name the best move, at no cost.")),
    Perk.EXTRA_HAND: (N_("One More"), N_("An extra hand on every floor.")),
    Perk.EXTRA_LIFE: (N_("Second Wind"), N_("An extra life.")),
    Perk.OVERDRIVE: (N_("Overdrive"), N_("Your combo can climb to ×{overdrive}.")),
    Perk.SAFETY_NET: (N_("Safety Net"), N_("A mistake only halves your combo.")),
    Perk.HIGH_ROLLER: (
        N_("High Roller"),
        N_("Each bet won or lost counts {high_roller} points, not {per_bet}."),
    ),
    Perk.PERFECTIONIST: (N_("Perfectionist"), ""),
    Perk.SHORTCUT: (N_("Shortcut"), N_("Every target is {shortcut} percent lower.")),
}


def perk_name(perk: Perk) -> str:
    return _(_PERKS[perk][0])


def perk_effect(perk: Perk) -> str:
    effect, bonus = _PERKS[perk][1], perks.flawless_bonus(perk)
    sentences = [_(effect)] if effect else []
    if bonus:
        sentences.append(_("Flawless hands earn {bonus} more points."))
    return " ".join(sentences).format(
        bonus=bonus,
        shields=perks.SHIELDS,
        hints=perks.HINTS,
        shortcut=perks.SHORTCUT_PERCENT,
        overdrive=score.OVERDRIVE,
        high_roller=score.HIGH_ROLLER,
        per_bet=score.PER_BET,
    )


def overruled(run: Run) -> str:
    """Which perks undo some of this dealer's twist."""
    twist = run.dealer.twist
    names = [
        perk_name(perk)
        for perk in run.perks
        if any(twist.get(rule, to) != to for rule, to in perks.BETTER_RULES.get(perk, {}).items())
    ]
    text = _("Your perks overrule the dealer: {perks}.")
    return text.format(perks=", ".join(names)) if names else ""


def floor(run: Run) -> str:
    return _("Floor {floor}").format(floor=run.floor + 1)


def times(multiplier: int) -> str:
    return f"×{multiplier}"


def mistake(run: Run, play: Play) -> str:
    assert play.verdict
    view = decisions_of(run)[next(n for n, made in enumerate(run.plays) if made is play)]
    return _("{situation}: {best} was better. {move} cost {cost} of a bet.").format(
        situation=moves.situation(view),
        best=moves.name(play.verdict.best),
        move=moves.name(play.move),
        cost=number(play.verdict.cost / PARTS, 3 if play.verdict.cost < PARTS / 50 else 2),
    )


def hint(move: Move) -> str:
    return _("The best move: {move}").format(move=moves.name(move))


def lessons() -> tuple[str, ...]:
    return (
        _("Make the best move. Win or lose, a flawless hand scores."),
        _("Each flawless hand raises your combo. A mistake breaks it."),
        _("Reach each floor's target, or lose a life."),
    )
