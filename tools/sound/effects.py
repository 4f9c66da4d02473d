"""Every effect with its loudness, and the mastering that they share."""

import zlib
from collections.abc import Callable

import numpy as np

from tools.sound import casino, moments, party, run, scoring, stingers, table
from tools.sound.dsp import Rng, Wave, band, fade, limit, samples
from tools.sound.measure import punch

# LUFS over the loudest 100 ms. The more often a sound is heard, the quieter it is.
FAINT, TABLE, CUE, RESULT, EVENT = -28, -22, -19, -17, -15
CEILING = 10 ** (-3 / 20)
TAIL, HALL_TAIL = 10 ** (-40 / 20), 10 ** (-30 / 20)

RECIPES: dict[str, tuple[Callable[[Rng], Wave], int]] = {
    "slide": (table.slide, TABLE),
    "land": (table.land, TABLE),
    "flip": (table.flip, TABLE),
    "peek": (table.peek, FAINT),
    "riffle": (table.riffle, TABLE),
    "sweep": (table.sweep, TABLE),
    "chip": (table.chip, TABLE),
    "chips": (table.chips, TABLE),
    "tick": (stingers.tick, FAINT),
    "press": (stingers.press, TABLE),
    "refuse": (stingers.refuse, TABLE),
    "turn": (stingers.turn, TABLE),
    "suspense": (stingers.suspense, CUE),
    "heartbeat": (stingers.heartbeat, CUE),
    "count": (stingers.count, FAINT),
    "clock": (stingers.clock, TABLE),
    "coin": (stingers.coin, EVENT),
    "win": (stingers.win, RESULT),
    "lose": (stingers.lose, TABLE),
    "bigloss": (moments.bigloss, CUE),
    "push": (stingers.push, CUE),
    "bust": (stingers.bust, CUE),
    "bigwin": (moments.bigwin, EVENT),
    "blackjack": (moments.blackjack, EVENT),
    "double": (moments.double, EVENT),
    "fivecard": (moments.fivecard, EVENT),
    "split": (moments.split, EVENT),
    "record": (moments.record, EVENT),
    "free": (casino.free, CUE),
    "rescue": (casino.rescue, CUE),
    "side-win": (casino.side_win, CUE),
    "bonus": (casino.bonus, EVENT),
    "combo": (stingers.combo, CUE),
    "mistake": (stingers.mistake, CUE),
    "floor": (moments.floor, EVENT),
    "perk": (stingers.perk, CUE),
    "life": (stingers.life, EVENT),
    "fanfare": (moments.fanfare, EVENT),
    "gameover": (moments.gameover, EVENT),
    "point": (scoring.point, TABLE),
    "charm-totals": (scoring.totals, CUE),
    "charm-ranks": (scoring.ranks, CUE),
    "charm-long": (scoring.long_hands, CUE),
    "charm-doubles": (scoring.doubles, CUE),
    "charm-fate": (scoring.fate, CUE),
    "charm-luck": (scoring.bad_luck, CUE),
    "charm-growing": (scoring.growing, CUE),
    "charm-money": (scoring.money, CUE),
    "multiply": (scoring.multiply, EVENT),
    "total-small": (run.total_small, CUE),
    "total-big": (run.total_big, RESULT),
    "total-huge": (run.total_huge, EVENT),
    "earn": (run.earn, TABLE),
    "buy": (run.buy, CUE),
    "sell": (run.sell, CUE),
    "trick": (run.trick, CUE),
    "remove": (run.remove, TABLE),
    "change": (run.change, CUE),
    "boss": (run.boss, EVENT),
    "unlock": (run.unlock, EVENT),
    "join": (party.join, CUE),
    "ready": (party.ready, TABLE),
    "reveal": (party.reveal, RESULT),
    "crown": (party.crown, RESULT),
    "podium": (party.podium, EVENT),
}


def seeded(file: str) -> Rng:
    """Each file has its own seed, so that changing one leaves the rest alone."""
    return np.random.default_rng(zlib.crc32(file.encode()))


def render(name: str, file: str) -> Wave:
    recipe, level = RECIPES[name]
    wave = band(recipe(seeded(file)), 45, 15_000)
    # The music comes back over a big moment's last echo, so that need not be kept.
    tail = HALL_TAIL if level == EVENT else TAIL
    end = np.flatnonzero(np.abs(wave) > tail * np.abs(wave).max())[-1] + samples(0.01)
    wave = fade(wave[:end], 0.0004, min(0.15, end / samples(5)))
    drive = 0.01
    for _ in range(6):  # Rounding the peaks costs a little loudness, so close in on the level.
        drive *= 10 ** ((level - punch(limit(wave * drive, CEILING))) / 20)
    return limit(wave * drive, CEILING)
