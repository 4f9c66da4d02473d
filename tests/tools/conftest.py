import pygame
import pytest

from tools.sound import dsp


@pytest.fixture
def mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(dsp.RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()
