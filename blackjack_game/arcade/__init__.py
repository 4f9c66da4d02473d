"""The Arcade Run. Only `screens/` and `feature.py` know the screen. See docs/arcade.md."""
