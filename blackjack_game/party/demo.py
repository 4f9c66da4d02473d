"""Matches for a kiosk's attract loop, chosen because the last round overturns the lead."""

from blackjack_game.party.match import Match
from blackjack_game.party.setup import LENGTHS, Entrant, Setup
from blackjack_game.sitting.log import Deal
from blackjack_game.sitting.rivals import copy_dealer
from blackjack_game.sitting.table import Table
from blackjack_game.words.faces import FACES, face_name

SEEDS = (361, 198, 319)
PLAYED_BY = "shark"


def at_last_round(seed: int) -> Match:
    """The rounds before it are played as a dealer would, which needs no calculator."""
    entrants = tuple(Entrant(face_name(face), face) for face in FACES[seed % 3 :: 3])
    match = Match(Setup(entrants, Table.built_in("vegas"), seed, LENGTHS[0], timer=False))
    while not (now := match.round).is_last:
        now.submit(Deal(tuple(match.rival_bet(seat.id, "regular") for seat in now.lineup)))
        while asked := now.asked:
            for view in asked.values():
                now.submit(copy_dealer(view))
        match.next_round()
    return match
