import re
from collections import Counter

import pytest

from blackjack_game import i18n
from blackjack_game.words import dealers
from blackjack_game.words.dealers import LINES, Occasion
from blackjack_game.words.faces import FACES, face_name

BETTING = r"\b(bet|stake|wager|raise|double|setze|einsatz|erhöh|verdopp|apuest|apost|dobl)"


def every_line():
    return [
        dealers.line(who, occasion, turn)
        for who in LINES
        for occasion in Occasion
        for turn in range(len(LINES[who][occasion]))
    ]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_two_dealers_share_a_line(language):
    i18n.use(language)
    counts = Counter(re.sub(r"\W", "", line.casefold()) for line in every_line())
    assert [line for line, count in counts.items() if count > 1] == []


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_no_dealer_speaks_of_betting(language):
    i18n.use(language)
    assert [line for line in every_line() if re.search(BETTING, line.lower())] == []


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_speech_can_tell_the_faces_apart(language):
    i18n.use(language)
    assert len({face_name(face) for face in FACES}) == 12
