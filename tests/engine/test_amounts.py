"""An amount means what its writer meant, or is refused, wherever it is written."""

import pytest

from blackjack_game.engine import TABLES, spelling
from blackjack_game.engine.record import Record, RecordError
from blackjack_game.engine.rules import RulesError
from blackjack_game.storage import house_rules

MEANT = {
    5: ("5", "5.00", "5,00", "5.0", "5.", "+5", "005", "5.0000", "５"),
    25: ("$25", "$ 25", "25$", "25 $", "25\xa0$", "25,-", "25.-", "25,– $", "25 USD", "25 dólares"),
    1000: ("1,000", "1.000", "1 000", "1\u202f000", "1'000", "1_000", "1k", "1 K", "$1,000.00"),
    1500: ("1.500,00", "1.500,-", "1 500,00 $", "1,5k", "1.5k", "1500.000"),
    1_000_000: ("1,000,000", "1.000.000", "1 000 000"),
}
SPELLINGS = [(text, dollars) for dollars, texts in MEANT.items() for text in texts]
UNREADABLE = ("1,00,0", "1.2.3", "10 00", "1000,000", "0,500", "5$5", "$$5", "5²", "1e3", "5o")
UNREADABLE += ("", "$", ".", "-", "5-", "1.000k", "1,000,00", "5 €", "5" + " " * 200 + "0")


def record(**seat):
    return Record.read({"seats": [{"name": "Ann", "bankroll": 9, "bet": 5, **seat}], "cards": "2S"})


@pytest.mark.parametrize(("text", "dollars"), SPELLINGS)
def test_flags_files_and_records_read_an_amount_alike(text, dollars, tmp_path):
    assert TABLES["vegas"].changed({"max_bet": text}).max_bet == dollars
    assert record(bankroll=text).seats[0].bankroll == dollars * 100
    for written in (text, f'"{text}"'):
        (tmp_path / "mine.toml").write_text(f"max_bet = {written}", "utf-8")
        assert house_rules.load(tmp_path / "mine.toml").rules.max_bet == dollars


@pytest.mark.parametrize("text", UNREADABLE)
def test_what_is_no_amount_is_refused(text):
    with pytest.raises(RulesError, match="whole dollars"):
        TABLES["vegas"].changed({"max_bet": text})
    with pytest.raises(RecordError, match="a number of dollars"):
        record(bankroll=text)


@pytest.mark.parametrize(
    ("text", "dollars"),
    [("7.5", 7.5), ("7,5", 7.5), ("1.234,56", 1234.56), ("-$5", -5), ("−5", -5), ("0.500", 0.5)],
)
def test_cents_and_a_minus_sign_are_kept_and_a_limit_refuses_them(text, dollars):
    assert spelling.amount(text) == dollars
    with pytest.raises(RulesError, match="whole dollars"):
        TABLES["vegas"].changed({"min_bet": text})


def test_a_number_that_is_not_money_keeps_its_three_decimals(tmp_path):
    (tmp_path / "mine.toml").write_text("blackjack_pays = 1.200\ndecks = 2.000\npenetration = 0,5")
    rules = house_rules.load(tmp_path / "mine.toml").rules
    assert (rules.blackjack_pays, rules.decks, rules.penetration) == (1.2, 2, 0.5)
