"""A guided game of stacked hands. It has no journal, so it touches no bankroll or history."""

from collections.abc import Callable
from functools import partial

from blackjack_game.engine import Card, Event, Move, Phase, events
from blackjack_game.engine.money import DOLLAR, FRESH_BANKROLL
from blackjack_game.engine.view import Play
from blackjack_game.i18n import _
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.plugin import TableButtons
from blackjack_game.sitting.controllers import Person
from blackjack_game.sitting.log import Log, Player
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.table.picture import Decor
from blackjack_game.words import moves
from blackjack_game.words.first_lesson import HANDS, TIPS

_BET = 10 * DOLLAR


def teach(ctx: GameContext, play: Callable[[], None] | None = None) -> None:
    """`play` is the game that the lesson leads to."""
    ctx.scenes.play(FirstLesson(ctx, play))


class FirstLesson(Mode):
    ctx: GameContext

    def __init__(
        self,
        ctx: GameContext,
        play: Callable[[], None] | None = None,
        go_back: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(ctx, _sitting(0, FRESH_BANKROLL))
        self._play, self._go_back = play, go_back
        self._place = self._step = 0
        self.stage.listeners.append(self._shown)

    def decorate(self, decor: Decor) -> Decor:
        count = _("Hand {place} of {count}").format(place=self._place + 1, count=len(HANDS))
        return decor._replace(
            title=_("First lesson"), subtitle=count, panel=True, dealer_waits=False
        )

    @property
    def _wanted(self) -> Move | None:
        asked = self.stage.view.moves and not self.stage.busy
        return HANDS[self._place].steps[self._step][0] if asked else None

    @property
    def _betting(self) -> bool:
        return self.sitting.view.phase is Phase.BETTING and self.sitting.asks_for_bets

    @property
    def _title(self) -> str:
        return _("Your bet") if self._betting else _(HANDS[self._place].title)

    @property
    def _advice(self) -> str:
        hand = HANDS[self._place]
        if self._betting:
            return _(TIPS["betting"])
        if self._wanted:
            return _(hand.steps[self._step][1])
        over = self.stage.view.phase is Phase.RESULT and not self.stage.busy
        return _(hand.moral) if over else ""

    def _shown(self, event: Event) -> None:
        self._step += isinstance(event, events.MoveMade)

    def allows(self, move: Play) -> bool:
        return move is self._wanted

    def edit_buttons(self, buttons: TableButtons) -> None:
        if self.stage.view.phase is Phase.RESULT:
            last, done = self._place + 1 == len(HANDS), _("Deal me in") if self._play else _("Done")
            buttons.keep("new-game", *() if last else ("leave",))
            buttons.relabel("new-game", done if last else _("Next hand"))
            buttons.relabel("leave", _("End lesson"))
            return
        buttons.bar = [button for button in buttons.bar if button.id != Move.SURRENDER]
        for button in buttons.bar:
            if self._wanted and button.id != self._wanted.value:
                text = _("Not this time: choose {move}.")
                button.refusal = text.format(move=moves.name(self._wanted))

    def status(self) -> str | None:
        return self._wanted and _("Choose {move}.").format(move=moves.name(self._wanted))

    def spoken(self) -> str:
        return f"{self._title}\n{self._advice}"

    def next_round(self) -> None:
        if self._place + 1 == len(HANDS):
            self.leave()
        else:
            self._place, self._step = self._place + 1, 0
            self.stage.change_sitting(_sitting(self._place, self.sitting.players[0].bankroll))

    def leave(self) -> None:
        (self._play or self._go_back or self.ctx.host.go_home)()

    def draw(self, painter: Painter) -> None:
        if advice := self._advice:
            box = self.stage.layout.panel
            painter.reuse("lesson", (advice, box), partial(self._draw_advice, painter, box))

    def _draw_advice(self, painter: Painter, box: Box) -> None:
        painter.panel(box, theme.NAVY, theme.GOLD, 20, 3)
        title, text = box.inset(22, 10).cut_top(52)
        painter.text(self._title, title, theme.HEADING, LEFT)
        painter.text(self._advice, text, theme.BODY.sized(34), LEFT)


def _sitting(place: int, bankroll: int) -> Sitting:
    table = Table.built_in("vegas")
    # Translators: the learner's name at the table, of 12 letters at most.
    learner = Player(_("Rookie"), bankroll, last_bet=_BET)
    cards = map(Card.parse, HANDS[place].cards.split())
    # Only the first hand asks for a bet. The others are about their cards.
    person = Person(_BET if place else None)
    return Sitting(Log(table, 0, (learner,)), cards=cards, controllers=[person])
