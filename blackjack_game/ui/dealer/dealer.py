"""The dealer in person: gestures, moods and lines, and the pose that they add up to."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import partial

from blackjack_game.ui.dealer import bubble, figure
from blackjack_game.ui.dealer.cast import CAST
from blackjack_game.ui.dealer.figure import Piece
from blackjack_game.ui.dealer.gestures import Gestures
from blackjack_game.ui.dealer.poses import FOLDED, HEIGHT, LEFT, RIGHT, Arm, Expression, Mood, Pose
from blackjack_game.ui.dealer.reach import arm_for, in_rig
from blackjack_game.ui.dealer.track import Track
from blackjack_game.ui.geometry import Box, Point
from blackjack_game.ui.motion import Clock, Span, between
from blackjack_game.ui.painter import Painter
from blackjack_game.words import dealers
from blackjack_game.words.dealers import Occasion

_BLINK_CYCLE, _BLINKS, _BLINK_LASTS = 13.0, (4.1, 9.3, 12.8), 0.16
_LETTERS_A_SECOND, _LETTERS_A_SHAPE = 22, 2
_EVERYDAY = {Occasion.PLAYER_BUST, Occasion.DEALER_WIN, Occasion.PLAYER_WIN, Occasion.PUSH}
_SPOKEN_EVERY = 3
_TIME_TO_BE_HEARD = 1.2
"""Everyday news does not cut off a line younger than this."""


class Dealer(Gestures):
    """Gestures follow the table's `clock`, which can be hurried. The face follows `real_time`."""

    def __init__(self, clock: Clock, real_time: Clock, who: str = "vera") -> None:
        super().__init__(clock)
        self.who = who
        self._real_time = real_time
        self._moods: Track[Mood] = Track(real_time)
        self._mood, self._feeling = Mood.CALM, Span(real_time)
        self._line, self._talking, self._began_talking = "", Span(real_time), 0.0
        self._remarks: Counter[Occasion] = Counter()
        self._last_arms: tuple[object, tuple[Arm, Arm]] = None, (FOLDED, FOLDED)

    @property
    def mood(self) -> Mood:
        return Mood.CALM if self._feeling.over else self._mood

    @property
    def saying(self) -> str:
        return "" if self._talking.over else self._line

    def react(self, mood: Mood, seconds: float = 1.8) -> None:
        self._mood, self._feeling = mood, Span(self._real_time, seconds)
        self._moods.switch(None if mood is Mood.CALM else mood, seconds)

    def say(self, line: str, seconds: float = 3) -> None:
        self._line, self._talking = line, Span(self._real_time, seconds)
        self._began_talking = self._real_time.now

    def remark(self, occasion: Occasion) -> None:
        """Reacts in character. What happens in most rounds gets a line only now and then."""
        self.react(CAST[self.who].temper.mood(occasion))
        everyday = occasion in _EVERYDAY
        talked = self._real_time.now - self._began_talking
        if everyday and self.saying and talked < _TIME_TO_BE_HEARD:
            return
        turn, silent = divmod(self._remarks[occasion], _SPOKEN_EVERY if everyday else 1)
        self._remarks[occasion] += 1
        self.say("" if silent else dealers.line(self.who, occasion, turn))

    def pose(self, box: Box, *, still: bool = False) -> Pose:
        character = CAST[self.who]
        if still:
            gaze = self._attention.over((0.0, 0.0), partial(_gaze, box), _at_once)
            return character.pose(self.mood)._replace(gaze=gaze)
        gaze = self._attention.over((0.0, 0.0), partial(_gaze, box), between)
        gaze = self._glances.over(gaze, partial(_gaze, box), between)
        return Pose(self._face(gaze), *self._arms(box), gaze)

    def _arms(self, box: Box) -> tuple[Arm, Arm]:
        """They are worked out again only when they may have moved."""
        hands = (track.state for track in self._hands.values())
        state = self.who, box, self._moods.state, self._waiting.state, *hands
        if state != self._last_arms[0]:
            self._last_arms = state, self._new_arms(box)
        return self._last_arms[1]

    def _new_arms(self, box: Box) -> tuple[Arm, Arm]:
        rest = CAST[self.who].pose(Mood.CALM)
        left = self._arm(LEFT, box, rest.left)
        on_shoe = self._waiting.over(rest.right, partial(arm_for, side=RIGHT, box=box), Arm.towards)
        # The waiting hand leaves the shoe while the other one works, so that the body can follow.
        if left.on_table:
            on_shoe = on_shoe.towards(rest.right, left.on_table * 0.55)
        return left, self._arm(RIGHT, box, on_shoe)

    def draw_body(self, painter: Painter, box: Box) -> Pose:
        """`box` stands on the table's far edge, and is as tall as the dealer."""
        pose = self.pose(box, still=painter.reduced_motion)
        face, left, right, gaze = pose
        body = face.tilt, face.drop, left, right, gaze
        self._draw(painter, "body", body, figure.trunk(self.who, pose), box)
        head = face, gaze, figure.Stance.of(left, right)
        self._draw(painter, "head", head, figure.head(pose), box)
        return pose

    def draw_hands(self, painter: Painter, box: Box, pose: Pose | None = None) -> None:
        """Forearms and hands, which lie over what is on the felt. `pose` is from `draw_body`."""
        pose = pose or self.pose(box, still=painter.reduced_motion)
        self._draw(
            painter, "hands", (pose.left, pose.right), figure.over_table(self.who, pose), box
        )

    def _draw(
        self, painter: Painter, layer: str, state: Hashable, pieces: Iterable[Piece], box: Box
    ) -> None:
        """A dealer who has just come is made over a few frames. After that no part may lag."""
        slot = self, self.who, layer
        if not painter.is_showing(slot):
            pieces = (piece for piece in pieces if painter.affords((self.who, piece.part)))
        draw = partial(figure.draw, painter, self.who, pieces, box)
        painter.reuse(slot, (state, box), draw, at_once=True)

    def draw_line(self, painter: Painter, room: Box, box: Box) -> None:
        if self.saying:
            time = self._talking.progress
            arm = self.pose(box, still=True).right if painter.reduced_motion else self._arms(box)[1]
            aside = round((arm.step + max(-arm.wrist[1] - 80, 0) * 1.2) * box.h / HEIGHT)
            draw = partial(bubble.draw, painter, self._line, room, aside)
            with painter.moved(alpha=min(time, 1 - time) * 24):
                painter.reuse((self, self._line), (room, aside), draw)

    def _arm(self, side: int, box: Box, idle: Arm) -> Arm:
        """A gesture comes before a mood, and a mood before idling."""

        def for_mood(mood: Mood) -> Arm:
            return idle if mood is Mood.INTENT else CAST[self.who].pose(mood).arm(side)

        arm = self._moods.over(idle, for_mood, Arm.towards)
        return self._hands[side].over(arm, partial(arm_for, side=side, box=box), Arm.towards)

    def _face(self, gaze: Point) -> Expression:
        character = CAST[self.who]
        head = self._moods.over(character.face(Mood.CALM), character.face, Expression.towards)
        lids, brows, mouth, _tilt, _drop, sweat = character.face(mood := self.mood)
        time = self._real_time.now % _BLINK_CYCLE
        if mood is Mood.CALM and any(0 <= time - at < _BLINK_LASTS for at in _BLINKS):
            lids = "shut"
        elif mood is Mood.CALM and gaze[1] > 0.8:
            lids = "half"
        mouth = self._spoken_mouth() or mouth if self.saying else mouth
        return Expression(lids, brows, mouth, head.tilt, head.drop, sweat)

    def _spoken_mouth(self) -> str | None:
        """Follows the line's vowels. Between them the mouth goes back to the mood's."""
        said = (self._real_time.now - self._began_talking) * _LETTERS_A_SECOND + 1e-6
        start = int(said / _LETTERS_A_SHAPE) * _LETTERS_A_SHAPE
        letters = set(self.saying[start : start + _LETTERS_A_SHAPE].lower())
        if letters & set("ouöüóú"):
            return "oh"
        return "ah" if letters & set("aeiäáéí") else None


def _gaze(box: Box, point: Point) -> Point:
    x, y = in_rig(point, box)
    return min(max(x / 380, -1), 1), 1 if y < 260 else 0.5


def _at_once(before: Point, after: Point, share: float) -> Point:
    return after if share > 0.5 else before
