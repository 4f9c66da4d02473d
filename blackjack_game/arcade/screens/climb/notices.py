"""The lines that cross the table: a grade, the boss's twist, a hint, and a first run's lessons."""

from typing import NamedTuple

from blackjack_game.arcade.climb.charms import CHARMS
from blackjack_game.arcade.climb.state import Climb, Play
from blackjack_game.arcade.screens.climb import pictures
from blackjack_game.arcade.words import run as words
from blackjack_game.engine import Move
from blackjack_game.i18n import N_, _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SPRING
from blackjack_game.ui.painter import Painter
from blackjack_game.words import moves

LESSONS = (
    (N_("Win hands to score"), N_("Get nearer to 21 than the dealer, without going over.")),
    (N_("Reach the target"), N_("Each hand takes a chip. Run out first, and you lose a life.")),
    (N_("Charms fire when you win"), N_("A lit charm would fire if this hand won now.")),
    (N_("Build a combo"), N_("It rises with each hand that you play right, won or lost.")),
    (N_("Be quick about it"), N_("Chips that you do not need become coins for the shop.")),
    (N_("Read the buttons"), N_("Each shows what its win would score. A double takes a chip.")),
    (N_("Charms change the best move"), N_("The cards that would fire one show their chance.")),
)


class Notice(NamedTuple):
    title: str
    text: str
    tone: theme.Tone
    charm: str = ""

    @property
    def spoken(self) -> str:
        return f"{self.title.rstrip('!')}. {self.text}"


def of_play(play: Play) -> Notice | None:
    if not (verdict := play.verdict):
        return None
    charm = verdict.cause if verdict.cause in CHARMS else ""
    if play.inspired:
        return Notice(_("Off the chart!"), words.inspired(play), theme.HOT, charm)
    if verdict.lesson:
        return Notice(_("A free lesson"), words.mistake(play), theme.COOL, charm)
    charm = charm if verdict.best is not verdict.usual else ""
    return Notice(_("Mistake"), words.mistake(play), theme.STOP, charm) if play.mistake else None


def of_twist(run: Climb) -> Notice:
    return Notice(words.twist_name(run.twist), words.twist_meaning(run.twist), theme.PLUM)


def of_hint(best: Move) -> Notice:
    text = _("The best move: {move}").format(move=moves.name(best))
    return Notice(_("Whisper"), text, theme.COOL)


def lesson(run: Climb) -> Notice | None:
    """One for each of the first hands that ask for a decision."""
    if run.hands_asked >= len(LESSONS):
        return None
    title, text = LESSONS[run.hands_asked]
    return Notice(_(title), _(text), theme.TEAL)


def draw(painter: Painter, box: Box, notice: Notice, opened: float) -> None:
    with painter.moved(dy=-30 * (1 - SPRING(opened)), alpha=opened * 3):
        if notice.tone is theme.HOT:
            painter.glow(box, theme.PINK, 20, 30, 0.9)
        painter.plaque(box, notice.tone, 20)
        room = box.inset(16, 6)
        if notice.charm:
            icon, room = room.cut_left(room.h, 12)
            pictures.draw_still_charm(painter, notice.charm, icon)
        title, text = room.cut_top(46)
        painter.text(notice.title, title, theme.Style("display", 38, shadow=True))
        painter.text(notice.text, text, theme.STRONG.sized(28))
