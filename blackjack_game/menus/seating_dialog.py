"""Between rounds: players join, leave, sit out, add a hand or start over."""

from functools import partial

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.engine.money import DOLLAR, FRESH_BANKROLL
from blackjack_game.i18n import _, money
from blackjack_game.menus.face_picker import face_button
from blackjack_game.menus.players import name_field, pick_button
from blackjack_game.menus.rival_picker import invite_button
from blackjack_game.scenes.context import GameContext
from blackjack_game.scenes.guests import guests
from blackjack_game.scenes.mode import Mode
from blackjack_game.scenes.usual import suggest_name
from blackjack_game.sitting import names as naming
from blackjack_game.sitting.log import AddHand, Join, Leave, Player, SitOut, StartOver, people
from blackjack_game.sitting.sitting import Sitting
from blackjack_game.ui import theme
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.page import Dialog
from blackjack_game.ui.page_styles import FELT
from blackjack_game.ui.painter import LEFT, Painter
from blackjack_game.ui.questions import close_then
from blackjack_game.ui.table.labels import shortened
from blackjack_game.ui.table.looks import FACE
from blackjack_game.ui.widgets import Button, Widget
from blackjack_game.words import seats, stakes

_ROW = 92


def offer_start_over(ctx: GameContext, mode: Mode, player: Player) -> None:
    scenes, sitting = ctx.scenes, mode.sitting
    fresh = close_then(ctx, partial(sitting.submit, StartOver(player.id)))
    join = close_then(ctx, lambda: scenes.push(Joining(ctx, sitting, player)))
    too_dear = _("This table's minimum is above a fresh bankroll.")
    refusal = None if sitting.can_start_over(player) else too_dear
    buttons: list[Widget] = [
        Button(
            "start-over", _("Start Over"), fresh, theme.GO, money(FRESH_BANKROLL), refusal=refusal
        ),
        Button("another", _("Another player"), join, theme.COOL),
        Button("sit-out", _("Sit out"), scenes.pop)
        if people(sitting.lineup)
        else Button("leave", _("Leave Table"), close_then(ctx, mode.leave)),
    ]
    text = _("{name} has {bankroll}, and the minimum bet is {least}.").format(
        name=player.name,
        bankroll=money(player.bankroll),
        least=money(sitting.table.rules.min_bet * DOLLAR),
    )
    scenes.push(Dialog(ctx, _("Out of chips"), text, buttons))


class SeatingDialog(Dialog):
    ctx: GameContext
    style = FELT
    width = 1280.0

    def __init__(self, ctx: GameContext, sitting: Sitting) -> None:
        super().__init__(ctx, _("At the table"))
        self.sitting = sitting
        self.focus = "join"

    def body_height(self) -> float:
        return len(self.sitting.players) * (_ROW + 10)

    def content(self, body: Box) -> list[Widget]:
        players = self.sitting.players
        self._rows = body.rows(len(players), 10)
        stage, store = self.ctx.scenes.stage, self.ctx.store
        assert stage
        self._looks = stage.picture.looks
        faces = [
            face_button(
                self.ctx,
                f"face-{player.id}",
                player.name,
                self._looks[player.id],
                partial(store.put, FACE, player=player.name),
                _face_box(row),
            )
            for player, row in zip(players, self._rows, strict=True)
            if not (player.rival or player.further)
        ]
        rows = zip(players, self._rows, strict=True)
        return faces + [widget for player, row in rows for widget in self._row(player, row)]

    def _row(self, player: Player, row: Box) -> list[Widget]:
        sitting, id = self.sitting, player.id
        room, leave = _split_row(row)[1], partial(self._leave, player)
        if player.rival:
            away = Button(f"leave-{id}", _("Send away"), leave, of=player.name)
            return [away.at(room.cut_right(260)[0])]
        alone = len(people(sitting.players)) == 1 and not player.further
        buttons = [
            Button(
                f"add-hand-{id}",
                _("Add a hand"),
                partial(self._change, AddHand(id)),
                theme.COOL,
                refusal=seats.why_no_hand(sitting, player),
                about=_("Play a free seat too, from the same bankroll."),
            ),
            Button(
                f"sit-out-{id}",
                _("Deal me in") if player.sits_out else _("Sit out"),
                partial(self._change, SitOut(id, not player.sits_out)),
                theme.PLUM if player.sits_out else theme.PLAIN,
                refusal=seats.why_not_sit_out(sitting, player),
                about="" if player.sits_out else _("Keep the seat, and watch the next round."),
            ),
            Button(
                f"leave-{id}",
                _("Leave"),
                leave,
                refusal=_("The last player leaves with Leave Table.") if alone else None,
            ),
        ]
        for button, box in zip(buttons, room.columns(3, 10), strict=True):
            button.of, button.box = self._name(player), box
        return [*buttons[player.further :]]

    def _change(self, entry: AddHand | SitOut) -> None:
        self.sitting.submit(entry)
        self.text = ""

    def _name(self, player: Player) -> str:
        return seats.name(self.sitting.players, player)

    def spoken(self) -> str:
        return "\n".join(
            f"{self._name(p)}: {self._worth(p)}".removesuffix(": ") for p in self.sitting.players
        )

    def _worth(self, player: Player) -> str:
        if player.further:
            return _("Extra hand")
        return stakes.amount(self.sitting.stakes, player.bankroll)

    def _leave(self, player: Player) -> None:
        self.sitting.submit(Leave(player.id))
        farewell = _("{name} walks away with {amount}.")
        said = stakes.with_amount(self.sitting.stakes, farewell, player.bankroll, player.name)
        self.text, self.focus = "" if player.further else said, "done"

    @property
    def status(self) -> str:
        return self.text or super().status

    def paint_body(self, painter: Painter, body: Box) -> None:
        for player, row in zip(self.sitting.players, self._rows, strict=True):
            painter.panel(row, theme.PANEL, theme.LINE, 16)
            if player.rival or player.further:
                look = self._looks[player.id]
                draw_face(painter, look.face, look.colour, _face_box(row))
            name, worth = _split_row(row)[0].rows(2)
            style = theme.STRONG.sized(34)
            painter.text(shortened(painter, self._name(player), style, name), name, style, LEFT)
            painter.text(self._worth(player), worth, style.sized(28).tinted(theme.GOLD), LEFT)

    def buttons(self) -> list[Widget]:
        full = _("The table is full.") if len(self.sitting.players) == MAX_SEATS else None
        rivals = [player.rival for player in self.sitting.players]
        return [
            Button(
                "join",
                _("Add a player"),
                lambda: self.ctx.scenes.push(Joining(self.ctx, self.sitting)),
                theme.COOL,
                refusal=full,
            ),
            invite_button(self.ctx, self.sitting.stakes, rivals, self._invite),
            Button("done", _("Done"), self.back, theme.GO),
        ]

    def _invite(self, key: str) -> None:
        (rival,) = guests([key], [player.name for player in self.sitting.players])
        self.sitting.submit(Join(rival.name, rival=key))
        self.text, self.focus = "", "done"


def _split_row(row: Box) -> tuple[Box, Box]:
    """For the name and the bankroll, and for the buttons."""
    buttons, words = row.inset(10, 9).cut_left(_ROW + 4)[1].cut_right(row.w * 0.62, 8)
    return words, buttons


def _face_box(row: Box) -> Box:
    return row.inset(14, 6).cut_left(row.h - 12)[0]


class Joining(Dialog):
    ctx: GameContext
    style = FELT

    def __init__(self, ctx: GameContext, sitting: Sitting, replacing: Player | None = None) -> None:
        super().__init__(ctx, _("Who is joining?"))
        self.sitting, self._replacing = sitting, replacing
        self._seated = [player.name for player in sitting.players]
        self.name, self._edited = suggest_name(ctx, self._seated), False

    def body_height(self) -> float:
        return 100

    def content(self, body: Box) -> list[Widget]:
        field = name_field("name", _("Name"), self.name, self.rename)
        field.selected = not self._edited
        beside, place = body.middle(806, 92).cut_right(170, 16)
        pick = pick_button(self.ctx, "pick", self._seated, self.rename)
        return [field.at(place), pick.at(beside.middle(h=80))]

    def buttons(self) -> list[Widget]:
        return [
            Button("back", _("Back"), self.back, command=Command.MENU),
            Button("sit-down", _("Sit Down"), self._join, theme.GO, command=Command.CONFIRM),
        ]

    def rename(self, name: str) -> None:
        self.name, self._edited = name, True

    def _join(self) -> None:
        store = self.ctx.store
        try:
            player = store.player(store.checked_name(self.name, self._seated))
        except naming.BadName as error:
            self.refuse(str(error))
            return
        if store.open_log([player.name]):
            self.refuse(
                _("{name} must first finish a round at another table.").format(name=player.name)
            )
            return
        if self._replacing:
            self.sitting.submit(Leave(self._replacing.id))
        self.sitting.submit(Join(player.name, player.bankroll))
        self.back()
