"""Every screen that a gallery tour shows is translated, fits, can be read and can be heard."""

import re
from itertools import product
from pathlib import Path

import pygame
import pytest

from blackjack_game import i18n
from blackjack_game.arcade.edition1.perks import Perk
from blackjack_game.arcade.edition1.run import Part, Run
from blackjack_game.arcade.edition1.words import TWISTS
from blackjack_game.engine import TABLES
from blackjack_game.menus.accessibility import TEXT_SIZES
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.odds.counting import SYSTEMS
from blackjack_game.scenes.table_scene import TableScene
from blackjack_game.sitting import names
from blackjack_game.sitting.table import Table
from blackjack_game.speech.narrator import Narrator
from blackjack_game.ui import lettering
from blackjack_game.ui.compositor import Compositor
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.card_sprite import CardSprite
from blackjack_game.words.dealers import LINES
from tools import gallery
from tools.gallery import TOURS, inspection, walk
from tools.gallery.tours import arcade

pytestmark = pytest.mark.usefixtures("shared_pictures")

# The narrowest canvas of each shape, 1600x1080 and 1080x1760 units, in few pixels.
SHAPES = {"wide": (400, 270), "tall": (270, 440)}
QUICK = {*product(["es", "de"], [150], ["wide"], ["menus", "table"])}
WORD = re.compile(r"[^\W\d_]{2,}")
TOUR_SOURCES = " ".join(
    path.read_text("utf-8") for path in Path(gallery.__file__).parent.glob("tours/*.py")
)
TYPED_BY_TOURS = {word for word in WORD.findall(TOUR_SOURCES) if word[0].isupper()}
THE_SAME_EVERYWHERE = {
    "Ann",
    *names.SUGGESTED,
    *(word for system in SYSTEMS.values() for word in WORD.findall(system.name)),
    *(dealer.title() for dealer in LINES if dealer != "baron"),
    *i18n.LANGUAGES.values(),
    *i18n._FORMATS["en"].months.split(),
}


@pytest.fixture
def unseen(monkeypatch):
    """Most of a tour's time goes on pixels between its sights."""
    monkeypatch.setattr(Compositor, "compose", lambda self, surface, stamps: [])


@pytest.fixture
def only_text(unseen, monkeypatch):
    for picture in ("picture", "card", "backdrop"):
        monkeypatch.setattr(Painter, picture, lambda *_, **__: None)

    def blank(fitted, _style, scale, _align):
        """As wide as the text, which places text that is set to one side."""
        return pygame.Surface((round(fitted.width * scale) + 1, 1))

    monkeypatch.setattr(lettering, "render", blank)
    monkeypatch.setattr(CardSprite, "draw", lambda *_, **__: None)


def untranslated(text):
    words = {word for word in WORD.findall(text) if re.search("[aeiouAEIOU]", word)}
    return words - TYPED_BY_TOURS - THE_SAME_EVERYWHERE


def unspoken(driver, texts):
    narrator = Narrator(driver.app, lambda text, kept: None)
    heard = " ".join([narrator.everything(), *map(narrator.describe, driver.top.widgets)])
    painted = {word for text in texts for word in WORD.findall(text.words.lower())}
    return painted - set(WORD.findall(heard.lower())), painted


@pytest.mark.slow
@pytest.mark.parametrize("tour", TOURS)
def test_text_is_translated_fits_and_is_spoken(tour, only_text, monkeypatch):
    monkeypatch.setattr(i18n, "catalogue", lambda code: inspection.Pseudo())
    faults = set()
    for sight, driver in walk(tour, SHAPES["wide"], text_size=150):
        texts = inspection.texts(driver)
        assert texts, sight
        faults |= {f"not in gettext: {t.words!r}" for t in texts if untranslated(t.words)}
        faults |= {f"overflows: {text!r}" for text in driver.app.painter.overflows}
        if not isinstance(driver.top, TableScene):
            # Speech words some things its own way, but it may not leave a screen out.
            missed, painted = unspoken(driver, texts)
            if len(missed) > max(3, len(painted) / 3):
                faults.add(f"not spoken at {sight}: {sorted(missed)}")
    assert not faults, "\n".join(sorted(faults))


def test_the_pseudo_language_shows_what_bypasses_it():
    pseudo = inspection.Pseudo().gettext("{name} wins again").format(name="Ann")
    assert not untranslated(pseudo)
    assert untranslated(f"{pseudo} today") == {"today"}


def overflows(tour, shape, **settings):
    found = set()
    for _sight, driver in walk(tour, SHAPES[shape], **settings):
        inspection.rehearse(driver)
        if isinstance(driver.top, TableScene) and not driver.stage.busy:
            found |= {f"{one!r} overlaps {other!r}" for one, other in inspection.overlaps(driver)}
        found |= driver.app.painter.overflows
    return sorted(found)


def test_a_translation_that_is_too_long_is_found(only_text, monkeypatch):
    """Neither of these is on the screen at any sight."""
    wordy = {text: f"{text} " * 40 for text in ("High", "Each suit has a colour of its own.")}
    monkeypatch.setattr(inspection.Pseudo, "gettext", lambda _, text: wordy.get(text, text))
    monkeypatch.setattr(i18n, "catalogue", lambda code: inspection.Pseudo())
    assert overflows("access", "wide") == sorted(wordy.values())


def pace(language, text_size, shape, tour):
    """Translations at the largest size are the likeliest to overflow, so CI tries those."""
    if (language, text_size, shape, tour) in QUICK:
        return ()
    likeliest = text_size == TEXT_SIZES[-1] and language != "en"
    return pytest.mark.slow if likeliest else pytest.mark.long


@pytest.mark.parametrize(
    ("language", "text_size", "shape", "tour"),
    [
        pytest.param(*case, marks=pace(*case))
        for case in product(i18n.LANGUAGES, TEXT_SIZES, SHAPES, TOURS)
    ],
)
def test_no_text_overflows_or_overlaps(language, text_size, shape, tour, only_text):
    assert not overflows(tour, shape, language=language, text_size=text_size)


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_every_page_of_how_to_play_fits(shape, launch_game, only_text):
    game = launch_game(SHAPES[shape])
    rare = {"early_surrender": "not-ace", "blackjack_takes": "original", "dealer_hits_soft17": True}
    tables = [*map(Table.built_in, TABLES), Table("Rare", TABLES["london"].changed(rare))]
    for language, table in product(i18n.LANGUAGES, tables):
        game.app.change_settings(language=language, text_size=150)
        game.app.scenes.push(page := HowToPlay(game.app, table))
        for _ in range(page.pages):
            game.frame()
            page.turn_page(1)
        game.app.scenes.pop()
    assert not game.app.painter.overflows


def a_wide_worth(*_):
    return 0.1888


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_every_dealer_and_perk_fits(language, shape, launch_game, only_text, monkeypatch):
    """The tour meets only a few of them."""
    game = launch_game(SHAPES[shape])
    game.app.change_settings(language=language, text_size=TEXT_SIZES[-1])
    runs = (Run(seed, floor=floor, met=(True,) * floor) for seed in range(30) for floor in range(5))
    hosts = {run.dealer.key: run for run in runs}
    assert hosts.keys() == TWISTS.keys()
    for key, run in hosts.items():
        for met in (True, False):
            arcade.jump(game, run, part=Part.VERDICT, met=(*run.met, met))
        arcade.jump(game, run)
        game.clicks("deal")
        for line in (line for lines in LINES[key].values() for line in lines):
            game.stage.picture.dealer.say(i18n._(line))
            game.frame(dt=0.5)
    monkeypatch.setattr("blackjack_game.arcade.edition1.perks.worth", a_wide_worth)
    for place in range(0, len(Perk), 3):
        monkeypatch.setattr(Run, "offer", (*Perk, *Perk)[place : place + 3])
        arcade.jump(game, Run(0), part=Part.PERKS, met=(True,))
        assert game.showing == "PerkChoice"
    assert not game.app.painter.overflows


@pytest.mark.parametrize("tour", TOURS)
@pytest.mark.parametrize(
    ("high_contrast", "least"),
    [
        pytest.param(False, 4.5, marks=pytest.mark.slow),
        pytest.param(True, 7, marks=pytest.mark.long),
    ],
)
def test_text_contrasts_with_what_lies_under_it(high_contrast, least, tour, unseen):
    faint = {
        f"{ratio:.1f} to 1 at {sight}: {words!r}"
        for sight, driver in walk(tour, (1280, 720), high_contrast=high_contrast)
        for words, ratio in inspection.contrasts(driver)
        if ratio < least
    }
    assert not faint, "\n".join(sorted(faint))
