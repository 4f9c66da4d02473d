"""Who won, and how much. A win is lit in the player's colour; a loss or a tie stays dark."""

from typing import NamedTuple

from blackjack_game.engine import View
from blackjack_game.engine.view import SeatView
from blackjack_game.i18n import _, money
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.words import results, stakes

_VERDICT_LINE = 26


class Verdict(NamedTuple):
    view: View
    seat: SeatView
    look: SeatLook
    stakes: Stakes
    big: bool

    @property
    def tone(self) -> theme.Tone:
        if self.seat.net > 0:
            return self.look.tone
        dark = theme.Tone(theme.PANEL, theme.NAVY, "") if self.seat.net else theme.PLAIN
        return dark._replace(edge=self.look.colour)


def draw_verdict(painter: Painter, box: Box, verdict: Verdict) -> None:
    if box.h > 200:
        _draw_sign(painter, box, verdict)
    else:
        _draw_plaque(painter, box.middle(w=900 if verdict.seat.net > 0 else 700), verdict)


def _draw_ground(painter: Painter, box: Box, verdict: Verdict, radius: float) -> None:
    if verdict.seat.net > 0:
        painter.glow(box, verdict.tone.light, radius, 40 if verdict.big else 18, 0.8)
    painter.plaque(box, verdict.tone, radius)


def _draw_sign(painter: Painter, room: Box, verdict: Verdict) -> None:
    """For a lone player. The more that was won, the larger it is."""
    seat, ink = verdict.seat, verdict.tone.ink
    size = (seat.net > 0) + (verdict.big and seat.net != 0)
    box = room.middle(room.w * (0.94, 0.97, 1)[size], (210, 290, 380)[size])
    _draw_ground(painter, box, verdict, 26)
    painter.panel(box.inset(9), None, theme.NAVY if seat.net > 0 else theme.RAISED, 18, 2)
    lower, upper = box.inset(22, 18).cut_bottom(84 if size else 80)
    style = theme.BODY if size else theme.SMALL
    painter.text(_reason(painter, verdict, lower), lower, style.tinted(ink))
    text, amount = results.verdict(seat, verdict.stakes), money(abs(seat.net))
    # The sentence is broken before its amount, which is set large, where it ends with that.
    words = text.removesuffix(amount)
    if words == text:
        painter.text(text, upper, theme.Style("bold", 60 if size else 42, ink))
        return
    line, figure = upper.cut_top(upper.h * 0.34)
    style = theme.STRONG.sized(44).tinted(ink)
    painter.text(words.strip() if _fits(painter, words, style, line) else "", line, style)
    colour = ink if seat.net > 0 else theme.ROSE
    painter.text(amount, figure, theme.Style("display", (56, 104, 150)[size], colour))


def _draw_plaque(painter: Painter, box: Box, verdict: Verdict) -> None:
    _draw_ground(painter, box, verdict, 16)
    room, ink = box.inset(10, 2), verdict.tone.ink
    reason = _reason(painter, verdict, room.cut_top(_VERDICT_LINE)[1])
    one_line = painter.measure(reason, theme.SMALL, room.w, 28).fits
    upper, lower = room.cut_top(room.h * 0.6 if one_line else _VERDICT_LINE)
    upper = upper if reason else room
    text = results.verdict(verdict.seat, verdict.stakes)
    style = theme.STRONG.sized(upper.h * (0.9 if verdict.seat.net > 0 else 0.66)).tinted(ink)
    if not _fits(painter, text, style, upper):
        text = stakes.result(verdict.stakes, verdict.seat.net)
    painter.text(text, upper, style)
    painter.text(reason, lower, theme.SMALL.tinted(ink))


def _reason(painter: Painter, verdict: Verdict, room: Box) -> str:
    """As much of it as fits."""
    seat = verdict.seat
    reasons = [results.reason(verdict.view, seat)]
    # Without these, the verdict would not add up from the hands above it.
    others = (_("Insurance"), seat.insurance_net), (_("Side bets"), seat.side_net)
    if sums := [f"{name} {money(net, signed=True)}" for name, net in others if net]:
        reasons.insert(0, f"{reasons[0]}\n{', '.join(sums)}")
        if abs(seat.side_net) > abs(seat.net - seat.side_net):
            reasons.insert(1, sums[-1])
    return next((text for text in reasons if _fits(painter, text, theme.SMALL, room)), "")


def _fits(painter: Painter, text: str, style: theme.Style, room: Box) -> bool:
    return painter.measure(text, style, room.w, room.h).fits
