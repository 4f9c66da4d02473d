"""The lobby's four seats: who is in each, and the buttons that change that."""

from functools import partial
from typing import NamedTuple

from blackjack_game.engine.legality import MAX_SEATS
from blackjack_game.i18n import _
from blackjack_game.party import words
from blackjack_game.party.guests import Guests
from blackjack_game.party.setup import Entrant
from blackjack_game.ui import theme
from blackjack_game.ui.context import Context
from blackjack_game.ui.faces import draw_face
from blackjack_game.ui.geometry import Box
from blackjack_game.ui.input.intents import Command
from blackjack_game.ui.motion import SPRING, Span
from blackjack_game.ui.painter import Painter
from blackjack_game.ui.questions import ask_name
from blackjack_game.ui.table.looks import SEAT_TONES
from blackjack_game.ui.widgets import Button, Tile, Widget
from blackjack_game.words import rivals
from blackjack_game.words.faces import face_name


class _Card(NamedTuple):
    box: Box
    face: Box
    name: Box
    note: Box
    buttons: Box

    @classmethod
    def inside(cls, box: Box) -> "_Card":
        buttons, room = box.inset(16).cut_bottom(68, 6)
        note, room = room.cut_bottom(64)
        name, room = room.cut_bottom(54, 8)
        side = min(room.w, room.h, 280)
        return cls(box, room.middle(side, side), name, note, buttons)


class SeatCards:
    def __init__(self, ctx: Context, guests: Guests, *, may_type: bool) -> None:
        self._ctx, self._guests, self._may_type = ctx, guests, may_type
        self._cards: list[_Card] = []
        self._hops: dict[str, Span] = {}
        """By name: a face jumps as it comes."""

    def join(self, pad: int | None = None, key_set: int | None = None) -> None:
        before = list(self._guests.seats)
        if not self._guests.join(pad, key_set):
            self._ctx.scenes.top.refuse(_("The table is full."))
            return
        self._hop(next(entrant for entrant in self._guests.seats if entrant not in before))
        self._ctx.audio.play("join", step=self._guests.people - 1)

    def leave(self, place: int) -> None:
        self._guests.leave(place)
        self._ctx.audio.play("sweep")

    def turn(self, place: int, step: int) -> None:
        self._guests.turn(place, step)
        self._hop(self._guests.seats[place])
        self._ctx.audio.play("tick")

    def _add_rival(self) -> None:
        self._guests.add_rival()
        self._hop(self._guests.seats[-1])
        self._ctx.scenes.top.focus = f"seat-{len(self._guests.seats)}"

    def _send_away(self, place: int) -> None:
        self.leave(place)
        self._ctx.scenes.top.focus = f"rival-{len(self._guests.seats) + 1}"

    def _hop(self, entrant: Entrant) -> None:
        self._hops[entrant.name] = Span(self._ctx.clock, 0.3)

    def widgets(self, room: Box) -> list[Widget]:
        tall = self._ctx.canvas.tall
        boxes = room.grid(2, 2, 24) if tall else room.middle(h=560).columns(MAX_SEATS, 24, 400)
        self._cards = list(map(_Card.inside, boxes))
        taken = len(self._guests.seats)
        return [
            widget
            for place, card in enumerate(self._cards)
            for widget in (self._taken if place < taken else self._free)(place, card)
        ]

    def _free(self, place: int, card: _Card) -> list[Widget]:
        label = _("Seat {number}").format(number=place + 1)
        about = _("Sit here, and take turns with the mouse, the screen or the keys.")
        chair = Tile(f"seat-{place + 1}", label, self.join, _paint_chair, about=about, sound=None)
        about = _("A computer player takes this seat.")
        rival = Button(f"rival-{place + 1}", _("Add Rival"), self._add_rival, about=about)
        return [chair.at(card.face), rival.at(card.buttons)]

    def _taken(self, place: int, card: _Card) -> list[Widget]:
        entrant = self._guests.seats[place]
        face = Tile(
            f"seat-{place + 1}",
            entrant.name
            if entrant.rival
            else _("{name}'s face: {face}").format(name=entrant.name, face=face_name(entrant.face)),
            partial(self.turn, place, 1),
            lambda painter, box: None,
            card.face.w / 2,
            box=card.face,
            about=_("Choose another rival.") if entrant.rival else _("Choose another face."),
            sound=None,
        )
        leave = partial(self._send_away, place)
        buttons = [Button(f"leave-{place + 1}", _("Leave"), leave, of=entrant.name, sound=None)]
        if self._may_type and not entrant.rival:
            rename = partial(self._guests.rename, place)
            ask = partial(ask_name, self._ctx, _("Name"), entrant.name, rename)
            buttons.insert(0, Button(f"name-{place + 1}", _("Name"), ask, of=entrant.name))
        return [face, *map(Widget.at, buttons, card.buttons.columns(len(buttons), 10))]

    def draw(self, painter: Painter) -> None:
        for place, card in enumerate(self._cards):
            if place >= len(self._guests.seats):
                painter.panel(card.box, theme.NAVY + "c0", theme.LINE, 24)
                room = card.name._replace(h=card.name.h + card.note.h)
                painter.text(self._invitation, room.inset(0, 6), theme.BODY.sized(28))
                continue
            entrant, colour = self._guests.seats[place], SEAT_TONES[place].light
            painter.panel(card.box, theme.NAVY, colour, 24, 5)
            painter.text(entrant.name, card.name, theme.HEADING.sized(42).tinted(colour))
            painter.text(self._note(entrant), card.note, theme.SMALL)

    def draw_faces(self, painter: Painter) -> None:
        """Over the widgets, so that the focus glows behind them."""
        for entrant, card, tone in zip(self._guests.seats, self._cards, SEAT_TONES, strict=False):
            hop = self._hops.get(entrant.name)
            risen = 1 - SPRING(hop.progress) if hop and not painter.reduced_motion else 0
            with painter.moved(dy=-40 * risen):
                draw_face(painter, entrant.picture, tone.light, card.face)

    @property
    def _invitation(self) -> str:
        return _("Press a button on your own controls, or tap the chair.")

    def _note(self, entrant: Entrant) -> str:
        if entrant.rival:
            return rivals.about(entrant.rival)
        if entrant.shares_controls:
            return words.controls(entrant)
        key = self._ctx.controls.legend(Command.HIT, pad=bool(entrant.pad))
        return f"{words.controls(entrant)}\n{_('{key}: next face').format(key=key)}"

    def spoken(self) -> str:
        seats = self._guests.seats
        lines = [f"{entrant.name}: {self._note(entrant)}" for entrant in seats]
        return "\n".join(lines + [self._invitation] * (len(seats) < MAX_SEATS))


def _paint_chair(painter: Painter, box: Box) -> None:
    painter.sprite("party/chair", box)
