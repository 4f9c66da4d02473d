"""A page whose rows are fields of the settings."""

from collections.abc import Mapping
from typing import Any

from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.page import Form
from blackjack_game.ui.widgets import Choice


class SettingsForm(Form):
    ctx: GameContext

    def choice(
        self,
        name: str,
        label: str,
        options: Mapping[Any, str],
        about: str = "",
        kind: type[Choice] = Choice,
    ) -> Choice:
        """A row for the field `name` of the settings."""
        value = getattr(self.ctx.settings, name)
        return kind(
            name,
            label,
            options,
            value,
            lambda new: self.ctx.change_settings(**{name: new}),
            about=about,
        )
