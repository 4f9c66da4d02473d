"""For a kiosk's attract loop: the last round of a match, and its podium."""

from blackjack_game.i18n import _
from blackjack_game.party import demo
from blackjack_game.party.match import Match
from blackjack_game.party.screens.mode import PartyMode
from blackjack_game.party.screens.podium import Podium
from blackjack_game.party.screens.seat_controls import SeatControls
from blackjack_game.party.screens.venue import Venue
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import Unsaved
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.ui.motion import Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.picture import Decor

_FIRST_BET, _NEXT_BET = 1.2, 0.3
_CROWNING, _PODIUM = 1.6, 4.5


class _StandIns(SeatControls):
    """They bet one after another, which leaves time to read what each needs."""

    def __init__(self, ctx: GameContext, match: Match) -> None:
        super().__init__(ctx, match.setup.entrants)
        self._waits = {seat: Span(ctx.clock, _FIRST_BET + seat * _NEXT_BET) for seat in self._seats}

    def rival_for(self, seat: int) -> str:
        return demo.PLAYED_BY if self._waits[seat].over else ""


class DemoPodium(Podium):
    def draw_widgets(self, painter: Painter) -> None:
        """The kiosk's invitation lies there."""

    @property
    def status(self) -> str:
        return ""


class PartyDemo(PartyMode):
    has_status_line = False

    def __init__(self, ctx: GameContext, venue: Venue, turn: int) -> None:
        match = demo.at_last_round(demo.SEEDS[turn % len(demo.SEEDS)])
        super().__init__(ctx, venue, Unsaved(), match)
        self.choosing.controls = _StandIns(ctx, match)
        self._podium: Span | None = None
        self.announce_round()
        self.stage.picture.dealer.say(_("The limit is doubled."))

    @property
    def over(self) -> bool:
        return bool(self._podium and self._podium.over)

    def decorate(self, decor: Decor) -> Decor:
        decor = super().decorate(decor)
        return decor._replace(title=_("Demonstration"), subtitle=decor.title, pace=1.4)

    def edit_buttons(self, buttons: TableButtons) -> None:
        buttons.clear()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._at_result >= _CROWNING:
            self._podium = Span(self.ctx.clock, _PODIUM)
            self.ctx.scenes.show(DemoPodium(self.ctx, self._venue, self.match, self.match.setup))
