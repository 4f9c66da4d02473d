"""The dealer explains betting, a blackjack and insurance to a new player, once each."""

from collections.abc import Iterator

from blackjack_game.engine import Phase
from blackjack_game.engine.legality import offers_even_money
from blackjack_game.engine.settlement import dealer_has_natural
from blackjack_game.engine.view import Status
from blackjack_game.i18n import _
from blackjack_game.scenes.plugin import TablePlugin
from blackjack_game.scenes.stage import Stage
from blackjack_game.sitting.log import people
from blackjack_game.storage.documents import Document
from blackjack_game.ui.dealer import bubble
from blackjack_game.ui.painter import Painter
from blackjack_game.words.first_lesson import TIPS

TOLD = Document[tuple[str, ...]]("tips", tuple[str, ...], ())
NEW_FOR = 100
"""Rounds. A player of an older save who has played more is told nothing."""


class Tips(TablePlugin):
    """A tip stays until the play moves on."""

    def __init__(self, stage: Stage, *, saved: bool) -> None:
        self._stage, self._saved = stage, saved
        self._tip = ""
        self._told: set[tuple[str, str]] = set()
        """Names and topics, at this sitting."""
        self._looked_at: object = None

    def update(self, dt: float) -> None:
        stage = self._stage
        passing = stage.busy or stage.picture.shown.rival_in_play
        waiting_at = None if passing or self._no_room else stage.picture.shown
        if waiting_at is not self._looked_at:
            self._looked_at = waiting_at
            self._tip = next(filter(self._tell, self._topics()), "") if waiting_at else ""
        if self._tip and stage.picture.dealer.saying:
            stage.picture.dealer.say("", 0)

    @property
    def _no_room(self) -> bool:
        layout = self._stage.layout
        return layout.with_panel and layout.panel.contains(layout.bubble.centre)

    def _topics(self) -> Iterator[str]:
        """What has come up in the shown view."""
        view, stakes = self._stage.view, self._stage.stakes
        if view.phase is Phase.BETTING:
            if stakes.has_money and not stakes.has_pot and view.seats:
                yield "betting"
            return
        if view.phase is Phase.INSURANCE and view.seat:
            yield "blackjack" if offers_even_money(view.rules, view.seat) else "insurance"
        elif dealer_has_natural(view.rules, view.dealer) or any(
            seat.hands[0].status is Status.NATURAL for seat in view.seats
        ):
            yield "blackjack"

    def _tell(self, topic: str) -> bool:
        """Whether anyone at the table has yet to hear it. They then count as told."""
        store, told = self._stage.ctx.store, False
        for name in (player.name for player in people(self._stage.picture.shown.players)):
            if (name, topic) in self._told:
                continue
            self._told.add((name, topic))
            if not self._saved:
                told = True
            elif (account := store.account(name)) and account.career.rounds < NEW_FOR:
                heard = store.get(TOLD, player=name)
                if topic not in heard:
                    store.put(TOLD, (*heard, topic), player=name)
                    told = True
        return told

    def spoken(self) -> str:
        return _(TIPS[self._tip]) if self._tip else ""

    def draw(self, painter: Painter) -> None:
        if self._tip:
            bubble.draw(painter, self.spoken(), self._stage.layout.bubble, 60)
