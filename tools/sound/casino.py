"""The sounds of the variants and the side bets."""

from tools.sound.dsp import Rng, Wave
from tools.sound.instruments import chime, cymbal, horn, vibes
from tools.sound.moments import stab
from tools.sound.stingers import near, notes
from tools.sound.table import chip, sweep


def free(rng: Rng) -> Wave:
    """A chip of metal, not clay: it lands, and rings twice."""
    return near(rng, (0, 0.5, chip(rng)), (0, 1, notes(rng, chime, "C7 F7", 0.03, 0.07)))


def rescue(rng: Rng) -> Wave:
    """A ship's horn, and the chips hauled in. It falls and has no bell, as the hand is lost."""
    call = notes(rng, horn, "A3 D3", 0.11, 0.15, 0.6)
    return near(rng, (0, 0.3, chip(rng)), (0, 1, call), (0.1, 0.25, sweep(rng)))


def side_win(rng: Rng) -> Wave:
    """Two quick notes, short enough for the deal to go on over them."""
    return near(rng, (0, 1, notes(rng, vibes, "F5 F6", 0.04, 0.08, 1)), (0, 0.3, chip(rng)))


def bonus(rng: Rng) -> Wave:
    """Castanets, and a flourish."""
    clicks = [(0.055 * n, 0.5, chip(rng)) for n in range(4)]
    return near(
        rng,
        *clicks,
        (0, 0.8, notes(rng, horn, "C5 D5 C5 E5", 0.03, 0.055, 0.95)),
        (0.24, 1, stab(rng, "F4 A4 C5 F5", "F2", 0.3)),
        (0.24, 0.45, notes(rng, chime, "F6 A6 C7 F7", 0.08, 0.06)),
        (0.24, 0.25, cymbal(rng, 0.1)),
    )
