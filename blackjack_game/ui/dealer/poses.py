"""What the rig can do with its face and arms.

Lengths are in the rig's units: the dealer is `HEIGHT` tall, and the origin is the middle of the
table's far edge. An arm is described for the screen's right, and mirrored for the left.
"""

from enum import Enum, auto
from typing import NamedTuple

from blackjack_game.ui.geometry import Point
from blackjack_game.ui.motion import between, mix

HEIGHT = 340
SHOULDER = 62, -120
"""The joint of a dealer of middle build."""
LEFT, RIGHT = -1, 1
"""Of the screen."""


class Mood(Enum):
    CALM = auto()
    PLEASED = auto()
    SMUG = auto()
    SORRY = auto()
    RATTLED = auto()
    INTENT = auto()


class Arm(NamedTuple):
    elbow: Point
    wrist: Point
    angle: float
    """Of the fingers, in degrees outward from straight down."""
    hand: str
    lean: float = 0
    bow: float = 0
    """How far the shoulders follow this arm: outward, and down over the table."""
    step: float = 0
    """How far the whole body moves outward."""
    on_table: float = 0
    """1 for a hand that keeps its place when the body steps aside, 0 for one that goes along."""

    def towards(self, other: "Arm", share: float) -> "Arm":
        if self is other:
            return self
        return Arm(
            between(self.elbow, other.elbow, share),
            between(self.wrist, other.wrist, share),
            mix(self.angle, other.angle, share),
            other.hand if share > 0.5 else self.hand,
            mix(self.lean, other.lean, share),
            mix(self.bow, other.bow, share),
            mix(self.step, other.step, share),
            mix(self.on_table, other.on_table, share),
        )


HANGING = Arm((82, -30), (82, 60), 0, "loose")
FOLDED = Arm((100, -32), (38, -12), -66, "loose")
PROPPED = Arm((96, -38), (136, 2), 24, "loose", 5)
ON_HIP = Arm((150, -66), (84, -30), -66, "fist")
ON_HEART = Arm((112, -38), (52, -66), -118, "flat")
OFFERING = Arm((104, -40), (156, -58), 112, "palm")
THROWN_UP = Arm((132, -66), (150, -146), 158, "palm")
STEEPLED = Arm((112, -30), (40, -50), -142, "steeple")
AT_CHEEK = Arm((104, -46), (66, -128), -176, "flat")
FINGER_UP = Arm((122, -44), (140, -112), 176, "one")


class Expression(NamedTuple):
    lids: str
    brows: str
    mouth: str
    tilt: float = 0
    """Of the head, in degrees."""
    drop: float = 0
    """Of the head, into the shoulders."""
    sweat: bool = False

    def towards(self, other: "Expression", share: float) -> "Expression":
        """Only the head moves by degrees. Features change at once."""
        tilt, drop = between((self.tilt, self.drop), (other.tilt, other.drop), share)
        return self._replace(tilt=tilt, drop=drop)


EXPRESSIONS = {
    Mood.CALM: Expression("open", "level", "smile"),
    Mood.PLEASED: Expression("glad", "raised", "grin", -6, -2),
    Mood.SMUG: Expression("half", "arched", "smirk", 6, -3),
    Mood.SORRY: Expression("sad", "worried", "frown", -6, 5),
    Mood.RATTLED: Expression("wide", "alarmed", "gasp", 0, -4, sweat=True),
    Mood.INTENT: Expression("narrow", "level", "flat", 0, 7),
}


class Pose(NamedTuple):
    face: Expression
    left: Arm
    right: Arm
    gaze: Point = (0, 0)
    """From -1 to 1, rightward and downward."""

    def arm(self, side: int) -> Arm:
        return self.right if side == RIGHT else self.left
