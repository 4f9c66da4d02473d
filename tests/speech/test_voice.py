import shutil
import sys
import time
import wave

import pytest

from blackjack_game.speech import programs
from blackjack_game.speech.programs import Program, VoiceSettings
from blackjack_game.speech.voice import Line, Voice

ENGLISH = VoiceSettings("en")
# Writes down its text, and talks for ever if that is "long".
SCRIBE = """import sys, time
text = sys.stdin.buffer.read()
open(sys.argv[1], "ab", 0).write(text)
time.sleep(60 * (text == b"long\\n"))"""


def wait_until(done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def voice():
    voice = Voice()
    yield voice
    voice.close()


@pytest.fixture
def said(tmp_path, monkeypatch):
    file = tmp_path / "said"
    file.touch()
    broken = Program((str(tmp_path / "no-such-program"),))
    scribe = Program((sys.executable, "-S", "-c", SCRIBE, str(file)))
    monkeypatch.setattr(programs, "installed", lambda voice_settings: [broken, scribe])
    return lambda: file.read_text("utf-8").splitlines()


def test_a_press_cuts_a_line_short_and_spares_only_a_waiting_result(voice, said):
    for line in (Line("long", ENGLISH), Line("card", ENGLISH), Line("result", ENGLISH, True)):
        voice.say(line)
    wait_until(said)
    assert said() == ["long"]
    voice.hush()
    voice.say(Line("next", ENGLISH))
    wait_until(lambda: not voice.busy)
    assert said() == ["long", "result", "next"] and not voice.missing


@pytest.mark.skipif(sys.platform != "linux", reason="spd-say is for Linux")
def test_spd_says_server_is_told_to_stop_before_the_next_line(voice, tmp_path, monkeypatch):
    calls, program = tmp_path / "calls", tmp_path / "spd-say"
    calls.touch()
    program.write_text(
        f"""#!/bin/sh
        [ "$1" = --cancel ] && text=cancel || read -r text || exit 0
        echo "$text" >>"{calls}"
        [ "$text" != long ] || exec {shutil.which("sleep")} 60"""
    )
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    voice.say(Line("long", ENGLISH))
    wait_until(calls.read_text)
    voice.hush()
    voice.say(Line("short", ENGLISH))
    wait_until(lambda: not voice.busy)
    voice.hush()
    voice.close()
    assert calls.read_text().split() == ["long", "cancel", "short"]


def test_a_name_arrives_as_plain_text(voice, said):
    voice.say(Line("-w Zoë; $(id) `id` 'Олег'\n!-![[volm 0]]\x01", ENGLISH))
    wait_until(lambda: not voice.busy)
    assert [line.split() for line in said()] == [
        ["-w", "Zoë;", "$(id)", "`id`", "'Олег'", "volm", "0"]
    ]


def test_a_program_that_fails_is_no_voice(voice, monkeypatch):
    failing = Program((sys.executable, "-S", "-c", "raise SystemExit(1)"))
    monkeypatch.setattr(programs, "installed", lambda voice_settings: [failing])
    voice.say(Line("Hello", ENGLISH))
    wait_until(lambda: not voice.busy)
    assert voice.missing


@pytest.mark.parametrize(
    ("platform", "first"), [("linux", "espeak-ng"), ("darwin", "say"), ("win32", "powershell")]
)
def test_each_system_has_its_own_program(platform, first, monkeypatch):
    voices = "Albert   en_US    # Hello\nEddy (German)  de_DE    # Hallo\nAnna  de_DE    # Hallo\n"
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr("subprocess.check_output", lambda *_, **__: voices)
    arguments = programs.installed(VoiceSettings("de"), platform)[0].arguments
    assert arguments[0] == first
    assert {"de", "Anna", "'de'"} & set(" ".join(arguments).split())


@pytest.mark.skipif(not shutil.which("espeak-ng"), reason="needs espeak-ng")
def test_the_real_espeak_speaks_at_the_chosen_rate(tmp_path):
    def seconds(rate):
        program = programs.installed(VoiceSettings("de", rate), "linux")[0]
        process = Program((*program.arguments, "-w", str(tmp_path / "said.wav"))).start()
        process.communicate(program.text("Zoë gewinnt 25 Dollar. Der Dealer hat 18."))
        with wave.open(str(tmp_path / "said.wav")) as sound:
            return sound.getnframes() / sound.getframerate()

    assert 1 < seconds(200) * 1.5 < seconds(100) < 6
