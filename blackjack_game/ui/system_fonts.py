"""Finds a font of this machine for a letter that ours lack, a few files a frame."""

from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

import pygame

from blackjack_game.assets import for_sdl

_FILES_A_STEP = 4
_TRIAL_SIZE = 16
_IN_NO_FONT = "\U0010fffd"
_BROAD = (
    *("notosanscjk", "segoeui", "nirmalaui", "leelawadeeui", "microsoftyahei", "yugothic"),
    *("malgungothic", "pingfang", "hiraginosans", "applesdgothic", "geezapro", "dejavusans"),
)
"""Families of Linux, Windows and macOS that suit ours, and whose names tell no script."""
_ONLY_PLACEHOLDERS = "lastresort"

Files = dict[str, str]
"""The file of each family."""


def has(font: pygame.font.Font, letter: str) -> bool:
    """pygame cannot ask this, so compare the letter with the font's sign for a missing one."""
    return _drawn(font, letter) not in (None, _drawn(font, _IN_NO_FONT))


def _drawn(font: pygame.font.Font, letter: str) -> bytes | None:
    try:
        return font.render(letter, True, "white").get_buffer().raw
    except (pygame.error, ValueError):
        return None  # It has no width, or is a null character.


def installed() -> Files:
    """Slow the first time: it runs fc-list, or reads the registry."""
    found = {name: pygame.font.match_font(name, bold=True) for name in pygame.font.get_fonts()}
    return {name: path for name, path in found.items() if path and _ONLY_PLACEHOLDERS not in name}


class SystemFonts:
    def __init__(self) -> None:
        self.revision = 0
        """Rises when a search has ended, after which text must be set again."""
        self._paths: dict[str, str | None] = {}
        self._chosen: dict[str, dict[str, pygame.font.Font]] = {}
        """The fonts in use for each script, by path."""
        self._wanted: dict[str, str] = {}
        self._listing: Future[Files] | None = None
        self._search: Iterator[None] | None = None

    @property
    def searching(self) -> bool:
        return bool(self._wanted)

    def path(self, letter: str, script: str) -> str | None:
        """None while it is being looked for, and if no font has it."""
        if letter not in self._paths and letter not in self._wanted:
            if chosen := self._among_chosen(letter, script):
                self._paths[letter] = chosen
            else:
                self._wanted[letter] = script
        return self._paths.get(letter)

    def lacks(self, letter: str) -> bool:
        return self._paths.get(letter, "") is None

    def step(self) -> bool:
        """Searches a little. Returns whether the search has just ended."""
        if not self._wanted:
            return False
        if self._listing is None:
            thread = ThreadPoolExecutor(1, "fonts")
            self._listing = thread.submit(installed)
            thread.shutdown(wait=False)
        if self._listing.done():
            self._search = self._search or self._find_wanted(self._listing.result())
            for _file in zip(range(_FILES_A_STEP), self._search, strict=False):
                pass
        if not self._wanted:
            self._search = None
            self.revision += 1
        return not self._wanted

    def _among_chosen(self, letter: str, script: str) -> str | None:
        fonts = self._chosen.get(script, {})
        return next((path for path, font in fonts.items() if has(font, letter)), None)

    def _find_wanted(self, files: Files) -> Iterator[None]:
        """One pass over the files for each script. Pauses after each file that it opens."""
        while self._wanted:
            script = next(iter(self._wanted.values()))
            letters = {letter for letter, its in self._wanted.items() if its == script}
            found = {letter: self._among_chosen(letter, script) for letter in letters}
            families = sorted(files, key=lambda family: _rank(family, script))
            for path in dict.fromkeys(files[family] for family in families):
                if all(found.values()):
                    break
                with suppress(OSError, pygame.error):
                    font = pygame.font.Font(for_sdl(path), _TRIAL_SIZE)
                    if new := [c for c in letters if not found[c] and has(font, c)]:
                        self._chosen.setdefault(script, {})[path] = font
                        found |= dict.fromkeys(new, path)
                yield
            self._paths |= found
            self._wanted = {c: its for c, its in self._wanted.items() if c not in found}


def _rank(family: str, script: str) -> tuple[bool, bool, bool, int, str]:
    """Lowest for the likeliest and plainest: "notosansarabic" before "notonaskharabicui"."""
    broad, plain = family.startswith(_BROAD), "sans" in family or "color" in family
    return script not in family, not broad, not plain, len(family), family
