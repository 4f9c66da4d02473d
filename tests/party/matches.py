from dataclasses import replace

from blackjack_game.engine import TABLES
from blackjack_game.party import simulation
from blackjack_game.party.match import Match
from blackjack_game.party.screens.at_home import AtHome
from blackjack_game.party.screens.mode import PartyMode
from blackjack_game.party.setup import Entrant, Setup, suits_a_match
from blackjack_game.sitting.table import Table

MATCH_TABLES = [name for name in TABLES if suits_a_match(Table.built_in(name))]
ANN, BEN = Entrant("Ann", "cat"), Entrant("Ben", "fox")


def setup_of(*entrants, seed=1, table="vegas", **choices):
    seated = [
        Entrant(f"{e} {n}", rival=e) if isinstance(e, str) else e for n, e in enumerate(entrants)
    ]
    return Setup(tuple(seated), Table.built_in(table), seed, **choices)


def with_pads(*entrants):
    return [replace(entrant, pad=number) for number, entrant in enumerate(entrants, 1)]


def at_last_round(setup):
    match = Match(setup)
    while not match.round.is_last:
        simulation.play_round(match)
        match.next_round()
    return match


def sit(game, match):
    """Until a person is asked something."""
    home = AtHome(game.app)
    game.app.scenes.play(
        PartyMode(game.app, home, home, Match(match) if isinstance(match, Setup) else match)
    )
    until_asked(game)
    return game.mode.match


def until_asked(game):
    choosing, flat = game.mode.choosing, game.mode.match.setup.same_cards
    game.until(lambda: choosing.people_waiting and not (flat and choosing.is_betting), 0.8)
    game.frame(dt=0.8)
