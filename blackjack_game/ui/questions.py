"""Dialogs that ask before something is lost, or for a line of text."""

from collections.abc import Callable

from blackjack_game.i18n import _
from blackjack_game.sitting.names import MAX_LENGTH, prompt
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.widgets import Button, TextField, Widget


def close_then(ctx: Context, action: Callable[[], object]) -> Callable[[], None]:
    """For a dialog's button: closes the dialog before it acts."""

    def close_and_act() -> None:
        ctx.scenes.pop()
        action()

    return close_and_act


def confirm(
    ctx: Context,
    title: str,
    text: str,
    label: str,
    action: Callable[[], object],
    tone: theme.Tone = theme.STOP,
) -> None:
    """Opens with Cancel focused, so that a second Enter destroys nothing."""
    buttons = [
        Button("cancel", _("Cancel"), ctx.scenes.pop, command=Command.MENU),
        Button("confirm", label, close_then(ctx, action), tone),
    ]
    ctx.scenes.push(Dialog(ctx, title, text, buttons))


class TextPrompt(Dialog):
    """`accept` gets the answer, and raises ValueError with a reason to have it typed again."""

    def __init__(
        self,
        ctx: Context,
        title: str,
        about: str,
        answer: str,
        limit: int,
        accept: Callable[[str], object],
    ) -> None:
        super().__init__(ctx, title)
        self._about, self._answer, self._limit, self._accept = about, answer, limit, accept
        self._edited = False

    def body_height(self) -> float:
        return 100

    def content(self, body: Box) -> list[Widget]:
        suggested = bool(self._answer) and not self._edited
        field = TextField(
            "answer",
            self.title,
            self._answer,
            self._type,
            self._limit,
            suggested,
            about=self._about,
        )
        return [field.at(body.middle(620, 92))]

    def buttons(self) -> list[Widget]:
        return [
            Button("cancel", _("Cancel"), self.back, command=Command.MENU),
            Button("ok", _("OK"), self._finish, theme.GO, command=Command.CONFIRM),
        ]

    def _type(self, answer: str) -> None:
        self._answer, self._edited = answer, True

    def _finish(self) -> None:
        try:
            self._accept(self._answer)
        except ValueError as error:
            self.focus = "answer"
            self.refuse(str(error))
        else:
            self.back()


def ask_name(
    ctx: Context, title: str, name: str, accept: Callable[[str], object], limit: int = MAX_LENGTH
) -> None:
    ctx.scenes.push(TextPrompt(ctx, title, prompt(limit), name, limit, accept))
