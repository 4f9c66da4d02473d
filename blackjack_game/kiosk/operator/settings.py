"""The operator's settings. Each takes effect at once."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from blackjack_game import i18n
from blackjack_game.i18n import N_, _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.menus.accessibility import Accessibility
from blackjack_game.menus.settings import SettingsPage
from blackjack_game.menus.settings_form import SettingsForm
from blackjack_game.ui.widgets import Choice, Widget, switch
from blackjack_game.words import tables

_CREDITS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
_WAITS = (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)
_NUMBERS: dict[str, tuple[Iterable[int], Callable[[int], str]]] = {
    "credits_per_coin": (_CREDITS, words.credit_count),
    "credits_per_seat": (_CREDITS, words.credit_count),
    "rounds": ((1, 3, 5, 8, 10, 12, 15, 20, 25, 30, 50, 100), words.round_count),
    "attract_after": (_WAITS, words.seconds),
    "walk_away_after": (_WAITS, words.seconds),
    "countdown": ((5, *_WAITS[:6]), words.seconds),
}
"""The usual values of each numeric setting, and how they are worded."""
_LOOKS = (
    *("speed", "dealer_waits", "obvious_stands", "card_back", "display"),
    *("text_size", "high_contrast", "four_colour", "reduced_motion", "decision_clock"),
)


class _Settings(SettingsForm):
    """Its rows are the cabinet's settings, in place of the game's."""

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    def value(self, name: str) -> Any:
        return getattr(self.cabinet.config, name)

    def change(self, name: str, value: Any) -> None:
        self.cabinet.choices.change(name, value)
        self.cabinet.apply_settings()

    def choice(self, name: str, label: str, options: Mapping[Any, str], about: str = "") -> Choice:
        if name in self.cabinet.choices.changed and self.cabinet.has_file:
            in_file = getattr(self.cabinet.choices.file.config, name)
            note = _("Changed here: the file gives {value}.")
            about = f"{about} {note.format(value=options.get(in_file, in_file))}".strip()
        return super().choice(name, label, options, about)

    def number(self, name: str, label: str, about: str) -> Choice:
        """The file's value is always among the options."""
        usual, in_words = _NUMBERS[name]
        values = {*usual, getattr(self.cabinet.choices.file.config, name), self.value(name)}
        return self.choice(name, label, {value: in_words(value) for value in sorted(values)}, about)


class Pricing(_Settings):
    fixed_title = N_("Pricing")

    def rows(self) -> list[Widget]:
        return [
            self.switch("free_play", _("Free play"), _("Off, and a game costs credits.")),
            self.number("credits_per_coin", _("A coin buys"), _("Every coin key counts the same.")),
            self.number("credits_per_seat", _("A seat costs"), _("An Arcade Run is one seat.")),
        ]


class Games(_Settings):
    fixed_title = N_("Games on offer")

    def rows(self) -> list[Widget]:
        offered = self.cabinet.config.tables
        return [
            *(self.switch(game.setting, game.name) for game in self.cabinet.games),
            *(
                switch(
                    f"table-{name}",
                    tables.title(table),
                    name in offered,
                    partial(self._offer, name),
                    tables.summary(table),
                )
                for name, table in self.cabinet.choices.file.tables.items()
            ),
            self.number("rounds", _("A game is"), _("How long a game at a table lasts.")),
        ]

    def _offer(self, name: str, on: bool) -> None:
        file = self.cabinet.choices.file
        wanted = {*self.cabinet.config.tables, name} - (set() if on else {name})
        # The file's order is kept, as its first table is Quick Play.
        order = dict.fromkeys((*file.config.tables, *file.tables))
        self.change("tables", tuple(each for each in order if each in wanted))

    def change(self, name: str, value: Any) -> None:
        config = replace(self.cabinet.config, **{name: value})
        if config.tables or config.arcade_run:
            super().change(name, value)
        else:
            self.refuse(_("At least one game must stay on."))


class TimeOuts(_Settings):
    fixed_title = N_("Time-outs")

    def rows(self) -> list[Widget]:
        return [
            self.number(
                "attract_after", _("Attract loop after"), _("How long the title waits for a press.")
            ),
            self.number(
                "walk_away_after",
                _("“Still there?” after"),
                _("How long a game waits for a press."),
            ),
            self.number("countdown", _("Countdown"), _("When it runs out, the game is cleared.")),
        ]


class Volume(_Settings):
    fixed_title = N_("Volume")

    def rows(self) -> list[Widget]:
        return [
            self.volume("effects_volume", _("Effects")),
            self.volume("music_volume", _("Music")),
            self.switch("attract_sound", _("Sound in the attract loop")),
        ]


class LanguageAndKeys(_Settings):
    fixed_title = N_("Language and keys")

    def rows(self) -> list[Widget]:
        languages = {i18n.SYSTEM: _("As the system"), **i18n.LANGUAGES}
        maps = {"desktop": _("Keyboard"), "cabinet": _("Cabinet")}
        return [
            self.choice(
                "language", _("Language"), languages, _("Every new visitor starts with this.")
            ),
            self.choice(
                "key_map",
                _("Key map"),
                maps,
                _("Cabinet is for a stick and buttons on an encoder."),
            ),
        ]

    def change(self, name: str, value: object) -> None:
        super().change(name, value)
        self.ctx.change_settings(language=self.cabinet.config.language)


class Looks(_Settings):
    """Those of the game's own settings that suit a cabinet. A kiosk saves them only here."""

    fixed_title = N_("Look and pace")

    def rows(self) -> list[Widget]:
        rows = [*SettingsPage(self.ctx).rows(), *Accessibility(self.ctx).rows()]
        kept = [row for row in rows if isinstance(row, Choice) and row.id in _LOOKS]
        return [replace(row, change=partial(self.change, row.id)) for row in kept]

    def change(self, name: str, value: Any) -> None:
        store = self.ctx.store
        store.save_settings(replace(store.settings, **{name: value}))
        self.ctx.change_settings(**{name: value})
