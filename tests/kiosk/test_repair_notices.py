import pytest

from blackjack_game.cli.main import main
from blackjack_game.kiosk.repair_notices import MOST_KEPT
from tools import faults

pytestmark = pytest.mark.usefixtures("no_pixels")
BADGE = "Notice for the operator"


def test_a_repair_stays_in_sight_until_the_operator_has_read_it(cabinet, restart, capsys):
    game = cabinet(free_play=False)
    game.keys("5")
    assert BADGE not in game.kiosk.spoken()
    folder = game.app.store.data_dir
    game = restart(game, meanwhile=lambda: faults.damage_row(folder, "kiosk.till"))
    game.kiosk.operator.unlock()
    game = restart(game)
    assert game.showing == "KioskTitle" and BADGE in game.kiosk.spoken()
    assert main(["books", "--data-dir", str(folder)]) == 0
    assert "Part of the save was damaged" in capsys.readouterr().err
    game.kiosk.operator.unlock()
    assert game.top.text.startswith(f"{game.till.today()}: Part of the save was damaged")
    game.clicks("ok")
    assert game.showing == "OperatorMenu"
    assert BADGE not in restart(game).kiosk.spoken()


def test_the_latest_are_kept_and_are_read_oldest_first(cabinet):
    game = cabinet()
    for number in range(MOST_KEPT + 2):
        game.kiosk.report(f"Repair {number}")
    game.kiosk.operator.unlock()
    for number in range(2, MOST_KEPT + 2):
        assert game.top.text.endswith(f"Repair {number}")
        game.keys("return")
    assert game.showing == "OperatorMenu"


def test_a_fault_that_has_cleared_leaves_none(cabinet):
    game = cabinet(free_play=False)
    with faults.full_disk(game.app.store):
        game.frame()
    game.frame()
    assert game.showing == "KioskTitle" and not game.kiosk.cabinet.notices.unread
