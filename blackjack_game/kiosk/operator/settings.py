"""The operator's settings. Each takes effect at once."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from blackjack_game import i18n
from blackjack_game.i18n import N_, _
from blackjack_game.kiosk import currency, words
from blackjack_game.kiosk.cabinet import Cabinet
from blackjack_game.kiosk.config import SLOTS
from blackjack_game.menus.accessibility import Accessibility
from blackjack_game.menus.settings import SettingsPage
from blackjack_game.menus.settings_form import SettingsForm
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command, Pressed
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.widgets import Choice, Widget, switch
from blackjack_game.words import tables

_CREDITS = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
_COINS = (0, 0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 500)
_PRICES = (*_COINS, 0.3, 0.4, 0.75, 1.5, 2.5, 3, 4, 200)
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
        usual, in_words = _NUMBERS[name]
        return self.choice(name, label, {n: in_words(n) for n in self.values(name, usual)}, about)

    def money(self, name: str, label: str, usual: Iterable[float], zero: str, about: str) -> Choice:
        money = self.cabinet.tariff.money
        options = {n: money(round(n * 100)) if n else zero for n in self.values(name, usual)}
        return self.choice(name, label, options, about)

    def values(self, name: str, usual: Iterable[Any]) -> list[Any]:
        """The file's value is always among them."""
        return sorted({*usual, getattr(self.cabinet.choices.file.config, name), self.value(name)})


class _Money(_Settings):
    """Its rows stand over the price that they come to."""

    def content(self, body: Box) -> list[Widget]:
        self._outcome, body = body.middle(1000, 900).cut_bottom(130, 10)
        return super().content(body)

    def spoken(self) -> str:
        return _("Free play") if self.cabinet.config.free_play else self.cabinet.tariff.seat

    def paint_body(self, painter: Painter, body: Box) -> None:
        painter.panel(self._outcome, theme.NAVY, theme.BRASS, 20)
        head, price = self._outcome.inset(20, 8).cut_top(44)
        painter.text(_("Visitors see"), head, theme.SMALL)
        painter.text(self.spoken(), price, theme.HEADING.sized(46))


class Pricing(_Money):
    fixed_title = N_("Pricing")

    def rows(self) -> list[Widget]:
        tariff = self.cabinet.tariff
        coin = _("For a slot with no value, and for the smallest coin if a credit has no price.")
        price = self.money(
            "credit_price",
            _("A credit costs"),
            _PRICES,
            _("By the coin"),
            _("Money that is left over counts towards the next credit."),
        )
        if not tariff.has_money:
            coin = _("Every coin key counts the same.")
            price.refusal = price.about = _("First give a slot its value, under Coin slots.")
        return [
            self.switch("free_play", _("Free play"), _("When it is off, a game costs credits.")),
            self.number("credits_per_seat", _("A seat costs"), _("An Arcade Run is one seat.")),
            price,
            self.number("credits_per_coin", _("A coin buys"), coin),
        ]


class CoinSlots(_Money):
    fixed_title = N_("Coin slots")

    def rows(self) -> list[Widget]:
        signs = dict.fromkeys((*currency.USUAL, self.cabinet.choices.file.config.currency))
        about = _("A change converts nothing in the books, so collect first.")
        return [
            self.choice("currency", _("Currency"), {sign: sign for sign in signs}, about),
            *map(self._slot, range(len(SLOTS))),
        ]

    def _slot(self, slot: int) -> Widget:
        controls, label = self.ctx.controls, _("Slot {number}").format(number=slot + 1)
        about = _("Free play is on. To charge for games, turn it off under Pricing.")
        if not self.cabinet.config.free_play:
            about = _("Insert a coin to find its slot. It is not counted here.")
            for key in controls.keymap.keys[Command.COIN][slot : slot + 1]:
                label += f" ({_('key {key}').format(key=controls.printed(key, pad=False))})"
        return self.money(SLOTS[slot], label, _COINS, _("No value"), about)

    def show(self, press: Pressed) -> None:
        """Called by the kiosk, because coins never reach a screen."""
        if Command.COIN in press.commands:
            self.focus = SLOTS[self.cabinet.slot_of(press)]
            self.ctx.audio.play("coin")
            self.refresh()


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


class CabinetSettings(_Settings):
    fixed_title = N_("Cabinet")

    def rows(self) -> list[Widget]:
        languages = {i18n.SYSTEM: _("As the system"), **i18n.LANGUAGES}
        maps = {"desktop": _("Keyboard"), "cabinet": _("Cabinet")}
        return [
            self.volume("effects_volume", _("Effects")),
            self.volume("music_volume", _("Music")),
            self.switch("attract_sound", _("Sound in the attract loop")),
            self.choice(
                "language", _("Language"), languages, _("Every new visitor starts with this.")
            ),
            self.number(
                "attract_after", _("Attract loop after"), _("How long the title waits for a press.")
            ),
            self.number(
                "walk_away_after",
                _("“Still there?” after"),
                _("How long a game waits for a press."),
            ),
            self.number("countdown", _("Countdown"), _("When it runs out, the game is cleared.")),
            self.choice(
                "key_map",
                _("Key map"),
                maps,
                _("Cabinet is for a stick and buttons on an encoder."),
            ),
        ]

    def change(self, name: str, value: object) -> None:
        super().change(name, value)
        if name == "language":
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
