"""The buttons for Hit, Stand and the other moves."""

from collections.abc import Callable

from blackjack_game.engine import Move, Rules, View
from blackjack_game.ui import theme
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.widgets.button import Button
from blackjack_game.words import moves

MOVE_TONES = {
    Move.HIT: theme.GO,
    Move.STAND: theme.STOP,
    Move.DOUBLE: theme.RICH,
    Move.SPLIT: theme.COOL,
    Move.SURRENDER: theme.PLUM,
    Move.INSURE: theme.COOL,
    Move.DECLINE: theme.PLAIN,
    Move.RESCUE: theme.PLUM,
}


def ever_offered(rules: Rules) -> list[Move]:
    """A hand's moves at this table. Each keeps its button, and so its place, when refused."""
    offered = {
        Move.HIT: True,
        Move.STAND: True,
        Move.DOUBLE: rules.double_on != "none",
        Move.SPLIT: rules.max_split_hands > 1,
        Move.SURRENDER: rules.late_surrender or rules.early_surrender != "none",
    }
    return [move for move, there in offered.items() if there]


def command_of(move: Move) -> Command:
    """A rescue shares Surrender's key: the two are never offered together."""
    return Command.SURRENDER if move is Move.RESCUE else Command(move.value)


def move_button(view: View, move: Move, play: Callable[[Move], None]) -> Button:
    return Button(
        move.value,
        moves.name(move, view),
        lambda: play(move),
        MOVE_TONES[move],
        command=command_of(move),
        refusal=moves.why_not(view, move),
    )
