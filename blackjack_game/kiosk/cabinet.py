"""What all of the kiosk's screens share: its settings, its till, and what it sells."""

import math
from dataclasses import asdict, replace

from blackjack_game.i18n import _
from blackjack_game.kiosk import words
from blackjack_game.kiosk.choices import Choices
from blackjack_game.kiosk.config import Config, ConfigFile
from blackjack_game.kiosk.health import Health
from blackjack_game.kiosk.pin import Lock
from blackjack_game.kiosk.repair_notices import RepairNotices
from blackjack_game.kiosk.till import Till
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.features import CabinetGame
from blackjack_game.sitting.table import Table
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
    def meter(self) -> str:
        return _("Free play") if self.config.free_play else words.credit_count(self.till.credits)

    def shortfall(self, seats: int) -> str:
        """What to do about too few credits, or nothing."""
        coins = math.ceil((self.price(seats) - self.till.credits) / self.config.credits_per_coin)
        return words.coins_needed(coins) if coins > 0 else ""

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
