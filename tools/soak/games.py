"""How a visitor buys and plays each game, and what the soak knows of where one stands."""

from dataclasses import replace
from random import Random

import pygame

from blackjack_game.arcade.climb import floors, hands
from blackjack_game.arcade.climb.state import Part
from blackjack_game.arcade.screens.climb.mode import ClimbMode
from blackjack_game.engine import TABLES
from blackjack_game.party.screens.mode import PartyMode
from blackjack_game.ui.input import key_sets, keyboard, keymaps
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.input.names import DIRECTIONS
from tools.driver import Driver

RUN, PARTIES = "run", ("party", "same cards")
SHARES = {RUN: 6, **dict.fromkeys(PARTIES, 3), **dict.fromkeys(TABLES, 1)}
RESULTS = ("Finish", "Summary", "Podium")
_NEVER_PRESSED = {"menu", "leave", "end-game", "again", "hint"}
_MATCH_KEYS = (*DIRECTIONS, *keymaps.CABINET_BUTTONS[:3])
"""The stick, and the buttons that every player has."""


def books_column(game: str) -> str:
    return "arcade_games" if game == RUN else "party_games" if game in PARTIES else "table_games"


def next_press(driver: Driver, chance: Random) -> tuple[str | None, int]:
    """The widget to point at, and the key to press."""
    mode, top = driver.app.scenes.mode, driver.top
    if (
        isinstance(mode, PartyMode)
        and mode.choosing.people_waiting
        and top is driver.app.scenes.scene
    ):
        own = mode.match.setup.entrants[chance.choice(mode.choosing.people_waiting) - 1].key_set
        if mode.choosing.is_secret or own != 1:
            names = {like: key for key, (number, like) in key_sets.KEYS.items() if number == own}
            name = chance.choice(_MATCH_KEYS)
            return None, keyboard.CODES[names.get(name, name)]
    # A run that is played well enough reaches its shops and its boss.
    if isinstance(mode, ClimbMode) and mode.answer and chance.random() < 0.7:
        return mode.answer.advice.best.value, pygame.K_LCTRL
    open = [w for w in top.widgets if w.refusal is None and w.id not in _NEVER_PRESSED]
    keen = [w for w in open if w.id == top.focus or w.command in (Command.STAND, Command.HIT)]
    keen += [w for w in open if w.id.startswith("ware-") or w.id in top.ways_on]
    pool = keen if keen and chance.random() < 0.8 else open
    return chance.choice(pool).id if pool else None, pygame.K_LCTRL


def position(driver: Driver) -> tuple[object, ...]:
    mode = driver.mode
    if isinstance(mode, PartyMode):
        return mode.match.setup, [(each.entries, each.players) for each in mode.match.rounds]
    if not isinstance(mode, ClimbMode):
        return mode.sitting.view, mode.sitting.players
    # A hand that has been played out is scored as the run resumes.
    run = mode.run
    while (settled := hands.settled(run)).part is Part.SCORED:
        run = floors.onward(settled)
    return replace(run, plays=(), lessons=()), [play.move for play in run.plays]


def share_played(driver: Driver, rounds: int) -> float:
    """`rounds` make a game at a table."""
    mode = driver.mode
    if isinstance(mode, PartyMode):
        finished = sum(each.finished for each in mode.match.rounds)
        return 1 if mode.match.over else min(finished / mode.match.setup.rounds, 0.99)
    if isinstance(mode, ClimbMode):
        run = mode.run
        climbed = (run.floor + min(1, run.floor_points / run.target)) / run.setup.floors
        return 1.0 if run.ending else max(climbed, 1 - run.lives / run.setup.level.lives)
    return float(mode.sitting.rounds / rounds if mode.sitting.lineup else 1)
