"""The race: a board on which the rows slide, and a crown on the leader."""

from collections.abc import Sequence
from functools import partial

from blackjack_game.engine import Phase
from blackjack_game.i18n import money
from blackjack_game.party import race, words
from blackjack_game.party.match import Match
from blackjack_game.party.race import Standing
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.rival_reactions import RivalReactions
from blackjack_game.scenes.stage import Stage
from blackjack_game.ui import theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.motion import GLIDE, Span, Tween, between
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.table.labels import shortened
from blackjack_game.ui.table.looks import SeatLook
from blackjack_game.ui.table.signs import MomentSign
from blackjack_game.words import dealers, rivals
from blackjack_game.words.dealers import Occasion

_SLIDE = 0.6
_ROW = 58


class Standings(TablePlugin):
    """It follows the shown stacks, and waits for a sign that covers it to come down."""

    def __init__(self, stage: Stage, match: Match, reactions: RivalReactions) -> None:
        self._stage, self._match, self._reactions = stage, match, reactions
        self.table = self._as_shown()
        clock = stage.ctx.clock
        self._rows = {s.player.id: Tween(clock, row) for row, s in enumerate(self.table)}
        self._crowned = self._crowned_before = _crowned(self.table)
        self._crowning = Span(clock)

    def _as_shown(self) -> list[Standing]:
        return self._match.round.standings(self._stage.picture.shown.players)

    @property
    def up_to_date(self) -> bool:
        return self.table == self._as_shown()

    def update(self, dt: float) -> None:
        stage = self._stage
        if stage.busy or stage.view.phase not in (Phase.RESULT, Phase.BETTING) or self.up_to_date:
            return
        if any(isinstance(e, MomentSign) and not e.span.over for e in stage.picture.effects):
            return
        self.table, seconds = self._as_shown(), 0 if stage.ctx.settings.reduced_motion else _SLIDE
        for row, standing in enumerate(self.table):
            self._rows[standing.player.id].go(row, seconds, GLIDE)
        if (crowned := _crowned(self.table)) != self._crowned:
            self._crowned_before, self._crowned = self._crowned, crowned
            self._crowning = Span(stage.ctx.clock, seconds)
            self._announce()

    def _announce(self) -> None:
        if len(self._crowned) != 1:
            return
        stage, leader = self._stage, self.table[0].player
        stage.ctx.audio.play("crown", stage.picture.pan(stage.picture.table.seats[leader.id].face))
        line = dealers.line(stage.decor.dealer, Occasion.NEW_LEADER)
        stage.picture.dealer.say(line.format(name=leader.name))
        self._reactions.remark(leader.id, rivals.Occasion.TOOK_LEAD)
        for seat in set(self._crowned_before) - {leader.id}:
            self._reactions.remark(seat, rivals.Occasion.LOST_LEAD)

    def draw(self, painter: Painter) -> None:
        layout, looks = self._stage.layout, self._stage.picture.looks
        room = Box(20, 116, min(layout.bust.x - 44, 470), layout.shape.far - 122)
        first = room.cut_top(min(_ROW, room.h / len(self.table)))[0]
        most = max(standing.player.bankroll for standing in self.table)
        for standing in reversed(self.table):
            id = standing.player.id
            draw = partial(_draw_row, painter, first, standing, looks[id], most)
            state, down = (first, standing, looks[id], most), self._rows[id].value * first.h
            painter.reuse_moved(("standing", id), state, draw, (0, down))
        for seat in self._crowned:
            start = self._crown(self._crowned_before[0] if self._crowned_before else seat)
            end, flown = self._crown(seat), 1 if seat in self._crowned_before else self._flown
            point = between(start.centre, end.centre, flown, 260)
            painter.sprite("party/crown", Box.around(point, end.w, end.h))

    @property
    def _flown(self) -> float:
        return GLIDE(self._crowning.progress)

    def _crown(self, seat: int) -> Box:
        table = self._stage.picture.table
        face = table.seats[seat].face.moved(*table.lag(("plate", seat)))
        return Box.around((face.x + face.w * 0.04, face.y + 12), face.w * 0.7, face.w * 0.7)

    def spoken(self) -> str:
        settled = self._stage.view.phase is Phase.RESULT and self.up_to_date
        return words.standings(self.table) if settled else ""


def _crowned(table: Sequence[Standing]) -> list[int]:
    """Nobody, while all are level."""
    leaders = race.leaders(table)
    return leaders if len(leaders) < len(table) else []


def _draw_row(painter: Painter, row: Box, standing: Standing, look: SeatLook, most: int) -> None:
    """The bar behind the name is as long as the stack."""
    place, player = standing
    row, radius = row.inset(0, 2), row.h / 2
    painter.panel(row, theme.NAVY, None, radius)
    length = max(row.h, row.w * player.bankroll / max(most, 1))
    painter.panel(row._replace(w=length), look.colour + "48", None, radius)
    painter.panel(row, None, theme.GOLD if place == 1 else look.colour, radius, 2 + (place == 1))
    number, rest = row.inset(10, 0).cut_left(30, 2)
    face, rest = rest.cut_left(row.h, 8)
    amount, name = rest.cut_right(min(rest.w * 0.52, 160), 4)
    style = theme.STRONG.sized(30)
    painter.text(str(place), number, theme.LABEL.sized(30))
    draw_face(painter, look.face, look.colour, face)
    painter.text(shortened(painter, player.name, style, name), name, style, LEFT)
    painter.text(money(player.bankroll), amount.inset(4, 0), style, RIGHT)
