import pytest

from blackjack_game.words import edges


@pytest.fixture(autouse=True)
def quick_edges(monkeypatch):
    """The table chooser's six house edges take seconds, and no input depends on them."""
    monkeypatch.setattr(edges, "house_edge", lambda rules: 0.005)
