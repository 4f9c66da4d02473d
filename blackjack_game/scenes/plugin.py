"""What joins in at the table: a mode, the coach, a score display."""

from dataclasses import dataclass, field

from blackjack_game.engine.view import Play
from blackjack_game.ui.input.intents import Intent
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.picture import Decor
from blackjack_game.ui.widgets import Widget


@dataclass
class TableButtons:
    bar: list[Widget] = field(default_factory=list)
    corner: list[Widget] = field(default_factory=list)
    """From the right, beginning with Menu. The scene places these and the bar."""
    felt: list[Widget] = field(default_factory=list)
    """Already placed."""
    menu: list[Widget] = field(default_factory=list)
    """Entries for the pause menu."""
    focus: str | None = None
    """Takes the focus when nothing else has it."""

    def relabel(self, id: str, label: str) -> None:
        for button in self.bar:
            if button.id == id:
                button.label = label

    def clear(self) -> None:
        self.bar, self.corner, self.felt = [], [], []

    def keep(self, *ids: str) -> None:
        """Takes all others off the bar."""
        self.bar = [button for button in self.bar if button.id in ids]


class TablePlugin:
    """To follow the play as well, add a function to the stage's `watchers` or `listeners`."""

    places_bets = False
    """It submits each deal itself."""

    def route(self, intent: Intent) -> Intent | None:
        """Sees the input before the scene does. It may change it, or keep it with None."""
        return intent

    def decorate(self, decor: Decor) -> Decor:
        return decor

    def edit_buttons(self, buttons: TableButtons) -> None:
        pass

    def allows(self, move: Play) -> bool:
        """False holds back a legal move that a person has pressed."""
        return True

    def update(self, dt: float) -> None:
        """Each frame, unless a menu is open."""

    def status(self) -> str | None:
        """A line to replace the scene's own."""
        return None

    def draw(self, painter: Painter) -> None:
        """Over the table, under the widgets."""

    def spoken(self) -> str:
        """For speech: what `draw` shows."""
        return ""
