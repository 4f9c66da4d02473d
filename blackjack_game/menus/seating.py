"""How many are playing, and who."""

from collections.abc import Sequence
from functools import partial

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.i18n import _, ngettext
from blackjack_game.menus import first_lesson
from blackjack_game.menus.face_picker import face_button
from blackjack_game.menus.how_to_play import HowToPlay
from blackjack_game.menus.players import name_field, pick_button
from blackjack_game.menus.rival_picker import invite_button
from blackjack_game.menus.table_card import card_words, paint_card
from blackjack_game.menus.table_play import sit_down
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.usual import expect_table, suggest_name, usual_names
from blackjack_game.sitting import names as naming
from blackjack_game.sitting.stakes import Stakes
from blackjack_game.sitting.table import Table
from blackjack_game.ui import theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog, Page
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import LEFT, RIGHT, Painter
from blackjack_game.ui.table.looks import FACE, SEAT_TONES, SeatLook, faces_of
from blackjack_game.ui.widgets import Button, TextField, Widget
from blackjack_game.words import rivals as rival_words
from blackjack_game.words import stakes, tables


def begin(ctx: GameContext, table: Table, names: Sequence[str], rivals: Sequence[str] = ()) -> None:
    """Sits down, after offering the rules to someone who has never played."""
    play = partial(sit_down, ctx, table, names, rivals)
    if ctx.settings.rules_offered:
        play()
        return
    ctx.change_settings(rules_offered=True)
    teach = partial(ctx.scenes.push, HowToPlay(ctx, table, play))
    buttons = [
        Button("deal-me-in", _("Deal me in"), play, theme.GO),
        Button("how-to-play", _("How to Play"), teach, theme.COOL),
        Button("lesson", _("First lesson"), partial(first_lesson.teach, ctx, play), theme.PLUM),
    ]
    text = _("Read the rules in a minute, or learn by playing seven guided hands.")
    ctx.scenes.push(Dialog(ctx, _("First time here?"), text, buttons))


class Seating(Page):
    ctx: GameContext
    style = FELT

    def __init__(self, ctx: GameContext, table: Table) -> None:
        super().__init__(ctx)
        self.table = table
        self.names = usual_names(ctx)
        self.rivals: list[str] = []
        """They take the seats after the people's."""
        self._edited: set[int] = set()
        self._faces: dict[int, str] = {}
        """Chosen here, by seat. They are stored on sitting down, when the names are final."""
        self.focus = f"count-{len(self.names)}"

    @property
    def title(self) -> str:
        return _("Who is playing {table}?").format(table=tables.title(self.table))

    def content(self, body: Box) -> list[Widget]:
        zoom = self.ctx.settings.text_size / 100
        if self.ctx.canvas.tall:
            self._postcard, seats = body.middle(h=1340).cut_top(420 * zoom**0.5, 40)
        else:
            postcard, seats = body.middle(h=760).cut_left(min(body.w - 1030, 640), 30)
            self._postcard = postcard.middle(h=460 * zoom)
        counts, rest = seats.cut_top(120, 30)
        self._rows = rest.rows(MAX_SEATS, 18)
        buttons: list[Widget] = [
            Button(
                f"count-{count}",
                str(count),
                partial(self._set_count, count),
                theme.RICH if count == len(self.names) else theme.PLAIN,
                ngettext("player", "players", count),
                box=box,
            )
            for count, box in enumerate(counts.columns(MAX_SEATS, 20), 1)
        ]
        rows = [widget for seat in range(len(self.names)) for widget in self.row(seat)]
        return [*buttons, *rows, *self._face_buttons(), *self._rival_buttons()]

    def _rival_buttons(self) -> list[Widget]:
        rows = self._rows[len(self.names) :]
        buttons: list[Widget] = [
            Button(
                f"leave-{key}",
                _("Send away"),
                partial(self._send_away, key),
                of=rival_words.name(key),
            ).at(row.inset(22, 0).middle(h=80).cut_right(260)[0])
            for key, row in zip(self.rivals, rows, strict=False)
        ]
        if free := rows[len(self.rivals) :]:
            seats = [""] * len(self.names) + self.rivals
            invite = invite_button(self.ctx, Stakes(self.table), seats, self._invite)
            buttons.append(invite.at(free[0].middle(460, 80)))
        return buttons

    def _invite(self, key: str) -> None:
        self.rivals.append(key)
        self.focus = "sit-down"

    def _send_away(self, key: str) -> None:
        self.rivals.remove(key)
        self.focus = "invite"

    def _face_buttons(self) -> list[Widget]:
        faces = faces_of(self.ctx.store, self.names, self._faces)
        return [
            face_button(
                self.ctx,
                f"face-{seat + 1}",
                self.names[seat],
                SeatLook(faces[seat], SEAT_TONES[seat]),
                partial(self._faces.__setitem__, seat),
                _face_box(row),
            )
            for seat, row in enumerate(self._rows[: len(self.names)])
        ]

    def row(self, seat: int) -> list[Widget]:
        id, label = f"name-{seat + 1}", _("Seat {number}").format(number=seat + 1)
        field = name_field(id, label, self.names[seat], partial(self.rename, seat))
        field.selected = seat not in self._edited and self.focus == id
        place = self._rows[seat].middle(self._rows[seat].w * 0.56, 92)
        if not self.ctx.store.players():
            return [field.at(place)]
        others = self.names[:seat] + self.names[seat + 1 :]
        pick = pick_button(self.ctx, f"pick-{seat + 1}", others, partial(self._seat_saved, seat))
        beside, place = place.cut_right(170, 16)
        return [field.at(place), pick.at(beside.middle(h=80))]

    def paint_body(self, painter: Painter, body: Box) -> None:
        expect_table(painter, self.table, len(self.names) + len(self.rivals))
        paint_card(self.ctx.edges, self.table, painter, self._postcard)
        for empty in self._rows[len(self.names) + len(self.rivals) :]:
            painter.panel(empty, None, theme.LINE, 18)
        for seat, key in enumerate(self.rivals, len(self.names)):
            _paint_rival(painter, key, SEAT_TONES[seat].light, self._rows[seat])
        for seat, (name, row) in enumerate(zip(self.names, self._rows, strict=False)):
            painter.panel(row, theme.PANEL, SEAT_TONES[seat].light, 18)
            worth = row.inset(22, 8).cut_right(row.w * 0.2)[0]
            painter.text(self._worth(name), worth, theme.STRONG.tinted(theme.GOLD), RIGHT)

    def _worth(self, name: str) -> str:
        return stakes.amount(Stakes(self.table), self.ctx.store.player(name).bankroll)

    def spoken(self) -> str:
        worths = (f"{name}: {worth}" for name in self.names if (worth := self._worth(name)))
        return "\n".join(
            [*worths, *map(rival_words.name, self.rivals), card_words(self.ctx.edges, self.table)]
        )

    def update(self, dt: float) -> None:
        self.ctx.edges.poll([self.table.rules])

    def buttons(self) -> list[Widget]:
        rules = partial(self.ctx.scenes.push, HowToPlay(self.ctx, self.table))
        return [
            Button("how-to-play", _("How to Play"), rules, theme.COOL),
            Button("sit-down", _("Sit Down"), self._sit_down, theme.GO, command=Command.CONFIRM),
        ]

    def typed(self, text: str) -> None:
        button = self.widget(f"count-{text}")
        if button and not isinstance(self.widget(self.focus), TextField):
            self.activate(button)
        else:
            super().typed(text)

    def rename(self, seat: int, name: str) -> None:
        self.names[seat] = name
        self._edited.add(seat)

    def _seat_saved(self, seat: int, name: str) -> None:
        self._faces.pop(seat, None)
        self.rename(seat, name)

    def _set_count(self, count: int) -> None:
        del self.names[count:], self.rivals[MAX_SEATS - count :]
        self._edited &= set(range(count))
        self._faces = {seat: face for seat, face in self._faces.items() if seat < count}
        while len(self.names) < count:
            self.names.append(suggest_name(self.ctx, self.names))
        self.focus = "name-1"

    def _sit_down(self) -> None:
        names: list[str] = []
        for seat, name in enumerate(self.names):
            try:
                names.append(self.ctx.store.checked_name(name, names))
            except naming.BadName as error:
                self.focus = f"name-{seat + 1}"
                self.refuse(str(error))
                return
        for seat, face in self._faces.items():
            self.ctx.store.put(FACE, face, player=names[seat])
        begin(self.ctx, self.table, names, self.rivals)


def _face_box(row: Box) -> Box:
    return row.inset(row.w * 0.04, 8).cut_left(140)[0].middle(*[min(row.h - 16, 124)] * 2)


def _paint_rival(painter: Painter, key: str, colour: str, row: Box) -> None:
    painter.panel(row, theme.PANEL, colour, 18)
    draw_face(painter, key, colour, _face_box(row))
    name, about = row.middle(h=110).cut_left(row.w * 0.22)[1].cut_right(296)[1].cut_top(48)
    painter.text(rival_words.name(key), name, theme.STRONG.sized(38), LEFT)
    painter.text(rival_words.about(key), about, theme.SMALL, LEFT)
