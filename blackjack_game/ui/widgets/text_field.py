"""A line of typed text."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from blackjack_game.i18n import _
from blackjack_game.sitting import names
from blackjack_game.ui import scripts, theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets.base import Look, Widget, draw_focus


@dataclass(eq=False)
class TextField(Widget):
    text: str
    change: Callable[[str], object]
    limit: int
    selected: bool = False
    """The text is a suggestion, which typing replaces."""
    done: Callable[[], object] | None = None
    """Called by the on-screen keyboard's Done, and by an Enter that no button takes."""
    pick: Callable[[str], str] = str
    """Takes what is wanted out of a pasted text."""
    composing: str = ""
    """An input method's unfinished letters."""

    @property
    def spoken(self) -> str:
        return f"{self.label}: {self._shown}"

    @property
    def _shown(self) -> str:
        return ("" if self.selected and self.composing else self.text) + self.composing

    def type(self, letters: str) -> str:
        """Returns what is wrong with them, if anything."""
        self.composing = ""
        letters = "".join(filter(names.may_hold, self.pick(letters)))
        if not letters:
            return ""
        text = unicodedata.normalize("NFC", ("" if self.selected else self.text) + letters)
        self.change(text[: self.limit])
        if len(text) > self.limit:
            return _("At most {limit} characters fit here.").format(limit=self.limit)
        return ""

    def erase(self) -> None:
        self.change("" if self.selected else scripts.without_last(self.text))

    def draw(self, painter: Painter, look: Look) -> None:
        if look.focused:
            draw_focus(painter, self.box, 16)
        self.draw_text(painter, caret=look.focused)

    def draw_text(self, painter: Painter, *, caret: bool) -> None:
        painter.panel(self.box, "#060917", theme.BRASS, 16)
        room = self.box.inset(20, 8)
        style = theme.STRONG.sized(self.box.h * 0.5)
        fitted = painter.measure(self._shown, style, room.w, room.h)
        ink = room.middle(fitted.width + 16, fitted.height)
        if self.selected:
            painter.panel(ink, theme.COOL.dark, None, 8)
        elif caret:
            x = ink.x + 1 if scripts.ends_on_the_left(self._shown) else ink.right - 5
            painter.panel(Box(x, ink.y, 4, ink.h), theme.CYAN, None, 2)
        painter.text(self._shown, room, style)
