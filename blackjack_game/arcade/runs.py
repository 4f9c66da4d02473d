"""What the saves, the score lists and the table need from a run of any edition."""

from typing import TypeVar

from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.edition1.run import Run

AnyRun = Run | Climb
R = TypeVar("R", Run, Climb)


def code_of(run: AnyRun) -> Code:
    return Code(1, run.seed) if isinstance(run, Run) else Code.of(run.setup)
