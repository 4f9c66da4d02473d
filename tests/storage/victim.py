"""Plays until it is killed, and prints each card as it comes into sight."""

import json
import random
import sys
import time
from pathlib import Path

from blackjack_game.engine import Phase


def sight(view):
    """Each visible card, by its place in the deal."""
    hands = [view.dealer, *(hand for seat in view.seats for hand in seat.hands)]
    pairs = (pair for hand in hands for pair in zip(hand.serials, hand.cards, strict=True))
    return {str(serial): str(card) for serial, card in pairs if card}


def tell(**facts):
    print(json.dumps(facts), flush=True)


def play_the_game(arguments):
    """The whole program, with keys pressed at random and a disk as slow as an SD card."""
    import pygame

    from blackjack_game.cli.main import main
    from blackjack_game.menus.desktop import Desktop
    from blackjack_game.storage.writer import Writer
    from blackjack_game.ui.service import Service

    start, commit = Desktop.start, Writer._commit

    class Fingers(Service):
        def __init__(self, app):
            self.app, self.stage = app, app.scenes.stage
            self.stage.listeners.append(self.shown)
            self.round = app.store.last_round_id + 1
            tell(opened=sight(self.stage.view))

        def shown(self, event):
            if event.view.phase is Phase.BETTING:
                self.round = self.app.store.last_round_id + 1
            elif cards := sight(event.view):
                tell(round=self.round, cards=cards)

        def update(self, dt):
            if dt and not self.stage.busy:
                key = ord(random.choice("hhsdprin")) if self.stage.view.moves else pygame.K_RETURN
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.event.Event(kind, key=key, mod=0, scancode=0))

    def start_with_fingers(host):
        app = host.ctx
        app.change_settings(speed="instant")
        start(host)
        app.services.append(Fingers(app))

    def commit_slowly(writer):
        time.sleep(0.05)
        commit(writer)

    Desktop.start, Writer._commit = start_with_fingers, commit_slowly
    main(arguments)


def play_flat_out(folder):
    """The store alone, nearly always in the middle of a commit, a pruning or a backup."""
    from blackjack_game.sitting.log import Clear
    from blackjack_game.storage import backups
    from blackjack_game.storage.store import Store
    from tests.storage.playing import finish, play_at_random, resume, sit

    backups.MIN_SECONDS_BETWEEN, backups.BYTES_PER_SECOND = 0, 10**12
    tell(opened={})
    store = Store(Path(folder), keep_rounds=20)
    if store.open_log():
        sitting = resume(store)
        finish(sitting)
        sitting.submit(Clear())
    else:
        sitting = sit(store, "Ann", "Bob", seed=store.last_round_id)
    sitting.watchers.append(lambda step: sitting.last_write.wait())
    while True:
        play_at_random(sitting, 1, store.last_round_id)
        tell(stored=store.last_round_id)


if __name__ == "__main__":
    play_flat_out(sys.argv[2]) if sys.argv[1] == "store" else play_the_game(sys.argv[2:])
