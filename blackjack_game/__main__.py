"""`python -m blackjack_game`. Any Python can read this file, so an old one gets a clear message."""

import sys

_NEEDS = (3, 11)
if sys.version_info < _NEEDS:
    sys.exit(
        "blackjack: this is Python " + sys.version.split()[0] + ", and the game needs 3.11 or "
        "newer. Install one from python.org, and start the game with that."
    )

try:
    from blackjack_game.cli.main import main
except KeyboardInterrupt:  # Imports take most of a short command's time.
    sys.exit(130)

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
