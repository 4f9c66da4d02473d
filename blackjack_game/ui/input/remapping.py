"""The player's own keys and buttons: changing them safely, and remembering them."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from blackjack_game.storage.documents import Document
from blackjack_game.storage.store import Store
from blackjack_game.ui.input import keymaps
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.input.keymaps import Bindings, KeyMap
from blackjack_game.ui.input.names import BadBinding

Differences = dict[str, list[str]]
"""For each command that the player has changed, its keys or its buttons."""


@dataclass(frozen=True)
class SavedBindings:
    map: str = "desktop"
    desktop: Differences = field(default_factory=dict)
    cabinet: Differences = field(default_factory=dict)
    pad: Differences = field(default_factory=dict)


BINDINGS = Document("input.bindings", SavedBindings, SavedBindings())


class Reserved(Exception):
    """The key or button has a job that it must keep."""


def rebind(keymap: KeyMap, command: Command, name: str, *, pad: bool) -> KeyMap:
    """Gives `name` to `command`. Whatever had it takes the command's old one, where it can.

    What works the menus is never taken away, only added to, so nobody can be locked out.
    """
    bindings = dict(keymap.buttons if pad else keymap.keys)
    fixed = _fixed(keymap, pad=pad)
    losers = keymaps.rivals(bindings, command, name)
    if any(name in fixed.get(loser, ()) for loser in losers):
        raise Reserved(name)
    kept = tuple(old for old in fixed.get(command, ()) if old != name)
    freed = [old for old in bindings.get(command, ()) if old != name and old not in kept]
    bindings[command] = name, *kept
    for loser in losers:
        spare = [old for old in freed if not keymaps.rivals(bindings, loser, old)]
        bindings[loser] = tuple([old for old in bindings[loser] if old != name] or spare[:1])
    return replace(keymap, buttons=bindings) if pad else replace(keymap, keys=bindings)


def _fixed(keymap: KeyMap, *, pad: bool) -> Bindings:
    if pad:
        return {command: keymaps.PAD[command] for command in keymaps.ESSENTIAL}
    # Space is only a second Enter, and many players want it for Hit.
    return {
        command: tuple(key for key in keys if key != "space")
        for command, keys in keymaps.KEY_MAPS[keymap.name].items()
        if not keymaps.belongs_to_a_phase(command) or "backspace" in keys
    }


def recall(store: Store, name: str | None = None) -> KeyMap:
    """The chosen map, or the one called `name`, with the changes that still make sense."""
    saved = store.get(BINDINGS)
    keymap = KeyMap.named("desktop")
    with suppress(BadBinding):
        keymap = KeyMap.named(name or saved.map)
    with suppress(BadBinding):
        keymap = keymap.with_keys(_changes(getattr(saved, keymap.name)))
    with suppress(BadBinding):
        keymap = keymap.with_buttons(_changes(saved.pad))
    return keymap


def remember(store: Store, keymap: KeyMap) -> None:
    """Only what differs is kept, so that a command added later still gets its usual key."""
    usual = KeyMap.named(keymap.name)
    changed: dict[str, Any] = {
        keymap.name: _differences(keymap.keys, usual.keys),
        "pad": _differences(keymap.buttons, usual.buttons),
    }
    store.put(BINDINGS, replace(store.get(BINDINGS), map=keymap.name, **changed))


def _changes(saved: Differences) -> Differences:
    known = {command.value for command in Command}
    return {command: bound for command, bound in saved.items() if command in known}


def _differences(bindings: Bindings, usual: Bindings) -> Differences:
    return {c.value: list(bound) for c, bound in bindings.items() if bound != usual.get(c, ())}
