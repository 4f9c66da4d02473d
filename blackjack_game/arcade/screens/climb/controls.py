"""The run's buttons at the table: what each move would score, the tricks and the deck."""

from functools import partial

from blackjack_game.arcade.climb import hands
from blackjack_game.arcade.climb.hands import Refusal
from blackjack_game.arcade.climb.state import Part, Trick
from blackjack_game.arcade.screens.climb.deck_view import DeckView
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.arcade.screens.climb.places import places
from blackjack_game.arcade.screens.climb.this_run import ThisRun
from blackjack_game.arcade.words import run as words
from blackjack_game.engine import Move, Phase
from blackjack_game.i18n import N_, _, number
from blackjack_game.scenes.plugin import TableButtons, TablePlugin
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Button, Tile, Widget
from blackjack_game.ui.widgets.moves import ever_offered, move_button

_REFUSALS = {
    Refusal.NO_DECISION: N_("No hand is waiting for a move."),
    Refusal.USED: N_("You know that already."),
    Refusal.AFTER_SPLIT: N_("This trick does not work after a split."),
}


class RunControls(TablePlugin):
    def __init__(self, mode: ClimbMode) -> None:
        self._mode, self._ctx, self._stage = mode, mode.ctx, mode.stage

    def edit_buttons(self, buttons: TableButtons) -> None:
        mode, view, push = self._mode, self._stage.view, self._ctx.scenes.push
        if view.phase is Phase.RESULT and mode.waits_for_press:
            buttons.keep("new-game")
            buttons.relabel("new-game", _("Continue"))
        elif view.phase in (Phase.BETTING, Phase.RESULT):
            # Hands follow one another, so the bar stays as it is.
            buttons.bar = [move_button(view, m, self._stage.play) for m in ever_offered(view.rules)]
        if answer := mode.answer:
            for button in buttons.bar:
                if isinstance(button, Button) and Move(button.id) in answer.prospects.wins:
                    button.detail = self._win(*answer.prospects.wins[Move(button.id)])
        deck = Button("deck", _("Deck"), lambda: push(DeckView(self._ctx, mode.run.deck)))
        deck.anytime = True
        buttons.corner.append(deck)
        buttons.menu.append(Button("this-run", _("This Run"), lambda: push(ThisRun(mode))))
        if mode.run.part in (Part.HAND, Part.SCORED):
            buttons.felt += map(self._trick, range(len(mode.run.tricks)))

    def _win(self, least: float, most: float) -> str:
        combo = self._mode.run.live_combo / 10
        points = dict.fromkeys(number(round(each * combo)) for each in (least, most))
        return _("Win {points}").format(points="–".join(points))

    def _trick(self, slot: int) -> Widget:
        run = self._mode.run
        trick = run.tricks[slot]
        refusal = hands.trick_refusal(run, trick, self._stage.view)
        return Tile(
            f"trick-{slot}",
            words.trick_name(trick),
            partial(self._use, slot),
            partial(paint_trick, trick),
            16,
            box=places(self._stage.layout).tricks[slot],
            command=None if slot else Command.HINT,
            refusal=_(_REFUSALS[refusal]) if refusal else None,
            about=words.trick_effect(trick),
            sound="trick",
        )

    def _use(self, slot: int) -> None:
        if self._mode.run.graded:
            self._ctx.scenes.top.focus = None
            self._mode.use_trick(slot)
        else:
            self._ctx.scenes.top.refuse(_("Checking your moves…"))

    def status(self) -> str | None:
        pointed = self._ctx.scenes.scene.pointed
        return pointed.about if pointed and pointed.id.startswith("trick") else None


def paint_trick(trick: Trick, painter: Painter, box: Box) -> None:
    painter.plaque(box, theme.WARM, 16)
    room = box.inset(6)
    if box.w > 200:
        icon, room = room.cut_left(room.h, 4)
        painter.text(words.trick_name(trick), room, theme.STRONG.sized(28))
    else:
        icon = room.middle(w=room.h)
    painter.sprite(f"tricks/{trick}", icon)
