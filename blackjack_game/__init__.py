"""Arcade Blackjack. Only `engine` and `odds` are public; the rest is internal."""

__version__ = "2.0.0"
