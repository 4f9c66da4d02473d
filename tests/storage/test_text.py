import pytest

from blackjack_game.storage import loose_toml, text

WORDS = 'name = "Zoë’s €5 table"\ndecks = 2\n'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "mine.toml"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.slow
def test_every_way_of_saving_gives_the_same_text(file, encoding, newline):
    # Long enough for letters and line ends to be cut in two between reads.
    file.write_bytes((WORDS * 5000).replace("\n", newline).encode(encoding))
    assert text.read(file, text.MB) == WORDS * 5000


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line", ["# ±", "name=À¡太", "# 😀", "{}", "name = ×÷±", "# Müller’s €5"])
def test_a_short_file_of_unusual_letters_is_not_misread(file, encoding, line):
    file.write_bytes(line.encode(encoding))
    assert text.read(file, text.KB) == line


def test_joined_files_may_differ_in_encoding_after_a_long_start_in_ascii(file):
    start = "#\n" * 50_000
    file.write_bytes((start + WORDS).encode("cp1252") + WORDS.encode())
    assert text.read(file, text.MB) == start + WORDS * 2


def test_a_file_is_read_up_to_its_limit_and_refused_past_it(file):
    file.write_bytes(b"#" * text.KB)
    assert len(text.read(file, text.KB)) == text.KB
    file.write_bytes(b"#" * (text.KB + 1))
    with pytest.raises(text.BadFile, match=r"mine\.toml: it is larger than the limit of 1 KB"):
        next(text.pieces(file, text.KB))


def test_what_is_not_a_text_file_is_named_as_such(file):
    with pytest.raises(text.BadFile, match="No such file"):
        text.read(file, text.KB)
    with pytest.raises(text.BadFile, match="it is a folder"):
        text.read(file.parent, text.KB)
    file.write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")
    with pytest.raises(text.BadFile, match="not a text file"):
        text.read(file, text.KB)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Min Bet = 5", {"min_bet": 5}),
        ("pays = 3:2  # as usual", {"pays": "3:2"}),
        ("peeks = True", {"peeks": True}),
        ("decks: 2", {"decks": 2}),
        ("decks\xa0= 2", {"decks": 2}),
        ("name = “Ann’s #1”", {"name": "Ann’s #1"}),
        ("name = Table #1", {"name": "Table #1"}),
        ("Name: Table #1  # upstairs", {"name": "Table #1"}),
        ("pays = 3:2 #1 choice", {"pays": "3:2"}),
        ("name = Ann's table", {"name": "Ann's table"}),
        ('name = "“Ours”"\nties = push', {"name": "“Ours”", "ties": "push"}),
        ("tables = [vegas, game-21]", {"tables": ["vegas", "game-21"]}),
        ("side bets = [21+3, Lucky Ladies]", {"side_bets": ["21+3", "Lucky Ladies"]}),
        ("tables = [\n  “vegas”,\n]", {"tables": ["vegas"]}),
        ("; a remark\n[Coins]\nFree-Play = yes", {"coins": {"free_play": "yes"}}),
    ],
)
def test_toml_is_read_as_people_type_it(file, typed, meant):
    file.write_text(typed, encoding="utf-8")
    assert loose_toml.load(file) == meant


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("decks = 2\ndecks 3", "line 2, 'decks 3', is not TOML"),
        ('name = "open', "line 1, .* is not TOML"),
        ("decks = 2\ndecks = 3\n", "line 2, 'decks = 3', sets a key that is already set"),
        ("decks = 2\nDecks = 3", "'decks' is given twice"),
        ("a = " + "[" * 30_000, "more than 8 deep"),
        ("a = " + "{a=" * 20_000, "more than 8 deep"),
        ("a = {" + "a." * 30_000 + "a = 1}", "more than 8 deep"),
        ("a." * 30_000 + "a = 1", "more than 8 deep"),
        ("[" + '"#".' * 15_000 + "a]", "more than 8 deep"),
        ("a = " + "9" * 60_000, "number that is too long"),
        (f"[a]\nb = [0x{'f' * 5000}]", "number that is too long"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_toml_names_the_file_and_the_cause(file, typed, cause):
    file.write_text(typed)
    with pytest.raises(text.BadFile, match=rf"mine\.toml: .*{cause}"):
        loose_toml.load(file)
