"""A match at the table: one round after another, and then the podium."""

from concurrent.futures import Future
from dataclasses import replace

from blackjack_game.engine import Move, Phase
from blackjack_game.i18n import _, money
from blackjack_game.odds.worker import answer_of
from blackjack_game.party import race, saves, words
from blackjack_game.party.match import Match
from blackjack_game.party.screens.choice_bar import ChoiceBar
from blackjack_game.party.screens.choosing import Choosing
from blackjack_game.party.screens.markers import Markers
from blackjack_game.party.screens.podium import Podium
from blackjack_game.party.screens.standings import Standings
from blackjack_game.party.screens.venue import Keeper, Venue
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.scenes.rival_reactions import RivalReactions
from blackjack_game.sitting.log import Log
from blackjack_game.sitting.rivals import rival_move
from blackjack_game.sitting.sitting import PendingWrite, Step
from blackjack_game.ui.motion import Span
from blackjack_game.ui.questions import confirm
from blackjack_game.ui.table.effects import Banner
from blackjack_game.ui.table.picture import Decor
from blackjack_game.words import moves, results, tables
from blackjack_game.words.dealers import Occasion

_RESULT_SECONDS = 2.6
"""From the standings' slide to the next round, where the timer is on."""


class PartyMode(Mode):
    ctx: GameContext
    places_bets = True

    def __init__(self, ctx: GameContext, venue: Venue, keeper: Keeper, match: Match) -> None:
        super().__init__(ctx, match.round)
        self.match, self._venue, self._keeper = match, venue, keeper
        reactions = RivalReactions(self.stage)
        self.choosing = Choosing(ctx, self.stage, match)
        self.standings = Standings(self.stage, match, reactions)
        self.stage.plugins += [self.standings, self.choosing, reactions]
        self.stage.plugins += [ChoiceBar(self.choosing), Markers(self.choosing)]
        self._at_result = 0.0
        self._best: Future[Move] | None = None
        self._keep_round()
        self.stage.picture.dealer.remark(Occasion.GREETING)

    def write(self, step: Step, log: Log) -> PendingWrite:
        """As each round's journal: the screen shows no card until this has been stored."""
        return self._keep()

    def _keep(self) -> PendingWrite:
        return self._keeper.keep(saves.StoredMatch.of(self.match), self.match.played)

    def _keep_round(self) -> None:
        self.match.round.journal = self
        self._keep()

    def decorate(self, decor: Decor) -> Decor:
        now, setup = self.match.round, self.match.setup
        return decor._replace(
            title=words.round_name(now),
            subtitle=f"{tables.title(setup.table)} · {words.limits(now)}",
            faces=tuple(entrant.picture for entrant in setup.entrants),
            dealer_waits=False,
            big_from=race.BETS[-1],
            intensity=now.number / setup.rounds,
        )

    @property
    def _shows_result(self) -> bool:
        return self.stage.view.phase is Phase.RESULT and not self.stage.busy

    def edit_buttons(self, buttons: TableButtons) -> None:
        if self.stage.view.phase is Phase.RESULT:
            buttons.relabel("new-game", _("See Results") if self.match.over else _("Next Round"))
            buttons.keep("new-game")

    def status(self) -> str | None:
        if not self._shows_result:
            return None
        line = results.dealer(self.stage.view)
        if self._best and (best := answer_of(self._best)):
            move = moves.name(best, self.match.round.shared_question)
            line += " " + _("The best first move was {move}.").format(move=move)
        return line

    def update(self, dt: float) -> None:
        if not self._best and (question := self.match.round.shared_question):
            self._best = self.ctx.calculator.submit(rival_move, "shark", question)
        settled = self._shows_result and self.standings.up_to_date
        self._at_result = self._at_result + dt if settled else 0
        if self._at_result >= _RESULT_SECONDS and self.match.setup.timer:
            self.next_round()

    def next_round(self) -> None:
        if self.match.over:
            self._finish()
            return
        before = self.match.round.players
        now, self._best = self.match.next_round(), None
        self._keep_round()
        self.stage.status = ""
        self.stage.change_sitting(now)
        self.stage.director.advance(0)  # Clearing the table takes no time, and ends all effects.
        picture = self.stage.picture
        if now.is_last or now.is_tie_break:
            self.announce_round()
        if helped := [new.name for old, new in zip(before, now.players, strict=True) if old != new]:
            line, amount = _("A last chance for {name}: {amount}."), money(race.LAST_CHANCE)
            picture.dealer.say(line.format(name=words.listed(helped), amount=amount))
        elif now.is_last and len(now.bets) > 1:
            picture.dealer.say(_("The limit is doubled."))

    def announce_round(self) -> None:
        picture, name = self.stage.picture, words.round_name(self.match.round)
        picture.effects.append(Banner(Span(self.ctx.clock, 2), name, picture.layout.banner))
        self.ctx.audio.play("boss")

    def _finish(self) -> None:
        after = replace(self.match.setup, entrants=saves.with_result(self.match))
        self._keeper.end(*self._venue.record(after))
        self.ctx.scenes.show(Podium(self.ctx, self._venue, self.match, after))

    def leave(self) -> None:
        home = self.ctx.host.go_home
        if self._venue.public:
            text = _("You cannot come back to it.")
            confirm(self.ctx, _("End this game?"), text, _("End Game"), home)
        else:
            home()
