"""After a match: the winner, an award for every seat, the evening's tally and a rematch."""

from dataclasses import replace
from functools import partial

from blackjack_game.i18n import _, money
from blackjack_game.odds.worker import answer_of
from blackjack_game.party import words
from blackjack_game.party.awards import Prize, prizes
from blackjack_game.party.match import Match
from blackjack_game.party.race import Standing
from blackjack_game.party.review import Play, review
from blackjack_game.party.screens.venue import Venue
from blackjack_game.party.setup import Setup
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui import theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command, Intent, Pressed
from blackjack_game.ui.input.key_sets import with_its_set
from blackjack_game.ui.motion import SPRING, Span
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import PARTY
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.labels import shortened
from blackjack_game.ui.table.looks import SEAT_TONES
from blackjack_game.ui.table.showers import Shower, Showering, rain
from blackjack_game.ui.table.signs import Rays
from blackjack_game.ui.widgets import Button, Widget

_CONFETTI = Shower(rain, ("fx/star", "fx/spark#ff3d8b", "fx/coin", "fx/spark#3de0e8"), 64)
_RISE, _NEXT_RISE = 0.45, 0.3
_PATIENCE = 4
"""Seconds for the calculator, after which the awards leave out Best Played."""


class Podium(Page):
    ctx: GameContext
    style = PARTY
    in_play = True

    def __init__(self, ctx: GameContext, venue: Venue, match: Match, after: Setup) -> None:
        super().__init__(ctx)
        self._venue, self._match, self._after = venue, match, after
        self._table = match.standings
        played = [each.entries for each in match.rounds]
        self._review = ctx.calculator.submit(review, match.setup, played)
        self._waiting = Span(ctx.clock, _PATIENCE)
        self.plays: list[Play] | None = None
        self.prizes: list[Prize] = []
        moves = not ctx.settings.reduced_motion
        last = len(self._table) - 1
        self._rises = [
            Span(ctx.clock, _RISE * moves, (last - row) * _NEXT_RISE * moves)
            for row in range(last + 1)
        ]
        self._party = Span(ctx.clock, 3.2 * moves, last * _NEXT_RISE * moves)
        self.focus = "rematch"

    @property
    def title(self) -> str:
        return words.winners([player.name for place, player in self._table if place == 1])

    def opened(self) -> None:
        super().opened()
        self.ctx.audio.play("podium")

    def update(self, dt: float) -> None:
        if not self.prizes and (self._review.done() or self._waiting.over):
            self.plays = answer_of(self._review)
            self.prizes = prizes(self._match, self.plays)

    def handle(self, intent: Intent) -> None:
        keymap = self.ctx.controls.keymap
        super().handle(with_its_set(intent, keymap) if isinstance(intent, Pressed) else intent)

    def back(self) -> None:
        self.ctx.host.go_home()

    def buttons(self) -> list[Widget]:
        venue = self._venue
        change = partial(venue.open_lobby, self._after)
        about = _("Change the seats, the table or the kind of match.")
        rematch = Button(
            "rematch",
            _("Rematch"),
            lambda: venue.begin(replace(self._after, seed=self.ctx.new_seed())),
            theme.GO,
            venue.price(self._after.people),
            command=Command.START if venue.public else Command.CONFIRM,
        )
        return [Button("change", _("Change"), change, theme.COOL, about=about), rematch]

    @property
    def status(self) -> str:
        if not (self.plays and self._after.same_cards):
            return super().status
        plays = list(zip(self.plays, self._after.entrants, strict=True))
        least, most = min(p.cost for p, _e in plays), max(p.luck or 0 for p, _e in plays)
        best = words.listed([entrant.name for play, entrant in plays if play.cost == least])
        lucky = [entrant.name for play, entrant in plays if play.luck == most >= 100]
        luck = _("Luckiest: {name}.").format(name=words.listed(lucky)) if lucky else ""
        return super().status or f"{_('Played best: {name}.').format(name=best)} {luck}".strip()

    def paint_body(self, painter: Painter, body: Box) -> None:
        if not self._party.over:
            Showering(self._party, _CONFETTI, body.centre, 60).draw(painter)
        count = len(self._table)
        columns = body.middle(h=1150).columns(count, 14, 400)
        # Second place stands to the left of the winner.
        rows = [1, 0, *range(2, count)] if count > 2 else [0, 1]
        for row, column in sorted(zip(rows, columns, strict=True)):
            if (rise := self._rises[row]).begun:
                with painter.moved(dy=160 * (1 - SPRING(rise.progress)), alpha=rise.progress * 4):
                    self._paint_seat(painter, self._table[row], column)

    def _paint_seat(self, painter: Painter, standing: Standing, column: Box) -> None:
        (place, player), entrant = standing, self._after.entrants[standing.player.id - 1]
        same_cards, tall = self._after.same_cards, self.ctx.canvas.tall
        tone, side = SEAT_TONES[player.id - 1], min(column.w * 0.66, column.h * 0.25)
        # The awards line up across the plinths, and the steps share what height is left.
        notes, above = column.inset(14, 0).cut_bottom(
            (330 + 170 * same_cards) if tall else (186 + 96 * same_cards)
        )
        step = min((above.h - side * 1.26 - 144) / 3, 80)
        plinth = column.cut_bottom(notes.h + 144 + (4 - place) * step)[0]
        face = Box(plinth.centre[0] - side / 2, plinth.y - side + 10, side, side)
        if place == 1 and not self._party.over:
            Rays(self._party, face.centre, 900, tone.light).draw(painter)
        painter.panel(plinth, theme.NAVY, theme.GOLD if place == 1 else tone.light, 22, 5)
        band, room = plinth.cut_top(76, 4)
        painter.plaque(band, tone, 22)
        style, name = theme.STRONG.sized(38).tinted(tone.ink), band.inset(12, 14)
        painter.text(shortened(painter, f"{place}. {player.name}", style, name), name, style)
        mood = ("-glad" if place == 1 else "-glum") if entrant.rival else ""
        draw_face(painter, entrant.picture + mood, tone.light, face)
        if place == 1:
            crown = Box.around((face.x + side * 0.26, face.y), side * 0.6, side * 0.6)
            painter.sprite("party/crown", crown)
            cup = Box(face.right - side * 0.24, face.y + side * 0.36, side * 0.6, side * 0.6)
            painter.sprite("party/trophy", cup)
        stack = room.inset(14, 0).cut_bottom(notes.h)[1]
        painter.text(money(player.bankroll), stack, theme.TITLE.sized(50 + 16 * (place == 1)))
        tally, room = notes.cut_bottom(66 if tall else 46, 2)
        if entrant.wins:
            painter.text(words.tally(entrant.wins), tally.moved(0, -8), theme.STRONG.sized(26))
        if self.prizes:
            self._paint_prize(painter, player.id, room)

    def _paint_prize(self, painter: Painter, seat: int, room: Box) -> None:
        title, fact = words.prize(self.prizes[seat - 1])
        if self.plays and self._after.same_cards:
            play, room = room.cut_bottom(160 if self.ctx.canvas.tall else 96, 4)
            painter.text(words.skill_and_luck(self.plays[seat - 1]), play, theme.SMALL)
        painter.panel(room, theme.RAISED, None, 16)
        if self.ctx.canvas.tall:
            rosette, room = room.inset(6).cut_top(96)
        else:
            rosette, room = room.inset(6).cut_left(room.w * 0.24)
        painter.sprite("party/rosette", rosette.middle(*[min(rosette.w, rosette.h)] * 2))
        upper, lower = room.cut_top(room.h * 0.48)
        painter.text(title, upper, theme.STRONG.sized(34).tinted(theme.GOLD))
        painter.text(fact, lower, theme.BODY.sized(26), valign=0)

    def spoken(self) -> str:
        lines = [words.standings(self._table)]
        for place, won in enumerate(self.prizes):
            entrant = self._after.entrants[place]
            lines.append(f"{entrant.name}: {', '.join(words.prize(won))}")
            if self.plays and self._after.same_cards:
                lines.append(words.skill_and_luck(self.plays[place]).replace("\n", ", "))
            lines += [f"{entrant.name}: {words.tally(entrant.wins)}"] * bool(entrant.wins)
        return "\n".join(lines)
