"""The checks on the steps of adding a rule, and proof of them on a copy that has a new rule."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from blackjack_game.engine import RecordError, Rules, record, replay
from blackjack_game.engine.rules import KINDS
from blackjack_game.odds.rule_keys import IRRELEVANT, VALUED
from blackjack_game.storage import schema

ROOT = Path(__file__).parents[2]
FLAG = (False, True)
# The choices or the range of each rule. Add each version on its release, and never edit one.
RELEASED = {
    1: {
        "decks": (1, 2, 3, 4, 5, 6, 7, 8),
        "penetration": (0, 0.9),
        "dealer_stands_on": (16, 17),
        "dealer_hits_soft17": FLAG,
        "dealer_peeks": FLAG,
        "blackjack_pays": (1, 1.2, 1.5, 2),
        "double_on": ("any", "9-11", "10-11", "none"),
        "double_after_split": FLAG,
        "max_split_hands": (1, 2, 3, 4),
        "resplit_aces": FLAG,
        "late_surrender": FLAG,
        "insurance": FLAG,
        "ties": ("push", "dealer"),
        "charlie": (0, 5, 6, 7),
        "dealer_charlie": FLAG,
        "on_21": ("choose", "stand", "win"),
        "showdown": ("each", "best"),
        "min_bet": (1, 1_000_000),
        "max_bet": (0, 1_000_000),
    }
}


def test_a_released_version_keeps_its_rules():
    for version, released in RELEASED.items():
        found = {
            key: tuple(c for c in kind.choices if kind.choices_since.get(c, 1) <= version)
            or kind.span
            for key, kind in KINDS.items()
            if key in record.rule_keys(version)
        }
        assert found == released, "give a new rule `since`, and a new value `choices_since`"


def test_each_version_of_the_rules_has_its_record_and_its_save_format():
    versions = {v for kind in KINDS.values() for v in (kind.since, *kind.choices_since.values())}
    assert max(versions) <= record.VERSION, "raise VERSION in engine/record.py"
    for version in versions - {1}:
        step = f"/* rules of version {version} */"
        assert any(step in sql for sql in schema.MIGRATIONS[1:]), f"add {step} to MIGRATIONS"


def test_the_odds_know_every_rule():
    assert sorted([*VALUED, *IRRELEVANT]) == sorted(KINDS), "list it in odds/rule_keys.py"


NEXT = record.VERSION + 1
NEW_RULE = ("engine/rules.py", r"(?=    min_bet: int)", "    tips: bool = _rule(False, _FLAG)\n")
NEW_VALUE = ("engine/rules.py", r'(?<=_one_of\("push", "dealer")', ', "player"')
RECIPE = {
    "rule": NEW_RULE,
    "value": NEW_VALUE,
    "since": ("engine/rules.py", r"(?<=tips: bool = _rule\(False, _FLAG)", f", since={NEXT}"),
    "choices_since": (NEW_VALUE[0], r'(?<="player"\))', f', choices_since={{"player": {NEXT}}}'),
    "record": ("engine/record.py", r"(?<=\nVERSION = )\d+", str(NEXT)),
    "save": (
        "storage/schema.py",
        r"(?=\nclass Damaged)",
        f"MIGRATIONS += ['/* rules of version {NEXT} */']\n",
    ),
    "odds": ("odds/rule_keys.py", r"(?<=IRRELEVANT = \{)", '"tips", '),
}
CHECKS = [
    test_a_released_version_keeps_its_rules,
    test_each_version_of_the_rules_has_its_record_and_its_save_format,
    test_the_odds_know_every_rule,
]
ROUND = {"seats": [{"name": "Ann", "bankroll": 100, "bet": 10}], "cards": "AS 9H KD 8C"}
VERSION_1 = ROUND | {
    "version": 1,
    "table": "Mine",
    "rules": {k: getattr(Rules(), k) for k in RELEASED[1]},
}


@pytest.fixture
def in_later_game(tmp_path):
    """Runs code in a copy of the game with a new rule and a new value, and gives its output."""

    def run(code, skip=None):
        copy = tmp_path / "later" / "blackjack_game"
        shutil.copytree(ROOT / "blackjack_game", copy)
        for step, (name, place, text) in RECIPE.items():
            source, edits = re.subn(place, text, (copy / name).read_text("utf-8"))
            if step != skip:
                assert edits == 1, step
                (copy / name).write_text(source, "utf-8")
        command, path = [sys.executable, "-c", code], {"PYTHONPATH": str(ROOT)}
        return subprocess.check_output(command, cwd=copy.parent, env=os.environ | path, text=True)

    return run


@pytest.mark.slow
@pytest.mark.parametrize(
    ("skip", "complaint"),
    [
        (None, ""),
        ("since", "give a new rule `since`, and a new value `choices_since`"),
        ("choices_since", "give a new rule `since`, and a new value `choices_since`"),
        ("record", "raise VERSION in engine/record.py"),
        ("save", f"add /* rules of version {NEXT} */ to MIGRATIONS"),
        ("odds", "list it in odds/rule_keys.py"),
    ],
)
def test_a_step_that_is_left_out_fails_a_check(in_later_game, skip, complaint):
    code = """
from tests.storage.test_adding_a_rule import CHECKS
for check in CHECKS:
    try:
        check()
    except AssertionError as error:
        print(error)
"""
    assert in_later_game(code, skip).strip() == complaint


def test_a_record_needs_the_new_version_only_if_it_uses_something_new(in_later_game):
    code = f"""
import json
from blackjack_game.engine.record import Record, RecordError
old = Record.read({VERSION_1})
print(json.dumps(old.as_json()))
for change in {{"tips": True}}, {{"ties": "player"}}:
    new = old._replace(rules=old.rules.changed(change))
    assert Record.read(new.as_json()) == new
    print(json.dumps(new.as_json()))
    try:
        Record.read(new.as_json() | {{"version": 1}})
    except RecordError as error:
        print(json.dumps(str(error)))
"""
    old, *new = map(json.loads, in_later_game(code).splitlines())
    assert old == VERSION_1 | {"moves": ""}
    assert new[1::2] == [
        f"this value of {key} needs a record of version {NEXT}" for key in ("tips", "ties")
    ]
    for written in new[::2]:
        with pytest.raises(RecordError, match=f"version {NEXT} is not one that this game reads"):
            replay(written)


@pytest.mark.parametrize(("skip", "said"), [(None, "from a newer version"), ("save", "damaged")])
def test_this_game_calls_a_save_with_a_new_rule_newer(in_later_game, launch, tmp_path, skip, said):
    code = f"""
from pathlib import Path
from blackjack_game.engine import Rules
from blackjack_game.sitting.table import Table
from blackjack_game.storage.store import Store
from tests.storage.playing import deal, sit
store = Store(Path({str(tmp_path)!r}))
deal(sit(store, "Ann", table=Table("Mine", Rules(tips=True), "vegas")))
store.close()
"""
    in_later_game(code, skip)
    assert said in launch().notices()[0]
