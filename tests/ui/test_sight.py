import numpy as np
import pygame
import pytest

from blackjack_game.ui import contrast, theme
from blackjack_game.ui.table.effects import Sparks
from tools.gallery import TOURS, inspection, walk
from tools.gallery.inspection import contrast_ratio

TONES = [tone for tone in vars(theme).values() if isinstance(tone, theme.Tone)]
RATE = 30
WCAG_AREA = 0.25 / 9
"""A quarter of a ten-degree field, which is a third of the screen each way."""


def test_the_measure_agrees_with_wcag():
    assert contrast_ratio("#000000", "#ffffff") == pytest.approx(21)
    assert contrast_ratio("#767676", "#ffffff") == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize("usual", TONES)
def test_every_button_can_be_read(usual):
    for tone, least in ((usual, 4.5), (contrast.tone(usual), 7)):
        assert (
            min(contrast_ratio(tone.ink, tone.light), contrast_ratio(tone.ink, tone.dark)) >= least
        )
    assert contrast_ratio(contrast.tone(usual).edge, contrast.BLACK) >= 7


@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
def test_the_text_at_the_table_contrasts_with_its_ground(high_contrast, least, game):
    game.app.change_settings(high_contrast=high_contrast)
    game.sit("KH 6D 5S 9C")
    game.keys("return p")
    ratios = dict(inspection.contrasts(game))
    assert len(ratios) > 15 and min(ratios.values()) >= least, ratios


@pytest.mark.parametrize("text_size", [125, 150])
def test_larger_text_is_really_larger(text_size, game):
    def sizes():
        game.app.host.go_home()
        found = {}
        for clicks in ("menu settings", "back school how-to-play", "back back quick-play"):
            game.app.change_settings(rules_offered=False)
            game.clicks(clicks)
            found |= {text.words[:12]: text.size for text in inspection.texts(game)}
        game.sit("KH 6D 5S 9C", names=[f"A{game.app.settings.text_size}"])
        game.keys("return")
        shown = {text.words: text.size for text in inspection.texts(game)}
        return found | shown | {"status": shown[game.status]}

    usual = sizes()
    game.app.change_settings(text_size=text_size)
    larger = sizes()
    for words in ("status", "15", "6", "Hit", "Language", "Pictures cou", "Read the rul"):
        assert larger[words] >= usual[words] * text_size / 100 * 0.9, words


def test_a_disabled_button_differs_in_shape(game):
    game.resize((1600, 1080))
    game.sit("KH 6D 5S 9C")
    game.keys("return")
    light = inspection.luminance(game.app.window.surface)

    def breaks(id):
        box = game.widget(id).box
        edge = light[int(box.x) + 30 : int(box.right) - 30, int(box.y) : int(box.y) + 12]
        return int((np.abs(np.diff(edge.max(axis=1))) > 0.01).sum())

    assert breaks("hit") == 0 and breaks("split") > 10


@pytest.mark.parametrize(("hertz", "share"), [(3, 0), (4, 1)])
def test_the_flash_meter_draws_the_line_at_three(hertz, share):
    frames = [np.full((2, 2), 0.5 * (n * hertz * 2 // 24 % 2)) for n in range(48)]
    assert inspection.flashing(frames, 24) == share


def test_nothing_on_the_title_flashes_too_often(game):
    assert inspection.flashing(inspection.film(game, 2, RATE), RATE) == 0


@pytest.mark.parametrize("speed", [pytest.param("normal", marks=pytest.mark.slow), "fast"])
def test_a_busy_round_stays_under_the_flash_limit(speed, game):
    game.app.change_settings(speed=speed)
    game.sit("AS AH AD AC 9S KS KH KD KC 8H", names=["Ann", "Bo", "Cy", "Di"])
    game.key(pygame.K_RETURN)
    frames = []
    while game.stage.busy:
        frames += inspection.film(game, 0.5, RATE)
    assert game.showing == "Result"
    assert inspection.flashing(frames, RATE) < WCAG_AREA


@pytest.mark.long
@pytest.mark.parametrize("tour", TOURS)
def test_no_screen_flashes_while_it_waits(tour, shared_pictures):
    # Filming takes time, which may carry a tour off its course, so each sight is walked to anew.
    count = sum(1 for _ in walk(tour, (320, 216)))
    for wanted in range(0, count, max(1, count // 4)):
        sights = walk(tour, (320, 216))
        sight, driver = next(each for place, each in enumerate(sights) if place == wanted)
        share = inspection.flashing(inspection.film(driver, 1.5, RATE), RATE)
        sights.close()
        assert share < WCAG_AREA, sight


def test_reduced_motion_stills_the_title_and_has_no_sparks_or_shake(game, monkeypatch):
    jolts = []
    monkeypatch.setattr(
        "blackjack_game.ui.table.card_sprite.CardSprite.jolt", lambda *jolt: jolts.append(jolt)
    )
    game.app.change_settings(reduced_motion=True)
    game.settle()
    assert len({game.run(0.2) or game.pixels() for _ in range(6)}) == 1
    game.sit("AS KH 9D KS 6H 8C QD", names=["Ann", "Bo"])
    game.key(pygame.K_RETURN)
    while game.stage.busy:
        game.run(0.2, 5)
        assert not any(isinstance(effect, Sparks) for effect in game.stage.picture.effects)
    game.keys("h")
    assert game.stage.view.seats[1].hands[0].total == 26 and not jolts
