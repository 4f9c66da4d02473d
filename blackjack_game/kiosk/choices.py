"""Merges the settings of the operator's file with those changed in the operator's menu."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from blackjack_game.kiosk.config import BadSetting, ConfigFile, read_setting
from blackjack_game.kiosk.nameplate import NAMEPLATE, Nameplate
from blackjack_game.sitting.table import Table
from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store
from blackjack_game.ui.input import keymaps, remapping
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.input.names import BadBinding


@dataclass(frozen=True)
class _MenuChange:
    """`read_setting` checks both values, as it does those of the file."""

    menu: Any
    file: Any


_CHANGES = Document[dict[str, _MenuChange]]("kiosk.settings", dict[str, _MenuChange], {})


class Choices:
    """The file's settings with the menu's changes on top. For each key, the later change wins.

    A change is kept with the file's value at the time, and lapses once the file says otherwise.
    """

    def __init__(self, file: ConfigFile, store: Store) -> None:
        self.file = file
        self._store = store
        self._changes: dict[str, Any] = {}
        saved = store.get(_CHANGES)
        for key, change in saved.items():
            try:
                if read_setting(key, change.file) == getattr(file.config, key):
                    self._changes[key] = read_setting(key, change.menu)
            except BadSetting:
                continue
        self._adopt()
        if self._changes.keys() != saved.keys():
            self._save()

    @property
    def tables(self) -> list[Table]:
        known = self.file.tables
        return [known[name] for name in self.config.tables]

    @property
    def key_map(self) -> keymaps.KeyMap:
        keymap = remapping.recall(self._store, self.config.key_map)
        if keymap.name == "desktop" and not self.config.free_play:
            door = {command.value: keys for command, keys in keymaps.COIN_DOOR.items()}
            door["coin"] += keymap.keys[Command.COIN]
            with suppress(BadBinding):  # The player's own keys may leave no room for them.
                keymap = keymap.with_keys(door)
        with suppress(BadBinding):  # The file's keys were checked against the file's map only.
            keymap = keymap.with_keys(self.file.keys).with_buttons(self.file.buttons)
        return keymap

    @property
    def changed(self) -> set[str]:
        return set(self._changes)

    def change(self, key: str, value: object) -> None:
        self._changes[key] = value
        if value == getattr(self.file.config, key):
            del self._changes[key]
        self._adopt()
        self._save()

    def undo_changes(self) -> None:
        self._changes = {}
        self._adopt()
        self._save()

    def _adopt(self) -> None:
        self.config = replace(self.file.config, **self._changes)
        # The file may have dropped the only game that the menu left on.
        if not (self.config.tables or self.config.arcade_run):
            self._changes.pop("tables", None)
            self._changes.pop("arcade_run", None)
            self._adopt()
        plate = Nameplate(self.config.name, self.config.currency)
        if plate != self._store.get(NAMEPLATE):
            self._store.put(NAMEPLATE, plate)

    def _save(self) -> None:
        file = asdict(self.file.config)
        self._store.put(_CHANGES, {k: _MenuChange(v, file[k]) for k, v in self._changes.items()})
