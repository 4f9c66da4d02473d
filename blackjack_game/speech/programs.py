"""The system's speech programs. Each reads its text from standard input, never from a shell."""

import ctypes
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

_WORDS_A_MINUTE = 180
_CANCEL_SECONDS = 2
_SAPI = """
Add-Type -AssemblyName System.Speech;
$voice = New-Object System.Speech.Synthesis.SpeechSynthesizer;
$local = $voice.GetInstalledVoices() | Where-Object
{{ $_.Enabled -and $_.VoiceInfo.Culture.TwoLetterISOLanguageName -eq '{language}' }};
if ($local -and $voice.Voice.Culture.TwoLetterISOLanguageName -ne '{language}')
{{ $voice.SelectVoice(@($local)[0].VoiceInfo.Name) }};
$voice.Rate = {rate}; $voice.Volume = {volume};
$reader = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8);
$voice.Speak($reader.ReadToEnd())
"""


class VoiceSettings(NamedTuple):
    language: str
    rate: int = 100
    volume: int = 100
    """Both in percent."""


class Program(NamedTuple):
    arguments: tuple[str, ...]
    preamble: str = ""
    cancel_flag: str | None = None
    """For a program that hands its text to a server, which would speak on without it."""

    def cancel(self) -> None:
        if self.cancel_flag:
            with Program((self.arguments[0], self.cancel_flag)).start() as process:
                try:
                    process.wait(_CANCEL_SECONDS)
                except subprocess.TimeoutExpired:
                    process.kill()

    def start(self) -> "subprocess.Popen[bytes]":
        """It waits for its text."""
        with _system_libraries() as environment:
            return subprocess.Popen(
                self.arguments,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                env=environment,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )

    def text(self, words: str) -> bytes:
        # Remove commands from names: espeak-ng and say obey "[[...]]", and spd-say "!-!".
        printable = "".join(sign if sign.isprintable() else " " for sign in words)
        return (self.preamble + re.sub(r"[\[\]]|!-!", " ", printable) + "\n").encode()


@contextmanager
def _system_libraries() -> Iterator[dict[str, str]]:
    """An executable's own libraries are not the ones that the system's programs need."""
    environment, bundle = dict(os.environ), getattr(sys, "_MEIPASS", None)
    if getattr(sys, "frozen", False):
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    if sys.platform == "win32" and bundle:
        # On Windows a child inherits the DLL search path, not a variable.
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            yield environment
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)
    else:
        yield environment


def installed(voice_settings: VoiceSettings, platform: str = sys.platform) -> list[Program]:
    """The best first."""
    return [
        program._replace(arguments=(path, *program.arguments[1:]))
        for program in _known(voice_settings, platform)
        if (path := shutil.which(program.arguments[0]))
    ]


def _known(voice_settings: VoiceSettings, platform: str) -> list[Program]:
    language, rate, volume = voice_settings
    pace = str(_WORDS_A_MINUTE * rate // 100)
    espeak = "--stdin", "-b", "1", "-v", language, "-s", pace, "-a", str(volume)
    programs = [Program(("espeak-ng", *espeak)), Program(("espeak", *espeak))]
    if platform == "win32":
        script = _SAPI.format(language=language, rate=min((rate - 100) // 15, 10), volume=volume)
        shell = "powershell", "-NoProfile", "-NonInteractive", "-Command"
        return [Program((*shell, " ".join(script.split()))), *programs]
    if platform == "darwin":
        say = "say", "-r", pace, *_mac_voice(language)
        return [Program(say, f"[[volm {volume / 100}]] "), *programs]
    levels = "-r", str(min(rate - 100, 100)), "-i", str(volume - 100)
    dispatcher = "spd-say", "--pipe-mode", "--wait", "-l", language, *levels
    return [*programs, Program(dispatcher, cancel_flag="--cancel")]


@cache
def _mac_voice(language: str) -> tuple[str, ...]:
    usual = {"en": "Samantha|Daniel", "es": "M[oó]nica|Paulina", "de": "Anna"}.get(language, "")
    try:
        listed = subprocess.check_output(["say", "-v", "?"], encoding="utf-8", timeout=5)
    except (OSError, subprocess.SubprocessError):
        return ()
    names = re.findall(rf"^(.+?) +{language}_\w+ +#", listed, re.MULTILINE)
    # The list begins with novelty voices.
    names.sort(key=lambda name: not re.match(usual, name))
    return ("-v", names[0]) if names else ()
