import datetime
import gettext
import io
import json
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
from babel import dates, numbers
from babel.messages.catalog import Message

from blackjack_game import i18n
from blackjack_game.ui import typefaces
from tools import catalogues
from tools.gallery import inspection

EACH = pytest.mark.parametrize("code", catalogues.TRANSLATED, ids="in_{}".format)
MEND = "run `python -m tools.catalogues`, and translate what it lists"


@EACH
def test_every_message_is_translated_with_its_placeholders(code):
    faults = catalogues.faults(catalogues.in_source(), catalogues.read(code))
    assert not faults, f"{len(faults)} faults, such as {faults[:5]}: {MEND}"


@EACH
def test_the_game_loads_what_the_po_file_says(code):
    loaded = i18n.catalogue(code)._catalog
    file = io.BytesIO(catalogues.compiled(catalogues.read_file(code)))
    assert loaded == gettext.GNUTranslations(file)._catalog, MEND


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        (Message("{name} wins", "{name} gana"), None),
        (Message("{name} wins", ""), "missing"),
        (Message("{name} wins", "{name} gana", flags=["fuzzy"]), "fuzzy"),
        (Message("{name} wins", "{nombre} gana"), "placeholders"),
        (Message("{name} wins", "Gana"), "placeholders"),
        (Message("{name} wins", "{name gana"), "placeholders"),
        (Message("{name} won", "{name} ganó"), "stale"),
    ],
)
def test_each_fault_is_found(entry, fault):
    found = catalogues.faults([Message("{name} wins")], {catalogues.key(entry): entry})
    assert found[0].startswith(fault) if fault else not found


def test_each_plural_form_is_checked():
    wanted = Message(("{count} win", "{count} wins"))
    for texts, fault in [(("{count} Sieg", ""), "missing"), (("{count} Sieg", "Siege"), "place")]:
        known = {catalogues.key(wanted): Message(wanted.id, texts)}
        assert catalogues.faults([wanted], known)[0].startswith(fault)


@pytest.mark.parametrize(
    ("code", "words"), [("es", "rondas ronda rondas"), ("de", "Runden Runde Runden")]
)
def test_plurals(code, words):
    i18n.use(code)
    forms = (i18n.ngettext("{count} round", "{count} rounds", count) for count in range(3))
    assert [form.split()[1] for form in forms] == words.split()


def test_marked_text_is_found_even_in_an_f_string():
    source = """f"{_('Hit')}."; N_("Stand"); pgettext("key", "Up"); ngettext("a", "b", n); _(x)"""
    found = [catalogues.key(message) for message in catalogues.marked(source)]
    assert found == [(None, ("Hit",)), (None, ("Stand",)), ("key", ("Up",)), (None, ("a", "b"))]


@pytest.mark.parametrize("face", ["display", "text", "bold"])
def test_the_fonts_have_every_letter(face, game):
    texts = [*i18n.LANGUAGES.values(), "\xa0−$%"]
    texts += [text for message in catalogues.in_source() for text in catalogues.forms(message.id)]
    for code in catalogues.TRANSLATED:
        texts += [t for e in catalogues.read(code).values() for t in catalogues.forms(e.string)]
    font = typefaces.font(face, 24)

    def drawn(letter):
        return font.render(letter, True, "white").get_buffer().raw

    assert drawn("漢") == drawn("\U0010fffd"), "a letter that the font lacks is drawn as this box"
    assert not {letter for letter in set("".join(texts)) - {"\n"} if drawn(letter) == drawn("漢")}


@pytest.mark.parametrize("code", i18n.LANGUAGES)
def test_numbers_and_dates_are_written_as_the_cldr_has_them(code):
    i18n.use(code)
    for value in (0, 7.5, 999.25, 12_345.5, 9_876_543.21):
        assert i18n.number(value, 2) == numbers.format_decimal(value, "#,##0.00", code)
    assert i18n.percent(0.42) == numbers.format_percent(0.42, locale=code)
    for day in (datetime.date(2026, month, 5) for month in range(1, 13)):
        expected = dates.format_date(day, locale={"en": "en_GB"}.get(code, code))
        assert i18n.date(day) == (expected.replace("Sept", "Sep") if code == "en" else expected)


@pytest.mark.parametrize(
    ("code", "amounts"),
    [("en", "$1,000|−$12,500.50"), ("es", "1000 $|−12.500,50 $"), ("de", "1.000 $|−12.500,50 $")],
)
def test_money(code, amounts):
    i18n.use(code)
    assert f"{i18n.money(100_000)}|{i18n.money(-1_250_050)}" == amounts.replace(" ", "\xa0")


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_ALL": "es_MX"}, "es"),
        ({"LANG": "de_DE", "LC_MESSAGES": "C"}, "en"),
        ({"LANGUAGE": "ca:es:en", "LANG": "ca_ES@valencia"}, "es"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_language_follows_the_environment(environment, code, no_locale):
    for name, value in environment.items():
        no_locale.setenv(name, value)
    i18n.use(i18n.SYSTEM)
    assert i18n.language() == code


@pytest.fixture
def no_locale(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    return monkeypatch


def test_the_language_follows_macos_and_windows(no_locale):
    no_locale.setattr(subprocess, "check_output", lambda *_, **__: '(\n "fr-CH",\n "de-CH"\n)\n')
    with mock.patch.object(sys, "platform", "darwin"):
        assert i18n.system_language() == "de"
    with mock.patch("ctypes.windll", create=True) as windll:
        windll.kernel32.GetUserDefaultUILanguage.return_value = 0x080A
        with mock.patch.object(sys, "platform", "win32"):
            assert i18n.system_language() == "es"


def test_a_change_in_mid_round_rewords_every_screen_and_is_remembered(launch_game, monkeypatch):
    pseudo = {"es": inspection.Pseudo(), "en": i18n.catalogue("en")}
    monkeypatch.setattr(i18n, "catalogue", pseudo.get)
    game = launch_game()
    game.sit("KH 6D 5S 9C")
    game.keys("return escape")
    game.clicks("settings")
    game.top.focus = "language"
    game.keys("right right")
    for showing in ("SettingsPage", "Pause", "PlayerTurn"):
        assert game.showing == showing
        words = " ".join(text.words for text in inspection.texts(game)).replace("Ann", "")
        assert not set(words.replace("Español", "")) & set("aeiou"), words
        game.keys("escape")
    launch_game()
    assert i18n.language() == "es"


def test_json_is_the_same_in_every_language(monkeypatch):
    record = {"version": 1, "table": "vegas", "cards": "10S 9H 6D 8C 5H", "moves": "hit"}
    record["seats"] = [{"name": "Ann", "bankroll": 12000.5, "bet": 100}]
    lines = "\n".join(map(json.dumps, [record, record | {"moves": "split"}]))
    command = [sys.executable, Path(__file__).parents[1] / "main.py", "replay", "-", "--json"]
    printed = set()
    for code in i18n.LANGUAGES:
        monkeypatch.setenv("LANGUAGE", code)
        printed.add(subprocess.run(command, input=lines, capture_output=True, text=True).stdout)
    (only,) = printed
    assert "12100.5" in only and "error" in only
