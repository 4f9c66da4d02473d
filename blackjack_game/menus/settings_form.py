"""A page whose rows are fields of the settings."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from blackjack_game.i18n import _, percent
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.page import Form
from blackjack_game.ui.widgets import Choice, Slider


class SettingsForm(Form):
    ctx: GameContext

    def value(self, name: str) -> Any:
        return getattr(self.ctx.settings, name)

    def change(self, name: str, value: Any) -> None:
        self.ctx.change_settings(**{name: value})

    def choice(self, name: str, label: str, options: Mapping[Any, str], about: str = "") -> Choice:
        """A row for the setting called `name`."""
        change = partial(self.change, name)
        return Choice(name, label, options, self.value(name), change, about=about)

    def switch(self, name: str, label: str, about: str = "") -> Choice:
        return self.choice(name, label, {False: _("Off"), True: _("On")}, about)

    def percentage(self, name: str, label: str, levels: Iterable[int]) -> Choice:
        return self.choice(name, label, {level: percent(level / 100) for level in levels})

    def volume(self, name: str, label: str) -> Slider:
        row = self.percentage(name, label, range(0, 101, 10))
        return Slider(name, label, row.options, row.value, row.change, about=row.about)
