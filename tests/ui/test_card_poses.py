"""At 60 frames a second, faces are posed on another thread."""

import threading

from blackjack_game.ui.card_art import CardArt
from blackjack_game.ui.table.card_sprite import CardSprite


def test_a_deal_and_a_split_pose_no_face_in_a_frame_and_never_drop_a_card(game, monkeypatch):
    game.sit("8C 9D KD 8S 9H 7S 3H 2C", names=("Ann", "Ben"))
    game.run(1)
    threads, missing = [], []
    unpacked, draw = CardArt._unpacked, CardSprite.draw

    def noted(art, card):
        threads.extend([threading.current_thread()] * bool(card))
        return unpacked(art, card)

    def counted(sprite, painter, **how):
        before = len(painter._stamps)
        draw(sprite, painter, **how)
        missing.extend([sprite.face] * (len(painter._stamps) == before))

    monkeypatch.setattr(CardArt, "_unpacked", noted)
    monkeypatch.setattr(CardSprite, "draw", counted)
    game.click("deal")
    game.run(4, rate=60)
    game.click("split")
    game.run(2, rate=60)
    assert len(game.stage.view.seats[0].hands) == 2
    assert len(threads) >= 7 and threading.main_thread() not in threads
    assert not missing
