"""The drums, as instruments that a part can play."""

from collections.abc import Callable

from tools.sound import instruments as play
from tools.sound.dsp import Rng, Wave, burst, fade, hertz, mix, modes
from tools.sound.instruments import Instrument
from tools.sound.table import wood


def _drum(hit: Callable[[Rng], Wave]) -> Instrument:
    return lambda rng, note, held, force: force**2 * hit(rng)


def _jingles(rng: Rng) -> Wave:
    zils = modes(0.2, *((rng.uniform(4800, 9500), 0.2, 0.035) for _ in range(12)))
    return mix((0, 1, zils), (0.012, 0.5, zils), (0, 0.5, burst(rng, 0.02, 4500, 9000)))


def _backbeat(rng: Rng) -> Wave:
    head = modes(0.25, (196, 1, 0.04), (340, 0.5, 0.03))
    return mix((0, 1, head), (0, 0.55, burst(rng, 0.045, 900, 6500)))


kick = _drum(play.kick)
hat = _drum(play.hat)
brush = _drum(play.snare)
snare = _drum(_backbeat)
tambourine = _drum(_jingles)
ride = _drum(lambda rng: play.cymbal(rng, 0.22))
splash = _drum(lambda rng: play.cymbal(rng, 0.4))
rim = _drum(lambda rng: mix((0, 1, wood(rng, 1175, 0.01)), (0, 0.7, wood(rng, 392, 0.016))))
shaker = _drum(lambda rng: fade(burst(rng, 0.022, 4000, 8000), 0.014, 0))
washboard = _drum(
    lambda rng: mix(*((0.009 * rib, 0.8**rib, burst(rng, 0.003, 1500, 6000)) for rib in range(5)))
)


def block(rng: Rng, note: int, held: float, force: float) -> Wave:
    return force * wood(rng, hertz(note), 0.025)


def tom(rng: Rng, note: int, held: float, force: float) -> Wave:
    return force**2 * play.kick(rng, hertz(note), 0.08)


def timpani(rng: Rng, note: int, held: float, force: float) -> Wave:
    f = hertz(note)
    head = modes(2, (f, 1, 0.5), (f * 1.5, 0.6, 0.35), (f * 1.99, 0.4, 0.3), (f * 2.44, 0.2, 0.12))
    return force**2 * mix((0, 1, head), (0, 0.35, burst(rng, 0.025, 60, 700)))
