import os
import tomllib
from pathlib import Path

import pytest

from blackjack_game.engine import TABLES, Rules
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.storage.text import BadFile

EXAMPLE = Path(__file__).parents[2] / "examples" / "house-rules.toml"


def load(folder, source):
    (folder / "Mine.toml").write_text(source, encoding="utf-8")
    return house_rules.load(folder / "Mine.toml")


def test_the_example_shows_every_key():
    assert set(tomllib.loads(EXAMPLE.read_text())) == {"name", "based_on", *Rules().every_value()}
    assert house_rules.load(EXAMPLE).rules.charlie == 6


def test_every_key_is_optional(tmp_path):
    assert load(tmp_path, "") == Table("Mine", TABLES["vegas"], "vegas")


def test_a_file_typed_loosely_gives_the_same_table(tmp_path):
    loose = 'Name = 21\nBased On = Five Card\nDECKS = "6"\nblackjack-pays = 3:2\nties = “Push”'
    rules = TABLES["five-card"].changed({"decks": 6, "blackjack_pays": 1.5, "ties": "push"})
    assert load(tmp_path, loose) == Table("21", rules, "five-card")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("deks = 2", r"unknown key 'deks' \(did you mean decks\?\); allowed: name, based_on"),
        ("decks = 9", "decks cannot be 9: use 1 to 8"),
        ("penetration = nan", "penetration cannot be nan: use 0 to 0.9"),
        ("based_on = 'reno'", "based_on: unknown table 'reno'; allowed: vegas"),
        ("name = [1]", "name cannot be a list"),
        ("dealer_peeks = false", "late_surrender needs dealer_peeks"),
    ],
)
def test_a_mistake_names_the_file_the_key_and_what_is_allowed(tmp_path, source, cause):
    with pytest.raises(BadFile, match=rf"Mine\.toml: {cause}"):
        load(tmp_path, source)


def test_any_name_is_saved_inside_the_folder_and_comes_back_whole(tmp_path):
    names = ["../up", "up", "CON", 'a" = 1 # \\', "Стол", "Дом", "...", "Rigo 👨\u200d🔧"]
    tables = [Table(name, TABLES["game-21"], "riviera") for name in names]
    paths = [house_rules.save(table, tmp_path / "tables") for table in tables]
    assert [house_rules.load(path) for path in paths] == tables
    assert set(paths) == set((tmp_path / "tables").iterdir())
    assert [path.stem for path in paths[:3]] == ["up", "up-2", "con-table"]


def test_saving_a_name_again_replaces_it_and_deleting_removes_only_it(tmp_path):
    mine, other = Table("MINE", Rules(decks=1)), Table("Other", Rules())
    for table in (other, Table("Mine", Rules()), mine):
        house_rules.save(table, tmp_path)
    assert house_rules.saved_tables(tmp_path) == [mine, other]
    house_rules.delete(mine, tmp_path)
    assert house_rules.saved_tables(tmp_path) == [other]


def test_a_failed_save_leaves_the_old_table_whole(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError("No space left on device")

    path = house_rules.save(Table("Mine", Rules()), tmp_path)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        house_rules.save(Table("Mine", Rules(decks=1)), tmp_path)
    assert list(tmp_path.iterdir()) == [path]
    assert house_rules.load(path).rules == Rules()


def test_a_broken_file_is_reported_and_never_overwritten(tmp_path):
    (tmp_path / "mine.toml").write_text("decks = 99")
    house_rules.save(Table("Mine", Rules()), tmp_path)
    assert house_rules.saved_tables(tmp_path) == [Table("Mine", Rules())]
    assert ["decks cannot be 99" in fault for fault in house_rules.faults(tmp_path)] == [True]
    assert house_rules.saved_tables(tmp_path / "absent") == []
