"""Where the window lies when it is not in full screen."""

from dataclasses import dataclass

from blackjack_game.storage.documents import Document

Pair = tuple[int, int]

SMALLEST = 320, 240
_REACHABLE = 80
"""So much of the window's top edge must be on the monitor, for the player to drag it by."""


@dataclass(frozen=True)
class Placement:
    """In the desktop's units, which a high-density screen draws with several pixels each."""

    size: Pair | None = None
    corner: Pair | None = None
    """From the monitor's top left corner, so it survives a rearrangement of the monitors."""
    maximised: bool = False
    """Size and corner are then those that the window goes back to."""

    def on(self, monitor: Pair) -> "Placement":
        """Completed and mended, for a monitor of this size."""
        w, h = self.size or (monitor[0] * 3 // 4, monitor[1] * 3 // 4)
        w, h = max(SMALLEST[0], min(w, monitor[0])), max(SMALLEST[1], min(h, monitor[1]))
        if self.corner and self.size == (w, h):
            x, y = self.corner
            # A window belongs to the monitor that its middle is on.
            if 0 <= x + w // 2 < monitor[0] and 0 <= y <= monitor[1] - _REACHABLE:
                return self
        return centred((w, h), monitor, maximised=self.maximised)


PLACEMENT = Document("window", Placement, Placement())


def centred(size: Pair, monitor: Pair, *, maximised: bool = False) -> Placement:
    corner = max(0, monitor[0] - size[0]) // 2, max(0, monitor[1] - size[1]) // 2
    return Placement(size, corner, maximised)
