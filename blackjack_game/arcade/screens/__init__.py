"""The Arcade Run on screen."""
