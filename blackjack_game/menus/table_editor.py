"""Makes or changes a table, rule by rule. What is on screen is always a playable table."""

import threading
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from blackjack_game.engine import TABLES, spelling
from blackjack_game.i18n import N_, _
from blackjack_game.menus.rule_row import RuleRow
from blackjack_game.menus.table_card import card_words, paint_card
from blackjack_game.scenes.context import GameContext
from blackjack_game.sitting import names as naming
from blackjack_game.sitting.table import Table
from blackjack_game.storage import house_rules
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Intent
from blackjack_game.ui.page import Page
from blackjack_game.ui.page_styles import CHALKBOARD
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.questions import ask_name, confirm
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import house_rules as words
from blackjack_game.words import tables

_LONGEST_NAME = 20
_ROWS = 6


class TableEditor(Page):
    ctx: GameContext
    style = CHALKBOARD
    fixed_title = N_("Table Editor")

    def __init__(self, ctx: GameContext, table: Table, *, saved: bool) -> None:
        super().__init__(ctx)
        self._saved = saved
        self._folder = ctx.store.tables_dir
        names = (other.name for other in house_rules.saved_tables(self._folder))
        self._taken = [name for name in names if naming.key(name) != naming.key(table.name)]
        self.table = self._original = table if saved else replace(table, name=self._free_name())
        self._group = "table"
        self._writing: threading.Thread | None = None
        self._failure: OSError | None = None

    @property
    def status(self) -> str:
        # Each row carries its own explanation.
        return _("Saving…") if self._writing else ""

    def spoken(self) -> str:
        return card_words(self.ctx.edges, self.table)

    def content(self, body: Box) -> list[Widget]:
        if self.ctx.canvas.tall:
            self.card, body = body.cut_top(210, 20)
            self._changes = None
        else:
            side, body = body.cut_right(520, 24)
            self.card, self._changes = side.cut_top(330, 16)
        bar, body = body.cut_top(76, 14)
        tabs = [
            Button(
                f"group-{group}",
                _(label),
                partial(setattr, self, "_group", group),
                theme.RICH if group == self._group else theme.PLAIN,
            )
            for group, (label, _keys) in words.GROUPS.items()
        ]
        rows = [self._row(key) for key in words.GROUPS[self._group][1]]
        if self._group == "table":
            rows.append(self._look_row())
        return [
            *map(Widget.at, tabs, bar.columns(len(tabs), 12)),
            *map(Widget.at, rows, body.rows(_ROWS, 10)),
        ]

    def _row(self, key: str) -> Widget:
        value, (label, about) = getattr(self.table.house_rules, key), words.RULES[key]
        options = words.options(key, [getattr(self._original.house_rules, key)])
        return RuleRow(key, _(label), options, value, partial(self._try, key), about=_(about))

    def _look_row(self) -> Widget:
        def change(name: str) -> None:
            self.table = replace(self.table, based_on=name)

        looks = {name: tables.title(Table.built_in(name)) for name in TABLES}
        about = _("The table that lends its felt, its dealer and its pace.")
        return RuleRow("based_on", _("Look"), looks, self.table.based_on, change, about=about)

    def _try(self, key: str, value: object) -> None:
        rules = self.table.house_rules
        reason = words.why_not(rules, key, value)
        if reason is None:
            self._change({key: value})
        elif key == "showdown":
            needs = words.pot_changes(rules)
            text = "\n".join([reason, "", *(words.setting(*need) for need in needs.items())])
            change = partial(self._change, {key: value, **needs})
            confirm(self.ctx, _("Play for one pot?"), text, _("Change them"), change, theme.GO)
        else:
            self.refuse(reason)

    def _change(self, changes: Mapping[str, object]) -> None:
        self.table = replace(self.table, house_rules=self.table.house_rules.changed(changes))

    def paint_body(self, painter: Painter, body: Box) -> None:
        paint_card(self.ctx.edges, self.table, painter, self.card)
        if box := self._changes:
            painter.reuse("changes", (self.table, box), partial(self._paint_changes, painter, box))

    def _paint_changes(self, painter: Painter, box: Box) -> None:
        painter.panel(box, theme.NAVY, theme.LINE, 18)
        base, rules = Table.built_in(self.table.based_on), self.table.house_rules.every_value()
        changed = [key for key in words.RULES if rules[key] != getattr(base.rules, key)]
        heading = _("Unlike {table}") if changed else _("The same rules as {table}")
        head, rest = box.inset(24, 14).cut_top(50, 4)
        painter.text(heading.format(table=tables.title(base)), head, theme.STRONG, LEFT)
        lines, room = [words.setting(key, rules[key]) for key in changed], int(rest.h // 38)
        if len(lines) > room:
            lines[room - 1 :] = [_("and {count} more").format(count=len(lines) - room + 1)]
        for line, row in zip(lines, rest.rows(room), strict=False):
            painter.text(line, row, theme.SMALL, LEFT)

    def buttons(self) -> list[Widget]:
        delete = Button("delete", _("Delete"), self._ask_to_delete, theme.STOP)
        return [
            *([delete] if self._saved else []),
            Button("rename", _("Rename"), partial(self._ask_name, save=False)),
            Button("save", _("Save"), self._save, theme.GO),
        ]

    def back(self) -> None:
        if self.table == self._original:
            super().back()
        else:
            text = _("The changes to this table are not saved.")
            confirm(self.ctx, _("Discard the changes?"), text, _("Discard"), super().back)

    def _free_name(self) -> str:
        names = (_("My Table {number}").format(number=number) for number in count(1))
        return next(name for name in names if not naming.find(name, self._taken))

    def _ask_name(self, *, save: bool) -> None:
        limit = max(_LONGEST_NAME, len(self.table.name))
        accept = partial(self._rename, save=save)
        ask_name(self.ctx, _("Name this table"), self.table.name, accept, limit)

    def _rename(self, name: str, *, save: bool) -> None:
        name = naming.tidy(name)
        if not name:
            raise ValueError(_("A name cannot be empty."))
        if naming.find(name, self._taken) or spelling.word(name) in TABLES:
            raise ValueError(_("The name {name} is already taken.").format(name=name))
        self.table = replace(self.table, name=name)
        if save:
            self._write(self._store)

    def _save(self) -> None:
        if self._saved or self.table.name != self._original.name:
            self._write(self._store)
        else:
            self._ask_name(save=True)

    def _store(self) -> None:
        house_rules.save(self.table, self._folder)
        if self._saved and naming.key(self.table.name) != naming.key(self._original.name):
            house_rules.delete(self._original, self._folder)

    def _ask_to_delete(self) -> None:
        title = _("Delete {name}?").format(name=self._original.name)
        text = _("Its file is removed. Rounds played at it stay in the history.")
        delete = partial(house_rules.delete, self._original, self._folder)
        confirm(self.ctx, title, text, _("Delete"), partial(self._write, delete))

    def _write(self, work: Callable[[], None]) -> None:
        """Off the frame loop, since a slow disk takes its time over a sync."""

        def run() -> None:
            try:
                work()
            except OSError as error:
                self._failure = error

        self._failure = None
        self._writing = threading.Thread(target=run, name="table file")
        self._writing.start()

    def handle(self, intent: Intent) -> None:
        if not self._writing:
            super().handle(intent)

    def update(self, dt: float) -> None:
        self.ctx.edges.poll([self.table.rules])
        if self._writing and not self._writing.is_alive():
            self._writing = None
            if self._failure:
                text = _("The table's file could not be changed: {cause}.")
                self.refuse(text.format(cause=self._failure.strerror))
            else:
                self.ctx.scenes.pop()
