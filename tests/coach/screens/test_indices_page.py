from concurrent.futures import Future

import pytest

from blackjack_game.engine import TABLES
from blackjack_game.odds.counting import HI_LO
from blackjack_game.odds.indices import indices
from blackjack_game.sitting.table import Table

TABLE = Table.built_in("five-card")


@pytest.mark.slow
def test_the_work_goes_on_behind_other_screens_and_the_list_is_by_worth(launch_game):
    game = launch_game((400, 270), table=TABLE)
    game.clicks("school indices")
    assert game.top.spoken().startswith("Working out")
    game.clicks("back")
    game.run(11)
    game.clicks("indices more")
    listed = indices(TABLES["five-card"], HI_LO).listed
    assert [index for _, index in game.top.shown] == list(listed[10:20])
    assert game.status.startswith(f"The first 20 of {len(listed)} give")
    game.keys("up right")
    assert (game.app.settings.count_system, game.top.listed) == ("hi-opt-2", None)


def test_a_failure_is_said_and_can_be_tried_again(launch_game, monkeypatch):
    game, failed = launch_game((400, 270), table=TABLE), Future()
    failed.set_exception(RuntimeError())
    with monkeypatch.context() as patch:
        patch.setattr(game.app.calculator, "submit", lambda *call: failed)
        game.clicks("school indices")
        game.run(0.5)
    assert game.top.spoken() == "The indices could not be worked out."
    game.clicks("retry")
    assert game.top.spoken().startswith("Working out") and not game.top.widget("retry")
