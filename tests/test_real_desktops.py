"""The real window's place and pixels: under openbox, on two monitors and on scaled Wayland."""

import ctypes
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pygame
import pytest
from PIL import ImageGrab

from tests.desktop import MAIN, SCREEN, Desktop, opened, require, until
from tools.play_built import bare_display, running

pytestmark = pytest.mark.slow

TWO_MONITORS = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 32768
EndSection
"""
LEFT, RIGHT = (0, 0, 1024, 768), (1024, 0, 800, 600)


def lies(desktop, area):
    """Waits until the window is there, and has drawn for that size."""
    try:
        desktop.until(lambda: (desktop.area(), desktop.game.size) == (area, [*area[2:]]), "it")
    except AssertionError as error:
        error.add_note(f"It lies at {desktop.area()}, not {area}, and draws {desktop.game.size}.")
        raise


def wait(desktop, seconds):
    """By the game's own clock."""
    end = desktop.game.seconds + seconds
    desktop.until(lambda: desktop.game.seconds > end, "time to pass")


def drag(desktop, x, y, w, h):
    desktop.xdotool("windowsize", desktop.window(), w, h, "windowmove", desktop.window(), x, y)
    wait(desktop, 1)
    assert desktop.area()[2:] == (w, h)
    return desktop.area()


def toggle_maximised(desktop):
    require("wmctrl")
    command = ["wmctrl", "-r", ":ACTIVE:", "-b", "toggle,maximized_vert,maximized_horz"]
    subprocess.run(command, env=desktop.env, check=True)
    wait(desktop, 1)
    return desktop.area()


def test_a_kiosk_fills_a_display_that_has_no_window_manager(tmp_path):
    require("Xvfb", "xdotool")
    with bare_display() as display, ExitStack() as stack:
        bare = Desktop(display, tmp_path, stack)
        command = [sys.executable, MAIN, "--kiosk", "--mute", "--data-dir", bare.data_dir]
        stack.enter_context(running(command, env=bare.env))
        grab = partial(ImageGrab.grab, xdisplay=display)
        until(lambda: grab().getextrema()[0][1] > 200, "the title")
        assert grab().getbbox() == (0, 0, *SCREEN)


def test_the_window_stays_as_and_where_it_was_left(desktop):
    desktop.play("--windowed")
    dragged = drag(desktop, 70, 90, 700, 400)
    for _launch in range(2):
        desktop.keys("F11")
        lies(desktop, (0, 0, *SCREEN))
        desktop.keys("F11")
        lies(desktop, dragged)
        desktop.quit()
        desktop.play()
        lies(desktop, dragged)

    maximised = toggle_maximised(desktop)
    assert maximised[2] == SCREEN[0]
    desktop.keys("F11")
    lies(desktop, (0, 0, *SCREEN))
    desktop.keys("F11")
    lies(desktop, maximised)
    desktop.quit()

    desktop.play("--size", "640x400")
    lies(desktop, (320, 160, 640, 400))
    desktop.quit()
    desktop.play()
    lies(desktop, maximised)
    assert toggle_maximised(desktop) == dragged


def test_a_launch_in_full_screen_goes_back_to_the_last_window(desktop):
    desktop.play("--windowed")
    dragged = drag(desktop, 200, 100, 600, 400)
    desktop.quit()
    desktop.play()
    lies(desktop, (0, 0, *SCREEN))
    desktop.keys("F11")
    lies(desktop, dragged)


def test_holding_f11_switches_once(desktop):
    desktop.play("--windowed")
    desktop.xdotool("keydown", "F11")
    lies(desktop, (0, 0, *SCREEN))
    end = desktop.game.seconds + 2
    while desktop.game.seconds < end:
        assert desktop.area() == (0, 0, *SCREEN)
    desktop.xdotool("keyup", "F11")


def test_a_minimised_window_draws_nothing_and_comes_back_whole(desktop):
    desktop.play("--size", "800x480")
    window = desktop.window()
    desktop.xdotool("windowminimize", "--sync", window)
    wait(desktop, 0.5)
    drawn = desktop.game.drawn
    wait(desktop, 1)
    assert desktop.game.drawn == drawn
    desktop.xdotool("windowactivate", window)

    def whole():
        picture = desktop.picture()
        return picture.size == (800, 480) and all(
            picture.getpixel(tuple(place)) == tuple(colour) for place, colour in desktop.game.spots
        )

    desktop.until(whole, "the whole picture")
    assert desktop.game.drawn > drawn


def screen_saver_is_on(desktop):
    x11, xss = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    server = ctypes.c_void_p(x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))
    info = (ctypes.c_long * 6)()  # An XScreenSaverInfo, whose second field is the state.
    xss.XScreenSaverQueryInfo(server, ctypes.c_ulong(x11.XDefaultRootWindow(server)), info)
    x11.XCloseDisplay(server)
    return ctypes.c_int(info[1]).value == 1


@pytest.mark.skipif(not hasattr(pygame, "Window"), reason="pygame 2.6 cannot block so short a wait")
def test_the_screen_saver_comes_on_except_in_a_kiosk(desktop):
    require("xset")
    subprocess.run(["xset", "s", "1"], env=desktop.env, check=True)
    for flag in ("--windowed", "--kiosk"):
        desktop.play(flag)
        desktop.xdotool("mousemove_relative", 3, 3)
        wait(desktop, 2.5)
        assert screen_saver_is_on(desktop) == (flag == "--windowed")
        desktop.quit()


def test_the_window_keeps_its_monitor_while_there_is_one(tmp_path):
    require("Xorg", "xrandr")
    config = tmp_path / "xorg.conf"
    config.write_text(TWO_MONITORS)
    server = ["Xorg", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-config", config]
    with opened(tmp_path, [*server, "-logfile", tmp_path / "xorg.log"]) as desktop:

        def xrandr(words):
            # The query makes the server look at what is plugged in.
            for flags in (words.split(), ["--query"]):
                subprocess.run(["xrandr", *flags], env=desktop.env, check=True)

        xrandr("--addmode DUMMY1 800x600")
        xrandr("--output DUMMY1 --mode 800x600 --right-of DUMMY0")
        desktop.play("--windowed")
        dragged = drag(desktop, 1100, 100, 600, 400)
        desktop.keys("F11")
        lies(desktop, RIGHT)
        desktop.quit()
        desktop.play()
        lies(desktop, RIGHT)
        desktop.keys("F11")
        lies(desktop, dragged)
        desktop.quit()

        xrandr("--output DUMMY1 --off")
        desktop.play()
        lies(desktop, (dragged[0] - RIGHT[0], *dragged[1:]))
        desktop.keys("F11")
        lies(desktop, LEFT)


@pytest.mark.skipif(not hasattr(pygame, "Window"), reason="only pygame-ce can ask for it")
@pytest.mark.parametrize(("scale", "driver"), [(1, "x11"), (2, "wayland")])
def test_a_scaled_wayland_screen_gets_all_its_pixels(desktop, scale, driver):
    """Weston fills the X screen, so that xdotool works its pointer and Pillow sees its output."""
    require("weston")
    with ExitStack() as stack:
        # Not under tmp_path, which may be too long for a socket's name.
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        desktop.env["XDG_RUNTIME_DIR"] = folder
        weston = "weston --backend=x11-backend.so --use-pixman --no-config --fullscreen --socket=w"
        size = f"--width={SCREEN[0] // scale} --height={SCREEN[1] // scale} --scale={scale}"
        stack.enter_context(running([*weston.split(), *size.split()], env=desktop.env))
        until(Path(folder, "w").exists, "weston")
        desktop.env["WAYLAND_DISPLAY"] = "w"
        del desktop.env["SDL_VIDEODRIVER"]
        desktop.window = lambda: desktop.xdotool("getactivewindow")
        desktop.play("--player", "Ann", "--seed", "4")
        lies(desktop, (0, 0, *SCREEN))
        assert desktop.game.driver == driver
        desktop.until(lambda: desktop.game.ready, "the betting")
        # Weston's pointer starts in the corner, and counts from the first motion that it sees.
        desktop.xdotool("mousemove", 1, 1)
        wait(desktop, 1)
        desktop.click(*desktop.game.widgets["deal"])
        desktop.until(lambda: desktop.game.showing == "PlayerTurn", "the deal")
        desktop.quit()
