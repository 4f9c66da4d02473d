import json

import pytest

from blackjack_game.engine import RecordError
from blackjack_game.storage import records, text


def record(name):
    seats = [{"name": name, "bankroll": 1000, "bet": 5}]
    return {"version": 1, "seats": seats, "cards": "AS 9H KD 8C"}


ALL = ANN, BEN, CY = [record(name) for name in ("Ann", "Ben", "Cy")]
LINES = [json.dumps(each) for each in ALL]
PRETTY = [json.dumps(each, indent=2) for each in ALL]
LAYOUTS = {
    "lines": "\n".join(LINES),
    "blank lines and remarks": "# mine\n\n" + "\n \n\n".join(LINES) + "\n\n",
    "joined files": "".join(f"\ufeff{line}\n" for line in LINES),
    "pretty": "\n".join(PRETTY),
    "pretty without indents": "\n".join(json.dumps(each, indent=0) for each in ALL),
    "array": json.dumps(ALL),
    "pretty array": json.dumps(ALL, indent=2),
    "curly quotes": "\n".join(LINES).replace('"cards"', "“cards”"),
    "trailing commas": "\n".join(PRETTY).replace('8C"', '8C",'),
}


@pytest.fixture(params=[7, 10**6], ids=["trickled", "whole"])
def read(request, monkeypatch):
    """Each record's player, or its error. A pipe may cut the text anywhere."""

    def read(source):
        size = max(request.param, len(source) // 20)
        pieces = (source[at : at + size] for at in range(0, len(source), size))
        monkeypatch.setattr(text, "pieces", lambda path, limit: pieces)
        found = [each.record for each in records.read(text.STDIN)]
        return [str(r) if isinstance(r, RecordError) else r.seats[0].name for r in found]

    return read


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_records(read, layout):
    assert read(LAYOUTS[layout]) == ["Ann", "Ben", "Cy"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_in_every_layout_a_broken_record_costs_only_itself(read, layout):
    first, error, last = read(LAYOUTS[layout].replace('"Ben"', "Ben"))
    assert (first, last) == ("Ann", "Cy")
    assert "is not JSON" in error


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("hello there", "must be a JSON object, not 'hello there'"),
        ("[1, 2]", "must be a JSON object"),
        ('"text"', "must be a JSON object"),
        ('{"seats": [', "line 2 is not JSON"),
        ('{"note": "cut', "line 2 is not JSON"),
        ('{"moves": "hit", "moves": ""}', "'moves' is given twice"),
        ('{"note": ' + "[" * 50_000, "nested too deeply"),
        ('{"note":' + '[{"a":' * 2000 + "0" + "}]" * 2000 + "}", "nested too deeply"),
        ('{"note": ' + "9" * 50_000 + "}", "number that is too long"),
        ('{"note": "' + "x" * 200_000 + '"}', "at most 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_gets_its_error_in_its_place(read, line, cause):
    first, error, last = read("\n".join([LINES[0], line, LINES[2]]))
    assert (first, last) == ("Ann", "Cy")
    assert cause in error


def test_a_file_cut_short_keeps_its_whole_records(read):
    assert read(json.dumps(ALL)[:-30])[:2] == ["Ann", "Ben"]


def test_a_record_is_given_before_the_next_is_read(monkeypatch):
    pieces = iter([LINES[0] + "\n", "later"])
    monkeypatch.setattr(text, "pieces", lambda path, limit: pieces)
    assert next(records.read(text.STDIN)).line == 1
    assert next(pieces) == "later"


@pytest.mark.parametrize("line", ["y\n", "}\n", "#\n"])
def test_some_other_kind_of_file_is_given_up_on(read, monkeypatch, line):
    monkeypatch.setattr(records, "MAX_JUNK", 10)
    with pytest.raises(text.BadFile, match="gave up after 10 lines"):
        read(line * 100)
