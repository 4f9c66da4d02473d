"""The computer rivals' faces and lines, in answer to what the table has shown."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from blackjack_game.engine import Event, Move, Phase, events
from blackjack_game.engine.view import Status
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import Player
from blackjack_game.ui.motion import SETTLE, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table import plates
from blackjack_game.words import rivals
from blackjack_game.words.rivals import Occasion

SECONDS = 2.4
_MOODS = {
    Occasion.WIN: "-glad",
    Occasion.BLACKJACK: "-glad",
    Occasion.TOOK_LEAD: "-glad",
    Occasion.LOSS: "-glum",
    Occasion.BUST: "-glum",
    Occasion.LOST_LEAD: "-glum",
}
_ENDINGS = {Status.BUST: Occasion.BUST, Status.NATURAL: Occasion.BLACKJACK}
_RARE = {Occasion.BLACKJACK, Occasion.TOOK_LEAD, Occasion.LOST_LEAD}
"""These always get a line."""
_SILENT_AFTER_A_LINE = 4
"""How many everyday occasions then pass with only a look."""


class _Line(NamedTuple):
    occasion: Occasion
    turn: int
    span: Span


class RivalReactions(TablePlugin):
    """It runs on the real clock, and holds up nothing."""

    def __init__(self, stage: Stage) -> None:
        self._picture = stage.picture
        self._moods: dict[int, tuple[str, Span]] = {}
        self._lines: dict[int, _Line] = {}
        self._silences: Counter[int] = Counter()
        self._turns: Counter[tuple[str, Occasion]] = Counter()
        stage.listeners.append(self._shown)

    def remark(self, seat_id: int, occasion: Occasion) -> None:
        """Nothing happens at a person's seat."""
        player = next((rival for rival in self._rivals if rival.id == seat_id), None)
        if player is None:
            return
        span = Span(self._picture.real_time, SECONDS)
        self._moods[seat_id] = _MOODS.get(occasion, ""), span
        self._silences[seat_id] -= 1
        if occasion in _RARE or (self._silences[seat_id] < 0 and not self._speaking()):
            self._lines[seat_id] = _Line(occasion, self._turns[player.rival, occasion], span)
            self._turns[player.rival, occasion] += 1
            self._silences[seat_id] = _SILENT_AFTER_A_LINE

    def update(self, dt: float) -> None:
        looks = self._picture.looks
        for player in self._rivals:
            mood, span = self._moods.get(player.id, ("", None))
            face = player.rival + (mood if span and not span.over else "")
            looks[player.id] = looks[player.id]._replace(face=face)

    def draw(self, painter: Painter) -> None:
        """Each line lies on its own plate, the one place that never holds a card."""
        picture = self._picture
        judged = picture.shown.view.phase is Phase.RESULT and picture.decor.verdicts
        for player, text, span in self._speaking():
            plan = picture.table.seats.get(player.id)
            if not plan or (judged and plan.verdict.contains(plan.plate.centre)):
                continue
            seen = min(1, 14 * min(span.progress, 1 - span.progress))
            slide = 0 if picture.reduced_motion else 14 * (SETTLE(seen) - 1)
            dx, dy = picture.table.lag(("plate", player.id))
            with painter.moved(dx + slide, dy, seen):
                draw = partial(plates.draw_line, painter, plan, text)
                painter.reuse(("line", player.id), (plan.plate, plan.stack, text), draw)

    def spoken(self) -> str:
        return "\n".join(f"{player.name}: {text}" for player, text, _span in self._speaking())

    @property
    def _rivals(self) -> list[Player]:
        return [player for player in self._picture.shown.players if player.rival]

    def _speaking(self) -> list[tuple[Player, str, Span]]:
        return [
            (player, rivals.line(player.rival, line.occasion, line.turn), line.span)
            for player in self._rivals
            if (line := self._lines.get(player.id)) and not line.span.over
        ]

    def _shown(self, event: Event) -> None:
        shown = self._picture.shown
        match event:
            case events.MoveMade(move=Move.DOUBLE):
                self.remark(shown.order[event.seat], Occasion.DOUBLE)
            case events.HandEnded():
                hand = event.view.seats[event.seat].hands[event.hand]
                if occasion := _ENDINGS.get(hand.status):
                    self.remark(shown.order[event.seat], occasion)
            case events.RoundEnded():
                for id, seat in shown.seats.items():
                    if seat.net:
                        self.remark(id, Occasion.WIN if seat.net > 0 else Occasion.LOSS)
            case events.BetsPlaced() | events.SeatsChanged():
                self._moods, self._lines = {}, {}
