"""A run's totals, its shop, its tricks and its boss."""

from tools.sound import plucked, table
from tools.sound.dsp import Rng, Wave, burst, fade, hertz, modes, noise, pitch, times
from tools.sound.instruments import bass, chime, cymbal, horn, kick, piano, vibes
from tools.sound.moments import stab, tutti
from tools.sound.stingers import hall, near, notes


def total_small(rng: Rng) -> Wave:
    return near(
        rng,
        (0, 0.6, kick(rng, 87.3, 0.04)),
        (0, 0.7, notes(rng, piano, "F4 A4 C5", 0.1)),
        (0, 0.5, notes(rng, chime, "F6", 0.03)),
    )


def total_big(rng: Rng) -> Wave:
    return near(
        rng,
        (0, 0.8, kick(rng, 87.3)),
        (0, 1, stab(rng, "A3 F4 A4 C5", "F2", 0.25)),
        (0, 0.25, cymbal(rng, 0.12)),
        (0.03, 0.45, notes(rng, chime, "C6 F6 A6", 0.1, 0.06)),
    )


def total_huge(rng: Rng) -> Wave:
    """It lands at once, with no call before it: the count has been the call."""
    return hall(rng, (0, 0.7, kick(rng, 43.7, 0.14)), (0, 1, tutti(rng, 0.55)))


def earn(rng: Rng) -> Wave:
    """One small coin, quiet enough to be counted out."""
    f = hertz(pitch("F7"))
    disc = modes(0.2, (f, 1, 0.04), (f * 1.5, 0.5, 0.03), (f * 2.32, 0.3, 0.015))
    return near(rng, (0, 0.3, burst(rng, 0.002, 1500, 7000)), (0, 0.7, disc), (0.04, 1, disc))


def buy(rng: Rng) -> Wave:
    """The till's drawer, and its bell going up."""
    return near(
        rng,
        (0, 0.6, table.wood(rng, 262, 0.015)),
        (0, 0.3, table.chip(rng)),
        (0.07, 0.8, notes(rng, chime, "C6 F6", 0.1, 0.07)),
        (0.14, 0.3, notes(rng, chime, "A6", 0.1)),
    )


def sell(rng: Rng) -> Wave:
    """Two notes down, and coins pushed across."""
    coins = [(0.12 + 0.06 * number, 0.3 - 0.07 * number, earn(rng)) for number in range(3)]
    return near(rng, (0, 1, notes(rng, plucked.pizzicato, "C5 F4", 0.06, 0.08, 1)), *coins)


def trick(rng: Rng) -> Wave:
    """A snap of the fingers, and a harp that ends on a question."""
    harp = notes(rng, plucked.nylon, "D5 F5 G5 A5 C6 D6 G6", 0.1, 0.032, 1)
    return near(rng, (0, 0.8, burst(rng, 0.006, 1200, 4000)), (0.04, 0.6, harp))


def remove(rng: Rng) -> Wave:
    """A card torn in two."""
    fibres = noise(rng, 0.2, 30, 300).clip(0) * (0.5 + 3 * times(0.2))
    tear = fade(noise(rng, 0.2, 900, 5000) * fibres, 0.002, 0.02)
    return near(
        rng,
        (0, 0.8, burst(rng, 0.004, 900, 6000)),
        (0, 0.5, tear),
        (0.19, 0.9, notes(rng, plucked.pizzicato, "D3", 0.04)),
    )


def change(rng: Rng) -> Wave:
    """A card turned over, and a chord that resolves as it lands."""
    return near(
        rng,
        (0, 0.7, table.flip(rng)),
        (0, 0.5, notes(rng, vibes, "G5 Bb5", 0.02)),
        (0.11, 0.6, notes(rng, chime, "A5 C6 F6", 0.06, 0.025)),
    )


def boss(rng: Rng) -> Wave:
    """Low brass and drums step up to D minor."""
    return near(
        rng,
        (0, 0.7, kick(rng, 110, 0.06)),
        (0, 0.7, notes(rng, horn, "A2 E3 A3", 0.12, force=1)),
        (0.22, 0.9, kick(rng, 73.4, 0.13)),
        (0.22, 0.8, notes(rng, horn, "D3 A3 D4 F4", 0.5, force=1)),
        (0.22, 0.6, notes(rng, bass, "D2", 0.5)),
        (0.22, 0.25, cymbal(rng, 0.18)),
    )


def unlock(rng: Rng) -> Wave:
    """A key turns, and bells open out."""
    return hall(
        rng,
        (0, 0.7, table.chip(rng)),
        (0.09, 0.8, table.wood(rng, 349, 0.015)),
        (0.18, 0.6, notes(rng, chime, "F5 C6 F6 A6 C7", 0.2, 0.06)),
        (0.18, 0.4, notes(rng, vibes, "F4 A4 C5", 0.3)),
    )
