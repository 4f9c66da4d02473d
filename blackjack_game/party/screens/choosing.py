"""Asks the seats for their bets and moves, keeps the time, and plays the answers together."""

import math
from collections.abc import Mapping
from typing import Any

from blackjack_game.engine import Move, Phase
from blackjack_game.i18n import _
from blackjack_game.party import words
from blackjack_game.party.ballot import Ballot
from blackjack_game.party.match import Match
from blackjack_game.party.screens.seat_controls import SeatControls
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import Deal
from blackjack_game.sitting.rival_bot import PAUSE, RivalBot
from blackjack_game.sitting.rivals import copy_dealer
from blackjack_game.ui.motion import Span

TIMER = 10
_TICKS_FROM = 3
_TIME_TO_READ = 4
"""For what each seat needs, where no bet is asked for before the last round."""
_REVEAL_BETS, _REVEAL_MOVES = 1.1, 0.7


class Choosing(TablePlugin):
    def __init__(self, ctx: GameContext, stage: Stage, match: Match) -> None:
        self.ctx, self.stage, self.match = ctx, stage, match
        self.controls = SeatControls(ctx, match.setup.entrants)
        self.ballot: Ballot[Any] | None = None
        self.time_left = 0.0
        self.revealed: Mapping[int, int | Move] = {}
        self.revealing = Span(stage.clock)
        self._bots: dict[int, RivalBot] = {}
        self._waited = 0.0

    @property
    def is_betting(self) -> bool:
        return self.stage.view.phase is Phase.BETTING

    @property
    def is_secret(self) -> bool:
        together = self.stage.view.phase in (Phase.BETTING, Phase.INSURANCE)
        return together or self.match.setup.same_cards

    @property
    def people_waiting(self) -> list[int]:
        waiting = self.ballot.waiting if self.ballot else []
        return [seat for seat in waiting if not self.controls.rival_for(seat)]

    @property
    def people_asked(self) -> list[int]:
        """Those who are waited for. Of those who share controls, only the first is asked."""
        waiting = self.people_waiting
        sharing = [seat for seat in waiting if self.controls.entrant(seat).shares_controls]
        return [seat for seat in waiting if seat not in sharing[1:]]

    @property
    def seconds_left(self) -> int | None:
        """None while no timer runs."""
        timed = self.match.setup.timer and self.people_waiting and not self._paused
        return math.ceil(self.time_left) if timed else None

    @property
    def _paused(self) -> bool:
        return any(map(self.controls.is_unplugged, self.people_waiting))

    def choose(self, seat: int, choice: int | Move) -> None:
        assert self.ballot
        self.ballot.cast(seat, choice)
        if self.is_secret:
            picture = self.stage.picture
            self.ctx.audio.play("ready", picture.pan(picture.table.seats[seat].face))
        if self.controls.entrant(seat).shares_controls:
            self.time_left = TIMER  # The next to use the same controls has had no time yet.
        if not self.ballot.waiting:
            self._play()
        self.ctx.scenes.refresh()

    def update(self, dt: float) -> None:
        if self.revealed and self.revealing.over:
            self.revealed, self.stage.director.held = {}, False
        if self.stage.busy or not (self.ballot or self._ask()):
            return
        self._waited += dt
        if self.controls.update(dt, self.people_waiting):
            self.ctx.scenes.refresh()
        ballot = self.ballot
        for seat in ballot.waiting if ballot else ():
            if (choice := self._unasked_choice(seat)) is not None:
                self.choose(seat, choice)
        if self.ballot is ballot:
            self._keep_time(dt)

    def _ask(self) -> bool:
        now = self.match.round
        if self.is_betting:
            self.ballot = Ballot({seat: now.choices(seat) for seat in now.order})
        elif asked := now.asked:
            self.ballot = Ballot({seat: view.moves for seat, view in asked.items()})
        else:
            return False
        self.time_left, self._waited = TIMER, 0
        self.ctx.scenes.refresh()
        return True

    def _unasked_choice(self, seat: int) -> int | Move | None:
        """A flat bet, or a rival's choice once it has made it."""
        now, rival = self.match.round, self.controls.rival_for(seat)
        if self.is_betting and len(now.bets) == 1:
            return now.bets[0] if self._waited >= _TIME_TO_READ * now.is_last else None
        if not rival:
            return None
        if self.is_betting:
            return self.match.rival_bet(seat, rival) if self._waited >= PAUSE else None
        bot = self._bots.setdefault(seat, RivalBot(rival, now.bets[0], self.ctx.calculator))
        return bot.move_after(self._waited, now.asked[seat])

    def _keep_time(self, dt: float) -> None:
        if (before := self.seconds_left) is None:
            return
        self.time_left -= dt
        if self.time_left > 0:
            if _TICKS_FROM >= math.ceil(self.time_left) != before:
                self.ctx.audio.play("clock")
            return
        now, late = self.match.round, self.people_asked
        names = words.listed([self.controls.entrant(seat).name for seat in late])
        self.stage.picture.dealer.say(_("Time is up! I choose for {name}.").format(name=names))
        self.ctx.scenes.top.complaint = ""
        for seat in late:
            self.choose(seat, now.bets[0] if self.is_betting else copy_dealer(now.asked[seat]))

    def _play(self) -> None:
        assert self.ballot
        chosen, self.ballot = self.ballot.opened(), None
        if self.is_betting:
            if len(self.match.round.bets) > 1:
                self._reveal(chosen, _REVEAL_BETS)
                self.ctx.speech.say(words.bets(self.match.round.lineup, chosen))
            self.stage.submit(Deal(tuple(chosen.values())))
            return
        if len(chosen) > 1:
            self._reveal(chosen, _REVEAL_MOVES)
        for move in chosen.values():
            self.stage.submit(move)

    def _reveal(self, chosen: Mapping[int, int | Move], seconds: float) -> None:
        """The choices are stored at once, and the table waits while they are shown."""
        self.revealed, self.revealing = chosen, Span(self.stage.clock, seconds)
        self.stage.director.held = True
        self.ctx.audio.play("reveal")
