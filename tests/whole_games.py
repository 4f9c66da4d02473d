"""Plays a run, a match or some drills to the end, from wherever the data folder has them.

Each game yields how far the player has been shown to be, and returns what it has earned.
"""

import json
import sys
from pathlib import Path

from blackjack_game.arcade.climb.editions import Setup
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.codes import Code
from blackjack_game.arcade.saves import Saves
from blackjack_game.arcade.screens.start import start_coded
from blackjack_game.coach.school.progress import MARKS
from blackjack_game.party.saves import MATCH, TALLY
from blackjack_game.ui.compositor import Compositor
from tests.party.matches import ANN, setup_of, sit
from tools import pupil
from tools.bench_frames import plain_move, run_key
from tools.driver import Driver


def run(game):
    saves = Saves(game.app.store)
    if saves.load():
        game.click("continue-run")
    else:
        start_coded(game.app, Code.of(Setup(7, short=True)))
    for _ in game.steps_until(lambda: game.mode.run.part is Part.OVER):
        yield game.mode.run.hands_played + game.mode.run.decisions
        game.run(1, rate=2)
        if game.mode.run.part is not Part.OVER and (key := run_key(game)):
            game.key(key)
    game.run(1)
    return game.mode.run, saves.progress, saves.boards()


def match(game):
    store = game.app.store
    if store.get(MATCH):
        game.click("continue-match")
    elif not store.get(TALLY).wins:
        sit(game, setup_of(ANN, "shark", "rookie", timer=False))
    for _ in game.steps_until(lambda: store.get(TALLY).wins):
        now = game.mode.match.round
        yield now.number
        game.run(1, rate=2)
        if game.mode.choosing.people_waiting:
            betting = game.mode.choosing.is_betting
            game.mode.choosing.choose(1, now.choices(1)[0] if betting else plain_move(now.asked[1]))
        elif game.showing == "Result" and not game.stage.busy:
            game.click("new-game")
    return store.get(TALLY).wins, store.get(MATCH)


def drills(game):
    def stars():
        return game.app.store.get(MARKS, player="Lucky").stars

    for step in ["rules", "hard", "soft", "pairs"][len(stars()) :]:
        earlier = len(stars())
        game.app.host.go_home()
        game.run(1)
        game.clicks(f"school step-{step} start")
        for _ in game.steps_until(lambda earlier=earlier: len(stars()) > earlier):
            yield sum(stars().values())
            game.frame(dt=1)
            pupil.answer(game)
    return stars()


def main(name, folder):
    Compositor.compose = lambda *_: []
    game = Driver(Path(folder), (400, 225))
    game.run(2)
    playing = globals()[name](game)
    try:
        while True:
            reached = next(playing)
            game.app.store.flush().wait()
            print(json.dumps({"reached": reached, "notices": game.app.store.notices()}), flush=True)
    except StopIteration as end:
        game.close()
        print(json.dumps({"earned": repr(end.value)}), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
