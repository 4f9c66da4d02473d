import gc

import pytest

from blackjack_game import heap


@pytest.fixture
def full_collections(monkeypatch):
    made = []
    monkeypatch.setattr(gc, "collect", lambda: made.append(True))
    return made


@pytest.mark.parametrize(("partial_collections", "due"), [(9, False), (10, True)])
def test_a_full_collection_follows_ten_partial_ones(
    monkeypatch, full_collections, partial_collections, due
):
    monkeypatch.setattr(gc, "get_count", lambda: (0, 0, partial_collections))
    heap.collect_if_due()
    assert bool(full_collections) == due


def test_a_full_collection_waits_until_the_cards_are_at_rest(
    launch_game, monkeypatch, full_collections
):
    game = launch_game((400, 240))
    game.sit("10S 6D 9H 10C KD")
    while game.app.warm():
        pass
    monkeypatch.setattr(gc, "get_count", lambda: (0, 0, 50))
    full_collections.clear()
    game.click("deal")
    for _ in game.steps_until(lambda: not game.stage.busy):
        game.app.warm()
        game.frame(dt=0.1)
    assert game.showing == "PlayerTurn" and not full_collections
    for _ in game.steps_until(lambda: full_collections, 100):
        game.app.hosted_frame([], 0.1, warm=True)
    assert full_collections
