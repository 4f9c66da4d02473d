"""A cabinet's life, in order. Each step returns what it saw, or raises Failed."""

import time
from collections.abc import Callable
from itertools import count
from pathlib import Path

import numpy
from PIL import Image

from blackjack_game.kiosk.config import Config
from tools.boot.cabinet import DATA, SETTINGS, Cabinet, expect
from tools.boot.machine import SCREEN, until

POWER_CUTS = 10
_APT = "DEBIAN_FRONTEND=noninteractive apt-get --yes --no-install-recommends"
_WAV_HEADER = 44


def _pixels(path: Path) -> numpy.ndarray:
    return numpy.asarray(Image.open(path).convert("L"), dtype=float)


def install(cabinet: Cabinet) -> str:
    cabinet.switch_on()
    cabinet.shell(f"tar -xf /dev/vdb -C /srv; {_APT} install /srv/this/*.deb")
    expect(cabinet.unit("ActiveState") == "inactive", "it took the screen before it had a PIN")
    cabinet.shell("echo 2468 | blackjack-kiosk pin")
    cabinet.configure(free_play="false", rounds="100")
    cabinet.reboot()
    return cabinet.shell("echo Debian $(cat /etc/debian_version), $(dpkg-query --show cage)")


def attract(cabinet: Cabinet) -> str:
    cabinet.wait_for_game()
    expect(cabinet.unit("NRestarts") == "0", "the game did not start at its first try")
    ready = int(cabinet.unit("ActiveEnterTimestampMonotonic")) / 1e6
    shown = _pixels(cabinet.photograph("title"))
    time.sleep(Config().attract_after)
    changes = 0
    for number in range(1, 5):
        before, shown = shown, _pixels(cabinet.photograph(f"attract-{number}"))
        changes += abs(shown - before).mean() > 10
        time.sleep(10)
    expect(changes, "the title never gave way to the attract loop")
    return f"the first frame came {ready:.0f} s after the kernel started"


def play_a_run(cabinet: Cabinet) -> str:
    cabinet.insert_coin()
    cabinet.photograph("coin")
    photographs = count(1)

    def played() -> bool:
        for key in ("ret", "s") * 4:
            cabinet.press(key)
            time.sleep(0.7)
        if cabinet.game():
            cabinet.photograph(f"run-{next(photographs)}")
        elif cabinet.scores():
            return True
        elif not cabinet.books()["credits"]:
            cabinet.insert_coin()  # A run without a point leaves no score.
        return False

    until("a run to leave a score", played)
    sound = numpy.frombuffer(cabinet.sound.read_bytes()[_WAV_HEADER:], numpy.uint8)
    expect(sound.any(), "the sound card was silent")
    return f"it scored {cabinet.scores()[0]['score']:,}, with sound"


def cut_the_power(cabinet: Cabinet) -> str:
    cabinet.configure(arcade_run="false", party="false")
    cabinet.shell("systemctl restart blackjack-kiosk")
    cabinet.wait_for_game()
    for cut in range(POWER_CUTS):
        cabinet.insert_coin()
        before = cabinet.reach_mid_hand()
        books = cabinet.books()
        cabinet.photograph(f"cut-{cut}-before")
        if cut % 2:
            # These land around the write of a move, which must be all there or not at all.
            cabinet.press("h")
            time.sleep(cut * 0.01)
        cabinet.cut_power()
        cabinet.switch_on()
        cabinet.wait_for_game()
        cabinet.photograph(f"cut-{cut}-after")
        after = cabinet.table_log()
        kept = after and after._replace(entries=after.entries[: len(before.entries)])
        expect((kept if cut % 2 else after) == before, f"cut {cut}: {before} became {after}")
        expect(cabinet.books() == books, f"cut {cut}: the books {books} changed")
        cabinet.finish_hand()
    return f"{POWER_CUTS} cuts kept the hand and the books: {cabinet.books()}"


def _resumes_after(cabinet: Cabinet, name: str, event: Callable[[], object]) -> None:
    def kept() -> object:
        files = cabinet.shell(f"cat {SETTINGS} {DATA}/kiosk-pin.json")
        return cabinet.table_log(), cabinet.books(), cabinet.scores(), files

    cabinet.reach_mid_hand()
    before, started = kept(), cabinet.unit("InvocationID")
    event()
    until("a restart", lambda: cabinet.unit("InvocationID") != started, 120)
    cabinet.wait_for_game()
    cabinet.photograph(name)
    expect((after := kept()) == before, f"{before} became {after}")
    cabinet.finish_hand()


def freeze(cabinet: Cabinet) -> str:
    for number, program in enumerate(("blackjack", "cage", "Xwayland"), 1):
        stop = f"kill -STOP $(pgrep --oldest --exact {program})"
        _resumes_after(cabinet, f"frozen-{program}", lambda: cabinet.shell(stop))  # noqa: B023
        journal = cabinet.shell("journalctl --boot --unit blackjack-kiosk")
        expect(journal.count("result 'watchdog'") == number, f"no watchdog for {program}")
    return "the watchdog restarted a frozen game, cage and Xwayland, and each hand went on"


def try_to_leave(cabinet: Cabinet) -> str:
    started = cabinet.unit("InvocationID")
    chords = ["ctrl alt f2", "alt f4", "alt sysrq b", "ctrl alt backspace", "sleep", "power"]
    for chord in (*chords, *["ctrl alt delete"] * 10):
        cabinet.press(*chord.split())
    cabinet.press_power_button()
    time.sleep(5)
    expect(cabinet.unit("InvocationID") == started, "a key restarted the game")
    expect(cabinet.shell("cat /sys/class/tty/tty0/active") == "tty1", "a key changed the console")
    # While the game restarts, the kernel's console has the keyboard.
    cabinet.shell("systemctl stop blackjack-kiosk")
    for chord in ("alt sysrq b", *["ctrl alt delete"] * 10):
        cabinet.press(*chord.split())
    time.sleep(5)
    cabinet.shell("systemctl start blackjack-kiosk")
    cabinet.wait_for_game()
    return "no console key, SysRq, Ctrl+Alt+Del or power button did anything"


def upgrade(cabinet: Cabinet) -> str:
    _resumes_after(cabinet, "upgraded", lambda: cabinet.shell(f"{_APT} install /srv/next/*.deb"))
    log = cabinet.shell(f"cat {DATA}/logs/blackjack.log")
    expect("ERROR" not in log and "without sound" not in log, f"the game complained: {log}")
    return "in mid-hand, it kept the hand, credits, books, scores, settings and PIN"


def rotate(cabinet: Cabinet) -> str:
    wide, high = SCREEN
    # Where a touch a quarter across and a tenth down falls in the turned picture.
    places = {90: (0.1 * high, 0.75 * wide), 180: (0.75 * wide, 0.9 * high)}
    places |= {270: (0.9 * high, 0.25 * wide), 0: (0.25 * wide, 0.1 * high)}
    for degrees, place in places.items():
        cabinet.shell(f"blackjack-kiosk rotate {degrees}")
        cabinet.wait_for_game()
        for across in (0.3, 0.25):
            cabinet.point(across, 0.1)
            time.sleep(1)
        cabinet.photograph(f"turned-{degrees}")
        ask = "DISPLAY=:0 setpriv --reuid blackjack xdotool getmouselocation --shell"
        found = [int(line[2:]) for line in cabinet.shell(ask).splitlines()[:2]]
        expect(numpy.allclose(found, place, atol=3), f"{degrees}: {found} is not at {place}")
    return "touches follow the picture at 90, 180, 270 and 0 degrees"


def remove(cabinet: Cabinet) -> str:
    books, scores = cabinet.books(), cabinet.scores()
    cabinet.shell(f"{_APT} purge blackjack blackjack-kiosk; ! pgrep --exact blackjack")
    left = cabinet.shell("find /etc /usr -name '*blackjack*' -o -lname /dev/null -name 'ctrl-*'")
    expect(not left, f"purging left {left}")
    cabinet.shell(f"{_APT} install /srv/this/*.deb")
    expect((cabinet.books(), cabinet.scores()) == (books, scores), "purging lost the data")
    return "purging and installing again kept the books and scores"


STEPS: list[Callable[[Cabinet], str]] = [
    install,
    attract,
    play_a_run,
    cut_the_power,
    freeze,
    try_to_leave,
    upgrade,
    rotate,
    remove,
]
