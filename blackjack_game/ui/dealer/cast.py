"""What sets each dealer apart on the rig. Their art is in `sprites/dealers`."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack_game.ui.dealer.poses import (
    AT_CHEEK,
    EXPRESSIONS,
    FINGER_UP,
    FOLDED,
    OFFERING,
    ON_HEART,
    ON_HIP,
    PROPPED,
    STEEPLED,
    THROWN_UP,
    Arm,
    Expression,
    Mood,
    Pose,
)
from blackjack_game.words.dealers import Occasion

_USUAL_ARMS = {
    Mood.CALM: (FOLDED, FOLDED),
    Mood.PLEASED: (OFFERING, OFFERING),
    Mood.SMUG: (ON_HIP, OFFERING),
    Mood.SORRY: (ON_HEART, PROPPED),
    Mood.RATTLED: (THROWN_UP, THROWN_UP),
    Mood.INTENT: (FOLDED, FOLDED),
}


class Temper(NamedTuple):
    """How a dealer takes each kind of news."""

    player_wins: Mood
    player_wins_big: Mood
    player_loses: Mood
    own_bust: Mood = Mood.RATTLED
    company: Mood = Mood.PLEASED

    def mood(self, occasion: Occasion) -> Mood:
        match occasion:
            case Occasion.PLAYER_WIN | Occasion.STREAK:
                return self.player_wins
            case Occasion.BLACKJACK | Occasion.BIG_WIN | Occasion.TARGET_MET | Occasion.BEATEN:
                return self.player_wins_big
            case Occasion.PLAYER_BUST | Occasion.DEALER_WIN | Occasion.MISTAKE | Occasion.UNBEATEN:
                return self.player_loses
            case Occasion.DEALER_BUST:
                return self.own_bust
            case Occasion.PUSH:
                return Mood.CALM
        return self.company


# No dealer is pleased when the player loses, so that a loss never looks like a win.
KIND = Temper(Mood.PLEASED, Mood.PLEASED, Mood.SORRY)
EXCITABLE = Temper(Mood.PLEASED, Mood.RATTLED, Mood.SORRY)
RIVAL = Temper(Mood.PLEASED, Mood.RATTLED, Mood.SMUG, company=Mood.SMUG)
COOL = Temper(Mood.PLEASED, Mood.PLEASED, Mood.SMUG, Mood.SORRY)
GREEDY = Temper(Mood.SORRY, Mood.RATTLED, Mood.SMUG)
COLD = Temper(Mood.INTENT, Mood.RATTLED, Mood.SMUG, company=Mood.SMUG)


class Character(NamedTuple):
    shoulder: float
    """From the spine to the joint."""
    temper: Temper
    at_rest: Expression = EXPRESSIONS[Mood.CALM]
    habits: Mapping[Mood, tuple[Arm, Arm]] = {}
    """The left and the right arm, where they differ from the usual."""

    def face(self, mood: Mood) -> Expression:
        return self.at_rest if mood is Mood.CALM else EXPRESSIONS[mood]

    def pose(self, mood: Mood) -> Pose:
        return Pose(self.face(mood), *self.habits.get(mood, _USUAL_ARMS[mood]))


CAST = {
    "vera": Character(
        56, KIND, Expression("open", "level", "smile", -3), {Mood.PLEASED: (ON_HIP, OFFERING)}
    ),
    "otto": Character(76, EXCITABLE, habits={Mood.SORRY: (FINGER_UP, FOLDED)}),
    "mei": Character(
        58,
        RIVAL,
        Expression("open", "level", "smirk"),
        {Mood.CALM: (ON_HIP, ON_HIP), Mood.SMUG: (FINGER_UP, ON_HIP)},
    ),
    "hazel": Character(
        60,
        KIND,
        Expression("open", "raised", "smile", 3, 4),
        {Mood.PLEASED: (STEEPLED, STEEPLED), Mood.RATTLED: (AT_CHEEK, AT_CHEEK)},
    ),
    "lola": Character(
        56,
        EXCITABLE,
        Expression("open", "level", "smile", 3),
        {
            Mood.CALM: (ON_HIP, PROPPED),
            Mood.PLEASED: (THROWN_UP, OFFERING),
            Mood.RATTLED: (ON_HEART, THROWN_UP),
            Mood.SORRY: (AT_CHEEK, ON_HEART),
        },
    ),
    "duke": Character(
        80,
        COOL,
        Expression("open", "level", "smirk"),
        {
            Mood.CALM: (PROPPED, PROPPED),
            Mood.SORRY: (OFFERING, OFFERING),
            Mood.RATTLED: (ON_HEART, OFFERING),
        },
    ),
    "nico": Character(
        54,
        GREEDY,
        Expression("open", "arched", "smirk", 3),
        {Mood.CALM: (PROPPED, ON_HIP), Mood.SMUG: (OFFERING, OFFERING)},
    ),
    "cog": Character(
        74, COLD, habits={Mood.CALM: (PROPPED, PROPPED), Mood.SMUG: (FINGER_UP, PROPPED)}
    ),
    "baron": Character(
        70,
        COLD,
        Expression("open", "stern", "smirk", 0, 3),
        {Mood.CALM: (STEEPLED, STEEPLED), Mood.SMUG: (STEEPLED, STEEPLED)},
    ),
}
HOSTS = {
    "vegas": "vera",
    "downtown": "duke",
    "riviera": "lola",
    "five-card": "otto",
    "game-21": "hazel",
    "first-to-21": "mei",
    "strip": "nico",
    "london": "hazel",
    "spanish-21": "lola",
    "free-bet": "mei",
    "double-exposure": "cog",
}
"""Who deals at each built-in table."""
