"""On the felt while seats choose: who is ready, what each needs, the timer, and the reveal."""

from blackjack_game.engine import Move
from blackjack_game.i18n import _, money
from blackjack_game.party import words
from blackjack_game.party.screens.choosing import Choosing
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import SETTLE, SPRING
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table import labels
from blackjack_game.ui.table.seat_layout import SeatPlan
from blackjack_game.ui.widgets.moves import MOVE_TONES
from blackjack_game.words import moves

_URGENT = 3
_SIGN = theme.Style("display", 44)


class Markers(TablePlugin):
    def __init__(self, choosing: Choosing) -> None:
        self._choosing, self._stage, self._match = choosing, choosing.stage, choosing.match

    def draw(self, painter: Painter) -> None:
        choosing, plans = self._choosing, self._stage.picture.table.seats
        if choosing.ballot and choosing.is_secret:
            for seat in choosing.ballot.options:
                ready = seat not in choosing.ballot.waiting
                draw = self._draw_spot if choosing.is_betting else self._draw_hand_mark
                draw(painter, seat, plans[seat], ready)
        for seat, choice in choosing.revealed.items():
            if isinstance(choice, Move):
                self._reveal_move(painter, plans[seat], choice)
            else:
                self._reveal_bet(painter, seat, plans[seat], choice)
        for seat, text in self._notes().items():
            self._draw_note(painter, seat, plans[seat], text)
        if (seconds := choosing.seconds_left) is not None:
            _draw_timer(painter, self._stage.layout.corner, seconds)

    def _notes(self) -> dict[int, str]:
        """By seat, above its bet."""
        now = self._match.round
        if not (self._choosing.is_betting and (self._choosing.ballot or self._choosing.revealed)):
            return {}
        if now.is_last:
            return {seat: words.need(now.standings(now.opening), seat) for seat in now.order}
        return {} if now.setup.same_cards else {now.order[0]: _("Plays first")}

    def _draw_note(self, painter: Painter, seat: int, plan: SeatPlan, text: str) -> None:
        style, room = theme.STRONG.sized(30), plan.picker.inset(16, 4)
        fitted = painter.measure(text, style, room.w, room.h)
        plate = plan.picker.cut_bottom(min(fitted.height + 14, plan.picker.h))[0]
        plate = plate.middle(w=fitted.width + 36)
        painter.panel(plate, theme.NAVY, self._stage.picture.looks[seat].colour, 20, 3)
        painter.text(text, Box.around(plate.centre, room.w, room.h), style)

    def _draw_ring(self, painter: Painter, seat: int, spot: Box) -> None:
        painter.panel(spot, "#00000038", self._stage.picture.looks[seat].colour, spot.w / 2, 5)

    def _draw_spot(self, painter: Painter, seat: int, plan: SeatPlan, ready: bool) -> None:
        spot, bets = plan.spot, self._match.round.bets
        self._draw_ring(painter, seat, spot)
        if len(bets) == 1:
            painter.chips(bets[0], spot.centre, spot.w * 0.48)
        elif ready:
            painter.sprite("party/cover", spot.inset(spot.w * 0.06))
        else:
            painter.text("?", spot, theme.LABEL.sized(spot.h * 0.5))

    def _reveal_bet(self, painter: Painter, seat: int, plan: SeatPlan, bet: int) -> None:
        spot, look = plan.spot, self._stage.picture.looks[seat]
        lifted = SETTLE(min(1, self._choosing.revealing.progress * 3.5))
        self._draw_ring(painter, seat, spot)
        painter.chips(bet, (spot.centre[0], spot.y + spot.h * 0.5), spot.w * 0.48, 8)
        room = spot.inset(-24, -6).cut_bottom(max(60, spot.h * 0.32))[0]
        labels.pill(painter, money(bet), room, labels.lit(look))
        if not painter.reduced_motion:
            with painter.moved(dy=-150 * lifted, alpha=3 * (1 - lifted)):
                painter.sprite("party/cover", spot.inset(spot.w * 0.06))

    def _draw_hand_mark(self, painter: Painter, seat: int, plan: SeatPlan, ready: bool) -> None:
        turn, colour = self._match.round.asked[seat].turn, self._stage.picture.looks[seat].colour
        cards = plan.hands[turn[1] if turn else 0].fan.box
        if ready:
            painter.sprite("party/ready", Box.around((cards.right - 16, cards.y + 16), 76, 76))
        else:
            painter.panel(cards.inset(-10), None, colour, 20, 6)

    def _reveal_move(self, painter: Painter, plan: SeatPlan, move: Move) -> None:
        tone, risen = MOVE_TONES[move], SPRING(min(1, self._choosing.revealing.progress * 3))
        sign = Box.around(plan.cards.centre, min(plan.felt.w, 330), 84)
        with painter.moved(dy=0 if painter.reduced_motion else 50 * (1 - risen)):
            painter.plaque(sign, tone)
            name = moves.name(move, self._stage.view._replace(turn=None))
            painter.text(name, sign.inset(16, 6), _SIGN.tinted(tone.ink))

    def spoken(self) -> str:
        now = self._match.round
        needs = self._notes().values() if now.is_last else ()
        begins = self._choosing.is_betting and now.number
        return "\n".join([words.round_name(now), *needs]) if begins else ""


def _draw_timer(painter: Painter, corner: Box, seconds: int) -> None:
    dial = corner.columns(2, 12)[0].cut_right(corner.h + 30)[0]
    tone = theme.STOP if seconds <= _URGENT else theme.RICH
    painter.plaque(dial, tone, dial.h / 2)
    painter.text(str(seconds), dial.inset(10, 2), _SIGN.sized(50).tinted(tone.ink))
