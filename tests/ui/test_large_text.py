"""At a large size of text, the tables' cards and the coach's panel draw it at that size."""

from itertools import product

import pytest

from blackjack_game import i18n
from blackjack_game.coach import remarks
from blackjack_game.coach.screens import panel
from blackjack_game.engine import TABLES, Move
from blackjack_game.menus import table_card
from blackjack_game.menus.tables import TableChooser
from blackjack_game.sitting.table import Table
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.table.table_layout import lay_out_table
from blackjack_game.words import moves

SHAPES = [(400, 270), (480, 270), (270, 440)]
"""The narrowest wide canvas, 16 to 9, and the shortest tall one."""
LONGEST = [
    "Standing wins only {wins}. A hit busts {bust}, yet averages {amount} more per $1.",
    "The dealer busts {chance} of the time, so standing averages {amount} more per $1.",
    "The chart says {chart}; these very cards favour {best}. Both are right.",
    "The dealer has blackjack {chance} of the time; insurance needs a third.",
    "The dealer has blackjack {chance} of the time, and would take both bets.",
]


@pytest.fixture
def drawn(monkeypatch, no_pixels):
    """Each text, and its drawn size as a share of its style's."""
    shares = {}

    def text(painter, words, box, style, *_):
        shares[words] = painter.measure(words, style, box.w, box.h).size / style.size

    return lambda: monkeypatch.setattr(Painter, "text", text) or shares


def shrunk(shares, size):
    return {words: share for words, share in shares.items() if share != pytest.approx(size / 100)}


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_every_tables_card_is_at_full_size(launch_game, drawn, shape):
    game = launch_game(shape)
    game.app.scenes.push(TableChooser(game.app))
    shares = drawn()
    for language, size in product(i18n.LANGUAGES, (125, 150)):
        game.app.change_settings(language=language, text_size=size)
        shares.clear()
        names = set()
        for step in (-1,) * 4 + (1,) * 4:
            game.top.turn_page(step)
            for card in (w for w in game.top.widgets if w.id.startswith("table-")):
                names.add(name := card.id.removeprefix("table-"))
                table_card.paint_card(
                    game.app.edges, Table.built_in(name), game.app.painter, card.box
                )
        assert names == set(TABLES) and len(shares) > 22
        assert not shrunk(shares, size)


@pytest.mark.parametrize("shape", SHAPES, ids=str)
def test_the_coachs_panel_is_at_full_size_and_keeps_the_best_and_the_chosen_move(
    launch_game, drawn, shape
):
    game = launch_game(shape)
    game.sit("8S 7D 8H 10C 8D 8C")
    game.keys("return p")
    shares = drawn()
    order = (Move.SPLIT, Move.SURRENDER, Move.HIT, Move.STAND, Move.DOUBLE)
    for language, size in product(i18n.LANGUAGES, (125, 150)):
        game.app.change_settings(language=language, text_size=size)
        bars = tuple(remarks.Bar(move, moves.name(move), -0.5, "−0.54") for move in order)
        figures = dict.fromkeys(("wins", "bust", "chance"), i18n.percent(0.48, 1))
        figures |= {"amount": "0,04 $", "chart": bars[4].name, "best": bars[1].name}
        for seats, sentence in product((1, 2, 4), LONGEST):
            box = lay_out_table(game.app.canvas, seats, with_panel=True, zoom=size / 100).panel
            words = i18n._(sentence).format(**figures)
            situation = moves.situation(game.stage.view)
            remark = remarks.Remark(
                remarks.Mood.WARNING, i18n._("Careful"), situation, words, bars, Move.DOUBLE
            )
            shares.clear()
            panel.draw_panel(game.app.painter, box, remark)
            assert {words, bars[0].name, bars[4].name} <= shares.keys()
            assert not shrunk(shares, size), (seats, size)


def test_the_chooser_opens_on_the_page_of_the_usual_table(game):
    game.app.change_settings(text_size=150)
    game.sit("", "london")
    game.app.host.go_home()
    game.app.scenes.push(TableChooser(game.app))
    assert game.top.focus == "table-london"
