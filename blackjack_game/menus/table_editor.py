"""Makes or changes a table, rule by rule. What is on screen is always a playable table."""

import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count

from blackjack_game.engine import TABLES, Rules, RulesError, spelling
from blackjack_game.engine.conflicts import knock_on
from blackjack_game.engine.side_bets import PAYS
from blackjack_game.i18n import _
from blackjack_game.menus.rule_row import RareLink, RuleRow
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
from blackjack_game.words import side_bets, tables

_LONGEST_NAME = 20
_ROWS = 6


class TableEditor(Page):
    ctx: GameContext
    style = CHALKBOARD

    def __init__(self, ctx: GameContext, table: Table, *, saved: bool) -> None:
        super().__init__(ctx)
        self._saved = saved
        self._folder = ctx.store.tables_dir
        names = (other.name for other in house_rules.saved_tables(self._folder))
        self._taken = [name for name in names if naming.key(name) != naming.key(table.name)]
        self.table = self._original = table if saved else replace(table, name=self._free_name())
        self._group, self._rare = "table", False
        self._prices: Mapping[str, float] = {}
        self._writing: threading.Thread | None = None
        self._failure: OSError | None = None

    @property
    def title(self) -> str:
        return _("Rare Rules") if self._rare else _("Table Editor")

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
                f"group-{name}",
                _(group.label),
                partial(self._show, name),
                theme.RICH if name == self._group else theme.PLAIN,
            )
            for name, group in words.GROUPS.items()
        ]
        return [
            *map(Widget.at, tabs, _shared_by_length(bar, [tab.label for tab in tabs])),
            *map(Widget.at, self._rows(), body.rows(_ROWS, 10)),
        ]

    def _show(self, group: str, *, rare: bool = False) -> None:
        self._group, self._rare = group, rare
        if rare:
            self.focus = words.GROUPS[group].rare[0]

    def _rows(self) -> list[Widget]:
        group, rows = words.GROUPS[self._group], list[Widget]()
        for key in group.rare if self._rare else group.common:
            rows += map(self._side_bet_row, PAYS) if key == "side_bets" else [self._row(key)]
        if self._group == "table" and not self._rare:
            rows.append(self._look_row())
        if group.rare and not self._rare:
            rows.append(self._rare_link(group.rare))
        return rows

    def _row(self, key: str) -> Widget:
        value, (label, about) = getattr(self.table.house_rules, key), words.RULES[key]
        options = words.options(key, [getattr(self._original.house_rules, key)])
        return RuleRow(key, _(label), options, value, partial(self._try, key), about=_(about))

    def _side_bet_row(self, name: str) -> Widget:
        offered = self.table.house_rules.side_bets

        def change(on: bool) -> None:
            self._try("side_bets", tuple(b for b in PAYS if (on if b == name else b in offered)))

        options = {on: words.value_name("side_bets", on) for on in (False, True)}
        label = f"{side_bets.title(name)} · {side_bets.price(self._prices.get(name))}"
        about = side_bets.about(name)
        return RuleRow(f"side-{name}", label, options, name in offered, change, about=about)

    def _rare_link(self, keys: Sequence[str]) -> Widget:
        """It names those that are in use, so that none is forgotten a level down."""
        values, usual = self.table.house_rules.every_value(), Rules().every_value()
        used = [key for key in keys if values[key] != usual[key]]
        names = [_(words.RULES[key].label) for key in used or keys]
        about = " · ".join([*names[:3], "…"] if names[3:] else names)
        go_down = partial(self._show, self._group, rare=True)
        return RareLink("rare", _("Rare Rules"), go_down, len(used), about=about)

    def _look_row(self) -> Widget:
        def change(name: str) -> None:
            self.table = replace(self.table, based_on=name)

        looks = {name: tables.title(Table.built_in(name)) for name in TABLES}
        about = _("The table that lends its felt, its dealer and its pace.")
        return RuleRow("based_on", _("Look"), looks, self.table.based_on, change, about=about)

    def _try(self, key: str, value: object) -> None:
        others, need = knock_on(self.table.house_rules.every_value(), key, value)
        change = partial(self._change, {key: value, **others})
        if need:
            text = f"{words.why(need)}\n\n{words.settings(others)}"
            confirm(
                self.ctx, _("Change other rules too?"), text, _("Change them"), change, theme.GO
            )
            return
        try:
            change()
        except RulesError:  # The limits are the only rules that `knock_on` leaves in conflict.
            self.refuse(_("The maximum bet cannot be below the minimum."))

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
        if self._rare:
            self._rare, self.focus = False, "rare"
        elif self.table == self._original:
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
        if "side_bets" in words.GROUPS[self._group].common:
            prices = self.ctx.edges.of_side_bets(_with_every_side_bet(self.table.house_rules))
            if prices != self._prices:
                self._prices = prices
                self.refresh()
        if self._writing and not self._writing.is_alive():
            self._writing = None
            if self._failure:
                text = _("The table's file could not be changed: {cause}.")
                self.refuse(text.format(cause=self._failure.strerror))
            else:
                self.ctx.scenes.pop()


@lru_cache(maxsize=1)
def _with_every_side_bet(rules: Rules) -> Rules:
    others, _need = knock_on(rules.every_value(), "side_bets", tuple(PAYS))
    return rules.changed({"side_bets": tuple(PAYS), **others})


def _shared_by_length(bar: Box, labels: Sequence[str]) -> Iterator[Box]:
    """A longer label gets a wider place."""
    lengths = [len(label) + 4 for label in labels]
    unit = (bar.w - 12 * (len(labels) - 1)) / sum(lengths)
    for length in lengths:
        place, bar = bar.cut_left(length * unit, 12)
        yield place
