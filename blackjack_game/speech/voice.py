"""Says lines one after another, on a thread of its own, so that no frame waits for speech."""

import subprocess
import threading
from collections import deque
from typing import NamedTuple

from blackjack_game.speech import programs
from blackjack_game.speech.programs import Program, VoiceSettings

_BACKLOG = 40


class Line(NamedTuple):
    text: str
    voice_settings: VoiceSettings
    kept: bool = False
    """True for a result, which is still said if a key is pressed before its turn."""


class Voice:
    def __init__(self) -> None:
        self.missing = False
        """No speech program is installed, or each of them has failed."""
        self._lines: deque[Line] = deque(maxlen=_BACKLOG)
        self._changed = threading.Condition()
        self._saying: Line | None = None
        self._process: subprocess.Popen[bytes] | None = None
        self._ready: tuple[Program, subprocess.Popen[bytes]] | None = None
        self._failed: set[str] = set()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name="voice", daemon=True)
        self._thread.start()

    @property
    def busy(self) -> bool:
        with self._changed:
            return bool(self._lines or self._saying)

    def say(self, line: Line) -> None:
        with self._changed:
            self._lines.append(line)
            self._changed.notify()

    def hush(self) -> None:
        with self._changed:
            kept = [line for line in self._lines if line.kept]
            self._lines = deque(kept, _BACKLOG)
            self._saying = None
            if self._process:
                self._process.kill()

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self.hush()
            self._changed.notify()
        self._thread.join(1)

    def _run(self) -> None:
        while line := self._next():
            working = (
                program
                for program in programs.installed(line.voice_settings)
                if program.arguments[0] not in self._failed
            )
            self.missing = not any(self._speak(program, line) for program in working)
            with self._changed:
                self._saying = None
        self._dismiss()

    def _next(self) -> Line | None:
        with self._changed:
            self._changed.wait_for(lambda: self._lines or self._closing)
            self._saying = None if self._closing else self._lines.popleft()
            return self._saying

    def _speak(self, program: Program, line: Line) -> bool:
        try:
            process = self._take(program)
            with self._changed:
                self._process = process
                if self._saying is None:
                    process.kill()
            process.communicate(program.text(line.text))
            cut_short = process.returncode != 0 and self._saying is None
            if cut_short:
                program.cancel()
            worked = process.returncode == 0 or cut_short
            # PowerShell is slow to start, so the next line's program is started ahead of time.
            if worked and not self._closing:
                self._ready = program, program.start()
        except OSError:
            worked = False
        if not worked:
            self._failed.add(program.arguments[0])
        return worked

    def _take(self, program: Program) -> "subprocess.Popen[bytes]":
        if self._ready and self._ready[0] == program and self._ready[1].poll() is None:
            process, self._ready = self._ready[1], None
            return process
        self._dismiss()
        return program.start()

    def _dismiss(self) -> None:
        if self._ready:
            process, self._ready = self._ready[1], None
            process.kill()
            process.communicate()
