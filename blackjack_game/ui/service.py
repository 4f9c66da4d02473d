"""Something that runs beside every scene, such as the kiosk or speech."""

from blackjack_game.ui.input.intents import Intent
from blackjack_game.ui.painter import Painter


class Service:
    def intercept(self, intent: Intent) -> bool:
        """True keeps the intent from the screen."""
        return False

    def update(self, dt: float) -> None:
        pass

    def draw(self, painter: Painter) -> None:
        """Over everything else."""

    def spoken(self) -> str:
        """For speech: what `draw` shows."""
        return ""

    def close(self) -> None:
        pass
