"""What all of the kiosk's screens share: its settings, its till, and what it sells."""

from collections.abc import Mapping
from dataclasses import asdict, replace

from blackjack_game.i18n import _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.choices import Choices
from blackjack_game.kiosk.config import SLOTS, Config, ConfigFile
from blackjack_game.kiosk.health import Health
from blackjack_game.kiosk.pin import Lock
from blackjack_game.kiosk.repair_notices import RepairNotices
from blackjack_game.kiosk.tariff import Tariff
from blackjack_game.kiosk.till import Till
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import CabinetGame
from blackjack_game.sitting.table import Table
from blackjack_game.ui.input.intents import Command, Pressed
from blackjack_game.ui.input.lull import Lull

LULL_SECONDS = 2


class Cabinet:
    def __init__(self, ctx: GameContext, file: ConfigFile | None) -> None:
        self.ctx = ctx
        self.has_file = file is not None
        self.choices = Choices(file or ConfigFile(), ctx.store)
        self.till = Till(ctx.store, ctx.real_time)
        self.lock = Lock(ctx.store)
        self.games = [game for feature in ctx.features for game in feature.cabinet_games()]
        self.lull = Lull(ctx.clock, LULL_SECONDS)
        """Nothing is sold until the presses that ended a game or a menu have stopped."""
        self.attracting = False
        self.health = Health(ctx, lambda: not self.config.free_play, self._reload)
        self.notices = RepairNotices(ctx.store)

    def _reload(self) -> None:
        self.choices = Choices(self.choices.file, self.ctx.store)
        self.lock = Lock(self.ctx.store)
        self.till.reload()
        self.forget_visitor()

    @property
    def config(self) -> Config:
        return self.choices.config

    @property
    def tables(self) -> list[Table]:
        asked = [self.ctx.launch.table] if self.ctx.launch.table else []
        return asked + [table for table in self.choices.tables if table not in asked]

    @property
    def games_on_offer(self) -> list[CabinetGame]:
        has_table = not all(table.rules.has_pot for table in self.tables)
        switched_on = (game for game in self.games if getattr(self.config, game.setting))
        return [game for game in switched_on if has_table or not game.at_tables]

    @property
    def solo_games(self) -> list[CabinetGame]:
        return [game for game in self.games_on_offer if not game.at_tables]

    def price(self, seats: int) -> int:
        return 0 if self.config.free_play else seats * self.config.credits_per_seat

    @property
    def tariff(self) -> Tariff:
        return Tariff(self.config)

    @property
    def counts_money(self) -> bool:
        return self.tariff.has_money or bool(self.till.takings.totals["cents"])

    def in_cash(self, taken: Mapping[str, int]) -> str:
        """As money, or else as a number of coins."""
        if self.counts_money:
            return self.tariff.money(taken["cents"])
        return words.coin_count(taken["coins"])

    def slot_of(self, press: Pressed) -> int:
        """From 0: the place of its key or button among the coin's. Any other is the first slot."""
        keymap = self.ctx.controls.keymap
        slots = (keymap.buttons if press.pad else keymap.keys)[Command.COIN][: len(SLOTS)]
        names = press.name, press.name.removeprefix("keypad ")
        return next((slots.index(name) for name in names if name in slots), 0)

    def take_coin(self, press: Pressed) -> None:
        self.till.coin(*self.tariff.coin(self.slot_of(press), self.till.left_over))

    @property
    def meter(self) -> str:
        if self.config.free_play:
            return _("Free play")
        credits = words.credit_count(self.till.credits)
        if not self.till.left_over:
            return credits
        money = self.tariff.money(self.till.left_over)
        return f"{credits} + {money}" if self.till.credits else money

    def shortfall(self, seats: int) -> str:
        """What to do about too few credits, or nothing."""
        missing = self.price(seats) - self.till.credits
        return self.tariff.to_insert(missing, self.till.left_over) if missing > 0 else ""

    def forget_visitor(self) -> None:
        ctx = self.ctx
        now = asdict(ctx.settings)
        usual = asdict(replace(ctx.store.settings, language=self.config.language))
        ctx.change_settings(**{key: value for key, value in usual.items() if value != now[key]})
        ctx.speech.switch(ctx.launch.speak)
        self.apply_settings()

    def apply_settings(self) -> None:
        config = self.config
        heard = config.attract_sound or not self.attracting
        self.ctx.speech.silenced = not heard
        self.ctx.change_settings(
            effects_volume=config.effects_volume * heard, music_volume=config.music_volume * heard
        )
        self.ctx.controls.use(self.choices.key_map)
