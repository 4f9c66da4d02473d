"""The examples in the pages that make promises."""

import doctest
import json
import re
from pathlib import Path

import pytest

from blackjack_game import engine, odds
from blackjack_game.storage import house_rules

DOCS = Path(__file__).parents[1] / "docs"
API = (DOCS / "api.md").read_text(encoding="utf-8")
FORMATS = (DOCS / "formats.md").read_text(encoding="utf-8")


def examples(language):
    return re.findall(rf"```{language}\n(.*?)```", FORMATS, re.DOTALL)


def test_the_api_examples_print_what_the_page_says():
    failed, tried = doctest.testfile(str(DOCS / "api.md"), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("package", [engine, odds])
def test_every_public_name_is_documented(package):
    assert [name for name in package.__all__ if not re.search(rf"`{name}\b", API)] == []


def test_every_rule_is_documented():
    assert [key for key in engine.Rules().every_value() if f"`{key}`" not in FORMATS] == []


@pytest.mark.parametrize("first", [0, 2])
def test_the_example_record_gives_the_example_result(first):
    record, result = map(json.loads, examples("json")[first : first + 2])
    assert engine.replay(record) == result


def test_the_example_table_loads(tmp_path):
    (tmp_path / "table.toml").write_text(examples("toml")[0])
    assert house_rules.load(tmp_path / "table.toml").rules.blackjack_pays == 1.2
