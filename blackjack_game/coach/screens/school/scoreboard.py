"""A drill's score, and a light for each answer."""

from collections.abc import Sequence

from blackjack_game.coach.school.score import Score
from blackjack_game.coach.screens.signs import draw_sign
from blackjack_game.i18n import _, number
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter

_FUSE_STEPS = 40
_PITCH = 44


def streak(score: Score) -> str:
    return _("Streak {count}").format(count=number(score.streak))


def draw_score(painter: Painter, box: Box, score: Score, seconds: int | None) -> None:
    """A stopwatch's `seconds` take the place of the points."""

    def draw() -> None:
        painter.panel(box, theme.NAVY, theme.BRASS, 20, 3)
        name, rest = box.inset(14, 10).cut_top(34)
        points, rest = rest.cut_top(70, 4)
        painter.text(_("Score") if seconds is None else _("Seconds"), name, theme.SMALL)
        shown = score.points if seconds is None else seconds
        painter.text(number(shown), points, theme.TITLE.sized(54))
        times, words = rest.middle(h=58).cut_right(76, 8)
        painter.text(streak(score), words, theme.STRONG.sized(28))
        tone = theme.HOT if score.times > 1 else theme.PLAIN
        painter.panel(times, tone.light, tone.edge, 14)
        painter.text(f"×{score.times}", times, theme.LABEL)

    painter.reuse("scoreboard", (box, score.points, score.streak, seconds), draw)


def draw_lights(
    painter: Painter, room: Box, answers: Sequence[bool], length: int, quick: float
) -> None:
    """`quick` is the share that is left of the time for a quick answer."""
    plate = room.middle(w=length * _PITCH + 28)

    def draw() -> None:
        painter.panel(plate, theme.NAVY, theme.BRASS, 20)
        for place, cell in enumerate(plate.inset(14, 0).columns(length)):
            light = cell.middle(min(34, cell.w - 3), min(34, cell.w - 3)).moved(0, -4)
            if place < len(answers):
                right = answers[place]
                painter.panel(light, theme.MINT if right else theme.ROSE, None, 17)
                draw_sign(painter, "tick" if right else "cross", light.inset(7), theme.NAVY)
            else:
                edge = theme.CYAN if place == len(answers) else theme.PLAIN.edge
                painter.panel(light, theme.PANEL, edge, 17, 4 if place == len(answers) else 2)

    painter.reuse("progress", (plate, tuple(answers)), draw)
    if steps := round(quick * _FUSE_STEPS):
        fuse = Box(plate.x, plate.bottom - 14, plate.w, 7)
        painter.panel(fuse.middle(w=(plate.w - 40) * steps / _FUSE_STEPS), theme.GOLD, None, 3)
