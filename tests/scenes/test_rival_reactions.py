import pytest

from blackjack_game.engine import Card, Move
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.rival_reactions import SECONDS, RivalReactions
from blackjack_game.sitting.log import Deal, Log, Player
from blackjack_game.sitting.rivals import RIVALS
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.sitting.table import Table
from blackjack_game.words import rivals
from blackjack_game.words.faces import FACES
from blackjack_game.words.rivals import Occasion

WIN = "10S 10H 9D 10C 10D 8C "


def sit(game, cards):
    """The test moves for both seats."""
    log = Log(Table.built_in("vegas"), 0, (Player("Ann"), Player("Shark", rival="shark")))
    mode = Mode(game.app, Sitting(log, cards=map(Card.parse, cards.split())))
    mode.stage.plugins.append(reactions := RivalReactions(mode.stage))
    game.app.scenes.play(mode)
    return reactions


def submit(game, *entries):
    for entry in entries:
        game.stage.submit(entry)


def faces(game):
    return [look.face for look in game.stage.picture.looks.values()]


def test_every_rival_has_words_for_every_occasion():
    for key in RIVALS:
        assert set(rivals.LINES[key]) == set(Occasion)
        assert rivals.name(key) and rivals.about(key)


@pytest.mark.parametrize(
    ("cards", "move", "face", "line"),
    [
        (WIN, Move.STAND, "shark-glad", "Naturally."),
        ("10S 10H 9D 10C 7D 10D", Move.STAND, "shark-glum", "Mere variance."),
        ("10S 10H 9D 10C 6D 8C KD", Move.HIT, "shark-glum", "I bit off too much."),
        ("10S 6H 9D 10C 5D 8C 6D", Move.DOUBLE, "shark", "One bite will do."),
        ("10S AH 9D 10C KD 8C", None, "shark-glad", "Dinner is served."),
    ],
)
def test_a_rival_answers_only_what_is_shown_and_then_rests(game, cards, move, face, line):
    reactions = sit(game, cards)
    submit(game, Deal((500, 500)), Move.STAND, *filter(None, [move]))
    game.frame()
    ann = faces(game)[0]
    assert ann in FACES and (faces(game)[1], reactions.spoken()) == ("shark", "")
    game.until(reactions.spoken, 1)
    assert (faces(game), reactions.spoken()) == ([ann, face], f"Shark: {line}")
    game.settle()
    game.frame(dt=SECONDS)
    assert (faces(game), reactions.spoken()) == ([ann, "shark"], "")


def test_everyday_news_gets_a_line_now_and_then_and_the_lead_always(game):
    reactions, said = sit(game, WIN), []
    for occasion in [*[Occasion.WIN] * 6, Occasion.TOOK_LEAD, Occasion.LOST_LEAD]:
        reactions.remark(1, occasion)
        reactions.remark(2, occasion)
        said.append(reactions.spoken().removeprefix("Shark: "))
        game.frame(dt=SECONDS)
    lead = ["Top of the food chain.", "I am only circling."]
    assert said == ["Naturally.", "", "", "", "", "A light snack.", *lead]
