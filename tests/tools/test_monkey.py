import time
from random import Random

import pytest

from blackjack_game.engine.cards import DECK
from blackjack_game.kiosk.till import Till
from blackjack_game.menus.pause import Pause
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.storage.writer import Writer
from blackjack_game.ui.table.card_sprite import CardSprite
from tools.monkey import troop
from tools.monkey.checks import Auditor
from tools.monkey.guided import GuidedLife
from tools.monkey.life import MODES, Findings

pytestmark = pytest.mark.usefixtures("shared_pictures")


def findings_of(*arguments, **options):
    *_, findings = troop.let_loose(*arguments, **options)
    return findings


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_random_input_breaks_nothing(mode):
    assert len(findings_of(250, modes=[mode]).reached) > 2


@pytest.mark.slow
def test_a_paid_kiosk_is_used_while_it_is_out_of_order():
    assert any(found.reached["OutOfOrder"] for found in troop.let_loose(8000, modes=["kiosk"]))


def test_a_seed_repeats_its_run():
    first, again = (findings_of(150, 3, ["table"]) for _ in range(2))
    assert first.reached == again.reached


@pytest.mark.slow
def test_a_seed_repeats_every_frame_however_slow_the_disk_is(monkeypatch):
    seen, check, commit = [], Auditor.check, Writer._commit
    monkeypatch.setattr(
        Auditor, "check", lambda a: (seen.append(a.app.scenes.top.status), check(a))
    )
    findings_of(400, 9, ["table"])
    quick, seen = seen, []
    monkeypatch.setattr(Writer, "_commit", lambda writer: (time.sleep(0.02), commit(writer)))
    findings_of(400, 9, ["table"])
    assert seen == quick


def test_a_guided_life_plays_on_past_the_cards_that_its_tour_stacked(tmp_path):
    game = GuidedLife(tmp_path, "table", Random(1), Findings())
    game._begin_checks()
    game.sit("2S 9H 3D 8C")
    game.clicks("deal hit")
    assert len(game.stage.sitting.view.seats[0].hands[0].cards) == 3
    game.close()


def pay_a_cent_more(monkeypatch):
    after = Sitting._after
    monkeypatch.setattr(
        Sitting,
        "_after",
        lambda self, p, seat: after(self, p._replace(bankroll=p.bankroll + 1), seat),
    )


def show_the_hole_card(monkeypatch):
    show = CardSprite.show
    monkeypatch.setattr(CardSprite, "show", lambda self, face, s: show(self, face or DECK[0], s))


def lead_nowhere(monkeypatch):
    monkeypatch.setattr(Pause, "back", lambda self: None)
    monkeypatch.setattr("blackjack_game.menus.pause.close_then", lambda ctx, action: lambda: None)
    monkeypatch.setattr("blackjack_game.app.App.quit", lambda self: None)
    monkeypatch.setattr("blackjack_game.menus.desktop.Desktop.go_home", lambda self: None)


def fail_on_a_coin(monkeypatch):
    monkeypatch.setattr(Till, "coin", lambda *arguments: 1 / 0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mode", "plant", "complaint"),
    [
        ("table", pay_a_cent_more, r"\d, not \d|is unsaved"),
        ("table", show_the_hole_card, "a sprite shows a face"),
        ("table", lead_nowhere, "no way home"),
        ("kiosk", fail_on_a_coin, "division by zero"),
    ],
)
def test_it_finds_a_planted_fault(monkeypatch, mode, plant, complaint):
    plant(monkeypatch)
    with pytest.raises((AssertionError, ZeroDivisionError), match=complaint):
        findings_of(3000, modes=[mode])
