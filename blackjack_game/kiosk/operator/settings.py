"""The operator's settings. Each takes effect at once."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from blackjack_game import i18n
from blackjack_game.i18n import N_, _, percent
from blackjack_game.kiosk import words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.menus.accessibility import Accessibility
from blackjack_game.menus.settings import SettingsPage
from blackjack_game.scenes.context import GameContext
from blackjack_game.ui.page import Form
from blackjack_game.ui.widgets import Choice, Slider, Widget, switch
from blackjack_game.words import tables

_CREDITS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
_ROUNDS = (1, 3, 5, 8, 10, 12, 15, 20, 25, 30, 50, 100)
_WAITS = (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)
_LOOKS = (
    *("speed", "dealer_waits", "card_back", "display"),
    *("text_size", "high_contrast", "four_colour", "reduced_motion", "decision_clock"),
)


class _Settings(Form):
    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)
        self.cabinet = cabinet

    def choice(
        self,
        key: str,
        label: str,
        options: Mapping[Any, str],
        about: str = "",
        kind: type[Choice] = Choice,
    ) -> Choice:
        choices = self.cabinet.choices
        if key in choices.changed and self.cabinet.has_file:
            filed = getattr(choices.file.config, key)
            note = _("Changed here: the file gives {value}.")
            about = f"{about} {note.format(value=options.get(filed, filed))}".strip()
        value = getattr(choices.config, key)
        return kind(key, label, options, value, partial(self.change, key), about=about)

    def number(
        self, key: str, label: str, usual: Iterable[int], name: Callable[[int], str], about: str
    ) -> Choice:
        """The file's value is always among the options."""
        choices = self.cabinet.choices
        values = {*usual, getattr(choices.file.config, key), getattr(choices.config, key)}
        return self.choice(key, label, {value: name(value) for value in sorted(values)}, about)

    def switch(self, key: str, label: str, about: str = "") -> Choice:
        return self.choice(key, label, {False: _("Off"), True: _("On")}, about)

    def change(self, key: str, value: object) -> None:
        self.cabinet.choices.change(key, value)
        self.cabinet.apply_settings()


class Pricing(_Settings):
    fixed_title = N_("Pricing")

    def rows(self) -> list[Widget]:
        return [
            self.switch("free_play", _("Free play"), _("Off, and a game costs credits.")),
            self.number(
                "credits_per_coin",
                _("A coin buys"),
                _CREDITS,
                words.credit_count,
                _("Every coin key counts the same."),
            ),
            self.number(
                "credits_per_seat",
                _("A seat costs"),
                _CREDITS,
                words.credit_count,
                _("An Arcade Run is one seat."),
            ),
        ]


class Games(_Settings):
    fixed_title = N_("Games on offer")

    def rows(self) -> list[Widget]:
        offered = self.cabinet.config.tables
        length = _("How long a game at a table lasts.")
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
            self.number("rounds", _("A game is"), _ROUNDS, words.round_count, length),
        ]

    def _offer(self, name: str, on: bool) -> None:
        file = self.cabinet.choices.file
        wanted = {*self.cabinet.config.tables, name} - (set() if on else {name})
        # The file's order is kept, as its first table is Quick Play.
        order = dict.fromkeys((*file.config.tables, *file.tables))
        self.change("tables", tuple(each for each in order if each in wanted))

    def change(self, key: str, value: Any) -> None:
        config = replace(self.cabinet.config, **{key: value})
        if config.tables or config.arcade_run:
            super().change(key, value)
        else:
            self.refuse(_("At least one game must stay on."))


class TimeOuts(_Settings):
    fixed_title = N_("Time-outs")

    def rows(self) -> list[Widget]:
        return [
            self.number(
                "attract_after",
                _("Attract loop after"),
                _WAITS,
                words.seconds,
                _("How long the title waits for a press."),
            ),
            self.number(
                "walk_away_after",
                _("“Still there?” after"),
                _WAITS,
                words.seconds,
                _("How long a game waits for a press."),
            ),
            self.number(
                "countdown",
                _("Countdown"),
                (5, *_WAITS[:6]),
                words.seconds,
                _("When it runs out, the game is cleared."),
            ),
        ]


class Volume(_Settings):
    fixed_title = N_("Volume")

    def rows(self) -> list[Widget]:
        levels = {level: percent(level / 100) for level in range(0, 101, 10)}
        return [
            self.choice("effects_volume", _("Effects"), levels, kind=Slider),
            self.choice("music_volume", _("Music"), levels, kind=Slider),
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

    def change(self, key: str, value: object) -> None:
        super().change(key, value)
        self.ctx.change_settings(language=self.cabinet.config.language)


class Looks(Form):
    """Those of the game's own settings that suit a cabinet. A kiosk saves them only here."""

    ctx: GameContext
    fixed_title = N_("Look and pace")

    def __init__(self, cabinet: Cabinet) -> None:
        super().__init__(cabinet.ctx)

    def rows(self) -> list[Widget]:
        rows = [*SettingsPage(self.ctx).rows(), *Accessibility(self.ctx).rows()]
        kept = [row for row in rows if isinstance(row, Choice) and row.id in _LOOKS]
        return [replace(row, change=partial(self._change, row.id)) for row in kept]

    def _change(self, name: str, value: Any) -> None:
        store = self.ctx.store
        store.save_settings(replace(store.settings, **{name: value}))
        self.ctx.change_settings(**{name: value})
