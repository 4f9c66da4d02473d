"""The finish's show of what a run has unlocked, and of what the next one will."""

from collections.abc import Callable
from functools import partial

from blackjack_game.arcade.badges import BADGES
from blackjack_game.arcade.climb.charm import Held
from blackjack_game.arcade.climb.decks import STARTING_DECKS
from blackjack_game.arcade.climb.state import Climb
from blackjack_game.arcade.progress import CHARMS_A_RUN
from blackjack_game.arcade.screens.climb import exhibits
from blackjack_game.arcade.screens.climb.exhibits import Exhibit
from blackjack_game.arcade.screens.climb.recap import GRADE_AT
from blackjack_game.arcade.screens.interlude import Interlude
from blackjack_game.arcade.words import progress as words
from blackjack_game.i18n import _
from blackjack_game.ui import theme
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.widgets import Widget

_FIRST_AT, _STEP = GRADE_AT + 0.5, 0.3
_TEASER, _CHOICE, _SMALL_MEDAL = 108, 170, 76


class Spoils:
    def __init__(self, screen: Interlude[Climb]) -> None:
        self.screen, self.gains = screen, screen.mode.attempt.gains
        self._saves = screen.mode.saves
        ids = [each.id for each in (*self._charms(), *self._others())]
        self._appears = {id: _FIRST_AT + min(place, 5) * _STEP for place, id in enumerate(ids)}
        self.length = max(self._appears.values(), default=GRADE_AT) + _STEP
        for place, at in enumerate(sorted(set(self._appears.values()))):
            screen.sound(at, "multiply" if place else "unlock", step=2 * place)
        for charm in self._charms():
            screen.sparks(self._appears[charm.id], partial(self._centre, charm.id))

    @property
    def any(self) -> bool:
        return bool(self._appears)

    def appears(self, widget: Widget) -> float | None:
        """When in the script, if it is one of these widgets."""
        return self._appears.get(widget.id)

    def _centre(self, id: str) -> tuple[float, float]:
        return next(widget.box.centre for widget in self.screen.widgets if widget.id == id)

    def _charms(self) -> list[Exhibit]:
        """But those that came with a deck, whose picture shows them."""
        on_decks = {STARTING_DECKS[deck].charm for deck in self.gains.decks}
        new = (exhibits.charm(Held(key)) for key in self.gains.charms if key not in on_decks)
        return [each._replace(id=f"new-{each.id}") for each in new]

    def _choices(self) -> dict[Exhibit, Callable[[], None]]:
        choose, level = self._saves.choose, self.gains.stakes
        decks = {exhibits.deck(key): partial(choose, deck=key) for key in self.gains.decks}
        stakes = {exhibits.stakes(level): partial(choose, stakes=level)} if level else {}
        return {**decks, **stakes}

    def _others(self) -> list[Exhibit]:
        return [*self._choices(), *map(exhibits.badge, self.gains.badges)]

    def _teaser(self) -> str:
        if self._locked:
            return _("Win or lose, your next run unlocks these.")
        if self._badge:
            return f"{words.badge_name(self._badge)}: {words.badge_goal(self._badge)}"
        return ""

    def spoken(self) -> str:
        names = ", ".join(each.name for each in (*self._charms(), *self._others()))
        return f"{_('Unlocked')}: {names}. {self._teaser()}" if names else self._teaser()

    def placed(self, box: Box) -> list[Widget]:
        """What it leaves of `box`, if it has nothing new to show, is `spare`."""
        progress, home = self._saves.progress, not self.screen.mode.venue.public
        self._locked = progress.locked[:CHARMS_A_RUN] * home
        self._badge = next((key for key in BADGES if home and key not in progress.gains.badges), "")
        self._next, self.spare = box.cut_bottom(_TEASER, 14) if self._teaser() else (box, box)
        self._title, room = self.spare.inset(20, 14).cut_top(52, 6)
        charms, others = self._charms(), self._others()
        if charms and others:
            lower, upper = room.cut_bottom(room.h * 0.33, 12)
        else:
            lower = upper = room.middle(h=380)
        cells = upper.columns(len(charms), 12, 260)
        tiles: list[Widget] = [
            each.tile(cell, draw=partial(_draw_charm, each))
            for each, cell in zip(charms, cells, strict=True)
        ]
        return tiles + self._other_tiles(others, lower)

    def _other_tiles(self, others: list[Exhibit], room: Box) -> list[Widget]:
        actions = {each.id: action for each, action in self._choices().items()}
        progress = self._saves.progress
        chosen = exhibits.deck(progress.deck).id, exhibits.stakes(progress.stakes).id
        badges, places = others[len(actions) :], []
        # A deck or stakes gets the room for its name first, and the badges share what is left.
        spare = room.w - len(actions) * _CHOICE
        if badges and spare < len(badges) * _CHOICE:
            least = min(room.w / 2, -(-len(badges) // 2) * _SMALL_MEDAL)
            width = min(_CHOICE, (room.w - least) / max(1, len(actions)))
            choices, rest = room.cut_left(len(actions) * width, 6 * bool(actions))
            down = 1 + (rest.w / len(badges) < rest.h / 2)
            places = choices.columns(len(actions), 6) + rest.grid(-(-len(badges) // down), down, 6)
        tiles: list[Widget] = []
        for each, cell in zip(others, places or room.columns(len(others), 6, 220), strict=False):
            named = each.id in actions or not places
            draw = partial(each.draw_named, chosen=each.id in chosen) if named else None
            tiles.append(tile := each.tile(cell, actions.get(each.id, bool), draw))
            if each.id in actions and each.id not in chosen:
                tile.about += " " + _("Press to play it next.")
        return tiles

    def paint(self, painter: Painter) -> None:
        if self.any:
            painter.panel(self.spare, theme.NAVY, theme.PINK, 28, 3)
            painter.text(_("Unlocked"), self._title, theme.HEADING.sized(42).tinted(theme.ROSE))
        for widget in self.screen.widgets:
            if self.screen.time < self._appears.get(widget.id, 0):
                exhibits.draw_lock(painter, widget.box.inset(10).middle(130, 130))
        if self._teaser():
            self._paint_teaser(painter)

    def _paint_teaser(self, painter: Painter) -> None:
        painter.panel(self._next, theme.NAVY, theme.BRASS, 28, 3)
        room = self._next.inset(28, 8)
        pictures, text = room.cut_left(room.h * max(1, len(self._locked)), 16)
        for key, cell in zip(self._locked, pictures.columns(len(self._locked)), strict=True):
            exhibits.draw_silhouette(key, painter, cell.inset(2))
        if not self._locked:
            exhibits.badge(self._badge, earned=False).draw(painter, pictures)
        painter.text(self._teaser(), text, theme.BODY.sized(28), LEFT)


def _draw_charm(charm: Exhibit, painter: Painter, box: Box) -> None:
    painter.panel(box, theme.PANEL, charm.colour, 20)
    line, room = box.inset(9, 8).cut_bottom(116)
    name, picture = room.cut_bottom(58)
    painter.text(charm.line, line, theme.BODY.sized(26), valign=0)
    charm.draw(painter, picture)
    painter.text(charm.name, name.inset(-4, 0), theme.STRONG.sized(28).tinted(charm.colour))
