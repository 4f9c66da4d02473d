"""The Arcade Run. Only `screens/` and `feature.py` know the screen. See docs/arcade.md."""

RUN_KEYS = ("arcade.run", "arcade.climb")
"""The documents in which an unfinished run waits: of edition 1, and of later ones."""
